format: 1
suite: whatwg/host/ipv6
op: whatwg_parse
spec: ["whatwg#concept-ipv6-parser"]
source: derived
cases:
  - name: eight-pieces
    input: {text: "http://[8:7:6:5:4:3:2:1]/"}
    expect: {href: "http://[8:7:6:5:4:3:2:1]/", hostname: "[8:7:6:5:4:3:2:1]"}
  - name: four-digit-pieces
    input: {text: "http://[1234:5678:9abc:def0:ffff:8000:7fff:1000]/"}
    expect:
      href: "http://[1234:5678:9abc:def0:ffff:8000:7fff:1000]/"
      hostname: "[1234:5678:9abc:def0:ffff:8000:7fff:1000]"
  - name: upper-case
    input: {text: "http://[ABCD:EF01::A]/"}
    expect: {href: "http://[abcd:ef01::a]/", hostname: "[abcd:ef01::a]"}
  - name: leading-zeros
    input: {text: "http://[0001:002:03:0a0:00b0:0c00:7:8]/"}
    expect: {href: "http://[1:2:3:a0:b0:c00:7:8]/", hostname: "[1:2:3:a0:b0:c00:7:8]"}
  - name: only-compression
    input: {text: "http://[::]/"}
    expect: {href: "http://[::]/", hostname: "[::]"}
  - name: five-digits
    input: {text: "http://[12345::1]/"}
    error: IPv6-invalid-code-point
  - name: five-digits-with-leading-zero
    input: {text: "http://[00001::1]/"}
    error: IPv6-invalid-code-point
    why: "The limit is on the digits, not on the value."
  - name: five-digits-last
    input: {text: "http://[1::10000]/"}
    error: IPv6-invalid-code-point
  - name: eight-digits-are-not-two-pieces
    input: {text: "http://[1:2:3:4:5:6:77778888]/"}
    error: IPv6-invalid-code-point
  - name: empty
    input: {text: "http://[]/"}
    error: IPv6-too-few-pieces
  - name: one-colon
    input: {text: "http://[:]/"}
    error: IPv6-invalid-compression
  - name: leading-colon
    input: {text: "http://[:2:3:4:5:6:7:8]/"}
    error: IPv6-invalid-compression
  - name: leading-colon-and-eight
    input: {text: "http://[:1:2:3:4:5:6:7:8]/"}
    error: IPv6-invalid-compression
  - name: leading-colon-and-compression
    input: {text: "http://[:1::2]/"}
    error: IPv6-invalid-compression
  - name: leading-colon-and-letter
    input: {text: "http://[:a:b::c]/"}
    error: IPv6-invalid-compression
  - name: leading-colon-and-seven-from-letter
    input: {text: "http://[:a:b:c:d:e:f:1]/"}
    error: IPv6-invalid-compression
  - name: trailing-colon-after-seven
    input: {text: "http://[1:2:3:4:5:6:7:]/"}
    error: IPv6-invalid-code-point
  - name: trailing-colon-after-eight
    input: {text: "http://[1:2:3:4:5:6:7:8:]/"}
    error: IPv6-invalid-code-point
  - name: trailing-colon-after-compression
    input: {text: "http://[1::2:]/"}
    error: IPv6-invalid-code-point
  - name: three-colons
    input: {text: "http://[:::]/"}
    error: IPv6-multiple-compression
  - name: three-colons-first
    input: {text: "http://[:::1]/"}
    error: IPv6-multiple-compression
  - name: three-colons-inside
    input: {text: "http://[1:::2]/"}
    error: IPv6-multiple-compression
  - name: three-colons-last
    input: {text: "http://[1:::]/"}
    error: IPv6-multiple-compression
  - name: compression-at-both-ends
    input: {text: "http://[::1::]/"}
    error: IPv6-multiple-compression
  - name: compression-first-and-inside
    input: {text: "http://[::1::2]/"}
    error: IPv6-multiple-compression
  - name: compression-inside-and-last
    input: {text: "http://[1::2::]/"}
    error: IPv6-multiple-compression
  - name: hex-prefix
    input: {text: "http://[0x1::2]/"}
    error: IPv6-invalid-code-point
  - name: plus-sign
    input: {text: "http://[1::+2]/"}
    error: IPv6-invalid-code-point
  - name: minus-sign
    input: {text: "http://[1::-2]/"}
    error: IPv6-invalid-code-point
  - name: underscore
    input: {text: "http://[1::1_0]/"}
    error: IPv6-invalid-code-point
  - name: leading-space
    input: {text: "http://[ 1::2]/"}
    error: IPv6-invalid-code-point
  - name: zone
    input: {text: "http://[fe80::1%eth0]/"}
    error: IPv6-invalid-code-point
    why: "The standard leaves out zone identifiers on purpose."
  - name: escaped-zone
    input: {text: "http://[fe80::1%25eth0]/"}
    error: IPv6-invalid-code-point
  - name: escaped-colon
    input: {text: "http://[1:%3A2]/"}
    error: IPv6-invalid-code-point
  - name: fullwidth-digit
    input: {text: "http://[1::\uFF12]/"}
    error: IPv6-invalid-code-point
  - name: low-byte-is-hex
    input: {text: "http://[1::š]/"}
    error: IPv6-invalid-code-point
    why: "U+0161 cut to one byte would be \"a\"."
  - name: ipvfuture
    input: {text: "http://[v7.node]/"}
    error: IPv6-invalid-code-point
  - name: double-brackets
    input: {text: "http://[[1::2]]/"}
    error: IPv6-invalid-code-point
  - name: ipv4-after-six
    input: {text: "http://[1:2:3:4:5:6:9.8.7.6]/"}
    expect: {href: "http://[1:2:3:4:5:6:908:706]/", hostname: "[1:2:3:4:5:6:908:706]"}
  - name: ipv4-mapped
    input: {text: "http://[::ffff:198.51.100.7]/"}
    expect: {href: "http://[::ffff:c633:6407]/", hostname: "[::ffff:c633:6407]"}
    why: "The serializer never writes the dotted form."
  - name: ipv4-zeros
    input: {text: "http://[1::0.0.0.0]/"}
    expect: {href: "http://[1::]/", hostname: "[1::]"}
  - name: ipv4-maximum
    input: {text: "http://[::255.255.255.255]/"}
    expect: {href: "http://[::ffff:ffff]/", hostname: "[::ffff:ffff]"}
  - name: ipv4-zeros-inside-numbers
    input: {text: "http://[::10.100.200.101]/"}
    expect: {href: "http://[::a64:c865]/", hostname: "[::a64:c865]"}
  - name: ipv4-alone
    input: {text: "http://[9.8.7.6]/"}
    error: IPv6-too-few-pieces
  - name: ipv4-first
    input: {text: "http://[9.8.7.6::1]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-then-piece
    input: {text: "http://[::9.8.7.6:1]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-then-colon
    input: {text: "http://[::9.8.7.6:]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-then-compression
    input: {text: "http://[1:2:3:4:5:9.8.7.6::]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-then-letter
    input: {text: "http://[::9.8.7.6a]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-trailing-dot
    input: {text: "http://[::9.8.7.6.]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-five-parts
    input: {text: "http://[::9.8.7.6.5]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-five-parts-after-six
    input: {text: "http://[1:2:3:4:5:6:9.8.7.6.5]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-six-parts
    input: {text: "http://[1:2:3:4:5:9.8.7.6.5.4]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-three-parts
    input: {text: "http://[::9.8.7]/"}
    error: IPv4-in-IPv6-too-few-parts
  - name: ipv4-two-parts
    input: {text: "http://[::9.8]/"}
    error: IPv4-in-IPv6-too-few-parts
  - name: ipv4-one-part-and-dot
    input: {text: "http://[::9.]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-colon-for-dot
    input: {text: "http://[::9.8:7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-hyphen-for-dot
    input: {text: "http://[::9.8-7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-comma-for-last-dot
    input: {text: "http://[::9.8.7,6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-letter-for-dot
    input: {text: "http://[::9.8x7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-hex-first
    input: {text: "http://[::a.8.7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-hex-after-digit
    input: {text: "http://[::1a.8.7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-hex-prefix
    input: {text: "http://[::9.0x8.7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-signed
    input: {text: "http://[::9.+8.7.6]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-arabic-digit
    input: {text: "http://[::9.8.7.\u0666]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-leading-zero-after-prefix
    input: {text: "http://[64:ff9b::203.0.113.09]/"}
    error: IPv4-in-IPv6-invalid-code-point
  - name: ipv4-wraps-at-32-bits
    input: {text: "http://[::9.8.7.4294967297]/"}
    error: IPv4-in-IPv6-out-of-range-part
  - name: lone-zero-stays
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[2001:db8:a:0:b:c:d:e]/"}
    expect: {href: "http://[2001:db8:a:0:b:c:d:e]/", hostname: "[2001:db8:a:0:b:c:d:e]"}
    why: "Only a run of two or more zero pieces becomes \"::\"."
  - name: pieces-that-end-in-zero
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[10:0:20:300:0:4000:a0:0]/"}
    expect: {href: "http://[10:0:20:300:0:4000:a0:0]/", hostname: "[10:0:20:300:0:4000:a0:0]"}
  - name: run-after-piece-ending-in-zero
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[10:0:0:1:2:3:4:5]/"}
    expect: {href: "http://[10::1:2:3:4:5]/", hostname: "[10::1:2:3:4:5]"}
  - name: compression-moves-to-longest-run
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[1::2:0:0:0:3]/"}
    expect: {href: "http://[1:0:0:2::3]/", hostname: "[1:0:0:2::3]"}
  - name: compression-moves-to-first-run
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[1:0:0:2:3::4]/"}
    expect: {href: "http://[1::2:3:0:0:4]/", hostname: "[1::2:3:0:0:4]"}
  - name: compression-joins-zeros
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[1:0::0:2]/"}
    expect: {href: "http://[1::2]/", hostname: "[1::2]"}
  - name: padded-zeros
    spec: ["whatwg#concept-ipv6-serializer"]
    input: {text: "http://[1:0000:000:00:2:3:4:5]/"}
    expect: {href: "http://[1::2:3:4:5]/", hostname: "[1::2:3:4:5]"}
  - name: unclosed
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2/"}
    error: IPv6-unclosed
  - name: only-open-bracket
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[/"}
    error: IPv6-unclosed
  - name: unclosed-after-letter
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::ab/"}
    error: IPv6-unclosed
  - name: unclosed-after-digits
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::23/"}
    error: IPv6-unclosed
  - name: closed-by-brace
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2}/"}
    error: IPv6-unclosed
  - name: open-bracket-last
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h.test[/"}
    error: domain-to-ASCII
  - name: closing-bracket-only
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://1]/"}
    error: domain-to-ASCII
  - name: unclosed-before-port
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2:81/"}
    error: IPv6-unclosed
  - name: closed-after-slash
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2/]"}
    error: IPv6-unclosed
  - name: text-after-bracket
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2]x/"}
    error: IPv6-unclosed
  - name: port-without-colon
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2]81/"}
    error: IPv6-unclosed
  - name: dot-after-bracket
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2]./"}
    error: IPv6-unclosed
  - name: second-closing-bracket
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://[1::2]]/"}
    error: IPv6-invalid-code-point
  - name: text-before-bracket
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://x[1::2]/"}
    error: domain-to-ASCII
  - name: escaped-brackets
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://%5B1%3A%3A2%5D/"}
    error: domain-to-ASCII
  - name: no-brackets
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://a::2/"}
    error: port-invalid
  - name: non-special
    spec: ["whatwg#concept-host-parser"]
    input: {text: "app://[A:0:0::0B]:1/"}
    expect: {href: "app://[a::b]:1/", hostname: "[a::b]"}
  - name: non-special-invalid
    spec: ["whatwg#concept-host-parser"]
    input: {text: "app://[1:2]/"}
    error: IPv6-too-few-pieces
  - name: file
    spec: ["whatwg#concept-host-parser"]
    input: {text: "file://[A:0:0::0B]/p"}
    expect: {href: "file://[a::b]/p", hostname: "[a::b]"}
  - name: file-with-port
    spec: ["whatwg#concept-host-parser"]
    input: {text: "file://[1::2]:81/p"}
    error: IPv6-unclosed
  - name: before-query
    spec: ["whatwg#host-state"]
    input: {text: "http://[1::2]?q"}
    expect: {href: "http://[1::2]/?q", hostname: "[1::2]"}
  - name: before-fragment
    spec: ["whatwg#host-state"]
    input: {text: "http://[1::2]#f"}
    expect: {href: "http://[1::2]/#f", hostname: "[1::2]"}
  - name: before-backslash
    spec: ["whatwg#host-state"]
    input: {text: "http://[1::2]\\p"}
    expect: {href: "http://[1::2]/p", hostname: "[1::2]"}
  - name: bracket-in-port
    spec: ["whatwg#host-state"]
    input: {text: "http://[1::2]:[3]/"}
    error: port-invalid
