format: 1
suite: "rfc3986/resolve/ambiguous-path"
op: "uri_resolve"
spec: ["rfc3986#3.3", "rfc3986#5.3"]
source: "derived"
cases:
- name: "dot"
  input: {base: "foo:/a", ref: "/.//p"}
  expect: "foo:/.//p"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "foo://p"}
  why: "Written as \"//\", the path would read back as an authority."
- name: "dotdot"
  input: {base: "foo:/a/b", ref: "..//p"}
  expect: "foo:/.//p"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "foo://p"}
  why: "Written as \"//\", the path would read back as an authority."
- name: "reference-with-scheme"
  input: {base: "http://h/", ref: "foo:/a/..//p"}
  expect: "foo:/.//p"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "foo://p"}
  why: "Written as \"//\", the path would read back as an authority."
- name: "with-authority"
  input: {base: "foo://h/a", ref: "/.//p"}
  expect: "foo://h//p"
  why: "After an authority there is no ambiguity."
- name: "with-empty-authority"
  input: {base: "foo:///a", ref: "/.//p"}
  expect: "foo:////p"
