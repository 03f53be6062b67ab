format: 1
suite: "rfc3986/resolve/no-authority"
op: "uri_resolve"
spec: ["rfc3986#5.2.2", "rfc3986#5.3"]
source: "derived"
cases:
- name: "sibling"
  input: {base: "foo:/a/b", ref: "c"}
  expect: "foo:/a/c"
  why: "An absent authority stays absent: no \"//\" appears."
- name: "above-root"
  input: {base: "foo:/a", ref: "../../c"}
  expect: "foo:/c"
- name: "file-one-slash"
  input: {base: "file:/a/b", ref: "c"}
  expect: "file:/a/c"
- name: "file-empty-authority"
  input: {base: "file:///a/b", ref: "c"}
  expect: "file:///a/c"
  why: "An empty authority keeps its \"//\"."
- name: "empty-authority-absolute-path"
  input: {base: "foo:///a/b", ref: "/c"}
  expect: "foo:///c"
- name: "empty-authority-root"
  input: {base: "file:///a/b", ref: "/"}
  expect: "file:///"
- name: "empty-authority-punctuation-first"
  input: {base: "file:///a", ref: "-b"}
  expect: "file:///-b"
- name: "drive-letter-is-a-segment"
  input: {base: "file:///c:/a", ref: "../b"}
  expect: "file:///b"
  why: "RFC 3986 knows no drive letters."
- name: "unknown-scheme"
  input: {base: "foo://h/a/b", ref: "../c"}
  expect: "foo://h/c"
  why: "Resolution does not depend on the scheme."
- name: "scheme-with-punctuation"
  input: {base: "git+ssh://h/a/b", ref: "c"}
  expect: "git+ssh://h/a/c"
