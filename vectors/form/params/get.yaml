format: 1
suite: "form/params/get"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-get"]
source: "derived"
cases:
- name: "first"
  input: {text: "a=1&b=2&a=3", calls: [["get", "a"]]}
  expect: {results: ["1"], text: "a=1&b=2&a=3"}
- name: "missing"
  input: {text: "a=1&b=2&a=3", calls: [["get", "c"]]}
  expect: {results: [null], text: "a=1&b=2&a=3"}
- name: "last-pair"
  input: {text: "a=1&b=2", calls: [["get", "b"]]}
  expect: {results: ["2"], text: "a=1&b=2"}
- name: "empty-value"
  input: {text: "a&a=1", calls: [["get", "a"]]}
  expect: {results: [""], text: "a=&a=1"}
  why: "An empty value is not null."
- name: "empty-name"
  input: {text: "a=1&=2", calls: [["get", ""]]}
  expect: {results: ["2"], text: "a=1&=2"}
- name: "case-sensitive"
  input: {text: "A=1&a=2", calls: [["get", "a"]]}
  expect: {results: ["2"], text: "A=1&a=2"}
- name: "whole-name"
  input: {text: "ab=1&b=a", calls: [["get", "a"]]}
  expect: {results: [null], text: "ab=1&b=a"}
- name: "decoded-name"
  input: {text: "a+b=1&a%2Bb=2", calls: [["get", "a b"], ["get", "a+b"], ["get", "a%2Bb"]]}
  expect: {results: ["1", "2", null], text: "a+b=1&a%2Bb=2"}
  why: "Arguments are not decoded."
- name: "not-normalized"
  input: {text: "%C3%A9=1", calls: [["get", "e\u0301"]]}
  expect: {results: [null], text: "%C3%A9=1"}
- name: "object-property-name"
  input: {text: "a=1", calls: [["get", "constructor"]]}
  expect: {results: [null], text: "a=1"}
- name: "standard-tilde"
  input: {text: "?a=~&b=%7E", calls: [["get", "a"], ["get", "b"]]}
  expect: {results: ["~", "~"], text: "a=%7E&b=%7E"}
  source: "spec-example"
  spec: ["whatwg#interface-urlsearchparams"]
