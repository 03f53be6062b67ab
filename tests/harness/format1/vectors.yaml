# Files of format 1, as users keep them. Every later release has to open these, so never edit them.
format: 1
suite: kept
op: url_decode
spec: ["rfc3986#2.1"]
source: derived
cases:
  - {name: passes, input: {text: "%C3%A9"}, expect: "é", why: Two bytes of one character.}
  - {name: bytes, input: {text: "%FF"}, expect: {hex: "fe"}, level: should}
  - {name: partial, input: {text: "a%"}, error: malformed-escape, partial: "b"}
  - {op: uri_parse, input: {text: "//h"}, expect: {host: "g", port: null}}
  - name: permitted
    op: uri_resolve
    input: {base: "x:/a#f", ref: "b"}
    expect: "x:/b"
    accept: {base-fragment-rejected: {error: true}}
  - {name: calls, op: query_params, input: {text: "a=1", calls: [[size], [has, a]]}, expect: {text: ""}}
