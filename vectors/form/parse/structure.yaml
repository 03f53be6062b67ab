format: 1
suite: "form/parse/structure"
op: "form_parse"
spec: ["whatwg#urlencoded-parsing"]
source: "derived"
cases:
- name: "empty"
  input: {text: ""}
  expect: []
- name: "one-pair"
  input: {text: "a=1"}
  expect: [["a", "1"]]
- name: "order"
  input: {text: "b=1&a=2&c=3"}
  expect: [["b", "1"], ["a", "2"], ["c", "3"]]
- name: "repeated-name"
  input: {text: "a=1&b=2&a=3"}
  expect: [["a", "1"], ["b", "2"], ["a", "3"]]
- name: "repeated-pair"
  input: {text: "a=1&a=1"}
  expect: [["a", "1"], ["a", "1"]]
- name: "numeric-names"
  input: {text: "2=a&1=b"}
  expect: [["2", "a"], ["1", "b"]]
- name: "no-equals"
  input: {text: "a"}
  expect: [["a", ""]]
- name: "no-equals-before-pair"
  input: {text: "a&b=1"}
  expect: [["a", ""], ["b", "1"]]
- name: "no-equals-after-pair"
  input: {text: "a=1&b"}
  expect: [["a", "1"], ["b", ""]]
- name: "empty-value"
  input: {text: "a=&b=1"}
  expect: [["a", ""], ["b", "1"]]
- name: "empty-name"
  input: {text: "=1"}
  expect: [["", "1"]]
- name: "equals-alone"
  input: {text: "="}
  expect: [["", ""]]
- name: "empty-pair-last"
  input: {text: "k=v&="}
  expect: [["k", "v"], ["", ""]]
  why: "\"=\" is not an empty sequence."
- name: "second-equals"
  input: {text: "e=m=c2"}
  expect: [["e", "m=c2"]]
  why: "Only the first \"=\" separates."
- name: "doubled-equals"
  input: {text: "a=="}
  expect: [["a", "="]]
- name: "equals-first-and-later"
  input: {text: "=a=b"}
  expect: [["", "a=b"]]
- name: "ampersand-alone"
  input: {text: "&"}
  expect: []
- name: "leading-ampersand"
  input: {text: "&a=1"}
  expect: [["a", "1"]]
- name: "trailing-ampersand"
  input: {text: "a=1&"}
  expect: [["a", "1"]]
- name: "doubled-ampersand"
  input: {text: "a=1&&&b=2"}
  expect: [["a", "1"], ["b", "2"]]
- name: "semicolon"
  input: {text: "a=1;b=2"}
  expect: [["a", "1;b=2"]]
  why: "Only \"&\" separates pairs."
- name: "question-mark"
  input: {text: "?a=1"}
  expect: [["?a", "1"]]
  why: "The parser of form bodies takes a leading \"?\" as data."
- name: "hash"
  input: {text: "a=1#b"}
  expect: [["a", "1#b"]]
- name: "comma"
  input: {text: "a=1,2"}
  expect: [["a", "1,2"]]
- name: "brackets"
  input: {text: "a[]=1&a[b]=2"}
  expect: [["a[]", "1"], ["a[b]", "2"]]
  why: "Names have no structure."
- name: "dot-and-space-in-name"
  input: {text: "a.b+c=1"}
  expect: [["a.b c", "1"]]
- name: "html-entity"
  input: {text: "a=1&amp;b=2"}
  expect: [["a", "1"], ["amp;b", "2"]]
- name: "outer-whitespace"
  input: {text: " a = 1 & "}
  expect: [[" a ", " 1 "], [" ", ""]]
  why: "Nothing is trimmed."
- name: "raw-newlines"
  input: {text: "a\n=1\r\n"}
  expect: [["a\n", "1\r\n"]]
- name: "object-property-names"
  input: {text: "__proto__=1&constructor=2"}
  expect: [["__proto__", "1"], ["constructor", "2"]]
- name: "charset-name"
  input: {text: "_charset_=latin1&a=%C3%A9"}
  expect: [["_charset_", "latin1"], ["a", "\xE9"]]
  why: "Only UTF-8 is conforming."
- name: "zero"
  input: {text: "0=0&0"}
  expect: [["0", "0"], ["0", ""]]
