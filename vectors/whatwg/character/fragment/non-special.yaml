# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/fragment/non-special"
op: "whatwg_parse"
spec: ["whatwg#fragment-state", "whatwg#fragment-percent-encode-set"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the part, and the fragment-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "app://h/#a\0b"}
  expect: {href: "app://h/#a%00b", hash: "#a%00b"}
- name: "01"
  input: {text: "app://h/#a\x01b"}
  expect: {href: "app://h/#a%01b", hash: "#a%01b"}
- name: "02"
  input: {text: "app://h/#a\x02b"}
  expect: {href: "app://h/#a%02b", hash: "#a%02b"}
- name: "03"
  input: {text: "app://h/#a\x03b"}
  expect: {href: "app://h/#a%03b", hash: "#a%03b"}
- name: "04"
  input: {text: "app://h/#a\x04b"}
  expect: {href: "app://h/#a%04b", hash: "#a%04b"}
- name: "05"
  input: {text: "app://h/#a\x05b"}
  expect: {href: "app://h/#a%05b", hash: "#a%05b"}
- name: "06"
  input: {text: "app://h/#a\x06b"}
  expect: {href: "app://h/#a%06b", hash: "#a%06b"}
- name: "07"
  input: {text: "app://h/#a\ab"}
  expect: {href: "app://h/#a%07b", hash: "#a%07b"}
- name: "08"
  input: {text: "app://h/#a\bb"}
  expect: {href: "app://h/#a%08b", hash: "#a%08b"}
- name: "09"
  input: {text: "app://h/#a\tb"}
  expect: {href: "app://h/#ab", hash: "#ab"}
- name: "0a"
  input: {text: "app://h/#a\nb"}
  expect: {href: "app://h/#ab", hash: "#ab"}
- name: "0b"
  input: {text: "app://h/#a\vb"}
  expect: {href: "app://h/#a%0Bb", hash: "#a%0Bb"}
- name: "0c"
  input: {text: "app://h/#a\fb"}
  expect: {href: "app://h/#a%0Cb", hash: "#a%0Cb"}
- name: "0d"
  input: {text: "app://h/#a\rb"}
  expect: {href: "app://h/#ab", hash: "#ab"}
- name: "0e"
  input: {text: "app://h/#a\x0Eb"}
  expect: {href: "app://h/#a%0Eb", hash: "#a%0Eb"}
- name: "0f"
  input: {text: "app://h/#a\x0Fb"}
  expect: {href: "app://h/#a%0Fb", hash: "#a%0Fb"}
- name: "10"
  input: {text: "app://h/#a\x10b"}
  expect: {href: "app://h/#a%10b", hash: "#a%10b"}
- name: "11"
  input: {text: "app://h/#a\x11b"}
  expect: {href: "app://h/#a%11b", hash: "#a%11b"}
- name: "12"
  input: {text: "app://h/#a\x12b"}
  expect: {href: "app://h/#a%12b", hash: "#a%12b"}
- name: "13"
  input: {text: "app://h/#a\x13b"}
  expect: {href: "app://h/#a%13b", hash: "#a%13b"}
- name: "14"
  input: {text: "app://h/#a\x14b"}
  expect: {href: "app://h/#a%14b", hash: "#a%14b"}
- name: "15"
  input: {text: "app://h/#a\x15b"}
  expect: {href: "app://h/#a%15b", hash: "#a%15b"}
- name: "16"
  input: {text: "app://h/#a\x16b"}
  expect: {href: "app://h/#a%16b", hash: "#a%16b"}
- name: "17"
  input: {text: "app://h/#a\x17b"}
  expect: {href: "app://h/#a%17b", hash: "#a%17b"}
- name: "18"
  input: {text: "app://h/#a\x18b"}
  expect: {href: "app://h/#a%18b", hash: "#a%18b"}
- name: "19"
  input: {text: "app://h/#a\x19b"}
  expect: {href: "app://h/#a%19b", hash: "#a%19b"}
- name: "1a"
  input: {text: "app://h/#a\x1Ab"}
  expect: {href: "app://h/#a%1Ab", hash: "#a%1Ab"}
- name: "1b"
  input: {text: "app://h/#a\eb"}
  expect: {href: "app://h/#a%1Bb", hash: "#a%1Bb"}
- name: "1c"
  input: {text: "app://h/#a\x1Cb"}
  expect: {href: "app://h/#a%1Cb", hash: "#a%1Cb"}
