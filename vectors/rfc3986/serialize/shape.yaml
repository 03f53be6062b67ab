# Do not edit: tools/generate_tables.py writes this from tables/references.py.
format: 1
suite: "rfc3986/serialize/shape"
op: "uri_serialize"
spec: ["rfc3986#5.3"]
source: "generated"
why: "An empty component keeps its delimiter, and an absent one has none."
cases:
- name: "scheme-empty-host-path"
  input: {scheme: "foo", userinfo: null, host: "", port: null, path: "/p", query: null, fragment: null}
  expect: "foo:///p"
- name: "scheme-empty-host-empty-port-path"
  input: {scheme: "foo", userinfo: null, host: "", port: "", path: "/p", query: null, fragment: null}
  expect: "foo://:/p"
  accept: {empty-port-dropped: "foo:///p"}
- name: "scheme-empty-host-port-path"
  input: {scheme: "foo", userinfo: null, host: "", port: "1", path: "/p", query: null, fragment: null}
  expect: "foo://:1/p"
- name: "scheme-host-path"
  input: {scheme: "foo", userinfo: null, host: "h", port: null, path: "/p", query: null, fragment: null}
  expect: "foo://h/p"
- name: "scheme-host-empty-port-path"
  input: {scheme: "foo", userinfo: null, host: "h", port: "", path: "/p", query: null, fragment: null}
  expect: "foo://h:/p"
  accept: {empty-port-dropped: "foo://h/p"}
- name: "scheme-host-port-path"
  input: {scheme: "foo", userinfo: null, host: "h", port: "1", path: "/p", query: null, fragment: null}
  expect: "foo://h:1/p"
- name: "scheme-empty-userinfo-empty-host-path"
  input: {scheme: "foo", userinfo: "", host: "", port: null, path: "/p", query: null, fragment: null}
  expect: "foo://@/p"
- name: "scheme-empty-userinfo-empty-host-empty-port-path"
  input: {scheme: "foo", userinfo: "", host: "", port: "", path: "/p", query: null, fragment: null}
  expect: "foo://@:/p"
  accept: {empty-port-dropped: "foo://@/p"}
- name: "scheme-empty-userinfo-empty-host-port-path"
  input: {scheme: "foo", userinfo: "", host: "", port: "1", path: "/p", query: null, fragment: null}
  expect: "foo://@:1/p"
- name: "scheme-empty-userinfo-host-path"
  input: {scheme: "foo", userinfo: "", host: "h", port: null, path: "/p", query: null, fragment: null}
  expect: "foo://@h/p"
- name: "scheme-empty-userinfo-host-empty-port-path"
  input: {scheme: "foo", userinfo: "", host: "h", port: "", path: "/p", query: null, fragment: null}
  expect: "foo://@h:/p"
  accept: {empty-port-dropped: "foo://@h/p"}
- name: "scheme-empty-userinfo-host-port-path"
  input: {scheme: "foo", userinfo: "", host: "h", port: "1", path: "/p", query: null, fragment: null}
  expect: "foo://@h:1/p"
- name: "scheme-userinfo-empty-host-path"
  input: {scheme: "foo", userinfo: "u", host: "", port: null, path: "/p", query: null, fragment: null}
  expect: "foo://u@/p"
- name: "scheme-userinfo-empty-host-empty-port-path"
  input: {scheme: "foo", userinfo: "u", host: "", port: "", path: "/p", query: null, fragment: null}
  expect: "foo://u@:/p"
  accept: {empty-port-dropped: "foo://u@/p"}
- name: "scheme-userinfo-empty-host-port-path"
  input: {scheme: "foo", userinfo: "u", host: "", port: "1", path: "/p", query: null, fragment: null}
  expect: "foo://u@:1/p"
- name: "scheme-userinfo-host-path"
  input: {scheme: "foo", userinfo: "u", host: "h", port: null, path: "/p", query: null, fragment: null}
  expect: "foo://u@h/p"
- name: "scheme-userinfo-host-empty-port-path"
  input: {scheme: "foo", userinfo: "u", host: "h", port: "", path: "/p", query: null, fragment: null}
  expect: "foo://u@h:/p"
  accept: {empty-port-dropped: "foo://u@h/p"}
