format: 1
suite: "rfc3986/parse/fragment"
op: "uri_parse"
spec: ["rfc3986#3.5"]
source: "derived"
cases:
- name: "empty"
  input: {text: "http://h/#"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: ""}
- name: "empty-after-empty-query"
  input: {text: "http://h/?#"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: "", fragment: ""}
- name: "holds-question-mark"
  input: {text: "http://h/#a?b"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: "a?b"}
- name: "after-authority"
  input: {text: "http://h#/a"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "", query: null, fragment: "/a"}
- name: "after-scheme"
  input: {text: "foo:#f"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: null, fragment: "f"}
- name: "escapes"
  input: {text: "http://h/#%23%7e"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: "%23%7e"}
- name: "doubled-hash"
  input: {text: "http://h/##"}
  error: "invalid-fragment"
  level: "should"
- name: "malformed-escape"
  input: {text: "http://h/#%4"}
  error: "invalid-fragment"
  level: "should"
- name: "non-ascii"
  input: {text: "http://h/#\xE9"}
  error: "invalid-fragment"
  level: "should"
- name: "trailing-newline"
  input: {text: "http://h/#a\n"}
  error: "invalid-fragment"
  level: "should"
