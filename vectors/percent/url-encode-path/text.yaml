format: 1
suite: "percent/url-encode-path/text"
op: "url_encode_path"
spec: ["rfc3986#2.1", "rfc3986#3.3"]
source: "derived"
cases:
- name: "empty"
  input: {text: ""}
  expect: ""
- name: "leading-zero"
  input: {text: "a\nb"}
  expect: "a%0Ab"
  accept: {lower-case-hex: "a%0ab"}
  why: "A byte below 0x10 still gets two digits."
- name: "nul-inside"
  input: {text: "a\0b"}
  expect: "a%00b"
- name: "crlf"
  input: {text: "\r\n\n\r"}
  expect: "%0D%0A%0A%0D"
  accept: {lower-case-hex: "%0d%0a%0a%0d"}
  why: "Line ends are not converted."
- name: "already-escaped"
  input: {text: "%41%2f"}
  expect: "%2541%252f"
  why: "\"%\" is data, whatever follows it."
- name: "every-occurrence"
  input: {text: "<a><b>"}
  expect: "%3Ca%3E%3Cb%3E"
  accept: {lower-case-hex: "%3ca%3e%3cb%3e"}
- name: "only-last-needs-escape"
  input: {text: "abc\n"}
  expect: "abc%0A"
  accept: {lower-case-hex: "abc%0a"}
- name: "space-and-colon"
  input: {text: "/a b/c:d"}
  expect: "/a%20b/c:d"
- name: "sub-delims"
  input: {text: "/!$&'()*+,;=:@"}
  expect: "/!$&'()*+,;=:@"
- name: "path-enders"
  input: {text: "/a?b#c"}
  expect: "/a%3Fb%23c"
  accept: {lower-case-hex: "/a%3fb%23c"}
- name: "dots-and-empty-segments"
  input: {text: "//a/./../b/"}
  expect: "//a/./../b/"
  why: "Encoding does not tidy the path."
- name: "colon-in-first-segment"
  input: {text: "a:b/c"}
  expect: "a:b/c"
- name: "broken-utf8"
  input: {text: {hex: "2fc32fff"}}
  expect: "/%C3/%FF"
  accept: {lower-case-hex: "/%c3/%ff"}
- name: "two-bytes"
  input: {text: "\xE9"}
  expect: "%C3%A9"
  accept: {lower-case-hex: "%c3%a9"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "three-bytes"
  input: {text: "\u20AC"}
  expect: "%E2%82%AC"
  accept: {lower-case-hex: "%e2%82%ac"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "four-bytes"
  input: {text: "\U0001F600"}
  expect: "%F0%9F%98%80"
  accept: {lower-case-hex: "%f0%9f%98%80"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
  why: "One code point, not two surrogates."
- name: "two-byte-ends"
  input: {text: "\x80\u07FF"}
  expect: "%C2%80%DF%BF"
  accept: {lower-case-hex: "%c2%80%df%bf"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "three-byte-ends"
  input: {text: "\u0800\uFFFF"}
  expect: "%E0%A0%80%EF%BF%BF"
  accept: {lower-case-hex: "%e0%a0%80%ef%bf%bf"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "four-byte-ends"
  input: {text: "\U00010000\U0010FFFF"}
  expect: "%F0%90%80%80%F4%8F%BF%BF"
  accept: {lower-case-hex: "%f0%90%80%80%f4%8f%bf%bf"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "around-surrogates"
  input: {text: "\uD7FF\uE000"}
  expect: "%ED%9F%BF%EE%80%80"
  accept: {lower-case-hex: "%ed%9f%bf%ee%80%80"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "bom"
  input: {text: "\uFEFFa"}
  expect: "%EF%BB%BFa"
  accept: {lower-case-hex: "%ef%bb%bfa"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
- name: "combining-mark"
  input: {text: "e\u0301"}
  expect: "e%CC%81"
  accept: {lower-case-hex: "e%cc%81"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
  why: "Text is not normalized."
- name: "low-byte-is-a-letter"
  input: {text: "\u0141\u0661"}
  expect: "%C5%81%D9%A1"
  accept: {lower-case-hex: "%c5%81%d9%a1"}
  spec: ["rfc3986#2.1", "rfc3986#2.5"]
  why: "Only ASCII letters and digits stay."
