# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/trimmed"
op: "whatwg_parse"
spec: ["whatwg#concept-basic-url-parser"]
source: "generated"
why: "C0 controls and spaces are trimmed from both ends, and nothing else is."
input: {base: null}
cases:
- name: "00"
  input: {text: "\0x:p\0"}
  expect: {href: "x:p"}
- name: "08"
  input: {text: "\bx:p\b"}
  expect: {href: "x:p"}
- name: "0b"
  input: {text: "\vx:p\v"}
  expect: {href: "x:p"}
- name: "0c"
  input: {text: "\fx:p\f"}
  expect: {href: "x:p"}
- name: "0e"
  input: {text: "\x0Ex:p\x0E"}
  expect: {href: "x:p"}
- name: "1c"
  input: {text: "\x1Cx:p\x1C"}
  expect: {href: "x:p"}
- name: "1f"
  input: {text: "\x1Fx:p\x1F"}
  expect: {href: "x:p"}
- name: "20"
  input: {text: " x:p "}
  expect: {href: "x:p"}
- name: "21"
  input: {text: "x:p!"}
  expect: {href: "x:p!"}
- name: "7f"
  input: {text: "x:p\x7F"}
  expect: {href: "x:p%7F"}
