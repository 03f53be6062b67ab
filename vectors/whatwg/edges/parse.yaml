format: 1
suite: "whatwg/edges/parse"
op: "whatwg_parse"
spec: ["whatwg#concept-basic-url-parser"]
source: "derived"
cases:
- name: "second-digit-past-upper-case-hex-in-host"
  input: {text: "http://a%0G/"}
  error: "domain-to-ASCII"
  why: "\"%0G\" is no escape, and a domain cannot hold \"%\"."
- name: "second-digit-past-lower-case-hex-in-host"
  input: {text: "http://a%0g/"}
  error: "domain-to-ASCII"
- name: "same-scheme-then-digit-and-slash"
  input: {text: "http:0/a", base: "http://h.test/b/c"}
  expect: {href: "http://h.test/b/0/a"}
  why: "Only \"//\" after the scheme starts an authority."
- name: "same-scheme-then-dot-and-slash"
  input: {text: "http:./a", base: "http://h.test/b/c"}
  expect: {href: "http://h.test/b/a"}
- name: "bad-host-before-port"
  input: {text: "http://a%:8/"}
  error: "domain-to-ASCII"
- name: "empty-fragment-after-opaque-host"
  input: {text: "x://h#"}
  expect: {href: "x://h#"}
- name: "empty-query-after-opaque-host"
  input: {text: "x://h?"}
  expect: {href: "x://h?"}
- name: "octal-ends-in-eight"
  input: {text: "http://1.08/"}
  error: "IPv4-non-numeric-part"
- name: "octal-ends-in-seven"
  input: {text: "http://1.07/"}
  expect: {href: "http://1.0.0.7/"}
- name: "lower-case-drive-letter-stays"
  input: {text: "file:///c:/../a"}
  expect: {href: "file:///c:/a"}
- name: "upper-case-drive-letter-stays"
  input: {text: "file:///M:/../a"}
  expect: {href: "file:///M:/a"}
- name: "path-and-fragment-on-opaque-base"
  input: {text: "a#", base: "x:"}
  error: "missing-scheme-non-relative-URL"
  why: "Only a reference that starts with \"#\" can use a base with an opaque path."
- name: "path-and-named-fragment-on-opaque-base"
  input: {text: "a#f", base: "x:b"}
  error: "missing-scheme-non-relative-URL"
- name: "empty-reference-keeps-empty-query"
  input: {text: "", base: "x:/?"}
  expect: {href: "x:/?"}
- name: "left-to-right-label-ends-in-arabic"
  input: {text: "http://a\u0628/"}
  error: "domain-to-ASCII"
  why: "A label that starts left to right holds no right-to-left letter (RFC 5893, rule 5)."
- name: "bidi-domain-by-punycode-label"
  input: {text: "http://\xE9-.xn--ngb/"}
  error: "domain-to-ASCII"
  why: "\"xn--ngb\" is an Arabic letter, so the other label has to end in a letter or digit (RFC 5893, rule 6)."
- name: "bidi-domain-by-punycode-label-valid"
  input: {text: "http://\xE9.xn--ngb/"}
  expect: {href: "http://xn--9ca.xn--ngb/"}
- name: "later-drive-letter-is-popped"
  input: {text: "file:///a/c:/../"}
  expect: {href: "file:///a/"}
  why: "Only a drive letter that is the whole path stays."
