format: 1
suite: "rfc3986/normalize/path"
op: "uri_normalize"
spec: ["rfc3986#6.2.2.3"]
source: "derived"
cases:
- name: "dots"
  input: {text: "http://h/a/./b/../c"}
  expect: "http://h/a/c"
- name: "trailing-dot"
  input: {text: "http://h/a/."}
  expect: "http://h/a/"
- name: "trailing-dotdot"
  input: {text: "http://h/a/b/.."}
  expect: "http://h/a/"
- name: "above-root"
  input: {text: "http://h/../../a"}
  expect: "http://h/a"
- name: "to-root"
  input: {text: "http://h/a/.."}
  expect: "http://h/"
- name: "escaped-dots"
  input: {text: "http://h/a/b/%2E%2e/%2e/c"}
  expect: "http://h/a/c"
  why: "Unreserved characters are decoded before dots are removed."
- name: "half-escaped-dotdot"
  input: {text: "http://h/a/.%2E/b"}
  expect: "http://h/b"
- name: "escaped-slash"
  input: {text: "http://h/a/..%2Fb"}
  expect: "http://h/a/..%2Fb"
- name: "empty-segments"
  input: {text: "http://h//a//b/"}
  expect: "http://h//a//b/"
- name: "empty-segment-removed"
  input: {text: "http://h/a//../b"}
  expect: "http://h/a/b"
- name: "dots-in-query-and-fragment"
  input: {text: "http://h/a?/../b#/./c"}
  expect: "http://h/a?/../b#/./c"
- name: "no-authority"
  input: {text: "foo:/a/../b"}
  expect: "foo:/b"
- name: "rootless"
  input: {text: "foo:a/./b/../c"}
  expect: "foo:a/c"
- name: "rootless-leading-dotdot"
  input: {text: "foo:../a"}
  expect: "foo:a"
- name: "rootless-becomes-absolute"
  input: {text: "foo:a/../b"}
  expect: "foo:/b"
- name: "ambiguous-path-kept"
  input: {text: "foo:/.//a/b"}
  expect: "foo:/.//a/b"
  accept: {ambiguous-path-rejected: {error: true}}
  spec: ["rfc3986#3.3", "rfc3986#6.2.2.3"]
  why: "Without \"/.\" the first segment would read back as an authority."
- name: "ambiguous-path-arises"
  input: {text: "foo:/a/..//b"}
  expect: "foo:/.//b"
  accept: {ambiguous-path-rejected: {error: true}}
  spec: ["rfc3986#3.3", "rfc3986#6.2.2.3"]
  why: "Without \"/.\" the first segment would read back as an authority."
- name: "two-slashes-after-authority"
  input: {text: "foo://h/.//a"}
  expect: "foo://h//a"
