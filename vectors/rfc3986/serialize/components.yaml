format: 1
suite: "rfc3986/serialize/components"
op: "uri_serialize"
spec: ["rfc3986#5.3"]
source: "derived"
cases:
- name: "every-component"
  input: {scheme: "http", userinfo: "u:pw", host: "h", port: "81", path: "/a", query: "q", fragment: "f"}
  expect: "http://u:pw@h:81/a?q#f"
- name: "rfc-five-components"
  input: {scheme: "foo", userinfo: null, host: "example.com", port: "8042", path: "/over/there", query: "name=ferret", fragment: "nose"}
  expect: "foo://example.com:8042/over/there?name=ferret#nose"
  spec: ["rfc3986#3", "rfc3986#5.3"]
  source: "spec-example"
- name: "rootless"
  input: {scheme: "urn", userinfo: null, host: null, port: null, path: "a:b", query: null, fragment: null}
  expect: "urn:a:b"
- name: "file"
  input: {scheme: "file", userinfo: null, host: "", port: null, path: "/a", query: null, fragment: null}
  expect: "file:///a"
- name: "http-without-authority"
  input: {scheme: "http", userinfo: null, host: null, port: null, path: "/a", query: null, fragment: null}
  expect: "http:/a"
  why: "\"//\" comes with an authority, whatever the scheme."
- name: "http-rootless"
  input: {scheme: "http", userinfo: null, host: null, port: null, path: "a", query: null, fragment: null}
  expect: "http:a"
- name: "ipv6"
  input: {scheme: "http", userinfo: null, host: "[::1]", port: "81", path: "/", query: null, fragment: null}
  expect: "http://[::1]:81/"
- name: "ipvfuture"
  input: {scheme: "foo", userinfo: null, host: "[v1.a]", port: null, path: "", query: null, fragment: null}
  expect: "foo://[v1.a]"
- name: "default-port"
  input: {scheme: "http", userinfo: null, host: "h", port: "80", path: "/", query: null, fragment: null}
  expect: "http://h:80/"
- name: "port-zero"
  input: {scheme: "http", userinfo: null, host: "h", port: "0", path: "", query: null, fragment: null}
  expect: "http://h:0"
- name: "port-leading-zero"
  input: {scheme: "http", userinfo: null, host: "h", port: "081", path: "", query: null, fragment: null}
  expect: "http://h:081"
  accept: {port-as-number: "http://h:81"}
- name: "empty-password"
  input: {scheme: "http", userinfo: "u:", host: "h", port: null, path: "", query: null, fragment: null}
  expect: "http://u:@h"
- name: "case"
  input: {scheme: "HTTP", userinfo: "U", host: "H", port: null, path: "/P", query: "Q", fragment: "F"}
  expect: "HTTP://U@H/P?Q#F"
  accept: {scheme-lower-cased: "http://U@H/P?Q#F", host-lower-cased: "HTTP://U@h/P?Q#F", scheme-lower-cased+host-lower-cased: "http://U@h/P?Q#F"}
- name: "escapes"
  input: {scheme: "http", userinfo: "%40", host: "h", port: null, path: "/%2f%41", query: "%26%25", fragment: "%23"}
  expect: "http://%40@h/%2f%41?%26%25#%23"
  why: "Components are already encoded."
- name: "delimiters-as-data"
  input: {scheme: "http", userinfo: "a:b:c", host: "h", port: null, path: "/:@;=", query: "?/:@+", fragment: "?/:@"}
  expect: "http://a:b:c@h/:@;=??/:@+#?/:@"
- name: "dots"
  input: {scheme: "http", userinfo: null, host: "h", port: null, path: "/a/./../b", query: null, fragment: null}
  expect: "http://h/a/./../b"
- name: "zeros"
  input: {scheme: null, userinfo: null, host: null, port: null, path: "0", query: "0", fragment: "0"}
  expect: "0?0#0"
- name: "relative-path"
  input: {scheme: null, userinfo: null, host: null, port: null, path: "../a:b", query: null, fragment: null}
  expect: "../a:b"
- name: "two-slashes-after-authority"
  input: {scheme: "http", userinfo: null, host: "h", port: null, path: "//a", query: null, fragment: null}
  expect: "http://h//a"
- name: "two-slashes-after-empty-authority"
  input: {scheme: "foo", userinfo: null, host: "", port: null, path: "//a", query: null, fragment: null}
  expect: "foo:////a"
- name: "two-slashes-without-authority"
  input: {scheme: "foo", userinfo: null, host: null, port: null, path: "//a", query: null, fragment: null}
  expect: "foo:/.//a"
  accept: {ambiguous-path-rejected: {error: true}, ambiguous-path-literal: "foo://a"}
  spec: ["rfc3986#3.3", "rfc3986#5.3"]
  why: "Written as \"//\", the path would read back as an authority."
