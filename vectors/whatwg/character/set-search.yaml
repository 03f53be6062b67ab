# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/set-search"
op: "whatwg_set"
spec: ["whatwg#dom-url-search"]
source: "generated"
why: "No delimiter ends the value; the special-query set is escaped."
input: {text: "http://h/", attribute: "search"}
cases:
- name: "00"
  input: {value: "a\0b"}
  expect: {href: "http://h/?a%00b", search: "?a%00b"}
- name: "09"
  input: {value: "a\tb"}
  expect: {href: "http://h/?ab", search: "?ab"}
- name: "0a"
  input: {value: "a\nb"}
  expect: {href: "http://h/?ab", search: "?ab"}
- name: "0d"
  input: {value: "a\rb"}
  expect: {href: "http://h/?ab", search: "?ab"}
- name: "1f"
  input: {value: "a\x1Fb"}
  expect: {href: "http://h/?a%1Fb", search: "?a%1Fb"}
- name: "20"
  input: {value: "a b"}
  expect: {href: "http://h/?a%20b", search: "?a%20b"}
- name: "21"
  input: {value: "a!b"}
  expect: {href: "http://h/?a!b", search: "?a!b"}
- name: "22"
  input: {value: "a\"b"}
  expect: {href: "http://h/?a%22b", search: "?a%22b"}
- name: "23"
  input: {value: "a#b"}
  expect: {href: "http://h/?a%23b", search: "?a%23b"}
- name: "24"
  input: {value: "a$b"}
  expect: {href: "http://h/?a$b", search: "?a$b"}
- name: "25"
  input: {value: "a%b"}
  expect: {href: "http://h/?a%b", search: "?a%b"}
- name: "26"
  input: {value: "a&b"}
  expect: {href: "http://h/?a&b", search: "?a&b"}
- name: "27"
  input: {value: "a'b"}
  expect: {href: "http://h/?a%27b", search: "?a%27b"}
- name: "28"
  input: {value: "a(b"}
  expect: {href: "http://h/?a(b", search: "?a(b"}
- name: "29"
  input: {value: "a)b"}
  expect: {href: "http://h/?a)b", search: "?a)b"}
- name: "2a"
  input: {value: "a*b"}
  expect: {href: "http://h/?a*b", search: "?a*b"}
- name: "2b"
  input: {value: "a+b"}
  expect: {href: "http://h/?a+b", search: "?a+b"}
- name: "2c"
  input: {value: "a,b"}
  expect: {href: "http://h/?a,b", search: "?a,b"}
- name: "2d"
  input: {value: "a-b"}
  expect: {href: "http://h/?a-b", search: "?a-b"}
- name: "2e"
  input: {value: "a.b"}
  expect: {href: "http://h/?a.b", search: "?a.b"}
- name: "2f"
  input: {value: "a/b"}
  expect: {href: "http://h/?a/b", search: "?a/b"}
- name: "30"
  input: {value: "a0b"}
  expect: {href: "http://h/?a0b", search: "?a0b"}
- name: "39"
  input: {value: "a9b"}
  expect: {href: "http://h/?a9b", search: "?a9b"}
- name: "3a"
  input: {value: "a:b"}
  expect: {href: "http://h/?a:b", search: "?a:b"}
- name: "3b"
  input: {value: "a;b"}
  expect: {href: "http://h/?a;b", search: "?a;b"}
- name: "3c"
  input: {value: "a<b"}
  expect: {href: "http://h/?a%3Cb", search: "?a%3Cb"}
- name: "3d"
  input: {value: "a=b"}
  expect: {href: "http://h/?a=b", search: "?a=b"}
- name: "3e"
  input: {value: "a>b"}
  expect: {href: "http://h/?a%3Eb", search: "?a%3Eb"}
- name: "3f"
  input: {value: "a?b"}
  expect: {href: "http://h/?a?b", search: "?a?b"}
- name: "40"
  input: {value: "a@b"}
  expect: {href: "http://h/?a@b", search: "?a@b"}
- name: "41"
  input: {value: "aAb"}
  expect: {href: "http://h/?aAb", search: "?aAb"}
- name: "5a"
  input: {value: "aZb"}
  expect: {href: "http://h/?aZb", search: "?aZb"}
- name: "5b"
  input: {value: "a[b"}
  expect: {href: "http://h/?a[b", search: "?a[b"}
- name: "5c"
  input: {value: "a\\b"}
  expect: {href: "http://h/?a\\b", search: "?a\\b"}
- name: "5d"
  input: {value: "a]b"}
  expect: {href: "http://h/?a]b", search: "?a]b"}
- name: "5e"
  input: {value: "a^b"}
  expect: {href: "http://h/?a^b", search: "?a^b"}
- name: "5f"
  input: {value: "a_b"}
  expect: {href: "http://h/?a_b", search: "?a_b"}
- name: "60"
  input: {value: "a`b"}
  expect: {href: "http://h/?a`b", search: "?a`b"}
- name: "61"
  input: {value: "aab"}
  expect: {href: "http://h/?aab", search: "?aab"}
- name: "7a"
  input: {value: "azb"}
  expect: {href: "http://h/?azb", search: "?azb"}
- name: "7b"
  input: {value: "a{b"}
  expect: {href: "http://h/?a{b", search: "?a{b"}
- name: "7c"
  input: {value: "a|b"}
  expect: {href: "http://h/?a|b", search: "?a|b"}
- name: "7d"
  input: {value: "a}b"}
  expect: {href: "http://h/?a}b", search: "?a}b"}
- name: "7e"
  input: {value: "a~b"}
  expect: {href: "http://h/?a~b", search: "?a~b"}
- name: "7f"
  input: {value: "a\x7Fb"}
  expect: {href: "http://h/?a%7Fb", search: "?a%7Fb"}
