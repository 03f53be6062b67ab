format: 1
suite: "rfc3986/edges/resolve-scheme"
op: "uri_resolve"
spec: ["rfc3986#5.2.2"]
source: "derived"
cases:
- name: "https-merges"
  input: {base: "https://h/a/b", ref: "c"}
  expect: "https://h/a/c"
  why: "Resolution is the same for every scheme."
- name: "https-takes-authority"
  input: {base: "https://h/a/b", ref: "//g/c"}
  expect: "https://g/c"
- name: "ftp-merges"
  input: {base: "ftp://h/a/b", ref: "c"}
  expect: "ftp://h/a/c"
- name: "ftp-takes-authority"
  input: {base: "ftp://h/a/b", ref: "//g/c"}
  expect: "ftp://g/c"
- name: "ws-merges"
  input: {base: "ws://h/a/b", ref: "c"}
  expect: "ws://h/a/c"
- name: "ws-takes-authority"
  input: {base: "ws://h/a/b", ref: "//g/c"}
  expect: "ws://g/c"
- name: "wss-merges"
  input: {base: "wss://h/a/b", ref: "c"}
  expect: "wss://h/a/c"
- name: "wss-takes-authority"
  input: {base: "wss://h/a/b", ref: "//g/c"}
  expect: "wss://g/c"
- name: "file-merges"
  input: {base: "file://h/a/b", ref: "c"}
  expect: "file://h/a/c"
- name: "file-takes-authority"
  input: {base: "file://h/a/b", ref: "//g/c"}
  expect: "file://g/c"
- name: "other-known-scheme"
  input: {base: "ftp://h/a/b", ref: "wss:c"}
  expect: "wss:c"
  why: "A reference with another scheme takes nothing from the base."
- name: "every-lower-case-letter"
  input: {base: "http://h/a/b", ref: "abcdefghijklmnopqrstuvwxyz:c"}
  expect: "abcdefghijklmnopqrstuvwxyz:c"
  why: "A scheme that is not recognized as one would be merged as a path."
- name: "every-upper-case-letter"
  input: {base: "http://h/a/b", ref: "ABCDEFGHIJKLMNOPQRSTUVWXYZ:c"}
  expect: "ABCDEFGHIJKLMNOPQRSTUVWXYZ:c"
  accept: {scheme-lower-cased: "abcdefghijklmnopqrstuvwxyz:c"}
- name: "every-digit-and-mark"
  input: {base: "http://h/a/b", ref: "z0123456789+-.:c"}
  expect: "z0123456789+-.:c"
- name: "same-scheme-rootless-base"
  input: {base: "x:a/b", ref: "x:c"}
  expect: "x:c"
  accept: {non-strict-scheme: "x:a/c"}
- name: "scheme-and-only-dots"
  input: {base: "x:", ref: "y:./"}
  expect: "y:"
  why: "Dot segments are removed from a reference with a scheme too."
