# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/set-hash"
op: "whatwg_set"
spec: ["whatwg#dom-url-hash"]
source: "generated"
why: "No delimiter ends the value; the fragment set is escaped."
input: {text: "http://h/", attribute: "hash"}
cases:
- name: "00"
  input: {value: "a\0b"}
  expect: {href: "http://h/#a%00b", hash: "#a%00b"}
- name: "09"
  input: {value: "a\tb"}
  expect: {href: "http://h/#ab", hash: "#ab"}
- name: "0a"
  input: {value: "a\nb"}
  expect: {href: "http://h/#ab", hash: "#ab"}
- name: "0d"
  input: {value: "a\rb"}
  expect: {href: "http://h/#ab", hash: "#ab"}
- name: "1f"
  input: {value: "a\x1Fb"}
  expect: {href: "http://h/#a%1Fb", hash: "#a%1Fb"}
- name: "20"
  input: {value: "a b"}
  expect: {href: "http://h/#a%20b", hash: "#a%20b"}
- name: "21"
  input: {value: "a!b"}
  expect: {href: "http://h/#a!b", hash: "#a!b"}
- name: "22"
  input: {value: "a\"b"}
  expect: {href: "http://h/#a%22b", hash: "#a%22b"}
- name: "23"
  input: {value: "a#b"}
  expect: {href: "http://h/#a#b", hash: "#a#b"}
- name: "24"
  input: {value: "a$b"}
  expect: {href: "http://h/#a$b", hash: "#a$b"}
- name: "25"
  input: {value: "a%b"}
  expect: {href: "http://h/#a%b", hash: "#a%b"}
- name: "26"
  input: {value: "a&b"}
  expect: {href: "http://h/#a&b", hash: "#a&b"}
- name: "27"
  input: {value: "a'b"}
  expect: {href: "http://h/#a'b", hash: "#a'b"}
- name: "28"
  input: {value: "a(b"}
  expect: {href: "http://h/#a(b", hash: "#a(b"}
- name: "29"
  input: {value: "a)b"}
  expect: {href: "http://h/#a)b", hash: "#a)b"}
- name: "2a"
  input: {value: "a*b"}
  expect: {href: "http://h/#a*b", hash: "#a*b"}
- name: "2b"
  input: {value: "a+b"}
  expect: {href: "http://h/#a+b", hash: "#a+b"}
- name: "2c"
  input: {value: "a,b"}
  expect: {href: "http://h/#a,b", hash: "#a,b"}
- name: "2d"
  input: {value: "a-b"}
  expect: {href: "http://h/#a-b", hash: "#a-b"}
- name: "2e"
  input: {value: "a.b"}
  expect: {href: "http://h/#a.b", hash: "#a.b"}
- name: "2f"
  input: {value: "a/b"}
  expect: {href: "http://h/#a/b", hash: "#a/b"}
- name: "30"
  input: {value: "a0b"}
  expect: {href: "http://h/#a0b", hash: "#a0b"}
- name: "39"
  input: {value: "a9b"}
  expect: {href: "http://h/#a9b", hash: "#a9b"}
- name: "3a"
  input: {value: "a:b"}
  expect: {href: "http://h/#a:b", hash: "#a:b"}
- name: "3b"
  input: {value: "a;b"}
  expect: {href: "http://h/#a;b", hash: "#a;b"}
- name: "3c"
  input: {value: "a<b"}
  expect: {href: "http://h/#a%3Cb", hash: "#a%3Cb"}
- name: "3d"
  input: {value: "a=b"}
  expect: {href: "http://h/#a=b", hash: "#a=b"}
- name: "3e"
  input: {value: "a>b"}
  expect: {href: "http://h/#a%3Eb", hash: "#a%3Eb"}
- name: "3f"
  input: {value: "a?b"}
  expect: {href: "http://h/#a?b", hash: "#a?b"}
- name: "40"
  input: {value: "a@b"}
  expect: {href: "http://h/#a@b", hash: "#a@b"}
- name: "41"
  input: {value: "aAb"}
  expect: {href: "http://h/#aAb", hash: "#aAb"}
- name: "5a"
  input: {value: "aZb"}
  expect: {href: "http://h/#aZb", hash: "#aZb"}
- name: "5b"
  input: {value: "a[b"}
  expect: {href: "http://h/#a[b", hash: "#a[b"}
- name: "5c"
  input: {value: "a\\b"}
  expect: {href: "http://h/#a\\b", hash: "#a\\b"}
- name: "5d"
  input: {value: "a]b"}
  expect: {href: "http://h/#a]b", hash: "#a]b"}
- name: "5e"
  input: {value: "a^b"}
  expect: {href: "http://h/#a^b", hash: "#a^b"}
- name: "5f"
  input: {value: "a_b"}
  expect: {href: "http://h/#a_b", hash: "#a_b"}
- name: "60"
  input: {value: "a`b"}
  expect: {href: "http://h/#a%60b", hash: "#a%60b"}
- name: "61"
  input: {value: "aab"}
  expect: {href: "http://h/#aab", hash: "#aab"}
- name: "7a"
  input: {value: "azb"}
  expect: {href: "http://h/#azb", hash: "#azb"}
- name: "7b"
  input: {value: "a{b"}
  expect: {href: "http://h/#a{b", hash: "#a{b"}
- name: "7c"
  input: {value: "a|b"}
  expect: {href: "http://h/#a|b", hash: "#a|b"}
- name: "7d"
  input: {value: "a}b"}
  expect: {href: "http://h/#a}b", hash: "#a}b"}
- name: "7e"
  input: {value: "a~b"}
  expect: {href: "http://h/#a~b", hash: "#a~b"}
- name: "7f"
  input: {value: "a\x7Fb"}
  expect: {href: "http://h/#a%7Fb", hash: "#a%7Fb"}
