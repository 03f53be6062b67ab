format: 1
suite: "form/serialize/pairs"
op: "form_serialize"
spec: ["whatwg#urlencoded-serializing"]
source: "derived"
cases:
- name: "none"
  input: {pairs: []}
  expect: ""
- name: "one"
  input: {pairs: [["a", "1"]]}
  expect: "a=1"
- name: "order"
  input: {pairs: [["b", "1"], ["a", "2"], ["c", "3"]]}
  expect: "b=1&a=2&c=3"
- name: "repeated-name"
  input: {pairs: [["a", "1"], ["b", "2"], ["a", "1"]]}
  expect: "a=1&b=2&a=1"
- name: "numeric-names"
  input: {pairs: [["2", "a"], ["1", "b"]]}
  expect: "2=a&1=b"
- name: "empty-value"
  input: {pairs: [["a", ""]]}
  expect: "a="
  why: "\"=\" is always written."
- name: "empty-name"
  input: {pairs: [["", "1"]]}
  expect: "=1"
- name: "both-empty"
  input: {pairs: [["", ""]]}
  expect: "="
- name: "empty-pairs-around"
  input: {pairs: [["", ""], ["a", "1"], ["", ""]]}
  expect: "=&a=1&="
- name: "zero"
  input: {pairs: [["0", "0"]]}
  expect: "0=0"
- name: "spaces"
  input: {pairs: [[" a b", " c  d "]]}
  expect: "+a+b=+c++d+"
- name: "plus-sign"
  input: {pairs: [["a+", "1+ 2"]]}
  expect: "a%2B=1%2B+2"
- name: "separators"
  input: {pairs: [["a&b=c", "d&e=f;g"]]}
  expect: "a%26b%3Dc=d%26e%3Df%3Bg"
- name: "marks"
  input: {pairs: [["say", "don't (yet)!"]]}
  expect: "say=don%27t+%28yet%29%21"
  why: "The form set is wider than that of encodeURIComponent."
- name: "tilde-and-asterisk"
  input: {pairs: [["*~", "~*"]]}
  expect: "*%7E=%7E*"
  why: "Unlike RFC 3986, the form set escapes \"~\" and keeps \"*\"."
- name: "already-escaped"
  input: {pairs: [["%41", "%20"]]}
  expect: "%2541=%2520"
- name: "brackets"
  input: {pairs: [["a[]", "1"]]}
  expect: "a%5B%5D=1"
- name: "question-mark"
  input: {pairs: [["?a", "1"]]}
  expect: "%3Fa=1"
- name: "newlines"
  input: {pairs: [["\n", "\r\n\r"]]}
  expect: "%0A=%0D%0A%0D"
  why: "The serializer does not convert line ends."
- name: "nul"
  input: {pairs: [["a\0b", "\0c"]]}
  expect: "a%00b=%00c"
- name: "utf8-of-each-length"
  input: {pairs: [["\xE9", "\u20AC\U0001F600"]]}
  expect: "%C3%A9=%E2%82%AC%F0%9F%98%80"
- name: "bom"
  input: {pairs: [["\uFEFF", "\uFEFF"]]}
  expect: "%EF%BB%BF=%EF%BB%BF"
- name: "standard-example"
  input: {pairs: [["key", "730d67"]]}
  expect: "key=730d67"
  source: "spec-example"
  spec: ["whatwg#interface-urlsearchparams"]
