# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/path/file"
op: "whatwg_parse"
spec: ["whatwg#path-state", "whatwg#path-percent-encode-set"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the part, and the path-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "file://h/a\0b"}
  expect: {href: "file://h/a%00b", pathname: "/a%00b"}
- name: "01"
  input: {text: "file://h/a\x01b"}
  expect: {href: "file://h/a%01b", pathname: "/a%01b"}
- name: "02"
  input: {text: "file://h/a\x02b"}
  expect: {href: "file://h/a%02b", pathname: "/a%02b"}
- name: "03"
  input: {text: "file://h/a\x03b"}
  expect: {href: "file://h/a%03b", pathname: "/a%03b"}
- name: "04"
  input: {text: "file://h/a\x04b"}
  expect: {href: "file://h/a%04b", pathname: "/a%04b"}
- name: "05"
  input: {text: "file://h/a\x05b"}
  expect: {href: "file://h/a%05b", pathname: "/a%05b"}
- name: "06"
  input: {text: "file://h/a\x06b"}
  expect: {href: "file://h/a%06b", pathname: "/a%06b"}
- name: "07"
  input: {text: "file://h/a\ab"}
  expect: {href: "file://h/a%07b", pathname: "/a%07b"}
- name: "08"
  input: {text: "file://h/a\bb"}
  expect: {href: "file://h/a%08b", pathname: "/a%08b"}
- name: "09"
  input: {text: "file://h/a\tb"}
  expect: {href: "file://h/ab", pathname: "/ab"}
- name: "0a"
  input: {text: "file://h/a\nb"}
  expect: {href: "file://h/ab", pathname: "/ab"}
- name: "0b"
  input: {text: "file://h/a\vb"}
  expect: {href: "file://h/a%0Bb", pathname: "/a%0Bb"}
- name: "0c"
  input: {text: "file://h/a\fb"}
  expect: {href: "file://h/a%0Cb", pathname: "/a%0Cb"}
- name: "0d"
  input: {text: "file://h/a\rb"}
  expect: {href: "file://h/ab", pathname: "/ab"}
- name: "0e"
  input: {text: "file://h/a\x0Eb"}
  expect: {href: "file://h/a%0Eb", pathname: "/a%0Eb"}
- name: "0f"
  input: {text: "file://h/a\x0Fb"}
  expect: {href: "file://h/a%0Fb", pathname: "/a%0Fb"}
- name: "10"
  input: {text: "file://h/a\x10b"}
  expect: {href: "file://h/a%10b", pathname: "/a%10b"}
- name: "11"
  input: {text: "file://h/a\x11b"}
  expect: {href: "file://h/a%11b", pathname: "/a%11b"}
- name: "12"
  input: {text: "file://h/a\x12b"}
  expect: {href: "file://h/a%12b", pathname: "/a%12b"}
- name: "13"
  input: {text: "file://h/a\x13b"}
  expect: {href: "file://h/a%13b", pathname: "/a%13b"}
- name: "14"
  input: {text: "file://h/a\x14b"}
  expect: {href: "file://h/a%14b", pathname: "/a%14b"}
- name: "15"
  input: {text: "file://h/a\x15b"}
  expect: {href: "file://h/a%15b", pathname: "/a%15b"}
- name: "16"
  input: {text: "file://h/a\x16b"}
  expect: {href: "file://h/a%16b", pathname: "/a%16b"}
- name: "17"
  input: {text: "file://h/a\x17b"}
  expect: {href: "file://h/a%17b", pathname: "/a%17b"}
- name: "18"
  input: {text: "file://h/a\x18b"}
  expect: {href: "file://h/a%18b", pathname: "/a%18b"}
- name: "19"
  input: {text: "file://h/a\x19b"}
  expect: {href: "file://h/a%19b", pathname: "/a%19b"}
- name: "1a"
  input: {text: "file://h/a\x1Ab"}
  expect: {href: "file://h/a%1Ab", pathname: "/a%1Ab"}
- name: "1b"
  input: {text: "file://h/a\eb"}
  expect: {href: "file://h/a%1Bb", pathname: "/a%1Bb"}
- name: "1c"
  input: {text: "file://h/a\x1Cb"}
  expect: {href: "file://h/a%1Cb", pathname: "/a%1Cb"}
- name: "1d"
  input: {text: "file://h/a\x1Db"}
  expect: {href: "file://h/a%1Db", pathname: "/a%1Db"}
