format: 1
suite: "rfc3986/parse/userinfo"
op: "uri_parse"
spec: ["rfc3986#3.2.1"]
source: "derived"
cases:
- name: "user"
  input: {text: "http://u@h/"}
  expect: {scheme: "http", userinfo: "u", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "password-and-port"
  input: {text: "http://u:pw@h:81/"}
  expect: {scheme: "http", userinfo: "u:pw", host: "h", port: "81", path: "/", query: null, fragment: null}
- name: "digits-are-no-port"
  input: {text: "http://u:81@h/"}
  expect: {scheme: "http", userinfo: "u:81", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "empty"
  input: {text: "foo://@h/"}
  expect: {scheme: "foo", userinfo: "", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "empty-password"
  input: {text: "http://u:@h/"}
  expect: {scheme: "http", userinfo: "u:", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "empty-user"
  input: {text: "http://:pw@h/"}
  expect: {scheme: "http", userinfo: ":pw", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "several-colons"
  input: {text: "http://a:b:c@h/"}
  expect: {scheme: "http", userinfo: "a:b:c", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "escapes"
  input: {text: "http://a%40b:%3a%2F@h/"}
  expect: {scheme: "http", userinfo: "a%40b:%3a%2F", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "case-kept"
  input: {text: "http://User:PW@h/"}
  expect: {scheme: "http", userinfo: "User:PW", host: "h", port: null, path: "/", query: null, fragment: null}
- name: "before-ipv6"
  input: {text: "http://u:pw@[::1]:81/"}
  expect: {scheme: "http", userinfo: "u:pw", host: "[::1]", port: "81", path: "/", query: null, fragment: null}
- name: "before-empty-host"
  input: {text: "foo://u@/"}
  expect: {scheme: "foo", userinfo: "u", host: "", port: null, path: "/", query: null, fragment: null}
- name: "at-sign-in-path"
  input: {text: "https://kim:pw@example.org/inbox/lee@example.net"}
  expect: {scheme: "https", userinfo: "kim:pw", host: "example.org", port: null, path: "/inbox/lee@example.net", query: null, fragment: null}
  spec: ["rfc3986#3.2"]
  why: "The authority ends at the first \"/\", \"?\" or \"#\"."
- name: "at-sign-in-query"
  input: {text: "http://h:81?a@b"}
  expect: {scheme: "http", userinfo: null, host: "h", port: "81", path: "", query: "a@b", fragment: null}
  spec: ["rfc3986#3.2"]
- name: "at-sign-in-fragment"
  input: {text: "http://h#a@b"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "", query: null, fragment: "a@b"}
  spec: ["rfc3986#3.2"]
- name: "second-at-sign"
  input: {text: "http://a@b@h/"}
  error: "invalid-userinfo"
  level: "should"
- name: "malformed-escape"
  input: {text: "http://a%4@h/"}
  error: "invalid-userinfo"
  level: "should"
- name: "non-ascii"
  input: {text: "http://\xE9@h/"}
  error: "invalid-userinfo"
  level: "should"
- name: "brackets"
  input: {text: "http://[::1]@h/"}
  error: "invalid-userinfo"
  level: "should"
