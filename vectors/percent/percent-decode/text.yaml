format: 1
suite: "percent/percent-decode/text"
op: "percent_decode"
spec: ["whatwg#percent-decode"]
source: "derived"
cases:
- name: "empty"
  input: {text: ""}
  expect: ""
- name: "between-text"
  input: {text: "a%20b%2Fc"}
  expect: "a b/c"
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
- name: "decoded-digits-join-nothing"
  input: {text: "%25%34%31"}
  expect: "%41"
  why: "Decoding runs once."
- name: "nul-inside"
  input: {text: "a%00b"}
  expect: "a\0b"
- name: "raw-nul"
  input: {text: "a\0%41"}
  expect: "a\0A"
- name: "utf8-of-each-length"
  input: {text: "%7F%C2%80%E2%82%AC%F0%9F%98%80"}
  expect: "\x7F\x80\u20AC\U0001F600"
- name: "raw-non-ascii"
  input: {text: "\xE9%20\u20AC%41\U0001F600"}
  expect: "\xE9 \u20ACA\U0001F600"
- name: "bom"
  input: {text: "%EF%BB%BFa"}
  expect: "\uFEFFa"
  why: "A byte order mark is data."
- name: "crlf"
  input: {text: "%0D%0A%0A"}
  expect: "\r\n\n"
- name: "backslash"
  input: {text: "\\x41\\%5Cn\\"}
  expect: "\\x41\\\\n\\"
- name: "outer-whitespace"
  input: {text: " %41\n"}
  expect: " A\n"
- name: "latin1-byte"
  input: {text: "caf%E9"}
  expect: {hex: "636166e9"}
  why: "The result is bytes, which need not be UTF-8."
- name: "overlong"
  input: {text: "%C0%AF"}
  expect: {hex: "c0af"}
  why: "An overlong form is not read as \"/\"."
- name: "surrogate"
  input: {text: "%ED%A0%80"}
  expect: {hex: "eda080"}
- name: "cut-short-utf8"
  input: {text: "%E2%82"}
  expect: {hex: "e282"}
- name: "raw-byte-joins-escape"
  input: {text: {hex: "c3254139"}}
  expect: "\xE9"
- name: "plus"
  input: {text: "a+b++%2B"}
  expect: "a+b+++"
  why: "\"+\" means a space only in form data."
- name: "standard-malformed"
  input: {text: "%25%s%1G"}
  expect: "%%s%1G"
  source: "spec-example"
- name: "standard-non-ascii"
  input: {text: "\u203D%25%2E"}
  expect: "\u203D%."
  source: "spec-example"
