format: 1
suite: "rfc3986/edges/parse"
op: "uri_parse"
spec: ["rfc3986#3"]
source: "derived"
cases:
- name: "rootless-path-like-a-large-port"
  input: {text: "x:65536"}
  expect: {scheme: "x", userinfo: null, host: null, port: null, path: "65536", query: null, fragment: null}
  why: "With no authority there is no port."
- name: "escaped-letter-in-userinfo"
  input: {text: "x://%5A@h/"}
  expect: {scheme: "x", userinfo: "%5A", host: "h", port: null, path: "/", query: null, fragment: null}
  why: "Parsing decodes nothing."
- name: "escaped-sub-delimiter-in-userinfo"
  input: {text: "x://%26@h/"}
  expect: {scheme: "x", userinfo: "%26", host: "h", port: null, path: "/", query: null, fragment: null}
