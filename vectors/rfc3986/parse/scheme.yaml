format: 1
suite: "rfc3986/parse/scheme"
op: "uri_parse"
spec: ["rfc3986#3.1"]
source: "derived"
cases:
- name: "one-letter"
  input: {text: "c:/a"}
  expect: {scheme: "c", userinfo: null, host: null, port: null, path: "/a", query: null, fragment: null}
- name: "every-kind-of-character"
  input: {text: "web+app-2.0://h/"}
  expect: {scheme: "web+app-2.0", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: null}
- name: "upper-case"
  input: {text: "HTTP://h/"}
  expect: {scheme: "HTTP", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: null}
  accept: {scheme-lower-cased: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: null}}
- name: "alone"
  input: {text: "foo:"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: null, fragment: null}
- name: "ends-at-first-colon"
  input: {text: "jar:file:/a!/b"}
  expect: {scheme: "jar", userinfo: null, host: null, port: null, path: "file:/a!/b", query: null, fragment: null}
- name: "looks-like-host-and-port"
  input: {text: "localhost:8080"}
  expect: {scheme: "localhost", userinfo: null, host: null, port: null, path: "8080", query: null, fragment: null}
  why: "Without \"//\" there is no authority."
- name: "http-without-authority"
  input: {text: "http:a"}
  expect: {scheme: "http", userinfo: null, host: null, port: null, path: "a", query: null, fragment: null}
- name: "starts-with-digit"
  input: {text: "1a://h/"}
  error: "invalid-scheme"
  level: "should"
- name: "empty"
  input: {text: "://h/"}
  error: "invalid-path"
  level: "should"
  why: "With no scheme, this is a relative path with \":\" in its first segment."
- name: "escape"
  input: {text: "h%74tp://h/"}
  error: "invalid-scheme"
  level: "should"
- name: "non-ascii"
  input: {text: "h\xE9://h/"}
  error: "invalid-scheme"
  level: "should"
- name: "kelvin-sign"
  input: {text: "\u212A://h/"}
  error: "invalid-scheme"
  level: "should"
  why: "It folds to \"k\", but is no ASCII letter."
- name: "leading-space"
  input: {text: " http://h/"}
  error: "invalid-scheme"
  level: "should"
- name: "leading-bom"
  input: {text: "\uFEFFhttp://h/"}
  error: "invalid-scheme"
  level: "should"
