format: 1
suite: whatwg/parse/opaque-path
op: whatwg_parse
spec: ["whatwg#cannot-be-a-base-url-path-state"]
source: derived
cases:
  - name: mailto
    input: {text: "mailto:Ann@H.test?subject=hi#f"}
    expect:
      href: "mailto:Ann@H.test?subject=hi#f"
      protocol: "mailto:"
      username: ""
      password: ""
      host: ""
      hostname: ""
      port: ""
      pathname: "Ann@H.test"
      search: "?subject=hi"
      hash: "#f"
  - name: dots-stay
    input: {text: "app:a/./b/../c"}
    expect: {href: "app:a/./b/../c", pathname: "a/./b/../c"}
  - name: only-double-dot
    input: {text: "app:.."}
    expect: {href: "app:..", pathname: ".."}
  - name: slashes-stay
    input: {text: "app:a//b\\c"}
    expect: {href: "app:a//b\\c", pathname: "a//b\\c"}
  - name: holds-a-url
    input: {text: "view-source:HTTP://H.test:80/a/../b"}
    expect: {href: "view-source:HTTP://H.test:80/a/../b", pathname: "HTTP://H.test:80/a/../b"}
  - name: only-controls-are-encoded
    input: {text: "app:\"<>^`{|}\u0001\u007F"}
    expect: {href: "app:\"<>^`{|}%01%7F", pathname: "\"<>^`{|}%01%7F"}
  - name: non-ascii
    input: {text: "app:é\u20AC\U0001F511"}
    expect: {href: "app:%C3%A9%E2%82%AC%F0%9F%94%91", pathname: "%C3%A9%E2%82%AC%F0%9F%94%91"}
  - name: escapes-are-kept
    input: {text: "app:%41%c3%zz%"}
    expect: {href: "app:%41%c3%zz%", pathname: "%41%c3%zz%"}
  - name: space-inside
    input: {text: "app:a b"}
    expect: {href: "app:a b", pathname: "a b"}
  - name: space-first
    input: {text: "app: a"}
    expect: {href: "app: a", pathname: " a"}
  - name: space-then-slashes
    input: {text: "app: //h/p"}
    expect: {href: "app: //h/p", pathname: " //h/p"}
  - name: space-before-query
    input: {text: "app:a ?q"}
    expect: {href: "app:a%20?q", pathname: "a%20"}
    why: "Changed lately: the space just before \"?\" or \"#\" is escaped, so it survives their removal. Older libraries leave it."
  - name: space-before-fragment
    input: {text: "app:a #f"}
    expect: {href: "app:a%20#f", pathname: "a%20"}
    why: "Changed lately: older libraries leave this space."
  - name: spaces-before-query
    input: {text: "app:a   ?q"}
    expect: {href: "app:a  %20?q", pathname: "a  %20"}
    why: "Changed lately: only the last space is escaped. Older libraries leave all three."
  - name: only-space-before-fragment
    input: {text: "app: #"}
    expect: {href: "app:%20#", pathname: "%20"}
    why: "Changed lately: older libraries leave this space."
  - name: space-tab-query
    input: {text: "app:a \t?q"}
    expect: {href: "app:a%20?q", pathname: "a%20"}
    why: "Changed lately: older libraries leave this space."
  - name: space-before-escaped-question-mark
    input: {text: "app:a %3F"}
    expect: {href: "app:a %3F", pathname: "a %3F"}
  - name: empty-with-query
    input: {text: "app:?q"}
    expect: {href: "app:?q", pathname: "", search: "?q", hash: ""}
  - name: empty-with-fragment
    input: {text: "app:#f"}
    expect: {href: "app:#f", pathname: "", search: "", hash: "#f"}
  - name: slash-after-query
    input: {text: "app:?/a"}
    expect: {href: "app:?/a", pathname: "", search: "?/a", hash: ""}
  - name: query-uses-query-set
    input: {text: "app:a?b 'c"}
    expect: {href: "app:a?b%20'c", pathname: "a", search: "?b%20'c", hash: ""}
  - name: fragment-uses-fragment-set
    input: {text: "app:a#b `c"}
    expect: {href: "app:a#b%20%60c", pathname: "a", search: "", hash: "#b%20%60c"}
  - name: question-mark-in-fragment
    input: {text: "app:a#b?c"}
    expect: {href: "app:a#b?c", pathname: "a", search: "", hash: "#b?c"}