- name: "1e"
  input: {text: "file://h/a\x1Eb"}
  expect: {href: "file://h/a%1Eb", pathname: "/a%1Eb"}
- name: "1f"
  input: {text: "file://h/a\x1Fb"}
  expect: {href: "file://h/a%1Fb", pathname: "/a%1Fb"}
- name: "20"
  input: {text: "file://h/a b"}
  expect: {href: "file://h/a%20b", pathname: "/a%20b"}
- name: "21"
  input: {text: "file://h/a!b"}
  expect: {href: "file://h/a!b", pathname: "/a!b"}
- name: "22"
  input: {text: "file://h/a\"b"}
  expect: {href: "file://h/a%22b", pathname: "/a%22b"}
- name: "23"
  input: {text: "file://h/a#b"}
  expect: {pathname: "/a"}
- name: "24"
  input: {text: "file://h/a$b"}
  expect: {href: "file://h/a$b", pathname: "/a$b"}
- name: "25"
  input: {text: "file://h/a%b"}
  expect: {href: "file://h/a%b", pathname: "/a%b"}
- name: "26"
  input: {text: "file://h/a&b"}
  expect: {href: "file://h/a&b", pathname: "/a&b"}
- name: "27"
  input: {text: "file://h/a'b"}
  expect: {href: "file://h/a'b", pathname: "/a'b"}
- name: "28"
  input: {text: "file://h/a(b"}
  expect: {href: "file://h/a(b", pathname: "/a(b"}
- name: "29"
  input: {text: "file://h/a)b"}
  expect: {href: "file://h/a)b", pathname: "/a)b"}
- name: "2a"
  input: {text: "file://h/a*b"}
  expect: {href: "file://h/a*b", pathname: "/a*b"}
- name: "2b"
  input: {text: "file://h/a+b"}
  expect: {href: "file://h/a+b", pathname: "/a+b"}
- name: "2c"
  input: {text: "file://h/a,b"}
  expect: {href: "file://h/a,b", pathname: "/a,b"}
- name: "2d"
  input: {text: "file://h/a-b"}
  expect: {href: "file://h/a-b", pathname: "/a-b"}
- name: "2e"
  input: {text: "file://h/a.b"}
  expect: {href: "file://h/a.b", pathname: "/a.b"}
- name: "2f"
  input: {text: "file://h/a/b"}
  expect: {href: "file://h/a/b", pathname: "/a/b"}
- name: "30"
  input: {text: "file://h/a0b"}
  expect: {href: "file://h/a0b", pathname: "/a0b"}
- name: "31"
  input: {text: "file://h/a1b"}
  expect: {href: "file://h/a1b", pathname: "/a1b"}
- name: "32"
  input: {text: "file://h/a2b"}
  expect: {href: "file://h/a2b", pathname: "/a2b"}
- name: "33"
  input: {text: "file://h/a3b"}
  expect: {href: "file://h/a3b", pathname: "/a3b"}
- name: "34"
  input: {text: "file://h/a4b"}
  expect: {href: "file://h/a4b", pathname: "/a4b"}
- name: "35"
  input: {text: "file://h/a5b"}
  expect: {href: "file://h/a5b", pathname: "/a5b"}
- name: "36"
  input: {text: "file://h/a6b"}
  expect: {href: "file://h/a6b", pathname: "/a6b"}
- name: "37"
  input: {text: "file://h/a7b"}
  expect: {href: "file://h/a7b", pathname: "/a7b"}
- name: "38"
  input: {text: "file://h/a8b"}
  expect: {href: "file://h/a8b", pathname: "/a8b"}
- name: "39"
  input: {text: "file://h/a9b"}
  expect: {href: "file://h/a9b", pathname: "/a9b"}
- name: "3a"
  input: {text: "file://h/a:b"}
  expect: {href: "file://h/a:b", pathname: "/a:b"}
- name: "3b"
  input: {text: "file://h/a;b"}
  expect: {href: "file://h/a;b", pathname: "/a;b"}
- name: "3c"
  input: {text: "file://h/a<b"}
  expect: {href: "file://h/a%3Cb", pathname: "/a%3Cb"}
- name: "3d"
  input: {text: "file://h/a=b"}
  expect: {href: "file://h/a=b", pathname: "/a=b"}
