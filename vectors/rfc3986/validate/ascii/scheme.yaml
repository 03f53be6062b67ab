# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/validate/ascii/scheme"
op: "uri_validate"
spec: ["rfc3986#3.1", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, + - ."
cases:
- name: "00"
  input: {text: "a\0z://h/p"}
  expect: false
- name: "09"
  input: {text: "a\tz://h/p"}
  expect: false
- name: "0a"
  input: {text: "a\nz://h/p"}
  expect: false
- name: "0d"
  input: {text: "a\rz://h/p"}
  expect: false
- name: "1f"
  input: {text: "a\x1Fz://h/p"}
  expect: false
- name: "20"
  input: {text: "a z://h/p"}
  expect: false
- name: "21"
  input: {text: "a!z://h/p"}
  expect: false
- name: "22"
  input: {text: "a\"z://h/p"}
  expect: false
- name: "23"
  input: {text: "a#z://h/p"}
  expect: false
- name: "24"
  input: {text: "a$z://h/p"}
  expect: false
- name: "25"
  input: {text: "a%z://h/p"}
  expect: false
- name: "26"
  input: {text: "a&z://h/p"}
  expect: false
- name: "27"
  input: {text: "a'z://h/p"}
  expect: false
- name: "28"
  input: {text: "a(z://h/p"}
  expect: false
- name: "29"
  input: {text: "a)z://h/p"}
  expect: false
- name: "2a"
  input: {text: "a*z://h/p"}
  expect: false
- name: "2b"
  input: {text: "a+z://h/p"}
  expect: true
- name: "2c"
  input: {text: "a,z://h/p"}
  expect: false
- name: "2d"
  input: {text: "a-z://h/p"}
  expect: true
- name: "2e"
  input: {text: "a.z://h/p"}
  expect: true
- name: "2f"
  input: {text: "a/z://h/p"}
  expect: false
- name: "30"
  input: {text: "a0z://h/p"}
  expect: true
- name: "39"
  input: {text: "a9z://h/p"}
  expect: true
- name: "3a"
  input: {text: "a:z://h/p"}
  expect: true
- name: "3b"
  input: {text: "a;z://h/p"}
  expect: false
- name: "3c"
  input: {text: "a<z://h/p"}
  expect: false
- name: "3d"
  input: {text: "a=z://h/p"}
  expect: false
- name: "3e"
  input: {text: "a>z://h/p"}
  expect: false
- name: "3f"
  input: {text: "a?z://h/p"}
  expect: false
- name: "40"
  input: {text: "a@z://h/p"}
  expect: false
- name: "41"
  input: {text: "aAz://h/p"}
  expect: true
- name: "5a"
  input: {text: "aZz://h/p"}
  expect: true
- name: "5b"
  input: {text: "a[z://h/p"}
  expect: false
- name: "5c"
  input: {text: "a\\z://h/p"}
  expect: false
- name: "5d"
  input: {text: "a]z://h/p"}
  expect: false
- name: "5e"
  input: {text: "a^z://h/p"}
  expect: false
- name: "5f"
  input: {text: "a_z://h/p"}
  expect: false
- name: "60"
  input: {text: "a`z://h/p"}
  expect: false
- name: "61"
  input: {text: "aaz://h/p"}
  expect: true
- name: "7a"
  input: {text: "azz://h/p"}
  expect: true
- name: "7b"
  input: {text: "a{z://h/p"}
  expect: false
- name: "7c"
  input: {text: "a|z://h/p"}
  expect: false
- name: "7d"
  input: {text: "a}z://h/p"}
  expect: false
- name: "7e"
  input: {text: "a~z://h/p"}
  expect: false
- name: "7f"
  input: {text: "a\x7Fz://h/p"}
  expect: false
- name: "all-allowed"
  input: {text: "aabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.z://h/p"}
  expect: true
