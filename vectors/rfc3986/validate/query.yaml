format: 1
suite: "rfc3986/validate/query"
op: "uri_validate"
spec: ["rfc3986#3.4"]
source: "derived"
cases:
- name: "empty"
  input: {text: "http://h/?"}
  expect: true
- name: "after-authority"
  input: {text: "http://h?a/b"}
  expect: true
- name: "after-scheme"
  input: {text: "foo:?q"}
  expect: true
- name: "starts-with-question-mark"
  input: {text: "http://h/??a?"}
  expect: true
- name: "brackets"
  input: {text: "http://h/?a[]=1"}
  expect: false
  why: "Brackets are allowed only around an IP literal."
- name: "malformed-escape"
  input: {text: "http://h/?a=%4"}
  expect: false
- name: "non-ascii"
  input: {text: "http://h/?\xE9"}
  expect: false
- name: "trailing-newline"
  input: {text: "http://h/?a\n"}
  expect: false
