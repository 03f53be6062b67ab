# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/opaque-path"
op: "whatwg_parse"
spec: ["whatwg#cannot-be-a-base-url-path-state", "whatwg#c0-control-percent-encode-set"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the part, and the c0-control-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "x:a\0b"}
  expect: {href: "x:a%00b", pathname: "a%00b"}
- name: "01"
  input: {text: "x:a\x01b"}
  expect: {href: "x:a%01b", pathname: "a%01b"}
- name: "02"
  input: {text: "x:a\x02b"}
  expect: {href: "x:a%02b", pathname: "a%02b"}
- name: "03"
  input: {text: "x:a\x03b"}
  expect: {href: "x:a%03b", pathname: "a%03b"}
- name: "04"
  input: {text: "x:a\x04b"}
  expect: {href: "x:a%04b", pathname: "a%04b"}
- name: "05"
  input: {text: "x:a\x05b"}
  expect: {href: "x:a%05b", pathname: "a%05b"}
- name: "06"
  input: {text: "x:a\x06b"}
  expect: {href: "x:a%06b", pathname: "a%06b"}
- name: "07"
  input: {text: "x:a\ab"}
  expect: {href: "x:a%07b", pathname: "a%07b"}
- name: "08"
  input: {text: "x:a\bb"}
  expect: {href: "x:a%08b", pathname: "a%08b"}
- name: "09"
  input: {text: "x:a\tb"}
  expect: {href: "x:ab", pathname: "ab"}
- name: "0a"
  input: {text: "x:a\nb"}
  expect: {href: "x:ab", pathname: "ab"}
- name: "0b"
  input: {text: "x:a\vb"}
  expect: {href: "x:a%0Bb", pathname: "a%0Bb"}
- name: "0c"
  input: {text: "x:a\fb"}
  expect: {href: "x:a%0Cb", pathname: "a%0Cb"}
- name: "0d"
  input: {text: "x:a\rb"}
  expect: {href: "x:ab", pathname: "ab"}
- name: "0e"
  input: {text: "x:a\x0Eb"}
  expect: {href: "x:a%0Eb", pathname: "a%0Eb"}
- name: "0f"
  input: {text: "x:a\x0Fb"}
  expect: {href: "x:a%0Fb", pathname: "a%0Fb"}
- name: "10"
  input: {text: "x:a\x10b"}
  expect: {href: "x:a%10b", pathname: "a%10b"}
- name: "11"
  input: {text: "x:a\x11b"}
  expect: {href: "x:a%11b", pathname: "a%11b"}
- name: "12"
  input: {text: "x:a\x12b"}
  expect: {href: "x:a%12b", pathname: "a%12b"}
- name: "13"
  input: {text: "x:a\x13b"}
  expect: {href: "x:a%13b", pathname: "a%13b"}
- name: "14"
  input: {text: "x:a\x14b"}
  expect: {href: "x:a%14b", pathname: "a%14b"}
- name: "15"
  input: {text: "x:a\x15b"}
  expect: {href: "x:a%15b", pathname: "a%15b"}
- name: "16"
  input: {text: "x:a\x16b"}
  expect: {href: "x:a%16b", pathname: "a%16b"}
- name: "17"
  input: {text: "x:a\x17b"}
  expect: {href: "x:a%17b", pathname: "a%17b"}
- name: "18"
  input: {text: "x:a\x18b"}
  expect: {href: "x:a%18b", pathname: "a%18b"}
- name: "19"
  input: {text: "x:a\x19b"}
  expect: {href: "x:a%19b", pathname: "a%19b"}
- name: "1a"
  input: {text: "x:a\x1Ab"}
  expect: {href: "x:a%1Ab", pathname: "a%1Ab"}
- name: "1b"
  input: {text: "x:a\eb"}
  expect: {href: "x:a%1Bb", pathname: "a%1Bb"}
- name: "1c"
  input: {text: "x:a\x1Cb"}
  expect: {href: "x:a%1Cb", pathname: "a%1Cb"}
