format: 1
suite: "rfc3986/validate/userinfo"
op: "uri_validate"
spec: ["rfc3986#3.2.1"]
source: "derived"
cases:
- name: "user"
  input: {text: "http://u@h/"}
  expect: true
- name: "password-and-port"
  input: {text: "http://u:pw@h:81/"}
  expect: true
- name: "digits-are-no-port"
  input: {text: "http://u:81@h/"}
  expect: true
- name: "empty"
  input: {text: "foo://@h/"}
  expect: true
- name: "empty-password"
  input: {text: "http://u:@h/"}
  expect: true
- name: "empty-user"
  input: {text: "http://:pw@h/"}
  expect: true
- name: "several-colons"
  input: {text: "http://a:b:c@h/"}
  expect: true
- name: "escapes"
  input: {text: "http://a%40b:%3a%2F@h/"}
  expect: true
- name: "before-ipv6"
  input: {text: "http://u:pw@[::1]:81/"}
  expect: true
- name: "before-empty-host"
  input: {text: "foo://u@/"}
  expect: true
- name: "at-sign-in-path"
  input: {text: "https://kim:pw@example.org/inbox/lee@example.net"}
  expect: true
  spec: ["rfc3986#3.2"]
  why: "The authority ends at the first \"/\", \"?\" or \"#\"."
- name: "at-sign-in-query"
  input: {text: "http://h:81?a@b"}
  expect: true
  spec: ["rfc3986#3.2"]
- name: "at-sign-in-fragment"
  input: {text: "http://h#a@b"}
  expect: true
  spec: ["rfc3986#3.2"]
- name: "second-at-sign"
  input: {text: "http://a@b@h/"}
  expect: false
- name: "malformed-escape"
  input: {text: "http://a%4@h/"}
  expect: false
- name: "non-ascii"
  input: {text: "http://\xE9@h/"}
  expect: false
- name: "brackets"
  input: {text: "http://[::1]@h/"}
  expect: false
