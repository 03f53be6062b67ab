format: 1
suite: whatwg/parse/query-fragment
op: whatwg_parse
spec: ["whatwg#query-state"]
source: derived
cases:
  - name: empty-query
    input: {text: "http://h.test/?"}
    expect: {href: "http://h.test/?", search: "", hash: ""}
    why: "The getter gives \"\" for an empty query, but the \"?\" stays in href."
  - name: second-question-mark
    input: {text: "http://h.test/??a?b"}
    expect: {href: "http://h.test/??a?b", search: "??a?b", hash: ""}
  - name: query-ends-at-hash
    input: {text: "http://h.test/?a#b?c"}
    expect: {href: "http://h.test/?a#b?c", search: "?a", hash: "#b?c"}
  - name: empty-query-and-fragment
    input: {text: "http://h.test/?#"}
    expect: {href: "http://h.test/?#", search: "", hash: ""}
  - name: query-backslash-stays
    input: {text: "http://h.test/?a\\b"}
    expect: {href: "http://h.test/?a\\b", search: "?a\\b", hash: ""}
  - name: query-space-is-not-plus
    input: {text: "http://h.test/?a b+c"}
    expect: {href: "http://h.test/?a%20b+c", search: "?a%20b+c", hash: ""}
  - name: query-is-not-reparsed
    input: {text: "http://h.test/?&&b=1&a&=&a=%7e"}
    expect: {href: "http://h.test/?&&b=1&a&=&a=%7e", search: "?&&b=1&a&=&a=%7e", hash: ""}
  - name: query-escapes-are-kept
    input: {text: "http://h.test/?%41%c3%FF%23"}
    expect: {href: "http://h.test/?%41%c3%FF%23", search: "?%41%c3%FF%23", hash: ""}
  - name: query-malformed-escapes-are-kept
    input: {text: "http://h.test/?%&%4&%zz"}
    expect: {href: "http://h.test/?%&%4&%zz", search: "?%&%4&%zz", hash: ""}
  - name: query-is-utf-8
    input: {text: "http://h.test/?é=\u20AC"}
    expect: {href: "http://h.test/?%C3%A9=%E2%82%AC", search: "?%C3%A9=%E2%82%AC", hash: ""}
  - name: query-space-before-fragment
    input: {text: "http://h.test/?a #b"}
    expect: {href: "http://h.test/?a%20#b", search: "?a%20", hash: "#b"}
  - name: empty-fragment
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/#"}
    expect: {href: "http://h.test/#", search: "", hash: ""}
  - name: second-hash
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/##a#b"}
    expect: {href: "http://h.test/##a#b", search: "", hash: "##a#b"}
  - name: fragment-backslash-stays
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/#a\\b"}
    expect: {href: "http://h.test/#a\\b", search: "", hash: "#a\\b"}
  - name: fragment-escapes-are-kept
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/#%41%c3%FF"}
    expect: {href: "http://h.test/#%41%c3%FF", search: "", hash: "#%41%c3%FF"}
  - name: fragment-malformed-escapes-are-kept
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/#%4%zz%"}
    expect: {href: "http://h.test/#%4%zz%", search: "", hash: "#%4%zz%"}
  - name: fragment-is-utf-8
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/#é\u20AC"}
    expect: {href: "http://h.test/#%C3%A9%E2%82%AC", search: "", hash: "#%C3%A9%E2%82%AC"}
  - name: fragment-apostrophe-stays
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/?'#'"}
    expect: {href: "http://h.test/?%27#'", search: "?%27", hash: "#'"}
  - name: fragment-backtick-is-encoded
    spec: ["whatwg#fragment-state"]
    input: {text: "http://h.test/?`#`"}
    expect: {href: "http://h.test/?`#%60", search: "?`", hash: "#%60"}
  - name: apostrophe-ws
    spec: ["whatwg#special-query-percent-encode-set"]
    input: {text: "ws://h.test/?'"}
    expect: {href: "ws://h.test/?%27", search: "?%27", hash: ""}
  - name: apostrophe-wss
    spec: ["whatwg#special-query-percent-encode-set"]
    input: {text: "wss://h.test/?'"}
    expect: {href: "wss://h.test/?%27", search: "?%27", hash: ""}
  - name: apostrophe-ftp
    spec: ["whatwg#special-query-percent-encode-set"]
    input: {text: "ftp://h.test/?'"}
    expect: {href: "ftp://h.test/?%27", search: "?%27", hash: ""}
  - name: apostrophe-https
    spec: ["whatwg#special-query-percent-encode-set"]
    input: {text: "https://h.test/'?'"}
    expect: {href: "https://h.test/'?%27", search: "?%27", hash: ""}
