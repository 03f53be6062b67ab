format: 1
suite: "form/params/delete"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-delete"]
source: "derived"
cases:
- name: "every-match"
  input: {text: "a=1&b=2&a=3", calls: [["delete", "a"]]}
  expect: {results: [null], text: "b=2"}
- name: "adjacent-matches"
  input: {text: "a=1&a=2&a=3&b=4&a=5&a=6", calls: [["delete", "a"]]}
  expect: {results: [null], text: "b=4"}
- name: "missing"
  input: {text: "a=1&b=2&a=3", calls: [["delete", "c"]]}
  expect: {results: [null], text: "a=1&b=2&a=3"}
- name: "last-pair"
  input: {text: "a=1", calls: [["delete", "a"], ["has", "a"]]}
  expect: {results: [null, false], text: ""}
- name: "other-names-kept"
  input: {text: "b=1&a=2&c=3&ab=4&bc=5&=6", calls: [["delete", "b"]]}
  expect: {results: [null], text: "a=2&c=3&ab=4&bc=5&=6"}
- name: "other-values-kept"
  input: {text: "k=b&k=a&k=c&k=ab&k=bc&k=B", calls: [["delete", "k", "b"]]}
  expect: {results: [null], text: "k=a&k=c&k=ab&k=bc&k=B"}
- name: "keeps-order"
  input: {text: "a=1&b=2&c=3&d=4", calls: [["delete", "a"]]}
  expect: {results: [null], text: "b=2&c=3&d=4"}
- name: "case-sensitive"
  input: {text: "A=1&a=2", calls: [["delete", "a"]]}
  expect: {results: [null], text: "A=1"}
- name: "empty-name"
  input: {text: "=1&a=2", calls: [["delete", ""]]}
  expect: {results: [null], text: "a=2"}
- name: "with-value"
  input: {text: "a=1&b=2&a=3", calls: [["delete", "a", "3"]]}
  expect: {results: [null], text: "a=1&b=2"}
- name: "with-repeated-value"
  input: {text: "a=1&a=1&a=2&a=1", calls: [["delete", "a", "1"]]}
  expect: {results: [null], text: "a=2"}
- name: "value-of-other-name"
  input: {text: "a=1&b=2&a=3", calls: [["delete", "a", "2"]]}
  expect: {results: [null], text: "a=1&b=2&a=3"}
- name: "empty-value"
  input: {text: "a=1&a=&a", calls: [["delete", "a", ""]]}
  expect: {results: [null], text: "a=1"}
  why: "An empty value counts as given."
- name: "then-append"
  input: {text: "a=1&b=2&a=3", calls: [["delete", "a"], ["append", "a", "4"]]}
  expect: {results: [null, null], text: "b=2&a=4"}
