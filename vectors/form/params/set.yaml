format: 1
suite: "form/params/set"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-set"]
source: "derived"
cases:
- name: "keeps-place"
  input: {text: "a=1&b=2&a=3", calls: [["set", "a", "7"]]}
  expect: {results: [null], text: "a=7&b=2"}
  why: "The first match takes the value, and the others go."
- name: "in-the-middle"
  input: {text: "b=1&a=2&c=3&a=4&d=5", calls: [["set", "a", "7"]]}
  expect: {results: [null], text: "b=1&a=7&c=3&d=5"}
- name: "adjacent-matches"
  input: {text: "a=1&a=2&a=3&a=4", calls: [["set", "a", "7"]]}
  expect: {results: [null], text: "a=7"}
- name: "other-names-kept"
  input: {text: "b=1&a=2&c=3&ab=4&bc=5&=6", calls: [["set", "b", "7"]]}
  expect: {results: [null], text: "b=7&a=2&c=3&ab=4&bc=5&=6"}
- name: "last-pair"
  input: {text: "a=1&b=2", calls: [["set", "b", "7"]]}
  expect: {results: [null], text: "a=1&b=7"}
- name: "missing"
  input: {text: "a=1&b=2&a=3", calls: [["set", "c", "7"]]}
  expect: {results: [null], text: "a=1&b=2&a=3&c=7"}
- name: "empty-list"
  input: {text: "", calls: [["set", "a", "7"]]}
  expect: {results: [null], text: "a=7"}
- name: "same-value"
  input: {text: "a=1&b=2&a=3", calls: [["set", "a", "1"]]}
  expect: {results: [null], text: "a=1&b=2"}
- name: "empty-value"
  input: {text: "a=1&b=2&a=3", calls: [["set", "a", ""]]}
  expect: {results: [null], text: "a=&b=2"}
- name: "empty-name"
  input: {text: "=1&a=2&=3", calls: [["set", "", "7"]]}
  expect: {results: [null], text: "=7&a=2"}
- name: "case-sensitive"
  input: {text: "A=1", calls: [["set", "a", "7"]]}
  expect: {results: [null], text: "A=1&a=7"}
- name: "raw-arguments"
  input: {text: "a+b=1", calls: [["set", "a b", "%41+"]]}
  expect: {results: [null], text: "a+b=%2541%2B"}
  why: "Arguments are not decoded."
