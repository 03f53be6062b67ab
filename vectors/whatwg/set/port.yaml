format: 1
suite: whatwg/set/port
op: whatwg_set
spec: ["whatwg#dom-url-port", "whatwg#port-state"]
source: derived
input: {attribute: "port"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "8080"}
    expect:
      href: "http://u:p@h.test:8080/a?q#f"
      protocol: "http:"
      username: "u"
      password: "p"
      host: "h.test:8080"
      hostname: "h.test"
      port: "8080"
      pathname: "/a"
      search: "?q"
      hash: "#f"
  - name: added
    input: {text: "http://h.test/", value: "82"}
    expect: {href: "http://h.test:82/", host: "h.test:82", port: "82"}
  - name: added-after-ipv6
    input: {text: "http://[1::2]/", value: "82"}
    expect: {href: "http://[1::2]:82/", host: "[1::2]:82", port: "82"}
  - name: removed
    input: {text: "http://h.test:81/", value: ""}
    expect: {href: "http://h.test/", host: "h.test", port: ""}
  - name: zero
    input: {text: "http://h.test:81/", value: "0"}
    expect: {href: "http://h.test:0/", host: "h.test:0", port: "0"}
  - name: default
    input: {text: "http://h.test:81/", value: "80"}
    expect: {href: "http://h.test/", host: "h.test", port: ""}
  - name: default-after-zeros
    input: {text: "http://h.test:81/", value: "0080"}
    expect: {href: "http://h.test/", host: "h.test", port: ""}
  - name: default-then-letters
    input: {text: "http://h.test:81/", value: "80ab"}
    expect: {href: "http://h.test/", host: "h.test", port: ""}
  - name: default-of-other-scheme
    input: {text: "http://h.test:81/", value: "443"}
    expect: {href: "http://h.test:443/", host: "h.test:443", port: "443"}
  - name: default-https
    input: {text: "https://h.test:81/", value: "443"}
    expect: {href: "https://h.test/", host: "h.test", port: ""}
  - name: default-ftp
    input: {text: "ftp://h.test:81/", value: "21"}
    expect: {href: "ftp://h.test/", host: "h.test", port: ""}
  - name: maximum
    input: {text: "http://h.test:81/", value: "65535"}
    expect: {href: "http://h.test:65535/", host: "h.test:65535", port: "65535"}
  - name: maximum-after-zeros
    input: {text: "http://h.test:81/", value: "0000000000000000000065535"}
    expect: {href: "http://h.test:65535/", host: "h.test:65535", port: "65535"}
  - name: above-maximum
    input: {text: "http://h.test:81/", value: "65536"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: above-maximum-then-letters
    input: {text: "http://h.test:81/", value: "65536a"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: wraps-at-32-bits
    input: {text: "http://h.test:81/", value: "4294967378"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: wraps-at-64-bits
    input: {text: "http://h.test:81/", value: "18446744073709551698"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: then-letters
    input: {text: "http://h.test:81/", value: "82ab3"}
    expect: {href: "http://h.test:82/", host: "h.test:82", port: "82"}
    why: "With a state override any other character ends the number."
  - name: then-fraction
    input: {text: "http://h.test:81/", value: "8.2"}
    expect: {href: "http://h.test:8/", host: "h.test:8", port: "8"}
  - name: then-exponent
    input: {text: "http://h.test:81/", value: "1e3"}
    expect: {href: "http://h.test:1/", host: "h.test:1", port: "1"}
  - name: hex
    input: {text: "http://h.test:81/", value: "0x52"}
    expect: {href: "http://h.test:0/", host: "h.test:0", port: "0"}
  - name: letters
    input: {text: "http://h.test:81/", value: "ab82"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: plus
    input: {text: "http://h.test:81/", value: "+82"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: minus
    input: {text: "http://h.test:81/", value: "-82"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: colon-first
    input: {text: "http://h.test:81/", value: ":82"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: slash-first
    input: {text: "http://h.test:81/", value: "/82"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: leading-space
    input: {text: "http://h.test:81/", value: " 82"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: fullwidth-digits
    input: {text: "http://h.test:81/", value: "\uFF18\uFF12"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: tabs-and-newlines
    input: {text: "http://h.test:81/", value: "\t8\n2\r"}
    expect: {href: "http://h.test:82/", host: "h.test:82", port: "82"}
  - name: only-tab
    input: {text: "http://h.test:81/", value: "\t"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
    why: "The value is not empty, so the port is not removed; the parser then finds no digits."
  - name: non-special
    input: {text: "app://h", value: "80"}
    expect: {href: "app://h:80", host: "h:80", port: "80"}
  - name: non-special-zero
    input: {text: "app://h", value: "0"}
    expect: {href: "app://h:0", host: "h:0", port: "0"}
  - name: non-special-removed
    input: {text: "app://h:81?q", value: ""}
    expect: {href: "app://h?q", host: "h", port: ""}
  - name: empty-host
    spec: ["whatwg#dom-url-port", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:///a", value: "82"}
    expect: {href: "app:///a", host: "", port: ""}
  - name: no-host
    spec: ["whatwg#dom-url-port", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:/a", value: "82"}
    expect: {href: "app:/a", host: "", port: ""}
  - name: opaque-path
    spec: ["whatwg#dom-url-port", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:a", value: "82"}
    expect: {href: "app:a", host: "", port: ""}
  - name: file-with-host
    spec: ["whatwg#dom-url-port", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "file://h.test/a", value: "82"}
    expect: {href: "file://h.test/a", host: "h.test", port: ""}
