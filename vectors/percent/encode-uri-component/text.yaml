format: 1
suite: "percent/encode-uri-component/text"
op: "encode_uri_component"
spec: ["whatwg#component-percent-encode-set"]
source: "derived"
cases:
- name: "empty"
  input: {text: ""}
  expect: ""
- name: "leading-zero"
  input: {text: "a\nb"}
  expect: "a%0Ab"
  why: "A byte below 0x10 still gets two digits."
- name: "nul-inside"
  input: {text: "a\0b"}
  expect: "a%00b"
- name: "crlf"
  input: {text: "\r\n\n\r"}
  expect: "%0D%0A%0A%0D"
  why: "Line ends are not converted."
- name: "already-escaped"
  input: {text: "%41%2f"}
  expect: "%2541%252f"
  why: "\"%\" is data, whatever follows it."
- name: "every-occurrence"
  input: {text: "<a><b>"}
  expect: "%3Ca%3E%3Cb%3E"
- name: "only-last-needs-escape"
  input: {text: "abc\n"}
  expect: "abc%0A"
- name: "spaces"
  input: {text: " a  b "}
  expect: "%20a%20%20b%20"
- name: "marks"
  input: {text: "-_.!~*'()"}
  expect: "-_.!~*'()"
- name: "delimiters"
  input: {text: "a=1&b=2+3;/?"}
  expect: "a%3D1%26b%3D2%2B3%3B%2F%3F"
- name: "two-bytes"
  input: {text: "\xE9"}
  expect: "%C3%A9"
- name: "three-bytes"
  input: {text: "\u20AC"}
  expect: "%E2%82%AC"
- name: "four-bytes"
  input: {text: "\U0001F600"}
  expect: "%F0%9F%98%80"
  why: "One code point, not two surrogates."
- name: "two-byte-ends"
  input: {text: "\x80\u07FF"}
  expect: "%C2%80%DF%BF"
- name: "three-byte-ends"
  input: {text: "\u0800\uFFFF"}
  expect: "%E0%A0%80%EF%BF%BF"
- name: "four-byte-ends"
  input: {text: "\U00010000\U0010FFFF"}
  expect: "%F0%90%80%80%F4%8F%BF%BF"
- name: "around-surrogates"
  input: {text: "\uD7FF\uE000"}
  expect: "%ED%9F%BF%EE%80%80"
- name: "bom"
  input: {text: "\uFEFFa"}
  expect: "%EF%BB%BFa"
- name: "combining-mark"
  input: {text: "e\u0301"}
  expect: "e%CC%81"
  why: "Text is not normalized."
- name: "low-byte-is-a-letter"
  input: {text: "\u0141\u0661"}
  expect: "%C5%81%D9%A1"
  why: "Only ASCII letters and digits stay."
