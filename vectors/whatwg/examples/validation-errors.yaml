format: 1
suite: whatwg/examples/validation-errors
op: whatwg_parse
spec: ["whatwg#concept-ipv6-parser"]
source: spec-example
cases:
  - name: domain-to-ascii
    spec: ["whatwg#validation-error-domain-to-ascii"]
    input: {text: "https://exa%23mple.org"}
    error: domain-to-ASCII
  - name: domain-percent-encoded
    spec: ["whatwg#domain-percent-encoded"]
    input: {text: "https://exam%70le.org"}
    expect: {href: "https://example.org/"}
  - name: host-invalid-code-point
    spec: ["whatwg#host-invalid-code-point"]
    input: {text: "foo://exa[mple.org"}
    error: host-invalid-code-point
  - name: ipv4-empty-part
    spec: ["whatwg#concept-ipv4-parser"]
    input: {text: "https://127.0.0.1./"}
    expect: {href: "https://127.0.0.1/"}
  - name: ipv4-too-few-parts
    spec: ["whatwg#concept-ipv4-parser"]
    input: {text: "https://1.2.3/"}
    expect: {href: "https://1.2.0.3/"}
  - name: ipv4-too-many-parts
    spec: ["whatwg#concept-ipv4-parser"]
    input: {text: "https://1.2.3.4.5/"}
    error: IPv4-too-many-parts
  - name: ipv4-non-numeric-part
    spec: ["whatwg#concept-ipv4-parser"]
    input: {text: "https://test.42"}
    error: IPv4-non-numeric-part
  - name: ipv4-non-decimal-part
    spec: ["whatwg#concept-ipv4-parser"]
    input: {text: "https://127.0.0x0.1"}
    expect: {href: "https://127.0.0.1/"}
  - name: ipv4-out-of-range-part
    spec: ["whatwg#concept-ipv4-parser"]
    input: {text: "https://255.255.4000.1"}
    error: IPv4-out-of-range-part
  - name: ipv6-unclosed
    input: {text: "https://[::1"}
    error: IPv6-unclosed
  - name: ipv6-invalid-compression
    input: {text: "https://[:1]"}
    error: IPv6-invalid-compression
  - name: ipv6-too-many-pieces
    input: {text: "https://[1:2:3:4:5:6:7:8:9]"}
    error: IPv6-too-many-pieces
  - name: ipv6-multiple-compression
    input: {text: "https://[1::1::1]"}
    error: IPv6-multiple-compression
  - name: ipv6-invalid-code-point
    input: {text: "https://[1:2:3!:4]"}
    error: IPv6-invalid-code-point
  - name: ipv6-unexpected-end
    input: {text: "https://[1:2:3:]"}
    error: IPv6-invalid-code-point
  - name: ipv6-too-few-pieces
    input: {text: "https://[1:2:3]"}
    error: IPv6-too-few-pieces
  - name: ipv6-piece-leading-zero
    input: {text: "https://[::01]"}
    expect: {href: "https://[::1]/"}
  - name: ipv4-in-ipv6-too-many-pieces
    input: {text: "https://[1:1:1:1:1:1:1:127.0.0.1]"}
    error: IPv4-in-IPv6-too-many-pieces
  - name: ipv4-in-ipv6-empty-part
    input: {text: "https://[ffff::.0.0.1]"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-in-ipv6-letters
    input: {text: "https://[ffff::127.0.xyz.1]"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-in-ipv6-letters-after-digit
    input: {text: "https://[ffff::127.0xyz]"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-in-ipv6-leading-zero
    input: {text: "https://[ffff::127.00.0.1]"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-in-ipv6-five-parts
    input: {text: "https://[ffff::127.0.0.1.2]"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-in-ipv6-out-of-range-part
    input: {text: "https://[ffff::127.0.0.4000]"}
    error: IPv4-in-IPv6-out-of-range-part
  - name: ipv4-in-ipv6-too-few-parts
    input: {text: "https://[ffff::127.0.0]"}
    error: IPv4-in-IPv6-too-few-parts
  - name: invalid-url-unit
    spec: ["whatwg#invalid-url-unit"]
    input: {text: "https://example.org/>"}
    expect: {href: "https://example.org/%3E"}
  - name: invalid-url-unit-spaces
    spec: ["whatwg#invalid-url-unit"]
    input: {text: " https://example.org "}
    expect: {href: "https://example.org/"}
  - name: invalid-url-unit-newline
    spec: ["whatwg#invalid-url-unit"]
    input: {text: "ht\ntps://example.org"}
    expect: {href: "https://example.org/"}
  - name: invalid-url-unit-percent
    spec: ["whatwg#invalid-url-unit"]
    input: {text: "https://example.org/%s"}
    expect: {href: "https://example.org/%s"}
  - name: missing-solidus-file
    spec: ["whatwg#special-scheme-missing-following-solidus"]
    input: {text: "file:c:/my-secret-folder"}
    expect: {href: "file:///c:/my-secret-folder"}
  - name: missing-solidus-with-base
    spec: ["whatwg#special-scheme-missing-following-solidus"]
    input: {text: "https:foo.html", base: "https://example.org/"}
    expect: {href: "https://example.org/foo.html"}
  - name: missing-scheme
    spec: ["whatwg#missing-scheme-non-relative-url"]
    input: {text: "\U0001F4A9"}
    error: missing-scheme-non-relative-URL
  - name: missing-scheme-opaque-base
    spec: ["whatwg#missing-scheme-non-relative-url"]
    input: {text: "\U0001F4A9", base: "mailto:user@example.org"}
    error: missing-scheme-non-relative-URL
  - name: invalid-reverse-solidus
    spec: ["whatwg#invalid-reverse-solidus"]
    input: {text: "https://example.org\\path\\to\\file"}
    expect: {href: "https://example.org/path/to/file"}
  - name: invalid-credentials
    spec: ["whatwg#invalid-credentials"]
    input: {text: "https://user@example.org"}
    expect: {href: "https://user@example.org/"}
  - name: invalid-credentials-non-special
    spec: ["whatwg#invalid-credentials"]
    input: {text: "ssh://user@example.org"}
    expect: {href: "ssh://user@example.org"}
  - name: host-missing-before-fragment
    spec: ["whatwg#host-missing"]
    input: {text: "https://#fragment"}
    error: host-missing
  - name: host-missing-before-port
    spec: ["whatwg#host-missing"]
    input: {text: "https://:443"}
    error: host-missing
  - name: host-missing-after-credentials
    spec: ["whatwg#host-missing"]
    input: {text: "https://user:pass@"}
    error: host-missing
  - name: port-out-of-range
    spec: ["whatwg#port-state"]
    input: {text: "https://example.org:70000"}
    error: port-out-of-range
  - name: port-invalid
    spec: ["whatwg#port-state"]
    input: {text: "https://example.org:7z"}
    error: port-invalid
  - name: file-drive-letter
    spec: ["whatwg#file-slash-state"]
    input: {text: "/c:/path/to/file", base: "file:///c:/"}
    expect: {href: "file:///c:/path/to/file"}
  - name: file-drive-letter-host
    spec: ["whatwg#file-host-state"]
    input: {text: "file://c:"}
    expect: {href: "file:///c:"}
