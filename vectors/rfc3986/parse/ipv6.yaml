format: 1
suite: "rfc3986/parse/ipv6"
op: "uri_parse"
spec: ["rfc3986#3.2.2"]
source: "derived"
cases:
- name: "uncompressed"
  input: {text: "http://[2001:db8:0:0:0:0:0:1]/"}
  expect: {scheme: "http", userinfo: null, host: "[2001:db8:0:0:0:0:0:1]", port: null, path: "/", query: null, fragment: null}
- name: "leading-zeros"
  input: {text: "http://[0001:0db8::00a]/"}
  expect: {scheme: "http", userinfo: null, host: "[0001:0db8::00a]", port: null, path: "/", query: null, fragment: null}
- name: "upper-case"
  input: {text: "http://[ABCD:EF01::FFFF]/"}
  expect: {scheme: "http", userinfo: null, host: "[ABCD:EF01::FFFF]", port: null, path: "/", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "http", userinfo: null, host: "[abcd:ef01::ffff]", port: null, path: "/", query: null, fragment: null}}
- name: "ipv4-mapped"
  input: {text: "http://[::ffff:192.0.2.1]/"}
  expect: {scheme: "http", userinfo: null, host: "[::ffff:192.0.2.1]", port: null, path: "/", query: null, fragment: null}
- name: "longest"
  input: {text: "http://[ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255]/"}
  expect: {scheme: "http", userinfo: null, host: "[ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255]", port: null, path: "/", query: null, fragment: null}
- name: "with-port"
  input: {text: "http://[::1]:81/"}
  expect: {scheme: "http", userinfo: null, host: "[::1]", port: "81", path: "/", query: null, fragment: null}
- name: "with-empty-port"
  input: {text: "http://[::1]:/"}
  expect: {scheme: "http", userinfo: null, host: "[::1]", port: "", path: "/", query: null, fragment: null}
  accept: {empty-port-dropped: {scheme: "http", userinfo: null, host: "[::1]", port: null, path: "/", query: null, fragment: null}}
- name: "at-end"
  input: {text: "http://[::1]"}
  expect: {scheme: "http", userinfo: null, host: "[::1]", port: null, path: "", query: null, fragment: null}
- name: "before-query"
  input: {text: "http://[::1]?q"}
  expect: {scheme: "http", userinfo: null, host: "[::1]", port: null, path: "", query: "q", fragment: null}
- name: "empty"
  input: {text: "http://[]/"}
  error: "invalid-host"
  level: "should"
- name: "one-colon"
  input: {text: "http://[:]/"}
  error: "invalid-host"
  level: "should"
- name: "three-colons"
  input: {text: "http://[1:::2]/"}
  error: "invalid-host"
  level: "should"
- name: "only-three-colons"
  input: {text: "http://[:::]/"}
  error: "invalid-host"
  level: "should"
- name: "two-elisions"
  input: {text: "http://[1::2::3]/"}
  error: "invalid-host"
  level: "should"
- name: "leading-colon"
  input: {text: "http://[:1:2:3:4:5:6:7:8]/"}
  error: "invalid-host"
  level: "should"
- name: "leading-colon-and-seven"
  input: {text: "http://[:1:2:3:4:5:6:7]/"}
  error: "invalid-host"
  level: "should"
- name: "trailing-colon"
  input: {text: "http://[1:2:3:4:5:6:7:8:]/"}
  error: "invalid-host"
  level: "should"
- name: "trailing-colon-and-seven"
  input: {text: "http://[1:2:3:4:5:6:7:]/"}
  error: "invalid-host"
  level: "should"
- name: "leading-colon-and-elision"
  input: {text: "http://[:1::2]/"}
  error: "invalid-host"
  level: "should"
- name: "trailing-colon-and-elision"
  input: {text: "http://[1::2:]/"}
  error: "invalid-host"
  level: "should"
- name: "five-digits-first"
  input: {text: "http://[12345::1]/"}
  error: "invalid-host"
  level: "should"
- name: "five-digits-last"
  input: {text: "http://[::00001]/"}
  error: "invalid-host"
  level: "should"
- name: "zone"
  input: {text: "http://[fe80::1%25eth0]/"}
  error: "invalid-host"
  level: "should"
  why: "RFC 3986 has no zone identifiers."
- name: "escaped-digit"
  input: {text: "http://[::%31]/"}
  error: "invalid-host"
  level: "should"
- name: "non-ascii-digit"
  input: {text: "http://[::\u0661]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-alone"
  input: {text: "http://[192.0.2.1]/"}
  error: "invalid-host"
  level: "should"
- name: "name"
  input: {text: "http://[example.com]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-first"
  input: {text: "http://[1.2.3.4::1]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-before-piece"
  input: {text: "http://[::1.2.3.4:5]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-three-octets"
  input: {text: "http://[::1.2.3]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-five-octets"
  input: {text: "http://[::1.2.3.4.5]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-trailing-dot"
  input: {text: "http://[::1.2.3.4.]/"}
  error: "invalid-host"
  level: "should"
- name: "ipv4-other-separator"
  input: {text: "http://[::1.2.3-4]/"}
  error: "invalid-host"
  level: "should"
- name: "unclosed"
  input: {text: "http://[::1/"}
  error: "invalid-host"
  level: "should"
- name: "unclosed-name"
  input: {text: "http://[a/"}
  error: "invalid-host"
  level: "should"
- name: "unopened"
  input: {text: "http://1]/"}
  error: "invalid-host"
  level: "should"
- name: "text-before"
  input: {text: "http://a[::1]/"}
  error: "invalid-host"
  level: "should"
- name: "text-after"
  input: {text: "http://[::1]a/"}
  error: "invalid-host"
  level: "should"
- name: "port-without-colon"
  input: {text: "http://[::1]81/"}
  error: "invalid-host"
  level: "should"
- name: "second-literal"
  input: {text: "http://[::1][::2]/"}
  error: "invalid-host"
  level: "should"
- name: "doubled-brackets"
  input: {text: "http://[[::1]]/"}
  error: "invalid-host"
  level: "should"
- name: "without-brackets"
  input: {text: "http://2001:db8::1/"}
  error: "invalid-port"
  level: "should"
