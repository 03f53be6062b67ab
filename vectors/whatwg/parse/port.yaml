format: 1
suite: whatwg/parse/port
op: whatwg_parse
spec: ["whatwg#port-state"]
source: derived
cases:
  - name: zero
    input: {text: "http://h.test:0/"}
    expect: {href: "http://h.test:0/", host: "h.test:0", port: "0"}
  - name: zeros
    input: {text: "http://h.test:0000/"}
    expect: {href: "http://h.test:0/", host: "h.test:0", port: "0"}
  - name: one
    input: {text: "http://h.test:1/"}
    expect: {href: "http://h.test:1/", host: "h.test:1", port: "1"}
  - name: every-digit
    input: {text: "http://h.test:09876/"}
    expect: {href: "http://h.test:9876/", host: "h.test:9876", port: "9876"}
  - name: not-octal
    input: {text: "http://h.test:010/"}
    expect: {href: "http://h.test:10/", host: "h.test:10", port: "10"}
  - name: below-default
    input: {text: "http://h.test:79/"}
    expect: {href: "http://h.test:79/", host: "h.test:79", port: "79"}
  - name: above-default
    input: {text: "http://h.test:81/"}
    expect: {href: "http://h.test:81/", host: "h.test:81", port: "81"}
  - name: default-as-prefix
    input: {text: "http://h.test:800/"}
    expect: {href: "http://h.test:800/", host: "h.test:800", port: "800"}
  - name: default-as-suffix
    input: {text: "http://h.test:180/"}
    expect: {href: "http://h.test:180/", host: "h.test:180", port: "180"}
  - name: signed-16-bit-maximum
    input: {text: "http://h.test:32767/"}
    expect: {href: "http://h.test:32767/", host: "h.test:32767", port: "32767"}
  - name: above-signed-16-bit
    input: {text: "http://h.test:32768/"}
    expect: {href: "http://h.test:32768/", host: "h.test:32768", port: "32768"}
  - name: below-maximum
    input: {text: "http://h.test:65534/"}
    expect: {href: "http://h.test:65534/", host: "h.test:65534", port: "65534"}
  - name: maximum
    input: {text: "http://h.test:65535/"}
    expect: {href: "http://h.test:65535/", host: "h.test:65535", port: "65535"}
  - name: maximum-after-zeros
    input: {text: "http://h.test:000000000000000000000065535/"}
    expect: {href: "http://h.test:65535/", host: "h.test:65535", port: "65535"}
  - name: above-maximum
    input: {text: "http://h.test:65536/"}
    error: port-out-of-range
  - name: above-maximum-after-zeros
    input: {text: "http://h.test:0065536/"}
    error: port-out-of-range
  - name: five-nines
    input: {text: "http://h.test:99999/"}
    error: port-out-of-range
  - name: six-digits
    input: {text: "http://h.test:100000/"}
    error: port-out-of-range
  - name: maximum-and-a-digit
    input: {text: "http://h.test:655350/"}
    error: port-out-of-range
  - name: wraps-at-16-bits
    input: {text: "http://h.test:65616/"}
    error: port-out-of-range
    why: "65616 is 80 modulo 2^16."
  - name: wraps-at-32-bits
    input: {text: "http://h.test:4294967377/"}
    error: port-out-of-range
    why: "This is 81 modulo 2^32."
  - name: wraps-at-64-bits
    input: {text: "http://h.test:18446744073709551697/"}
    error: port-out-of-range
    why: "This is 81 modulo 2^64."
  - name: plus
    input: {text: "http://h.test:+81/"}
    error: port-invalid
  - name: minus
    input: {text: "http://h.test:-0/"}
    error: port-invalid
  - name: hex
    input: {text: "http://h.test:0x51/"}
    error: port-invalid
  - name: exponent
    input: {text: "http://h.test:1e3/"}
    error: port-invalid
  - name: fraction
    input: {text: "http://h.test:81.0/"}
    error: port-invalid
  - name: underscore
    input: {text: "http://h.test:8_1/"}
    error: port-invalid
  - name: space-before
    input: {text: "http://h.test: 81/"}
    error: port-invalid
  - name: space-after
    input: {text: "http://h.test:81 /"}
    error: port-invalid
  - name: escaped-digit
    input: {text: "http://h.test:8%31/"}
    error: port-invalid
  - name: fullwidth-digit
    input: {text: "http://h.test:8\uFF11/"}
    error: port-invalid
  - name: arabic-digit
    input: {text: "http://h.test:\u0668\u0661/"}
    error: port-invalid
  - name: second-port
    input: {text: "http://h.test:81:82/"}
    error: port-invalid
  - name: second-colon
    input: {text: "http://h.test::81/"}
    error: port-invalid
  - name: empty
    input: {text: "http://h.test:/p"}
    expect: {href: "http://h.test/p", host: "h.test", port: ""}
  - name: empty-at-end
    input: {text: "http://h.test:"}
    expect: {href: "http://h.test/", host: "h.test", port: ""}
  - name: empty-before-query
    input: {text: "http://h.test:?q"}
    expect: {href: "http://h.test/?q", host: "h.test", port: ""}
  - name: empty-before-backslash
    input: {text: "http://h.test:\\p"}
    expect: {href: "http://h.test/p", host: "h.test", port: ""}
  - name: before-query
    input: {text: "http://h.test:81?q"}
    expect: {href: "http://h.test:81/?q", host: "h.test:81", port: "81"}
  - name: before-fragment
    input: {text: "http://h.test:81#f"}
    expect: {href: "http://h.test:81/#f", host: "h.test:81", port: "81"}
  - name: before-backslash
    input: {text: "http://h.test:81\\p"}
    expect: {href: "http://h.test:81/p", host: "h.test:81", port: "81"}
  - name: non-special-before-backslash
    input: {text: "app://h:81\\p"}
    error: port-invalid
  - name: non-special-at-end
    input: {text: "app://h:081"}
    expect: {href: "app://h:81", host: "h:81", port: "81"}
  - name: non-special-empty
    input: {text: "app://h:"}
    expect: {href: "app://h", host: "h", port: ""}
  - name: non-special-zero
    input: {text: "app://h:0"}
    expect: {href: "app://h:0", host: "h:0", port: "0"}
  - name: non-special-before-query
    input: {text: "app://h:81?q"}
    expect: {href: "app://h:81?q", host: "h:81", port: "81"}
  - name: non-special-maximum
    input: {text: "app://h:65535"}
    expect: {href: "app://h:65535", host: "h:65535", port: "65535"}
  - name: non-special-above-maximum
    input: {text: "app://h:65536"}
    error: port-out-of-range
  - name: after-ipv4
    input: {text: "http://10.1:81/"}
    expect: {href: "http://10.0.0.1:81/", host: "10.0.0.1:81", port: "81"}
  - name: after-ipv6-empty
    input: {text: "http://[1::2]:/"}
    expect: {href: "http://[1::2]/", host: "[1::2]", port: ""}
  - name: default-after-zeros
    spec: ["whatwg#default-port"]
    input: {text: "http://h.test:00080/"}
    expect: {href: "http://h.test/", host: "h.test", port: ""}
  - name: default-after-ipv6
    spec: ["whatwg#default-port"]
    input: {text: "https://[1::2]:443/"}
    expect: {href: "https://[1::2]/", host: "[1::2]", port: ""}
  - name: default-of-upper-case-scheme
    spec: ["whatwg#default-port"]
    input: {text: "WSS://h.test:443/"}
    expect: {href: "wss://h.test/", host: "h.test", port: ""}
