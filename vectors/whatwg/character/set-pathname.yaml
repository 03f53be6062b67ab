# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/set-pathname"
op: "whatwg_set"
spec: ["whatwg#dom-url-pathname"]
source: "generated"
why: "No delimiter ends the value; the path set is escaped."
input: {text: "http://h/", attribute: "pathname"}
cases:
- name: "00"
  input: {value: "a\0b"}
  expect: {href: "http://h/a%00b", pathname: "/a%00b"}
- name: "09"
  input: {value: "a\tb"}
  expect: {href: "http://h/ab", pathname: "/ab"}
- name: "0a"
  input: {value: "a\nb"}
  expect: {href: "http://h/ab", pathname: "/ab"}
- name: "0d"
  input: {value: "a\rb"}
  expect: {href: "http://h/ab", pathname: "/ab"}
- name: "1f"
  input: {value: "a\x1Fb"}
  expect: {href: "http://h/a%1Fb", pathname: "/a%1Fb"}
- name: "20"
  input: {value: "a b"}
  expect: {href: "http://h/a%20b", pathname: "/a%20b"}
- name: "21"
  input: {value: "a!b"}
  expect: {href: "http://h/a!b", pathname: "/a!b"}
- name: "22"
  input: {value: "a\"b"}
  expect: {href: "http://h/a%22b", pathname: "/a%22b"}
- name: "23"
  input: {value: "a#b"}
  expect: {href: "http://h/a%23b", pathname: "/a%23b"}
- name: "24"
  input: {value: "a$b"}
  expect: {href: "http://h/a$b", pathname: "/a$b"}
- name: "25"
  input: {value: "a%b"}
  expect: {href: "http://h/a%b", pathname: "/a%b"}
- name: "26"
  input: {value: "a&b"}
  expect: {href: "http://h/a&b", pathname: "/a&b"}
- name: "27"
  input: {value: "a'b"}
  expect: {href: "http://h/a'b", pathname: "/a'b"}
- name: "28"
  input: {value: "a(b"}
  expect: {href: "http://h/a(b", pathname: "/a(b"}
- name: "29"
  input: {value: "a)b"}
  expect: {href: "http://h/a)b", pathname: "/a)b"}
- name: "2a"
  input: {value: "a*b"}
  expect: {href: "http://h/a*b", pathname: "/a*b"}
- name: "2b"
  input: {value: "a+b"}
  expect: {href: "http://h/a+b", pathname: "/a+b"}
- name: "2c"
  input: {value: "a,b"}
  expect: {href: "http://h/a,b", pathname: "/a,b"}
- name: "2d"
  input: {value: "a-b"}
  expect: {href: "http://h/a-b", pathname: "/a-b"}
- name: "2e"
  input: {value: "a.b"}
  expect: {href: "http://h/a.b", pathname: "/a.b"}
- name: "2f"
  input: {value: "a/b"}
  expect: {href: "http://h/a/b", pathname: "/a/b"}
- name: "30"
  input: {value: "a0b"}
  expect: {href: "http://h/a0b", pathname: "/a0b"}
- name: "39"
  input: {value: "a9b"}
  expect: {href: "http://h/a9b", pathname: "/a9b"}
- name: "3a"
  input: {value: "a:b"}
  expect: {href: "http://h/a:b", pathname: "/a:b"}
- name: "3b"
  input: {value: "a;b"}
  expect: {href: "http://h/a;b", pathname: "/a;b"}
- name: "3c"
  input: {value: "a<b"}
  expect: {href: "http://h/a%3Cb", pathname: "/a%3Cb"}
- name: "3d"
  input: {value: "a=b"}
  expect: {href: "http://h/a=b", pathname: "/a=b"}
- name: "3e"
  input: {value: "a>b"}
  expect: {href: "http://h/a%3Eb", pathname: "/a%3Eb"}
- name: "3f"
  input: {value: "a?b"}
  expect: {href: "http://h/a%3Fb", pathname: "/a%3Fb"}
- name: "40"
  input: {value: "a@b"}
  expect: {href: "http://h/a@b", pathname: "/a@b"}
- name: "41"
  input: {value: "aAb"}
  expect: {href: "http://h/aAb", pathname: "/aAb"}
- name: "5a"
  input: {value: "aZb"}
  expect: {href: "http://h/aZb", pathname: "/aZb"}
- name: "5b"
  input: {value: "a[b"}
  expect: {href: "http://h/a[b", pathname: "/a[b"}
- name: "5c"
  input: {value: "a\\b"}
  expect: {href: "http://h/a/b", pathname: "/a/b"}
- name: "5d"
  input: {value: "a]b"}
  expect: {href: "http://h/a]b", pathname: "/a]b"}
- name: "5e"
  input: {value: "a^b"}
  expect: {href: "http://h/a%5Eb", pathname: "/a%5Eb"}
  why: "Changed lately: \"^\" joined the path percent-encode set. Older libraries leave it."
- name: "5f"
  input: {value: "a_b"}
  expect: {href: "http://h/a_b", pathname: "/a_b"}
- name: "60"
  input: {value: "a`b"}
  expect: {href: "http://h/a%60b", pathname: "/a%60b"}
- name: "61"
  input: {value: "aab"}
  expect: {href: "http://h/aab", pathname: "/aab"}
- name: "7a"
  input: {value: "azb"}
  expect: {href: "http://h/azb", pathname: "/azb"}
- name: "7b"
  input: {value: "a{b"}
  expect: {href: "http://h/a%7Bb", pathname: "/a%7Bb"}
- name: "7c"
  input: {value: "a|b"}
  expect: {href: "http://h/a|b", pathname: "/a|b"}
- name: "7d"
  input: {value: "a}b"}
  expect: {href: "http://h/a%7Db", pathname: "/a%7Db"}
- name: "7e"
  input: {value: "a~b"}
  expect: {href: "http://h/a~b", pathname: "/a~b"}
- name: "7f"
  input: {value: "a\x7Fb"}
  expect: {href: "http://h/a%7Fb", pathname: "/a%7Fb"}
