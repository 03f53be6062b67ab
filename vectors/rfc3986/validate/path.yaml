format: 1
suite: "rfc3986/validate/path"
op: "uri_validate"
spec: ["rfc3986#3.3"]
source: "derived"
cases:
- name: "empty"
  input: {text: "http://h"}
  expect: true
- name: "root"
  input: {text: "http://h/"}
  expect: true
- name: "empty-segments"
  input: {text: "http://h//a//"}
  expect: true
- name: "parameters"
  input: {text: "http://h/a;b=1/c;d"}
  expect: true
- name: "escapes"
  input: {text: "http://h/%7e%2F%41%00%FF"}
  expect: true
- name: "absolute-without-authority"
  input: {text: "foo:/a/b"}
  expect: true
- name: "root-without-authority"
  input: {text: "foo:/"}
  expect: true
- name: "rootless"
  input: {text: "foo:a//b"}
  expect: true
- name: "rootless-starts-with-colon"
  input: {text: "foo::a"}
  expect: true
- name: "after-empty-authority"
  input: {text: "foo:////a"}
  expect: true
- name: "holds-uri"
  input: {text: "http://h/http://g/"}
  expect: true
- name: "rootless-holds-uri"
  input: {text: "blob:http://g/a"}
  expect: true
- name: "rootless-with-query-and-fragment"
  input: {text: "foo:a?q#f"}
  expect: true
- name: "percent-at-end"
  input: {text: "http://h/a%"}
  expect: false
- name: "one-digit-at-end"
  input: {text: "http://h/a%4"}
  expect: false
- name: "first-not-hex"
  input: {text: "http://h/%g1"}
  expect: false
- name: "second-not-hex"
  input: {text: "http://h/%1g"}
  expect: false
- name: "second-escape-malformed"
  input: {text: "http://h/%41%4/"}
  expect: false
- name: "non-ascii-hex"
  input: {text: "http://h/%\uFF14\uFF11"}
  expect: false
- name: "non-ascii"
  input: {text: "http://h/\xE9"}
  expect: false
- name: "astral"
  input: {text: "http://h/\U0001F600"}
  expect: false
- name: "trailing-newline"
  input: {text: "http://h/a\n"}
  expect: false
- name: "trailing-space"
  input: {text: "http://h/a "}
  expect: false
- name: "rootless-with-space"
  input: {text: "foo:a b"}
  expect: false
- name: "rootless-with-brackets"
  input: {text: "foo:[a]"}
  expect: false