- name: "1d"
  input: {text: "x:a\x1Db"}
  expect: {href: "x:a%1Db", pathname: "a%1Db"}
- name: "1e"
  input: {text: "x:a\x1Eb"}
  expect: {href: "x:a%1Eb", pathname: "a%1Eb"}
- name: "1f"
  input: {text: "x:a\x1Fb"}
  expect: {href: "x:a%1Fb", pathname: "a%1Fb"}
- name: "20"
  input: {text: "x:a b"}
  expect: {href: "x:a b", pathname: "a b"}
- name: "21"
  input: {text: "x:a!b"}
  expect: {href: "x:a!b", pathname: "a!b"}
- name: "22"
  input: {text: "x:a\"b"}
  expect: {href: "x:a\"b", pathname: "a\"b"}
- name: "23"
  input: {text: "x:a#b"}
  expect: {pathname: "a"}
- name: "24"
  input: {text: "x:a$b"}
  expect: {href: "x:a$b", pathname: "a$b"}
- name: "25"
  input: {text: "x:a%b"}
  expect: {href: "x:a%b", pathname: "a%b"}
- name: "26"
  input: {text: "x:a&b"}
  expect: {href: "x:a&b", pathname: "a&b"}
- name: "27"
  input: {text: "x:a'b"}
  expect: {href: "x:a'b", pathname: "a'b"}
- name: "28"
  input: {text: "x:a(b"}
  expect: {href: "x:a(b", pathname: "a(b"}
- name: "29"
  input: {text: "x:a)b"}
  expect: {href: "x:a)b", pathname: "a)b"}
- name: "2a"
  input: {text: "x:a*b"}
  expect: {href: "x:a*b", pathname: "a*b"}
- name: "2b"
  input: {text: "x:a+b"}
  expect: {href: "x:a+b", pathname: "a+b"}
- name: "2c"
  input: {text: "x:a,b"}
  expect: {href: "x:a,b", pathname: "a,b"}
- name: "2d"
  input: {text: "x:a-b"}
  expect: {href: "x:a-b", pathname: "a-b"}
- name: "2e"
  input: {text: "x:a.b"}
  expect: {href: "x:a.b", pathname: "a.b"}
- name: "2f"
  input: {text: "x:a/b"}
  expect: {href: "x:a/b", pathname: "a/b"}
- name: "30"
  input: {text: "x:a0b"}
  expect: {href: "x:a0b", pathname: "a0b"}
- name: "31"
  input: {text: "x:a1b"}
  expect: {href: "x:a1b", pathname: "a1b"}
- name: "32"
  input: {text: "x:a2b"}
  expect: {href: "x:a2b", pathname: "a2b"}
- name: "33"
  input: {text: "x:a3b"}
  expect: {href: "x:a3b", pathname: "a3b"}
- name: "34"
  input: {text: "x:a4b"}
  expect: {href: "x:a4b", pathname: "a4b"}
- name: "35"
  input: {text: "x:a5b"}
  expect: {href: "x:a5b", pathname: "a5b"}
- name: "36"
  input: {text: "x:a6b"}
  expect: {href: "x:a6b", pathname: "a6b"}
- name: "37"
  input: {text: "x:a7b"}
  expect: {href: "x:a7b", pathname: "a7b"}
- name: "38"
  input: {text: "x:a8b"}
  expect: {href: "x:a8b", pathname: "a8b"}
- name: "39"
  input: {text: "x:a9b"}
  expect: {href: "x:a9b", pathname: "a9b"}
- name: "3a"
  input: {text: "x:a:b"}
  expect: {href: "x:a:b", pathname: "a:b"}
- name: "3b"
  input: {text: "x:a;b"}
  expect: {href: "x:a;b", pathname: "a;b"}
- name: "3c"
  input: {text: "x:a<b"}
  expect: {href: "x:a<b", pathname: "a<b"}
