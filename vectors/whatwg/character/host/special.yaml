# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/host/special"
op: "whatwg_parse"
spec: ["whatwg#host-state", "whatwg#forbidden-domain-code-point"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the host, and a forbidden character fails."
input: {base: null}
cases:
- name: "00"
  input: {text: "http://a\0b/p"}
  error: "domain-to-ASCII"
- name: "01"
  input: {text: "http://a\x01b/p"}
  error: "domain-to-ASCII"
- name: "02"
  input: {text: "http://a\x02b/p"}
  error: "domain-to-ASCII"
- name: "03"
  input: {text: "http://a\x03b/p"}
  error: "domain-to-ASCII"
- name: "04"
  input: {text: "http://a\x04b/p"}
  error: "domain-to-ASCII"
- name: "05"
  input: {text: "http://a\x05b/p"}
  error: "domain-to-ASCII"
- name: "06"
  input: {text: "http://a\x06b/p"}
  error: "domain-to-ASCII"
- name: "07"
  input: {text: "http://a\ab/p"}
  error: "domain-to-ASCII"
- name: "08"
  input: {text: "http://a\bb/p"}
  error: "domain-to-ASCII"
- name: "09"
  input: {text: "http://a\tb/p"}
  expect: {host: "ab"}
- name: "0a"
  input: {text: "http://a\nb/p"}
  expect: {host: "ab"}
- name: "0b"
  input: {text: "http://a\vb/p"}
  error: "domain-to-ASCII"
- name: "0c"
  input: {text: "http://a\fb/p"}
  error: "domain-to-ASCII"
- name: "0d"
  input: {text: "http://a\rb/p"}
  expect: {host: "ab"}
- name: "0e"
  input: {text: "http://a\x0Eb/p"}
  error: "domain-to-ASCII"
- name: "0f"
  input: {text: "http://a\x0Fb/p"}
  error: "domain-to-ASCII"
- name: "10"
  input: {text: "http://a\x10b/p"}
  error: "domain-to-ASCII"
- name: "11"
  input: {text: "http://a\x11b/p"}
  error: "domain-to-ASCII"
- name: "12"
  input: {text: "http://a\x12b/p"}
  error: "domain-to-ASCII"
- name: "13"
  input: {text: "http://a\x13b/p"}
  error: "domain-to-ASCII"
- name: "14"
  input: {text: "http://a\x14b/p"}
  error: "domain-to-ASCII"
- name: "15"
  input: {text: "http://a\x15b/p"}
  error: "domain-to-ASCII"
- name: "16"
  input: {text: "http://a\x16b/p"}
  error: "domain-to-ASCII"
- name: "17"
  input: {text: "http://a\x17b/p"}
  error: "domain-to-ASCII"
- name: "18"
  input: {text: "http://a\x18b/p"}
  error: "domain-to-ASCII"
- name: "19"
  input: {text: "http://a\x19b/p"}
  error: "domain-to-ASCII"
- name: "1a"
  input: {text: "http://a\x1Ab/p"}
  error: "domain-to-ASCII"
- name: "1b"
  input: {text: "http://a\eb/p"}
  error: "domain-to-ASCII"
- name: "1c"
  input: {text: "http://a\x1Cb/p"}
  error: "domain-to-ASCII"
- name: "1d"
  input: {text: "http://a\x1Db/p"}
  error: "domain-to-ASCII"
- name: "1e"
  input: {text: "http://a\x1Eb/p"}
  error: "domain-to-ASCII"
- name: "1f"
  input: {text: "http://a\x1Fb/p"}
  error: "domain-to-ASCII"
- name: "20"
  input: {text: "http://a b/p"}
  error: "domain-to-ASCII"
- name: "21"
  input: {text: "http://a!b/p"}
  expect: {host: "a!b"}
- name: "22"
  input: {text: "http://a\"b/p"}
  expect: {host: "a\"b"}
- name: "23"
  input: {text: "http://a#b/p"}
  expect: {host: "a"}
- name: "24"
  input: {text: "http://a$b/p"}
  expect: {host: "a$b"}
- name: "25"
  input: {text: "http://a%b/p"}
  error: "domain-to-ASCII"
- name: "26"
  input: {text: "http://a&b/p"}
  expect: {host: "a&b"}
- name: "27"
  input: {text: "http://a'b/p"}
  expect: {host: "a'b"}
- name: "28"
  input: {text: "http://a(b/p"}
  expect: {host: "a(b"}
- name: "29"
  input: {text: "http://a)b/p"}
  expect: {host: "a)b"}
- name: "2a"
  input: {text: "http://a*b/p"}
  expect: {host: "a*b"}
- name: "2b"
  input: {text: "http://a+b/p"}
  expect: {host: "a+b"}
- name: "2c"
  input: {text: "http://a,b/p"}
  expect: {host: "a,b"}
- name: "2d"
  input: {text: "http://a-b/p"}
  expect: {host: "a-b"}
- name: "2e"
  input: {text: "http://a.b/p"}
  expect: {host: "a.b"}
- name: "2f"
  input: {text: "http://a/b/p"}
  expect: {host: "a"}
- name: "30"
  input: {text: "http://a0b/p"}
  expect: {host: "a0b"}
- name: "31"
  input: {text: "http://a1b/p"}
  expect: {host: "a1b"}
- name: "32"
  input: {text: "http://a2b/p"}
  expect: {host: "a2b"}
- name: "33"
  input: {text: "http://a3b/p"}
  expect: {host: "a3b"}
- name: "34"
  input: {text: "http://a4b/p"}
  expect: {host: "a4b"}
- name: "35"
  input: {text: "http://a5b/p"}
  expect: {host: "a5b"}
- name: "36"
  input: {text: "http://a6b/p"}
  expect: {host: "a6b"}
- name: "37"
  input: {text: "http://a7b/p"}
  expect: {host: "a7b"}
- name: "38"
  input: {text: "http://a8b/p"}
  expect: {host: "a8b"}
- name: "39"
  input: {text: "http://a9b/p"}
  expect: {host: "a9b"}
- name: "3a"
  input: {text: "http://a:b/p"}
  error: "port-invalid"
- name: "3b"
  input: {text: "http://a;b/p"}
  expect: {host: "a;b"}
- name: "3c"
  input: {text: "http://a<b/p"}
  error: "domain-to-ASCII"
- name: "3d"
  input: {text: "http://a=b/p"}
  expect: {host: "a=b"}
- name: "3e"
  input: {text: "http://a>b/p"}
  error: "domain-to-ASCII"
- name: "3f"
  input: {text: "http://a?b/p"}
  expect: {host: "a"}
- name: "40"
  input: {text: "http://a@b/p"}
  expect: {username: "a", host: "b"}
- name: "41"
  input: {text: "http://aAb/p"}
  expect: {host: "aab"}
- name: "42"
  input: {text: "http://aBb/p"}
  expect: {host: "abb"}
- name: "43"
  input: {text: "http://aCb/p"}
  expect: {host: "acb"}
- name: "44"
  input: {text: "http://aDb/p"}
  expect: {host: "adb"}
- name: "45"
  input: {text: "http://aEb/p"}
  expect: {host: "aeb"}
- name: "46"
  input: {text: "http://aFb/p"}
  expect: {host: "afb"}
- name: "47"
  input: {text: "http://aGb/p"}
  expect: {host: "agb"}
- name: "48"
  input: {text: "http://aHb/p"}
  expect: {host: "ahb"}
- name: "49"
  input: {text: "http://aIb/p"}
  expect: {host: "aib"}
- name: "4a"
  input: {text: "http://aJb/p"}
  expect: {host: "ajb"}
- name: "4b"
  input: {text: "http://aKb/p"}
  expect: {host: "akb"}
- name: "4c"
  input: {text: "http://aLb/p"}
  expect: {host: "alb"}
- name: "4d"
  input: {text: "http://aMb/p"}
  expect: {host: "amb"}
- name: "4e"
  input: {text: "http://aNb/p"}
  expect: {host: "anb"}
- name: "4f"
  input: {text: "http://aOb/p"}
  expect: {host: "aob"}
- name: "50"
  input: {text: "http://aPb/p"}
  expect: {host: "apb"}
- name: "51"
  input: {text: "http://aQb/p"}
  expect: {host: "aqb"}
- name: "52"
  input: {text: "http://aRb/p"}
  expect: {host: "arb"}
- name: "53"
  input: {text: "http://aSb/p"}
  expect: {host: "asb"}
- name: "54"
  input: {text: "http://aTb/p"}
  expect: {host: "atb"}
- name: "55"
  input: {text: "http://aUb/p"}
  expect: {host: "aub"}
- name: "56"
  input: {text: "http://aVb/p"}
  expect: {host: "avb"}
- name: "57"
  input: {text: "http://aWb/p"}
  expect: {host: "awb"}
- name: "58"
  input: {text: "http://aXb/p"}
  expect: {host: "axb"}
- name: "59"
  input: {text: "http://aYb/p"}
  expect: {host: "ayb"}
- name: "5a"
  input: {text: "http://aZb/p"}
  expect: {host: "azb"}
- name: "5b"
  input: {text: "http://a[b/p"}
  error: "domain-to-ASCII"
- name: "5c"
  input: {text: "http://a\\b/p"}
  expect: {host: "a"}
- name: "5d"
  input: {text: "http://a]b/p"}
  error: "domain-to-ASCII"
- name: "5e"
  input: {text: "http://a^b/p"}
  error: "domain-to-ASCII"
- name: "5f"
  input: {text: "http://a_b/p"}
  expect: {host: "a_b"}
- name: "60"
  input: {text: "http://a`b/p"}
  expect: {host: "a`b"}
- name: "61"
  input: {text: "http://aab/p"}
  expect: {host: "aab"}
- name: "62"
  input: {text: "http://abb/p"}
  expect: {host: "abb"}
- name: "63"
  input: {text: "http://acb/p"}
  expect: {host: "acb"}
- name: "64"
  input: {text: "http://adb/p"}
  expect: {host: "adb"}
- name: "65"
  input: {text: "http://aeb/p"}
  expect: {host: "aeb"}
- name: "66"
  input: {text: "http://afb/p"}
  expect: {host: "afb"}
- name: "67"
  input: {text: "http://agb/p"}
  expect: {host: "agb"}
- name: "68"
  input: {text: "http://ahb/p"}
  expect: {host: "ahb"}
- name: "69"
  input: {text: "http://aib/p"}
  expect: {host: "aib"}
- name: "6a"
  input: {text: "http://ajb/p"}
  expect: {host: "ajb"}
- name: "6b"
  input: {text: "http://akb/p"}
  expect: {host: "akb"}
- name: "6c"
  input: {text: "http://alb/p"}
  expect: {host: "alb"}
- name: "6d"
  input: {text: "http://amb/p"}
  expect: {host: "amb"}
- name: "6e"
  input: {text: "http://anb/p"}
  expect: {host: "anb"}
- name: "6f"
  input: {text: "http://aob/p"}
  expect: {host: "aob"}
- name: "70"
  input: {text: "http://apb/p"}
  expect: {host: "apb"}
- name: "71"
  input: {text: "http://aqb/p"}
  expect: {host: "aqb"}
- name: "72"
  input: {text: "http://arb/p"}
  expect: {host: "arb"}
- name: "73"
  input: {text: "http://asb/p"}
  expect: {host: "asb"}
- name: "74"
  input: {text: "http://atb/p"}
  expect: {host: "atb"}
- name: "75"
  input: {text: "http://aub/p"}
  expect: {host: "aub"}
- name: "76"
  input: {text: "http://avb/p"}
  expect: {host: "avb"}
- name: "77"
  input: {text: "http://awb/p"}
  expect: {host: "awb"}
- name: "78"
  input: {text: "http://axb/p"}
  expect: {host: "axb"}
- name: "79"
  input: {text: "http://ayb/p"}
  expect: {host: "ayb"}
- name: "7a"
  input: {text: "http://azb/p"}
  expect: {host: "azb"}
- name: "7b"
  input: {text: "http://a{b/p"}
  expect: {host: "a{b"}
- name: "7c"
  input: {text: "http://a|b/p"}
  error: "domain-to-ASCII"
- name: "7d"
  input: {text: "http://a}b/p"}
  expect: {host: "a}b"}
- name: "7e"
  input: {text: "http://a~b/p"}
  expect: {host: "a~b"}
- name: "7f"
  input: {text: "http://a\x7Fb/p"}
  error: "domain-to-ASCII"
