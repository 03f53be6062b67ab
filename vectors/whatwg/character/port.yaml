# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/port"
op: "whatwg_parse"
spec: ["whatwg#port-state"]
source: "generated"
why: "A port is ASCII digits, up to the end of the authority."
input: {base: null}
cases:
- name: "00"
  input: {text: "http://h:1\02/"}
  error: "port-invalid"
- name: "09"
  input: {text: "http://h:1\t2/"}
  expect: {port: "12"}
- name: "0a"
  input: {text: "http://h:1\n2/"}
  expect: {port: "12"}
- name: "0d"
  input: {text: "http://h:1\r2/"}
  expect: {port: "12"}
- name: "1f"
  input: {text: "http://h:1\x1F2/"}
  error: "port-invalid"
- name: "20"
  input: {text: "http://h:1 2/"}
  error: "port-invalid"
- name: "21"
  input: {text: "http://h:1!2/"}
  error: "port-invalid"
- name: "22"
  input: {text: "http://h:1\"2/"}
  error: "port-invalid"
- name: "23"
  input: {text: "http://h:1#2/"}
  expect: {port: "1"}
- name: "24"
  input: {text: "http://h:1$2/"}
  error: "port-invalid"
- name: "25"
  input: {text: "http://h:1%2/"}
  error: "port-invalid"
- name: "26"
  input: {text: "http://h:1&2/"}
  error: "port-invalid"
- name: "27"
  input: {text: "http://h:1'2/"}
  error: "port-invalid"
- name: "28"
  input: {text: "http://h:1(2/"}
  error: "port-invalid"
- name: "29"
  input: {text: "http://h:1)2/"}
  error: "port-invalid"
- name: "2a"
  input: {text: "http://h:1*2/"}
  error: "port-invalid"
- name: "2b"
  input: {text: "http://h:1+2/"}
  error: "port-invalid"
- name: "2c"
  input: {text: "http://h:1,2/"}
  error: "port-invalid"
- name: "2d"
  input: {text: "http://h:1-2/"}
  error: "port-invalid"
- name: "2e"
  input: {text: "http://h:1.2/"}
  error: "port-invalid"
- name: "2f"
  input: {text: "http://h:1/2/"}
  expect: {port: "1"}
- name: "30"
  input: {text: "http://h:102/"}
  expect: {port: "102"}
- name: "39"
  input: {text: "http://h:192/"}
  expect: {port: "192"}
- name: "3a"
  input: {text: "http://h:1:2/"}
  error: "port-invalid"
- name: "3b"
  input: {text: "http://h:1;2/"}
  error: "port-invalid"
- name: "3c"
  input: {text: "http://h:1<2/"}
  error: "port-invalid"
- name: "3d"
  input: {text: "http://h:1=2/"}
  error: "port-invalid"
- name: "3e"
  input: {text: "http://h:1>2/"}
  error: "port-invalid"
- name: "3f"
  input: {text: "http://h:1?2/"}
  expect: {port: "1"}
- name: "40"
  input: {text: "http://h:1@2/"}
  expect: {password: "1", port: ""}
- name: "41"
  input: {text: "http://h:1A2/"}
  error: "port-invalid"
- name: "5a"
  input: {text: "http://h:1Z2/"}
  error: "port-invalid"
- name: "5b"
  input: {text: "http://h:1[2/"}
  error: "port-invalid"
- name: "5c"
  input: {text: "http://h:1\\2/"}
  expect: {port: "1"}
- name: "5d"
  input: {text: "http://h:1]2/"}
  error: "port-invalid"
- name: "5e"
  input: {text: "http://h:1^2/"}
  error: "port-invalid"
- name: "5f"
  input: {text: "http://h:1_2/"}
  error: "port-invalid"
- name: "60"
  input: {text: "http://h:1`2/"}
  error: "port-invalid"
- name: "61"
  input: {text: "http://h:1a2/"}
  error: "port-invalid"
- name: "7a"
  input: {text: "http://h:1z2/"}
  error: "port-invalid"
- name: "7b"
  input: {text: "http://h:1{2/"}
  error: "port-invalid"
- name: "7c"
  input: {text: "http://h:1|2/"}
  error: "port-invalid"
- name: "7d"
  input: {text: "http://h:1}2/"}
  error: "port-invalid"
- name: "7e"
  input: {text: "http://h:1~2/"}
  error: "port-invalid"
- name: "7f"
  input: {text: "http://h:1\x7F2/"}
  error: "port-invalid"
