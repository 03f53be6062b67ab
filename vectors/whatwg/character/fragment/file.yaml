# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/fragment/file"
op: "whatwg_parse"
spec: ["whatwg#fragment-state", "whatwg#fragment-percent-encode-set"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the part, and the fragment-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "file://h/#a\0b"}
  expect: {href: "file://h/#a%00b", hash: "#a%00b"}
- name: "01"
  input: {text: "file://h/#a\x01b"}
  expect: {href: "file://h/#a%01b", hash: "#a%01b"}
- name: "02"
  input: {text: "file://h/#a\x02b"}
  expect: {href: "file://h/#a%02b", hash: "#a%02b"}
- name: "03"
  input: {text: "file://h/#a\x03b"}
  expect: {href: "file://h/#a%03b", hash: "#a%03b"}
- name: "04"
  input: {text: "file://h/#a\x04b"}
  expect: {href: "file://h/#a%04b", hash: "#a%04b"}
- name: "05"
  input: {text: "file://h/#a\x05b"}
  expect: {href: "file://h/#a%05b", hash: "#a%05b"}
- name: "06"
  input: {text: "file://h/#a\x06b"}
  expect: {href: "file://h/#a%06b", hash: "#a%06b"}
- name: "07"
  input: {text: "file://h/#a\ab"}
  expect: {href: "file://h/#a%07b", hash: "#a%07b"}
- name: "08"
  input: {text: "file://h/#a\bb"}
  expect: {href: "file://h/#a%08b", hash: "#a%08b"}
- name: "09"
  input: {text: "file://h/#a\tb"}
  expect: {href: "file://h/#ab", hash: "#ab"}
- name: "0a"
  input: {text: "file://h/#a\nb"}
  expect: {href: "file://h/#ab", hash: "#ab"}
- name: "0b"
  input: {text: "file://h/#a\vb"}
  expect: {href: "file://h/#a%0Bb", hash: "#a%0Bb"}
- name: "0c"
  input: {text: "file://h/#a\fb"}
  expect: {href: "file://h/#a%0Cb", hash: "#a%0Cb"}
- name: "0d"
  input: {text: "file://h/#a\rb"}
  expect: {href: "file://h/#ab", hash: "#ab"}
- name: "0e"
  input: {text: "file://h/#a\x0Eb"}
  expect: {href: "file://h/#a%0Eb", hash: "#a%0Eb"}
- name: "0f"
  input: {text: "file://h/#a\x0Fb"}
  expect: {href: "file://h/#a%0Fb", hash: "#a%0Fb"}
- name: "10"
  input: {text: "file://h/#a\x10b"}
  expect: {href: "file://h/#a%10b", hash: "#a%10b"}
- name: "11"
  input: {text: "file://h/#a\x11b"}
  expect: {href: "file://h/#a%11b", hash: "#a%11b"}
- name: "12"
  input: {text: "file://h/#a\x12b"}
  expect: {href: "file://h/#a%12b", hash: "#a%12b"}
- name: "13"
  input: {text: "file://h/#a\x13b"}
  expect: {href: "file://h/#a%13b", hash: "#a%13b"}
- name: "14"
  input: {text: "file://h/#a\x14b"}
  expect: {href: "file://h/#a%14b", hash: "#a%14b"}
- name: "15"
  input: {text: "file://h/#a\x15b"}
  expect: {href: "file://h/#a%15b", hash: "#a%15b"}
- name: "16"
  input: {text: "file://h/#a\x16b"}
  expect: {href: "file://h/#a%16b", hash: "#a%16b"}
- name: "17"
  input: {text: "file://h/#a\x17b"}
  expect: {href: "file://h/#a%17b", hash: "#a%17b"}
- name: "18"
  input: {text: "file://h/#a\x18b"}
  expect: {href: "file://h/#a%18b", hash: "#a%18b"}
- name: "19"
  input: {text: "file://h/#a\x19b"}
  expect: {href: "file://h/#a%19b", hash: "#a%19b"}
- name: "1a"
  input: {text: "file://h/#a\x1Ab"}
  expect: {href: "file://h/#a%1Ab", hash: "#a%1Ab"}
- name: "1b"
  input: {text: "file://h/#a\eb"}
  expect: {href: "file://h/#a%1Bb", hash: "#a%1Bb"}
- name: "1c"
  input: {text: "file://h/#a\x1Cb"}
  expect: {href: "file://h/#a%1Cb", hash: "#a%1Cb"}
