format: 1
suite: "form/params/sort"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-sort"]
source: "derived"
cases:
- name: "empty"
  input: {text: "", calls: [["sort"]]}
  expect: {results: [null], text: ""}
- name: "by-name"
  input: {text: "c=1&a=3&b=2", calls: [["sort"]]}
  expect: {results: [null], text: "a=3&b=2&c=1"}
- name: "stable"
  input: {text: "b=2&a=3&b=1&a=1&a=2", calls: [["sort"]]}
  expect: {results: [null], text: "a=3&a=1&a=2&b=2&b=1"}
  why: "Values play no part."
- name: "upper-case-first"
  input: {text: "a=1&B=2&_=3&A=4", calls: [["sort"]]}
  expect: {results: [null], text: "A=4&B=2&_=3&a=1"}
- name: "digits-as-text"
  input: {text: "9=a&10=b&1=c", calls: [["sort"]]}
  expect: {results: [null], text: "1=c&10=b&9=a"}
- name: "prefix-first"
  input: {text: "a-=1&ab=2&a=3&=4", calls: [["sort"]]}
  expect: {results: [null], text: "=4&a=3&a-=1&ab=2"}
- name: "decoded-names"
  input: {text: "%7A=1&a+=2&a!=3&%C3%A9=4&f=5", calls: [["sort"]]}
  expect: {results: [null], text: "a+=2&a%21=3&f=5&z=1&%C3%A9=4"}
- name: "nul-in-name"
  input: {text: "a%00b=1&a%00a=2&a=3", calls: [["sort"]]}
  expect: {results: [null], text: "a=3&a%00a=2&a%00b=1"}
- name: "utf16-order"
  input: {text: "\uFB01=1&\U0001F600=2", calls: [["sort"]]}
  expect: {results: [null], text: "%F0%9F%98%80=2&%EF%AC%81=1"}
  why: "U+1F600 starts with the code unit D83D, which is below FB01."
- name: "around-surrogates"
  input: {text: "\uE000=1&\U0010FFFF=2&\U00010000=3&\uD7FF=4", calls: [["sort"]]}
  expect: {results: [null], text: "%ED%9F%BF=4&%F0%90%80%80=3&%F4%8F%BF%BF=2&%EE%80%80=1"}
- name: "second-surrogate"
  input: {text: "\U0001F601=1&\U0001F600=2", calls: [["sort"]]}
  expect: {results: [null], text: "%F0%9F%98%80=2&%F0%9F%98%81=1"}
- name: "high-byte-first"
  input: {text: "\u0100=1&\xFF=2", calls: [["sort"]]}
  expect: {results: [null], text: "%C3%BF=2&%C4%80=1"}
- name: "not-kept-sorted"
  input: {text: "c=1&b=2", calls: [["sort"], ["append", "a", "3"]]}
  expect: {results: [null, null], text: "b=2&c=1&a=3"}
- name: "standard-flag"
  input: {text: "?q=\U0001F3F3\uFE0F\u200D\U0001F308&key=e1f7bc78", calls: [["sort"]]}
  expect: {results: [null], text: "key=e1f7bc78&q=%F0%9F%8F%B3%EF%B8%8F%E2%80%8D%F0%9F%8C%88"}
  source: "spec-example"
