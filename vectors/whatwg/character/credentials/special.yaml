# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/credentials/special"
op: "whatwg_parse"
spec: ["whatwg#authority-state", "whatwg#userinfo-percent-encode-set"]
source: "generated"
why: "A delimiter ends the authority, and the userinfo-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "http://a\0b:a\0b@h/"}
  expect: {username: "a%00b", password: "a%00b", host: "h"}
- name: "01"
  input: {text: "http://a\x01b:a\x01b@h/"}
  expect: {username: "a%01b", password: "a%01b", host: "h"}
- name: "02"
  input: {text: "http://a\x02b:a\x02b@h/"}
  expect: {username: "a%02b", password: "a%02b", host: "h"}
- name: "03"
  input: {text: "http://a\x03b:a\x03b@h/"}
  expect: {username: "a%03b", password: "a%03b", host: "h"}
- name: "04"
  input: {text: "http://a\x04b:a\x04b@h/"}
  expect: {username: "a%04b", password: "a%04b", host: "h"}
- name: "05"
  input: {text: "http://a\x05b:a\x05b@h/"}
  expect: {username: "a%05b", password: "a%05b", host: "h"}
- name: "06"
  input: {text: "http://a\x06b:a\x06b@h/"}
  expect: {username: "a%06b", password: "a%06b", host: "h"}
- name: "07"
  input: {text: "http://a\ab:a\ab@h/"}
  expect: {username: "a%07b", password: "a%07b", host: "h"}
- name: "08"
  input: {text: "http://a\bb:a\bb@h/"}
  expect: {username: "a%08b", password: "a%08b", host: "h"}
- name: "09"
  input: {text: "http://a\tb:a\tb@h/"}
  expect: {username: "ab", password: "ab", host: "h"}
- name: "0a"
  input: {text: "http://a\nb:a\nb@h/"}
  expect: {username: "ab", password: "ab", host: "h"}
- name: "0b"
  input: {text: "http://a\vb:a\vb@h/"}
  expect: {username: "a%0Bb", password: "a%0Bb", host: "h"}
- name: "0c"
  input: {text: "http://a\fb:a\fb@h/"}
  expect: {username: "a%0Cb", password: "a%0Cb", host: "h"}
- name: "0d"
  input: {text: "http://a\rb:a\rb@h/"}
  expect: {username: "ab", password: "ab", host: "h"}
- name: "0e"
  input: {text: "http://a\x0Eb:a\x0Eb@h/"}
  expect: {username: "a%0Eb", password: "a%0Eb", host: "h"}
- name: "0f"
  input: {text: "http://a\x0Fb:a\x0Fb@h/"}
  expect: {username: "a%0Fb", password: "a%0Fb", host: "h"}
- name: "10"
  input: {text: "http://a\x10b:a\x10b@h/"}
  expect: {username: "a%10b", password: "a%10b", host: "h"}
- name: "11"
  input: {text: "http://a\x11b:a\x11b@h/"}
  expect: {username: "a%11b", password: "a%11b", host: "h"}
- name: "12"
  input: {text: "http://a\x12b:a\x12b@h/"}
  expect: {username: "a%12b", password: "a%12b", host: "h"}
- name: "13"
  input: {text: "http://a\x13b:a\x13b@h/"}
  expect: {username: "a%13b", password: "a%13b", host: "h"}
- name: "14"
  input: {text: "http://a\x14b:a\x14b@h/"}
  expect: {username: "a%14b", password: "a%14b", host: "h"}
- name: "15"
  input: {text: "http://a\x15b:a\x15b@h/"}
  expect: {username: "a%15b", password: "a%15b", host: "h"}
- name: "16"
  input: {text: "http://a\x16b:a\x16b@h/"}
  expect: {username: "a%16b", password: "a%16b", host: "h"}
- name: "17"
  input: {text: "http://a\x17b:a\x17b@h/"}
  expect: {username: "a%17b", password: "a%17b", host: "h"}
- name: "18"
  input: {text: "http://a\x18b:a\x18b@h/"}
  expect: {username: "a%18b", password: "a%18b", host: "h"}
- name: "19"
  input: {text: "http://a\x19b:a\x19b@h/"}
  expect: {username: "a%19b", password: "a%19b", host: "h"}
- name: "1a"
  input: {text: "http://a\x1Ab:a\x1Ab@h/"}
  expect: {username: "a%1Ab", password: "a%1Ab", host: "h"}
- name: "1b"
  input: {text: "http://a\eb:a\eb@h/"}
  expect: {username: "a%1Bb", password: "a%1Bb", host: "h"}
