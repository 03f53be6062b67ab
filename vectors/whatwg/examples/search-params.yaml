format: 1
suite: whatwg/examples/search-params
op: whatwg_search_params
spec: ["whatwg#interface-urlsearchparams"]
source: spec-example
cases:
  - name: sort-rewrites-query
    input: {text: "https://example.com/?a=b ~", calls: [["sort"]]}
    expect: {results: [null], href: "https://example.com/?a=b+%7E"}
  - name: get-decodes
    input: {text: "https://example.com/?a=~&b=%7E", calls: [["get", "a"], ["get", "b"]]}
    expect: {results: ["~", "~"], href: "https://example.com/?a=~&b=%7E"}
  - name: sort
    spec: ["whatwg#example-searchparams-sort"]
    input:
      text: "https://example.org/?q=\U0001F3F3\uFE0F\u200D\U0001F308&key=e1f7bc78"
      calls: [["sort"]]
    expect:
      results: [null]
      href: "https://example.org/?key=e1f7bc78&q=%F0%9F%8F%B3%EF%B8%8F%E2%80%8D%F0%9F%8C%88"
