# Do not edit: tools/generate_tables.py writes this from tables/whatwg.py.
format: 1
suite: "whatwg/character/scheme-start"
op: "whatwg_parse"
spec: ["whatwg#scheme-start-state"]
source: "generated"
why: "A scheme starts with an ASCII letter."
input: {base: null}
cases:
- name: "21"
  input: {text: "!b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "2b"
  input: {text: "+b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "2d"
  input: {text: "-b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "2e"
  input: {text: ".b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "30"
  input: {text: "0b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "39"
  input: {text: "9b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "40"
  input: {text: "@b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "41"
  input: {text: "Ab:p"}
  expect: {protocol: "ab:"}
- name: "5a"
  input: {text: "Zb:p"}
  expect: {protocol: "zb:"}
- name: "5b"
  input: {text: "[b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "60"
  input: {text: "`b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "61"
  input: {text: "ab:p"}
  expect: {protocol: "ab:"}
- name: "7a"
  input: {text: "zb:p"}
  expect: {protocol: "zb:"}
- name: "7b"
  input: {text: "{b:p"}
  error: "missing-scheme-non-relative-URL"
- name: "7f"
  input: {text: "\x7Fb:p"}
  error: "missing-scheme-non-relative-URL"