- name: "1c"
  input: {text: "http://a\x1Cb:a\x1Cb@h/"}
  expect: {username: "a%1Cb", password: "a%1Cb", host: "h"}
- name: "1d"
  input: {text: "http://a\x1Db:a\x1Db@h/"}
  expect: {username: "a%1Db", password: "a%1Db", host: "h"}
- name: "1e"
  input: {text: "http://a\x1Eb:a\x1Eb@h/"}
  expect: {username: "a%1Eb", password: "a%1Eb", host: "h"}
- name: "1f"
  input: {text: "http://a\x1Fb:a\x1Fb@h/"}
  expect: {username: "a%1Fb", password: "a%1Fb", host: "h"}
- name: "20"
  input: {text: "http://a b:a b@h/"}
  expect: {username: "a%20b", password: "a%20b", host: "h"}
- name: "21"
  input: {text: "http://a!b:a!b@h/"}
  expect: {username: "a!b", password: "a!b", host: "h"}
- name: "22"
  input: {text: "http://a\"b:a\"b@h/"}
  expect: {username: "a%22b", password: "a%22b", host: "h"}
- name: "23"
  input: {text: "http://a#b:a#b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "24"
  input: {text: "http://a$b:a$b@h/"}
  expect: {username: "a$b", password: "a$b", host: "h"}
- name: "25"
  input: {text: "http://a%b:a%b@h/"}
  expect: {username: "a%b", password: "a%b", host: "h"}
- name: "26"
  input: {text: "http://a&b:a&b@h/"}
  expect: {username: "a&b", password: "a&b", host: "h"}
- name: "27"
  input: {text: "http://a'b:a'b@h/"}
  expect: {username: "a'b", password: "a'b", host: "h"}
- name: "28"
  input: {text: "http://a(b:a(b@h/"}
  expect: {username: "a(b", password: "a(b", host: "h"}
- name: "29"
  input: {text: "http://a)b:a)b@h/"}
  expect: {username: "a)b", password: "a)b", host: "h"}
- name: "2a"
  input: {text: "http://a*b:a*b@h/"}
  expect: {username: "a*b", password: "a*b", host: "h"}
- name: "2b"
  input: {text: "http://a+b:a+b@h/"}
  expect: {username: "a+b", password: "a+b", host: "h"}
- name: "2c"
  input: {text: "http://a,b:a,b@h/"}
  expect: {username: "a,b", password: "a,b", host: "h"}
- name: "2d"
  input: {text: "http://a-b:a-b@h/"}
  expect: {username: "a-b", password: "a-b", host: "h"}
- name: "2e"
  input: {text: "http://a.b:a.b@h/"}
  expect: {username: "a.b", password: "a.b", host: "h"}
- name: "2f"
  input: {text: "http://a/b:a/b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "30"
  input: {text: "http://a0b:a0b@h/"}
  expect: {username: "a0b", password: "a0b", host: "h"}
- name: "31"
  input: {text: "http://a1b:a1b@h/"}
  expect: {username: "a1b", password: "a1b", host: "h"}
- name: "32"
  input: {text: "http://a2b:a2b@h/"}
  expect: {username: "a2b", password: "a2b", host: "h"}
- name: "33"
  input: {text: "http://a3b:a3b@h/"}
  expect: {username: "a3b", password: "a3b", host: "h"}
- name: "34"
  input: {text: "http://a4b:a4b@h/"}
  expect: {username: "a4b", password: "a4b", host: "h"}
- name: "35"
  input: {text: "http://a5b:a5b@h/"}
  expect: {username: "a5b", password: "a5b", host: "h"}
- name: "36"
  input: {text: "http://a6b:a6b@h/"}
  expect: {username: "a6b", password: "a6b", host: "h"}
- name: "37"
  input: {text: "http://a7b:a7b@h/"}
  expect: {username: "a7b", password: "a7b", host: "h"}
- name: "38"
  input: {text: "http://a8b:a8b@h/"}
  expect: {username: "a8b", password: "a8b", host: "h"}
- name: "39"
  input: {text: "http://a9b:a9b@h/"}
  expect: {username: "a9b", password: "a9b", host: "h"}
- name: "3a"
  input: {text: "http://a:b:a:b@h/"}
  expect: {username: "a", password: "b%3Aa%3Ab", host: "h"}
- name: "3b"
  input: {text: "http://a;b:a;b@h/"}
  expect: {username: "a%3Bb", password: "a%3Bb", host: "h"}
- name: "3c"
  input: {text: "http://a<b:a<b@h/"}
  expect: {username: "a%3Cb", password: "a%3Cb", host: "h"}
- name: "3d"
  input: {text: "http://a=b:a=b@h/"}
  expect: {username: "a%3Db", password: "a%3Db", host: "h"}
- name: "3e"
  input: {text: "http://a>b:a>b@h/"}
  expect: {username: "a%3Eb", password: "a%3Eb", host: "h"}
- name: "3f"
  input: {text: "http://a?b:a?b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "40"
  input: {text: "http://a@b:a@b@h/"}
  expect: {username: "a%40b", password: "a%40b", host: "h"}
- name: "41"
  input: {text: "http://aAb:aAb@h/"}
  expect: {username: "aAb", password: "aAb", host: "h"}
- name: "42"
  input: {text: "http://aBb:aBb@h/"}
  expect: {username: "aBb", password: "aBb", host: "h"}
- name: "43"
  input: {text: "http://aCb:aCb@h/"}
  expect: {username: "aCb", password: "aCb", host: "h"}
- name: "44"
  input: {text: "http://aDb:aDb@h/"}
  expect: {username: "aDb", password: "aDb", host: "h"}
- name: "45"
  input: {text: "http://aEb:aEb@h/"}
  expect: {username: "aEb", password: "aEb", host: "h"}
- name: "46"
  input: {text: "http://aFb:aFb@h/"}
  expect: {username: "aFb", password: "aFb", host: "h"}
- name: "47"
  input: {text: "http://aGb:aGb@h/"}
  expect: {username: "aGb", password: "aGb", host: "h"}
- name: "48"
  input: {text: "http://aHb:aHb@h/"}
  expect: {username: "aHb", password: "aHb", host: "h"}
- name: "49"
  input: {text: "http://aIb:aIb@h/"}
  expect: {username: "aIb", password: "aIb", host: "h"}
- name: "4a"
  input: {text: "http://aJb:aJb@h/"}
  expect: {username: "aJb", password: "aJb", host: "h"}
- name: "4b"
  input: {text: "http://aKb:aKb@h/"}
  expect: {username: "aKb", password: "aKb", host: "h"}
- name: "4c"
  input: {text: "http://aLb:aLb@h/"}
  expect: {username: "aLb", password: "aLb", host: "h"}
- name: "4d"
  input: {text: "http://aMb:aMb@h/"}
  expect: {username: "aMb", password: "aMb", host: "h"}
- name: "4e"
  input: {text: "http://aNb:aNb@h/"}
  expect: {username: "aNb", password: "aNb", host: "h"}
- name: "4f"
  input: {text: "http://aOb:aOb@h/"}
  expect: {username: "aOb", password: "aOb", host: "h"}
- name: "50"
  input: {text: "http://aPb:aPb@h/"}
  expect: {username: "aPb", password: "aPb", host: "h"}
- name: "51"
  input: {text: "http://aQb:aQb@h/"}
  expect: {username: "aQb", password: "aQb", host: "h"}
- name: "52"
  input: {text: "http://aRb:aRb@h/"}
  expect: {username: "aRb", password: "aRb", host: "h"}
- name: "53"
  input: {text: "http://aSb:aSb@h/"}
  expect: {username: "aSb", password: "aSb", host: "h"}
- name: "54"
  input: {text: "http://aTb:aTb@h/"}
  expect: {username: "aTb", password: "aTb", host: "h"}
- name: "55"
  input: {text: "http://aUb:aUb@h/"}
  expect: {username: "aUb", password: "aUb", host: "h"}
- name: "56"
  input: {text: "http://aVb:aVb@h/"}
  expect: {username: "aVb", password: "aVb", host: "h"}
- name: "57"
  input: {text: "http://aWb:aWb@h/"}
  expect: {username: "aWb", password: "aWb", host: "h"}
- name: "58"
  input: {text: "http://aXb:aXb@h/"}
  expect: {username: "aXb", password: "aXb", host: "h"}
- name: "59"
  input: {text: "http://aYb:aYb@h/"}
  expect: {username: "aYb", password: "aYb", host: "h"}
- name: "5a"
  input: {text: "http://aZb:aZb@h/"}
  expect: {username: "aZb", password: "aZb", host: "h"}
- name: "5b"
  input: {text: "http://a[b:a[b@h/"}
  expect: {username: "a%5Bb", password: "a%5Bb", host: "h"}
- name: "5c"
  input: {text: "http://a\\b:a\\b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "5d"
  input: {text: "http://a]b:a]b@h/"}
  expect: {username: "a%5Db", password: "a%5Db", host: "h"}
- name: "5e"
  input: {text: "http://a^b:a^b@h/"}
  expect: {username: "a%5Eb", password: "a%5Eb", host: "h"}
- name: "5f"
  input: {text: "http://a_b:a_b@h/"}
  expect: {username: "a_b", password: "a_b", host: "h"}
- name: "60"
  input: {text: "http://a`b:a`b@h/"}
  expect: {username: "a%60b", password: "a%60b", host: "h"}
- name: "61"
  input: {text: "http://aab:aab@h/"}
  expect: {username: "aab", password: "aab", host: "h"}
- name: "62"
  input: {text: "http://abb:abb@h/"}
  expect: {username: "abb", password: "abb", host: "h"}
- name: "63"
  input: {text: "http://acb:acb@h/"}
  expect: {username: "acb", password: "acb", host: "h"}
- name: "64"
  input: {text: "http://adb:adb@h/"}
  expect: {username: "adb", password: "adb", host: "h"}
- name: "65"
  input: {text: "http://aeb:aeb@h/"}
  expect: {username: "aeb", password: "aeb", host: "h"}
- name: "66"
  input: {text: "http://afb:afb@h/"}
  expect: {username: "afb", password: "afb", host: "h"}
- name: "67"
  input: {text: "http://agb:agb@h/"}
  expect: {username: "agb", password: "agb", host: "h"}
- name: "68"
  input: {text: "http://ahb:ahb@h/"}
  expect: {username: "ahb", password: "ahb", host: "h"}
- name: "69"
  input: {text: "http://aib:aib@h/"}
  expect: {username: "aib", password: "aib", host: "h"}
- name: "6a"
  input: {text: "http://ajb:ajb@h/"}
  expect: {username: "ajb", password: "ajb", host: "h"}
- name: "6b"
  input: {text: "http://akb:akb@h/"}
  expect: {username: "akb", password: "akb", host: "h"}
- name: "6c"
  input: {text: "http://alb:alb@h/"}
  expect: {username: "alb", password: "alb", host: "h"}
- name: "6d"
  input: {text: "http://amb:amb@h/"}
  expect: {username: "amb", password: "amb", host: "h"}
- name: "6e"
  input: {text: "http://anb:anb@h/"}
  expect: {username: "anb", password: "anb", host: "h"}
- name: "6f"
  input: {text: "http://aob:aob@h/"}
  expect: {username: "aob", password: "aob", host: "h"}
- name: "70"
  input: {text: "http://apb:apb@h/"}
  expect: {username: "apb", password: "apb", host: "h"}
- name: "71"
  input: {text: "http://aqb:aqb@h/"}
  expect: {username: "aqb", password: "aqb", host: "h"}
- name: "72"
  input: {text: "http://arb:arb@h/"}
  expect: {username: "arb", password: "arb", host: "h"}
- name: "73"
  input: {text: "http://asb:asb@h/"}
  expect: {username: "asb", password: "asb", host: "h"}
- name: "74"
  input: {text: "http://atb:atb@h/"}
  expect: {username: "atb", password: "atb", host: "h"}
- name: "75"
  input: {text: "http://aub:aub@h/"}
  expect: {username: "aub", password: "aub", host: "h"}
- name: "76"
  input: {text: "http://avb:avb@h/"}
  expect: {username: "avb", password: "avb", host: "h"}
- name: "77"
  input: {text: "http://awb:awb@h/"}
  expect: {username: "awb", password: "awb", host: "h"}
- name: "78"
  input: {text: "http://axb:axb@h/"}
  expect: {username: "axb", password: "axb", host: "h"}
- name: "79"
  input: {text: "http://ayb:ayb@h/"}
  expect: {username: "ayb", password: "ayb", host: "h"}
- name: "7a"
  input: {text: "http://azb:azb@h/"}
  expect: {username: "azb", password: "azb", host: "h"}
- name: "7b"
  input: {text: "http://a{b:a{b@h/"}
  expect: {username: "a%7Bb", password: "a%7Bb", host: "h"}
- name: "7c"
  input: {text: "http://a|b:a|b@h/"}
  expect: {username: "a%7Cb", password: "a%7Cb", host: "h"}
- name: "7d"
  input: {text: "http://a}b:a}b@h/"}
  expect: {username: "a%7Db", password: "a%7Db", host: "h"}
- name: "7e"
  input: {text: "http://a~b:a~b@h/"}
  expect: {username: "a~b", password: "a~b", host: "h"}
- name: "7f"
  input: {text: "http://a\x7Fb:a\x7Fb@h/"}
  expect: {username: "a%7Fb", password: "a%7Fb", host: "h"}
