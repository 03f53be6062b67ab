format: 1
suite: "rfc3986/parse/relative"
op: "uri_parse"
spec: ["rfc3986#4.1", "rfc3986#4.2"]
source: "derived"
cases:
- name: "empty"
  input: {text: ""}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "", query: null, fragment: null}
- name: "segment"
  input: {text: "a"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: null, fragment: null}
- name: "dots"
  input: {text: "../a/."}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "../a/.", query: null, fragment: null}
- name: "absolute-path"
  input: {text: "/a:b"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "/a:b", query: null, fragment: null}
- name: "network-path"
  input: {text: "//u@h:81/a?q#f"}
  expect: {scheme: null, userinfo: "u", host: "h", port: "81", path: "/a", query: "q", fragment: "f"}
- name: "empty-authority"
  input: {text: "//"}
  expect: {scheme: null, userinfo: null, host: "", port: null, path: "", query: null, fragment: null}
- name: "three-slashes"
  input: {text: "///a"}
  expect: {scheme: null, userinfo: null, host: "", port: null, path: "/a", query: null, fragment: null}
- name: "looks-like-host"
  input: {text: "www.example.com/a"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "www.example.com/a", query: null, fragment: null}
- name: "at-sign"
  input: {text: "u@h"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "u@h", query: null, fragment: null}
- name: "colon-in-second-segment"
  input: {text: "a/b:c"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a/b:c", query: null, fragment: null}
- name: "escaped-colon"
  input: {text: "a%3Ab"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a%3Ab", query: null, fragment: null}
- name: "colon-in-query"
  input: {text: "a?b:c"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: "b:c", fragment: null}
- name: "colon-in-fragment"
  input: {text: "a#b:c"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "a", query: null, fragment: "b:c"}
- name: "slashes-in-query"
  input: {text: "?//a"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "", query: "//a", fragment: null}
- name: "empty-query"
  input: {text: "?"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "", query: "", fragment: null}
- name: "empty-fragment"
  input: {text: "#"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "", query: null, fragment: ""}
- name: "colon-alone"
  input: {text: ":"}
  error: "invalid-path"
  level: "should"
- name: "colon-in-first-segment"
  input: {text: "a_b:c"}
  error: "invalid-scheme"
  level: "should"
  why: "This is no scheme, and the first segment of a relative path cannot hold \":\"."
- name: "ipv4-and-port"
  input: {text: "192.0.2.1:81"}
  error: "invalid-scheme"
  level: "should"
- name: "malformed-escape"
  input: {text: "%4"}
  error: "invalid-path"
  level: "should"
- name: "bad-port"
  input: {text: "//h:a"}
  error: "invalid-port"
  level: "should"
- name: "bracket-without-slashes"
  input: {text: "[a]"}
  error: "invalid-path"
  level: "should"
- name: "newline-alone"
  input: {text: "\n"}
  error: "invalid-path"
  level: "should"
- name: "space-in-query"
  input: {text: "?a b"}
  error: "invalid-query"
  level: "should"
- name: "second-hash"
  input: {text: "#a#b"}
  error: "invalid-fragment"
  level: "should"
