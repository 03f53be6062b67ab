# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/fragment/special"
op: "whatwg_parse"
spec: ["whatwg#fragment-state", "whatwg#fragment-percent-encode-set"]
source: "generated"
why: "Tabs and newlines go, a delimiter ends the part, and the fragment-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "http://h/#a\0b"}
  expect: {href: "http://h/#a%00b", hash: "#a%00b"}
- name: "01"
  input: {text: "http://h/#a\x01b"}
  expect: {href: "http://h/#a%01b", hash: "#a%01b"}
- name: "02"
  input: {text: "http://h/#a\x02b"}
  expect: {href: "http://h/#a%02b", hash: "#a%02b"}
- name: "03"
  input: {text: "http://h/#a\x03b"}
  expect: {href: "http://h/#a%03b", hash: "#a%03b"}
- name: "04"
  input: {text: "http://h/#a\x04b"}
  expect: {href: "http://h/#a%04b", hash: "#a%04b"}
- name: "05"
  input: {text: "http://h/#a\x05b"}
  expect: {href: "http://h/#a%05b", hash: "#a%05b"}
- name: "06"
  input: {text: "http://h/#a\x06b"}
  expect: {href: "http://h/#a%06b", hash: "#a%06b"}
- name: "07"
  input: {text: "http://h/#a\ab"}
  expect: {href: "http://h/#a%07b", hash: "#a%07b"}
- name: "08"
  input: {text: "http://h/#a\bb"}
  expect: {href: "http://h/#a%08b", hash: "#a%08b"}
- name: "09"
  input: {text: "http://h/#a\tb"}
  expect: {href: "http://h/#ab", hash: "#ab"}
- name: "0a"
  input: {text: "http://h/#a\nb"}
  expect: {href: "http://h/#ab", hash: "#ab"}
- name: "0b"
  input: {text: "http://h/#a\vb"}
  expect: {href: "http://h/#a%0Bb", hash: "#a%0Bb"}
- name: "0c"
  input: {text: "http://h/#a\fb"}
  expect: {href: "http://h/#a%0Cb", hash: "#a%0Cb"}
- name: "0d"
  input: {text: "http://h/#a\rb"}
  expect: {href: "http://h/#ab", hash: "#ab"}
- name: "0e"
  input: {text: "http://h/#a\x0Eb"}
  expect: {href: "http://h/#a%0Eb", hash: "#a%0Eb"}
- name: "0f"
  input: {text: "http://h/#a\x0Fb"}
  expect: {href: "http://h/#a%0Fb", hash: "#a%0Fb"}
- name: "10"
  input: {text: "http://h/#a\x10b"}
  expect: {href: "http://h/#a%10b", hash: "#a%10b"}
- name: "11"
  input: {text: "http://h/#a\x11b"}
  expect: {href: "http://h/#a%11b", hash: "#a%11b"}
- name: "12"
  input: {text: "http://h/#a\x12b"}
  expect: {href: "http://h/#a%12b", hash: "#a%12b"}
- name: "13"
  input: {text: "http://h/#a\x13b"}
  expect: {href: "http://h/#a%13b", hash: "#a%13b"}
- name: "14"
  input: {text: "http://h/#a\x14b"}
  expect: {href: "http://h/#a%14b", hash: "#a%14b"}
- name: "15"
  input: {text: "http://h/#a\x15b"}
  expect: {href: "http://h/#a%15b", hash: "#a%15b"}
- name: "16"
  input: {text: "http://h/#a\x16b"}
  expect: {href: "http://h/#a%16b", hash: "#a%16b"}
- name: "17"
  input: {text: "http://h/#a\x17b"}
  expect: {href: "http://h/#a%17b", hash: "#a%17b"}
- name: "18"
  input: {text: "http://h/#a\x18b"}
  expect: {href: "http://h/#a%18b", hash: "#a%18b"}
- name: "19"
  input: {text: "http://h/#a\x19b"}
  expect: {href: "http://h/#a%19b", hash: "#a%19b"}
- name: "1a"
  input: {text: "http://h/#a\x1Ab"}
  expect: {href: "http://h/#a%1Ab", hash: "#a%1Ab"}
- name: "1b"
  input: {text: "http://h/#a\eb"}
  expect: {href: "http://h/#a%1Bb", hash: "#a%1Bb"}
- name: "1c"
  input: {text: "http://h/#a\x1Cb"}
  expect: {href: "http://h/#a%1Cb", hash: "#a%1Cb"}
- name: "1d"
  input: {text: "http://h/#a\x1Db"}
  expect: {href: "http://h/#a%1Db", hash: "#a%1Db"}
- name: "1e"
  input: {text: "http://h/#a\x1Eb"}
  expect: {href: "http://h/#a%1Eb", hash: "#a%1Eb"}
