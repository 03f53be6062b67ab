format: 1
suite: "rfc3986/resolve/rootless-base"
op: "uri_resolve"
spec: ["rfc3986#5.2.3", "rfc3986#5.2.4"]
source: "derived"
cases:
- name: "fragment-only"
  input: {base: "urn:example:book", ref: "#ch2"}
  expect: "urn:example:book#ch2"
  spec: ["rfc3986#5.2.2"]
  why: "An empty reference path keeps the base path, rootless or not."
- name: "query-only"
  input: {base: "mailto:kim@example.org", ref: "?subject=hi"}
  expect: "mailto:kim@example.org?subject=hi"
  spec: ["rfc3986#5.2.2"]
- name: "empty-reference"
  input: {base: "tag:a/b?v", ref: ""}
  expect: "tag:a/b?v"
  spec: ["rfc3986#5.2.2"]
- name: "no-slash"
  input: {base: "foo:one", ref: "two"}
  expect: "foo:two"
  why: "A base path with no \"/\" is dropped whole."
- name: "colon-is-no-separator"
  input: {base: "urn:a:b:c", ref: "d"}
  expect: "urn:d"
- name: "sibling"
  input: {base: "foo:one/two", ref: "three"}
  expect: "foo:one/three"
- name: "child"
  input: {base: "foo:one/", ref: "two"}
  expect: "foo:one/two"
- name: "dotdot-removes-first-segment"
  input: {base: "foo:top/leaf", ref: "../side"}
  expect: "foo:/side"
  why: "Step 2C leaves its \"/\" in the input, so the path becomes absolute."
- name: "dotdot-keeps-first-segment"
  input: {base: "foo:a/b/c", ref: "../d"}
  expect: "foo:a/d"
- name: "dotdot-alone"
  input: {base: "foo:a/b", ref: ".."}
  expect: "foo:/"
- name: "above-first-segment"
  input: {base: "foo:a/b", ref: "../../c"}
  expect: "foo:/c"
- name: "leading-dotdot"
  input: {base: "foo:a", ref: "../b"}
  expect: "foo:b"
  why: "Step 2A drops a leading \"../\" and leaves no \"/\"."
- name: "dot-alone"
  input: {base: "foo:a", ref: "."}
  expect: "foo:"
- name: "dot-after-segment"
  input: {base: "foo:a/b", ref: "."}
  expect: "foo:a/"
- name: "absolute-path"
  input: {base: "foo:a/b", ref: "/c"}
  expect: "foo:/c"
- name: "network-path"
  input: {base: "foo:a/b", ref: "//h/c"}
  expect: "foo://h/c"
