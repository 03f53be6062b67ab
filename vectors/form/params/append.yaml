format: 1
suite: "form/params/append"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-append"]
source: "derived"
cases:
- name: "to-empty"
  input: {text: "", calls: [["append", "a", "1"]]}
  expect: {results: [null], text: "a=1"}
- name: "goes-last"
  input: {text: "a=1&b=2", calls: [["append", "a", "3"]]}
  expect: {results: [null], text: "a=1&b=2&a=3"}
- name: "same-pair"
  input: {text: "a=1", calls: [["append", "a", "1"]]}
  expect: {results: [null], text: "a=1&a=1"}
- name: "empty-pair"
  input: {text: "a=1", calls: [["append", "", ""]]}
  expect: {results: [null], text: "a=1&="}
- name: "raw-arguments"
  input: {text: "", calls: [["append", "?a+b", "%41 &="]]}
  expect: {results: [null], text: "%3Fa%2Bb=%2541+%26%3D"}
  why: "Arguments are not decoded."
- name: "then-get"
  input: {text: "a=1", calls: [["append", "a", "2"], ["get", "a"], ["get_all", "a"]]}
  expect: {results: [null, "1", ["1", "2"]], text: "a=1&a=2"}