- name: "1f"
  input: {text: "http://h/#a\x1Fb"}
  expect: {href: "http://h/#a%1Fb", hash: "#a%1Fb"}
- name: "20"
  input: {text: "http://h/#a b"}
  expect: {href: "http://h/#a%20b", hash: "#a%20b"}
- name: "21"
  input: {text: "http://h/#a!b"}
  expect: {href: "http://h/#a!b", hash: "#a!b"}
- name: "22"
  input: {text: "http://h/#a\"b"}
  expect: {href: "http://h/#a%22b", hash: "#a%22b"}
- name: "23"
  input: {text: "http://h/#a#b"}
  expect: {href: "http://h/#a#b", hash: "#a#b"}
- name: "24"
  input: {text: "http://h/#a$b"}
  expect: {href: "http://h/#a$b", hash: "#a$b"}
- name: "25"
  input: {text: "http://h/#a%b"}
  expect: {href: "http://h/#a%b", hash: "#a%b"}
- name: "26"
  input: {text: "http://h/#a&b"}
  expect: {href: "http://h/#a&b", hash: "#a&b"}
- name: "27"
  input: {text: "http://h/#a'b"}
  expect: {href: "http://h/#a'b", hash: "#a'b"}
- name: "28"
  input: {text: "http://h/#a(b"}
  expect: {href: "http://h/#a(b", hash: "#a(b"}
- name: "29"
  input: {text: "http://h/#a)b"}
  expect: {href: "http://h/#a)b", hash: "#a)b"}
- name: "2a"
  input: {text: "http://h/#a*b"}
  expect: {href: "http://h/#a*b", hash: "#a*b"}
- name: "2b"
  input: {text: "http://h/#a+b"}
  expect: {href: "http://h/#a+b", hash: "#a+b"}
- name: "2c"
  input: {text: "http://h/#a,b"}
  expect: {href: "http://h/#a,b", hash: "#a,b"}
- name: "2d"
  input: {text: "http://h/#a-b"}
  expect: {href: "http://h/#a-b", hash: "#a-b"}
- name: "2e"
  input: {text: "http://h/#a.b"}
  expect: {href: "http://h/#a.b", hash: "#a.b"}
- name: "2f"
  input: {text: "http://h/#a/b"}
  expect: {href: "http://h/#a/b", hash: "#a/b"}
- name: "30"
  input: {text: "http://h/#a0b"}
  expect: {href: "http://h/#a0b", hash: "#a0b"}
- name: "31"
  input: {text: "http://h/#a1b"}
  expect: {href: "http://h/#a1b", hash: "#a1b"}
- name: "32"
  input: {text: "http://h/#a2b"}
  expect: {href: "http://h/#a2b", hash: "#a2b"}
- name: "33"
  input: {text: "http://h/#a3b"}
  expect: {href: "http://h/#a3b", hash: "#a3b"}
- name: "34"
  input: {text: "http://h/#a4b"}
  expect: {href: "http://h/#a4b", hash: "#a4b"}
- name: "35"
  input: {text: "http://h/#a5b"}
  expect: {href: "http://h/#a5b", hash: "#a5b"}
- name: "36"
  input: {text: "http://h/#a6b"}
  expect: {href: "http://h/#a6b", hash: "#a6b"}
- name: "37"
  input: {text: "http://h/#a7b"}
  expect: {href: "http://h/#a7b", hash: "#a7b"}
- name: "38"
  input: {text: "http://h/#a8b"}
  expect: {href: "http://h/#a8b", hash: "#a8b"}
- name: "39"
  input: {text: "http://h/#a9b"}
  expect: {href: "http://h/#a9b", hash: "#a9b"}
- name: "3a"
  input: {text: "http://h/#a:b"}
  expect: {href: "http://h/#a:b", hash: "#a:b"}
- name: "3b"
  input: {text: "http://h/#a;b"}
  expect: {href: "http://h/#a;b", hash: "#a;b"}
- name: "3c"
  input: {text: "http://h/#a<b"}
  expect: {href: "http://h/#a%3Cb", hash: "#a%3Cb"}
- name: "3d"
  input: {text: "http://h/#a=b"}
  expect: {href: "http://h/#a=b", hash: "#a=b"}
- name: "3e"
  input: {text: "http://h/#a>b"}
  expect: {href: "http://h/#a%3Eb", hash: "#a%3Eb"}
- name: "3f"
  input: {text: "http://h/#a?b"}
  expect: {href: "http://h/#a?b", hash: "#a?b"}
- name: "40"
  input: {text: "http://h/#a@b"}
  expect: {href: "http://h/#a@b", hash: "#a@b"}
- name: "41"
  input: {text: "http://h/#aAb"}
  expect: {href: "http://h/#aAb", hash: "#aAb"}
