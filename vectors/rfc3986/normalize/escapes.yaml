format: 1
suite: "rfc3986/normalize/escapes"
op: "uri_normalize"
spec: ["rfc3986#6.2.2.2"]
source: "derived"
cases:
- name: "in-userinfo"
  input: {text: "http://%41%7e:%2D@h/"}
  expect: "http://A~:-@h/"
- name: "in-host"
  input: {text: "http://%61%2Eb/"}
  expect: "http://a.b/"
- name: "capital-in-host"
  input: {text: "http://%41.example/"}
  expect: "http://a.example/"
  why: "The letter is decoded, and then lowered with the host."
- name: "in-query"
  input: {text: "http://h/?%41=%7E"}
  expect: "http://h/?A=~"
- name: "in-fragment"
  input: {text: "http://h/#%5f%30"}
  expect: "http://h/#_0"
- name: "in-rootless-path"
  input: {text: "foo:%41"}
  expect: "foo:A"
- name: "reserved-in-query"
  input: {text: "http://h/?tags=a%2Cb%26c%3Dd%2B"}
  expect: "http://h/?tags=a%2Cb%26c%3Dd%2B"
  spec: ["rfc3986#2.2", "rfc3986#6.2.2.2"]
  why: "A reserved character and its escape are not equivalent."
- name: "reserved-in-userinfo"
  input: {text: "http://a%40b%3Ac%21@h/"}
  expect: "http://a%40b%3Ac%21@h/"
- name: "reserved-in-host"
  input: {text: "foo://a%2Fb%21/"}
  expect: "foo://a%2Fb%21/"
- name: "reserved-in-fragment"
  input: {text: "http://h/#%2F%3F%23"}
  expect: "http://h/#%2F%3F%23"
- name: "reserved-not-escaped"
  input: {text: "http://!$&'()*+,;=@h/!$&'()*+,;=:@?!$&'()*+,;=:@/?#!$&'()*+,;=:@/?"}
  expect: "http://!$&'()*+,;=@h/!$&'()*+,;=:@?!$&'()*+,;=:@/?#!$&'()*+,;=:@/?"
  spec: ["rfc3986#2.2"]
- name: "space-and-plus"
  input: {text: "http://h/+%20?+%20"}
  expect: "http://h/+%20?+%20"
- name: "decoded-once"
  input: {text: "http://h/%2541%252f"}
  expect: "http://h/%2541%252f"
- name: "decoded-digits-join-nothing"
  input: {text: "http://h/%25%34%31"}
  expect: "http://h/%2541"
- name: "non-ascii"
  input: {text: "http://h/%C3%A9e%CC%81"}
  expect: "http://h/%C3%A9e%CC%81"
- name: "not-utf8"
  input: {text: "http://h/%ff%80%e9%41"}
  expect: "http://h/%FF%80%E9A"
