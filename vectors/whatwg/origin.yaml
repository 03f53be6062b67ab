format: 1
suite: whatwg/origin
op: whatwg_origin
spec: ["whatwg#concept-url-origin"]
source: derived
cases:
  - name: http
    input: {text: "http://h.test/a?b#c"}
    expect: "http://h.test"
  - name: https
    input: {text: "https://h.test/"}
    expect: "https://h.test"
  - name: ws
    input: {text: "ws://h.test/"}
    expect: "ws://h.test"
  - name: wss
    input: {text: "wss://h.test/"}
    expect: "wss://h.test"
  - name: ftp
    input: {text: "ftp://h.test/"}
    expect: "ftp://h.test"
  - name: port
    input: {text: "https://h.test:8443/"}
    expect: "https://h.test:8443"
  - name: port-zero
    input: {text: "http://h.test:0/"}
    expect: "http://h.test:0"
  - name: default-port
    input: {text: "wss://h.test:443/"}
    expect: "wss://h.test"
  - name: default-port-of-other-scheme
    input: {text: "https://h.test:80/"}
    expect: "https://h.test:80"
  - name: no-credentials
    input: {text: "https://ann:pw@h.test/"}
    expect: "https://h.test"
  - name: lower-cased
    input: {text: "HTTPS://H.Test"}
    expect: "https://h.test"
  - name: trailing-dot
    input: {text: "http://h.test./"}
    expect: "http://h.test."
  - name: international-host
    input: {text: "https://bücher.test/"}
    expect: "https://xn--bcher-kva.test"
    why: "An origin is serialized in ASCII."
  - name: ipv4
    input: {text: "http://0x9.1/"}
    expect: "http://9.0.0.1"
  - name: ipv6
    input: {text: "http://[A:0::1]:81/"}
    expect: "http://[a::1]:81"
  - name: from-base
    input: {text: "/x", base: "https://ann@h.test:81/a"}
    expect: "https://h.test:81"
  - name: scheme-from-base
    input: {text: "//x.test", base: "wss://h.test:81/a"}
    expect: "wss://x.test"
  - name: non-special-with-host
    input: {text: "app://h.test:81/"}
    expect: "null"
  - name: non-special-without-host
    input: {text: "app:/a"}
    expect: "null"
  - name: gopher
    input: {text: "gopher://h.test/"}
    expect: "null"
  - name: data
    input: {text: "data:,hello"}
    expect: "null"
  - name: wrapper-other-than-blob
    input: {text: "view-source:https://h.test/"}
    expect: "null"
  - name: about-wrapper
    input: {text: "about:https://h.test/"}
    expect: "null"
  - name: invalid-url
    input: {text: "https://h.test:x/"}
    error: port-invalid
  - name: no-scheme
    input: {text: "//h.test"}
    error: missing-scheme-non-relative-URL
  - name: blob-http
    input: {text: "blob:http://h.test/id"}
    expect: "http://h.test"
  - name: blob-https-port
    input: {text: "blob:https://h.test:8443/id"}
    expect: "https://h.test:8443"
  - name: blob-default-port
    input: {text: "blob:https://h.test:443/id"}
    expect: "https://h.test"
  - name: blob-upper-case
    input: {text: "BLOB:HTTPS://H.Test/id"}
    expect: "https://h.test"
  - name: blob-credentials
    input: {text: "blob:https://ann:pw@h.test/id"}
    expect: "https://h.test"
  - name: blob-no-slashes
    input: {text: "blob:https:h.test"}
    expect: "https://h.test"
  - name: blob-ipv6
    input: {text: "blob:http://[1:0::2]/id"}
    expect: "http://[1::2]"
  - name: blob-international-host
    input: {text: "blob:https://é.test/id"}
    expect: "https://xn--9ca.test"
  - name: blob-leading-space
    input: {text: "blob: https://h.test/id"}
    expect: "https://h.test"
  - name: blob-leading-control
    input: {text: "blob:\u0001https://h.test/id"}
    expect: "null"
    why: "The control is escaped in the path, so the second parse does not trim it."
  - name: blob-space-before-query
    input: {text: "blob:https://h.test ?q"}
    expect: "null"
    why: "Changed lately: the space becomes %20, which no host can hold. Older libraries trim it."
  - name: blob-query-and-fragment
    input: {text: "blob:https://h.test?q#f"}
    expect: "https://h.test"
  - name: blob-url-only-in-query
    input: {text: "blob:?https://h.test/"}
    expect: "null"
  - name: blob-from-base
    input: {text: "#f", base: "blob:https://h.test/id"}
    expect: "https://h.test"
  - name: blob-ignores-base
    input: {text: "blob:/id", base: "https://h.test/"}
    expect: "null"
  - name: blob-ws
    input: {text: "blob:ws://h.test/id"}
    expect: "null"
    why: "Only http, https and file URLs lend their origin to a blob URL."
  - name: blob-wss
    input: {text: "blob:wss://h.test/id"}
    expect: "null"
  - name: blob-ftp
    input: {text: "blob:ftp://h.test/id"}
    expect: "null"
  - name: blob-non-special
    input: {text: "blob:httpx://h.test/id"}
    expect: "null"
  - name: blob-in-blob
    input: {text: "blob:blob:https://h.test/id"}
    expect: "null"
  - name: blob-invalid-inner-url
    input: {text: "blob:https://h.test:x/id"}
    expect: "null"
  - name: blob-escaped-inner-url
    input: {text: "blob:https%3A//h.test/id"}
    expect: "null"
  - name: blob-null
    input: {text: "blob:null/id"}
    expect: "null"
  - name: blob-with-host
    input: {text: "blob://h.test/id"}
    expect: "null"
  - name: blob-with-slash
    input: {text: "blob:/https://h.test/id"}
    expect: "null"
  - name: blobs-is-not-blob
    input: {text: "blobs:https://h.test/id"}
    expect: "null"
