format: 1
suite: "rfc3986/resolve/absent-or-empty"
op: "uri_resolve"
spec: ["rfc3986#5.2.2", "rfc3986#5.3"]
source: "derived"
cases:
- name: "empty-query-replaces"
  input: {base: "http://h/p?v", ref: "?"}
  expect: "http://h/p?"
  why: "An empty query is defined, so the base's is not inherited."
- name: "empty-fragment"
  input: {base: "http://h/p?v", ref: "#"}
  expect: "http://h/p?v#"
- name: "both-empty"
  input: {base: "http://h/p?v", ref: "?#"}
  expect: "http://h/p?#"
- name: "empty-query-inherited"
  input: {base: "http://h/p?", ref: ""}
  expect: "http://h/p?"
- name: "empty-query-inherited-with-fragment"
  input: {base: "http://h/p?", ref: "#f"}
  expect: "http://h/p?#f"
- name: "empty-query-after-path"
  input: {base: "http://h/p?v", ref: "k?"}
  expect: "http://h/k?"
- name: "empty-fragment-after-path"
  input: {base: "http://h/p", ref: "k#"}
  expect: "http://h/k#"
- name: "empty-base-query-dropped"
  input: {base: "http://h/p?", ref: "k"}
  expect: "http://h/k"
- name: "dot-drops-query"
  input: {base: "http://h/p/?v", ref: "."}
  expect: "http://h/p/"
  why: "The base's query survives only an empty reference path."
- name: "same-path-drops-query"
  input: {base: "http://h/p?v", ref: "p"}
  expect: "http://h/p"
- name: "slash-drops-query"
  input: {base: "http://h/?v", ref: "/"}
  expect: "http://h/"
- name: "empty-authority"
  input: {base: "foo://h/p", ref: "//"}
  expect: "foo://"
  why: "An empty authority is defined, so it replaces the base's."
- name: "empty-authority-path"
  input: {base: "foo://h/p", ref: "///k"}
  expect: "foo:///k"
- name: "authority-drops-path-and-query"
  input: {base: "http://h/p?v", ref: "//g#f"}
  expect: "http://g#f"
- name: "authority-with-query"
  input: {base: "http://h/p?v", ref: "//g?w"}
  expect: "http://g?w"
- name: "scheme-only"
  input: {base: "http://h/p?v", ref: "foo:"}
  expect: "foo:"
- name: "scheme-and-query"
  input: {base: "http://h/p?v", ref: "foo:?w"}
  expect: "foo:?w"
- name: "empty-userinfo"
  input: {base: "foo://@h/p", ref: "k"}
  expect: "foo://@h/k"
- name: "empty-password"
  input: {base: "foo://u:@h/p", ref: "k"}
  expect: "foo://u:@h/k"
- name: "empty-port"
  input: {base: "http://h:/p", ref: "k"}
  expect: "http://h:/k"
  accept: {base-scheme-normalized: "http://h/k"}
- name: "fragment-only-keeps-last-segment"
  input: {base: "http://h/guide/intro", ref: "#usage"}
  expect: "http://h/guide/intro#usage"
