# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/credentials/non-special"
op: "whatwg_parse"
spec: ["whatwg#authority-state", "whatwg#userinfo-percent-encode-set"]
source: "generated"
why: "A delimiter ends the authority, and the userinfo-percent-encode-set is escaped."
input: {base: null}
cases:
- name: "00"
  input: {text: "app://a\0b:a\0b@h/"}
  expect: {username: "a%00b", password: "a%00b", host: "h"}
- name: "01"
  input: {text: "app://a\x01b:a\x01b@h/"}
  expect: {username: "a%01b", password: "a%01b", host: "h"}
- name: "02"
  input: {text: "app://a\x02b:a\x02b@h/"}
  expect: {username: "a%02b", password: "a%02b", host: "h"}
- name: "03"
  input: {text: "app://a\x03b:a\x03b@h/"}
  expect: {username: "a%03b", password: "a%03b", host: "h"}
- name: "04"
  input: {text: "app://a\x04b:a\x04b@h/"}
  expect: {username: "a%04b", password: "a%04b", host: "h"}
- name: "05"
  input: {text: "app://a\x05b:a\x05b@h/"}
  expect: {username: "a%05b", password: "a%05b", host: "h"}
- name: "06"
  input: {text: "app://a\x06b:a\x06b@h/"}
  expect: {username: "a%06b", password: "a%06b", host: "h"}
- name: "07"
  input: {text: "app://a\ab:a\ab@h/"}
  expect: {username: "a%07b", password: "a%07b", host: "h"}
- name: "08"
  input: {text: "app://a\bb:a\bb@h/"}
  expect: {username: "a%08b", password: "a%08b", host: "h"}
- name: "09"
  input: {text: "app://a\tb:a\tb@h/"}
  expect: {username: "ab", password: "ab", host: "h"}
- name: "0a"
  input: {text: "app://a\nb:a\nb@h/"}
  expect: {username: "ab", password: "ab", host: "h"}
- name: "0b"
  input: {text: "app://a\vb:a\vb@h/"}
  expect: {username: "a%0Bb", password: "a%0Bb", host: "h"}
- name: "0c"
  input: {text: "app://a\fb:a\fb@h/"}
  expect: {username: "a%0Cb", password: "a%0Cb", host: "h"}
- name: "0d"
  input: {text: "app://a\rb:a\rb@h/"}
  expect: {username: "ab", password: "ab", host: "h"}
- name: "0e"
  input: {text: "app://a\x0Eb:a\x0Eb@h/"}
  expect: {username: "a%0Eb", password: "a%0Eb", host: "h"}
- name: "0f"
  input: {text: "app://a\x0Fb:a\x0Fb@h/"}
  expect: {username: "a%0Fb", password: "a%0Fb", host: "h"}
- name: "10"
  input: {text: "app://a\x10b:a\x10b@h/"}
  expect: {username: "a%10b", password: "a%10b", host: "h"}
- name: "11"
  input: {text: "app://a\x11b:a\x11b@h/"}
  expect: {username: "a%11b", password: "a%11b", host: "h"}
- name: "12"
  input: {text: "app://a\x12b:a\x12b@h/"}
  expect: {username: "a%12b", password: "a%12b", host: "h"}
- name: "13"
  input: {text: "app://a\x13b:a\x13b@h/"}
  expect: {username: "a%13b", password: "a%13b", host: "h"}
- name: "14"
  input: {text: "app://a\x14b:a\x14b@h/"}
  expect: {username: "a%14b", password: "a%14b", host: "h"}
- name: "15"
  input: {text: "app://a\x15b:a\x15b@h/"}
  expect: {username: "a%15b", password: "a%15b", host: "h"}
- name: "16"
  input: {text: "app://a\x16b:a\x16b@h/"}
  expect: {username: "a%16b", password: "a%16b", host: "h"}
- name: "17"
  input: {text: "app://a\x17b:a\x17b@h/"}
  expect: {username: "a%17b", password: "a%17b", host: "h"}
- name: "18"
  input: {text: "app://a\x18b:a\x18b@h/"}
  expect: {username: "a%18b", password: "a%18b", host: "h"}
- name: "19"
  input: {text: "app://a\x19b:a\x19b@h/"}
  expect: {username: "a%19b", password: "a%19b", host: "h"}
- name: "1a"
  input: {text: "app://a\x1Ab:a\x1Ab@h/"}
  expect: {username: "a%1Ab", password: "a%1Ab", host: "h"}
- name: "1b"
  input: {text: "app://a\eb:a\eb@h/"}
  expect: {username: "a%1Bb", password: "a%1Bb", host: "h"}
