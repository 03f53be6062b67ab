format: 1
suite: "rfc3986/edges/normalize"
op: "uri_normalize"
spec: ["rfc3986#6.2.2"]
source: "derived"
cases:
- name: "rootless-escaped-dotdot-last"
  input: {text: "x:a/.%2e"}
  expect: "x:/"
- name: "rootless-escaped-dotdot-inside"
  input: {text: "x:a/.%2e/b"}
  expect: "x:/b"
