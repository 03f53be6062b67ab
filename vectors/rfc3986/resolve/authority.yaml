format: 1
suite: "rfc3986/resolve/authority"
op: "uri_resolve"
spec: ["rfc3986#5.2.2"]
source: "derived"
cases:
- name: "inherited-by-segment"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "c"}
  expect: "http://u:pw@h:81/a/c"
- name: "inherited-by-absolute-path"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "/c"}
  expect: "http://u:pw@h:81/c"
- name: "inherited-by-empty-reference"
  input: {base: "http://u:pw@h:81/a/b?v", ref: ""}
  expect: "http://u:pw@h:81/a/b?v"
- name: "replaced-whole"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "//g/c"}
  expect: "http://g/c"
  why: "Userinfo and port go with the host."
- name: "same-host-replaced-whole"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "//h/c"}
  expect: "http://h/c"
- name: "replaced-by-full"
  input: {base: "http://h/", ref: "//w:x@g:82/c?y#z"}
  expect: "http://w:x@g:82/c?y#z"
- name: "replaced-with-scheme"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "https://g"}
  expect: "https://g"
- name: "same-scheme-and-authority"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "http://g/c"}
  expect: "http://g/c"
- name: "not-inherited-by-other-scheme"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "foo:/c"}
  expect: "foo:/c"
- name: "ipv6-base"
  input: {base: "http://[2001:db8::1]:81/a/b", ref: "c"}
  expect: "http://[2001:db8::1]:81/a/c"
- name: "ipv6-reference"
  input: {base: "http://h/a", ref: "//[::1]/c"}
  expect: "http://[::1]/c"
- name: "ipvfuture-base"
  input: {base: "foo://[v1.a]/b", ref: "c"}
  expect: "foo://[v1.a]/c"
- name: "default-port-kept"
  input: {base: "http://h/", ref: "//g:80/c"}
  expect: "http://g:80/c"
  why: "Resolution is not normalization."
- name: "port-zero"
  input: {base: "http://h:0/a", ref: "b"}
  expect: "http://h:0/b"
- name: "dotdot-host"
  input: {base: "http://h/a/b", ref: "//../c"}
  expect: "http://../c"
  why: "Here \"..\" is a host, not a segment."
- name: "same-scheme-absolute-path"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "http:/c"}
  expect: "http:/c"
  accept: {non-strict-scheme: "http://u:pw@h:81/c"}
  spec: ["rfc3986#5.2.2", "rfc3986#5.4.2"]
- name: "same-scheme-only"
  input: {base: "http://u:pw@h:81/a/b?v", ref: "http:"}
  expect: "http:"
  accept: {non-strict-scheme: "http://u:pw@h:81/a/b?v"}
  spec: ["rfc3986#5.2.2", "rfc3986#5.4.2"]