- name: "1d"
  input: {text: "file://h/#a\x1Db"}
  expect: {href: "file://h/#a%1Db", hash: "#a%1Db"}
- name: "1e"
  input: {text: "file://h/#a\x1Eb"}
  expect: {href: "file://h/#a%1Eb", hash: "#a%1Eb"}
- name: "1f"
  input: {text: "file://h/#a\x1Fb"}
  expect: {href: "file://h/#a%1Fb", hash: "#a%1Fb"}
- name: "20"
  input: {text: "file://h/#a b"}
  expect: {href: "file://h/#a%20b", hash: "#a%20b"}
- name: "21"
  input: {text: "file://h/#a!b"}
  expect: {href: "file://h/#a!b", hash: "#a!b"}
- name: "22"
  input: {text: "file://h/#a\"b"}
  expect: {href: "file://h/#a%22b", hash: "#a%22b"}
- name: "23"
  input: {text: "file://h/#a#b"}
  expect: {href: "file://h/#a#b", hash: "#a#b"}
- name: "24"
  input: {text: "file://h/#a$b"}
  expect: {href: "file://h/#a$b", hash: "#a$b"}
- name: "25"
  input: {text: "file://h/#a%b"}
  expect: {href: "file://h/#a%b", hash: "#a%b"}
- name: "26"
  input: {text: "file://h/#a&b"}
  expect: {href: "file://h/#a&b", hash: "#a&b"}
- name: "27"
  input: {text: "file://h/#a'b"}
  expect: {href: "file://h/#a'b", hash: "#a'b"}
- name: "28"
  input: {text: "file://h/#a(b"}
  expect: {href: "file://h/#a(b", hash: "#a(b"}
- name: "29"
  input: {text: "file://h/#a)b"}
  expect: {href: "file://h/#a)b", hash: "#a)b"}
- name: "2a"
  input: {text: "file://h/#a*b"}
  expect: {href: "file://h/#a*b", hash: "#a*b"}
- name: "2b"
  input: {text: "file://h/#a+b"}
  expect: {href: "file://h/#a+b", hash: "#a+b"}
- name: "2c"
  input: {text: "file://h/#a,b"}
  expect: {href: "file://h/#a,b", hash: "#a,b"}
- name: "2d"
  input: {text: "file://h/#a-b"}
  expect: {href: "file://h/#a-b", hash: "#a-b"}
- name: "2e"
  input: {text: "file://h/#a.b"}
  expect: {href: "file://h/#a.b", hash: "#a.b"}
- name: "2f"
  input: {text: "file://h/#a/b"}
  expect: {href: "file://h/#a/b", hash: "#a/b"}
- name: "30"
  input: {text: "file://h/#a0b"}
  expect: {href: "file://h/#a0b", hash: "#a0b"}
- name: "31"
  input: {text: "file://h/#a1b"}
  expect: {href: "file://h/#a1b", hash: "#a1b"}
- name: "32"
  input: {text: "file://h/#a2b"}
  expect: {href: "file://h/#a2b", hash: "#a2b"}
- name: "33"
  input: {text: "file://h/#a3b"}
  expect: {href: "file://h/#a3b", hash: "#a3b"}
- name: "34"
  input: {text: "file://h/#a4b"}
  expect: {href: "file://h/#a4b", hash: "#a4b"}
- name: "35"
  input: {text: "file://h/#a5b"}
  expect: {href: "file://h/#a5b", hash: "#a5b"}
- name: "36"
  input: {text: "file://h/#a6b"}
  expect: {href: "file://h/#a6b", hash: "#a6b"}
- name: "37"
  input: {text: "file://h/#a7b"}
  expect: {href: "file://h/#a7b", hash: "#a7b"}
- name: "38"
  input: {text: "file://h/#a8b"}
  expect: {href: "file://h/#a8b", hash: "#a8b"}
- name: "39"
  input: {text: "file://h/#a9b"}
  expect: {href: "file://h/#a9b", hash: "#a9b"}
- name: "3a"
  input: {text: "file://h/#a:b"}
  expect: {href: "file://h/#a:b", hash: "#a:b"}
- name: "3b"
  input: {text: "file://h/#a;b"}
  expect: {href: "file://h/#a;b", hash: "#a;b"}
- name: "3c"
  input: {text: "file://h/#a<b"}
  expect: {href: "file://h/#a%3Cb", hash: "#a%3Cb"}