- name: "1d"
  input: {text: "app://h/#a\x1Db"}
  expect: {href: "app://h/#a%1Db", hash: "#a%1Db"}
- name: "1e"
  input: {text: "app://h/#a\x1Eb"}
  expect: {href: "app://h/#a%1Eb", hash: "#a%1Eb"}
- name: "1f"
  input: {text: "app://h/#a\x1Fb"}
  expect: {href: "app://h/#a%1Fb", hash: "#a%1Fb"}
- name: "20"
  input: {text: "app://h/#a b"}
  expect: {href: "app://h/#a%20b", hash: "#a%20b"}
- name: "21"
  input: {text: "app://h/#a!b"}
  expect: {href: "app://h/#a!b", hash: "#a!b"}
- name: "22"
  input: {text: "app://h/#a\"b"}
  expect: {href: "app://h/#a%22b", hash: "#a%22b"}
- name: "23"
  input: {text: "app://h/#a#b"}
  expect: {href: "app://h/#a#b", hash: "#a#b"}
- name: "24"
  input: {text: "app://h/#a$b"}
  expect: {href: "app://h/#a$b", hash: "#a$b"}
- name: "25"
  input: {text: "app://h/#a%b"}
  expect: {href: "app://h/#a%b", hash: "#a%b"}
- name: "26"
  input: {text: "app://h/#a&b"}
  expect: {href: "app://h/#a&b", hash: "#a&b"}
- name: "27"
  input: {text: "app://h/#a'b"}
  expect: {href: "app://h/#a'b", hash: "#a'b"}
- name: "28"
  input: {text: "app://h/#a(b"}
  expect: {href: "app://h/#a(b", hash: "#a(b"}
- name: "29"
  input: {text: "app://h/#a)b"}
  expect: {href: "app://h/#a)b", hash: "#a)b"}
- name: "2a"
  input: {text: "app://h/#a*b"}
  expect: {href: "app://h/#a*b", hash: "#a*b"}
- name: "2b"
  input: {text: "app://h/#a+b"}
  expect: {href: "app://h/#a+b", hash: "#a+b"}
- name: "2c"
  input: {text: "app://h/#a,b"}
  expect: {href: "app://h/#a,b", hash: "#a,b"}
- name: "2d"
  input: {text: "app://h/#a-b"}
  expect: {href: "app://h/#a-b", hash: "#a-b"}
- name: "2e"
  input: {text: "app://h/#a.b"}
  expect: {href: "app://h/#a.b", hash: "#a.b"}
- name: "2f"
  input: {text: "app://h/#a/b"}
  expect: {href: "app://h/#a/b", hash: "#a/b"}
- name: "30"
  input: {text: "app://h/#a0b"}
  expect: {href: "app://h/#a0b", hash: "#a0b"}
- name: "31"
  input: {text: "app://h/#a1b"}
  expect: {href: "app://h/#a1b", hash: "#a1b"}
- name: "32"
  input: {text: "app://h/#a2b"}
  expect: {href: "app://h/#a2b", hash: "#a2b"}
- name: "33"
  input: {text: "app://h/#a3b"}
  expect: {href: "app://h/#a3b", hash: "#a3b"}
- name: "34"
  input: {text: "app://h/#a4b"}
  expect: {href: "app://h/#a4b", hash: "#a4b"}
- name: "35"
  input: {text: "app://h/#a5b"}
  expect: {href: "app://h/#a5b", hash: "#a5b"}
- name: "36"
  input: {text: "app://h/#a6b"}
  expect: {href: "app://h/#a6b", hash: "#a6b"}
- name: "37"
  input: {text: "app://h/#a7b"}
  expect: {href: "app://h/#a7b", hash: "#a7b"}
- name: "38"
  input: {text: "app://h/#a8b"}
  expect: {href: "app://h/#a8b", hash: "#a8b"}
- name: "39"
  input: {text: "app://h/#a9b"}
  expect: {href: "app://h/#a9b", hash: "#a9b"}
- name: "3a"
  input: {text: "app://h/#a:b"}
  expect: {href: "app://h/#a:b", hash: "#a:b"}
- name: "3b"
  input: {text: "app://h/#a;b"}
  expect: {href: "app://h/#a;b", hash: "#a;b"}
- name: "3c"
  input: {text: "app://h/#a<b"}
  expect: {href: "app://h/#a%3Cb", hash: "#a%3Cb"}
