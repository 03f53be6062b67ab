format: 1
suite: "lua/unescape/text"
op: "lua_unescape"
spec: ["lua#unescape"]
source: "derived"
cases:
- name: "book"
  input: {text: "a%2bb+%3d+c"}
  expect: "a+b = c"
  source: "spec-example"
- name: "plus"
  input: {text: "+a++b+"}
  expect: " a  b "
- name: "escaped-plus"
  input: {text: "1%2B1+%2b"}
  expect: "1+1 +"
  why: "\"+\" becomes a space before escapes are decoded."
- name: "empty"
  input: {text: ""}
  expect: ""
- name: "mixed-case-hex"
  input: {text: "%c3%Aa%C3%aA"}
  expect: "\xEA\xEA"
- name: "two-digits-only"
  input: {text: "%414%4a4a"}
  expect: "A4J4a"
- name: "decoded-once"
  input: {text: "%2541"}
  expect: "%41"
  why: "Decoding runs once."
- name: "nul-inside"
  input: {text: "a%00b"}
  expect: "a\0b"
- name: "raw-non-ascii"
  input: {text: "\xE9%20\u20AC%41\U0001F600"}
  expect: "\xE9 \u20ACA\U0001F600"
- name: "latin1-byte"
  input: {text: "caf%E9"}
  expect: {hex: "636166e9"}
  why: "The result is bytes, which need not be UTF-8."
- name: "raw-byte-joins-escape"
  input: {text: {hex: "c3254139"}}
  expect: "\xE9"
- name: "malformed-at-end"
  input: {text: "a%"}
  expect: "a%"
- name: "malformed-one-digit-at-end"
  input: {text: "a%4"}
  expect: "a%4"
- name: "malformed-first-not-hex"
  input: {text: "a%g1b"}
  expect: "a%g1b"
- name: "malformed-second-not-hex"
  input: {text: "n%6xy"}
  expect: "n%6xy"
- name: "malformed-minus-sign"
  input: {text: "a%-1"}
  expect: "a%-1"
- name: "malformed-space-first"
  input: {text: "a% 1"}
  expect: "a% 1"
- name: "malformed-doubled-before-escape"
  input: {text: "9%%42"}
  expect: "9%B"
  why: "The second \"%\" starts an escape of its own."
- name: "malformed-between-escapes"
  input: {text: "%41%zz%42"}
  expect: "A%zzB"
