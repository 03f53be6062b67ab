format: 1
suite: whatwg/set/href
op: whatwg_set
spec: ["whatwg#dom-url-href"]
source: derived
input: {attribute: "href"}
cases:
  - name: replaces-every-part
    input: {text: "https://u:p@h.test:81/a?q#f", value: "ws://x.test"}
    expect:
      href: "ws://x.test/"
      protocol: "ws:"
      username: ""
      password: ""
      host: "x.test"
      hostname: "x.test"
      port: ""
      pathname: "/"
      search: ""
      hash: ""
  - name: to-opaque-path
    input: {text: "https://u:p@h.test:81/a?q#f", value: "app:p"}
    expect:
      href: "app:p"
      protocol: "app:"
      username: ""
      password: ""
      host: ""
      hostname: ""
      port: ""
      pathname: "p"
      search: ""
      hash: ""
  - name: to-file
    input: {text: "https://u:p@h.test:81/a?q#f", value: "file:G|\\a"}
    expect:
      href: "file:///G:/a"
      protocol: "file:"
      username: ""
      password: ""
      host: ""
      hostname: ""
      port: ""
      pathname: "/G:/a"
      search: ""
      hash: ""
  - name: from-opaque-path
    input: {text: "app:p", value: "http://v:w@x.test:82/b?r#g"}
    expect:
      href: "http://v:w@x.test:82/b?r#g"
      protocol: "http:"
      username: "v"
      password: "w"
      host: "x.test:82"
      hostname: "x.test"
      port: "82"
      pathname: "/b"
      search: "?r"
      hash: "#g"
  - name: is-trimmed
    input: {text: "https://u:p@h.test:81/a?q#f", value: " http://x.test/\tb "}
    expect: {href: "http://x.test/b"}
  - name: old-url-is-no-base
    input: {text: "https://u:p@h.test:81/a?q#f", value: "https:b"}
    expect: {href: "https://b/"}
  - name: relative
    input: {text: "https://u:p@h.test:81/a?q#f", value: "/b"}
    error: missing-scheme-non-relative-URL
    why: "Of the setters, only href reports a failure."
  - name: fragment
    input: {text: "https://u:p@h.test:81/a?q#f", value: "#g"}
    error: missing-scheme-non-relative-URL
  - name: empty
    input: {text: "https://u:p@h.test:81/a?q#f", value: ""}
    error: missing-scheme-non-relative-URL
  - name: invalid-host
    input: {text: "https://u:p@h.test:81/a?q#f", value: "http://[1]/"}
    error: IPv6-too-few-pieces
  - name: invalid-port
    input: {text: "https://u:p@h.test:81/a?q#f", value: "http://x.test:65536/"}
    error: port-out-of-range
