format: 1
suite: "rfc3986/validate/port"
op: "uri_validate"
spec: ["rfc3986#3.2.3"]
source: "derived"
cases:
- name: "at-end"
  input: {text: "http://h:8"}
  expect: true
- name: "before-fragment"
  input: {text: "http://h:81#f"}
  expect: true
- name: "empty"
  input: {text: "http://example.org:/help"}
  expect: true
- name: "empty-at-end"
  input: {text: "http://h:"}
  expect: true
- name: "zero"
  input: {text: "http://h:0/"}
  expect: true
- name: "leading-zeros"
  input: {text: "http://h:0081/"}
  expect: true
- name: "65535"
  input: {text: "http://h:65535/"}
  expect: true
- name: "65536"
  input: {text: "foo://h:65536/"}
  expect: true
  why: "The grammar sets no upper limit."
- name: "above-32-bits"
  input: {text: "foo://h:4294967377/"}
  expect: true
  why: "The grammar sets no upper limit."
- name: "above-64-bits"
  input: {text: "foo://h:18446744073709551697/"}
  expect: true
  why: "The grammar sets no upper limit."
- name: "colon-in-path"
  input: {text: "http://h/a:81"}
  expect: true
- name: "colon-in-query"
  input: {text: "http://h?a:81"}
  expect: true
- name: "name"
  input: {text: "http://h:http/"}
  expect: false
- name: "negative"
  input: {text: "http://h:-1/"}
  expect: false
- name: "plus-sign"
  input: {text: "http://h:+81/"}
  expect: false
- name: "hex"
  input: {text: "http://h:0x51/"}
  expect: false
- name: "trailing-letter"
  input: {text: "http://h:81a/"}
  expect: false
- name: "leading-space"
  input: {text: "http://h: 81/"}
  expect: false
- name: "trailing-newline"
  input: {text: "http://h:81\n"}
  expect: false
- name: "escaped-digit"
  input: {text: "http://h:%381/"}
  expect: false
- name: "arabic-digits"
  input: {text: "http://h:\u0668\u0661/"}
  expect: false
- name: "twice"
  input: {text: "http://h:81:82/"}
  expect: false
- name: "twice-after-ipv6"
  input: {text: "http://[::1]:81:82/"}
  expect: false
- name: "letter-after-ipv6"
  input: {text: "http://[::1]:a/"}
  expect: false