- name: "42"
  input: {text: "http://h/#aBb"}
  expect: {href: "http://h/#aBb", hash: "#aBb"}
- name: "43"
  input: {text: "http://h/#aCb"}
  expect: {href: "http://h/#aCb", hash: "#aCb"}
- name: "44"
  input: {text: "http://h/#aDb"}
  expect: {href: "http://h/#aDb", hash: "#aDb"}
- name: "45"
  input: {text: "http://h/#aEb"}
  expect: {href: "http://h/#aEb", hash: "#aEb"}
- name: "46"
  input: {text: "http://h/#aFb"}
  expect: {href: "http://h/#aFb", hash: "#aFb"}
- name: "47"
  input: {text: "http://h/#aGb"}
  expect: {href: "http://h/#aGb", hash: "#aGb"}
- name: "48"
  input: {text: "http://h/#aHb"}
  expect: {href: "http://h/#aHb", hash: "#aHb"}
- name: "49"
  input: {text: "http://h/#aIb"}
  expect: {href: "http://h/#aIb", hash: "#aIb"}
- name: "4a"
  input: {text: "http://h/#aJb"}
  expect: {href: "http://h/#aJb", hash: "#aJb"}
- name: "4b"
  input: {text: "http://h/#aKb"}
  expect: {href: "http://h/#aKb", hash: "#aKb"}
- name: "4c"
  input: {text: "http://h/#aLb"}
  expect: {href: "http://h/#aLb", hash: "#aLb"}
- name: "4d"
  input: {text: "http://h/#aMb"}
  expect: {href: "http://h/#aMb", hash: "#aMb"}
- name: "4e"
  input: {text: "http://h/#aNb"}
  expect: {href: "http://h/#aNb", hash: "#aNb"}
- name: "4f"
  input: {text: "http://h/#aOb"}
  expect: {href: "http://h/#aOb", hash: "#aOb"}
- name: "50"
  input: {text: "http://h/#aPb"}
  expect: {href: "http://h/#aPb", hash: "#aPb"}
- name: "51"
  input: {text: "http://h/#aQb"}
  expect: {href: "http://h/#aQb", hash: "#aQb"}
- name: "52"
  input: {text: "http://h/#aRb"}
  expect: {href: "http://h/#aRb", hash: "#aRb"}
- name: "53"
  input: {text: "http://h/#aSb"}
  expect: {href: "http://h/#aSb", hash: "#aSb"}
- name: "54"
  input: {text: "http://h/#aTb"}
  expect: {href: "http://h/#aTb", hash: "#aTb"}
- name: "55"
  input: {text: "http://h/#aUb"}
  expect: {href: "http://h/#aUb", hash: "#aUb"}
- name: "56"
  input: {text: "http://h/#aVb"}
  expect: {href: "http://h/#aVb", hash: "#aVb"}
- name: "57"
  input: {text: "http://h/#aWb"}
  expect: {href: "http://h/#aWb", hash: "#aWb"}
- name: "58"
  input: {text: "http://h/#aXb"}
  expect: {href: "http://h/#aXb", hash: "#aXb"}
- name: "59"
  input: {text: "http://h/#aYb"}
  expect: {href: "http://h/#aYb", hash: "#aYb"}
- name: "5a"
  input: {text: "http://h/#aZb"}
  expect: {href: "http://h/#aZb", hash: "#aZb"}
- name: "5b"
  input: {text: "http://h/#a[b"}
  expect: {href: "http://h/#a[b", hash: "#a[b"}
- name: "5c"
  input: {text: "http://h/#a\\b"}
  expect: {href: "http://h/#a\\b", hash: "#a\\b"}
- name: "5d"
  input: {text: "http://h/#a]b"}
  expect: {href: "http://h/#a]b", hash: "#a]b"}
- name: "5e"
  input: {text: "http://h/#a^b"}
  expect: {href: "http://h/#a^b", hash: "#a^b"}
- name: "5f"
  input: {text: "http://h/#a_b"}
  expect: {href: "http://h/#a_b", hash: "#a_b"}
- name: "60"
  input: {text: "http://h/#a`b"}
  expect: {href: "http://h/#a%60b", hash: "#a%60b"}
- name: "61"
  input: {text: "http://h/#aab"}
  expect: {href: "http://h/#aab", hash: "#aab"}
- name: "62"
  input: {text: "http://h/#abb"}
  expect: {href: "http://h/#abb", hash: "#abb"}
- name: "63"
  input: {text: "http://h/#acb"}
  expect: {href: "http://h/#acb", hash: "#acb"}
- name: "64"
  input: {text: "http://h/#adb"}
  expect: {href: "http://h/#adb", hash: "#adb"}
- name: "65"
  input: {text: "http://h/#aeb"}
  expect: {href: "http://h/#aeb", hash: "#aeb"}
