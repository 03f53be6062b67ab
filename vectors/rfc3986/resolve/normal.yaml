format: 1
suite: "rfc3986/resolve/normal"
op: "uri_resolve"
spec: ["rfc3986#5.4.1"]
source: "spec-example"
input: {base: "http://a/b/c/d;p?q"}
cases:
- name: "other-scheme"
  input: {ref: "g:h"}
  expect: "g:h"
- name: "segment"
  input: {ref: "g"}
  expect: "http://a/b/c/g"
- name: "dot-segment"
  input: {ref: "./g"}
  expect: "http://a/b/c/g"
- name: "trailing-slash"
  input: {ref: "g/"}
  expect: "http://a/b/c/g/"
- name: "absolute-path"
  input: {ref: "/g"}
  expect: "http://a/g"
- name: "network-path"
  input: {ref: "//g"}
  expect: "http://g"
- name: "query-only"
  input: {ref: "?y"}
  expect: "http://a/b/c/d;p?y"
- name: "segment-query"
  input: {ref: "g?y"}
  expect: "http://a/b/c/g?y"
- name: "fragment-only"
  input: {ref: "#s"}
  expect: "http://a/b/c/d;p?q#s"
- name: "segment-fragment"
  input: {ref: "g#s"}
  expect: "http://a/b/c/g#s"
- name: "segment-query-fragment"
  input: {ref: "g?y#s"}
  expect: "http://a/b/c/g?y#s"
- name: "parameter-only"
  input: {ref: ";x"}
  expect: "http://a/b/c/;x"
- name: "segment-parameter"
  input: {ref: "g;x"}
  expect: "http://a/b/c/g;x"
- name: "segment-parameter-query-fragment"
  input: {ref: "g;x?y#s"}
  expect: "http://a/b/c/g;x?y#s"
- name: "empty"
  input: {ref: ""}
  expect: "http://a/b/c/d;p?q"
- name: "dot"
  input: {ref: "."}
  expect: "http://a/b/c/"
- name: "dot-slash"
  input: {ref: "./"}
  expect: "http://a/b/c/"
- name: "dotdot"
  input: {ref: ".."}
  expect: "http://a/b/"
- name: "dotdot-slash"
  input: {ref: "../"}
  expect: "http://a/b/"
- name: "dotdot-segment"
  input: {ref: "../g"}
  expect: "http://a/b/g"
- name: "two-dotdots"
  input: {ref: "../.."}
  expect: "http://a/"
- name: "two-dotdots-slash"
  input: {ref: "../../"}
  expect: "http://a/"
- name: "two-dotdots-segment"
  input: {ref: "../../g"}
  expect: "http://a/g"
