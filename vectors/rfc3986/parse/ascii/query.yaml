# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/parse/ascii/query"
op: "uri_parse"
spec: ["rfc3986#3.4", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, - . _ ~ ! $ & ' ( ) * + , ; = : @ / ?"
cases:
- name: "00"
  input: {text: "foo://h?a\0z"}
  error: "invalid-query"
  level: "should"
- name: "01"
  input: {text: "foo://h?a\x01z"}
  error: "invalid-query"
  level: "should"
- name: "02"
  input: {text: "foo://h?a\x02z"}
  error: "invalid-query"
  level: "should"
- name: "03"
  input: {text: "foo://h?a\x03z"}
  error: "invalid-query"
  level: "should"
- name: "04"
  input: {text: "foo://h?a\x04z"}
  error: "invalid-query"
  level: "should"
- name: "05"
  input: {text: "foo://h?a\x05z"}
  error: "invalid-query"
  level: "should"
- name: "06"
  input: {text: "foo://h?a\x06z"}
  error: "invalid-query"
  level: "should"
- name: "07"
  input: {text: "foo://h?a\az"}
  error: "invalid-query"
  level: "should"
- name: "08"
  input: {text: "foo://h?a\bz"}
  error: "invalid-query"
  level: "should"
- name: "09"
  input: {text: "foo://h?a\tz"}
  error: "invalid-query"
  level: "should"
- name: "0a"
  input: {text: "foo://h?a\nz"}
  error: "invalid-query"
  level: "should"
- name: "0b"
  input: {text: "foo://h?a\vz"}
  error: "invalid-query"
  level: "should"
- name: "0c"
  input: {text: "foo://h?a\fz"}
  error: "invalid-query"
  level: "should"
- name: "0d"
  input: {text: "foo://h?a\rz"}
  error: "invalid-query"
  level: "should"
- name: "0e"
  input: {text: "foo://h?a\x0Ez"}
  error: "invalid-query"
  level: "should"
- name: "0f"
  input: {text: "foo://h?a\x0Fz"}
  error: "invalid-query"
  level: "should"
- name: "10"
  input: {text: "foo://h?a\x10z"}
  error: "invalid-query"
  level: "should"
- name: "11"
  input: {text: "foo://h?a\x11z"}
  error: "invalid-query"
  level: "should"
- name: "12"
  input: {text: "foo://h?a\x12z"}
  error: "invalid-query"
  level: "should"
- name: "13"
  input: {text: "foo://h?a\x13z"}
  error: "invalid-query"
  level: "should"
- name: "14"
  input: {text: "foo://h?a\x14z"}
  error: "invalid-query"
  level: "should"
- name: "15"
  input: {text: "foo://h?a\x15z"}
  error: "invalid-query"
  level: "should"
- name: "16"
  input: {text: "foo://h?a\x16z"}
  error: "invalid-query"
  level: "should"
- name: "17"
  input: {text: "foo://h?a\x17z"}
  error: "invalid-query"
  level: "should"
- name: "18"
  input: {text: "foo://h?a\x18z"}
  error: "invalid-query"
  level: "should"
- name: "19"
  input: {text: "foo://h?a\x19z"}
  error: "invalid-query"
  level: "should"
- name: "1a"
  input: {text: "foo://h?a\x1Az"}
  error: "invalid-query"
  level: "should"
- name: "1b"
  input: {text: "foo://h?a\ez"}
  error: "invalid-query"
  level: "should"
- name: "1c"
  input: {text: "foo://h?a\x1Cz"}
  error: "invalid-query"
  level: "should"
- name: "1d"
  input: {text: "foo://h?a\x1Dz"}
  error: "invalid-query"
  level: "should"
- name: "1e"
  input: {text: "foo://h?a\x1Ez"}
  error: "invalid-query"
  level: "should"
- name: "1f"
  input: {text: "foo://h?a\x1Fz"}
  error: "invalid-query"
  level: "should"
- name: "20"
  input: {text: "foo://h?a z"}
  error: "invalid-query"
  level: "should"
- name: "21"
  input: {text: "foo://h?a!z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a!z", fragment: null}
- name: "22"
  input: {text: "foo://h?a\"z"}
  error: "invalid-query"
  level: "should"
- name: "23"
  input: {text: "foo://h?a#z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a", fragment: "z"}
- name: "24"
  input: {text: "foo://h?a$z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a$z", fragment: null}
- name: "25"
  input: {text: "foo://h?a%z"}
  error: "invalid-query"
  level: "should"
- name: "26"
  input: {text: "foo://h?a&z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a&z", fragment: null}
- name: "27"
  input: {text: "foo://h?a'z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a'z", fragment: null}
- name: "28"
  input: {text: "foo://h?a(z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a(z", fragment: null}
- name: "29"
  input: {text: "foo://h?a)z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a)z", fragment: null}
- name: "2a"
  input: {text: "foo://h?a*z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a*z", fragment: null}
- name: "2b"
  input: {text: "foo://h?a+z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a+z", fragment: null}
- name: "2c"
  input: {text: "foo://h?a,z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a,z", fragment: null}
- name: "2d"
  input: {text: "foo://h?a-z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a-z", fragment: null}
- name: "2e"
  input: {text: "foo://h?a.z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a.z", fragment: null}
- name: "2f"
  input: {text: "foo://h?a/z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a/z", fragment: null}
- name: "30"
  input: {text: "foo://h?a0z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a0z", fragment: null}
- name: "31"
  input: {text: "foo://h?a1z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a1z", fragment: null}
- name: "32"
  input: {text: "foo://h?a2z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a2z", fragment: null}
- name: "33"
  input: {text: "foo://h?a3z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a3z", fragment: null}
- name: "34"
  input: {text: "foo://h?a4z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a4z", fragment: null}
- name: "35"
  input: {text: "foo://h?a5z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a5z", fragment: null}
- name: "36"
  input: {text: "foo://h?a6z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a6z", fragment: null}
- name: "37"
  input: {text: "foo://h?a7z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a7z", fragment: null}
- name: "38"
  input: {text: "foo://h?a8z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a8z", fragment: null}
- name: "39"
  input: {text: "foo://h?a9z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a9z", fragment: null}
- name: "3a"
  input: {text: "foo://h?a:z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a:z", fragment: null}
- name: "3b"
  input: {text: "foo://h?a;z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a;z", fragment: null}
- name: "3c"
  input: {text: "foo://h?a<z"}
  error: "invalid-query"
  level: "should"
- name: "3d"
  input: {text: "foo://h?a=z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a=z", fragment: null}
- name: "3e"
  input: {text: "foo://h?a>z"}
  error: "invalid-query"
  level: "should"
- name: "3f"
  input: {text: "foo://h?a?z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a?z", fragment: null}
- name: "40"
  input: {text: "foo://h?a@z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a@z", fragment: null}
- name: "41"
  input: {text: "foo://h?aAz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aAz", fragment: null}
- name: "42"
  input: {text: "foo://h?aBz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aBz", fragment: null}
- name: "43"
  input: {text: "foo://h?aCz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aCz", fragment: null}
- name: "44"
  input: {text: "foo://h?aDz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aDz", fragment: null}
- name: "45"
  input: {text: "foo://h?aEz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aEz", fragment: null}
- name: "46"
  input: {text: "foo://h?aFz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aFz", fragment: null}
- name: "47"
  input: {text: "foo://h?aGz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aGz", fragment: null}
- name: "48"
  input: {text: "foo://h?aHz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aHz", fragment: null}
- name: "49"
  input: {text: "foo://h?aIz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aIz", fragment: null}
- name: "4a"
  input: {text: "foo://h?aJz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aJz", fragment: null}
- name: "4b"
  input: {text: "foo://h?aKz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aKz", fragment: null}
- name: "4c"
  input: {text: "foo://h?aLz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aLz", fragment: null}
- name: "4d"
  input: {text: "foo://h?aMz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aMz", fragment: null}
- name: "4e"
  input: {text: "foo://h?aNz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aNz", fragment: null}
- name: "4f"
  input: {text: "foo://h?aOz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aOz", fragment: null}
- name: "50"
  input: {text: "foo://h?aPz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aPz", fragment: null}
- name: "51"
  input: {text: "foo://h?aQz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aQz", fragment: null}
- name: "52"
  input: {text: "foo://h?aRz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aRz", fragment: null}
- name: "53"
  input: {text: "foo://h?aSz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aSz", fragment: null}
- name: "54"
  input: {text: "foo://h?aTz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aTz", fragment: null}
- name: "55"
  input: {text: "foo://h?aUz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aUz", fragment: null}
- name: "56"
  input: {text: "foo://h?aVz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aVz", fragment: null}
- name: "57"
  input: {text: "foo://h?aWz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aWz", fragment: null}
- name: "58"
  input: {text: "foo://h?aXz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aXz", fragment: null}
- name: "59"
  input: {text: "foo://h?aYz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aYz", fragment: null}
- name: "5a"
  input: {text: "foo://h?aZz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aZz", fragment: null}
- name: "5b"
  input: {text: "foo://h?a[z"}
  error: "invalid-query"
  level: "should"
- name: "5c"
  input: {text: "foo://h?a\\z"}
  error: "invalid-query"
  level: "should"
- name: "5d"
  input: {text: "foo://h?a]z"}
  error: "invalid-query"
  level: "should"
- name: "5e"
  input: {text: "foo://h?a^z"}
  error: "invalid-query"
  level: "should"
- name: "5f"
  input: {text: "foo://h?a_z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a_z", fragment: null}
- name: "60"
  input: {text: "foo://h?a`z"}
  error: "invalid-query"
  level: "should"
- name: "61"
  input: {text: "foo://h?aaz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aaz", fragment: null}
- name: "62"
  input: {text: "foo://h?abz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "abz", fragment: null}
- name: "63"
  input: {text: "foo://h?acz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "acz", fragment: null}
- name: "64"
  input: {text: "foo://h?adz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "adz", fragment: null}
- name: "65"
  input: {text: "foo://h?aez"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aez", fragment: null}
- name: "66"
  input: {text: "foo://h?afz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "afz", fragment: null}
- name: "67"
  input: {text: "foo://h?agz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "agz", fragment: null}
- name: "68"
  input: {text: "foo://h?ahz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "ahz", fragment: null}
- name: "69"
  input: {text: "foo://h?aiz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aiz", fragment: null}
- name: "6a"
  input: {text: "foo://h?ajz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "ajz", fragment: null}
- name: "6b"
  input: {text: "foo://h?akz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "akz", fragment: null}
- name: "6c"
  input: {text: "foo://h?alz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "alz", fragment: null}
- name: "6d"
  input: {text: "foo://h?amz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "amz", fragment: null}
- name: "6e"
  input: {text: "foo://h?anz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "anz", fragment: null}
- name: "6f"
  input: {text: "foo://h?aoz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aoz", fragment: null}
- name: "70"
  input: {text: "foo://h?apz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "apz", fragment: null}
- name: "71"
  input: {text: "foo://h?aqz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "aqz", fragment: null}
- name: "72"
  input: {text: "foo://h?arz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "arz", fragment: null}
- name: "73"
  input: {text: "foo://h?asz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "asz", fragment: null}
- name: "74"
  input: {text: "foo://h?atz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "atz", fragment: null}
- name: "75"
  input: {text: "foo://h?auz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "auz", fragment: null}
- name: "76"
  input: {text: "foo://h?avz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "avz", fragment: null}
- name: "77"
  input: {text: "foo://h?awz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "awz", fragment: null}
- name: "78"
  input: {text: "foo://h?axz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "axz", fragment: null}
- name: "79"
  input: {text: "foo://h?ayz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "ayz", fragment: null}
- name: "7a"
  input: {text: "foo://h?azz"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "azz", fragment: null}
- name: "7b"
  input: {text: "foo://h?a{z"}
  error: "invalid-query"
  level: "should"
- name: "7c"
  input: {text: "foo://h?a|z"}
  error: "invalid-query"
  level: "should"
- name: "7d"
  input: {text: "foo://h?a}z"}
  error: "invalid-query"
  level: "should"
- name: "7e"
  input: {text: "foo://h?a~z"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "a~z", fragment: null}
- name: "7f"
  input: {text: "foo://h?a\x7Fz"}
  error: "invalid-query"
  level: "should"