- name: "3d"
  input: {text: "app://h/#a=b"}
  expect: {href: "app://h/#a=b", hash: "#a=b"}
- name: "3e"
  input: {text: "app://h/#a>b"}
  expect: {href: "app://h/#a%3Eb", hash: "#a%3Eb"}
- name: "3f"
  input: {text: "app://h/#a?b"}
  expect: {href: "app://h/#a?b", hash: "#a?b"}
- name: "40"
  input: {text: "app://h/#a@b"}
  expect: {href: "app://h/#a@b", hash: "#a@b"}
- name: "41"
  input: {text: "app://h/#aAb"}
  expect: {href: "app://h/#aAb", hash: "#aAb"}
- name: "42"
  input: {text: "app://h/#aBb"}
  expect: {href: "app://h/#aBb", hash: "#aBb"}
- name: "43"
  input: {text: "app://h/#aCb"}
  expect: {href: "app://h/#aCb", hash: "#aCb"}
- name: "44"
  input: {text: "app://h/#aDb"}
  expect: {href: "app://h/#aDb", hash: "#aDb"}
- name: "45"
  input: {text: "app://h/#aEb"}
  expect: {href: "app://h/#aEb", hash: "#aEb"}
- name: "46"
  input: {text: "app://h/#aFb"}
  expect: {href: "app://h/#aFb", hash: "#aFb"}
- name: "47"
  input: {text: "app://h/#aGb"}
  expect: {href: "app://h/#aGb", hash: "#aGb"}
- name: "48"
  input: {text: "app://h/#aHb"}
  expect: {href: "app://h/#aHb", hash: "#aHb"}
- name: "49"
  input: {text: "app://h/#aIb"}
  expect: {href: "app://h/#aIb", hash: "#aIb"}
- name: "4a"
  input: {text: "app://h/#aJb"}
  expect: {href: "app://h/#aJb", hash: "#aJb"}
- name: "4b"
  input: {text: "app://h/#aKb"}
  expect: {href: "app://h/#aKb", hash: "#aKb"}
- name: "4c"
  input: {text: "app://h/#aLb"}
  expect: {href: "app://h/#aLb", hash: "#aLb"}
- name: "4d"
  input: {text: "app://h/#aMb"}
  expect: {href: "app://h/#aMb", hash: "#aMb"}
- name: "4e"
  input: {text: "app://h/#aNb"}
  expect: {href: "app://h/#aNb", hash: "#aNb"}
- name: "4f"
  input: {text: "app://h/#aOb"}
  expect: {href: "app://h/#aOb", hash: "#aOb"}
- name: "50"
  input: {text: "app://h/#aPb"}
  expect: {href: "app://h/#aPb", hash: "#aPb"}
- name: "51"
  input: {text: "app://h/#aQb"}
  expect: {href: "app://h/#aQb", hash: "#aQb"}
- name: "52"
  input: {text: "app://h/#aRb"}
  expect: {href: "app://h/#aRb", hash: "#aRb"}
- name: "53"
  input: {text: "app://h/#aSb"}
  expect: {href: "app://h/#aSb", hash: "#aSb"}
- name: "54"
  input: {text: "app://h/#aTb"}
  expect: {href: "app://h/#aTb", hash: "#aTb"}
- name: "55"
  input: {text: "app://h/#aUb"}
  expect: {href: "app://h/#aUb", hash: "#aUb"}
- name: "56"
  input: {text: "app://h/#aVb"}
  expect: {href: "app://h/#aVb", hash: "#aVb"}
- name: "57"
  input: {text: "app://h/#aWb"}
  expect: {href: "app://h/#aWb", hash: "#aWb"}
- name: "58"
  input: {text: "app://h/#aXb"}
  expect: {href: "app://h/#aXb", hash: "#aXb"}
- name: "59"
  input: {text: "app://h/#aYb"}
  expect: {href: "app://h/#aYb", hash: "#aYb"}
- name: "5a"
  input: {text: "app://h/#aZb"}
  expect: {href: "app://h/#aZb", hash: "#aZb"}
- name: "5b"
  input: {text: "app://h/#a[b"}
  expect: {href: "app://h/#a[b", hash: "#a[b"}
- name: "5c"
  input: {text: "app://h/#a\\b"}
  expect: {href: "app://h/#a\\b", hash: "#a\\b"}
- name: "5d"
  input: {text: "app://h/#a]b"}
  expect: {href: "app://h/#a]b", hash: "#a]b"}
