format: 1
suite: "rfc3986/resolve/empty-segment"
op: "uri_resolve"
spec: ["rfc3986#5.2.3", "rfc3986#5.2.4"]
source: "derived"
cases:
- name: "in-base"
  input: {base: "http://h/v1//docs/index", ref: "logo"}
  expect: "http://h/v1//docs/logo"
  why: "An empty segment is a segment like any other."
- name: "first-in-base"
  input: {base: "http://h//a/b", ref: "c"}
  expect: "http://h//a/c"
- name: "last-in-base"
  input: {base: "http://h/a//", ref: "b"}
  expect: "http://h/a//b"
- name: "whole-base"
  input: {base: "http://h//", ref: "a"}
  expect: "http://h//a"
- name: "in-reference"
  input: {base: "http://h/a/", ref: "b//c"}
  expect: "http://h/a/b//c"
- name: "last-in-reference"
  input: {base: "http://h/a/", ref: "b//"}
  expect: "http://h/a/b//"
- name: "in-absolute-path"
  input: {base: "http://h/a", ref: "/b///c"}
  expect: "http://h/b///c"
- name: "after-authority"
  input: {base: "http://h/a", ref: "//g//b"}
  expect: "http://g//b"
- name: "removed-by-dotdot"
  input: {base: "http://h/a//b", ref: "../c"}
  expect: "http://h/a/c"
  why: "An empty segment is a segment like any other."
- name: "removed-in-reference"
  input: {base: "http://h/", ref: "a//../b"}
  expect: "http://h/a/b"
- name: "after-dot"
  input: {base: "http://h/a/b", ref: ".//c"}
  expect: "http://h/a//c"
- name: "after-dotdot"
  input: {base: "http://h/a/b/c", ref: "..//d"}
  expect: "http://h/a//d"
- name: "above-root"
  input: {base: "http://h/a", ref: "../..//b"}
  expect: "http://h//b"