- name: "1c"
  input: {text: "app://a\x1Cb:a\x1Cb@h/"}
  expect: {username: "a%1Cb", password: "a%1Cb", host: "h"}
- name: "1d"
  input: {text: "app://a\x1Db:a\x1Db@h/"}
  expect: {username: "a%1Db", password: "a%1Db", host: "h"}
- name: "1e"
  input: {text: "app://a\x1Eb:a\x1Eb@h/"}
  expect: {username: "a%1Eb", password: "a%1Eb", host: "h"}
- name: "1f"
  input: {text: "app://a\x1Fb:a\x1Fb@h/"}
  expect: {username: "a%1Fb", password: "a%1Fb", host: "h"}
- name: "20"
  input: {text: "app://a b:a b@h/"}
  expect: {username: "a%20b", password: "a%20b", host: "h"}
- name: "21"
  input: {text: "app://a!b:a!b@h/"}
  expect: {username: "a!b", password: "a!b", host: "h"}
- name: "22"
  input: {text: "app://a\"b:a\"b@h/"}
  expect: {username: "a%22b", password: "a%22b", host: "h"}
- name: "23"
  input: {text: "app://a#b:a#b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "24"
  input: {text: "app://a$b:a$b@h/"}
  expect: {username: "a$b", password: "a$b", host: "h"}
- name: "25"
  input: {text: "app://a%b:a%b@h/"}
  expect: {username: "a%b", password: "a%b", host: "h"}
- name: "26"
  input: {text: "app://a&b:a&b@h/"}
  expect: {username: "a&b", password: "a&b", host: "h"}
- name: "27"
  input: {text: "app://a'b:a'b@h/"}
  expect: {username: "a'b", password: "a'b", host: "h"}
- name: "28"
  input: {text: "app://a(b:a(b@h/"}
  expect: {username: "a(b", password: "a(b", host: "h"}
- name: "29"
  input: {text: "app://a)b:a)b@h/"}
  expect: {username: "a)b", password: "a)b", host: "h"}
- name: "2a"
  input: {text: "app://a*b:a*b@h/"}
  expect: {username: "a*b", password: "a*b", host: "h"}
- name: "2b"
  input: {text: "app://a+b:a+b@h/"}
  expect: {username: "a+b", password: "a+b", host: "h"}
- name: "2c"
  input: {text: "app://a,b:a,b@h/"}
  expect: {username: "a,b", password: "a,b", host: "h"}
- name: "2d"
  input: {text: "app://a-b:a-b@h/"}
  expect: {username: "a-b", password: "a-b", host: "h"}
- name: "2e"
  input: {text: "app://a.b:a.b@h/"}
  expect: {username: "a.b", password: "a.b", host: "h"}
- name: "2f"
  input: {text: "app://a/b:a/b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "30"
  input: {text: "app://a0b:a0b@h/"}
  expect: {username: "a0b", password: "a0b", host: "h"}
- name: "31"
  input: {text: "app://a1b:a1b@h/"}
  expect: {username: "a1b", password: "a1b", host: "h"}
- name: "32"
  input: {text: "app://a2b:a2b@h/"}
  expect: {username: "a2b", password: "a2b", host: "h"}
- name: "33"
  input: {text: "app://a3b:a3b@h/"}
  expect: {username: "a3b", password: "a3b", host: "h"}
- name: "34"
  input: {text: "app://a4b:a4b@h/"}
  expect: {username: "a4b", password: "a4b", host: "h"}
- name: "35"
  input: {text: "app://a5b:a5b@h/"}
  expect: {username: "a5b", password: "a5b", host: "h"}
- name: "36"
  input: {text: "app://a6b:a6b@h/"}
  expect: {username: "a6b", password: "a6b", host: "h"}
- name: "37"
  input: {text: "app://a7b:a7b@h/"}
  expect: {username: "a7b", password: "a7b", host: "h"}
- name: "38"
  input: {text: "app://a8b:a8b@h/"}
  expect: {username: "a8b", password: "a8b", host: "h"}
- name: "39"
  input: {text: "app://a9b:a9b@h/"}
  expect: {username: "a9b", password: "a9b", host: "h"}
- name: "3a"
  input: {text: "app://a:b:a:b@h/"}
  expect: {username: "a", password: "b%3Aa%3Ab", host: "h"}
- name: "3b"
  input: {text: "app://a;b:a;b@h/"}
  expect: {username: "a%3Bb", password: "a%3Bb", host: "h"}
- name: "3c"
  input: {text: "app://a<b:a<b@h/"}
  expect: {username: "a%3Cb", password: "a%3Cb", host: "h"}
- name: "3d"
  input: {text: "app://a=b:a=b@h/"}
  expect: {username: "a%3Db", password: "a%3Db", host: "h"}
- name: "3e"
  input: {text: "app://a>b:a>b@h/"}
  expect: {username: "a%3Eb", password: "a%3Eb", host: "h"}
- name: "3f"
  input: {text: "app://a?b:a?b@h/"}
  expect: {username: "", password: "", host: "a"}
- name: "40"
  input: {text: "app://a@b:a@b@h/"}
  expect: {username: "a%40b", password: "a%40b", host: "h"}
- name: "41"
  input: {text: "app://aAb:aAb@h/"}
  expect: {username: "aAb", password: "aAb", host: "h"}
- name: "42"
  input: {text: "app://aBb:aBb@h/"}
  expect: {username: "aBb", password: "aBb", host: "h"}
- name: "43"
  input: {text: "app://aCb:aCb@h/"}
  expect: {username: "aCb", password: "aCb", host: "h"}
- name: "44"
  input: {text: "app://aDb:aDb@h/"}
  expect: {username: "aDb", password: "aDb", host: "h"}
- name: "45"
  input: {text: "app://aEb:aEb@h/"}
  expect: {username: "aEb", password: "aEb", host: "h"}
- name: "46"
  input: {text: "app://aFb:aFb@h/"}
  expect: {username: "aFb", password: "aFb", host: "h"}
- name: "47"
  input: {text: "app://aGb:aGb@h/"}
  expect: {username: "aGb", password: "aGb", host: "h"}
- name: "48"
  input: {text: "app://aHb:aHb@h/"}
  expect: {username: "aHb", password: "aHb", host: "h"}
- name: "49"
  input: {text: "app://aIb:aIb@h/"}
  expect: {username: "aIb", password: "aIb", host: "h"}
- name: "4a"
  input: {text: "app://aJb:aJb@h/"}
  expect: {username: "aJb", password: "aJb", host: "h"}
- name: "4b"
  input: {text: "app://aKb:aKb@h/"}
  expect: {username: "aKb", password: "aKb", host: "h"}
- name: "4c"
  input: {text: "app://aLb:aLb@h/"}
  expect: {username: "aLb", password: "aLb", host: "h"}
- name: "4d"
  input: {text: "app://aMb:aMb@h/"}
  expect: {username: "aMb", password: "aMb", host: "h"}
- name: "4e"
  input: {text: "app://aNb:aNb@h/"}
  expect: {username: "aNb", password: "aNb", host: "h"}
- name: "4f"
  input: {text: "app://aOb:aOb@h/"}
  expect: {username: "aOb", password: "aOb", host: "h"}
- name: "50"
  input: {text: "app://aPb:aPb@h/"}
  expect: {username: "aPb", password: "aPb", host: "h"}
- name: "51"
  input: {text: "app://aQb:aQb@h/"}
  expect: {username: "aQb", password: "aQb", host: "h"}
- name: "52"
  input: {text: "app://aRb:aRb@h/"}
  expect: {username: "aRb", password: "aRb", host: "h"}
- name: "53"
  input: {text: "app://aSb:aSb@h/"}
  expect: {username: "aSb", password: "aSb", host: "h"}
- name: "54"
  input: {text: "app://aTb:aTb@h/"}
  expect: {username: "aTb", password: "aTb", host: "h"}
- name: "55"
  input: {text: "app://aUb:aUb@h/"}
  expect: {username: "aUb", password: "aUb", host: "h"}
- name: "56"
  input: {text: "app://aVb:aVb@h/"}
  expect: {username: "aVb", password: "aVb", host: "h"}
- name: "57"
  input: {text: "app://aWb:aWb@h/"}
  expect: {username: "aWb", password: "aWb", host: "h"}
- name: "58"
  input: {text: "app://aXb:aXb@h/"}
  expect: {username: "aXb", password: "aXb", host: "h"}
- name: "59"
  input: {text: "app://aYb:aYb@h/"}
  expect: {username: "aYb", password: "aYb", host: "h"}
- name: "5a"
  input: {text: "app://aZb:aZb@h/"}
  expect: {username: "aZb", password: "aZb", host: "h"}
- name: "5b"
  input: {text: "app://a[b:a[b@h/"}
  expect: {username: "a%5Bb", password: "a%5Bb", host: "h"}
- name: "5c"
  input: {text: "app://a\\b:a\\b@h/"}
  expect: {username: "a%5Cb", password: "a%5Cb", host: "h"}
- name: "5d"
  input: {text: "app://a]b:a]b@h/"}
  expect: {username: "a%5Db", password: "a%5Db", host: "h"}
- name: "5e"
  input: {text: "app://a^b:a^b@h/"}
  expect: {username: "a%5Eb", password: "a%5Eb", host: "h"}
- name: "5f"
  input: {text: "app://a_b:a_b@h/"}
  expect: {username: "a_b", password: "a_b", host: "h"}
- name: "60"
  input: {text: "app://a`b:a`b@h/"}
  expect: {username: "a%60b", password: "a%60b", host: "h"}
- name: "61"
  input: {text: "app://aab:aab@h/"}
  expect: {username: "aab", password: "aab", host: "h"}
- name: "62"
  input: {text: "app://abb:abb@h/"}
  expect: {username: "abb", password: "abb", host: "h"}
- name: "63"
  input: {text: "app://acb:acb@h/"}
  expect: {username: "acb", password: "acb", host: "h"}
- name: "64"
  input: {text: "app://adb:adb@h/"}
  expect: {username: "adb", password: "adb", host: "h"}
- name: "65"
  input: {text: "app://aeb:aeb@h/"}
  expect: {username: "aeb", password: "aeb", host: "h"}
- name: "66"
  input: {text: "app://afb:afb@h/"}
  expect: {username: "afb", password: "afb", host: "h"}
- name: "67"
  input: {text: "app://agb:agb@h/"}
  expect: {username: "agb", password: "agb", host: "h"}
- name: "68"
  input: {text: "app://ahb:ahb@h/"}
  expect: {username: "ahb", password: "ahb", host: "h"}
- name: "69"
  input: {text: "app://aib:aib@h/"}
  expect: {username: "aib", password: "aib", host: "h"}
- name: "6a"
  input: {text: "app://ajb:ajb@h/"}
  expect: {username: "ajb", password: "ajb", host: "h"}
- name: "6b"
  input: {text: "app://akb:akb@h/"}
  expect: {username: "akb", password: "akb", host: "h"}
- name: "6c"
  input: {text: "app://alb:alb@h/"}
  expect: {username: "alb", password: "alb", host: "h"}
- name: "6d"
  input: {text: "app://amb:amb@h/"}
  expect: {username: "amb", password: "amb", host: "h"}
- name: "6e"
  input: {text: "app://anb:anb@h/"}
  expect: {username: "anb", password: "anb", host: "h"}
- name: "6f"
  input: {text: "app://aob:aob@h/"}
  expect: {username: "aob", password: "aob", host: "h"}
- name: "70"
  input: {text: "app://apb:apb@h/"}
  expect: {username: "apb", password: "apb", host: "h"}
- name: "71"
  input: {text: "app://aqb:aqb@h/"}
  expect: {username: "aqb", password: "aqb", host: "h"}
- name: "72"
  input: {text: "app://arb:arb@h/"}
  expect: {username: "arb", password: "arb", host: "h"}
- name: "73"
  input: {text: "app://asb:asb@h/"}
  expect: {username: "asb", password: "asb", host: "h"}
- name: "74"
  input: {text: "app://atb:atb@h/"}
  expect: {username: "atb", password: "atb", host: "h"}
- name: "75"
  input: {text: "app://aub:aub@h/"}
  expect: {username: "aub", password: "aub", host: "h"}
- name: "76"
  input: {text: "app://avb:avb@h/"}
  expect: {username: "avb", password: "avb", host: "h"}
- name: "77"
  input: {text: "app://awb:awb@h/"}
  expect: {username: "awb", password: "awb", host: "h"}
- name: "78"
  input: {text: "app://axb:axb@h/"}
  expect: {username: "axb", password: "axb", host: "h"}
- name: "79"
  input: {text: "app://ayb:ayb@h/"}
  expect: {username: "ayb", password: "ayb", host: "h"}
- name: "7a"
  input: {text: "app://azb:azb@h/"}
  expect: {username: "azb", password: "azb", host: "h"}
- name: "7b"
  input: {text: "app://a{b:a{b@h/"}
  expect: {username: "a%7Bb", password: "a%7Bb", host: "h"}
- name: "7c"
  input: {text: "app://a|b:a|b@h/"}
  expect: {username: "a%7Cb", password: "a%7Cb", host: "h"}
- name: "7d"
  input: {text: "app://a}b:a}b@h/"}
  expect: {username: "a%7Db", password: "a%7Db", host: "h"}
- name: "7e"
  input: {text: "app://a~b:a~b@h/"}
  expect: {username: "a~b", password: "a~b", host: "h"}
- name: "7f"
  input: {text: "app://a\x7Fb:a\x7Fb@h/"}
  expect: {username: "a%7Fb", password: "a%7Fb", host: "h"}
