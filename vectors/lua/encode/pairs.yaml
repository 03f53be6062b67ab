format: 1
suite: "lua/encode/pairs"
op: "lua_encode"
spec: ["lua#encode"]
source: "derived"
cases:
- name: "book"
  input: {pairs: [["name", "al"], ["query", "a+b = c"], ["q", "yes or no"]]}
  expect: "name=al&query=a%2bb+%3d+c&q=yes+or+no"
  accept: {upper-case-hex: "name=al&query=a%2Bb+%3D+c&q=yes+or+no"}
  source: "spec-example"
- name: "none"
  input: {pairs: []}
  expect: ""
- name: "one"
  input: {pairs: [["a", "1"]]}
  expect: "a=1"
- name: "two"
  input: {pairs: [["a", "1"], ["b", "2"]]}
  expect: "a=1&b=2"
- name: "name-escaped"
  input: {pairs: [["a&b= c", "1"]]}
  expect: "a%26b%3d+c=1"
  accept: {upper-case-hex: "a%26b%3D+c=1"}
- name: "value-escaped"
  input: {pairs: [["a", "1&b=%\n"]]}
  expect: "a=1%26b%3d%25%0a"
  accept: {upper-case-hex: "a=1%26b%3D%25%0A"}
- name: "empty-value"
  input: {pairs: [["a", ""]]}
  expect: "a="
- name: "empty-name"
  input: {pairs: [["", "1"]]}
  expect: "=1"
- name: "names-differ-in-case"
  input: {pairs: [["a", "1"], ["A", "1"]]}
  expect: "a=1&A=1"
- name: "non-ascii"
  input: {pairs: [["\xE9", "/\u20AC"]]}
  expect: "\xE9=/\u20AC"
- name: "broken-utf8"
  input: {pairs: [[{hex: "ff"}, {hex: "fe20"}]]}
  expect: {hex: "ff3dfe2b"}
