format: 1
suite: "form/decode/malformed"
op: "form_decode"
spec: ["whatwg#percent-decode"]
source: "derived"
why: "A \"%\" without two ASCII hex digits stays, and decoding goes on."
cases:
- name: "alone"
  input: {text: "%"}
  expect: "%"
- name: "at-end"
  input: {text: "a%"}
  expect: "a%"
- name: "one-digit-at-end"
  input: {text: "a%4"}
  expect: "a%4"
- name: "first-not-hex"
  input: {text: "a%g1b"}
  expect: "a%g1b"
- name: "second-not-hex"
  input: {text: "n%6xy"}
  expect: "n%6xy"
- name: "neither-hex"
  input: {text: "a%zzb"}
  expect: "a%zzb"
- name: "minus-sign"
  input: {text: "a%-1"}
  expect: "a%-1"
- name: "minus-zero"
  input: {text: "a%-0"}
  expect: "a%-0"
- name: "space-first"
  input: {text: "a% 1"}
  expect: "a% 1"
- name: "space-second"
  input: {text: "a%1 b"}
  expect: "a%1 b"
- name: "newline-second"
  input: {text: "a%1\n"}
  expect: "a%1\n"
- name: "hex-prefix"
  input: {text: "a%0x41"}
  expect: "a%0x41"
- name: "underscore"
  input: {text: "a%1_0"}
  expect: "a%1_0"
- name: "nul-second"
  input: {text: "a%4\01"}
  expect: "a%4\01"
- name: "arabic-digits"
  input: {text: "a%\u0664\u0661"}
  expect: "a%\u0664\u0661"
- name: "fullwidth-digits"
  input: {text: "a%\uFF14\uFF11"}
  expect: "a%\uFF14\uFF11"
- name: "non-ascii-second"
  input: {text: "a%4\xE9"}
  expect: "a%4\xE9"
- name: "percent-u"
  input: {text: "a%u0041"}
  expect: "a%u0041"
- name: "doubled"
  input: {text: "a%%b"}
  expect: "a%%b"
- name: "doubled-before-escape"
  input: {text: "9%%42"}
  expect: "9%B"
  why: "The second \"%\" starts an escape of its own."
- name: "one-digit-before-escape"
  input: {text: "%4%42"}
  expect: "%4B"
- name: "between-escapes"
  input: {text: "%41%zz%42"}
  expect: "A%zzB"
- name: "after-escape-at-end"
  input: {text: "%41%"}
  expect: "A%"
- name: "escaped-digits"
  input: {text: "%%34%31"}
  expect: "%41"
  why: "Decoding runs once."
- name: "after-non-ascii"
  input: {text: "\xE9%C3%A9%x"}
  expect: "\xE9\xE9%x"
- name: "inside-utf8-sequence"
  input: {text: "%C3%x9"}
  expect: {hex: "c3257839"}
- name: "plus-sign"
  input: {text: "a%+1"}
  expect: "a% 1"
