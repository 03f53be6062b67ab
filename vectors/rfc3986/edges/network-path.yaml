format: 1
suite: "rfc3986/edges/network-path"
op: "uri_parse"
spec: ["rfc3986#4.2"]
source: "derived"
cases:
- name: "unspecified-ipv6-host"
  input: {text: "//[::]"}
  expect: {scheme: null, userinfo: null, host: "[::]", port: null, path: "", query: null, fragment: null}
- name: "loopback-ipv6-host"
  input: {text: "//[::1]"}
  expect: {scheme: null, userinfo: null, host: "[::1]", port: null, path: "", query: null, fragment: null}
