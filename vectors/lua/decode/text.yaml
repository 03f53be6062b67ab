format: 1
suite: "lua/decode/text"
op: "lua_decode"
spec: ["lua#decode"]
source: "derived"
cases:
- name: "book"
  input: {text: "name=al&query=a%2bb+%3d+c&q=yes+or+no"}
  expect: [["name", "al"], ["query", "a+b = c"], ["q", "yes or no"]]
  source: "spec-example"
- name: "empty"
  input: {text: ""}
  expect: []
- name: "one"
  input: {text: "a=1"}
  expect: [["a", "1"]]
- name: "name-decoded"
  input: {text: "a+%62=1"}
  expect: [["a b", "1"]]
- name: "last-wins"
  input: {text: "a=1&b=2&a=3"}
  expect: [["a", "3"], ["b", "2"]]
- name: "last-wins-after-decoding"
  input: {text: "a=1&%61=2"}
  expect: [["a", "2"]]
- name: "names-differ-in-case"
  input: {text: "a=1&A=2"}
  expect: [["a", "1"], ["A", "2"]]
- name: "empty-value"
  input: {text: "a=&b=2"}
  expect: [["b", "2"]]
  why: "The pattern needs a character on each side."
- name: "empty-value-overwrites-nothing"
  input: {text: "a=1&a="}
  expect: [["a", "1"]]
- name: "empty-name"
  input: {text: "=1&b=2"}
  expect: [["b", "2"]]
- name: "no-equals"
  input: {text: "a&b=2&c"}
  expect: [["b", "2"]]
- name: "second-equals"
  input: {text: "a=1=2"}
  expect: [["a", "1"]]
  why: "A value ends at \"=\"."
- name: "third-equals"
  input: {text: "a=1=b=2"}
  expect: [["a", "1"], ["b", "2"]]
  why: "The search goes on where the last match ended."
- name: "doubled-equals"
  input: {text: "a==1"}
  expect: []
- name: "doubled-equals-then-pair"
  input: {text: "a==b=2"}
  expect: [["b", "2"]]
- name: "leading-equals"
  input: {text: "=a=1"}
  expect: [["a", "1"]]
- name: "extra-ampersands"
  input: {text: "&&a=1&&b=2&"}
  expect: [["a", "1"], ["b", "2"]]
- name: "escaped-separators"
  input: {text: "a%3db=1%26c%3d2"}
  expect: [["a=b", "1&c=2"]]
  why: "The text is split before it is decoded."
- name: "semicolon"
  input: {text: "a=1;b"}
  expect: [["a", "1;b"]]
- name: "question-mark"
  input: {text: "?a=1"}
  expect: [["?a", "1"]]
- name: "newline"
  input: {text: "a\n=\n1"}
  expect: [["a\n", "\n1"]]
- name: "decoded-once"
  input: {text: "a=%2541"}
  expect: [["a", "%41"]]
- name: "malformed-escape"
  input: {text: "%=%4"}
  expect: [["%", "%4"]]
- name: "nul"
  input: {text: "a%00=%00b"}
  expect: [["a\0", "\0b"]]
- name: "broken-utf8"
  input: {text: "%ff=%fe"}
  expect: [[{hex: "ff"}, {hex: "fe"}]]
