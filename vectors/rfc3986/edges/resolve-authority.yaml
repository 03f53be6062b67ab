format: 1
suite: "rfc3986/edges/resolve-authority"
op: "uri_resolve"
spec: ["rfc3986#5.2.2"]
source: "derived"
cases:
- name: "user-and-default-port"
  input: {base: "http://u@h:80/a/b", ref: "c"}
  expect: "http://u@h:80/a/c"
  accept: {base-scheme-normalized: "http://u@h/a/c"}
  why: "The authority is copied whole, a default port too."
- name: "user-and-other-port"
  input: {base: "http://u@h:81/a/b", ref: "c"}
  expect: "http://u@h:81/a/c"
- name: "user-and-password-and-default-port"
  input: {base: "http://u:p@h:80/a/b", ref: "c"}
  expect: "http://u:p@h:80/a/c"
  accept: {base-scheme-normalized: "http://u:p@h/a/c"}
- name: "user-and-password-and-other-port"
  input: {base: "http://u:p@h:81/a/b", ref: "c"}
  expect: "http://u:p@h:81/a/c"
- name: "empty-password-and-default-port"
  input: {base: "http://u:@h:80/a/b", ref: "c"}
  expect: "http://u:@h:80/a/c"
  accept: {base-scheme-normalized: "http://u:@h/a/c"}
- name: "empty-password-and-other-port"
  input: {base: "http://u:@h:81/a/b", ref: "c"}
  expect: "http://u:@h:81/a/c"
- name: "empty-user-and-default-port"
  input: {base: "http://:p@h:80/a/b", ref: "c"}
  expect: "http://:p@h:80/a/c"
  accept: {base-scheme-normalized: "http://:p@h/a/c"}
- name: "empty-user-and-other-port"
  input: {base: "http://:p@h:81/a/b", ref: "c"}
  expect: "http://:p@h:81/a/c"
- name: "ipv6-and-default-port"
  input: {base: "http://[::1]:80/a/b", ref: "c"}
  expect: "http://[::1]:80/a/c"
  accept: {base-scheme-normalized: "http://[::1]/a/c"}
- name: "ipv6-user-and-port"
  input: {base: "ftp://u@[::1]:21/a/b", ref: "c"}
  expect: "ftp://u@[::1]:21/a/c"
  accept: {base-scheme-normalized: "ftp://u@[::1]/a/c"}
- name: "ws-default-port"
  input: {base: "ws://h:80/a/b", ref: "c"}
  expect: "ws://h:80/a/c"
  accept: {base-scheme-normalized: "ws://h/a/c"}
- name: "wss-default-port"
  input: {base: "wss://h:443/a/b", ref: "c"}
  expect: "wss://h:443/a/c"
  accept: {base-scheme-normalized: "wss://h/a/c"}
- name: "https-default-port"
  input: {base: "https://h:443/a/b", ref: "c"}
  expect: "https://h:443/a/c"
  accept: {base-scheme-normalized: "https://h/a/c"}
