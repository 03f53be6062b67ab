format: 1
suite: "lua/escape/text"
op: "lua_escape"
spec: ["lua#escape"]
source: "derived"
cases:
- name: "book"
  input: {text: "a+b = c"}
  expect: "a%2bb+%3d+c"
  accept: {upper-case-hex: "a%2Bb+%3D+c"}
  source: "spec-example"
- name: "empty"
  input: {text: ""}
  expect: ""
- name: "spaces"
  input: {text: " a  b "}
  expect: "+a++b+"
- name: "plus-and-space"
  input: {text: "+ +"}
  expect: "%2b+%2b"
  accept: {upper-case-hex: "%2B+%2B"}
  why: "\"+\" is escaped before a space becomes one."
- name: "already-escaped"
  input: {text: "%41%"}
  expect: "%2541%25"
- name: "leading-zero"
  input: {text: "a\tb\r\n"}
  expect: "a%09b%0d%0a"
  accept: {upper-case-hex: "a%09b%0D%0A"}
- name: "nul-inside"
  input: {text: "a\0b"}
  expect: "a%00b"
- name: "other-punctuation"
  input: {text: "/?#;:@[]~*"}
  expect: "/?#;:@[]~*"
  why: "Only \"&\", \"=\", \"+\", \"%\" and controls are escaped."
- name: "non-ascii"
  input: {text: "\xE9\u20AC\U0001F600"}
  expect: "\xE9\u20AC\U0001F600"
- name: "c1-control"
  input: {text: "\N\x9F\_"}
  expect: "\N\x9F\_"
  why: "In the C locale no byte above 0x7F is a control."
- name: "broken-utf8"
  input: {text: {hex: "ff2680"}}
  expect: {hex: "ff25323680"}