- name: "3e"
  input: {text: "file://h/a>b"}
  expect: {href: "file://h/a%3Eb", pathname: "/a%3Eb"}
- name: "3f"
  input: {text: "file://h/a?b"}
  expect: {pathname: "/a"}
- name: "40"
  input: {text: "file://h/a@b"}
  expect: {href: "file://h/a@b", pathname: "/a@b"}
- name: "41"
  input: {text: "file://h/aAb"}
  expect: {href: "file://h/aAb", pathname: "/aAb"}
- name: "42"
  input: {text: "file://h/aBb"}
  expect: {href: "file://h/aBb", pathname: "/aBb"}
- name: "43"
  input: {text: "file://h/aCb"}
  expect: {href: "file://h/aCb", pathname: "/aCb"}
- name: "44"
  input: {text: "file://h/aDb"}
  expect: {href: "file://h/aDb", pathname: "/aDb"}
- name: "45"
  input: {text: "file://h/aEb"}
  expect: {href: "file://h/aEb", pathname: "/aEb"}
- name: "46"
  input: {text: "file://h/aFb"}
  expect: {href: "file://h/aFb", pathname: "/aFb"}
- name: "47"
  input: {text: "file://h/aGb"}
  expect: {href: "file://h/aGb", pathname: "/aGb"}
- name: "48"
  input: {text: "file://h/aHb"}
  expect: {href: "file://h/aHb", pathname: "/aHb"}
- name: "49"
  input: {text: "file://h/aIb"}
  expect: {href: "file://h/aIb", pathname: "/aIb"}
- name: "4a"
  input: {text: "file://h/aJb"}
  expect: {href: "file://h/aJb", pathname: "/aJb"}
- name: "4b"
  input: {text: "file://h/aKb"}
  expect: {href: "file://h/aKb", pathname: "/aKb"}
- name: "4c"
  input: {text: "file://h/aLb"}
  expect: {href: "file://h/aLb", pathname: "/aLb"}
- name: "4d"
  input: {text: "file://h/aMb"}
  expect: {href: "file://h/aMb", pathname: "/aMb"}
- name: "4e"
  input: {text: "file://h/aNb"}
  expect: {href: "file://h/aNb", pathname: "/aNb"}
- name: "4f"
  input: {text: "file://h/aOb"}
  expect: {href: "file://h/aOb", pathname: "/aOb"}
- name: "50"
  input: {text: "file://h/aPb"}
  expect: {href: "file://h/aPb", pathname: "/aPb"}
- name: "51"
  input: {text: "file://h/aQb"}
  expect: {href: "file://h/aQb", pathname: "/aQb"}
- name: "52"
  input: {text: "file://h/aRb"}
  expect: {href: "file://h/aRb", pathname: "/aRb"}
- name: "53"
  input: {text: "file://h/aSb"}
  expect: {href: "file://h/aSb", pathname: "/aSb"}
- name: "54"
  input: {text: "file://h/aTb"}
  expect: {href: "file://h/aTb", pathname: "/aTb"}
- name: "55"
  input: {text: "file://h/aUb"}
  expect: {href: "file://h/aUb", pathname: "/aUb"}
- name: "56"
  input: {text: "file://h/aVb"}
  expect: {href: "file://h/aVb", pathname: "/aVb"}
- name: "57"
  input: {text: "file://h/aWb"}
  expect: {href: "file://h/aWb", pathname: "/aWb"}
- name: "58"
  input: {text: "file://h/aXb"}
  expect: {href: "file://h/aXb", pathname: "/aXb"}
- name: "59"
  input: {text: "file://h/aYb"}
  expect: {href: "file://h/aYb", pathname: "/aYb"}
- name: "5a"
  input: {text: "file://h/aZb"}
  expect: {href: "file://h/aZb", pathname: "/aZb"}
- name: "5b"
  input: {text: "file://h/a[b"}
  expect: {href: "file://h/a[b", pathname: "/a[b"}
- name: "5c"
  input: {text: "file://h/a\\b"}
  expect: {href: "file://h/a/b", pathname: "/a/b"}
- name: "5d"
  input: {text: "file://h/a]b"}
  expect: {href: "file://h/a]b", pathname: "/a]b"}
- name: "5e"
  input: {text: "file://h/a^b"}
  expect: {href: "file://h/a%5Eb", pathname: "/a%5Eb"}
  why: "Changed lately: \"^\" joined the path percent-encode set. Older libraries leave it."
