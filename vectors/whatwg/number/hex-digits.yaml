# Do not edit: tools/generate_tables.py writes this from tables/whatwg_numbers.py.
format: 1
suite: "whatwg/number/hex-digits"
op: "whatwg_parse"
spec: ["whatwg#concept-ipv6-parser", "whatwg#ipv4-number-parser"]
source: "generated"
why: "The hex digits are 0 to 9, A to F and a to f."
input: {base: null}
cases:
- name: "ipv6-30"
  input: {text: "http://[::10]/"}
  expect: {host: "[::10]"}
- name: "ipv4-30"
  input: {text: "http://0x10.0.0.1/"}
  expect: {host: "16.0.0.1"}
- name: "ipv6-39"
  input: {text: "http://[::19]/"}
  expect: {host: "[::19]"}
- name: "ipv4-39"
  input: {text: "http://0x19.0.0.1/"}
  expect: {host: "25.0.0.1"}
- name: "ipv6-41"
  input: {text: "http://[::1A]/"}
  expect: {host: "[::1a]"}
- name: "ipv4-41"
  input: {text: "http://0x1A.0.0.1/"}
  expect: {host: "26.0.0.1"}
- name: "ipv6-46"
  input: {text: "http://[::1F]/"}
  expect: {host: "[::1f]"}
- name: "ipv4-46"
  input: {text: "http://0x1F.0.0.1/"}
  expect: {host: "31.0.0.1"}
- name: "ipv6-47"
  input: {text: "http://[::1G]/"}
  error: "IPv6-invalid-code-point"
- name: "ipv4-47"
  input: {text: "http://0x1G.0.0.1/"}
  error: "IPv4-non-numeric-part"
- name: "ipv6-60"
  input: {text: "http://[::1`]/"}
  error: "IPv6-invalid-code-point"
- name: "ipv4-60"
  input: {text: "http://0x1`.0.0.1/"}
  error: "IPv4-non-numeric-part"
- name: "ipv6-61"
  input: {text: "http://[::1a]/"}
  expect: {host: "[::1a]"}
- name: "ipv4-61"
  input: {text: "http://0x1a.0.0.1/"}
  expect: {host: "26.0.0.1"}
- name: "ipv6-66"
  input: {text: "http://[::1f]/"}
  expect: {host: "[::1f]"}
- name: "ipv4-66"
  input: {text: "http://0x1f.0.0.1/"}
  expect: {host: "31.0.0.1"}
- name: "ipv6-67"
  input: {text: "http://[::1g]/"}
  error: "IPv6-invalid-code-point"
- name: "ipv4-67"
  input: {text: "http://0x1g.0.0.1/"}
  error: "IPv4-non-numeric-part"