- name: "3d"
  input: {text: "x:a=b"}
  expect: {href: "x:a=b", pathname: "a=b"}
- name: "3e"
  input: {text: "x:a>b"}
  expect: {href: "x:a>b", pathname: "a>b"}
- name: "3f"
  input: {text: "x:a?b"}
  expect: {pathname: "a"}
- name: "40"
  input: {text: "x:a@b"}
  expect: {href: "x:a@b", pathname: "a@b"}
- name: "41"
  input: {text: "x:aAb"}
  expect: {href: "x:aAb", pathname: "aAb"}
- name: "42"
  input: {text: "x:aBb"}
  expect: {href: "x:aBb", pathname: "aBb"}
- name: "43"
  input: {text: "x:aCb"}
  expect: {href: "x:aCb", pathname: "aCb"}
- name: "44"
  input: {text: "x:aDb"}
  expect: {href: "x:aDb", pathname: "aDb"}
- name: "45"
  input: {text: "x:aEb"}
  expect: {href: "x:aEb", pathname: "aEb"}
- name: "46"
  input: {text: "x:aFb"}
  expect: {href: "x:aFb", pathname: "aFb"}
- name: "47"
  input: {text: "x:aGb"}
  expect: {href: "x:aGb", pathname: "aGb"}
- name: "48"
  input: {text: "x:aHb"}
  expect: {href: "x:aHb", pathname: "aHb"}
- name: "49"
  input: {text: "x:aIb"}
  expect: {href: "x:aIb", pathname: "aIb"}
- name: "4a"
  input: {text: "x:aJb"}
  expect: {href: "x:aJb", pathname: "aJb"}
- name: "4b"
  input: {text: "x:aKb"}
  expect: {href: "x:aKb", pathname: "aKb"}
- name: "4c"
  input: {text: "x:aLb"}
  expect: {href: "x:aLb", pathname: "aLb"}
- name: "4d"
  input: {text: "x:aMb"}
  expect: {href: "x:aMb", pathname: "aMb"}
- name: "4e"
  input: {text: "x:aNb"}
  expect: {href: "x:aNb", pathname: "aNb"}
- name: "4f"
  input: {text: "x:aOb"}
  expect: {href: "x:aOb", pathname: "aOb"}
- name: "50"
  input: {text: "x:aPb"}
  expect: {href: "x:aPb", pathname: "aPb"}
- name: "51"
  input: {text: "x:aQb"}
  expect: {href: "x:aQb", pathname: "aQb"}
- name: "52"
  input: {text: "x:aRb"}
  expect: {href: "x:aRb", pathname: "aRb"}
- name: "53"
  input: {text: "x:aSb"}
  expect: {href: "x:aSb", pathname: "aSb"}
- name: "54"
  input: {text: "x:aTb"}
  expect: {href: "x:aTb", pathname: "aTb"}
- name: "55"
  input: {text: "x:aUb"}
  expect: {href: "x:aUb", pathname: "aUb"}
- name: "56"
  input: {text: "x:aVb"}
  expect: {href: "x:aVb", pathname: "aVb"}
- name: "57"
  input: {text: "x:aWb"}
  expect: {href: "x:aWb", pathname: "aWb"}
- name: "58"
  input: {text: "x:aXb"}
  expect: {href: "x:aXb", pathname: "aXb"}
- name: "59"
  input: {text: "x:aYb"}
  expect: {href: "x:aYb", pathname: "aYb"}
- name: "5a"
  input: {text: "x:aZb"}
  expect: {href: "x:aZb", pathname: "aZb"}
- name: "5b"
  input: {text: "x:a[b"}
  expect: {href: "x:a[b", pathname: "a[b"}
- name: "5c"
  input: {text: "x:a\\b"}
  expect: {href: "x:a\\b", pathname: "a\\b"}
- name: "5d"
  input: {text: "x:a]b"}
  expect: {href: "x:a]b", pathname: "a]b"}