- name: "5f"
  input: {text: "file://h/a_b"}
  expect: {href: "file://h/a_b", pathname: "/a_b"}
- name: "60"
  input: {text: "file://h/a`b"}
  expect: {href: "file://h/a%60b", pathname: "/a%60b"}
- name: "61"
  input: {text: "file://h/aab"}
  expect: {href: "file://h/aab", pathname: "/aab"}
- name: "62"
  input: {text: "file://h/abb"}
  expect: {href: "file://h/abb", pathname: "/abb"}
- name: "63"
  input: {text: "file://h/acb"}
  expect: {href: "file://h/acb", pathname: "/acb"}
- name: "64"
  input: {text: "file://h/adb"}
  expect: {href: "file://h/adb", pathname: "/adb"}
- name: "65"
  input: {text: "file://h/aeb"}
  expect: {href: "file://h/aeb", pathname: "/aeb"}
- name: "66"
  input: {text: "file://h/afb"}
  expect: {href: "file://h/afb", pathname: "/afb"}
- name: "67"
  input: {text: "file://h/agb"}
  expect: {href: "file://h/agb", pathname: "/agb"}
- name: "68"
  input: {text: "file://h/ahb"}
  expect: {href: "file://h/ahb", pathname: "/ahb"}
- name: "69"
  input: {text: "file://h/aib"}
  expect: {href: "file://h/aib", pathname: "/aib"}
- name: "6a"
  input: {text: "file://h/ajb"}
  expect: {href: "file://h/ajb", pathname: "/ajb"}
- name: "6b"
  input: {text: "file://h/akb"}
  expect: {href: "file://h/akb", pathname: "/akb"}
- name: "6c"
  input: {text: "file://h/alb"}
  expect: {href: "file://h/alb", pathname: "/alb"}
- name: "6d"
  input: {text: "file://h/amb"}
  expect: {href: "file://h/amb", pathname: "/amb"}
- name: "6e"
  input: {text: "file://h/anb"}
  expect: {href: "file://h/anb", pathname: "/anb"}
- name: "6f"
  input: {text: "file://h/aob"}
  expect: {href: "file://h/aob", pathname: "/aob"}
- name: "70"
  input: {text: "file://h/apb"}
  expect: {href: "file://h/apb", pathname: "/apb"}
- name: "71"
  input: {text: "file://h/aqb"}
  expect: {href: "file://h/aqb", pathname: "/aqb"}
- name: "72"
  input: {text: "file://h/arb"}
  expect: {href: "file://h/arb", pathname: "/arb"}
- name: "73"
  input: {text: "file://h/asb"}
  expect: {href: "file://h/asb", pathname: "/asb"}
- name: "74"
  input: {text: "file://h/atb"}
  expect: {href: "file://h/atb", pathname: "/atb"}
- name: "75"
  input: {text: "file://h/aub"}
  expect: {href: "file://h/aub", pathname: "/aub"}
- name: "76"
  input: {text: "file://h/avb"}
  expect: {href: "file://h/avb", pathname: "/avb"}
- name: "77"
  input: {text: "file://h/awb"}
  expect: {href: "file://h/awb", pathname: "/awb"}
- name: "78"
  input: {text: "file://h/axb"}
  expect: {href: "file://h/axb", pathname: "/axb"}
- name: "79"
  input: {text: "file://h/ayb"}
  expect: {href: "file://h/ayb", pathname: "/ayb"}
- name: "7a"
  input: {text: "file://h/azb"}
  expect: {href: "file://h/azb", pathname: "/azb"}
- name: "7b"
  input: {text: "file://h/a{b"}
  expect: {href: "file://h/a%7Bb", pathname: "/a%7Bb"}
- name: "7c"
  input: {text: "file://h/a|b"}
  expect: {href: "file://h/a|b", pathname: "/a|b"}
- name: "7d"
  input: {text: "file://h/a}b"}
  expect: {href: "file://h/a%7Db", pathname: "/a%7Db"}
- name: "7e"
  input: {text: "file://h/a~b"}
  expect: {href: "file://h/a~b", pathname: "/a~b"}
- name: "7f"
  input: {text: "file://h/a\x7Fb"}
  expect: {href: "file://h/a%7Fb", pathname: "/a%7Fb"}
