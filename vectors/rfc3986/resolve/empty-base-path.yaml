format: 1
suite: "rfc3986/resolve/empty-base-path"
op: "uri_resolve"
spec: ["rfc3986#5.2.3"]
source: "derived"
cases:
- name: "segment"
  input: {base: "http://h", ref: "k"}
  expect: "http://h/k"
  why: "With an authority and an empty path, merging puts \"/\" before the reference."
- name: "after-port"
  input: {base: "http://h:81", ref: "k"}
  expect: "http://h:81/k"
- name: "after-query"
  input: {base: "http://h?v=/1/2", ref: "k"}
  expect: "http://h/k"
- name: "dot"
  input: {base: "http://h", ref: "."}
  expect: "http://h/"
- name: "dotdot"
  input: {base: "http://h", ref: "../k"}
  expect: "http://h/k"
- name: "empty-reference"
  input: {base: "http://h", ref: ""}
  expect: "http://h"
  accept: {base-scheme-normalized: "http://h/"}
  spec: ["rfc3986#5.2.2"]
  why: "Nothing is merged, so no \"/\" appears."
- name: "query-only"
  input: {base: "http://h", ref: "?v"}
  expect: "http://h?v"
  accept: {base-scheme-normalized: "http://h/?v"}
  spec: ["rfc3986#5.2.2"]
- name: "fragment-only"
  input: {base: "http://h", ref: "#f"}
  expect: "http://h#f"
  accept: {base-scheme-normalized: "http://h/#f"}
  spec: ["rfc3986#5.2.2"]
- name: "empty-authority"
  input: {base: "foo://", ref: "k"}
  expect: "foo:///k"
  why: "An empty authority is still defined."
- name: "no-authority"
  input: {base: "foo:", ref: "k"}
  expect: "foo:k"
  why: "Without an authority, merging adds no \"/\"."
- name: "no-authority-absolute-path"
  input: {base: "foo:", ref: "/k"}
  expect: "foo:/k"
- name: "no-authority-query"
  input: {base: "foo:?v", ref: "#f"}
  expect: "foo:?v#f"
