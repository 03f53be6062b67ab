# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/scheme"
op: "whatwg_parse"
spec: ["whatwg#scheme-state"]
source: "generated"
why: "After its first letter a scheme holds letters, digits, \"+\", \"-\" and \".\"."
input: {base: null}
cases:
- name: "00"
  input: {text: "a\0b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "09"
  input: {text: "a\tb:p"}
  expect: {protocol: "ab:"}
- name: "0a"
  input: {text: "a\nb:p"}
  expect: {protocol: "ab:"}
- name: "0d"
  input: {text: "a\rb:p"}
  expect: {protocol: "ab:"}
- name: "1f"
  input: {text: "a\x1Fb:p"}
  error: "missing-scheme-non-relative-URL"
- name: "20"
  input: {text: "a b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "21"
  input: {text: "a!b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "22"
  input: {text: "a\"b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "23"
  input: {text: "a#b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "24"
  input: {text: "a$b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "25"
  input: {text: "a%b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "26"
  input: {text: "a&b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "27"
  input: {text: "a'b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "28"
  input: {text: "a(b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "29"
  input: {text: "a)b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "2a"
  input: {text: "a*b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "2b"
  input: {text: "a+b:p"}
  expect: {protocol: "a+b:"}
- name: "2c"
  input: {text: "a,b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "2d"
  input: {text: "a-b:p"}
  expect: {protocol: "a-b:"}
- name: "2e"
  input: {text: "a.b:p"}
  expect: {protocol: "a.b:"}
- name: "2f"
  input: {text: "a/b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "30"
  input: {text: "a0b:p"}
  expect: {protocol: "a0b:"}
- name: "39"
  input: {text: "a9b:p"}
  expect: {protocol: "a9b:"}
- name: "3a"
  input: {text: "a:b:p"}
  expect: {protocol: "a:"}
- name: "3b"
  input: {text: "a;b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "3c"
  input: {text: "a<b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "3d"
  input: {text: "a=b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "3e"
  input: {text: "a>b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "3f"
  input: {text: "a?b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "40"
  input: {text: "a@b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "41"
  input: {text: "aAb:p"}
  expect: {protocol: "aab:"}
- name: "5a"
  input: {text: "aZb:p"}
  expect: {protocol: "azb:"}
- name: "5b"
  input: {text: "a[b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "5c"
  input: {text: "a\\b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "5d"
  input: {text: "a]b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "5e"
  input: {text: "a^b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "5f"
  input: {text: "a_b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "60"
  input: {text: "a`b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "61"
  input: {text: "aab:p"}
  expect: {protocol: "aab:"}
- name: "7a"
  input: {text: "azb:p"}
  expect: {protocol: "azb:"}
- name: "7b"
  input: {text: "a{b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "7c"
  input: {text: "a|b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "7d"
  input: {text: "a}b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "7e"
  input: {text: "a~b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "7f"
  input: {text: "a\x7Fb:p"}
  error: "missing-scheme-non-relative-URL"
