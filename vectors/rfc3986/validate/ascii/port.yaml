# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/validate/ascii/port"
op: "uri_validate"
spec: ["rfc3986#3.2.3", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: digits"
cases:
- name: "00"
  input: {text: "foo://h:1\02"}
  expect: false
- name: "09"
  input: {text: "foo://h:1\t2"}
  expect: false
- name: "0a"
  input: {text: "foo://h:1\n2"}
  expect: false
- name: "0d"
  input: {text: "foo://h:1\r2"}
  expect: false
- name: "1f"
  input: {text: "foo://h:1\x1F2"}
  expect: false
- name: "20"
  input: {text: "foo://h:1 2"}
  expect: false
- name: "21"
  input: {text: "foo://h:1!2"}
  expect: false
- name: "22"
  input: {text: "foo://h:1\"2"}
  expect: false
- name: "23"
  input: {text: "foo://h:1#2"}
  expect: true
- name: "24"
  input: {text: "foo://h:1$2"}
  expect: false
- name: "25"
  input: {text: "foo://h:1%2"}
  expect: false
- name: "26"
  input: {text: "foo://h:1&2"}
  expect: false
- name: "27"
  input: {text: "foo://h:1'2"}
  expect: false
- name: "28"
  input: {text: "foo://h:1(2"}
  expect: false
- name: "29"
  input: {text: "foo://h:1)2"}
  expect: false
- name: "2a"
  input: {text: "foo://h:1*2"}
  expect: false
- name: "2b"
  input: {text: "foo://h:1+2"}
  expect: false
- name: "2c"
  input: {text: "foo://h:1,2"}
  expect: false
- name: "2d"
  input: {text: "foo://h:1-2"}
  expect: false
- name: "2e"
  input: {text: "foo://h:1.2"}
  expect: false
- name: "2f"
  input: {text: "foo://h:1/2"}
  expect: true
- name: "30"
  input: {text: "foo://h:102"}
  expect: true
- name: "39"
  input: {text: "foo://h:192"}
  expect: true
- name: "3a"
  input: {text: "foo://h:1:2"}
  expect: false
- name: "3b"
  input: {text: "foo://h:1;2"}
  expect: false
- name: "3c"
  input: {text: "foo://h:1<2"}
  expect: false
- name: "3d"
  input: {text: "foo://h:1=2"}
  expect: false
- name: "3e"
  input: {text: "foo://h:1>2"}
  expect: false
- name: "3f"
  input: {text: "foo://h:1?2"}
  expect: true
- name: "40"
  input: {text: "foo://h:1@2"}
  expect: true
- name: "41"
  input: {text: "foo://h:1A2"}
  expect: false
- name: "5a"
  input: {text: "foo://h:1Z2"}
  expect: false
- name: "5b"
  input: {text: "foo://h:1[2"}
  expect: false
- name: "5c"
  input: {text: "foo://h:1\\2"}
  expect: false
- name: "5d"
  input: {text: "foo://h:1]2"}
  expect: false
- name: "5e"
  input: {text: "foo://h:1^2"}
  expect: false
- name: "5f"
  input: {text: "foo://h:1_2"}
  expect: false
- name: "60"
  input: {text: "foo://h:1`2"}
  expect: false
- name: "61"
  input: {text: "foo://h:1a2"}
  expect: false
- name: "7a"
  input: {text: "foo://h:1z2"}
  expect: false
- name: "7b"
  input: {text: "foo://h:1{2"}
  expect: false
- name: "7c"
  input: {text: "foo://h:1|2"}
  expect: false
- name: "7d"
  input: {text: "foo://h:1}2"}
  expect: false
- name: "7e"
  input: {text: "foo://h:1~2"}
  expect: false
- name: "7f"
  input: {text: "foo://h:1\x7F2"}
  expect: false
- name: "all-allowed"
  input: {text: "foo://h:101234567892"}
  expect: true
