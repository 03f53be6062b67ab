format: 1
suite: whatwg/set/search
op: whatwg_set
spec: ["whatwg#dom-url-search", "whatwg#query-state"]
source: derived
input: {attribute: "search"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "r=1"}
    expect:
      href: "http://u:p@h.test:81/a?r=1#f"
      protocol: "http:"
      username: "u"
      password: "p"
      host: "h.test:81"
      hostname: "h.test"
      port: "81"
      pathname: "/a"
      search: "?r=1"
      hash: "#f"
  - name: with-question-mark
    input: {text: "http://h.test/?q", value: "?r"}
    expect: {href: "http://h.test/?r", search: "?r", hash: ""}
  - name: two-question-marks
    input: {text: "http://h.test/?q", value: "??r"}
    expect: {href: "http://h.test/??r", search: "??r", hash: ""}
  - name: only-question-mark
    input: {text: "http://h.test/?q", value: "?"}
    expect: {href: "http://h.test/?", search: "", hash: ""}
  - name: removed
    input: {text: "http://h.test/?q", value: ""}
    expect: {href: "http://h.test/", search: "", hash: ""}
  - name: removed-before-fragment
    input: {text: "http://h.test/?q#f", value: ""}
    expect: {href: "http://h.test/#f", search: "", hash: "#f"}
  - name: empty-query-removed
    input: {text: "http://h.test/?", value: ""}
    expect: {href: "http://h.test/", search: "", hash: ""}
  - name: added-before-fragment
    input: {text: "http://h.test/#f?g", value: "r"}
    expect: {href: "http://h.test/?r#f?g", search: "?r", hash: "#f?g"}
  - name: hash
    input: {text: "http://h.test/?q", value: "r#g"}
    expect: {href: "http://h.test/?r%23g", search: "?r%23g", hash: ""}
  - name: hash-first
    input: {text: "http://h.test/?q", value: "#g"}
    expect: {href: "http://h.test/?%23g", search: "?%23g", hash: ""}
  - name: spaces-are-not-trimmed
    input: {text: "http://h.test/?q", value: " r "}
    expect: {href: "http://h.test/?%20r%20", search: "?%20r%20", hash: ""}
  - name: tabs-and-newlines
    input: {text: "http://h.test/?q", value: "r\t\n\rs"}
    expect: {href: "http://h.test/?rs", search: "?rs", hash: ""}
  - name: only-tab
    input: {text: "http://h.test/?q", value: "\t"}
    expect: {href: "http://h.test/?", search: "", hash: ""}
  - name: tab-before-question-mark
    input: {text: "http://h.test/?q", value: "\t?r"}
    expect: {href: "http://h.test/??r", search: "??r", hash: ""}
    why: "The leading \"?\" is looked for before tabs are removed."
  - name: is-not-form-encoded
    input: {text: "http://h.test/?q", value: "a+b=~%7e&&%zz"}
    expect: {href: "http://h.test/?a+b=~%7e&&%zz", search: "?a+b=~%7e&&%zz", hash: ""}
  - name: non-ascii
    input: {text: "http://h.test/?q", value: "é"}
    expect: {href: "http://h.test/?%C3%A9", search: "?%C3%A9", hash: ""}
  - name: file-apostrophe
    input: {text: "file:///a", value: "'"}
    expect: {href: "file:///a?%27", search: "?%27", hash: ""}
  - name: non-special-without-path
    input: {text: "app://h", value: "r"}
    expect: {href: "app://h?r", search: "?r", hash: ""}
  - name: opaque-path
    input: {text: "app:a", value: "r s"}
    expect: {href: "app:a?r%20s", search: "?r%20s", hash: ""}
  - name: opaque-path-keeps-space
    input: {text: "app:a  ?q", value: ""}
    expect: {href: "app:a %20", search: "", hash: ""}
    why: "Changed lately: the parser escapes the last space. Older libraries strip the spaces here."
