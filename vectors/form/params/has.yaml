format: 1
suite: "form/params/has"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-has"]
source: "derived"
cases:
- name: "present"
  input: {text: "a=1&b=2&a=3", calls: [["has", "b"]]}
  expect: {results: [true], text: "a=1&b=2&a=3"}
- name: "missing"
  input: {text: "a=1&b=2&a=3", calls: [["has", "1"]]}
  expect: {results: [false], text: "a=1&b=2&a=3"}
- name: "empty-list"
  input: {text: "", calls: [["has", ""]]}
  expect: {results: [false], text: ""}
- name: "name-with-empty-value"
  input: {text: "a=", calls: [["has", "a"]]}
  expect: {results: [true], text: "a="}
- name: "case-sensitive"
  input: {text: "a=1&b=2&a=3", calls: [["has", "A"]]}
  expect: {results: [false], text: "a=1&b=2&a=3"}
- name: "first-value"
  input: {text: "a=1&b=2&a=3", calls: [["has", "a", "1"]]}
  expect: {results: [true], text: "a=1&b=2&a=3"}
- name: "later-value"
  input: {text: "a=1&b=2&a=3", calls: [["has", "a", "3"]]}
  expect: {results: [true], text: "a=1&b=2&a=3"}
- name: "value-of-other-name"
  input: {text: "a=1&b=2&a=3", calls: [["has", "a", "2"]]}
  expect: {results: [false], text: "a=1&b=2&a=3"}
- name: "empty-value-missing"
  input: {text: "a=1&b=2&a=3", calls: [["has", "a", ""]]}
  expect: {results: [false], text: "a=1&b=2&a=3"}
  why: "An empty value counts as given."
- name: "empty-value-present"
  input: {text: "a", calls: [["has", "a", ""]]}
  expect: {results: [true], text: "a="}
