format: 1
suite: "rfc3986/validate/fragment"
op: "uri_validate"
spec: ["rfc3986#3.5"]
source: "derived"
cases:
- name: "empty"
  input: {text: "http://h/#"}
  expect: true
- name: "empty-after-empty-query"
  input: {text: "http://h/?#"}
  expect: true
- name: "holds-question-mark"
  input: {text: "http://h/#a?b"}
  expect: true
- name: "after-authority"
  input: {text: "http://h#/a"}
  expect: true
- name: "after-scheme"
  input: {text: "foo:#f"}
  expect: true
- name: "escapes"
  input: {text: "http://h/#%23%7e"}
  expect: true
- name: "doubled-hash"
  input: {text: "http://h/##"}
  expect: false
- name: "malformed-escape"
  input: {text: "http://h/#%4"}
  expect: false
- name: "non-ascii"
  input: {text: "http://h/#\xE9"}
  expect: false
- name: "trailing-newline"
  input: {text: "http://h/#a\n"}
  expect: false
