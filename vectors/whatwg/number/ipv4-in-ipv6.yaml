# Do not edit: tools/generate_tables.py writes this from tables/whatwg_numbers.py.
format: 1
suite: "whatwg/number/ipv4-in-ipv6"
op: "whatwg_parse"
spec: ["whatwg#concept-ipv6-parser"]
source: "generated"
why: "Inside an IPv6 address, an IPv4 part is decimal, 0 to 255, with no leading zero."
input: {base: null}
cases:
- name: "part-1-0"
  input: {text: "http://[a::0.2.3.4]/"}
  expect: {host: "[a::2:304]"}
- name: "part-1-10"
  input: {text: "http://[a::10.2.3.4]/"}
  expect: {host: "[a::a02:304]"}
- name: "part-1-199"
  input: {text: "http://[a::199.2.3.4]/"}
  expect: {host: "[a::c702:304]"}
- name: "part-1-249"
  input: {text: "http://[a::249.2.3.4]/"}
  expect: {host: "[a::f902:304]"}
- name: "part-1-255"
  input: {text: "http://[a::255.2.3.4]/"}
  expect: {host: "[a::ff02:304]"}
- name: "part-1-empty"
  input: {text: "http://[a::.2.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-1-00"
  input: {text: "http://[a::00.2.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-1-01"
  input: {text: "http://[a::01.2.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-1-010"
  input: {text: "http://[a::010.2.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-1-256"
  input: {text: "http://[a::256.2.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-1-260"
  input: {text: "http://[a::260.2.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-1-300"
  input: {text: "http://[a::300.2.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-1-1000"
  input: {text: "http://[a::1000.2.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-2-0"
  input: {text: "http://[a::1.0.3.4]/"}
  expect: {host: "[a::100:304]"}
- name: "part-2-10"
  input: {text: "http://[a::1.10.3.4]/"}
  expect: {host: "[a::10a:304]"}
- name: "part-2-199"
  input: {text: "http://[a::1.199.3.4]/"}
  expect: {host: "[a::1c7:304]"}
- name: "part-2-249"
  input: {text: "http://[a::1.249.3.4]/"}
  expect: {host: "[a::1f9:304]"}
- name: "part-2-255"
  input: {text: "http://[a::1.255.3.4]/"}
  expect: {host: "[a::1ff:304]"}
- name: "part-2-empty"
  input: {text: "http://[a::1..3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-2-00"
  input: {text: "http://[a::1.00.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-2-01"
  input: {text: "http://[a::1.01.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-2-010"
  input: {text: "http://[a::1.010.3.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-2-256"
  input: {text: "http://[a::1.256.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-2-260"
  input: {text: "http://[a::1.260.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-2-300"
  input: {text: "http://[a::1.300.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-2-1000"
  input: {text: "http://[a::1.1000.3.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-3-0"
  input: {text: "http://[a::1.2.0.4]/"}
  expect: {host: "[a::102:4]"}
- name: "part-3-10"
  input: {text: "http://[a::1.2.10.4]/"}
  expect: {host: "[a::102:a04]"}
- name: "part-3-199"
  input: {text: "http://[a::1.2.199.4]/"}
  expect: {host: "[a::102:c704]"}
- name: "part-3-249"
  input: {text: "http://[a::1.2.249.4]/"}
  expect: {host: "[a::102:f904]"}
- name: "part-3-255"
  input: {text: "http://[a::1.2.255.4]/"}
  expect: {host: "[a::102:ff04]"}
- name: "part-3-empty"
  input: {text: "http://[a::1.2..4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-3-00"
  input: {text: "http://[a::1.2.00.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-3-01"
  input: {text: "http://[a::1.2.01.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-3-010"
  input: {text: "http://[a::1.2.010.4]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-3-256"
  input: {text: "http://[a::1.2.256.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-3-260"
  input: {text: "http://[a::1.2.260.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-3-300"
  input: {text: "http://[a::1.2.300.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-3-1000"
  input: {text: "http://[a::1.2.1000.4]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-4-0"
  input: {text: "http://[a::1.2.3.0]/"}
  expect: {host: "[a::102:300]"}
- name: "part-4-10"
  input: {text: "http://[a::1.2.3.10]/"}
  expect: {host: "[a::102:30a]"}
- name: "part-4-199"
  input: {text: "http://[a::1.2.3.199]/"}
  expect: {host: "[a::102:3c7]"}
- name: "part-4-249"
  input: {text: "http://[a::1.2.3.249]/"}
  expect: {host: "[a::102:3f9]"}
- name: "part-4-255"
  input: {text: "http://[a::1.2.3.255]/"}
  expect: {host: "[a::102:3ff]"}
- name: "part-4-empty"
  input: {text: "http://[a::1.2.3.]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-4-00"
  input: {text: "http://[a::1.2.3.00]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-4-01"
  input: {text: "http://[a::1.2.3.01]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-4-010"
  input: {text: "http://[a::1.2.3.010]/"}
  error: "IPv4-in-IPv6-invalid-code-point"
- name: "part-4-256"
  input: {text: "http://[a::1.2.3.256]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-4-260"
  input: {text: "http://[a::1.2.3.260]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-4-300"
  input: {text: "http://[a::1.2.3.300]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
- name: "part-4-1000"
  input: {text: "http://[a::1.2.3.1000]/"}
  error: "IPv4-in-IPv6-out-of-range-part"
