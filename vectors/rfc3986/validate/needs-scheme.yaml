format: 1
suite: "rfc3986/validate/needs-scheme"
op: "uri_validate"
spec: ["rfc3986#3"]
source: "derived"
why: "A relative reference is a URI-reference, but not a URI."
cases:
- name: "empty"
  input: {text: ""}
  expect: false
- name: "segment"
  input: {text: "a"}
  expect: false
- name: "absolute-path"
  input: {text: "/a"}
  expect: false
- name: "network-path"
  input: {text: "//h/a"}
  expect: false
- name: "colon-in-second-segment"
  input: {text: "a/b:c"}
  expect: false
- name: "colon-in-query"
  input: {text: "?a:b"}
  expect: false
- name: "colon-in-fragment"
  input: {text: "#a:b"}
  expect: false