- name: "5e"
  input: {text: "app://h/#a^b"}
  expect: {href: "app://h/#a^b", hash: "#a^b"}
- name: "5f"
  input: {text: "app://h/#a_b"}
  expect: {href: "app://h/#a_b", hash: "#a_b"}
- name: "60"
  input: {text: "app://h/#a`b"}
  expect: {href: "app://h/#a%60b", hash: "#a%60b"}
- name: "61"
  input: {text: "app://h/#aab"}
  expect: {href: "app://h/#aab", hash: "#aab"}
- name: "62"
  input: {text: "app://h/#abb"}
  expect: {href: "app://h/#abb", hash: "#abb"}
- name: "63"
  input: {text: "app://h/#acb"}
  expect: {href: "app://h/#acb", hash: "#acb"}
- name: "64"
  input: {text: "app://h/#adb"}
  expect: {href: "app://h/#adb", hash: "#adb"}
- name: "65"
  input: {text: "app://h/#aeb"}
  expect: {href: "app://h/#aeb", hash: "#aeb"}
- name: "66"
  input: {text: "app://h/#afb"}
  expect: {href: "app://h/#afb", hash: "#afb"}
- name: "67"
  input: {text: "app://h/#agb"}
  expect: {href: "app://h/#agb", hash: "#agb"}
- name: "68"
  input: {text: "app://h/#ahb"}
  expect: {href: "app://h/#ahb", hash: "#ahb"}
- name: "69"
  input: {text: "app://h/#aib"}
  expect: {href: "app://h/#aib", hash: "#aib"}
- name: "6a"
  input: {text: "app://h/#ajb"}
  expect: {href: "app://h/#ajb", hash: "#ajb"}
- name: "6b"
  input: {text: "app://h/#akb"}
  expect: {href: "app://h/#akb", hash: "#akb"}
- name: "6c"
  input: {text: "app://h/#alb"}
  expect: {href: "app://h/#alb", hash: "#alb"}
- name: "6d"
  input: {text: "app://h/#amb"}
  expect: {href: "app://h/#amb", hash: "#amb"}
- name: "6e"
  input: {text: "app://h/#anb"}
  expect: {href: "app://h/#anb", hash: "#anb"}
- name: "6f"
  input: {text: "app://h/#aob"}
  expect: {href: "app://h/#aob", hash: "#aob"}
- name: "70"
  input: {text: "app://h/#apb"}
  expect: {href: "app://h/#apb", hash: "#apb"}
- name: "71"
  input: {text: "app://h/#aqb"}
  expect: {href: "app://h/#aqb", hash: "#aqb"}
- name: "72"
  input: {text: "app://h/#arb"}
  expect: {href: "app://h/#arb", hash: "#arb"}
- name: "73"
  input: {text: "app://h/#asb"}
  expect: {href: "app://h/#asb", hash: "#asb"}
- name: "74"
  input: {text: "app://h/#atb"}
  expect: {href: "app://h/#atb", hash: "#atb"}
- name: "75"
  input: {text: "app://h/#aub"}
  expect: {href: "app://h/#aub", hash: "#aub"}
- name: "76"
  input: {text: "app://h/#avb"}
  expect: {href: "app://h/#avb", hash: "#avb"}
- name: "77"
  input: {text: "app://h/#awb"}
  expect: {href: "app://h/#awb", hash: "#awb"}
- name: "78"
  input: {text: "app://h/#axb"}
  expect: {href: "app://h/#axb", hash: "#axb"}
- name: "79"
  input: {text: "app://h/#ayb"}
  expect: {href: "app://h/#ayb", hash: "#ayb"}
- name: "7a"
  input: {text: "app://h/#azb"}
  expect: {href: "app://h/#azb", hash: "#azb"}
- name: "7b"
  input: {text: "app://h/#a{b"}
  expect: {href: "app://h/#a{b", hash: "#a{b"}
- name: "7c"
  input: {text: "app://h/#a|b"}
  expect: {href: "app://h/#a|b", hash: "#a|b"}
- name: "7d"
  input: {text: "app://h/#a}b"}
  expect: {href: "app://h/#a}b", hash: "#a}b"}
- name: "7e"
  input: {text: "app://h/#a~b"}
  expect: {href: "app://h/#a~b", hash: "#a~b"}
- name: "7f"
  input: {text: "app://h/#a\x7Fb"}
  expect: {href: "app://h/#a%7Fb", hash: "#a%7Fb"}
