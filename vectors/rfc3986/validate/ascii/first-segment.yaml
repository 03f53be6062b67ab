# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/validate/ascii/first-segment"
op: "uri_validate_reference"
spec: ["rfc3986#4.2"]
source: "generated"
why: "The first segment of a relative path holds what any segment does, except \":\"."
cases:
- name: "00"
  input: {text: "_\0z"}
  expect: false
- name: "09"
  input: {text: "_\tz"}
  expect: false
- name: "0a"
  input: {text: "_\nz"}
  expect: false
- name: "0d"
  input: {text: "_\rz"}
  expect: false
- name: "1f"
  input: {text: "_\x1Fz"}
  expect: false
- name: "20"
  input: {text: "_ z"}
  expect: false
- name: "21"
  input: {text: "_!z"}
  expect: true
- name: "22"
  input: {text: "_\"z"}
  expect: false
- name: "23"
  input: {text: "_#z"}
  expect: true
- name: "24"
  input: {text: "_$z"}
  expect: true
- name: "25"
  input: {text: "_%z"}
  expect: false
- name: "26"
  input: {text: "_&z"}
  expect: true
- name: "27"
  input: {text: "_'z"}
  expect: true
- name: "28"
  input: {text: "_(z"}
  expect: true
- name: "29"
  input: {text: "_)z"}
  expect: true
- name: "2a"
  input: {text: "_*z"}
  expect: true
- name: "2b"
  input: {text: "_+z"}
  expect: true
- name: "2c"
  input: {text: "_,z"}
  expect: true
- name: "2d"
  input: {text: "_-z"}
  expect: true
- name: "2e"
  input: {text: "_.z"}
  expect: true
- name: "2f"
  input: {text: "_/z"}
  expect: true
- name: "30"
  input: {text: "_0z"}
  expect: true
- name: "39"
  input: {text: "_9z"}
  expect: true
- name: "3a"
  input: {text: "_:z"}
  expect: false
- name: "3b"
  input: {text: "_;z"}
  expect: true
- name: "3c"
  input: {text: "_<z"}
  expect: false
- name: "3d"
  input: {text: "_=z"}
  expect: true
- name: "3e"
  input: {text: "_>z"}
  expect: false
- name: "3f"
  input: {text: "_?z"}
  expect: true
- name: "40"
  input: {text: "_@z"}
  expect: true
- name: "41"
  input: {text: "_Az"}
  expect: true
- name: "5a"
  input: {text: "_Zz"}
  expect: true
- name: "5b"
  input: {text: "_[z"}
  expect: false
- name: "5c"
  input: {text: "_\\z"}
  expect: false
- name: "5d"
  input: {text: "_]z"}
  expect: false
- name: "5e"
  input: {text: "_^z"}
  expect: false
- name: "5f"
  input: {text: "__z"}
  expect: true
- name: "60"
  input: {text: "_`z"}
  expect: false
- name: "61"
  input: {text: "_az"}
  expect: true
- name: "7a"
  input: {text: "_zz"}
  expect: true
- name: "7b"
  input: {text: "_{z"}
  expect: false
- name: "7c"
  input: {text: "_|z"}
  expect: false
- name: "7d"
  input: {text: "_}z"}
  expect: false
- name: "7e"
  input: {text: "_~z"}
  expect: true
- name: "7f"
  input: {text: "_\x7Fz"}
  expect: false
