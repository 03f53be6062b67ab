format: 1
suite: whatwg/host/opaque
op: whatwg_parse
spec: ["whatwg#concept-opaque-host-parser"]
source: derived
cases:
  - name: case-is-kept
    input: {text: "app://MiXed.Test/"}
    expect: {href: "app://MiXed.Test/", hostname: "MiXed.Test"}
  - name: escapes-are-kept
    input: {text: "app://%41%2f%c3/"}
    expect: {href: "app://%41%2f%c3/", hostname: "%41%2f%c3"}
  - name: malformed-escapes-are-kept
    input: {text: "app://a%zz%4%/"}
    expect: {href: "app://a%zz%4%/", hostname: "a%zz%4%"}
  - name: escaped-forbidden-character
    input: {text: "app://a%20%00%3Ab/"}
    expect: {href: "app://a%20%00%3Ab/", hostname: "a%20%00%3Ab"}
  - name: non-ascii-is-encoded
    input: {text: "app://É.test/"}
    expect: {href: "app://%C3%89.test/", hostname: "%C3%89.test"}
  - name: ignorable-is-encoded
    input: {text: "app://a\u00ADb/"}
    expect: {href: "app://a%C2%ADb/", hostname: "a%C2%ADb"}
  - name: fullwidth-slash-is-encoded
    input: {text: "app://a\uFF0Fb/"}
    expect: {href: "app://a%EF%BC%8Fb/", hostname: "a%EF%BC%8Fb"}
  - name: punycode-is-not-checked
    input: {text: "app://xn--/"}
    expect: {href: "app://xn--/", hostname: "xn--"}
  - name: address-is-not-parsed
    input: {text: "app://1.2.3.4.5/"}
    expect: {href: "app://1.2.3.4.5/", hostname: "1.2.3.4.5"}
  - name: localhost-stays
    input: {text: "app://localhost/"}
    expect: {href: "app://localhost/", hostname: "localhost"}
  - name: only-dots
    input: {text: "app://../"}
    expect: {href: "app://../", hostname: ".."}
  - name: drive-letter
    input: {text: "app://G|/"}
    error: host-invalid-code-point
  - name: bracket-not-first
    input: {text: "app://a[::1]/"}
    error: host-invalid-code-point
