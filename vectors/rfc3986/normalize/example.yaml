format: 1
suite: "rfc3986/normalize/example"
op: "uri_normalize"
spec: ["rfc3986#6.2.2"]
source: "spec-example"
cases:
- name: "syntax"
  input: {text: "eXAMPLE://a/./b/../b/%63/%7bfoo%7d"}
  expect: "example://a/b/c/%7Bfoo%7D"
- name: "syntax-already-normal"
  input: {text: "example://a/b/c/%7Bfoo%7D"}
  expect: "example://a/b/c/%7Bfoo%7D"
- name: "case"
  input: {text: "HTTP://www.EXAMPLE.com/"}
  expect: "http://www.example.com/"
  spec: ["rfc3986#6.2.2.1"]
- name: "empty-path"
  op: "uri_normalize_scheme"
  input: {text: "http://example.com"}
  expect: "http://example.com/"
  spec: ["rfc3986#6.2.3"]
- name: "normal-form"
  op: "uri_normalize_scheme"
  input: {text: "http://example.com/"}
  expect: "http://example.com/"
  spec: ["rfc3986#6.2.3"]
- name: "empty-port"
  op: "uri_normalize_scheme"
  input: {text: "http://example.com:/"}
  expect: "http://example.com/"
  spec: ["rfc3986#6.2.3"]
- name: "default-port"
  op: "uri_normalize_scheme"
  input: {text: "http://example.com:80/"}
  expect: "http://example.com/"
  spec: ["rfc3986#6.2.3"]
- name: "empty-query"
  op: "uri_normalize_scheme"
  input: {text: "http://example.com/?"}
  expect: "http://example.com/?"
  spec: ["rfc3986#6.2.3"]
- name: "mailto"
  input: {text: "mailto:Joe@Example.COM"}
  expect: "mailto:Joe@Example.COM"
  spec: ["rfc3986#6.2.3"]
  source: "derived"
  why: "The generic syntax holds a path to be case-sensitive; only a rule for mailto may lower this one."
