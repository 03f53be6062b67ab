# Do not edit: tools/generate_tables.py writes this from tables/whatwg_numbers.py.
format: 1
suite: "whatwg/number/ipv6-piece-counts"
op: "whatwg_parse"
spec: ["whatwg#concept-ipv6-parser"]
source: "generated"
why: "An address has eight pieces. \"::\" stands for one or more, and an IPv4 part for two."
input: {base: null}
cases:
- name: "plain-1"
  input: {text: "http://[a]/"}
  error: "IPv6-too-few-pieces"
- name: "plain-7"
  input: {text: "http://[a:b:c:d:e:f:1]/"}
  error: "IPv6-too-few-pieces"
- name: "plain-9"
  input: {text: "http://[a:b:c:d:e:f:1:2:3]/"}
  error: "IPv6-too-many-pieces"
- name: "before-0-after-1"
  input: {text: "http://[::a]/"}
  expect: {host: "[::a]"}
- name: "before-1-after-0"
  input: {text: "http://[a::]/"}
  expect: {host: "[a::]"}
- name: "before-0-after-2"
  input: {text: "http://[::a:b]/"}
  expect: {host: "[::a:b]"}
- name: "before-1-after-1"
  input: {text: "http://[a::b]/"}
  expect: {host: "[a::b]"}
- name: "before-2-after-0"
  input: {text: "http://[a:b::]/"}
  expect: {host: "[a:b::]"}
- name: "before-0-after-6"
  input: {text: "http://[::a:b:c:d:e:f]/"}
  expect: {host: "[::a:b:c:d:e:f]"}
- name: "before-1-after-5"
  input: {text: "http://[a::b:c:d:e:f]/"}
  expect: {host: "[a::b:c:d:e:f]"}
- name: "before-2-after-4"
  input: {text: "http://[a:b::c:d:e:f]/"}
  expect: {host: "[a:b::c:d:e:f]"}
- name: "before-3-after-3"
  input: {text: "http://[a:b:c::d:e:f]/"}
  expect: {host: "[a:b:c::d:e:f]"}
- name: "before-4-after-2"
  input: {text: "http://[a:b:c:d::e:f]/"}
  expect: {host: "[a:b:c:d::e:f]"}
- name: "before-5-after-1"
  input: {text: "http://[a:b:c:d:e::f]/"}
  expect: {host: "[a:b:c:d:e::f]"}
- name: "before-6-after-0"
  input: {text: "http://[a:b:c:d:e:f::]/"}
  expect: {host: "[a:b:c:d:e:f::]"}
- name: "before-0-after-7"
  input: {text: "http://[::a:b:c:d:e:f:1]/"}
  expect: {host: "[0:a:b:c:d:e:f:1]"}
- name: "before-1-after-6"
  input: {text: "http://[a::b:c:d:e:f:1]/"}
  expect: {host: "[a:0:b:c:d:e:f:1]"}
- name: "before-2-after-5"
  input: {text: "http://[a:b::c:d:e:f:1]/"}
  expect: {host: "[a:b:0:c:d:e:f:1]"}
- name: "before-3-after-4"
  input: {text: "http://[a:b:c::d:e:f:1]/"}
  expect: {host: "[a:b:c:0:d:e:f:1]"}
- name: "before-4-after-3"
  input: {text: "http://[a:b:c:d::e:f:1]/"}
  expect: {host: "[a:b:c:d:0:e:f:1]"}
- name: "before-5-after-2"
  input: {text: "http://[a:b:c:d:e::f:1]/"}
  expect: {host: "[a:b:c:d:e:0:f:1]"}
- name: "before-6-after-1"
  input: {text: "http://[a:b:c:d:e:f::1]/"}
  expect: {host: "[a:b:c:d:e:f:0:1]"}
- name: "before-7-after-0"
  input: {text: "http://[a:b:c:d:e:f:1::]/"}
  expect: {host: "[a:b:c:d:e:f:1:0]"}
