format: 1
suite: "rfc3986/resolve/base-fragment"
op: "uri_resolve"
spec: ["rfc3986#5.1", "rfc3986#5.2.2"]
source: "derived"
why: "The target's fragment comes from the reference alone."
cases:
- name: "empty-reference"
  input: {base: "http://h/p?v#top", ref: ""}
  expect: "http://h/p?v"
  accept: {base-fragment-rejected: {error: true}}
- name: "replaced"
  input: {base: "http://h/p?v#top", ref: "#end"}
  expect: "http://h/p?v#end"
  accept: {base-fragment-rejected: {error: true}}
- name: "query-only"
  input: {base: "http://h/p?v#top", ref: "?w"}
  expect: "http://h/p?w"
  accept: {base-fragment-rejected: {error: true}}
- name: "segment"
  input: {base: "http://h/p?v#top", ref: "k"}
  expect: "http://h/k"
  accept: {base-fragment-rejected: {error: true}}
- name: "holds-slash"
  input: {base: "http://h/a/b#c/d", ref: "e"}
  expect: "http://h/a/e"
  accept: {base-fragment-rejected: {error: true}}
- name: "empty"
  input: {base: "http://h/p#", ref: ""}
  expect: "http://h/p"
  accept: {base-fragment-rejected: {error: true}}