- name: "3d"
  input: {text: "file://h/#a=b"}
  expect: {href: "file://h/#a=b", hash: "#a=b"}
- name: "3e"
  input: {text: "file://h/#a>b"}
  expect: {href: "file://h/#a%3Eb", hash: "#a%3Eb"}
- name: "3f"
  input: {text: "file://h/#a?b"}
  expect: {href: "file://h/#a?b", hash: "#a?b"}
- name: "40"
  input: {text: "file://h/#a@b"}
  expect: {href: "file://h/#a@b", hash: "#a@b"}
- name: "41"
  input: {text: "file://h/#aAb"}
  expect: {href: "file://h/#aAb", hash: "#aAb"}
- name: "42"
  input: {text: "file://h/#aBb"}
  expect: {href: "file://h/#aBb", hash: "#aBb"}
- name: "43"
  input: {text: "file://h/#aCb"}
  expect: {href: "file://h/#aCb", hash: "#aCb"}
- name: "44"
  input: {text: "file://h/#aDb"}
  expect: {href: "file://h/#aDb", hash: "#aDb"}
- name: "45"
  input: {text: "file://h/#aEb"}
  expect: {href: "file://h/#aEb", hash: "#aEb"}
- name: "46"
  input: {text: "file://h/#aFb"}
  expect: {href: "file://h/#aFb", hash: "#aFb"}
- name: "47"
  input: {text: "file://h/#aGb"}
  expect: {href: "file://h/#aGb", hash: "#aGb"}
- name: "48"
  input: {text: "file://h/#aHb"}
  expect: {href: "file://h/#aHb", hash: "#aHb"}
- name: "49"
  input: {text: "file://h/#aIb"}
  expect: {href: "file://h/#aIb", hash: "#aIb"}
- name: "4a"
  input: {text: "file://h/#aJb"}
  expect: {href: "file://h/#aJb", hash: "#aJb"}
- name: "4b"
  input: {text: "file://h/#aKb"}
  expect: {href: "file://h/#aKb", hash: "#aKb"}
- name: "4c"
  input: {text: "file://h/#aLb"}
  expect: {href: "file://h/#aLb", hash: "#aLb"}
- name: "4d"
  input: {text: "file://h/#aMb"}
  expect: {href: "file://h/#aMb", hash: "#aMb"}
- name: "4e"
  input: {text: "file://h/#aNb"}
  expect: {href: "file://h/#aNb", hash: "#aNb"}
- name: "4f"
  input: {text: "file://h/#aOb"}
  expect: {href: "file://h/#aOb", hash: "#aOb"}
- name: "50"
  input: {text: "file://h/#aPb"}
  expect: {href: "file://h/#aPb", hash: "#aPb"}
- name: "51"
  input: {text: "file://h/#aQb"}
  expect: {href: "file://h/#aQb", hash: "#aQb"}
- name: "52"
  input: {text: "file://h/#aRb"}
  expect: {href: "file://h/#aRb", hash: "#aRb"}
- name: "53"
  input: {text: "file://h/#aSb"}
  expect: {href: "file://h/#aSb", hash: "#aSb"}
- name: "54"
  input: {text: "file://h/#aTb"}
  expect: {href: "file://h/#aTb", hash: "#aTb"}
- name: "55"
  input: {text: "file://h/#aUb"}
  expect: {href: "file://h/#aUb", hash: "#aUb"}
- name: "56"
  input: {text: "file://h/#aVb"}
  expect: {href: "file://h/#aVb", hash: "#aVb"}
- name: "57"
  input: {text: "file://h/#aWb"}
  expect: {href: "file://h/#aWb", hash: "#aWb"}
- name: "58"
  input: {text: "file://h/#aXb"}
  expect: {href: "file://h/#aXb", hash: "#aXb"}
- name: "59"
  input: {text: "file://h/#aYb"}
  expect: {href: "file://h/#aYb", hash: "#aYb"}
- name: "5a"
  input: {text: "file://h/#aZb"}
  expect: {href: "file://h/#aZb", hash: "#aZb"}
- name: "5b"
  input: {text: "file://h/#a[b"}
  expect: {href: "file://h/#a[b", hash: "#a[b"}
- name: "5c"
  input: {text: "file://h/#a\\b"}
  expect: {href: "file://h/#a\\b", hash: "#a\\b"}
- name: "5d"
  input: {text: "file://h/#a]b"}
  expect: {href: "file://h/#a]b", hash: "#a]b"}
