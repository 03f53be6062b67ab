# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/validate/ascii/fragment"
op: "uri_validate"
spec: ["rfc3986#3.5", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, - . _ ~ ! $ & ' ( ) * + , ; = : @ / ?"
cases:
- name: "00"
  input: {text: "foo://h/p#a\0z"}
  expect: false
- name: "09"
  input: {text: "foo://h/p#a\tz"}
  expect: false
- name: "0a"
  input: {text: "foo://h/p#a\nz"}
  expect: false
- name: "0d"
  input: {text: "foo://h/p#a\rz"}
  expect: false
- name: "1f"
  input: {text: "foo://h/p#a\x1Fz"}
  expect: false
- name: "20"
  input: {text: "foo://h/p#a z"}
  expect: false
- name: "21"
  input: {text: "foo://h/p#a!z"}
  expect: true
- name: "22"
  input: {text: "foo://h/p#a\"z"}
  expect: false
- name: "23"
  input: {text: "foo://h/p#a#z"}
  expect: false
- name: "24"
  input: {text: "foo://h/p#a$z"}
  expect: true
- name: "25"
  input: {text: "foo://h/p#a%z"}
  expect: false
- name: "26"
  input: {text: "foo://h/p#a&z"}
  expect: true
- name: "27"
  input: {text: "foo://h/p#a'z"}
  expect: true
- name: "28"
  input: {text: "foo://h/p#a(z"}
  expect: true
- name: "29"
  input: {text: "foo://h/p#a)z"}
  expect: true
- name: "2a"
  input: {text: "foo://h/p#a*z"}
  expect: true
- name: "2b"
  input: {text: "foo://h/p#a+z"}
  expect: true
- name: "2c"
  input: {text: "foo://h/p#a,z"}
  expect: true
- name: "2d"
  input: {text: "foo://h/p#a-z"}
  expect: true
- name: "2e"
  input: {text: "foo://h/p#a.z"}
  expect: true
- name: "2f"
  input: {text: "foo://h/p#a/z"}
  expect: true
- name: "30"
  input: {text: "foo://h/p#a0z"}
  expect: true
- name: "39"
  input: {text: "foo://h/p#a9z"}
  expect: true
- name: "3a"
  input: {text: "foo://h/p#a:z"}
  expect: true
- name: "3b"
  input: {text: "foo://h/p#a;z"}
  expect: true
- name: "3c"
  input: {text: "foo://h/p#a<z"}
  expect: false
- name: "3d"
  input: {text: "foo://h/p#a=z"}
  expect: true
- name: "3e"
  input: {text: "foo://h/p#a>z"}
  expect: false
- name: "3f"
  input: {text: "foo://h/p#a?z"}
  expect: true
- name: "40"
  input: {text: "foo://h/p#a@z"}
  expect: true
- name: "41"
  input: {text: "foo://h/p#aAz"}
  expect: true
- name: "5a"
  input: {text: "foo://h/p#aZz"}
  expect: true
- name: "5b"
  input: {text: "foo://h/p#a[z"}
  expect: false
- name: "5c"
  input: {text: "foo://h/p#a\\z"}
  expect: false
- name: "5d"
  input: {text: "foo://h/p#a]z"}
  expect: false
- name: "5e"
  input: {text: "foo://h/p#a^z"}
  expect: false
- name: "5f"
  input: {text: "foo://h/p#a_z"}
  expect: true
- name: "60"
  input: {text: "foo://h/p#a`z"}
  expect: false
- name: "61"
  input: {text: "foo://h/p#aaz"}
  expect: true
- name: "7a"
  input: {text: "foo://h/p#azz"}
  expect: true
- name: "7b"
  input: {text: "foo://h/p#a{z"}
  expect: false
- name: "7c"
  input: {text: "foo://h/p#a|z"}
  expect: false
- name: "7d"
  input: {text: "foo://h/p#a}z"}
  expect: false
- name: "7e"
  input: {text: "foo://h/p#a~z"}
  expect: true
- name: "7f"
  input: {text: "foo://h/p#a\x7Fz"}
  expect: false
- name: "all-allowed"
  input: {text: "foo://h/p#aabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~!$&'()*+,;=:@/?z"}
  expect: true
