format: 1
suite: "form/edges/newline"
spec: ["whatwg#urlencoded-parsing"]
source: "derived"
why: "A newline is data like any other byte, also where \"$\" or \"^\" would match."
cases:
- name: "question-mark-after-newline"
  op: "query_params"
  spec: ["whatwg#dom-urlsearchparams-urlsearchparams"]
  input: {text: "a\n?b", calls: []}
  expect: {results: [], text: "a%0A%3Fb="}
  why: "Only a \"?\" at the very start is skipped."
- name: "second-line-of-value"
  op: "form_parse"
  input: {text: "a=1\nb=2"}
  expect: [["a", "1\nb=2"]]
- name: "newline-ends-name"
  op: "form_parse"
  input: {text: "a\n=1"}
  expect: [["a\n", "1"]]
- name: "newline-ends-value"
  op: "form_parse"
  input: {text: "a=1\n&b=2\n"}
  expect: [["a", "1\n"], ["b", "2\n"]]
- name: "newline-as-second-digit"
  op: "form_decode"
  input: {text: "%4\n"}
  expect: "%4\n"
- name: "newline-ends-plain-text"
  op: "form_encode"
  spec: ["whatwg#application-x-www-form-urlencoded-percent-encode-set"]
  input: {text: "plain\n"}
  expect: "plain%0A"
- name: "newline-ends-plain-pair"
  op: "form_serialize"
  spec: ["whatwg#urlencoded-serializing"]
  input: {pairs: [["a\n", "b\n"]]}
  expect: "a%0A=b%0A"