- name: "5e"
  input: {text: "x:a^b"}
  expect: {href: "x:a^b", pathname: "a^b"}
- name: "5f"
  input: {text: "x:a_b"}
  expect: {href: "x:a_b", pathname: "a_b"}
- name: "60"
  input: {text: "x:a`b"}
  expect: {href: "x:a`b", pathname: "a`b"}
- name: "61"
  input: {text: "x:aab"}
  expect: {href: "x:aab", pathname: "aab"}
- name: "62"
  input: {text: "x:abb"}
  expect: {href: "x:abb", pathname: "abb"}
- name: "63"
  input: {text: "x:acb"}
  expect: {href: "x:acb", pathname: "acb"}
- name: "64"
  input: {text: "x:adb"}
  expect: {href: "x:adb", pathname: "adb"}
- name: "65"
  input: {text: "x:aeb"}
  expect: {href: "x:aeb", pathname: "aeb"}
- name: "66"
  input: {text: "x:afb"}
  expect: {href: "x:afb", pathname: "afb"}
- name: "67"
  input: {text: "x:agb"}
  expect: {href: "x:agb", pathname: "agb"}
- name: "68"
  input: {text: "x:ahb"}
  expect: {href: "x:ahb", pathname: "ahb"}
- name: "69"
  input: {text: "x:aib"}
  expect: {href: "x:aib", pathname: "aib"}
- name: "6a"
  input: {text: "x:ajb"}
  expect: {href: "x:ajb", pathname: "ajb"}
- name: "6b"
  input: {text: "x:akb"}
  expect: {href: "x:akb", pathname: "akb"}
- name: "6c"
  input: {text: "x:alb"}
  expect: {href: "x:alb", pathname: "alb"}
- name: "6d"
  input: {text: "x:amb"}
  expect: {href: "x:amb", pathname: "amb"}
- name: "6e"
  input: {text: "x:anb"}
  expect: {href: "x:anb", pathname: "anb"}
- name: "6f"
  input: {text: "x:aob"}
  expect: {href: "x:aob", pathname: "aob"}
- name: "70"
  input: {text: "x:apb"}
  expect: {href: "x:apb", pathname: "apb"}
- name: "71"
  input: {text: "x:aqb"}
  expect: {href: "x:aqb", pathname: "aqb"}
- name: "72"
  input: {text: "x:arb"}
  expect: {href: "x:arb", pathname: "arb"}
- name: "73"
  input: {text: "x:asb"}
  expect: {href: "x:asb", pathname: "asb"}
- name: "74"
  input: {text: "x:atb"}
  expect: {href: "x:atb", pathname: "atb"}
- name: "75"
  input: {text: "x:aub"}
  expect: {href: "x:aub", pathname: "aub"}
- name: "76"
  input: {text: "x:avb"}
  expect: {href: "x:avb", pathname: "avb"}
- name: "77"
  input: {text: "x:awb"}
  expect: {href: "x:awb", pathname: "awb"}
- name: "78"
  input: {text: "x:axb"}
  expect: {href: "x:axb", pathname: "axb"}
- name: "79"
  input: {text: "x:ayb"}
  expect: {href: "x:ayb", pathname: "ayb"}
- name: "7a"
  input: {text: "x:azb"}
  expect: {href: "x:azb", pathname: "azb"}
- name: "7b"
  input: {text: "x:a{b"}
  expect: {href: "x:a{b", pathname: "a{b"}
- name: "7c"
  input: {text: "x:a|b"}
  expect: {href: "x:a|b", pathname: "a|b"}
- name: "7d"
  input: {text: "x:a}b"}
  expect: {href: "x:a}b", pathname: "a}b"}
- name: "7e"
  input: {text: "x:a~b"}
  expect: {href: "x:a~b", pathname: "a~b"}
- name: "7f"
  input: {text: "x:a\x7Fb"}
  expect: {href: "x:a%7Fb", pathname: "a%7Fb"}