- name: "66"
  input: {text: "http://h/#afb"}
  expect: {href: "http://h/#afb", hash: "#afb"}
- name: "67"
  input: {text: "http://h/#agb"}
  expect: {href: "http://h/#agb", hash: "#agb"}
- name: "68"
  input: {text: "http://h/#ahb"}
  expect: {href: "http://h/#ahb", hash: "#ahb"}
- name: "69"
  input: {text: "http://h/#aib"}
  expect: {href: "http://h/#aib", hash: "#aib"}
- name: "6a"
  input: {text: "http://h/#ajb"}
  expect: {href: "http://h/#ajb", hash: "#ajb"}
- name: "6b"
  input: {text: "http://h/#akb"}
  expect: {href: "http://h/#akb", hash: "#akb"}
- name: "6c"
  input: {text: "http://h/#alb"}
  expect: {href: "http://h/#alb", hash: "#alb"}
- name: "6d"
  input: {text: "http://h/#amb"}
  expect: {href: "http://h/#amb", hash: "#amb"}
- name: "6e"
  input: {text: "http://h/#anb"}
  expect: {href: "http://h/#anb", hash: "#anb"}
- name: "6f"
  input: {text: "http://h/#aob"}
  expect: {href: "http://h/#aob", hash: "#aob"}
- name: "70"
  input: {text: "http://h/#apb"}
  expect: {href: "http://h/#apb", hash: "#apb"}
- name: "71"
  input: {text: "http://h/#aqb"}
  expect: {href: "http://h/#aqb", hash: "#aqb"}
- name: "72"
  input: {text: "http://h/#arb"}
  expect: {href: "http://h/#arb", hash: "#arb"}
- name: "73"
  input: {text: "http://h/#asb"}
  expect: {href: "http://h/#asb", hash: "#asb"}
- name: "74"
  input: {text: "http://h/#atb"}
  expect: {href: "http://h/#atb", hash: "#atb"}
- name: "75"
  input: {text: "http://h/#aub"}
  expect: {href: "http://h/#aub", hash: "#aub"}
- name: "76"
  input: {text: "http://h/#avb"}
  expect: {href: "http://h/#avb", hash: "#avb"}
- name: "77"
  input: {text: "http://h/#awb"}
  expect: {href: "http://h/#awb", hash: "#awb"}
- name: "78"
  input: {text: "http://h/#axb"}
  expect: {href: "http://h/#axb", hash: "#axb"}
- name: "79"
  input: {text: "http://h/#ayb"}
  expect: {href: "http://h/#ayb", hash: "#ayb"}
- name: "7a"
  input: {text: "http://h/#azb"}
  expect: {href: "http://h/#azb", hash: "#azb"}
- name: "7b"
  input: {text: "http://h/#a{b"}
  expect: {href: "http://h/#a{b", hash: "#a{b"}
- name: "7c"
  input: {text: "http://h/#a|b"}
  expect: {href: "http://h/#a|b", hash: "#a|b"}
- name: "7d"
  input: {text: "http://h/#a}b"}
  expect: {href: "http://h/#a}b", hash: "#a}b"}
- name: "7e"
  input: {text: "http://h/#a~b"}
  expect: {href: "http://h/#a~b", hash: "#a~b"}
- name: "7f"
  input: {text: "http://h/#a\x7Fb"}
  expect: {href: "http://h/#a%7Fb", hash: "#a%7Fb"}
- name: "80"
  input: {text: "http://h/#a\x80b"}
  expect: {href: "http://h/#a%C2%80b", hash: "#a%C2%80b"}
- name: "7ff"
  input: {text: "http://h/#a\u07FFb"}
  expect: {href: "http://h/#a%DF%BFb", hash: "#a%DF%BFb"}
- name: "800"
  input: {text: "http://h/#a\u0800b"}
  expect: {href: "http://h/#a%E0%A0%80b", hash: "#a%E0%A0%80b"}
- name: "d7ff"
  input: {text: "http://h/#a\uD7FFb"}
  expect: {href: "http://h/#a%ED%9F%BFb", hash: "#a%ED%9F%BFb"}
- name: "e000"
  input: {text: "http://h/#a\uE000b"}
  expect: {href: "http://h/#a%EE%80%80b", hash: "#a%EE%80%80b"}
- name: "ffff"
  input: {text: "http://h/#a\uFFFFb"}
  expect: {href: "http://h/#a%EF%BF%BFb", hash: "#a%EF%BF%BFb"}
- name: "10000"
  input: {text: "http://h/#a\U00010000b"}
  expect: {href: "http://h/#a%F0%90%80%80b", hash: "#a%F0%90%80%80b"}
- name: "10ffff"
  input: {text: "http://h/#a\U0010FFFFb"}
  expect: {href: "http://h/#a%F4%8F%BF%BFb", hash: "#a%F4%8F%BF%BFb"}
