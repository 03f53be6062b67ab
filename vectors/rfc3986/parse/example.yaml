format: 1
suite: "rfc3986/parse/example"
op: "uri_parse"
spec: ["rfc3986#1.1.2"]
source: "spec-example"
cases:
- name: "ftp"
  input: {text: "ftp://ftp.is.co.za/rfc/rfc1808.txt"}
  expect: {scheme: "ftp", userinfo: null, host: "ftp.is.co.za", port: null, path: "/rfc/rfc1808.txt", query: null, fragment: null}
- name: "http"
  input: {text: "http://www.ietf.org/rfc/rfc2396.txt"}
  expect: {scheme: "http", userinfo: null, host: "www.ietf.org", port: null, path: "/rfc/rfc2396.txt", query: null, fragment: null}
- name: "ldap"
  input: {text: "ldap://[2001:db8::7]/c=GB?objectClass?one"}
  expect: {scheme: "ldap", userinfo: null, host: "[2001:db8::7]", port: null, path: "/c=GB", query: "objectClass?one", fragment: null}
- name: "mailto"
  input: {text: "mailto:John.Doe@example.com"}
  expect: {scheme: "mailto", userinfo: null, host: null, port: null, path: "John.Doe@example.com", query: null, fragment: null}
- name: "news"
  input: {text: "news:comp.infosystems.www.servers.unix"}
  expect: {scheme: "news", userinfo: null, host: null, port: null, path: "comp.infosystems.www.servers.unix", query: null, fragment: null}
- name: "tel"
  input: {text: "tel:+1-816-555-1212"}
  expect: {scheme: "tel", userinfo: null, host: null, port: null, path: "+1-816-555-1212", query: null, fragment: null}
- name: "telnet"
  input: {text: "telnet://192.0.2.16:80/"}
  expect: {scheme: "telnet", userinfo: null, host: "192.0.2.16", port: "80", path: "/", query: null, fragment: null}
- name: "urn"
  input: {text: "urn:oasis:names:specification:docbook:dtd:xml:4.1.2"}
  expect: {scheme: "urn", userinfo: null, host: null, port: null, path: "oasis:names:specification:docbook:dtd:xml:4.1.2", query: null, fragment: null}
- name: "five-components"
  input: {text: "foo://example.com:8042/over/there?name=ferret#nose"}
  expect: {scheme: "foo", userinfo: null, host: "example.com", port: "8042", path: "/over/there", query: "name=ferret", fragment: "nose"}
  spec: ["rfc3986#3"]
- name: "two-components"
  input: {text: "urn:example:animal:ferret:nose"}
  expect: {scheme: "urn", userinfo: null, host: null, port: null, path: "example:animal:ferret:nose", query: null, fragment: null}
  spec: ["rfc3986#3"]
- name: "rootless-path"
  input: {text: "mailto:fred@example.com"}
  expect: {scheme: "mailto", userinfo: null, host: null, port: null, path: "fred@example.com", query: null, fragment: null}
  spec: ["rfc3986#3.3"]
- name: "empty-path"
  input: {text: "foo://info.example.com?fred"}
  expect: {scheme: "foo", userinfo: null, host: "info.example.com", port: null, path: "", query: "fred", fragment: null}
  spec: ["rfc3986#3.3"]
- name: "colon-after-dot"
  input: {text: "./this:that"}
  expect: {scheme: null, userinfo: null, host: null, port: null, path: "./this:that", query: null, fragment: null}
  spec: ["rfc3986#4.2"]
- name: "appendix-b"
  input: {text: "http://www.ics.uci.edu/pub/ietf/uri/#Related"}
  expect: {scheme: "http", userinfo: null, host: "www.ics.uci.edu", port: null, path: "/pub/ietf/uri/", query: null, fragment: "Related"}
  spec: ["rfc3986#B"]
