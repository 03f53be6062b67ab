# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/validate/ascii/scheme-start"
op: "uri_validate"
spec: ["rfc3986#3.1", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters"
cases:
- name: "00"
  input: {text: "\0a://h/p"}
  expect: false
- name: "09"
  input: {text: "\ta://h/p"}
  expect: false
- name: "0a"
  input: {text: "\na://h/p"}
  expect: false
- name: "0d"
  input: {text: "\ra://h/p"}
  expect: false
- name: "1f"
  input: {text: "\x1Fa://h/p"}
  expect: false
- name: "20"
  input: {text: " a://h/p"}
  expect: false
- name: "21"
  input: {text: "!a://h/p"}
  expect: false
- name: "22"
  input: {text: "\"a://h/p"}
  expect: false
- name: "23"
  input: {text: "#a://h/p"}
  expect: false
- name: "24"
  input: {text: "$a://h/p"}
  expect: false
- name: "25"
  input: {text: "%a://h/p"}
  expect: false
- name: "26"
  input: {text: "&a://h/p"}
  expect: false
- name: "27"
  input: {text: "'a://h/p"}
  expect: false
- name: "28"
  input: {text: "(a://h/p"}
  expect: false
- name: "29"
  input: {text: ")a://h/p"}
  expect: false
- name: "2a"
  input: {text: "*a://h/p"}
  expect: false
- name: "2b"
  input: {text: "+a://h/p"}
  expect: false
- name: "2c"
  input: {text: ",a://h/p"}
  expect: false
- name: "2d"
  input: {text: "-a://h/p"}
  expect: false
- name: "2e"
  input: {text: ".a://h/p"}
  expect: false
- name: "2f"
  input: {text: "/a://h/p"}
  expect: false
- name: "30"
  input: {text: "0a://h/p"}
  expect: false
- name: "39"
  input: {text: "9a://h/p"}
  expect: false
- name: "3a"
  input: {text: ":a://h/p"}
  expect: false
- name: "3b"
  input: {text: ";a://h/p"}
  expect: false
- name: "3c"
  input: {text: "<a://h/p"}
  expect: false
- name: "3d"
  input: {text: "=a://h/p"}
  expect: false
- name: "3e"
  input: {text: ">a://h/p"}
  expect: false
- name: "3f"
  input: {text: "?a://h/p"}
  expect: false
- name: "40"
  input: {text: "@a://h/p"}
  expect: false
- name: "41"
  input: {text: "Aa://h/p"}
  expect: true
- name: "5a"
  input: {text: "Za://h/p"}
  expect: true
- name: "5b"
  input: {text: "[a://h/p"}
  expect: false
- name: "5c"
  input: {text: "\\a://h/p"}
  expect: false
- name: "5d"
  input: {text: "]a://h/p"}
  expect: false
- name: "5e"
  input: {text: "^a://h/p"}
  expect: false
- name: "5f"
  input: {text: "_a://h/p"}
  expect: false
- name: "60"
  input: {text: "`a://h/p"}
  expect: false
- name: "61"
  input: {text: "aa://h/p"}
  expect: true
- name: "7a"
  input: {text: "za://h/p"}
  expect: true
- name: "7b"
  input: {text: "{a://h/p"}
  expect: false
- name: "7c"
  input: {text: "|a://h/p"}
  expect: false
- name: "7d"
  input: {text: "}a://h/p"}
  expect: false
- name: "7e"
  input: {text: "~a://h/p"}
  expect: false
- name: "7f"
  input: {text: "\x7Fa://h/p"}
  expect: false
- name: "all-allowed"
  input: {text: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZa://h/p"}
  expect: true