- name: "before-0-after-8"
  input: {text: "http://[::a:b:c:d:e:f:1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-1-after-7"
  input: {text: "http://[a::b:c:d:e:f:1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-2-after-6"
  input: {text: "http://[a:b::c:d:e:f:1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-3-after-5"
  input: {text: "http://[a:b:c::d:e:f:1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-4-after-4"
  input: {text: "http://[a:b:c:d::e:f:1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-5-after-3"
  input: {text: "http://[a:b:c:d:e::f:1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-6-after-2"
  input: {text: "http://[a:b:c:d:e:f::1:2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-7-after-1"
  input: {text: "http://[a:b:c:d:e:f:1::2]/"}
  error: "IPv6-too-many-pieces"
- name: "before-8-after-0"
  input: {text: "http://[a:b:c:d:e:f:1:2::]/"}
  error: "IPv6-too-many-pieces"
- name: "plain-1-and-ipv4"
  input: {text: "http://[a:9.8.7.6]/"}
  error: "IPv6-too-few-pieces"
- name: "plain-5-and-ipv4"
  input: {text: "http://[a:b:c:d:e:9.8.7.6]/"}
  error: "IPv6-too-few-pieces"
- name: "plain-7-and-ipv4"
  input: {text: "http://[a:b:c:d:e:f:1:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-0-after-1-and-ipv4"
  input: {text: "http://[::a:9.8.7.6]/"}
  expect: {host: "[::a:908:706]"}
- name: "before-1-after-0-and-ipv4"
  input: {text: "http://[a::9.8.7.6]/"}
  expect: {host: "[a::908:706]"}
- name: "before-0-after-2-and-ipv4"
  input: {text: "http://[::a:b:9.8.7.6]/"}
  expect: {host: "[::a:b:908:706]"}
- name: "before-1-after-1-and-ipv4"
  input: {text: "http://[a::b:9.8.7.6]/"}
  expect: {host: "[a::b:908:706]"}
- name: "before-2-after-0-and-ipv4"
  input: {text: "http://[a:b::9.8.7.6]/"}
  expect: {host: "[a:b::908:706]"}
- name: "before-0-after-4-and-ipv4"
  input: {text: "http://[::a:b:c:d:9.8.7.6]/"}
  expect: {host: "[::a:b:c:d:908:706]"}
- name: "before-1-after-3-and-ipv4"
  input: {text: "http://[a::b:c:d:9.8.7.6]/"}
  expect: {host: "[a::b:c:d:908:706]"}
- name: "before-2-after-2-and-ipv4"
  input: {text: "http://[a:b::c:d:9.8.7.6]/"}
  expect: {host: "[a:b::c:d:908:706]"}
- name: "before-3-after-1-and-ipv4"
  input: {text: "http://[a:b:c::d:9.8.7.6]/"}
  expect: {host: "[a:b:c::d:908:706]"}
- name: "before-4-after-0-and-ipv4"
  input: {text: "http://[a:b:c:d::9.8.7.6]/"}
  expect: {host: "[a:b:c:d::908:706]"}
- name: "before-0-after-5-and-ipv4"
  input: {text: "http://[::a:b:c:d:e:9.8.7.6]/"}
  expect: {host: "[0:a:b:c:d:e:908:706]"}
- name: "before-1-after-4-and-ipv4"
  input: {text: "http://[a::b:c:d:e:9.8.7.6]/"}
  expect: {host: "[a:0:b:c:d:e:908:706]"}
- name: "before-2-after-3-and-ipv4"
  input: {text: "http://[a:b::c:d:e:9.8.7.6]/"}
  expect: {host: "[a:b:0:c:d:e:908:706]"}
- name: "before-3-after-2-and-ipv4"
  input: {text: "http://[a:b:c::d:e:9.8.7.6]/"}
  expect: {host: "[a:b:c:0:d:e:908:706]"}
- name: "before-4-after-1-and-ipv4"
  input: {text: "http://[a:b:c:d::e:9.8.7.6]/"}
  expect: {host: "[a:b:c:d:0:e:908:706]"}
- name: "before-5-after-0-and-ipv4"
  input: {text: "http://[a:b:c:d:e::9.8.7.6]/"}
  expect: {host: "[a:b:c:d:e:0:908:706]"}
- name: "before-0-after-6-and-ipv4"
  input: {text: "http://[::a:b:c:d:e:f:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-1-after-5-and-ipv4"
  input: {text: "http://[a::b:c:d:e:f:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-2-after-4-and-ipv4"
  input: {text: "http://[a:b::c:d:e:f:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-3-after-3-and-ipv4"
  input: {text: "http://[a:b:c::d:e:f:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-4-after-2-and-ipv4"
  input: {text: "http://[a:b:c:d::e:f:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-5-after-1-and-ipv4"
  input: {text: "http://[a:b:c:d:e::f:9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
- name: "before-6-after-0-and-ipv4"
  input: {text: "http://[a:b:c:d:e:f::9.8.7.6]/"}
  error: "IPv4-in-IPv6-too-many-pieces"
