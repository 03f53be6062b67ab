format: 1
suite: whatwg/host/ipv4
op: whatwg_parse
spec: ["whatwg#concept-ipv4-parser"]
source: derived
cases:
  - name: four-parts
    input: {text: "http://198.51.100.7/"}
    expect: {href: "http://198.51.100.7/", hostname: "198.51.100.7"}
  - name: all-zero
    input: {text: "http://0.0.0.0/"}
    expect: {href: "http://0.0.0.0/", hostname: "0.0.0.0"}
  - name: all-maximum
    input: {text: "http://255.255.255.255/"}
    expect: {href: "http://255.255.255.255/", hostname: "255.255.255.255"}
  - name: sign-bit
    input: {text: "http://128.0.0.0/"}
    expect: {href: "http://128.0.0.0/", hostname: "128.0.0.0"}
  - name: three-parts
    input: {text: "http://9.8.1798/"}
    expect: {href: "http://9.8.7.6/", hostname: "9.8.7.6"}
    why: "The last part fills all the bytes that are left."
  - name: two-parts
    input: {text: "http://9.526086/"}
    expect: {href: "http://9.8.7.6/", hostname: "9.8.7.6"}
  - name: one-part
    input: {text: "http://151521030/"}
    expect: {href: "http://9.8.7.6/", hostname: "9.8.7.6"}
  - name: one-part-below-sign-bit
    input: {text: "http://2147483647/"}
    expect: {href: "http://127.255.255.255/", hostname: "127.255.255.255"}
  - name: one-part-sign-bit
    input: {text: "http://2147483648/"}
    expect: {href: "http://128.0.0.0/", hostname: "128.0.0.0"}
  - name: trailing-dot
    input: {text: "http://9.8.7.6./"}
    expect: {href: "http://9.8.7.6/", hostname: "9.8.7.6"}
  - name: trailing-dot-three-parts
    input: {text: "http://9.8.65535./"}
    expect: {href: "http://9.8.255.255/", hostname: "9.8.255.255"}
  - name: trailing-dot-one-part
    input: {text: "http://9./"}
    expect: {href: "http://0.0.0.9/", hostname: "0.0.0.9"}
  - name: trailing-dot-out-of-range
    input: {text: "http://9.8.7.256./"}
    error: IPv4-out-of-range-part
  - name: trailing-dot-five-parts
    input: {text: "http://9.8.7.6.5./"}
    error: IPv4-too-many-parts
  - name: five-parts
    input: {text: "http://9.8.7.6.0/"}
    error: IPv4-too-many-parts
  - name: five-zeros
    input: {text: "http://0.0.0.0.0/"}
    error: IPv4-too-many-parts
  - name: six-parts
    input: {text: "http://9.8.7.6.5.4/"}
    error: IPv4-too-many-parts
  - name: empty-first-part
    input: {text: "http://.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: empty-second-part
    input: {text: "http://9..7.6/"}
    error: IPv4-non-numeric-part
  - name: empty-third-part
    input: {text: "http://9.8..6/"}
    error: IPv4-non-numeric-part
  - name: dot-and-number
    input: {text: "http://.6/"}
    error: IPv4-non-numeric-part
  - name: word-first
    input: {text: "http://a.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: word-third
    input: {text: "http://9.8.a.6/"}
    error: IPv4-non-numeric-part
  - name: wraps-at-32-bits
    input: {text: "http://4294967297/"}
    error: IPv4-out-of-range-part
  - name: wraps-at-64-bits
    input: {text: "http://18446744073709551617/"}
    error: IPv4-out-of-range-part
  - name: hex-wraps-at-64-bits
    input: {text: "http://0x10000000000000001/"}
    error: IPv4-out-of-range-part
  - name: octal-wraps-at-64-bits
    input: {text: "http://02000000000000000000001/"}
    error: IPv4-out-of-range-part
  - name: first-part-wraps-at-32-bits
    input: {text: "http://4294967297.8.7.6/"}
    error: IPv4-out-of-range-part
  - name: last-part-wraps-at-32-bits
    input: {text: "http://9.8.7.4294967297/"}
    error: IPv4-out-of-range-part
  - name: eleven-digits
    input: {text: "http://10000000000/"}
    error: IPv4-out-of-range-part
  - name: beyond-floating-point
    input:
      text: "http://10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000/"
    error: IPv4-out-of-range-part
  - name: mixed-radixes
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x10.010.10.0X1f/"}
    expect: {href: "http://16.8.10.31/", hostname: "16.8.10.31"}
  - name: hex-lower-digits
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0xabcdef09/"}
    expect: {href: "http://171.205.239.9/", hostname: "171.205.239.9"}
  - name: hex-upper-digits
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0XABCDEF09/"}
    expect: {href: "http://171.205.239.9/", hostname: "171.205.239.9"}
  - name: hex-decimal-digits
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x12345678/"}
    expect: {href: "http://18.52.86.120/", hostname: "18.52.86.120"}
  - name: hex-empty-parts
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x.0X.0x.1/"}
    expect: {href: "http://0.0.0.1/", hostname: "0.0.0.1"}
  - name: hex-empty-last
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://9.8.7.0X/"}
    expect: {href: "http://9.8.7.0/", hostname: "9.8.7.0"}
  - name: hex-many-zeros
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x000000000000000000000000000000ff/"}
    expect: {href: "http://0.0.0.255/", hostname: "0.0.0.255"}
  - name: hex-like-binary
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x0b1/"}
    expect: {href: "http://0.0.0.177/", hostname: "0.0.0.177"}
  - name: hex-bad-digit
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0xg.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-bad-second-digit
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x1g.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-prefix-twice
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x0x1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-prefix-after-zero
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://00x1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-prefix-without-zero
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://x1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-prefix-other-digit
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://1x1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-signed
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0x-1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: hex-digit-in-decimal
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://1a.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: octal-every-digit
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://01234567/"}
    expect: {href: "http://0.5.57.119/", hostname: "0.5.57.119"}
  - name: octal-zero
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://00.000.0.00/"}
    expect: {href: "http://0.0.0.0/", hostname: "0.0.0.0"}
  - name: octal-one-digit
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://9.8.7.07/"}
    expect: {href: "http://9.8.7.7/", hostname: "9.8.7.7"}
  - name: octal-many-zeros
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://000000000000000000000000000000377/"}
    expect: {href: "http://0.0.0.255/", hostname: "0.0.0.255"}
  - name: octal-eight
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://9.8.7.08/"}
    error: IPv4-non-numeric-part
  - name: octal-nine-first
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://09.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: octal-eight-later
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://9.018.7.6/"}
    error: IPv4-non-numeric-part
  - name: octal-letter-prefix
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0o7.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: binary-prefix
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://0b1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: plus-sign
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://+9.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: minus-sign
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://-0.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: underscore
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://1_0.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: exponent
    spec: ["whatwg#ipv4-number-parser"]
    input: {text: "http://1e1.8.7.6/"}
    error: IPv4-non-numeric-part
  - name: domain-ends-in-digits
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://h.test.7/"}
    error: IPv4-non-numeric-part
    why: "A host whose last label is a number must be an IPv4 address."
  - name: domain-ends-in-digits-and-dot
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://h.test.7./"}
    error: IPv4-non-numeric-part
  - name: domain-ends-in-hex
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://h.test.0xAf/"}
    error: IPv4-non-numeric-part
  - name: domain-ends-in-hex-prefix
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://h.test.0x/"}
    error: IPv4-non-numeric-part
  - name: domain-ends-in-huge-hex
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://h.test.0xfffffffffffffffff/"}
    error: IPv4-non-numeric-part
  - name: domain-ends-in-bad-octal
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://h.test.089/"}
    error: IPv4-non-numeric-part
  - name: two-trailing-dots
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.6../"}
    expect: {href: "http://9.8.7.6../", hostname: "9.8.7.6.."}
    why: "Only one empty label is dropped, so the last is not a number and this is a domain."
  - name: last-is-a-word
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.a/"}
    expect: {href: "http://9.8.7.a/", hostname: "9.8.7.a"}
  - name: last-starts-with-digit
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.6a/"}
    expect: {href: "http://9.8.7.6a/", hostname: "9.8.7.6a"}
  - name: last-ends-with-digit
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.a6/"}
    expect: {href: "http://9.8.7.a6/", hostname: "9.8.7.a6"}
  - name: last-is-bad-hex
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.0xg/"}
    expect: {href: "http://9.8.7.0xg/", hostname: "9.8.7.0xg"}
  - name: last-is-bad-hex-later
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.0x1g/"}
    expect: {href: "http://9.8.7.0x1g/", hostname: "9.8.7.0x1g"}
  - name: last-has-two-zeros-and-x
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.00x1/"}
    expect: {href: "http://9.8.7.00x1/", hostname: "9.8.7.00x1"}
  - name: last-has-other-digit-and-x
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.1x1/"}
    expect: {href: "http://9.8.7.1x1/", hostname: "9.8.7.1x1"}
  - name: last-is-hex-without-prefix
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.ff/"}
    expect: {href: "http://9.8.7.ff/", hostname: "9.8.7.ff"}
  - name: last-is-x
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.x/"}
    expect: {href: "http://9.8.7.x/", hostname: "9.8.7.x"}
  - name: last-is-negative
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.-6/"}
    expect: {href: "http://9.8.7.-6/", hostname: "9.8.7.-6"}
  - name: last-is-positive
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.+6/"}
    expect: {href: "http://9.8.7.+6/", hostname: "9.8.7.+6"}
  - name: last-is-exponent
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.1e1/"}
    expect: {href: "http://9.8.7.1e1/", hostname: "9.8.7.1e1"}
  - name: last-has-underscore
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.1_0/"}
    expect: {href: "http://9.8.7.1_0/", hostname: "9.8.7.1_0"}
  - name: last-is-binary
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://9.8.7.0b1/"}
    expect: {href: "http://9.8.7.0b1/", hostname: "9.8.7.0b1"}
  - name: numbers-then-word
    spec: ["whatwg#ends-in-a-number-checker"]
    input: {text: "http://999.08.7.6.5.test/"}
    expect: {href: "http://999.08.7.6.5.test/", hostname: "999.08.7.6.5.test"}
  - name: escaped-digits-and-dots
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://%39%2e8%2E7.%36/"}
    expect: {href: "http://9.8.7.6/", hostname: "9.8.7.6"}
    why: "The check for a number comes after decoding and mapping."
  - name: escaped-hex-prefix
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://0%5810/"}
    expect: {href: "http://0.0.0.16/", hostname: "0.0.0.16"}
  - name: fullwidth
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://\uFF19\uFF0E\uFF18\u3002\uFF17\uFF61\uFF16/"}
    expect: {href: "http://9.8.7.6/", hostname: "9.8.7.6"}
  - name: fullwidth-out-of-range
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://9.8.7.\uFF1256/"}
    error: IPv4-out-of-range-part
  - name: ignored-character
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://9.8.7.1\u00AD0/"}
    expect: {href: "http://9.8.7.10/", hostname: "9.8.7.10"}
  - name: superscript-digit
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://9.8.7.\u00B2/"}
    expect: {href: "http://9.8.7.2/", hostname: "9.8.7.2"}
  - name: international-domain-ends-in-number
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://é.7/"}
    error: IPv4-non-numeric-part
  - name: in-file-url
    spec: ["whatwg#concept-host-parser"]
    input: {text: "file://0x9.010/p"}
    expect: {href: "file://9.0.0.8/p", hostname: "9.0.0.8"}
  - name: in-file-url-out-of-range
    spec: ["whatwg#concept-host-parser"]
    input: {text: "file://9.8.7.256/p"}
    error: IPv4-out-of-range-part
  - name: not-in-non-special-url
    spec: ["whatwg#concept-host-parser"]
    input: {text: "app://0x9.010.999/p"}
    expect: {href: "app://0x9.010.999/p", hostname: "0x9.010.999"}
