format: 1
suite: "rfc3986/validate/scheme"
op: "uri_validate"
spec: ["rfc3986#3.1"]
source: "derived"
cases:
- name: "one-letter"
  input: {text: "c:/a"}
  expect: true
- name: "every-kind-of-character"
  input: {text: "web+app-2.0://h/"}
  expect: true
- name: "upper-case"
  input: {text: "HTTP://h/"}
  expect: true
- name: "alone"
  input: {text: "foo:"}
  expect: true
- name: "ends-at-first-colon"
  input: {text: "jar:file:/a!/b"}
  expect: true
- name: "looks-like-host-and-port"
  input: {text: "localhost:8080"}
  expect: true
  why: "Without \"//\" there is no authority."
- name: "http-without-authority"
  input: {text: "http:a"}
  expect: true
- name: "starts-with-digit"
  input: {text: "1a://h/"}
  expect: false
- name: "empty"
  input: {text: "://h/"}
  expect: false
  why: "With no scheme, this is a relative path with \":\" in its first segment."
- name: "escape"
  input: {text: "h%74tp://h/"}
  expect: false
- name: "non-ascii"
  input: {text: "h\xE9://h/"}
  expect: false
- name: "kelvin-sign"
  input: {text: "\u212A://h/"}
  expect: false
  why: "It folds to \"k\", but is no ASCII letter."
- name: "leading-space"
  input: {text: " http://h/"}
  expect: false
- name: "leading-bom"
  input: {text: "\uFEFFhttp://h/"}
  expect: false
