format: 1
suite: whatwg/set/host
op: whatwg_set
spec: ["whatwg#dom-url-host", "whatwg#host-state"]
source: derived
input: {attribute: "host"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "x.test:82"}
    expect:
      href: "http://u:p@x.test:82/a?q#f"
      protocol: "http:"
      username: "u"
      password: "p"
      host: "x.test:82"
      hostname: "x.test"
      port: "82"
      pathname: "/a"
      search: "?q"
      hash: "#f"
  - name: without-port
    input: {text: "http://h.test:81/a", value: "x.test"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
    why: "A value with no port leaves the old port."
  - name: empty-port
    input: {text: "http://h.test:81/a", value: "x.test:"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: adds-port
    input: {text: "http://h.test/a", value: "x.test:82"}
    expect: {href: "http://x.test:82/a", host: "x.test:82", hostname: "x.test", port: "82"}
  - name: default-port
    input: {text: "http://h.test:81/a", value: "x.test:80"}
    expect: {href: "http://x.test/a", host: "x.test", hostname: "x.test", port: ""}
  - name: default-port-of-other-scheme
    input: {text: "http://h.test:81/a", value: "x.test:443"}
    expect: {href: "http://x.test:443/a", host: "x.test:443", hostname: "x.test", port: "443"}
  - name: port-zero
    input: {text: "http://h.test:81/a", value: "x.test:0"}
    expect: {href: "http://x.test:0/a", host: "x.test:0", hostname: "x.test", port: "0"}
  - name: port-maximum
    input: {text: "http://h.test:81/a", value: "x.test:065535"}
    expect: {href: "http://x.test:65535/a", host: "x.test:65535", hostname: "x.test", port: "65535"}
  - name: port-above-maximum
    input: {text: "http://h.test:81/a", value: "x.test:65536"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
    why: "The host is set before the port fails."
  - name: port-then-letters
    input: {text: "http://h.test:81/a", value: "x.test:82ab"}
    expect: {href: "http://x.test:82/a", host: "x.test:82", hostname: "x.test", port: "82"}
  - name: port-then-colon
    input: {text: "http://h.test:81/a", value: "x.test:82:83"}
    expect: {href: "http://x.test:82/a", host: "x.test:82", hostname: "x.test", port: "82"}
  - name: port-then-path
    input: {text: "http://h.test:81/a", value: "x.test:82/b"}
    expect: {href: "http://x.test:82/a", host: "x.test:82", hostname: "x.test", port: "82"}
  - name: port-is-letters
    input: {text: "http://h.test:81/a", value: "x.test:ab"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: port-is-signed
    input: {text: "http://h.test:81/a", value: "x.test:+82"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: only-port
    input: {text: "http://h.test:81/a", value: ":82"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: ends-at-slash
    input: {text: "http://h.test:81/a", value: "x.test/b:82"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: ends-at-question-mark
    input: {text: "http://h.test:81/a", value: "x.test?b:82"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: ends-at-hash
    input: {text: "http://h.test:81/a", value: "x.test#b:82"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: ends-at-backslash
    input: {text: "http://h.test:81/a", value: "x.test\\b:82"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: slashes-first
    input: {text: "http://h.test:81/a", value: "//x.test"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: empty
    input: {text: "http://h.test:81/a", value: ""}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: empty-without-port
    input: {text: "http://h.test/a", value: ""}
    expect: {href: "http://h.test/a", host: "h.test", hostname: "h.test", port: ""}
  - name: only-tab
    input: {text: "http://h.test:81/a", value: "\t"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: tabs-and-newlines
    input: {text: "http://h.test:81/a", value: "x\t.test\n:8\r2"}
    expect: {href: "http://x.test:82/a", host: "x.test:82", hostname: "x.test", port: "82"}
  - name: leading-space
    input: {text: "http://h.test:81/a", value: " x.test"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: credentials
    input: {text: "http://h.test:81/a", value: "ann@x.test"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: credentials-with-colon
    input: {text: "http://h.test:81/a", value: "ann:82@x.test"}
    expect: {href: "http://ann:82/a", host: "ann:82", hostname: "ann", port: "82"}
  - name: invalid-host-keeps-port
    input: {text: "http://h.test:81/a", value: "x^y:82"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: lower-cased-and-decoded
    input: {text: "http://h.test:81/a", value: "X%2ETest"}
    expect: {href: "http://x.test:81/a", host: "x.test:81", hostname: "x.test", port: "81"}
  - name: international
    input: {text: "http://h.test:81/a", value: "é.test:82"}
    expect:
      href: "http://xn--9ca.test:82/a"
      host: "xn--9ca.test:82"
      hostname: "xn--9ca.test"
      port: "82"
  - name: maps-to-nothing
    input: {text: "http://h.test:81/a", value: "\u00AD:82"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: ipv4
    input: {text: "http://h.test:81/a", value: "0x9.1:82"}
    expect: {href: "http://9.0.0.1:82/a", host: "9.0.0.1:82", hostname: "9.0.0.1", port: "82"}
  - name: ipv4-invalid
    input: {text: "http://h.test:81/a", value: "9.8.7.256"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: ipv6
    input: {text: "http://h.test:81/a", value: "[1:0::2]"}
    expect: {href: "http://[1::2]:81/a", host: "[1::2]:81", hostname: "[1::2]", port: "81"}
  - name: ipv6-and-port
    input: {text: "http://h.test:81/a", value: "[1::2]:82"}
    expect: {href: "http://[1::2]:82/a", host: "[1::2]:82", hostname: "[1::2]", port: "82"}
  - name: ipv6-unclosed
    input: {text: "http://h.test:81/a", value: "[1::2"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: ipv6-then-text
    input: {text: "http://h.test:81/a", value: "[1::2]x"}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: open-bracket-last
    input: {text: "http://h.test:81/a", value: "x.test["}
    expect: {href: "http://h.test:81/a", host: "h.test:81", hostname: "h.test", port: "81"}
  - name: non-special
    input: {text: "app://h/a", value: "X%41é:80"}
    expect:
      href: "app://X%41%C3%A9:80/a"
      host: "X%41%C3%A9:80"
      hostname: "X%41%C3%A9"
      port: "80"
  - name: non-special-backslash
    input: {text: "app://h/a", value: "x\\b"}
    expect: {href: "app://h/a", host: "h", hostname: "h", port: ""}
  - name: non-special-port-then-backslash
    input: {text: "app://h/a", value: "x:82\\b"}
    expect: {href: "app://x:82/a", host: "x:82", hostname: "x", port: "82"}
  - name: non-special-emptied
    input: {text: "app://h/a", value: ""}
    expect: {href: "app:///a", host: "", hostname: "", port: ""}
  - name: non-special-emptied-by-slash
    input: {text: "app://h/a", value: "/b"}
    expect: {href: "app:///a", host: "", hostname: "", port: ""}
  - name: non-special-emptied-without-path
    input: {text: "app://h", value: ""}
    expect: {href: "app://", host: "", hostname: "", port: ""}
  - name: non-special-not-emptied-with-username
    input: {text: "app://u@h/a", value: ""}
    expect: {href: "app://u@h/a", host: "h", hostname: "h", port: ""}
  - name: non-special-not-emptied-with-password
    input: {text: "app://:p@h/a", value: ""}
    expect: {href: "app://:p@h/a", host: "h", hostname: "h", port: ""}
  - name: non-special-not-emptied-with-port
    input: {text: "app://h:0/a", value: ""}
    expect: {href: "app://h:0/a", host: "h:0", hostname: "h", port: "0"}
  - name: non-special-only-port
    input: {text: "app://h/a", value: ":82"}
    expect: {href: "app://h/a", host: "h", hostname: "h", port: ""}
  - name: fills-empty-host
    input: {text: "app:///a", value: "x:82"}
    expect: {href: "app://x:82/a", host: "x:82", hostname: "x", port: "82"}
  - name: adds-host
    input: {text: "app:/a?q", value: "x:82"}
    expect: {href: "app://x:82/a?q", host: "x:82", hostname: "x", port: "82"}
  - name: adds-empty-host
    input: {text: "app:/a", value: ""}
    expect: {href: "app:///a", host: "", hostname: "", port: ""}
  - name: invalid-adds-nothing
    input: {text: "app:/a", value: "x y"}
    expect: {href: "app:/a", host: "", hostname: "", port: ""}
  - name: drops-path-guard
    input: {text: "app:/.//a", value: "x"}
    expect: {href: "app://x//a", host: "x", hostname: "x", port: ""}
  - name: opaque-path
    input: {text: "app:a", value: "x"}
    expect: {href: "app:a", host: "", hostname: "", port: ""}
  - name: file
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "X.test"}
    expect: {href: "file://x.test/a", host: "x.test", hostname: "x.test", port: ""}
  - name: file-adds-host
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file:///G:/a", value: "x.test"}
    expect: {href: "file://x.test/G:/a", host: "x.test", hostname: "x.test", port: ""}
  - name: file-emptied
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: ""}
    expect: {href: "file:///a", host: "", hostname: "", port: ""}
  - name: file-emptied-by-slash
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "/b"}
    expect: {href: "file:///a", host: "", hostname: "", port: ""}
  - name: file-localhost
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "LocalHost"}
    expect: {href: "file:///a", host: "", hostname: "", port: ""}
  - name: file-ends-at-backslash
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "x.test\\b"}
    expect: {href: "file://x.test/a", host: "x.test", hostname: "x.test", port: ""}
  - name: file-ends-at-question-mark
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "x.test?b"}
    expect: {href: "file://x.test/a", host: "x.test", hostname: "x.test", port: ""}
  - name: file-ipv6
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "[1:0::2]"}
    expect: {href: "file://[1::2]/a", host: "[1::2]", hostname: "[1::2]", port: ""}
  - name: file-with-port
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "x.test:82"}
    expect: {href: "file://h.test/a", host: "h.test", hostname: "h.test", port: ""}
  - name: file-drive-letter
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "G:"}
    expect: {href: "file://h.test/a", host: "h.test", hostname: "h.test", port: ""}
    why: "With a state override a drive letter is read as a host, and fails."
  - name: file-drive-letter-bar
    spec: ["whatwg#dom-url-host", "whatwg#file-host-state"]
    input: {text: "file://h.test/a", value: "G|"}
    expect: {href: "file://h.test/a", host: "h.test", hostname: "h.test", port: ""}
