format: 1
suite: "form/params/construct"
op: "query_params"
spec: ["whatwg#dom-urlsearchparams-urlsearchparams"]
source: "derived"
cases:
- name: "empty"
  input: {text: "", calls: []}
  expect: {results: [], text: ""}
- name: "question-mark"
  input: {text: "?page=2", calls: []}
  expect: {results: [], text: "page=2"}
  why: "One leading \"?\" is skipped."
- name: "question-mark-alone"
  input: {text: "?", calls: [["size"]]}
  expect: {results: [0], text: ""}
- name: "two-question-marks"
  input: {text: "??a=1", calls: []}
  expect: {results: [], text: "%3Fa=1"}
- name: "later-question-mark"
  input: {text: "a=?&?b=1", calls: []}
  expect: {results: [], text: "a=%3F&%3Fb=1"}
- name: "escaped-question-mark"
  input: {text: "%3Fa=1", calls: []}
  expect: {results: [], text: "%3Fa=1"}
- name: "hash"
  input: {text: "#a=1#b", calls: []}
  expect: {results: [], text: "%23a=1%23b"}
- name: "serialized-afresh"
  input: {text: "a&&b=%7e%20~%41&=", calls: []}
  expect: {results: [], text: "a=&b=%7E+%7EA&="}
  why: "The list is serialized; the original text is gone."
- name: "malformed-escape"
  input: {text: "a=%zz%", calls: []}
  expect: {results: [], text: "a=%25zz%25"}
- name: "broken-utf8"
  input: {text: "a=%FF", calls: []}
  expect: {results: [], text: "a=%EF%BF%BD"}
- name: "escaped-space"
  input: {text: "a=1&b=two%20words&a=3", calls: [["get", "b"]]}
  expect: {results: ["two words"], text: "a=1&b=two+words&a=3"}
