format: 1
suite: whatwg/host/domain
op: whatwg_parse
spec: ["whatwg#concept-domain-to-ascii"]
source: derived
cases:
  - name: lower-cased
    input: {text: "http://ABCDEFGHIJKLMNOPQRSTUVWXYZ.test/"}
    expect:
      href: "http://abcdefghijklmnopqrstuvwxyz.test/"
      hostname: "abcdefghijklmnopqrstuvwxyz.test"
  - name: one-label
    input: {text: "http://intranet/"}
    expect: {href: "http://intranet/", hostname: "intranet"}
  - name: localhost-stays
    input: {text: "http://LOCALHOST/"}
    expect: {href: "http://localhost/", hostname: "localhost"}
  - name: trailing-dot
    input: {text: "http://h.test./"}
    expect: {href: "http://h.test./", hostname: "h.test."}
  - name: leading-dot
    input: {text: "http://.h.test/"}
    expect: {href: "http://.h.test/", hostname: ".h.test"}
  - name: empty-label
    input: {text: "http://h..test/"}
    expect: {href: "http://h..test/", hostname: "h..test"}
  - name: only-dots
    input: {text: "http://.../"}
    expect: {href: "http://.../", hostname: "..."}
  - name: underscore
    input: {text: "http://_srv.a_b.test/"}
    expect: {href: "http://_srv.a_b.test/", hostname: "_srv.a_b.test"}
  - name: hyphens-anywhere
    input: {text: "http://-a.b-.cd--e.test/"}
    expect: {href: "http://-a.b-.cd--e.test/", hostname: "-a.b-.cd--e.test"}
  - name: label-of-64
    input: {text: "http://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.test/"}
    expect:
      href: "http://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.test/"
      hostname: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.test"
    why: "DNS lengths are not enforced."
  - name: domain-of-259
    input:
      text: "http://abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.test/"
    expect:
      href: "http://abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.test/"
      hostname: "abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.test"
  - name: ascii-punycode
    input: {text: "http://xn--bcher-kva.test/"}
    expect: {href: "http://xn--bcher-kva.test/", hostname: "xn--bcher-kva.test"}
  - name: ascii-punycode-upper-case
    input: {text: "http://XN--BCHER-KVA.test/"}
    expect: {href: "http://xn--bcher-kva.test/", hostname: "xn--bcher-kva.test"}
  - name: ascii-punycode-empty
    input: {text: "http://xn--.test/"}
    expect: {href: "http://xn--.test/", hostname: "xn--.test"}
    why: "Changed lately: an all-ASCII domain is only lower-cased, whatever its xn-- labels hold. Older libraries reject it."
  - name: ascii-punycode-cut-short
    input: {text: "http://xn--bcher-kv9.test/"}
    expect: {href: "http://xn--bcher-kv9.test/", hostname: "xn--bcher-kv9.test"}
    why: "Changed lately: xn-- labels in an all-ASCII domain are not checked. Older libraries reject it."
  - name: ascii-punycode-of-ascii
    input: {text: "http://xn--abc-.test/"}
    expect: {href: "http://xn--abc-.test/", hostname: "xn--abc-.test"}
    why: "Changed lately: xn-- labels in an all-ASCII domain are not checked. Older libraries reject it."
  - name: ascii-punycode-of-disallowed
    input: {text: "http://xn--a-so7g.test/"}
    expect: {href: "http://xn--a-so7g.test/", hostname: "xn--a-so7g.test"}
    why: "Changed lately: xn-- labels in an all-ASCII domain are not checked. Older libraries reject it."
  - name: ascii-punycode-breaks-bidi-rule
    input: {text: "http://1a.xn--4db/"}
    expect: {href: "http://1a.xn--4db/", hostname: "1a.xn--4db"}
    why: "Changed lately: xn-- labels in an all-ASCII domain are not checked. Older libraries reject it."
  - name: ascii-punycode-escaped
    input: {text: "http://%78n--.test/"}
    expect: {href: "http://xn--.test/", hostname: "xn--.test"}
    why: "Changed lately: the domain is all ASCII once decoded, so it is not checked. Older libraries reject it."
  - name: ascii-punycode-forbidden-character
    input: {text: "http://xn--a^b.test/"}
    error: domain-to-ASCII
  - name: maps-to-nothing
    input: {text: "http://\u00AD\u200B/"}
    error: domain-to-ASCII
  - name: escapes-are-decoded
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://%48%2etes%74/"}
    expect: {href: "http://h.test/", hostname: "h.test"}
  - name: escaped-utf-8
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://b%C3%bccher.test/"}
    expect: {href: "http://xn--bcher-kva.test/", hostname: "xn--bcher-kva.test"}
  - name: escaped-and-literal
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://é%C3%A9.test/"}
    expect: {href: "http://xn--9caa.test/", hostname: "xn--9caa.test"}
  - name: escaped-bom
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://%EF%BB%BFh.test/"}
    expect: {href: "http://h.test/", hostname: "h.test"}
  - name: decoded-only-once
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://%2568.test/"}
    error: domain-to-ASCII
  - name: plus-is-not-a-space
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://a+%62.test/"}
    expect: {href: "http://a+b.test/", hostname: "a+b.test"}
  - name: lone-percent-at-end
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h.test%/"}
    error: domain-to-ASCII
  - name: escape-cut-short
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h.test%6/"}
    error: domain-to-ASCII
  - name: escape-not-hex
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h%6g.test/"}
    error: domain-to-ASCII
  - name: latin-1-escape
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://b%FCcher.test/"}
    error: domain-to-ASCII
  - name: utf-8-cut-short
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h%E2%82.test/"}
    error: domain-to-ASCII
  - name: overlong-utf-8
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h%C0%AEtest/"}
    error: domain-to-ASCII
  - name: utf-8-surrogate
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h%ED%A0%80.test/"}
    error: domain-to-ASCII
  - name: utf-8-above-unicode
    spec: ["whatwg#concept-host-parser"]
    input: {text: "http://h%F4%90%80%80.test/"}
    error: domain-to-ASCII
  - name: maps-to-slash
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a\uFF0Fb.test/"}
    error: domain-to-ASCII
    why: "Forbidden characters are looked for after mapping."
  - name: maps-to-colon
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a\uFF1A81/"}
    error: domain-to-ASCII
  - name: maps-to-at-sign
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a\uFF20b.test/"}
    error: domain-to-ASCII
  - name: maps-to-percent
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a\uFF0562.test/"}
    error: domain-to-ASCII
  - name: maps-to-space
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a\u00A0b.test/"}
    error: domain-to-ASCII
  - name: maps-to-text-with-slash
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a\u2105.test/"}
    error: domain-to-ASCII
  - name: maps-to-brackets
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://\uFF3B1\uFF3D.test/"}
    error: domain-to-ASCII
  - name: forbidden-in-international-label
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://é^.test/"}
    error: domain-to-ASCII
  - name: control-in-international-label
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://é\u0001.test/"}
    error: domain-to-ASCII
  - name: forbidden-composes-away
    spec: ["whatwg#forbidden-domain-code-point"]
    input: {text: "http://a<\u0338.test/"}
    expect: {href: "http://xn--a-ngo.test/", hostname: "xn--a-ngo.test"}
    why: "\"<\" and U+0338 compose to U+226E before forbidden characters are looked for."
