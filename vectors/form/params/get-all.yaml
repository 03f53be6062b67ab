format: 1
suite: "form/params/get-all"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-getall"]
source: "derived"
cases:
- name: "in-order"
  input: {text: "a=3&b=2&a=1", calls: [["get_all", "a"]]}
  expect: {results: [["3", "1"]], text: "a=3&b=2&a=1"}
- name: "missing"
  input: {text: "a=1&b=2&a=3", calls: [["get_all", "c"]]}
  expect: {results: [[]], text: "a=1&b=2&a=3"}
- name: "one"
  input: {text: "a=1&b=2&a=3", calls: [["get_all", "b"]]}
  expect: {results: [["2"]], text: "a=1&b=2&a=3"}
- name: "repeated-and-empty"
  input: {text: "a=1&a=&a=1", calls: [["get_all", "a"]]}
  expect: {results: [["1", "", "1"]], text: "a=1&a=&a=1"}
- name: "case-sensitive"
  input: {text: "A=1&a=2", calls: [["get_all", "A"]]}
  expect: {results: [["1"]], text: "A=1&a=2"}
