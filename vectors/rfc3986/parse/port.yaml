format: 1
suite: "rfc3986/parse/port"
op: "uri_parse"
spec: ["rfc3986#3.2.3"]
source: "derived"
cases:
- name: "default-kept"
  input: {text: "http://h:80/"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "80", path: "/", query: null, fragment: null}
- name: "at-end"
  input: {text: "http://h:8"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "8", path: "", query: null, fragment: null}
- name: "before-fragment"
  input: {text: "http://h:81#f"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "81", path: "", query: null, fragment: "f"}
- name: "empty"
  input: {text: "http://example.org:/help"}
  expect: {scheme: "http", userinfo: null, host: "example.org", port: "", path: "/help", query: null, fragment: null}
  accept: {empty-port-dropped: {scheme: "http", userinfo: null, host: "example.org", port: null, path: "/help", query: null, fragment: null}}
- name: "empty-at-end"
  input: {text: "http://h:"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "", path: "", query: null, fragment: null}
  accept: {empty-port-dropped: {scheme: "http", userinfo: null, host: "h", port: null, path: "", query: null, fragment: null}}
- name: "zero"
  input: {text: "http://h:0/"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "0", path: "/", query: null, fragment: null}
- name: "leading-zeros"
  input: {text: "http://h:0081/"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "0081", path: "/", query: null, fragment: null}
  accept: {port-as-number: {scheme: "http", userinfo: null, host: "h", port: "81", path: "/", query: null, fragment: null}}
- name: "65535"
  input: {text: "http://h:65535/"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "65535", path: "/", query: null, fragment: null}
- name: "65536"
  input: {text: "foo://h:65536/"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "65536", path: "/", query: null, fragment: null}
  why: "The grammar sets no upper limit."
- name: "above-32-bits"
  input: {text: "foo://h:4294967377/"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "4294967377", path: "/", query: null, fragment: null}
  why: "The grammar sets no upper limit."
- name: "above-64-bits"
  input: {text: "foo://h:18446744073709551697/"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "18446744073709551697", path: "/", query: null, fragment: null}
  why: "The grammar sets no upper limit."
- name: "colon-in-path"
  input: {text: "http://h/a:81"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/a:81", query: null, fragment: null}
- name: "colon-in-query"
  input: {text: "http://h?a:81"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "", query: "a:81", fragment: null}
- name: "name"
  input: {text: "http://h:http/"}
  error: "invalid-port"
  level: "should"
- name: "negative"
  input: {text: "http://h:-1/"}
  error: "invalid-port"
  level: "should"
- name: "plus-sign"
  input: {text: "http://h:+81/"}
  error: "invalid-port"
  level: "should"
- name: "hex"
  input: {text: "http://h:0x51/"}
  error: "invalid-port"
  level: "should"
- name: "trailing-letter"
  input: {text: "http://h:81a/"}
  error: "invalid-port"
  level: "should"
- name: "leading-space"
  input: {text: "http://h: 81/"}
  error: "invalid-port"
  level: "should"
- name: "trailing-newline"
  input: {text: "http://h:81\n"}
  error: "invalid-port"
  level: "should"
- name: "escaped-digit"
  input: {text: "http://h:%381/"}
  error: "invalid-port"
  level: "should"
- name: "arabic-digits"
  input: {text: "http://h:\u0668\u0661/"}
  error: "invalid-port"
  level: "should"
- name: "twice"
  input: {text: "http://h:81:82/"}
  error: "invalid-port"
  level: "should"
- name: "twice-after-ipv6"
  input: {text: "http://[::1]:81:82/"}
  error: "invalid-port"
  level: "should"
- name: "letter-after-ipv6"
  input: {text: "http://[::1]:a/"}
  error: "invalid-port"
  level: "should"
