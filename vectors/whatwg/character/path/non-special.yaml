# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/path/non-special"
op: "whatwg_parse"
spec: ["whatwg#path-state", "whatwg#path-percent-encode-set"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the part, and the path-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "app://h/a\0b"}
  expect: {href: "app://h/a%00b", pathname: "/a%00b"}
- name: "01"
  input: {text: "app://h/a\x01b"}
  expect: {href: "app://h/a%01b", pathname: "/a%01b"}
- name: "02"
  input: {text: "app://h/a\x02b"}
  expect: {href: "app://h/a%02b", pathname: "/a%02b"}
- name: "03"
  input: {text: "app://h/a\x03b"}
  expect: {href: "app://h/a%03b", pathname: "/a%03b"}
- name: "04"
  input: {text: "app://h/a\x04b"}
  expect: {href: "app://h/a%04b", pathname: "/a%04b"}
- name: "05"
  input: {text: "app://h/a\x05b"}
  expect: {href: "app://h/a%05b", pathname: "/a%05b"}
- name: "06"
  input: {text: "app://h/a\x06b"}
  expect: {href: "app://h/a%06b", pathname: "/a%06b"}
- name: "07"
  input: {text: "app://h/a\ab"}
  expect: {href: "app://h/a%07b", pathname: "/a%07b"}
- name: "08"
  input: {text: "app://h/a\bb"}
  expect: {href: "app://h/a%08b", pathname: "/a%08b"}
- name: "09"
  input: {text: "app://h/a\tb"}
  expect: {href: "app://h/ab", pathname: "/ab"}
- name: "0a"
  input: {text: "app://h/a\nb"}
  expect: {href: "app://h/ab", pathname: "/ab"}
- name: "0b"
  input: {text: "app://h/a\vb"}
  expect: {href: "app://h/a%0Bb", pathname: "/a%0Bb"}
- name: "0c"
  input: {text: "app://h/a\fb"}
  expect: {href: "app://h/a%0Cb", pathname: "/a%0Cb"}
- name: "0d"
  input: {text: "app://h/a\rb"}
  expect: {href: "app://h/ab", pathname: "/ab"}
- name: "0e"
  input: {text: "app://h/a\x0Eb"}
  expect: {href: "app://h/a%0Eb", pathname: "/a%0Eb"}
- name: "0f"
  input: {text: "app://h/a\x0Fb"}
  expect: {href: "app://h/a%0Fb", pathname: "/a%0Fb"}
- name: "10"
  input: {text: "app://h/a\x10b"}
  expect: {href: "app://h/a%10b", pathname: "/a%10b"}
- name: "11"
  input: {text: "app://h/a\x11b"}
  expect: {href: "app://h/a%11b", pathname: "/a%11b"}
- name: "12"
  input: {text: "app://h/a\x12b"}
  expect: {href: "app://h/a%12b", pathname: "/a%12b"}
- name: "13"
  input: {text: "app://h/a\x13b"}
  expect: {href: "app://h/a%13b", pathname: "/a%13b"}
- name: "14"
  input: {text: "app://h/a\x14b"}
  expect: {href: "app://h/a%14b", pathname: "/a%14b"}
- name: "15"
  input: {text: "app://h/a\x15b"}
  expect: {href: "app://h/a%15b", pathname: "/a%15b"}
- name: "16"
  input: {text: "app://h/a\x16b"}
  expect: {href: "app://h/a%16b", pathname: "/a%16b"}
- name: "17"
  input: {text: "app://h/a\x17b"}
  expect: {href: "app://h/a%17b", pathname: "/a%17b"}
- name: "18"
  input: {text: "app://h/a\x18b"}
  expect: {href: "app://h/a%18b", pathname: "/a%18b"}
- name: "19"
  input: {text: "app://h/a\x19b"}
  expect: {href: "app://h/a%19b", pathname: "/a%19b"}
- name: "1a"
  input: {text: "app://h/a\x1Ab"}
  expect: {href: "app://h/a%1Ab", pathname: "/a%1Ab"}
- name: "1b"
  input: {text: "app://h/a\eb"}
  expect: {href: "app://h/a%1Bb", pathname: "/a%1Bb"}
- name: "1c"
  input: {text: "app://h/a\x1Cb"}
  expect: {href: "app://h/a%1Cb", pathname: "/a%1Cb"}
