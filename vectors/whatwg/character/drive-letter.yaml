# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/drive-letter"
op: "whatwg_parse"
spec: ["whatwg#windows-drive-letter"]
source: "generated"
why: "Only an ASCII letter makes a drive letter, whose \"|\" becomes \":\"."
input: {base: null}
cases:
- name: "41"
  input: {text: "file:///A|/"}
  expect: {pathname: "/A:/"}
- name: "5a"
  input: {text: "file:///Z|/"}
  expect: {pathname: "/Z:/"}
- name: "61"
  input: {text: "file:///a|/"}
  expect: {pathname: "/a:/"}
- name: "7a"
  input: {text: "file:///z|/"}
  expect: {pathname: "/z:/"}
- name: "30"
  input: {text: "file:///0|/"}
  expect: {pathname: "/0|/"}
- name: "39"
  input: {text: "file:///9|/"}
  expect: {pathname: "/9|/"}
- name: "40"
  input: {text: "file:///@|/"}
  expect: {pathname: "/@|/"}
- name: "5b"
  input: {text: "file:///[|/"}
  expect: {pathname: "/[|/"}
- name: "5f"
  input: {text: "file:///_|/"}
  expect: {pathname: "/_|/"}
- name: "60"
  input: {text: "file:///`|/"}
  expect: {pathname: "/%60|/"}
- name: "7b"
  input: {text: "file:///{|/"}
  expect: {pathname: "/%7B|/"}
