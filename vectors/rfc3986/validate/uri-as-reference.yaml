format: 1
suite: "rfc3986/validate/uri-as-reference"
op: "uri_validate_reference"
spec: ["rfc3986#4.1"]
source: "derived"
cases:
- name: "every-component"
  input: {text: "http://u:pw@h:81/a?q#f"}
  expect: true
- name: "scheme-alone"
  input: {text: "foo:"}
  expect: true
- name: "rootless"
  input: {text: "urn:a:b"}
  expect: true
- name: "ipv6"
  input: {text: "http://[::1]/"}
  expect: true
- name: "ipvfuture"
  input: {text: "foo://[v1.a]/"}
  expect: true
- name: "digit-scheme"
  input: {text: "1a://h/"}
  expect: false
- name: "bad-userinfo"
  input: {text: "http://a@b@h/"}
  expect: false
- name: "bad-ipv6"
  input: {text: "http://[1::2::3]/"}
  expect: false
- name: "bad-port"
  input: {text: "http://h:a/"}
  expect: false
- name: "malformed-escape"
  input: {text: "http://h/%4"}
  expect: false
- name: "non-ascii"
  input: {text: "http://h/\xE9"}
  expect: false
- name: "trailing-newline"
  input: {text: "http://h/\n"}
  expect: false
