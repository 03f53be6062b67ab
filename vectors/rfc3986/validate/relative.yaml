format: 1
suite: "rfc3986/validate/relative"
op: "uri_validate_reference"
spec: ["rfc3986#4.1", "rfc3986#4.2"]
source: "derived"
cases:
- name: "empty"
  input: {text: ""}
  expect: true
- name: "segment"
  input: {text: "a"}
  expect: true
- name: "dots"
  input: {text: "../a/."}
  expect: true
- name: "absolute-path"
  input: {text: "/a:b"}
  expect: true
- name: "network-path"
  input: {text: "//u@h:81/a?q#f"}
  expect: true
- name: "empty-authority"
  input: {text: "//"}
  expect: true
- name: "three-slashes"
  input: {text: "///a"}
  expect: true
- name: "looks-like-host"
  input: {text: "www.example.com/a"}
  expect: true
- name: "at-sign"
  input: {text: "u@h"}
  expect: true
- name: "colon-in-second-segment"
  input: {text: "a/b:c"}
  expect: true
- name: "escaped-colon"
  input: {text: "a%3Ab"}
  expect: true
- name: "colon-in-query"
  input: {text: "a?b:c"}
  expect: true
- name: "colon-in-fragment"
  input: {text: "a#b:c"}
  expect: true
- name: "slashes-in-query"
  input: {text: "?//a"}
  expect: true
- name: "empty-query"
  input: {text: "?"}
  expect: true
- name: "empty-fragment"
  input: {text: "#"}
  expect: true
- name: "colon-alone"
  input: {text: ":"}
  expect: false
- name: "colon-in-first-segment"
  input: {text: "a_b:c"}
  expect: false
  why: "This is no scheme, and the first segment of a relative path cannot hold \":\"."
- name: "ipv4-and-port"
  input: {text: "192.0.2.1:81"}
  expect: false
- name: "malformed-escape"
  input: {text: "%4"}
  expect: false
- name: "bad-port"
  input: {text: "//h:a"}
  expect: false
- name: "bracket-without-slashes"
  input: {text: "[a]"}
  expect: false
- name: "newline-alone"
  input: {text: "\n"}
  expect: false
- name: "space-in-query"
  input: {text: "?a b"}
  expect: false
- name: "second-hash"
  input: {text: "#a#b"}
  expect: false
