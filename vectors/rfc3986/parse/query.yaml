format: 1
suite: "rfc3986/parse/query"
op: "uri_parse"
spec: ["rfc3986#3.4"]
source: "derived"
cases:
- name: "empty"
  input: {text: "http://h/?"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: "", fragment: null}
- name: "after-authority"
  input: {text: "http://h?a/b"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "", query: "a/b", fragment: null}
- name: "after-scheme"
  input: {text: "foo:?q"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: "q", fragment: null}
- name: "starts-with-question-mark"
  input: {text: "http://h/??a?"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: "?a?", fragment: null}
- name: "form-kept"
  input: {text: "http://h/?b=%7e+%26&&a"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: "b=%7e+%26&&a", fragment: null}
- name: "brackets"
  input: {text: "http://h/?a[]=1"}
  error: "invalid-query"
  level: "should"
  why: "Brackets are allowed only around an IP literal."
- name: "malformed-escape"
  input: {text: "http://h/?a=%4"}
  error: "invalid-query"
  level: "should"
- name: "non-ascii"
  input: {text: "http://h/?\xE9"}
  error: "invalid-query"
  level: "should"
- name: "trailing-newline"
  input: {text: "http://h/?a\n"}
  error: "invalid-query"
  level: "should"