- name: "1d"
  input: {text: "app://h/a\x1Db"}
  expect: {href: "app://h/a%1Db", pathname: "/a%1Db"}
- name: "1e"
  input: {text: "app://h/a\x1Eb"}
  expect: {href: "app://h/a%1Eb", pathname: "/a%1Eb"}
- name: "1f"
  input: {text: "app://h/a\x1Fb"}
  expect: {href: "app://h/a%1Fb", pathname: "/a%1Fb"}
- name: "20"
  input: {text: "app://h/a b"}
  expect: {href: "app://h/a%20b", pathname: "/a%20b"}
- name: "21"
  input: {text: "app://h/a!b"}
  expect: {href: "app://h/a!b", pathname: "/a!b"}
- name: "22"
  input: {text: "app://h/a\"b"}
  expect: {href: "app://h/a%22b", pathname: "/a%22b"}
- name: "23"
  input: {text: "app://h/a#b"}
  expect: {pathname: "/a"}
- name: "24"
  input: {text: "app://h/a$b"}
  expect: {href: "app://h/a$b", pathname: "/a$b"}
- name: "25"
  input: {text: "app://h/a%b"}
  expect: {href: "app://h/a%b", pathname: "/a%b"}
- name: "26"
  input: {text: "app://h/a&b"}
  expect: {href: "app://h/a&b", pathname: "/a&b"}
- name: "27"
  input: {text: "app://h/a'b"}
  expect: {href: "app://h/a'b", pathname: "/a'b"}
- name: "28"
  input: {text: "app://h/a(b"}
  expect: {href: "app://h/a(b", pathname: "/a(b"}
- name: "29"
  input: {text: "app://h/a)b"}
  expect: {href: "app://h/a)b", pathname: "/a)b"}
- name: "2a"
  input: {text: "app://h/a*b"}
  expect: {href: "app://h/a*b", pathname: "/a*b"}
- name: "2b"
  input: {text: "app://h/a+b"}
  expect: {href: "app://h/a+b", pathname: "/a+b"}
- name: "2c"
  input: {text: "app://h/a,b"}
  expect: {href: "app://h/a,b", pathname: "/a,b"}
- name: "2d"
  input: {text: "app://h/a-b"}
  expect: {href: "app://h/a-b", pathname: "/a-b"}
- name: "2e"
  input: {text: "app://h/a.b"}
  expect: {href: "app://h/a.b", pathname: "/a.b"}
- name: "2f"
  input: {text: "app://h/a/b"}
  expect: {href: "app://h/a/b", pathname: "/a/b"}
- name: "30"
  input: {text: "app://h/a0b"}
  expect: {href: "app://h/a0b", pathname: "/a0b"}
- name: "31"
  input: {text: "app://h/a1b"}
  expect: {href: "app://h/a1b", pathname: "/a1b"}
- name: "32"
  input: {text: "app://h/a2b"}
  expect: {href: "app://h/a2b", pathname: "/a2b"}
- name: "33"
  input: {text: "app://h/a3b"}
  expect: {href: "app://h/a3b", pathname: "/a3b"}
- name: "34"
  input: {text: "app://h/a4b"}
  expect: {href: "app://h/a4b", pathname: "/a4b"}
- name: "35"
  input: {text: "app://h/a5b"}
  expect: {href: "app://h/a5b", pathname: "/a5b"}
- name: "36"
  input: {text: "app://h/a6b"}
  expect: {href: "app://h/a6b", pathname: "/a6b"}
- name: "37"
  input: {text: "app://h/a7b"}
  expect: {href: "app://h/a7b", pathname: "/a7b"}
- name: "38"
  input: {text: "app://h/a8b"}
  expect: {href: "app://h/a8b", pathname: "/a8b"}
- name: "39"
  input: {text: "app://h/a9b"}
  expect: {href: "app://h/a9b", pathname: "/a9b"}
- name: "3a"
  input: {text: "app://h/a:b"}
  expect: {href: "app://h/a:b", pathname: "/a:b"}
- name: "3b"
  input: {text: "app://h/a;b"}
  expect: {href: "app://h/a;b", pathname: "/a;b"}
- name: "3c"
  input: {text: "app://h/a<b"}
  expect: {href: "app://h/a%3Cb", pathname: "/a%3Cb"}
- name: "3d"
  input: {text: "app://h/a=b"}
  expect: {href: "app://h/a=b", pathname: "/a=b"}
