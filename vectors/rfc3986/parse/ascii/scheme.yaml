# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/parse/ascii/scheme"
op: "uri_parse"
spec: ["rfc3986#3.1", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, + - ."
cases:
- name: "00"
  input: {text: "a\0z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "01"
  input: {text: "a\x01z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "02"
  input: {text: "a\x02z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "03"
  input: {text: "a\x03z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "04"
  input: {text: "a\x04z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "05"
  input: {text: "a\x05z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "06"
  input: {text: "a\x06z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "07"
  input: {text: "a\az://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "08"
  input: {text: "a\bz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "09"
  input: {text: "a\tz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "0a"
  input: {text: "a\nz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "0b"
  input: {text: "a\vz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "0c"
  input: {text: "a\fz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "0d"
  input: {text: "a\rz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "0e"
  input: {text: "a\x0Ez://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "0f"
  input: {text: "a\x0Fz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "10"
  input: {text: "a\x10z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "11"
  input: {text: "a\x11z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "12"
  input: {text: "a\x12z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "13"
  input: {text: "a\x13z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "14"
  input: {text: "a\x14z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "15"
  input: {text: "a\x15z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "16"
  input: {text: "a\x16z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "17"
  input: {text: "a\x17z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "18"
  input: {text: "a\x18z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "19"
  input: {text: "a\x19z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "1a"
  input: {text: "a\x1Az://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "1b"
  input: {text: "a\ez://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "1c"
  input: {text: "a\x1Cz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "1d"
  input: {text: "a\x1Dz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "1e"
  input: {text: "a\x1Ez://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "1f"
  input: {text: "a\x1Fz://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "20"
  input: {text: "a z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "21"
  input: {text: "a!z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "22"
  input: {text: "a\"z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "23"
  input: {text: "a#z://h/p"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: null, fragment: "z://h/p"}
- name: "24"
  input: {text: "a$z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "25"
  input: {text: "a%z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "26"
  input: {text: "a&z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "27"
  input: {text: "a'z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "28"
  input: {text: "a(z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "29"
  input: {text: "a)z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "2a"
  input: {text: "a*z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "2b"
  input: {text: "a+z://h/p"}
  expect: {scheme: "a+z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2c"
  input: {text: "a,z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "2d"
  input: {text: "a-z://h/p"}
  expect: {scheme: "a-z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2e"
  input: {text: "a.z://h/p"}
  expect: {scheme: "a.z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2f"
  input: {text: "a/z://h/p"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a/z://h/p", query: null, fragment: null}
- name: "30"
  input: {text: "a0z://h/p"}
  expect: {scheme: "a0z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "31"
  input: {text: "a1z://h/p"}
  expect: {scheme: "a1z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "32"
  input: {text: "a2z://h/p"}
  expect: {scheme: "a2z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "33"
  input: {text: "a3z://h/p"}
  expect: {scheme: "a3z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "34"
  input: {text: "a4z://h/p"}
  expect: {scheme: "a4z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "35"
  input: {text: "a5z://h/p"}
  expect: {scheme: "a5z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "36"
  input: {text: "a6z://h/p"}
  expect: {scheme: "a6z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "37"
  input: {text: "a7z://h/p"}
  expect: {scheme: "a7z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "38"
  input: {text: "a8z://h/p"}
  expect: {scheme: "a8z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "39"
  input: {text: "a9z://h/p"}
  expect: {scheme: "a9z", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "3a"
  input: {text: "a:z://h/p"}
  expect: {scheme: "a", userinfo: null, host: null, port: null, path: "z://h/p", query: null, fragment: null}
- name: "3b"
  input: {text: "a;z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "3c"
  input: {text: "a<z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "3d"
  input: {text: "a=z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "3e"
  input: {text: "a>z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "3f"
  input: {text: "a?z://h/p"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: "z://h/p", fragment: null}
- name: "40"
  input: {text: "a@z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "41"
  input: {text: "aAz://h/p"}
  expect: {scheme: "aAz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aaz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "42"
  input: {text: "aBz://h/p"}
  expect: {scheme: "aBz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "abz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "43"
  input: {text: "aCz://h/p"}
  expect: {scheme: "aCz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "acz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "44"
  input: {text: "aDz://h/p"}
  expect: {scheme: "aDz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "adz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "45"
  input: {text: "aEz://h/p"}
  expect: {scheme: "aEz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aez", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "46"
  input: {text: "aFz://h/p"}
  expect: {scheme: "aFz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "afz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "47"
  input: {text: "aGz://h/p"}
  expect: {scheme: "aGz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "agz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "48"
  input: {text: "aHz://h/p"}
  expect: {scheme: "aHz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "ahz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "49"
  input: {text: "aIz://h/p"}
  expect: {scheme: "aIz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aiz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "4a"
  input: {text: "aJz://h/p"}
  expect: {scheme: "aJz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "ajz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "4b"
  input: {text: "aKz://h/p"}
  expect: {scheme: "aKz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "akz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "4c"
  input: {text: "aLz://h/p"}
  expect: {scheme: "aLz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "alz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "4d"
  input: {text: "aMz://h/p"}
  expect: {scheme: "aMz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "amz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "4e"
  input: {text: "aNz://h/p"}
  expect: {scheme: "aNz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "anz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "4f"
  input: {text: "aOz://h/p"}
  expect: {scheme: "aOz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aoz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "50"
  input: {text: "aPz://h/p"}
  expect: {scheme: "aPz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "apz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "51"
  input: {text: "aQz://h/p"}
  expect: {scheme: "aQz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aqz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "52"
  input: {text: "aRz://h/p"}
  expect: {scheme: "aRz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "arz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "53"
  input: {text: "aSz://h/p"}
  expect: {scheme: "aSz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "asz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "54"
  input: {text: "aTz://h/p"}
  expect: {scheme: "aTz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "atz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "55"
  input: {text: "aUz://h/p"}
  expect: {scheme: "aUz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "auz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "56"
  input: {text: "aVz://h/p"}
  expect: {scheme: "aVz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "avz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "57"
  input: {text: "aWz://h/p"}
  expect: {scheme: "aWz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "awz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "58"
  input: {text: "aXz://h/p"}
  expect: {scheme: "aXz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "axz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "59"
  input: {text: "aYz://h/p"}
  expect: {scheme: "aYz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "ayz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "5a"
  input: {text: "aZz://h/p"}
  expect: {scheme: "aZz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "azz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}}
- name: "5b"
  input: {text: "a[z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "5c"
  input: {text: "a\\z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "5d"
  input: {text: "a]z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "5e"
  input: {text: "a^z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "5f"
  input: {text: "a_z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "60"
  input: {text: "a`z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "61"
  input: {text: "aaz://h/p"}
  expect: {scheme: "aaz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "62"
  input: {text: "abz://h/p"}
  expect: {scheme: "abz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "63"
  input: {text: "acz://h/p"}
  expect: {scheme: "acz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "64"
  input: {text: "adz://h/p"}
  expect: {scheme: "adz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "65"
  input: {text: "aez://h/p"}
  expect: {scheme: "aez", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "66"
  input: {text: "afz://h/p"}
  expect: {scheme: "afz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "67"
  input: {text: "agz://h/p"}
  expect: {scheme: "agz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "68"
  input: {text: "ahz://h/p"}
  expect: {scheme: "ahz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "69"
  input: {text: "aiz://h/p"}
  expect: {scheme: "aiz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6a"
  input: {text: "ajz://h/p"}
  expect: {scheme: "ajz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6b"
  input: {text: "akz://h/p"}
  expect: {scheme: "akz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6c"
  input: {text: "alz://h/p"}
  expect: {scheme: "alz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6d"
  input: {text: "amz://h/p"}
  expect: {scheme: "amz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6e"
  input: {text: "anz://h/p"}
  expect: {scheme: "anz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6f"
  input: {text: "aoz://h/p"}
  expect: {scheme: "aoz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "70"
  input: {text: "apz://h/p"}
  expect: {scheme: "apz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "71"
  input: {text: "aqz://h/p"}
  expect: {scheme: "aqz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "72"
  input: {text: "arz://h/p"}
  expect: {scheme: "arz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "73"
  input: {text: "asz://h/p"}
  expect: {scheme: "asz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "74"
  input: {text: "atz://h/p"}
  expect: {scheme: "atz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "75"
  input: {text: "auz://h/p"}
  expect: {scheme: "auz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "76"
  input: {text: "avz://h/p"}
  expect: {scheme: "avz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "77"
  input: {text: "awz://h/p"}
  expect: {scheme: "awz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "78"
  input: {text: "axz://h/p"}
  expect: {scheme: "axz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "79"
  input: {text: "ayz://h/p"}
  expect: {scheme: "ayz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "7a"
  input: {text: "azz://h/p"}
  expect: {scheme: "azz", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "7b"
  input: {text: "a{z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "7c"
  input: {text: "a|z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "7d"
  input: {text: "a}z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "7e"
  input: {text: "a~z://h/p"}
  error: "invalid-scheme"
  level: "should"
- name: "7f"
  input: {text: "a\x7Fz://h/p"}
  error: "invalid-scheme"
  level: "should"
