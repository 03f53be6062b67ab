format: 1
suite: whatwg/examples/hosts
op: whatwg_parse
spec: ["whatwg#example-host-parsing"]
source: spec-example
cases:
  - name: upper-case
    input: {text: "https://EXAMPLE.COM/"}
    expect: {href: "https://example.com/", hostname: "example.com"}
  - name: escaped-dot
    input: {text: "https://example%2Ecom/"}
    expect: {href: "https://example.com/", hostname: "example.com"}
  - name: sharp-s
    input: {text: "https://faß.example/"}
    expect: {href: "https://xn--fa-hia.example/", hostname: "xn--fa-hia.example"}
  - name: zero
    input: {text: "https://0/"}
    expect: {href: "https://0.0.0.0/", hostname: "0.0.0.0"}
  - name: escaped-zero
    input: {text: "https://%30/"}
    expect: {href: "https://0.0.0.0/", hostname: "0.0.0.0"}
  - name: bare-hex-prefix
    input: {text: "https://0x/"}
    expect: {href: "https://0.0.0.0/", hostname: "0.0.0.0"}
  - name: hex-maximum
    input: {text: "https://0xffffffff/"}
    expect: {href: "https://255.255.255.255/", hostname: "255.255.255.255"}
  - name: ipv6
    input: {text: "https://[0:0::1]/"}
    expect: {href: "https://[::1]/", hostname: "[::1]"}
  - name: ipv6-escaped-bracket
    input: {text: "https://[0:0::1%5D/"}
    error: IPv6-unclosed
  - name: ipv6-escaped-digit
    input: {text: "https://[0:0::%31]/"}
    error: IPv6-invalid-code-point
  - name: bad-octal
    input: {text: "https://09/"}
    error: IPv4-non-numeric-part
  - name: ends-in-a-number
    input: {text: "https://example.255/"}
    error: IPv4-non-numeric-part
  - name: caret
    input: {text: "https://example^example/"}
    error: domain-to-ASCII
  - name: opaque-upper-case
    input: {text: "demo://EXAMPLE.COM/"}
    expect: {href: "demo://EXAMPLE.COM/", hostname: "EXAMPLE.COM"}
  - name: opaque-escaped-dot
    input: {text: "demo://example%2Ecom/"}
    expect: {href: "demo://example%2Ecom/", hostname: "example%2Ecom"}
  - name: opaque-sharp-s
    input: {text: "demo://faß.example/"}
    expect: {href: "demo://fa%C3%9F.example/", hostname: "fa%C3%9F.example"}
  - name: opaque-zero
    input: {text: "demo://0/"}
    expect: {href: "demo://0/", hostname: "0"}
  - name: opaque-escaped-zero
    input: {text: "demo://%30/"}
    expect: {href: "demo://%30/", hostname: "%30"}
  - name: opaque-bare-hex-prefix
    input: {text: "demo://0x/"}
    expect: {href: "demo://0x/", hostname: "0x"}
  - name: opaque-hex-maximum
    input: {text: "demo://0xffffffff/"}
    expect: {href: "demo://0xffffffff/", hostname: "0xffffffff"}
  - name: opaque-ipv6
    input: {text: "demo://[0:0::1]/"}
    expect: {href: "demo://[::1]/", hostname: "[::1]"}
  - name: opaque-ipv6-escaped-bracket
    input: {text: "demo://[0:0::1%5D/"}
    error: IPv6-unclosed
  - name: opaque-ipv6-escaped-digit
    input: {text: "demo://[0:0::%31]/"}
    error: IPv6-invalid-code-point
  - name: opaque-bad-octal
    input: {text: "demo://09/"}
    expect: {href: "demo://09/", hostname: "09"}
  - name: opaque-ends-in-a-number
    input: {text: "demo://example.255/"}
    expect: {href: "demo://example.255/", hostname: "example.255"}
  - name: opaque-caret
    input: {text: "demo://example^example/"}
    error: host-invalid-code-point
  - name: symbol
    spec: ["whatwg#concept-domain-to-ascii"]
    input: {text: "https://\u2615.example/"}
    expect: {href: "https://xn--53h.example/", hostname: "xn--53h.example"}
    why: "The standard uses UTS #46, not IDNA2008, which refuses symbols."
  - name: ascii-punycode-of-mapped
    spec: ["whatwg#concept-domain-to-ascii"]
    input: {text: "https://xn--8i7caa/"}
    expect: {href: "https://xn--8i7caa/", hostname: "xn--8i7caa"}
    why: "Changed lately: an all-ASCII domain is only lower-cased, whatever its xn-- labels hold. Older libraries reject it."
  - name: arabic
    spec: ["whatwg#example-host-psl"]
    input: {text: "https://example.\u0625\u062E\u062A\u0628\u0627\u0631/"}
    expect: {href: "https://example.xn--kgbechtv/", hostname: "example.xn--kgbechtv"}
  - name: compressed-piece-index
    spec: ["whatwg#find-the-ipv6-address-compressed-piece-index"]
    input: {text: "https://[0:f:0:0:f:f:0:0]/"}
    expect: {href: "https://[0:f::f:f:0:0]/", hostname: "[0:f::f:f:0:0]"}
