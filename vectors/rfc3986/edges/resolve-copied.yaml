format: 1
suite: "rfc3986/edges/resolve-copied"
op: "uri_resolve"
spec: ["rfc3986#5.2.2"]
source: "derived"
cases:
- name: "base-authority-ends-at-fragment"
  input: {base: "http://h#?a", ref: "/b"}
  expect: "http://h/b"
  accept: {base-fragment-rejected: {error: true}}
- name: "base-authority-ends-at-query"
  input: {base: "http://h?/a", ref: "b"}
  expect: "http://h/b"
- name: "second-question-mark-in-base"
  input: {base: "http://h/a??b", ref: "#f"}
  expect: "http://h/a??b#f"
- name: "second-question-mark-in-reference"
  input: {base: "http://h/a", ref: "??b"}
  expect: "http://h/a??b"
- name: "every-userinfo-character"
  input: {base: "http://abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@h/a", ref: "b"}
  expect: "http://abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@h/b"
  why: "The authority is copied as it is."
- name: "escapes-in-userinfo"
  input: {base: "http://%26%5A@h/a", ref: "b"}
  expect: "http://%26%5A@h/b"
  accept: {base-normalized: "http://%26Z@h/b"}
- name: "every-host-character"
  input: {base: "x://abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=/a", ref: "b"}
  expect: "x://abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=/b"
- name: "escape-in-host"
  input: {base: "x://%21/a", ref: "b"}
  expect: "x://%21/b"
- name: "every-port-digit"
  input: {base: "x://h:1234567890/a", ref: "b"}
  expect: "x://h:1234567890/b"
- name: "ipv6-host"
  input: {base: "http://[1::ffff:250.249.199.99]:8/a", ref: "b"}
  expect: "http://[1::ffff:250.249.199.99]:8/b"
- name: "ipvfuture-host"
  input: {base: "http://[v1.a:b]/a", ref: "b"}
  expect: "http://[v1.a:b]/b"
- name: "ipvfuture-upper-case-flag"
  input: {base: "http://h/a", ref: "//[V1.a]"}
  expect: "http://[V1.a]"
  accept: {host-lower-cased: "http://[v1.a]"}
- name: "every-path-character"
  input: {base: "http://h/a", ref: "./abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@"}
  expect: "http://h/abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@"
- name: "every-query-character"
  input: {base: "http://h/a", ref: "?abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@/?"}
  expect: "http://h/a?abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@/?"
- name: "every-fragment-character"
  input: {base: "http://h/a", ref: "#abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@/?"}
  expect: "http://h/a#abcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*+,;=ABCDEFGHIJKLMNOPQRSTUVWXYZ:@/?"
- name: "escapes-keep-their-case"
  input: {base: "http://h/%aa/b", ref: "%Aa?%aA#%ff"}
  expect: "http://h/%aa/%Aa?%aA#%ff"
  accept: {base-normalized: "http://h/%AA/%Aa?%aA#%ff"}
- name: "empty-authority-replaces-path"
  input: {base: "x:/a", ref: "//"}
  expect: "x://"
- name: "empty-authority-on-empty-base"
  input: {base: "x:", ref: "//"}
  expect: "x://"
