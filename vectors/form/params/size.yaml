format: 1
suite: "form/params/size"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-size"]
source: "derived"
cases:
- name: "empty"
  input: {text: "", calls: [["size"]]}
  expect: {results: [0], text: ""}
- name: "counts-pairs"
  input: {text: "a=1&b=2&a=3", calls: [["size"]]}
  expect: {results: [3], text: "a=1&b=2&a=3"}
  why: "Pairs are counted, not names."
- name: "skips-empty-sequences"
  input: {text: "&a&&=&", calls: [["size"]]}
  expect: {results: [2], text: "a=&="}
- name: "follows-changes"
  input: {text: "a=1&b=2&a=3", calls: [["append", "c", "4"], ["size"], ["delete", "a"], ["size"]]}
  expect: {results: [null, 4, null, 2], text: "b=2&c=4"}
