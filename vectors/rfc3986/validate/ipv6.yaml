format: 1
suite: "rfc3986/validate/ipv6"
op: "uri_validate"
spec: ["rfc3986#3.2.2"]
source: "derived"
cases:
- name: "uncompressed"
  input: {text: "http://[2001:db8:0:0:0:0:0:1]/"}
  expect: true
- name: "leading-zeros"
  input: {text: "http://[0001:0db8::00a]/"}
  expect: true
- name: "upper-case"
  input: {text: "http://[ABCD:EF01::FFFF]/"}
  expect: true
- name: "ipv4-mapped"
  input: {text: "http://[::ffff:192.0.2.1]/"}
  expect: true
- name: "longest"
  input: {text: "http://[ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255]/"}
  expect: true
- name: "with-port"
  input: {text: "http://[::1]:81/"}
  expect: true
- name: "with-empty-port"
  input: {text: "http://[::1]:/"}
  expect: true
- name: "at-end"
  input: {text: "http://[::1]"}
  expect: true
- name: "before-query"
  input: {text: "http://[::1]?q"}
  expect: true
- name: "empty"
  input: {text: "http://[]/"}
  expect: false
- name: "one-colon"
  input: {text: "http://[:]/"}
  expect: false
- name: "three-colons"
  input: {text: "http://[1:::2]/"}
  expect: false
- name: "only-three-colons"
  input: {text: "http://[:::]/"}
  expect: false
- name: "two-elisions"
  input: {text: "http://[1::2::3]/"}
  expect: false
- name: "leading-colon"
  input: {text: "http://[:1:2:3:4:5:6:7:8]/"}
  expect: false
- name: "leading-colon-and-seven"
  input: {text: "http://[:1:2:3:4:5:6:7]/"}
  expect: false
- name: "trailing-colon"
  input: {text: "http://[1:2:3:4:5:6:7:8:]/"}
  expect: false
- name: "trailing-colon-and-seven"
  input: {text: "http://[1:2:3:4:5:6:7:]/"}
  expect: false
- name: "leading-colon-and-elision"
  input: {text: "http://[:1::2]/"}
  expect: false
- name: "trailing-colon-and-elision"
  input: {text: "http://[1::2:]/"}
  expect: false
- name: "five-digits-first"
  input: {text: "http://[12345::1]/"}
  expect: false
- name: "five-digits-last"
  input: {text: "http://[::00001]/"}
  expect: false
- name: "zone"
  input: {text: "http://[fe80::1%25eth0]/"}
  expect: false
  why: "RFC 3986 has no zone identifiers."
- name: "escaped-digit"
  input: {text: "http://[::%31]/"}
  expect: false
- name: "non-ascii-digit"
  input: {text: "http://[::\u0661]/"}
  expect: false
- name: "ipv4-alone"
  input: {text: "http://[192.0.2.1]/"}
  expect: false
- name: "name"
  input: {text: "http://[example.com]/"}
  expect: false
- name: "ipv4-first"
  input: {text: "http://[1.2.3.4::1]/"}
  expect: false
- name: "ipv4-before-piece"
  input: {text: "http://[::1.2.3.4:5]/"}
  expect: false
- name: "ipv4-three-octets"
  input: {text: "http://[::1.2.3]/"}
  expect: false
- name: "ipv4-five-octets"
  input: {text: "http://[::1.2.3.4.5]/"}
  expect: false
- name: "ipv4-trailing-dot"
  input: {text: "http://[::1.2.3.4.]/"}
  expect: false
- name: "ipv4-other-separator"
  input: {text: "http://[::1.2.3-4]/"}
  expect: false
- name: "unclosed"
  input: {text: "http://[::1/"}
  expect: false
- name: "unclosed-name"
  input: {text: "http://[a/"}
  expect: false
- name: "unopened"
  input: {text: "http://1]/"}
  expect: false
- name: "text-before"
  input: {text: "http://a[::1]/"}
  expect: false
- name: "text-after"
  input: {text: "http://[::1]a/"}
  expect: false
- name: "port-without-colon"
  input: {text: "http://[::1]81/"}
  expect: false
- name: "second-literal"
  input: {text: "http://[::1][::2]/"}
  expect: false
- name: "doubled-brackets"
  input: {text: "http://[[::1]]/"}
  expect: false
- name: "without-brackets"
  input: {text: "http://2001:db8::1/"}
  expect: false
