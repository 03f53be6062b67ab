format: 1
suite: "form/parse/broken-utf8"
op: "form_parse"
spec: ["whatwg#urlencoded-parsing"]
source: "derived"
why: "Each byte that starts no sequence, and each sequence cut short, becomes one U+FFFD."
cases:
- name: "latin1-byte"
  input: {text: "a=caf%E9"}
  expect: [["a", "caf\uFFFD"]]
- name: "lone-continuation"
  input: {text: "a=%80"}
  expect: [["a", "\uFFFD"]]
- name: "two-continuations"
  input: {text: "a=%80%BF"}
  expect: [["a", "\uFFFD\uFFFD"]]
- name: "two-byte-cut-short"
  input: {text: "a=%C3x"}
  expect: [["a", "\uFFFDx"]]
- name: "three-byte-cut-short"
  input: {text: "a=%E2%82x"}
  expect: [["a", "\uFFFDx"]]
- name: "four-byte-cut-short"
  input: {text: "a=%F0%9F%98"}
  expect: [["a", "\uFFFD"]]
- name: "lead-then-sequence"
  input: {text: "a=%E2%C3%A9"}
  expect: [["a", "\uFFFD\xE9"]]
- name: "extra-continuation"
  input: {text: "a=%C3%A9%A9"}
  expect: [["a", "\xE9\uFFFD"]]
- name: "continuation-too-high"
  input: {text: "a=%C2%C0"}
  expect: [["a", "\uFFFD\uFFFD"]]
- name: "continuation-too-low"
  input: {text: "a=%C2%7F"}
  expect: [["a", "\uFFFD\x7F"]]
- name: "overlong-nul"
  input: {text: "a=%C0%80"}
  expect: [["a", "\uFFFD\uFFFD"]]
- name: "overlong-two-bytes"
  input: {text: "a=%C1%BF"}
  expect: [["a", "\uFFFD\uFFFD"]]
- name: "overlong-three-bytes"
  input: {text: "a=%E0%9F%BF"}
  expect: [["a", "\uFFFD\uFFFD\uFFFD"]]
- name: "overlong-four-bytes"
  input: {text: "a=%F0%8F%BF%BF"}
  expect: [["a", "\uFFFD\uFFFD\uFFFD\uFFFD"]]
- name: "surrogate"
  input: {text: "a=%ED%A0%80"}
  expect: [["a", "\uFFFD\uFFFD\uFFFD"]]
- name: "surrogate-pair"
  input: {text: "a=%ED%A0%BD%ED%B8%80"}
  expect: [["a", "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD"]]
- name: "above-last-code-point"
  input: {text: "a=%F4%90%80%80"}
  expect: [["a", "\uFFFD\uFFFD\uFFFD\uFFFD"]]
- name: "lead-f5"
  input: {text: "a=%F5%80%80%80"}
  expect: [["a", "\uFFFD\uFFFD\uFFFD\uFFFD"]]
- name: "utf16-bom"
  input: {text: "a=%FF%FEa"}
  expect: [["a", "\uFFFD\uFFFDa"]]
- name: "beside-raw-non-ascii"
  input: {text: "a=\u20AC%FF\xE9"}
  expect: [["a", "\u20AC\uFFFD\xE9"]]
- name: "in-name"
  input: {text: "%FF=1"}
  expect: [["\uFFFD", "1"]]
- name: "split-by-equals"
  input: {text: "%C3=%A9"}
  expect: [["\uFFFD", "\uFFFD"]]
