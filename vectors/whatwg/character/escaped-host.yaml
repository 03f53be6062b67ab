# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/escaped-host"
op: "whatwg_parse"
spec: ["whatwg#concept-host-parser"]
source: "generated"
why: "A domain is decoded first, so an escaped delimiter or tab is a forbidden character."
input: {base: null}
cases:
- name: "00"
  input: {text: "http://a%00b/"}
  error: "domain-to-ASCII"
- name: "09"
  input: {text: "http://a%09b/"}
  error: "domain-to-ASCII"
- name: "0a"
  input: {text: "http://a%0Ab/"}
  error: "domain-to-ASCII"
- name: "0d"
  input: {text: "http://a%0Db/"}
  error: "domain-to-ASCII"
- name: "1f"
  input: {text: "http://a%1Fb/"}
  error: "domain-to-ASCII"
- name: "20"
  input: {text: "http://a%20b/"}
  error: "domain-to-ASCII"
- name: "21"
  input: {text: "http://a%21b/"}
  expect: {host: "a!b"}
- name: "22"
  input: {text: "http://a%22b/"}
  expect: {host: "a\"b"}
- name: "23"
  input: {text: "http://a%23b/"}
  error: "domain-to-ASCII"
- name: "24"
  input: {text: "http://a%24b/"}
  expect: {host: "a$b"}
- name: "25"
  input: {text: "http://a%25b/"}
  error: "domain-to-ASCII"
- name: "26"
  input: {text: "http://a%26b/"}
  expect: {host: "a&b"}
- name: "27"
  input: {text: "http://a%27b/"}
  expect: {host: "a'b"}
- name: "28"
  input: {text: "http://a%28b/"}
  expect: {host: "a(b"}
- name: "29"
  input: {text: "http://a%29b/"}
  expect: {host: "a)b"}
- name: "2a"
  input: {text: "http://a%2Ab/"}
  expect: {host: "a*b"}
- name: "2b"
  input: {text: "http://a%2Bb/"}
  expect: {host: "a+b"}
- name: "2c"
  input: {text: "http://a%2Cb/"}
  expect: {host: "a,b"}
- name: "2d"
  input: {text: "http://a%2Db/"}
  expect: {host: "a-b"}
- name: "2e"
  input: {text: "http://a%2Eb/"}
  expect: {host: "a.b"}
- name: "2f"
  input: {text: "http://a%2Fb/"}
  error: "domain-to-ASCII"
- name: "30"
  input: {text: "http://a%30b/"}
  expect: {host: "a0b"}
- name: "39"
  input: {text: "http://a%39b/"}
  expect: {host: "a9b"}
- name: "3a"
  input: {text: "http://a%3Ab/"}
  error: "domain-to-ASCII"
- name: "3b"
  input: {text: "http://a%3Bb/"}
  expect: {host: "a;b"}
- name: "3c"
  input: {text: "http://a%3Cb/"}
  error: "domain-to-ASCII"
- name: "3d"
  input: {text: "http://a%3Db/"}
  expect: {host: "a=b"}
- name: "3e"
  input: {text: "http://a%3Eb/"}
  error: "domain-to-ASCII"
- name: "3f"
  input: {text: "http://a%3Fb/"}
  error: "domain-to-ASCII"
- name: "40"
  input: {text: "http://a%40b/"}
  error: "domain-to-ASCII"
- name: "41"
  input: {text: "http://a%41b/"}
  expect: {host: "aab"}
- name: "5a"
  input: {text: "http://a%5Ab/"}
  expect: {host: "azb"}
- name: "5b"
  input: {text: "http://a%5Bb/"}
  error: "domain-to-ASCII"
- name: "5c"
  input: {text: "http://a%5Cb/"}
  error: "domain-to-ASCII"
- name: "5d"
  input: {text: "http://a%5Db/"}
  error: "domain-to-ASCII"
- name: "5e"
  input: {text: "http://a%5Eb/"}
  error: "domain-to-ASCII"
- name: "5f"
  input: {text: "http://a%5Fb/"}
  expect: {host: "a_b"}
- name: "60"
  input: {text: "http://a%60b/"}
  expect: {host: "a`b"}
- name: "61"
  input: {text: "http://a%61b/"}
  expect: {host: "aab"}
- name: "7a"
  input: {text: "http://a%7Ab/"}
  expect: {host: "azb"}
- name: "7b"
  input: {text: "http://a%7Bb/"}
  expect: {host: "a{b"}
- name: "7c"
  input: {text: "http://a%7Cb/"}
  error: "domain-to-ASCII"
- name: "7d"
  input: {text: "http://a%7Db/"}
  expect: {host: "a}b"}
- name: "7e"
  input: {text: "http://a%7Eb/"}
  expect: {host: "a~b"}
- name: "7f"
  input: {text: "http://a%7Fb/"}
  error: "domain-to-ASCII"