- name: "scheme-userinfo-host-port-path"
  input: {scheme: "foo", userinfo: "u", host: "h", port: "1", path: "/p", query: null, fragment: null}
  expect: "foo://u@h:1/p"
- name: "empty-path"
  input: {scheme: null, userinfo: null, host: null, port: null, path: "", query: null, fragment: null}
  expect: ""
- name: "empty-path-empty-query"
  input: {scheme: null, userinfo: null, host: null, port: null, path: "", query: "", fragment: null}
  expect: "?"
- name: "empty-path-empty-fragment"
  input: {scheme: null, userinfo: null, host: null, port: null, path: "", query: null, fragment: ""}
  expect: "#"
- name: "empty-path-query-fragment"
  input: {scheme: null, userinfo: null, host: null, port: null, path: "", query: "q", fragment: "f"}
  expect: "?q#f"
- name: "empty-host-empty-path"
  input: {scheme: null, userinfo: null, host: "", port: null, path: "", query: null, fragment: null}
  expect: "//"
- name: "empty-host-empty-path-empty-query"
  input: {scheme: null, userinfo: null, host: "", port: null, path: "", query: "", fragment: null}
  expect: "//?"
- name: "empty-host-empty-path-empty-fragment"
  input: {scheme: null, userinfo: null, host: "", port: null, path: "", query: null, fragment: ""}
  expect: "//#"
- name: "empty-host-empty-path-query-fragment"
  input: {scheme: null, userinfo: null, host: "", port: null, path: "", query: "q", fragment: "f"}
  expect: "//?q#f"
- name: "host-empty-path"
  input: {scheme: null, userinfo: null, host: "h", port: null, path: "", query: null, fragment: null}
  expect: "//h"
- name: "host-empty-path-empty-query"
  input: {scheme: null, userinfo: null, host: "h", port: null, path: "", query: "", fragment: null}
  expect: "//h?"
- name: "host-empty-path-empty-fragment"
  input: {scheme: null, userinfo: null, host: "h", port: null, path: "", query: null, fragment: ""}
  expect: "//h#"
- name: "host-empty-path-query-fragment"
  input: {scheme: null, userinfo: null, host: "h", port: null, path: "", query: "q", fragment: "f"}
  expect: "//h?q#f"
- name: "scheme-empty-path"
  input: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: null, fragment: null}
  expect: "foo:"
- name: "scheme-empty-path-empty-query"
  input: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: "", fragment: null}
  expect: "foo:?"
- name: "scheme-empty-path-empty-fragment"
  input: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: null, fragment: ""}
  expect: "foo:#"
- name: "scheme-empty-path-query-fragment"
  input: {scheme: "foo", userinfo: null, host: null, port: null, path: "", query: "q", fragment: "f"}
  expect: "foo:?q#f"
- name: "scheme-empty-host-empty-path"
  input: {scheme: "foo", userinfo: null, host: "", port: null, path: "", query: null, fragment: null}
  expect: "foo://"
- name: "scheme-empty-host-empty-path-empty-query"
  input: {scheme: "foo", userinfo: null, host: "", port: null, path: "", query: "", fragment: null}
  expect: "foo://?"
- name: "scheme-empty-host-empty-path-empty-fragment"
  input: {scheme: "foo", userinfo: null, host: "", port: null, path: "", query: null, fragment: ""}
  expect: "foo://#"
- name: "scheme-empty-host-empty-path-query-fragment"
  input: {scheme: "foo", userinfo: null, host: "", port: null, path: "", query: "q", fragment: "f"}
  expect: "foo://?q#f"
- name: "scheme-host-empty-path"
  input: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: null, fragment: null}
  expect: "foo://h"
- name: "scheme-host-empty-path-empty-query"
  input: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "", fragment: null}
  expect: "foo://h?"
- name: "scheme-host-empty-path-empty-fragment"
  input: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: null, fragment: ""}
  expect: "foo://h#"
- name: "scheme-host-empty-path-query-fragment"
  input: {scheme: "foo", userinfo: null, host: "h", port: null, path: "", query: "q", fragment: "f"}
  expect: "foo://h?q#f"
