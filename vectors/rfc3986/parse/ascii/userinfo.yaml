# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/parse/ascii/userinfo"
op: "uri_parse"
spec: ["rfc3986#3.2.1", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, - . _ ~ ! $ & ' ( ) * + , ; = :"
cases:
- name: "00"
  input: {text: "foo://a\0z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "01"
  input: {text: "foo://a\x01z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "02"
  input: {text: "foo://a\x02z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "03"
  input: {text: "foo://a\x03z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "04"
  input: {text: "foo://a\x04z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "05"
  input: {text: "foo://a\x05z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "06"
  input: {text: "foo://a\x06z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "07"
  input: {text: "foo://a\az@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "08"
  input: {text: "foo://a\bz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "09"
  input: {text: "foo://a\tz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "0a"
  input: {text: "foo://a\nz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "0b"
  input: {text: "foo://a\vz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "0c"
  input: {text: "foo://a\fz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "0d"
  input: {text: "foo://a\rz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "0e"
  input: {text: "foo://a\x0Ez@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "0f"
  input: {text: "foo://a\x0Fz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "10"
  input: {text: "foo://a\x10z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "11"
  input: {text: "foo://a\x11z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "12"
  input: {text: "foo://a\x12z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "13"
  input: {text: "foo://a\x13z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "14"
  input: {text: "foo://a\x14z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "15"
  input: {text: "foo://a\x15z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "16"
  input: {text: "foo://a\x16z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "17"
  input: {text: "foo://a\x17z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "18"
  input: {text: "foo://a\x18z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "19"
  input: {text: "foo://a\x19z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "1a"
  input: {text: "foo://a\x1Az@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "1b"
  input: {text: "foo://a\ez@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "1c"
  input: {text: "foo://a\x1Cz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "1d"
  input: {text: "foo://a\x1Dz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "1e"
  input: {text: "foo://a\x1Ez@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "1f"
  input: {text: "foo://a\x1Fz@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "20"
  input: {text: "foo://a z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "21"
  input: {text: "foo://a!z@h/p"}
  expect: {scheme: "foo", userinfo: "a!z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "22"
  input: {text: "foo://a\"z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "23"
  input: {text: "foo://a#z@h/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: null, path: "", query: null, fragment: "z@h/p"}
- name: "24"
  input: {text: "foo://a$z@h/p"}
  expect: {scheme: "foo", userinfo: "a$z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "25"
  input: {text: "foo://a%z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "26"
  input: {text: "foo://a&z@h/p"}
  expect: {scheme: "foo", userinfo: "a&z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "27"
  input: {text: "foo://a'z@h/p"}
  expect: {scheme: "foo", userinfo: "a'z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "28"
  input: {text: "foo://a(z@h/p"}
  expect: {scheme: "foo", userinfo: "a(z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "29"
  input: {text: "foo://a)z@h/p"}
  expect: {scheme: "foo", userinfo: "a)z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2a"
  input: {text: "foo://a*z@h/p"}
  expect: {scheme: "foo", userinfo: "a*z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2b"
  input: {text: "foo://a+z@h/p"}
  expect: {scheme: "foo", userinfo: "a+z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2c"
  input: {text: "foo://a,z@h/p"}
  expect: {scheme: "foo", userinfo: "a,z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2d"
  input: {text: "foo://a-z@h/p"}
  expect: {scheme: "foo", userinfo: "a-z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2e"
  input: {text: "foo://a.z@h/p"}
  expect: {scheme: "foo", userinfo: "a.z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "2f"
  input: {text: "foo://a/z@h/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: null, path: "/z@h/p", query: null, fragment: null}
- name: "30"
  input: {text: "foo://a0z@h/p"}
  expect: {scheme: "foo", userinfo: "a0z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "31"
  input: {text: "foo://a1z@h/p"}
  expect: {scheme: "foo", userinfo: "a1z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "32"
  input: {text: "foo://a2z@h/p"}
  expect: {scheme: "foo", userinfo: "a2z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "33"
  input: {text: "foo://a3z@h/p"}
  expect: {scheme: "foo", userinfo: "a3z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "34"
  input: {text: "foo://a4z@h/p"}
  expect: {scheme: "foo", userinfo: "a4z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "35"
  input: {text: "foo://a5z@h/p"}
  expect: {scheme: "foo", userinfo: "a5z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "36"
  input: {text: "foo://a6z@h/p"}
  expect: {scheme: "foo", userinfo: "a6z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "37"
  input: {text: "foo://a7z@h/p"}
  expect: {scheme: "foo", userinfo: "a7z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "38"
  input: {text: "foo://a8z@h/p"}
  expect: {scheme: "foo", userinfo: "a8z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "39"
  input: {text: "foo://a9z@h/p"}
  expect: {scheme: "foo", userinfo: "a9z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "3a"
  input: {text: "foo://a:z@h/p"}
  expect: {scheme: "foo", userinfo: "a:z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "3b"
  input: {text: "foo://a;z@h/p"}
  expect: {scheme: "foo", userinfo: "a;z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "3c"
  input: {text: "foo://a<z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "3d"
  input: {text: "foo://a=z@h/p"}
  expect: {scheme: "foo", userinfo: "a=z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "3e"
  input: {text: "foo://a>z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "3f"
  input: {text: "foo://a?z@h/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: null, path: "", query: "z@h/p", fragment: null}
- name: "40"
  input: {text: "foo://a@z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "41"
  input: {text: "foo://aAz@h/p"}
  expect: {scheme: "foo", userinfo: "aAz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "42"
  input: {text: "foo://aBz@h/p"}
  expect: {scheme: "foo", userinfo: "aBz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "43"
  input: {text: "foo://aCz@h/p"}
  expect: {scheme: "foo", userinfo: "aCz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "44"
  input: {text: "foo://aDz@h/p"}
  expect: {scheme: "foo", userinfo: "aDz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "45"
  input: {text: "foo://aEz@h/p"}
  expect: {scheme: "foo", userinfo: "aEz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "46"
  input: {text: "foo://aFz@h/p"}
  expect: {scheme: "foo", userinfo: "aFz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "47"
  input: {text: "foo://aGz@h/p"}
  expect: {scheme: "foo", userinfo: "aGz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "48"
  input: {text: "foo://aHz@h/p"}
  expect: {scheme: "foo", userinfo: "aHz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "49"
  input: {text: "foo://aIz@h/p"}
  expect: {scheme: "foo", userinfo: "aIz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "4a"
  input: {text: "foo://aJz@h/p"}
  expect: {scheme: "foo", userinfo: "aJz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "4b"
  input: {text: "foo://aKz@h/p"}
  expect: {scheme: "foo", userinfo: "aKz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "4c"
  input: {text: "foo://aLz@h/p"}
  expect: {scheme: "foo", userinfo: "aLz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "4d"
  input: {text: "foo://aMz@h/p"}
  expect: {scheme: "foo", userinfo: "aMz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "4e"
  input: {text: "foo://aNz@h/p"}
  expect: {scheme: "foo", userinfo: "aNz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "4f"
  input: {text: "foo://aOz@h/p"}
  expect: {scheme: "foo", userinfo: "aOz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "50"
  input: {text: "foo://aPz@h/p"}
  expect: {scheme: "foo", userinfo: "aPz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "51"
  input: {text: "foo://aQz@h/p"}
  expect: {scheme: "foo", userinfo: "aQz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "52"
  input: {text: "foo://aRz@h/p"}
  expect: {scheme: "foo", userinfo: "aRz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "53"
  input: {text: "foo://aSz@h/p"}
  expect: {scheme: "foo", userinfo: "aSz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "54"
  input: {text: "foo://aTz@h/p"}
  expect: {scheme: "foo", userinfo: "aTz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "55"
  input: {text: "foo://aUz@h/p"}
  expect: {scheme: "foo", userinfo: "aUz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "56"
  input: {text: "foo://aVz@h/p"}
  expect: {scheme: "foo", userinfo: "aVz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "57"
  input: {text: "foo://aWz@h/p"}
  expect: {scheme: "foo", userinfo: "aWz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "58"
  input: {text: "foo://aXz@h/p"}
  expect: {scheme: "foo", userinfo: "aXz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "59"
  input: {text: "foo://aYz@h/p"}
  expect: {scheme: "foo", userinfo: "aYz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "5a"
  input: {text: "foo://aZz@h/p"}
  expect: {scheme: "foo", userinfo: "aZz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "5b"
  input: {text: "foo://a[z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "5c"
  input: {text: "foo://a\\z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "5d"
  input: {text: "foo://a]z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "5e"
  input: {text: "foo://a^z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "5f"
  input: {text: "foo://a_z@h/p"}
  expect: {scheme: "foo", userinfo: "a_z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "60"
  input: {text: "foo://a`z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "61"
  input: {text: "foo://aaz@h/p"}
  expect: {scheme: "foo", userinfo: "aaz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "62"
  input: {text: "foo://abz@h/p"}
  expect: {scheme: "foo", userinfo: "abz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "63"
  input: {text: "foo://acz@h/p"}
  expect: {scheme: "foo", userinfo: "acz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "64"
  input: {text: "foo://adz@h/p"}
  expect: {scheme: "foo", userinfo: "adz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "65"
  input: {text: "foo://aez@h/p"}
  expect: {scheme: "foo", userinfo: "aez", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "66"
  input: {text: "foo://afz@h/p"}
  expect: {scheme: "foo", userinfo: "afz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "67"
  input: {text: "foo://agz@h/p"}
  expect: {scheme: "foo", userinfo: "agz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "68"
  input: {text: "foo://ahz@h/p"}
  expect: {scheme: "foo", userinfo: "ahz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "69"
  input: {text: "foo://aiz@h/p"}
  expect: {scheme: "foo", userinfo: "aiz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6a"
  input: {text: "foo://ajz@h/p"}
  expect: {scheme: "foo", userinfo: "ajz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6b"
  input: {text: "foo://akz@h/p"}
  expect: {scheme: "foo", userinfo: "akz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6c"
  input: {text: "foo://alz@h/p"}
  expect: {scheme: "foo", userinfo: "alz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6d"
  input: {text: "foo://amz@h/p"}
  expect: {scheme: "foo", userinfo: "amz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6e"
  input: {text: "foo://anz@h/p"}
  expect: {scheme: "foo", userinfo: "anz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "6f"
  input: {text: "foo://aoz@h/p"}
  expect: {scheme: "foo", userinfo: "aoz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "70"
  input: {text: "foo://apz@h/p"}
  expect: {scheme: "foo", userinfo: "apz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "71"
  input: {text: "foo://aqz@h/p"}
  expect: {scheme: "foo", userinfo: "aqz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "72"
  input: {text: "foo://arz@h/p"}
  expect: {scheme: "foo", userinfo: "arz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "73"
  input: {text: "foo://asz@h/p"}
  expect: {scheme: "foo", userinfo: "asz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "74"
  input: {text: "foo://atz@h/p"}
  expect: {scheme: "foo", userinfo: "atz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "75"
  input: {text: "foo://auz@h/p"}
  expect: {scheme: "foo", userinfo: "auz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "76"
  input: {text: "foo://avz@h/p"}
  expect: {scheme: "foo", userinfo: "avz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "77"
  input: {text: "foo://awz@h/p"}
  expect: {scheme: "foo", userinfo: "awz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "78"
  input: {text: "foo://axz@h/p"}
  expect: {scheme: "foo", userinfo: "axz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "79"
  input: {text: "foo://ayz@h/p"}
  expect: {scheme: "foo", userinfo: "ayz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "7a"
  input: {text: "foo://azz@h/p"}
  expect: {scheme: "foo", userinfo: "azz", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "7b"
  input: {text: "foo://a{z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "7c"
  input: {text: "foo://a|z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "7d"
  input: {text: "foo://a}z@h/p"}
  error: "invalid-userinfo"
  level: "should"
- name: "7e"
  input: {text: "foo://a~z@h/p"}
  expect: {scheme: "foo", userinfo: "a~z", host: "h", port: null, path: "/p", query: null, fragment: null}
- name: "7f"
  input: {text: "foo://a\x7Fz@h/p"}
  error: "invalid-userinfo"
  level: "should"