- name: "3e"
  input: {text: "app://h/a>b"}
  expect: {href: "app://h/a%3Eb", pathname: "/a%3Eb"}
- name: "3f"
  input: {text: "app://h/a?b"}
  expect: {pathname: "/a"}
- name: "40"
  input: {text: "app://h/a@b"}
  expect: {href: "app://h/a@b", pathname: "/a@b"}
- name: "41"
  input: {text: "app://h/aAb"}
  expect: {href: "app://h/aAb", pathname: "/aAb"}
- name: "42"
  input: {text: "app://h/aBb"}
  expect: {href: "app://h/aBb", pathname: "/aBb"}
- name: "43"
  input: {text: "app://h/aCb"}
  expect: {href: "app://h/aCb", pathname: "/aCb"}
- name: "44"
  input: {text: "app://h/aDb"}
  expect: {href: "app://h/aDb", pathname: "/aDb"}
- name: "45"
  input: {text: "app://h/aEb"}
  expect: {href: "app://h/aEb", pathname: "/aEb"}
- name: "46"
  input: {text: "app://h/aFb"}
  expect: {href: "app://h/aFb", pathname: "/aFb"}
- name: "47"
  input: {text: "app://h/aGb"}
  expect: {href: "app://h/aGb", pathname: "/aGb"}
- name: "48"
  input: {text: "app://h/aHb"}
  expect: {href: "app://h/aHb", pathname: "/aHb"}
- name: "49"
  input: {text: "app://h/aIb"}
  expect: {href: "app://h/aIb", pathname: "/aIb"}
- name: "4a"
  input: {text: "app://h/aJb"}
  expect: {href: "app://h/aJb", pathname: "/aJb"}
- name: "4b"
  input: {text: "app://h/aKb"}
  expect: {href: "app://h/aKb", pathname: "/aKb"}
- name: "4c"
  input: {text: "app://h/aLb"}
  expect: {href: "app://h/aLb", pathname: "/aLb"}
- name: "4d"
  input: {text: "app://h/aMb"}
  expect: {href: "app://h/aMb", pathname: "/aMb"}
- name: "4e"
  input: {text: "app://h/aNb"}
  expect: {href: "app://h/aNb", pathname: "/aNb"}
- name: "4f"
  input: {text: "app://h/aOb"}
  expect: {href: "app://h/aOb", pathname: "/aOb"}
- name: "50"
  input: {text: "app://h/aPb"}
  expect: {href: "app://h/aPb", pathname: "/aPb"}
- name: "51"
  input: {text: "app://h/aQb"}
  expect: {href: "app://h/aQb", pathname: "/aQb"}
- name: "52"
  input: {text: "app://h/aRb"}
  expect: {href: "app://h/aRb", pathname: "/aRb"}
- name: "53"
  input: {text: "app://h/aSb"}
  expect: {href: "app://h/aSb", pathname: "/aSb"}
- name: "54"
  input: {text: "app://h/aTb"}
  expect: {href: "app://h/aTb", pathname: "/aTb"}
- name: "55"
  input: {text: "app://h/aUb"}
  expect: {href: "app://h/aUb", pathname: "/aUb"}
- name: "56"
  input: {text: "app://h/aVb"}
  expect: {href: "app://h/aVb", pathname: "/aVb"}
- name: "57"
  input: {text: "app://h/aWb"}
  expect: {href: "app://h/aWb", pathname: "/aWb"}
- name: "58"
  input: {text: "app://h/aXb"}
  expect: {href: "app://h/aXb", pathname: "/aXb"}
- name: "59"
  input: {text: "app://h/aYb"}
  expect: {href: "app://h/aYb", pathname: "/aYb"}
- name: "5a"
  input: {text: "app://h/aZb"}
  expect: {href: "app://h/aZb", pathname: "/aZb"}
- name: "5b"
  input: {text: "app://h/a[b"}
  expect: {href: "app://h/a[b", pathname: "/a[b"}
- name: "5c"
  input: {text: "app://h/a\\b"}
  expect: {href: "app://h/a\\b", pathname: "/a\\b"}
- name: "5d"
  input: {text: "app://h/a]b"}
  expect: {href: "app://h/a]b", pathname: "/a]b"}
- name: "5e"
  input: {text: "app://h/a^b"}
  expect: {href: "app://h/a%5Eb", pathname: "/a%5Eb"}
  why: "Changed lately: \"^\" joined the path percent-encode set. Older libraries leave it."
