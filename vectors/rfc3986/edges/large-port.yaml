format: 1
suite: "rfc3986/edges/large-port"
op: "uri_validate"
spec: ["rfc3986#3.2.3"]
source: "derived"
why: "A port of any size is valid, and does not excuse a fault elsewhere."
cases:
- name: "space-in-query"
  input: {text: "http://h:65536/?a b"}
  expect: false
- name: "non-ascii-in-query"
  input: {text: "http://h:65536/?\u00e9"}
  expect: false
