format: 1
suite: "form/parse/decoding"
op: "form_parse"
spec: ["whatwg#urlencoded-parsing", "whatwg#percent-decode"]
source: "derived"
cases:
- name: "plus-sign"
  input: {text: "a+b+=+c++d"}
  expect: [["a b ", " c  d"]]
- name: "plus-sign-alone"
  input: {text: "+"}
  expect: [[" ", ""]]
- name: "escaped-plus-sign"
  input: {text: "c%2B%2b=1%2B2"}
  expect: [["c++", "1+2"]]
  why: "\"+\" becomes a space before escapes are decoded."
- name: "escaped-ampersand"
  input: {text: "a%26b=1%262"}
  expect: [["a&b", "1&2"]]
  why: "The text is split before it is decoded."
- name: "escaped-equals"
  input: {text: "a%3Db=%3D"}
  expect: [["a=b", "="]]
- name: "escaped-equals-only"
  input: {text: "a%3Db"}
  expect: [["a=b", ""]]
- name: "decoded-once"
  input: {text: "%2541=%252B"}
  expect: [["%41", "%2B"]]
  why: "Decoding runs once."
- name: "nul"
  input: {text: "a%00b=%00c"}
  expect: [["a\0b", "\0c"]]
- name: "raw-nul"
  input: {text: "a\0b=\0&c"}
  expect: [["a\0b", "\0"], ["c", ""]]
- name: "escaped-newlines"
  input: {text: "a=%0D%0A%0A%0D"}
  expect: [["a", "\r\n\n\r"]]
- name: "malformed-in-name"
  input: {text: "%zz%41=1"}
  expect: [["%zzA", "1"]]
- name: "malformed-in-value"
  input: {text: "a=%41%4x+%42"}
  expect: [["a", "A%4x B"]]
- name: "percent-before-separators"
  input: {text: "a%=%&b%4=%4&c=%"}
  expect: [["a%", "%"], ["b%4", "%4"], ["c", "%"]]
- name: "doubled-percent"
  input: {text: "a=%%41"}
  expect: [["a", "%A"]]
- name: "signed-escape"
  input: {text: "a=%+1%-1"}
  expect: [["a", "% 1%-1"]]
- name: "percent-u"
  input: {text: "a=%u00e9"}
  expect: [["a", "%u00e9"]]
- name: "utf8-of-each-length"
  input: {text: "%c3%a9=%E2%82%AC%F0%9F%98%80"}
  expect: [["\xE9", "\u20AC\U0001F600"]]
- name: "raw-non-ascii"
  input: {text: "\xE9=\u20AC\U0001F600"}
  expect: [["\xE9", "\u20AC\U0001F600"]]
- name: "raw-non-ascii-and-escape"
  input: {text: "a=\xE9%41\u20AC"}
  expect: [["a", "\xE9A\u20AC"]]
- name: "raw-non-ascii-and-malformed-escape"
  input: {text: "a=\u20AC%zz%41"}
  expect: [["a", "\u20AC%zzA"]]
- name: "bom"
  input: {text: "%EF%BB%BFa=%EF%BB%BF1"}
  expect: [["\uFEFFa", "\uFEFF1"]]
  why: "\"UTF-8 decode without BOM\" keeps a byte order mark."
- name: "raw-bom"
  input: {text: "\uFEFFa=1"}
  expect: [["\uFEFFa", "1"]]
- name: "range-ends"
  input: {text: "a=%C2%80%DF%BF%E0%A0%80%ED%9F%BF%EE%80%80%EF%BF%BF%F0%90%80%80%F4%8F%BF%BF"}
  expect: [["a", "\x80\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF"]]