- name: "5f"
  input: {text: "app://h/a_b"}
  expect: {href: "app://h/a_b", pathname: "/a_b"}
- name: "60"
  input: {text: "app://h/a`b"}
  expect: {href: "app://h/a%60b", pathname: "/a%60b"}
- name: "61"
  input: {text: "app://h/aab"}
  expect: {href: "app://h/aab", pathname: "/aab"}
- name: "62"
  input: {text: "app://h/abb"}
  expect: {href: "app://h/abb", pathname: "/abb"}
- name: "63"
  input: {text: "app://h/acb"}
  expect: {href: "app://h/acb", pathname: "/acb"}
- name: "64"
  input: {text: "app://h/adb"}
  expect: {href: "app://h/adb", pathname: "/adb"}
- name: "65"
  input: {text: "app://h/aeb"}
  expect: {href: "app://h/aeb", pathname: "/aeb"}
- name: "66"
  input: {text: "app://h/afb"}
  expect: {href: "app://h/afb", pathname: "/afb"}
- name: "67"
  input: {text: "app://h/agb"}
  expect: {href: "app://h/agb", pathname: "/agb"}
- name: "68"
  input: {text: "app://h/ahb"}
  expect: {href: "app://h/ahb", pathname: "/ahb"}
- name: "69"
  input: {text: "app://h/aib"}
  expect: {href: "app://h/aib", pathname: "/aib"}
- name: "6a"
  input: {text: "app://h/ajb"}
  expect: {href: "app://h/ajb", pathname: "/ajb"}
- name: "6b"
  input: {text: "app://h/akb"}
  expect: {href: "app://h/akb", pathname: "/akb"}
- name: "6c"
  input: {text: "app://h/alb"}
  expect: {href: "app://h/alb", pathname: "/alb"}
- name: "6d"
  input: {text: "app://h/amb"}
  expect: {href: "app://h/amb", pathname: "/amb"}
- name: "6e"
  input: {text: "app://h/anb"}
  expect: {href: "app://h/anb", pathname: "/anb"}
- name: "6f"
  input: {text: "app://h/aob"}
  expect: {href: "app://h/aob", pathname: "/aob"}
- name: "70"
  input: {text: "app://h/apb"}
  expect: {href: "app://h/apb", pathname: "/apb"}
- name: "71"
  input: {text: "app://h/aqb"}
  expect: {href: "app://h/aqb", pathname: "/aqb"}
- name: "72"
  input: {text: "app://h/arb"}
  expect: {href: "app://h/arb", pathname: "/arb"}
- name: "73"
  input: {text: "app://h/asb"}
  expect: {href: "app://h/asb", pathname: "/asb"}
- name: "74"
  input: {text: "app://h/atb"}
  expect: {href: "app://h/atb", pathname: "/atb"}
- name: "75"
  input: {text: "app://h/aub"}
  expect: {href: "app://h/aub", pathname: "/aub"}
- name: "76"
  input: {text: "app://h/avb"}
  expect: {href: "app://h/avb", pathname: "/avb"}
- name: "77"
  input: {text: "app://h/awb"}
  expect: {href: "app://h/awb", pathname: "/awb"}
- name: "78"
  input: {text: "app://h/axb"}
  expect: {href: "app://h/axb", pathname: "/axb"}
- name: "79"
  input: {text: "app://h/ayb"}
  expect: {href: "app://h/ayb", pathname: "/ayb"}
- name: "7a"
  input: {text: "app://h/azb"}
  expect: {href: "app://h/azb", pathname: "/azb"}
- name: "7b"
  input: {text: "app://h/a{b"}
  expect: {href: "app://h/a%7Bb", pathname: "/a%7Bb"}
- name: "7c"
  input: {text: "app://h/a|b"}
  expect: {href: "app://h/a|b", pathname: "/a|b"}
- name: "7d"
  input: {text: "app://h/a}b"}
  expect: {href: "app://h/a%7Db", pathname: "/a%7Db"}
- name: "7e"
  input: {text: "app://h/a~b"}
  expect: {href: "app://h/a~b", pathname: "/a~b"}
- name: "7f"
  input: {text: "app://h/a\x7Fb"}
  expect: {href: "app://h/a%7Fb", pathname: "/a%7Fb"}
