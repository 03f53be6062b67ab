# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/parse/ascii/scheme"
op: "uri_parse"
spec: ["rfc3986#3.1", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, + - ."
cases:
- name: "00"
  input: {text: "a\0z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "01"
  input: {text: "a\x01z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "02"
  input: {text: "a\x02z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "03"
  input: {text: "a\x03z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "04"
  input: {text: "a\x04z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "05"
  input: {text: "a\x05z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "06"
  input: {text: "a\x06z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "07"
  input: {text: "a\az:p"}
  error: "invalid-scheme"
  level: "should"
- name: "08"
  input: {text: "a\bz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "09"
  input: {text: "a\tz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "0a"
  input: {text: "a\nz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "0b"
  input: {text: "a\vz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "0c"
  input: {text: "a\fz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "0d"
  input: {text: "a\rz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "0e"
  input: {text: "a\x0Ez:p"}
  error: "invalid-scheme"
  level: "should"
- name: "0f"
  input: {text: "a\x0Fz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "10"
  input: {text: "a\x10z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "11"
  input: {text: "a\x11z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "12"
  input: {text: "a\x12z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "13"
  input: {text: "a\x13z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "14"
  input: {text: "a\x14z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "15"
  input: {text: "a\x15z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "16"
  input: {text: "a\x16z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "17"
  input: {text: "a\x17z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "18"
  input: {text: "a\x18z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "19"
  input: {text: "a\x19z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "1a"
  input: {text: "a\x1Az:p"}
  error: "invalid-scheme"
  level: "should"
- name: "1b"
  input: {text: "a\ez:p"}
  error: "invalid-scheme"
  level: "should"
- name: "1c"
  input: {text: "a\x1Cz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "1d"
  input: {text: "a\x1Dz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "1e"
  input: {text: "a\x1Ez:p"}
  error: "invalid-scheme"
  level: "should"
- name: "1f"
  input: {text: "a\x1Fz:p"}
  error: "invalid-scheme"
  level: "should"
- name: "20"
  input: {text: "a z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "21"
  input: {text: "a!z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "22"
  input: {text: "a\"z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "23"
  input: {text: "a#z:p"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: null, fragment: "z:p"}
- name: "24"
  input: {text: "a$z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "25"
  input: {text: "a%z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "26"
  input: {text: "a&z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "27"
  input: {text: "a'z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "28"
  input: {text: "a(z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "29"
  input: {text: "a)z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "2a"
  input: {text: "a*z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "2b"
  input: {text: "a+z:p"}
  expect: {scheme: "a+z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "2c"
  input: {text: "a,z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "2d"
  input: {text: "a-z:p"}
  expect: {scheme: "a-z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "2e"
  input: {text: "a.z:p"}
  expect: {scheme: "a.z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "2f"
  input: {text: "a/z:p"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a/z:p", query: null, fragment: null}
- name: "30"
  input: {text: "a0z:p"}
  expect: {scheme: "a0z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "31"
  input: {text: "a1z:p"}
  expect: {scheme: "a1z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "32"
  input: {text: "a2z:p"}
  expect: {scheme: "a2z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "33"
  input: {text: "a3z:p"}
  expect: {scheme: "a3z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "34"
  input: {text: "a4z:p"}
  expect: {scheme: "a4z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "35"
  input: {text: "a5z:p"}
  expect: {scheme: "a5z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "36"
  input: {text: "a6z:p"}
  expect: {scheme: "a6z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "37"
  input: {text: "a7z:p"}
  expect: {scheme: "a7z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "38"
  input: {text: "a8z:p"}
  expect: {scheme: "a8z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "39"
  input: {text: "a9z:p"}
  expect: {scheme: "a9z", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "3a"
  input: {text: "a:z:p"}
  expect: {scheme: "a", userinfo: null, host: null, port: null, path: "z:p", query: null, fragment: null}
- name: "3b"
  input: {text: "a;z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "3c"
  input: {text: "a<z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "3d"
  input: {text: "a=z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "3e"
  input: {text: "a>z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "3f"
  input: {text: "a?z:p"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: "z:p", fragment: null}
- name: "40"
  input: {text: "a@z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "41"
  input: {text: "aAz:p"}
  expect: {scheme: "aAz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aaz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "42"
  input: {text: "aBz:p"}
  expect: {scheme: "aBz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "abz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "43"
  input: {text: "aCz:p"}
  expect: {scheme: "aCz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "acz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "44"
  input: {text: "aDz:p"}
  expect: {scheme: "aDz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "adz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "45"
  input: {text: "aEz:p"}
  expect: {scheme: "aEz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aez", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "46"
  input: {text: "aFz:p"}
  expect: {scheme: "aFz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "afz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "47"
  input: {text: "aGz:p"}
  expect: {scheme: "aGz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "agz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "48"
  input: {text: "aHz:p"}
  expect: {scheme: "aHz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "ahz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "49"
  input: {text: "aIz:p"}
  expect: {scheme: "aIz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aiz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "4a"
  input: {text: "aJz:p"}
  expect: {scheme: "aJz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "ajz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "4b"
  input: {text: "aKz:p"}
  expect: {scheme: "aKz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "akz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "4c"
  input: {text: "aLz:p"}
  expect: {scheme: "aLz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "alz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "4d"
  input: {text: "aMz:p"}
  expect: {scheme: "aMz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "amz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "4e"
  input: {text: "aNz:p"}
  expect: {scheme: "aNz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "anz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "4f"
  input: {text: "aOz:p"}
  expect: {scheme: "aOz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aoz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "50"
  input: {text: "aPz:p"}
  expect: {scheme: "aPz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "apz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "51"
  input: {text: "aQz:p"}
  expect: {scheme: "aQz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "aqz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "52"
  input: {text: "aRz:p"}
  expect: {scheme: "aRz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "arz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "53"
  input: {text: "aSz:p"}
  expect: {scheme: "aSz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "asz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "54"
  input: {text: "aTz:p"}
  expect: {scheme: "aTz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "atz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "55"
  input: {text: "aUz:p"}
  expect: {scheme: "aUz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "auz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "56"
  input: {text: "aVz:p"}
  expect: {scheme: "aVz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "avz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "57"
  input: {text: "aWz:p"}
  expect: {scheme: "aWz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "awz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "58"
  input: {text: "aXz:p"}
  expect: {scheme: "aXz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "axz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "59"
  input: {text: "aYz:p"}
  expect: {scheme: "aYz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "ayz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "5a"
  input: {text: "aZz:p"}
  expect: {scheme: "aZz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "azz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}}
- name: "5b"
  input: {text: "a[z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "5c"
  input: {text: "a\\z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "5d"
  input: {text: "a]z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "5e"
  input: {text: "a^z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "5f"
  input: {text: "a_z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "60"
  input: {text: "a`z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "61"
  input: {text: "aaz:p"}
  expect: {scheme: "aaz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "62"
  input: {text: "abz:p"}
  expect: {scheme: "abz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "63"
  input: {text: "acz:p"}
  expect: {scheme: "acz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "64"
  input: {text: "adz:p"}
  expect: {scheme: "adz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "65"
  input: {text: "aez:p"}
  expect: {scheme: "aez", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "66"
  input: {text: "afz:p"}
  expect: {scheme: "afz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "67"
  input: {text: "agz:p"}
  expect: {scheme: "agz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "68"
  input: {text: "ahz:p"}
  expect: {scheme: "ahz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "69"
  input: {text: "aiz:p"}
  expect: {scheme: "aiz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "6a"
  input: {text: "ajz:p"}
  expect: {scheme: "ajz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "6b"
  input: {text: "akz:p"}
  expect: {scheme: "akz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "6c"
  input: {text: "alz:p"}
  expect: {scheme: "alz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "6d"
  input: {text: "amz:p"}
  expect: {scheme: "amz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "6e"
  input: {text: "anz:p"}
  expect: {scheme: "anz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "6f"
  input: {text: "aoz:p"}
  expect: {scheme: "aoz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "70"
  input: {text: "apz:p"}
  expect: {scheme: "apz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "71"
  input: {text: "aqz:p"}
  expect: {scheme: "aqz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "72"
  input: {text: "arz:p"}
  expect: {scheme: "arz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "73"
  input: {text: "asz:p"}
  expect: {scheme: "asz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "74"
  input: {text: "atz:p"}
  expect: {scheme: "atz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "75"
  input: {text: "auz:p"}
  expect: {scheme: "auz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "76"
  input: {text: "avz:p"}
  expect: {scheme: "avz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "77"
  input: {text: "awz:p"}
  expect: {scheme: "awz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "78"
  input: {text: "axz:p"}
  expect: {scheme: "axz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "79"
  input: {text: "ayz:p"}
  expect: {scheme: "ayz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "7a"
  input: {text: "azz:p"}
  expect: {scheme: "azz", userinfo: null, host: null, port: null, path: "p", query: null, fragment: null}
- name: "7b"
  input: {text: "a{z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "7c"
  input: {text: "a|z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "7d"
  input: {text: "a}z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "7e"
  input: {text: "a~z:p"}
  error: "invalid-scheme"
  level: "should"
- name: "7f"
  input: {text: "a\x7Fz:p"}
  error: "invalid-scheme"
  level: "should"
