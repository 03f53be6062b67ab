format: 1
suite: whatwg/search-params
op: whatwg_search_params
spec: ["whatwg#dom-url-searchparams"]
source: derived
cases:
  - name: no-calls
    input: {text: "http://h.test/?a=%7e&&b", calls: []}
    expect: {results: [], href: "http://h.test/?a=%7e&&b"}
  - name: no-query
    input: {text: "http://h.test/", calls: [["size"], ["get", ""]]}
    expect: {results: [0, null], href: "http://h.test/"}
  - name: empty-query
    input: {text: "http://h.test/?", calls: [["size"]]}
    expect: {results: [0], href: "http://h.test/?"}
  - name: reading-leaves-query
    input:
      text: "http://h.test/?a=%7e&&b"
      calls: [["get", "a"], ["get_all", "b"], ["has", "b"], ["size"]]
    expect: {results: ["~", [""], true, 2], href: "http://h.test/?a=%7e&&b"}
    why: "Only a change rewrites the query."
  - name: second-question-mark-is-data
    input: {text: "http://h.test/??a=1", calls: [["get", "a"], ["get", "?a"]]}
    expect: {results: [null, "1"], href: "http://h.test/??a=1"}
    why: "The query is parsed as it is; only the URLSearchParams constructor skips a \"?\"."
  - name: fragment-is-not-read
    input: {text: "http://h.test/?a=1#&b=2", calls: [["get", "a"], ["has", "b"]]}
    expect: {results: ["1", false], href: "http://h.test/?a=1#&b=2"}
  - name: query-in-fragment-is-not-read
    input: {text: "http://h.test/#?a=1", calls: [["size"]]}
    expect: {results: [0], href: "http://h.test/#?a=1"}
  - name: plus-and-escapes
    input: {text: "http://h.test/?a+b=c%2Bd%20e", calls: [["get", "a b"]]}
    expect: {results: ["c+d e"], href: "http://h.test/?a+b=c%2Bd%20e"}
  - name: escaped-delimiters
    input: {text: "http://h.test/?a%3Db=c%26d", calls: [["get", "a=b"], ["size"]]}
    expect: {results: ["c&d", 1], href: "http://h.test/?a%3Db=c%26d"}
  - name: second-equals-sign
    input: {text: "http://h.test/?a=b=c;d", calls: [["get", "a"]]}
    expect: {results: ["b=c;d"], href: "http://h.test/?a=b=c;d"}
  - name: malformed-escape
    input: {text: "http://h.test/?a=%zz%4", calls: [["get", "a"]]}
    expect: {results: ["%zz%4"], href: "http://h.test/?a=%zz%4"}
  - name: broken-utf-8
    input: {text: "http://h.test/?a=%FFb", calls: [["get", "a"]]}
    expect: {results: ["\uFFFDb"], href: "http://h.test/?a=%FFb"}
  - name: bom-is-kept
    input: {text: "http://h.test/?%EF%BB%BFa=1", calls: [["has", "a"], ["has", "\uFEFFa"]]}
    expect: {results: [false, true], href: "http://h.test/?%EF%BB%BFa=1"}
  - name: non-ascii
    input: {text: "http://h.test/?é=\u20AC", calls: [["get", "é"]]}
    expect: {results: ["\u20AC"], href: "http://h.test/?%C3%A9=%E2%82%AC"}
  - name: non-ascii-beside-malformed-escape
    input: {text: "http://h.test/?a=é%zz%41", calls: [["get", "a"]]}
    expect: {results: ["é%zzA"], href: "http://h.test/?a=%C3%A9%zz%41"}
  - name: tab-is-gone
    input: {text: "http://h.test/?a=b\tc", calls: [["get", "a"]]}
    expect: {results: ["bc"], href: "http://h.test/?a=bc"}
  - name: get-first
    spec: ["whatwg#dom-urlsearchparams-get"]
    input: {text: "http://h.test/?a=1&a=2", calls: [["get", "a"], ["get", "A"]]}
    expect: {results: ["1", null], href: "http://h.test/?a=1&a=2"}
  - name: get-all
    spec: ["whatwg#dom-urlsearchparams-getall"]
    input: {text: "http://h.test/?a=2&b=3&a=1", calls: [["get_all", "a"], ["get_all", "c"]]}
    expect: {results: [["2", "1"], []], href: "http://h.test/?a=2&b=3&a=1"}
  - name: has-value
    spec: ["whatwg#dom-urlsearchparams-has"]
    input:
      text: "http://h.test/?a=1&a=2"
      calls: [["has", "a", "2"], ["has", "a", "3"], ["has", "a", ""]]
    expect: {results: [true, false, false], href: "http://h.test/?a=1&a=2"}
  - name: size-counts-pairs
    spec: ["whatwg#dom-urlsearchparams-size"]
    input: {text: "http://h.test/?a&a&&=", calls: [["size"]]}
    expect: {results: [3], href: "http://h.test/?a&a&&="}
  - name: append-adds-query
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/", calls: [["append", "a", "1"]]}
    expect: {results: [null], href: "http://h.test/?a=1"}
  - name: append-before-fragment
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/#f", calls: [["append", "a", "1"]]}
    expect: {results: [null], href: "http://h.test/?a=1#f"}
  - name: append-keeps-duplicates
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=1", calls: [["append", "a", "1"], ["size"]]}
    expect: {results: [null, 2], href: "http://h.test/?a=1&a=1"}
  - name: append-empty-pair
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/", calls: [["append", "", ""]]}
    expect: {results: [null], href: "http://h.test/?="}
  - name: append-rewrites-other-pairs
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=%7e%20/&&b", calls: [["append", "c", "1"]]}
    expect: {results: [null], href: "http://h.test/?a=%7E+%2F&b=&c=1"}
  - name: append-encodes
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/", calls: [["append", "a&=#", "+ %41'é*"]]}
    expect: {results: [null], href: "http://h.test/?a%26%3D%23=%2B+%2541%27%C3%A9*"}
  - name: append-keeps-newlines
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/", calls: [["append", "a", "\t\n\r"]]}
    expect: {results: [null], href: "http://h.test/?a=%09%0A%0D"}
  - name: append-question-mark
    spec: ["whatwg#dom-urlsearchparams-append", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/", calls: [["append", "?a", "1"], ["get", "?a"]]}
    expect: {results: [null, "1"], href: "http://h.test/?%3Fa=1"}
  - name: delete-every-match
    spec: ["whatwg#dom-urlsearchparams-delete", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=1&a=2&b=3&a=4", calls: [["delete", "a"]]}
    expect: {results: [null], href: "http://h.test/?b=3"}
  - name: delete-by-value
    spec: ["whatwg#dom-urlsearchparams-delete", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=1&a=2&a=1&b=1", calls: [["delete", "a", "1"]]}
    expect: {results: [null], href: "http://h.test/?a=2&b=1"}
  - name: delete-by-empty-value
    spec: ["whatwg#dom-urlsearchparams-delete", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=1&a", calls: [["delete", "a", ""]]}
    expect: {results: [null], href: "http://h.test/?a=1"}
  - name: delete-last-drops-question-mark
    spec: ["whatwg#dom-urlsearchparams-delete", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=1#f", calls: [["delete", "a"]]}
    expect: {results: [null], href: "http://h.test/#f"}
  - name: delete-nothing-rewrites
    spec: ["whatwg#dom-urlsearchparams-delete", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=%20&b", calls: [["delete", "c"]]}
    expect: {results: [null], href: "http://h.test/?a=+&b="}
    why: "The query is rewritten even when no pair goes."
  - name: delete-nothing-drops-empty-query
    spec: ["whatwg#dom-urlsearchparams-delete", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?", calls: [["delete", "a"]]}
    expect: {results: [null], href: "http://h.test/"}
  - name: set-in-place
    spec: ["whatwg#dom-urlsearchparams-set", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=1&b=2&a=3", calls: [["set", "a", "9"]]}
    expect: {results: [null], href: "http://h.test/?a=9&b=2"}
  - name: set-appends
    spec: ["whatwg#dom-urlsearchparams-set", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?b=2", calls: [["set", "a", "9"]]}
    expect: {results: [null], href: "http://h.test/?b=2&a=9"}
  - name: set-same-value-rewrites
    spec: ["whatwg#dom-urlsearchparams-set", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=%31", calls: [["set", "a", "1"]]}
    expect: {results: [null], href: "http://h.test/?a=1"}
  - name: sort-is-stable
    spec: ["whatwg#dom-urlsearchparams-sort", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?b=2&a=9&b=1&a=3", calls: [["sort"]]}
    expect: {results: [null], href: "http://h.test/?a=9&a=3&b=2&b=1"}
  - name: sort-by-decoded-name
    spec: ["whatwg#dom-urlsearchparams-sort", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?%62=1&a=2&B=3", calls: [["sort"]]}
    expect: {results: [null], href: "http://h.test/?B=3&a=2&b=1"}
  - name: sort-by-code-units
    spec: ["whatwg#dom-urlsearchparams-sort", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?%EF%BF%A5=1&%F0%9F%94%91=2", calls: [["sort"]]}
    expect: {results: [null], href: "http://h.test/?%F0%9F%94%91=2&%EF%BF%A5=1"}
    why: "U+1F511 starts with the code unit D83D, which is below U+FFE5."
  - name: sort-drops-query-without-pairs
    spec: ["whatwg#dom-urlsearchparams-sort", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?&&", calls: [["sort"]]}
    expect: {results: [null], href: "http://h.test/"}
  - name: sort-replaces-broken-utf-8
    spec: ["whatwg#dom-urlsearchparams-sort", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=%FF", calls: [["sort"]]}
    expect: {results: [null], href: "http://h.test/?a=%EF%BF%BD"}
  - name: sort-escapes-lone-percent
    spec: ["whatwg#dom-urlsearchparams-sort", "whatwg#concept-urlsearchparams-update"]
    input: {text: "http://h.test/?a=5%", calls: [["sort"]]}
    expect: {results: [null], href: "http://h.test/?a=5%25"}
  - name: calls-see-earlier-changes
    spec: ["whatwg#concept-urlsearchparams-update"]
    input:
      text: "http://h.test/?a=1"
      calls: [["delete", "a"], ["size"], ["append", "b", "2"], ["set", "b", "3"], ["get", "b"]]
    expect: {results: [null, 0, null, null, "3"], href: "http://h.test/?b=3"}
  - name: non-special-apostrophe
    spec: ["whatwg#concept-urlsearchparams-update"]
    input: {text: "app://h?a='", calls: [["sort"]]}
    expect: {results: [null], href: "app://h?a=%27"}
  - name: file
    spec: ["whatwg#concept-urlsearchparams-update"]
    input: {text: "file:///a", calls: [["set", "b", "1"]]}
    expect: {results: [null], href: "file:///a?b=1"}
  - name: opaque-path
    spec: ["whatwg#concept-urlsearchparams-update"]
    input: {text: "mailto:a@h.test", calls: [["set", "subject", "b c"]]}
    expect: {results: [null], href: "mailto:a@h.test?subject=b+c"}
  - name: opaque-path-keeps-space
    spec: ["whatwg#concept-urlsearchparams-update"]
    input: {text: "app:a ?b", calls: [["delete", "b"]]}
    expect: {results: [null], href: "app:a%20"}
    why: "Changed lately: the parser escapes this space. Older libraries strip it with the query."
