format: 1
suite: "rfc3986/validate/example"
op: "uri_validate"
spec: ["rfc3986#1.1.2"]
source: "spec-example"
cases:
- name: "ftp"
  input: {text: "ftp://ftp.is.co.za/rfc/rfc1808.txt"}
  expect: true
- name: "http"
  input: {text: "http://www.ietf.org/rfc/rfc2396.txt"}
  expect: true
- name: "ldap"
  input: {text: "ldap://[2001:db8::7]/c=GB?objectClass?one"}
  expect: true
- name: "mailto"
  input: {text: "mailto:John.Doe@example.com"}
  expect: true
- name: "news"
  input: {text: "news:comp.infosystems.www.servers.unix"}
  expect: true
- name: "tel"
  input: {text: "tel:+1-816-555-1212"}
  expect: true
- name: "telnet"
  input: {text: "telnet://192.0.2.16:80/"}
  expect: true
- name: "urn"
  input: {text: "urn:oasis:names:specification:docbook:dtd:xml:4.1.2"}
  expect: true
- name: "five-components"
  input: {text: "foo://example.com:8042/over/there?name=ferret#nose"}
  expect: true
  spec: ["rfc3986#3"]
- name: "two-components"
  input: {text: "urn:example:animal:ferret:nose"}
  expect: true
  spec: ["rfc3986#3"]
- name: "rootless-path"
  input: {text: "mailto:fred@example.com"}
  expect: true
  spec: ["rfc3986#3.3"]
- name: "empty-path"
  input: {text: "foo://info.example.com?fred"}
  expect: true
  spec: ["rfc3986#3.3"]
- name: "appendix-b"
  input: {text: "http://www.ics.uci.edu/pub/ietf/uri/#Related"}
  expect: true
  spec: ["rfc3986#B"]