- name: "5e"
  input: {text: "file://h/#a^b"}
  expect: {href: "file://h/#a^b", hash: "#a^b"}
- name: "5f"
  input: {text: "file://h/#a_b"}
  expect: {href: "file://h/#a_b", hash: "#a_b"}
- name: "60"
  input: {text: "file://h/#a`b"}
  expect: {href: "file://h/#a%60b", hash: "#a%60b"}
- name: "61"
  input: {text: "file://h/#aab"}
  expect: {href: "file://h/#aab", hash: "#aab"}
- name: "62"
  input: {text: "file://h/#abb"}
  expect: {href: "file://h/#abb", hash: "#abb"}
- name: "63"
  input: {text: "file://h/#acb"}
  expect: {href: "file://h/#acb", hash: "#acb"}
- name: "64"
  input: {text: "file://h/#adb"}
  expect: {href: "file://h/#adb", hash: "#adb"}
- name: "65"
  input: {text: "file://h/#aeb"}
  expect: {href: "file://h/#aeb", hash: "#aeb"}
- name: "66"
  input: {text: "file://h/#afb"}
  expect: {href: "file://h/#afb", hash: "#afb"}
- name: "67"
  input: {text: "file://h/#agb"}
  expect: {href: "file://h/#agb", hash: "#agb"}
- name: "68"
  input: {text: "file://h/#ahb"}
  expect: {href: "file://h/#ahb", hash: "#ahb"}
- name: "69"
  input: {text: "file://h/#aib"}
  expect: {href: "file://h/#aib", hash: "#aib"}
- name: "6a"
  input: {text: "file://h/#ajb"}
  expect: {href: "file://h/#ajb", hash: "#ajb"}
- name: "6b"
  input: {text: "file://h/#akb"}
  expect: {href: "file://h/#akb", hash: "#akb"}
- name: "6c"
  input: {text: "file://h/#alb"}
  expect: {href: "file://h/#alb", hash: "#alb"}
- name: "6d"
  input: {text: "file://h/#amb"}
  expect: {href: "file://h/#amb", hash: "#amb"}
- name: "6e"
  input: {text: "file://h/#anb"}
  expect: {href: "file://h/#anb", hash: "#anb"}
- name: "6f"
  input: {text: "file://h/#aob"}
  expect: {href: "file://h/#aob", hash: "#aob"}
- name: "70"
  input: {text: "file://h/#apb"}
  expect: {href: "file://h/#apb", hash: "#apb"}
- name: "71"
  input: {text: "file://h/#aqb"}
  expect: {href: "file://h/#aqb", hash: "#aqb"}
- name: "72"
  input: {text: "file://h/#arb"}
  expect: {href: "file://h/#arb", hash: "#arb"}
- name: "73"
  input: {text: "file://h/#asb"}
  expect: {href: "file://h/#asb", hash: "#asb"}
- name: "74"
  input: {text: "file://h/#atb"}
  expect: {href: "file://h/#atb", hash: "#atb"}
- name: "75"
  input: {text: "file://h/#aub"}
  expect: {href: "file://h/#aub", hash: "#aub"}
- name: "76"
  input: {text: "file://h/#avb"}
  expect: {href: "file://h/#avb", hash: "#avb"}
- name: "77"
  input: {text: "file://h/#awb"}
  expect: {href: "file://h/#awb", hash: "#awb"}
- name: "78"
  input: {text: "file://h/#axb"}
  expect: {href: "file://h/#axb", hash: "#axb"}
- name: "79"
  input: {text: "file://h/#ayb"}
  expect: {href: "file://h/#ayb", hash: "#ayb"}
- name: "7a"
  input: {text: "file://h/#azb"}
  expect: {href: "file://h/#azb", hash: "#azb"}
- name: "7b"
  input: {text: "file://h/#a{b"}
  expect: {href: "file://h/#a{b", hash: "#a{b"}
- name: "7c"
  input: {text: "file://h/#a|b"}
  expect: {href: "file://h/#a|b", hash: "#a|b"}
- name: "7d"
  input: {text: "file://h/#a}b"}
  expect: {href: "file://h/#a}b", hash: "#a}b"}
- name: "7e"
  input: {text: "file://h/#a~b"}
  expect: {href: "file://h/#a~b", hash: "#a~b"}
- name: "7f"
  input: {text: "file://h/#a\x7Fb"}
  expect: {href: "file://h/#a%7Fb", hash: "#a%7Fb"}
