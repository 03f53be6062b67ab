# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/host/file"
op: "whatwg_parse"
spec: ["whatwg#file-host-state", "whatwg#forbidden-domain-code-point"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the host, and a forbidden character fails."
input: {base: null}
cases:
- name: "00"
  input: {text: "file://a\0b/p"}
  error: "domain-to-ASCII"
- name: "01"
  input: {text: "file://a\x01b/p"}
  error: "domain-to-ASCII"
- name: "02"
  input: {text: "file://a\x02b/p"}
  error: "domain-to-ASCII"
- name: "03"
  input: {text: "file://a\x03b/p"}
  error: "domain-to-ASCII"
- name: "04"
  input: {text: "file://a\x04b/p"}
  error: "domain-to-ASCII"
- name: "05"
  input: {text: "file://a\x05b/p"}
  error: "domain-to-ASCII"
- name: "06"
  input: {text: "file://a\x06b/p"}
  error: "domain-to-ASCII"
- name: "07"
  input: {text: "file://a\ab/p"}
  error: "domain-to-ASCII"
- name: "08"
  input: {text: "file://a\bb/p"}
  error: "domain-to-ASCII"
- name: "09"
  input: {text: "file://a\tb/p"}
  expect: {host: "ab"}
- name: "0a"
  input: {text: "file://a\nb/p"}
  expect: {host: "ab"}
- name: "0b"
  input: {text: "file://a\vb/p"}
  error: "domain-to-ASCII"
- name: "0c"
  input: {text: "file://a\fb/p"}
  error: "domain-to-ASCII"
- name: "0d"
  input: {text: "file://a\rb/p"}
  expect: {host: "ab"}
- name: "0e"
  input: {text: "file://a\x0Eb/p"}
  error: "domain-to-ASCII"
- name: "0f"
  input: {text: "file://a\x0Fb/p"}
  error: "domain-to-ASCII"
- name: "10"
  input: {text: "file://a\x10b/p"}
  error: "domain-to-ASCII"
- name: "11"
  input: {text: "file://a\x11b/p"}
  error: "domain-to-ASCII"
- name: "12"
  input: {text: "file://a\x12b/p"}
  error: "domain-to-ASCII"
- name: "13"
  input: {text: "file://a\x13b/p"}
  error: "domain-to-ASCII"
- name: "14"
  input: {text: "file://a\x14b/p"}
  error: "domain-to-ASCII"
- name: "15"
  input: {text: "file://a\x15b/p"}
  error: "domain-to-ASCII"
- name: "16"
  input: {text: "file://a\x16b/p"}
  error: "domain-to-ASCII"
- name: "17"
  input: {text: "file://a\x17b/p"}
  error: "domain-to-ASCII"
- name: "18"
  input: {text: "file://a\x18b/p"}
  error: "domain-to-ASCII"
- name: "19"
  input: {text: "file://a\x19b/p"}
  error: "domain-to-ASCII"
- name: "1a"
  input: {text: "file://a\x1Ab/p"}
  error: "domain-to-ASCII"
- name: "1b"
  input: {text: "file://a\eb/p"}
  error: "domain-to-ASCII"
- name: "1c"
  input: {text: "file://a\x1Cb/p"}
  error: "domain-to-ASCII"
- name: "1d"
  input: {text: "file://a\x1Db/p"}
  error: "domain-to-ASCII"
- name: "1e"
  input: {text: "file://a\x1Eb/p"}
  error: "domain-to-ASCII"
- name: "1f"
  input: {text: "file://a\x1Fb/p"}
  error: "domain-to-ASCII"
- name: "20"
  input: {text: "file://a b/p"}
  error: "domain-to-ASCII"
- name: "21"
  input: {text: "file://a!b/p"}
  expect: {host: "a!b"}
- name: "22"
  input: {text: "file://a\"b/p"}
  expect: {host: "a\"b"}
- name: "23"
  input: {text: "file://a#b/p"}
  expect: {host: "a"}
- name: "24"
  input: {text: "file://a$b/p"}
  expect: {host: "a$b"}
- name: "25"
  input: {text: "file://a%b/p"}
  error: "domain-to-ASCII"
- name: "26"
  input: {text: "file://a&b/p"}
  expect: {host: "a&b"}
- name: "27"
  input: {text: "file://a'b/p"}
  expect: {host: "a'b"}
- name: "28"
  input: {text: "file://a(b/p"}
  expect: {host: "a(b"}
- name: "29"
  input: {text: "file://a)b/p"}
  expect: {host: "a)b"}
- name: "2a"
  input: {text: "file://a*b/p"}
  expect: {host: "a*b"}
- name: "2b"
  input: {text: "file://a+b/p"}
  expect: {host: "a+b"}
- name: "2c"
  input: {text: "file://a,b/p"}
  expect: {host: "a,b"}
- name: "2d"
  input: {text: "file://a-b/p"}
  expect: {host: "a-b"}
- name: "2e"
  input: {text: "file://a.b/p"}
  expect: {host: "a.b"}
- name: "2f"
  input: {text: "file://a/b/p"}
  expect: {host: "a"}
- name: "30"
  input: {text: "file://a0b/p"}
  expect: {host: "a0b"}
- name: "31"
  input: {text: "file://a1b/p"}
  expect: {host: "a1b"}
- name: "32"
  input: {text: "file://a2b/p"}
  expect: {host: "a2b"}
- name: "33"
  input: {text: "file://a3b/p"}
  expect: {host: "a3b"}
- name: "34"
  input: {text: "file://a4b/p"}
  expect: {host: "a4b"}
- name: "35"
  input: {text: "file://a5b/p"}
  expect: {host: "a5b"}
- name: "36"
  input: {text: "file://a6b/p"}
  expect: {host: "a6b"}
- name: "37"
  input: {text: "file://a7b/p"}
  expect: {host: "a7b"}
- name: "38"
  input: {text: "file://a8b/p"}
  expect: {host: "a8b"}
- name: "39"
  input: {text: "file://a9b/p"}
  expect: {host: "a9b"}
- name: "3a"
  input: {text: "file://a:b/p"}
  error: "domain-to-ASCII"
- name: "3b"
  input: {text: "file://a;b/p"}
  expect: {host: "a;b"}
- name: "3c"
  input: {text: "file://a<b/p"}
  error: "domain-to-ASCII"
- name: "3d"
  input: {text: "file://a=b/p"}
  expect: {host: "a=b"}
- name: "3e"
  input: {text: "file://a>b/p"}
  error: "domain-to-ASCII"
- name: "3f"
  input: {text: "file://a?b/p"}
  expect: {host: "a"}
- name: "40"
  input: {text: "file://a@b/p"}
  error: "domain-to-ASCII"
- name: "41"
  input: {text: "file://aAb/p"}
  expect: {host: "aab"}
- name: "42"
  input: {text: "file://aBb/p"}
  expect: {host: "abb"}
- name: "43"
  input: {text: "file://aCb/p"}
  expect: {host: "acb"}
- name: "44"
  input: {text: "file://aDb/p"}
  expect: {host: "adb"}
- name: "45"
  input: {text: "file://aEb/p"}
  expect: {host: "aeb"}
- name: "46"
  input: {text: "file://aFb/p"}
  expect: {host: "afb"}
- name: "47"
  input: {text: "file://aGb/p"}
  expect: {host: "agb"}
- name: "48"
  input: {text: "file://aHb/p"}
  expect: {host: "ahb"}
- name: "49"
  input: {text: "file://aIb/p"}
  expect: {host: "aib"}
- name: "4a"
  input: {text: "file://aJb/p"}
  expect: {host: "ajb"}
- name: "4b"
  input: {text: "file://aKb/p"}
  expect: {host: "akb"}
- name: "4c"
  input: {text: "file://aLb/p"}
  expect: {host: "alb"}
- name: "4d"
  input: {text: "file://aMb/p"}
  expect: {host: "amb"}
- name: "4e"
  input: {text: "file://aNb/p"}
  expect: {host: "anb"}
- name: "4f"
  input: {text: "file://aOb/p"}
  expect: {host: "aob"}
- name: "50"
  input: {text: "file://aPb/p"}
  expect: {host: "apb"}
- name: "51"
  input: {text: "file://aQb/p"}
  expect: {host: "aqb"}
- name: "52"
  input: {text: "file://aRb/p"}
  expect: {host: "arb"}
- name: "53"
  input: {text: "file://aSb/p"}
  expect: {host: "asb"}
- name: "54"
  input: {text: "file://aTb/p"}
  expect: {host: "atb"}
- name: "55"
  input: {text: "file://aUb/p"}
  expect: {host: "aub"}
- name: "56"
  input: {text: "file://aVb/p"}
  expect: {host: "avb"}
- name: "57"
  input: {text: "file://aWb/p"}
  expect: {host: "awb"}
- name: "58"
  input: {text: "file://aXb/p"}
  expect: {host: "axb"}
- name: "59"
  input: {text: "file://aYb/p"}
  expect: {host: "ayb"}
- name: "5a"
  input: {text: "file://aZb/p"}
  expect: {host: "azb"}
- name: "5b"
  input: {text: "file://a[b/p"}
  error: "domain-to-ASCII"
- name: "5c"
  input: {text: "file://a\\b/p"}
  expect: {host: "a"}
- name: "5d"
  input: {text: "file://a]b/p"}
  error: "domain-to-ASCII"
- name: "5e"
  input: {text: "file://a^b/p"}
  error: "domain-to-ASCII"
- name: "5f"
  input: {text: "file://a_b/p"}
  expect: {host: "a_b"}
- name: "60"
  input: {text: "file://a`b/p"}
  expect: {host: "a`b"}
- name: "61"
  input: {text: "file://aab/p"}
  expect: {host: "aab"}
- name: "62"
  input: {text: "file://abb/p"}
  expect: {host: "abb"}
- name: "63"
  input: {text: "file://acb/p"}
  expect: {host: "acb"}
- name: "64"
  input: {text: "file://adb/p"}
  expect: {host: "adb"}
- name: "65"
  input: {text: "file://aeb/p"}
  expect: {host: "aeb"}
- name: "66"
  input: {text: "file://afb/p"}
  expect: {host: "afb"}
- name: "67"
  input: {text: "file://agb/p"}
  expect: {host: "agb"}
- name: "68"
  input: {text: "file://ahb/p"}
  expect: {host: "ahb"}
- name: "69"
  input: {text: "file://aib/p"}
  expect: {host: "aib"}
- name: "6a"
  input: {text: "file://ajb/p"}
  expect: {host: "ajb"}
- name: "6b"
  input: {text: "file://akb/p"}
  expect: {host: "akb"}
- name: "6c"
  input: {text: "file://alb/p"}
  expect: {host: "alb"}
- name: "6d"
  input: {text: "file://amb/p"}
  expect: {host: "amb"}
- name: "6e"
  input: {text: "file://anb/p"}
  expect: {host: "anb"}
- name: "6f"
  input: {text: "file://aob/p"}
  expect: {host: "aob"}
- name: "70"
  input: {text: "file://apb/p"}
  expect: {host: "apb"}
- name: "71"
  input: {text: "file://aqb/p"}
  expect: {host: "aqb"}
- name: "72"
  input: {text: "file://arb/p"}
  expect: {host: "arb"}
- name: "73"
  input: {text: "file://asb/p"}
  expect: {host: "asb"}
- name: "74"
  input: {text: "file://atb/p"}
  expect: {host: "atb"}
- name: "75"
  input: {text: "file://aub/p"}
  expect: {host: "aub"}
- name: "76"
  input: {text: "file://avb/p"}
  expect: {host: "avb"}
- name: "77"
  input: {text: "file://awb/p"}
  expect: {host: "awb"}
- name: "78"
  input: {text: "file://axb/p"}
  expect: {host: "axb"}
- name: "79"
  input: {text: "file://ayb/p"}
  expect: {host: "ayb"}
- name: "7a"
  input: {text: "file://azb/p"}
  expect: {host: "azb"}
- name: "7b"
  input: {text: "file://a{b/p"}
  expect: {host: "a{b"}
- name: "7c"
  input: {text: "file://a|b/p"}
  error: "domain-to-ASCII"
- name: "7d"
  input: {text: "file://a}b/p"}
  expect: {host: "a}b"}
- name: "7e"
  input: {text: "file://a~b/p"}
  expect: {host: "a~b"}
- name: "7f"
  input: {text: "file://a\x7Fb/p"}
  error: "domain-to-ASCII"
