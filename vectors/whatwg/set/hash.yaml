format: 1
suite: whatwg/set/hash
op: whatwg_set
spec: ["whatwg#dom-url-hash", "whatwg#fragment-state"]
source: derived
input: {attribute: "hash"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "g"}
    expect:
      href: "http://u:p@h.test:81/a?q#g"
      protocol: "http:"
      username: "u"
      password: "p"
      host: "h.test:81"
      hostname: "h.test"
      port: "81"
      pathname: "/a"
      search: "?q"
      hash: "#g"
  - name: with-hash
    input: {text: "http://h.test/#f", value: "#g"}
    expect: {href: "http://h.test/#g", search: "", hash: "#g"}
  - name: two-hashes
    input: {text: "http://h.test/#f", value: "##g"}
    expect: {href: "http://h.test/##g", search: "", hash: "##g"}
  - name: only-hash
    input: {text: "http://h.test/#f", value: "#"}
    expect: {href: "http://h.test/#", search: "", hash: ""}
  - name: removed
    input: {text: "http://h.test/#f", value: ""}
    expect: {href: "http://h.test/", search: "", hash: ""}
  - name: empty-fragment-removed
    input: {text: "http://h.test/?#", value: ""}
    expect: {href: "http://h.test/?", search: "", hash: ""}
  - name: added
    input: {text: "http://h.test/?q", value: "g"}
    expect: {href: "http://h.test/?q#g", search: "?q", hash: "#g"}
  - name: question-mark-first
    input: {text: "http://h.test/#f", value: "?g"}
    expect: {href: "http://h.test/#?g", search: "", hash: "#?g"}
  - name: spaces-are-not-trimmed
    input: {text: "http://h.test/#f", value: " g "}
    expect: {href: "http://h.test/#%20g%20", search: "", hash: "#%20g%20"}
  - name: tabs-and-newlines
    input: {text: "http://h.test/#f", value: "g\t\n\rh"}
    expect: {href: "http://h.test/#gh", search: "", hash: "#gh"}
  - name: only-tab
    input: {text: "http://h.test/#f", value: "\t"}
    expect: {href: "http://h.test/#", search: "", hash: ""}
  - name: tab-before-hash
    input: {text: "http://h.test/#f", value: "\t#g"}
    expect: {href: "http://h.test/##g", search: "", hash: "##g"}
    why: "The leading \"#\" is looked for before tabs are removed."
  - name: escapes-are-kept
    input: {text: "http://h.test/#f", value: "%41%zz"}
    expect: {href: "http://h.test/#%41%zz", search: "", hash: "#%41%zz"}
  - name: non-ascii
    input: {text: "http://h.test/#f", value: "é"}
    expect: {href: "http://h.test/#%C3%A9", search: "", hash: "#%C3%A9"}
  - name: non-special-without-path
    input: {text: "app://h", value: "g"}
    expect: {href: "app://h#g", search: "", hash: "#g"}
  - name: opaque-path
    input: {text: "app:a", value: "g h"}
    expect: {href: "app:a#g%20h", search: "", hash: "#g%20h"}
  - name: javascript-url
    input: {text: "javascript:a", value: "g"}
    expect: {href: "javascript:a#g", search: "", hash: "#g"}
  - name: opaque-path-keeps-space
    input: {text: "app:a  #f", value: ""}
    expect: {href: "app:a %20", search: "", hash: ""}
    why: "Changed lately: the parser escapes the last space. Older libraries strip the spaces here."
