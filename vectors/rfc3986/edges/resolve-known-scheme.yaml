format: 1
suite: "rfc3986/edges/resolve-known-scheme"
op: "uri_resolve"
spec: ["rfc3986#5.2.2"]
source: "derived"
cases:
- name: "host-starts-with-hyphen"
  input: {base: "http://-h/a/b", ref: "c"}
  expect: "http://-h/a/c"
  why: "Resolution knows no scheme, so any reg-name and any port are copied."
- name: "host-ends-in-number"
  input: {base: "https://1.2.3.256/a/b", ref: "c"}
  expect: "https://1.2.3.256/a/c"
- name: "host-ends-in-hex-number"
  input: {base: "http://a.0x1/a/b", ref: "c"}
  expect: "http://a.0x1/a/c"
- name: "host-with-escaped-control"
  input: {base: "http://%07/a/b", ref: "c"}
  expect: "http://%07/a/c"
- name: "host-with-escaped-digit"
  input: {base: "file://%31/a/b", ref: "c"}
  expect: "file://%31/a/c"
  accept: {base-normalized: "file://1/a/c"}
- name: "port-at-16-bits"
  input: {base: "http://h:65535/a/b", ref: "c"}
  expect: "http://h:65535/a/c"
- name: "port-past-16-bits"
  input: {base: "http://h:65536/a/b", ref: "c"}
  expect: "http://h:65536/a/c"
- name: "escapes-with-numeric-host"
  input: {base: "https://1.2.3.256/a", ref: "/%F8%41"}
  expect: "https://1.2.3.256/%F8%41"
- name: "base-ends-in-exclamation-mark"
  input: {base: "http://h/a?!", ref: "b"}
  expect: "http://h/b"
- name: "reference-ends-in-exclamation-mark"
  input: {base: "http://h/a", ref: "b!"}
  expect: "http://h/b!"
- name: "empty-userinfo"
  input: {base: "http://@h/a", ref: "?q"}
  expect: "http://@h/a?q"
- name: "ftp-rootless-base"
  input: {base: "ftp:", ref: "a"}
  expect: "ftp:a"
- name: "file-base-with-no-authority"
  input: {base: "file:/", ref: "a"}
  expect: "file:/a"
- name: "ftp-empty-path"
  input: {base: "http://h/a", ref: "ftp://g"}
  expect: "ftp://g"
- name: "ftp-default-port"
  input: {base: "ftp://h:21/a", ref: "b"}
  expect: "ftp://h:21/b"
  accept: {base-scheme-normalized: "ftp://h/b"}
- name: "http-path-from-two-slashes"
  input: {base: "http:/a", ref: ".//b"}
  expect: "http:/.//b"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "http://b"}
- name: "https-path-from-two-slashes"
  input: {base: "https:/a", ref: ".//b"}
  expect: "https:/.//b"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "https://b"}
- name: "ws-path-from-two-slashes"
  input: {base: "ws:/a", ref: ".//b"}
  expect: "ws:/.//b"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "ws://b"}
- name: "wss-path-from-two-slashes"
  input: {base: "wss:/a", ref: ".//b"}
  expect: "wss:/.//b"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "wss://b"}
- name: "dots-in-base-under-query"
  input: {base: "x:/../a/b", ref: "?q"}
  expect: "x:/../a/b?q"
  accept: {base-dots-removed: "x:/a/b?q"}
  why: "An empty reference path takes the base path as it is."
- name: "base-with-fragment-and-dots"
  input: {base: "x://h/../a#f", ref: "?q"}
  expect: "x://h/../a?q"
  accept: {base-dots-removed: "x://h/a?q", base-fragment-rejected: {error: true}}
