format: 1
suite: whatwg/parse/file
op: whatwg_parse
spec: ["whatwg#file-host-state"]
source: derived
cases:
  - name: every-part
    spec: ["whatwg#file-state"]
    input: {text: "file://h.test/a/b?q#f"}
    expect:
      href: "file://h.test/a/b?q#f"
      protocol: "file:"
      username: ""
      password: ""
      host: "h.test"
      hostname: "h.test"
      port: ""
      pathname: "/a/b"
      search: "?q"
      hash: "#f"
  - name: no-slash
    spec: ["whatwg#file-state"]
    input: {text: "file:a/b"}
    expect: {href: "file:///a/b", host: "", pathname: "/a/b"}
  - name: one-slash
    spec: ["whatwg#file-state"]
    input: {text: "file:/a/b"}
    expect: {href: "file:///a/b", host: "", pathname: "/a/b"}
  - name: one-backslash
    spec: ["whatwg#file-state"]
    input: {text: "file:\\a\\b"}
    expect: {href: "file:///a/b", host: "", pathname: "/a/b"}
  - name: only-query
    spec: ["whatwg#file-state"]
    input: {text: "file:?q"}
    expect: {href: "file:///?q", host: "", pathname: "/"}
  - name: only-fragment
    spec: ["whatwg#file-state"]
    input: {text: "file:#f"}
    expect: {href: "file:///#f", host: "", pathname: "/"}
  - name: only-dots
    spec: ["whatwg#file-state"]
    input: {text: "file:../.."}
    expect: {href: "file:///", host: "", pathname: "/"}
  - name: other-base
    spec: ["whatwg#file-state"]
    input: {text: "file:a", base: "http://h.test/d/f"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: other-base-slash
    spec: ["whatwg#file-state"]
    input: {text: "file:/a", base: "http://h.test/C:/f"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: other-base-alone
    spec: ["whatwg#file-state"]
    input: {text: "file:", base: "http://h.test/d/f?q"}
    expect: {href: "file:///", host: "", pathname: "/"}
  - name: host
    input: {text: "file://H.test/a"}
    expect: {href: "file://h.test/a", host: "h.test", pathname: "/a"}
  - name: host-at-end
    input: {text: "file://h.test"}
    expect: {href: "file://h.test/", host: "h.test", pathname: "/"}
  - name: host-before-query
    input: {text: "file://h.test?q"}
    expect: {href: "file://h.test/?q", host: "h.test", pathname: "/"}
  - name: host-before-fragment
    input: {text: "file://h.test#f"}
    expect: {href: "file://h.test/#f", host: "h.test", pathname: "/"}
  - name: host-after-backslashes
    input: {text: "file:\\\\h.test\\a"}
    expect: {href: "file://h.test/a", host: "h.test", pathname: "/a"}
  - name: host-after-slash-backslash
    input: {text: "file:/\\h.test/a"}
    expect: {href: "file://h.test/a", host: "h.test", pathname: "/a"}
  - name: empty-host-before-query
    input: {text: "file://?q"}
    expect: {href: "file:///?q", host: "", pathname: "/"}
  - name: empty-host-before-fragment
    input: {text: "file://#f"}
    expect: {href: "file:///#f", host: "", pathname: "/"}
  - name: empty-host-before-backslash
    input: {text: "file://\\a"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: four-slashes
    input: {text: "file:////h.test/a"}
    expect: {href: "file:////h.test/a", host: "", pathname: "//h.test/a"}
    why: "The host is empty, and the path keeps its empty segment."
  - name: five-slashes
    input: {text: "file://///a"}
    expect: {href: "file://///a", host: "", pathname: "///a"}
  - name: localhost-upper-case
    input: {text: "file://LocalHost/a"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: localhost-mapped
    input: {text: "file://\uFF4Cocalhost/a"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: localhost-at-end
    input: {text: "file://LOCALHOST"}
    expect: {href: "file:///", host: "", pathname: "/"}
  - name: localhost-then-empty-segment
    input: {text: "file://localhost//a"}
    expect: {href: "file:////a", host: "", pathname: "//a"}
  - name: localhost-with-dot
    input: {text: "file://localhost./a"}
    expect: {href: "file://localhost./a", host: "localhost.", pathname: "/a"}
  - name: localhost-as-prefix
    input: {text: "file://localhost2/a"}
    expect: {href: "file://localhost2/a", host: "localhost2", pathname: "/a"}
  - name: localhost-as-suffix
    input: {text: "file://a.localhost/a"}
    expect: {href: "file://a.localhost/a", host: "a.localhost", pathname: "/a"}
  - name: loopback-address-stays
    input: {text: "file://127.0.0.1/a"}
    expect: {href: "file://127.0.0.1/a", host: "127.0.0.1", pathname: "/a"}
  - name: international-host
    input: {text: "file://é.test/a"}
    expect: {href: "file://xn--9ca.test/a", host: "xn--9ca.test", pathname: "/a"}
  - name: host-maps-to-nothing
    input: {text: "file://\u200B/a"}
    error: domain-to-ASCII
  - name: no-port
    input: {text: "file://h.test:81/a"}
    error: domain-to-ASCII
    why: "A file URL has no port, so the colon is a forbidden character of the host."
  - name: no-empty-port
    input: {text: "file://localhost:/a"}
    error: domain-to-ASCII
  - name: no-credentials
    input: {text: "file://ann@h.test/a"}
    error: domain-to-ASCII
  - name: dot-is-a-host
    input: {text: "file://./a"}
    expect: {href: "file://./a", host: ".", pathname: "/a"}
  - name: base-empty
    spec: ["whatwg#file-state"]
    input: {text: "", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/b?q", host: "h.test", pathname: "/a/b"}
  - name: base-scheme-alone
    spec: ["whatwg#file-state"]
    input: {text: "file:", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/b?q", host: "h.test", pathname: "/a/b"}
  - name: base-query
    spec: ["whatwg#file-state"]
    input: {text: "?r", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/b?r", host: "h.test", pathname: "/a/b"}
  - name: base-empty-query
    spec: ["whatwg#file-state"]
    input: {text: "?", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/b?", host: "h.test", pathname: "/a/b"}
  - name: base-fragment
    spec: ["whatwg#file-state"]
    input: {text: "#t", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/b?q#t", host: "h.test", pathname: "/a/b"}
  - name: base-segment
    spec: ["whatwg#file-state"]
    input: {text: "x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/x", host: "h.test", pathname: "/a/x"}
  - name: base-scheme-and-segment
    spec: ["whatwg#file-state"]
    input: {text: "file:x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/a/x", host: "h.test", pathname: "/a/x"}
  - name: base-above-root
    spec: ["whatwg#file-state"]
    input: {text: "../../../x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/x", host: "h.test", pathname: "/x"}
  - name: base-slash
    spec: ["whatwg#file-slash-state"]
    input: {text: "/", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/", host: "h.test", pathname: "/"}
  - name: base-absolute-path
    spec: ["whatwg#file-slash-state"]
    input: {text: "/x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/x", host: "h.test", pathname: "/x"}
  - name: base-backslash
    spec: ["whatwg#file-slash-state"]
    input: {text: "\\x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/x", host: "h.test", pathname: "/x"}
  - name: base-scheme-and-absolute-path
    spec: ["whatwg#file-slash-state"]
    input: {text: "file:/x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/x", host: "h.test", pathname: "/x"}
  - name: base-slash-query
    spec: ["whatwg#file-slash-state"]
    input: {text: "/?r", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://h.test/?r", host: "h.test", pathname: "/"}
  - name: base-other-host
    spec: ["whatwg#file-slash-state"]
    input: {text: "//x.test/y", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://x.test/y", host: "x.test", pathname: "/y"}
  - name: base-other-host-backslashes
    spec: ["whatwg#file-slash-state"]
    input: {text: "\\\\x.test", base: "file://h.test/a/b?q#s"}
    expect: {href: "file://x.test/", host: "x.test", pathname: "/"}
  - name: base-two-slashes
    spec: ["whatwg#file-slash-state"]
    input: {text: "//", base: "file://h.test/a/b?q#s"}
    expect: {href: "file:///", host: "", pathname: "/"}
  - name: base-empty-host
    spec: ["whatwg#file-slash-state"]
    input: {text: "///x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file:///x", host: "", pathname: "/x"}
  - name: base-localhost
    spec: ["whatwg#file-slash-state"]
    input: {text: "//localhost/x", base: "file://h.test/a/b?q#s"}
    expect: {href: "file:///x", host: "", pathname: "/x"}
