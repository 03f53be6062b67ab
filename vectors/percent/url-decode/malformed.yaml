format: 1
suite: "percent/url-decode/malformed"
op: "url_decode"
spec: ["rfc3986#2.1"]
source: "derived"
why: "Decoding stops at the first \"%\" that lacks two ASCII hex digits."
cases:
- name: "alone"
  input: {text: "%"}
  error: "malformed-escape"
  partial: ""
- name: "at-end"
  input: {text: "a%"}
  error: "malformed-escape"
  partial: "a"
- name: "one-digit-at-end"
  input: {text: "a%4"}
  error: "malformed-escape"
  partial: "a"
- name: "first-not-hex"
  input: {text: "a%g1b"}
  error: "malformed-escape"
  partial: "a"
- name: "second-not-hex"
  input: {text: "n%6xy"}
  error: "malformed-escape"
  partial: "n"
- name: "neither-hex"
  input: {text: "a%zzb"}
  error: "malformed-escape"
  partial: "a"
- name: "minus-sign"
  input: {text: "a%-1"}
  error: "malformed-escape"
  partial: "a"
- name: "minus-zero"
  input: {text: "a%-0"}
  error: "malformed-escape"
  partial: "a"
- name: "space-first"
  input: {text: "a% 1"}
  error: "malformed-escape"
  partial: "a"
- name: "space-second"
  input: {text: "a%1 b"}
  error: "malformed-escape"
  partial: "a"
- name: "newline-second"
  input: {text: "a%1\n"}
  error: "malformed-escape"
  partial: "a"
- name: "hex-prefix"
  input: {text: "a%0x41"}
  error: "malformed-escape"
  partial: "a"
- name: "underscore"
  input: {text: "a%1_0"}
  error: "malformed-escape"
  partial: "a"
- name: "nul-second"
  input: {text: "a%4\01"}
  error: "malformed-escape"
  partial: "a"
- name: "arabic-digits"
  input: {text: "a%\u0664\u0661"}
  error: "malformed-escape"
  partial: "a"
- name: "fullwidth-digits"
  input: {text: "a%\uFF14\uFF11"}
  error: "malformed-escape"
  partial: "a"
- name: "non-ascii-second"
  input: {text: "a%4\xE9"}
  error: "malformed-escape"
  partial: "a"
- name: "percent-u"
  input: {text: "a%u0041"}
  error: "malformed-escape"
  partial: "a"
- name: "doubled"
  input: {text: "a%%b"}
  error: "malformed-escape"
  partial: "a"
- name: "doubled-before-escape"
  input: {text: "9%%42"}
  error: "malformed-escape"
  partial: "9"
- name: "one-digit-before-escape"
  input: {text: "%4%42"}
  error: "malformed-escape"
  partial: ""
- name: "between-escapes"
  input: {text: "%41%zz%42"}
  error: "malformed-escape"
  partial: "A"
- name: "after-escape-at-end"
  input: {text: "%41%"}
  error: "malformed-escape"
  partial: "A"
- name: "escaped-digits"
  input: {text: "%%34%31"}
  error: "malformed-escape"
  partial: ""
- name: "after-non-ascii"
  input: {text: "\xE9%C3%A9%x"}
  error: "malformed-escape"
  partial: "\xE9\xE9"
- name: "inside-utf8-sequence"
  input: {text: "%C3%x9"}
  error: "malformed-escape"
  partial: {hex: "c3"}
- name: "plus-sign"
  input: {text: "a%+1"}
  error: "malformed-escape"
  partial: "a"
