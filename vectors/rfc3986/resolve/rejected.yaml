format: 1
suite: "rfc3986/resolve/rejected"
op: "uri_resolve"
spec: ["rfc3986#5.2.1", "rfc3986#A"]
source: "derived"
level: "should"
cases:
- name: "base-empty"
  input: {base: "", ref: "k"}
  error: "relative-base"
  spec: ["rfc3986#5.1"]
  why: "A base must have a scheme."
- name: "base-absolute-path"
  input: {base: "/a/b", ref: "k"}
  error: "relative-base"
  spec: ["rfc3986#5.1"]
  why: "A base must have a scheme."
- name: "base-network-path"
  input: {base: "//h/a", ref: "k"}
  error: "relative-base"
  spec: ["rfc3986#5.1"]
  why: "A base must have a scheme."
- name: "base-relative-path"
  input: {base: "a/b", ref: "k"}
  error: "relative-base"
  spec: ["rfc3986#5.1"]
  why: "A base must have a scheme."
- name: "space-in-base"
  input: {base: "http://h/a b/", ref: "k"}
  error: "invalid-path"
- name: "bad-port-in-base"
  input: {base: "http://h:x/", ref: "k"}
  error: "invalid-port"
- name: "space-in-path"
  input: {base: "http://h/a/b/c", ref: "a b"}
  error: "invalid-path"
- name: "space-in-host"
  input: {base: "http://h/a/b/c", ref: "//a b/"}
  error: "invalid-host"
- name: "leading-space"
  input: {base: "http://h/a/b/c", ref: " k"}
  error: "invalid-path"
- name: "trailing-newline"
  input: {base: "http://h/a/b/c", ref: "k\n"}
  error: "invalid-path"
- name: "backslash"
  input: {base: "http://h/a/b/c", ref: "..\\k"}
  error: "invalid-path"
- name: "malformed-escape"
  input: {base: "http://h/a/b/c", ref: "%zz"}
  error: "invalid-path"
- name: "non-ascii"
  input: {base: "http://h/a/b/c", ref: "\xE9"}
  error: "invalid-path"
- name: "space-in-query"
  input: {base: "http://h/a/b/c", ref: "?a b"}
  error: "invalid-query"
- name: "second-hash"
  input: {base: "http://h/a/b/c", ref: "#a#b"}
  error: "invalid-fragment"
- name: "unclosed-bracket"
  input: {base: "http://h/a/b/c", ref: "//[::1/"}
  error: "invalid-host"
- name: "colon-first"
  input: {base: "http://h/a/b/c", ref: ":k"}
  error: "invalid-path"
  spec: ["rfc3986#4.2"]
- name: "digit-scheme"
  input: {base: "http://h/a/b/c", ref: "1a:k"}
  error: "invalid-scheme"
  spec: ["rfc3986#3.1", "rfc3986#4.2"]
- name: "bad-segment-removed-by-dotdot"
  input: {base: "http://h/a/b/c", ref: "a b/../k"}
  error: "invalid-path"
  why: "The reference is parsed before its dots are removed."
