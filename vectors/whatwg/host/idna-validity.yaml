format: 1
suite: whatwg/host/idna-validity
op: whatwg_parse
spec: ["uts46#Validity_Criteria"]
source: derived
cases:
  - name: punycode-beside-international
    spec: ["uts46#Processing"]
    input: {text: "https://xn--bcher-kva.é/"}
    expect: {href: "https://xn--bcher-kva.xn--9ca/", hostname: "xn--bcher-kva.xn--9ca"}
    why: "One non-ASCII character anywhere has every xn-- label decoded and checked."
  - name: punycode-upper-case
    spec: ["uts46#Processing"]
    input: {text: "https://XN--BCHER-KVA.é/"}
    expect: {href: "https://xn--bcher-kva.xn--9ca/", hostname: "xn--bcher-kva.xn--9ca"}
  - name: punycode-fullwidth-prefix
    spec: ["uts46#Processing"]
    input: {text: "https://\uFF58n--bcher-kva.test/"}
    expect: {href: "https://xn--bcher-kva.test/", hostname: "xn--bcher-kva.test"}
  - name: punycode-without-ascii-part
    spec: ["uts46#Processing"]
    input: {text: "https://xn--wgv71a.é/"}
    expect: {href: "https://xn--wgv71a.xn--9ca/", hostname: "xn--wgv71a.xn--9ca"}
  - name: punycode-with-hyphens
    spec: ["uts46#Processing"]
    input: {text: "https://xn--a-b--3ra.é/"}
    expect: {href: "https://xn--a-b--3ra.xn--9ca/", hostname: "xn--a-b--3ra.xn--9ca"}
  - name: punycode-of-deviation
    spec: ["uts46#Processing"]
    input: {text: "https://xn--strae-oqa.é/"}
    expect: {href: "https://xn--strae-oqa.xn--9ca/", hostname: "xn--strae-oqa.xn--9ca"}
  - name: punycode-empty
    spec: ["uts46#Processing"]
    input: {text: "https://xn--.é/"}
    error: domain-to-ASCII
  - name: punycode-of-ascii
    spec: ["uts46#Processing"]
    input: {text: "https://xn--abc-.é/"}
    error: domain-to-ASCII
  - name: punycode-cut-short
    spec: ["uts46#Processing"]
    input: {text: "https://xn--bcher-kv9.é/"}
    error: domain-to-ASCII
  - name: punycode-bad-digit
    spec: ["uts46#Processing"]
    input: {text: "https://xn--bcher-k_a.é/"}
    error: domain-to-ASCII
  - name: punycode-leading-delimiter
    spec: ["uts46#Processing"]
    input: {text: "https://xn---9ca.é/"}
    error: domain-to-ASCII
    why: "RFC 3492 reads a \"-\" with nothing before it as a digit, which it is not."
  - name: punycode-overflow
    spec: ["uts46#Processing"]
    input: {text: "https://xn--99999999999999999999a.é/"}
    error: domain-to-ASCII
  - name: punycode-wraps-at-32-bits
    spec: ["uts46#Processing"]
    input: {text: "https://xn--l3902716a.é/"}
    error: domain-to-ASCII
    why: "Modulo 2^32 this would decode to U+00E9."
  - name: punycode-wraps-at-64-bits
    spec: ["uts46#Processing"]
    input: {text: "https://xn--qs124498107776961m.é/"}
    error: domain-to-ASCII
    why: "Modulo 2^64 this would decode to U+00E9."
  - name: punycode-holds-non-ascii
    spec: ["uts46#Processing"]
    input: {text: "https://xn--büch-kva.test/"}
    error: domain-to-ASCII
  - name: punycode-checked-after-ignored
    spec: ["uts46#Processing"]
    input: {text: "https://xn--abc-.te\u00ADst/"}
    error: domain-to-ASCII
    why: "The domain is not ASCII before mapping, so it is checked."
  - name: prefix-not-first
    spec: ["uts46#Processing"]
    input: {text: "https://axn--b.é/"}
    expect: {href: "https://axn--b.xn--9ca/", hostname: "axn--b.xn--9ca"}
  - name: prefix-with-one-hyphen
    spec: ["uts46#Processing"]
    input: {text: "https://xn-é.test/"}
    expect: {href: "https://xn--xn--dma.test/", hostname: "xn--xn--dma.test"}
  - name: not-nfc
    input: {text: "https://xn--e-xbb.é/"}
    error: domain-to-ASCII
    why: "A decoded label must be in Normalization Form C already."
  - name: marks-out-of-order
    input: {text: "https://xn--x-xbb8z.é/"}
    error: domain-to-ASCII
  - name: decodes-to-prefix
    input: {text: "https://xn--xn---epa.é/"}
    error: domain-to-ASCII
    why: "A decoded label cannot itself start with \"xn--\"."
  - name: decodes-to-mapped
    input: {text: "https://xn--a-kfa.é/"}
    error: domain-to-ASCII
  - name: decodes-to-ignored
    input: {text: "https://xn--a-vca.é/"}
    error: domain-to-ASCII
  - name: decodes-to-disallowed
    input: {text: "https://xn--a-so7g.é/"}
    error: domain-to-ASCII
  - name: decodes-to-full-stop
    input: {text: "https://xn--ab-r13a.é/"}
    error: domain-to-ASCII
  - name: decodes-to-surrogate
    input: {text: "https://xn--a-rc4g.é/"}
    error: domain-to-ASCII
  - name: decodes-to-leading-mark
    input: {text: "https://xn--a-wbb.é/"}
    error: domain-to-ASCII
  - name: decodes-to-lone-joiner
    input: {text: "https://xn--ab-m1t.é/"}
    error: domain-to-ASCII
  - name: hyphen-first
    input: {text: "https://-é.test/"}
    expect: {href: "https://xn----bga.test/", hostname: "xn----bga.test"}
    why: "CheckHyphens is false."
  - name: hyphen-last
    input: {text: "https://é-.test/"}
    expect: {href: "https://xn----9fa.test/", hostname: "xn----9fa.test"}
  - name: hyphens-third-and-fourth
    input: {text: "https://ab--é.test/"}
    expect: {href: "https://xn--ab---epa.test/", hostname: "xn--ab---epa.test"}
  - name: underscore
    input: {text: "https://_é.a_b/"}
    expect: {href: "https://xn--_-bga.a_b/", hostname: "xn--_-bga.a_b"}
    why: "UseSTD3ASCIIRules is false."
  - name: maps-to-punctuation
    input: {text: "https://a\u2474.test/"}
    expect: {href: "https://a(1).test/", hostname: "a(1).test"}
  - name: nonspacing-mark-first
    input: {text: "https://\u0301a.test/"}
    error: domain-to-ASCII
  - name: spacing-mark-first
    input: {text: "https://\u0903a.test/"}
    error: domain-to-ASCII
  - name: enclosing-mark-first
    input: {text: "https://\u20DDa.test/"}
    error: domain-to-ASCII
  - name: mark-first-in-second-label
    input: {text: "https://a.\u0301b/"}
    error: domain-to-ASCII
  - name: mark-first-after-ignored
    input: {text: "https://\u00AD\u0301a.test/"}
    error: domain-to-ASCII
  - name: mark-second
    input: {text: "https://x\u0301.test/"}
    expect: {href: "https://xn--x-xbb.test/", hostname: "xn--x-xbb.test"}
  - name: zwj-after-virama
    input: {text: "https://\u0915\u094D\u200D\u0937.test/"}
    expect: {href: "https://xn--11b2ezcw70k.test/", hostname: "xn--11b2ezcw70k.test"}
    why: "RFC 5892 A.2."
  - name: zwj-last-after-virama
    input: {text: "https://\u0915\u094D\u200D.test/"}
    expect: {href: "https://xn--11b6iy14e.test/", hostname: "xn--11b6iy14e.test"}
  - name: zwj-first
    input: {text: "https://\u200Da.test/"}
    error: domain-to-ASCII
  - name: zwj-between-letters
    input: {text: "https://x\u200Dy.test/"}
    error: domain-to-ASCII
  - name: zwj-after-other-mark
    input: {text: "https://\u0915\u093C\u200D\u0937.test/"}
    error: domain-to-ASCII
  - name: zwj-after-accent
    input: {text: "https://x\u0301\u200Dy.test/"}
    error: domain-to-ASCII
  - name: zwj-first-with-virama-last
    input: {text: "https://\u200D\u0915\u094D.test/"}
    error: domain-to-ASCII
  - name: zwj-before-virama
    input: {text: "https://\u0915\u200D\u094D.test/"}
    error: domain-to-ASCII
  - name: zwj-between-joining-letters
    input: {text: "https://\u0628\u200D\u0628.test/"}
    error: domain-to-ASCII
    why: "Only the non-joiner may stand between joining letters."
  - name: zwj-in-emoji-sequence
    input: {text: "https://\U0001F469\u200D\U0001F4BB.test/"}
    error: domain-to-ASCII
  - name: zwnj-after-virama
    input: {text: "https://\u0915\u094D\u200C\u0937.test/"}
    expect: {href: "https://xn--11b2ezcs70k.test/", hostname: "xn--11b2ezcs70k.test"}
    why: "RFC 5892 A.1."
  - name: zwnj-between-dual-joining
    input: {text: "https://\u0628\u200C\u062A.test/"}
    expect: {href: "https://xn--ngbe199q.test/", hostname: "xn--ngbe199q.test"}
  - name: zwnj-before-right-joining
    input: {text: "https://\u0628\u200C\u0627.test/"}
    expect: {href: "https://xn--mgbb899q.test/", hostname: "xn--mgbb899q.test"}
  - name: zwnj-after-left-joining
    input: {text: "https://\uA872\u200C\uA840.test/"}
    expect: {href: "https://xn--0ug4674ciea.test/", hostname: "xn--0ug4674ciea.test"}
  - name: zwnj-among-transparent
    input: {text: "https://\u0628\u064E\u200C\u064F\u062A.test/"}
    expect: {href: "https://xn--ngbe1ie8504a.test/", hostname: "xn--ngbe1ie8504a.test"}
  - name: zwnj-after-right-joining
    input: {text: "https://\u0627\u200C\u0628.test/"}
    error: domain-to-ASCII
  - name: zwnj-before-left-joining
    input: {text: "https://\uA840\u200C\uA872.test/"}
    error: domain-to-ASCII
  - name: zwnj-before-non-joining
    input: {text: "https://\u0628\u200C\u0621.test/"}
    error: domain-to-ASCII
  - name: zwnj-after-non-joining
    input: {text: "https://\u0628\u0621\u200C\u0628.test/"}
    error: domain-to-ASCII
    why: "Only transparent characters may lie between the joining letter and the non-joiner."
  - name: zwnj-before-non-joining-then-joining
    input: {text: "https://\u0628\u200C\u0621\u0628.test/"}
    error: domain-to-ASCII
  - name: zwnj-first
    input: {text: "https://\u200C\uA840.test/"}
    error: domain-to-ASCII
  - name: zwnj-last
    input: {text: "https://\uA840\u200C.test/"}
    error: domain-to-ASCII
  - name: zwnj-between-letters
    input: {text: "https://x\u200Cy.test/"}
    error: domain-to-ASCII
  - name: second-joiner-is-checked
    input: {text: "https://\u0915\u094D\u200C\u0937\u200C\u0937.test/"}
    error: domain-to-ASCII
  - name: bidi-hebrew
    input: {text: "https://\u05D0\u05D1.test/"}
    expect: {href: "https://xn--4dbc.test/", hostname: "xn--4dbc.test"}
  - name: bidi-arabic
    input: {text: "https://\u0627\u0628.test/"}
    expect: {href: "https://xn--mgbc.test/", hostname: "xn--mgbc.test"}
  - name: bidi-empty-label
    input: {text: "https://\u05D0..test./"}
    expect: {href: "https://xn--4db..test./", hostname: "xn--4db..test."}
  - name: bidi-1-digit-first
    input: {text: "https://1\u05D0.test/"}
    error: domain-to-ASCII
    why: "RFC 5893 rule 1: a label starts with a letter of class L, R or AL."
  - name: bidi-1-arabic-digit-first
    input: {text: "https://\u0661\u0628.test/"}
    error: domain-to-ASCII
  - name: bidi-1-only-arabic-digit
    input: {text: "https://\u0661.test/"}
    error: domain-to-ASCII
    why: "Class AN alone makes the domain a bidi domain."
  - name: bidi-1-hyphen-first
    input: {text: "https://-\u05D0.test/"}
    error: domain-to-ASCII
  - name: bidi-1-earlier-ascii-label
    input: {text: "https://1a.\u05D0/"}
    error: domain-to-ASCII
    why: "One right-to-left label puts every label of the domain under the rule."
  - name: bidi-1-later-ascii-label
    input: {text: "https://\u05D0.1a/"}
    error: domain-to-ASCII
  - name: bidi-1-from-punycode
    input: {text: "https://1é.xn--4db/"}
    error: domain-to-ASCII
  - name: bidi-not-a-bidi-domain
    input: {text: "https://1é.2a-/"}
    expect: {href: "https://xn--1-bga.2a-/", hostname: "xn--1-bga.2a-"}
  - name: bidi-2-latin-inside
    input: {text: "https://\u05D0a\u05D1.test/"}
    error: domain-to-ASCII
    why: "RFC 5893 rule 2: a right-to-left label holds no class L."
  - name: bidi-2-neutrals-inside
    input: {text: "https://\u05D0-,$_1\u05D1.test/"}
    expect: {href: "https://xn---,$_1-fxgm.test/", hostname: "xn---,$_1-fxgm.test"}
  - name: bidi-2-hebrew-and-arabic
    input: {text: "https://\u05D0\u0628.test/"}
    expect: {href: "https://xn--4db0p.test/", hostname: "xn--4db0p.test"}
  - name: bidi-2-joiner-inside
    input: {text: "https://\u05D0\u094D\u200D\u05D1.test/"}
    expect: {href: "https://xn--4dbc98xvz6a.test/", hostname: "xn--4dbc98xvz6a.test"}
  - name: bidi-3-hyphen-last
    input: {text: "https://\u05D0-.test/"}
    error: domain-to-ASCII
    why: "RFC 5893 rule 3: it ends with R, AL, EN or AN, and then any marks."
  - name: bidi-3-hyphen-and-mark-last
    input: {text: "https://\u05D0-\u05B0.test/"}
    error: domain-to-ASCII
  - name: bidi-3-marks-last
    input: {text: "https://\u05D0\u05B0\u05B1.test/"}
    expect: {href: "https://xn--7cbc5g.test/", hostname: "xn--7cbc5g.test"}
  - name: bidi-3-digit-last
    input: {text: "https://\u05D01.test/"}
    expect: {href: "https://xn--1-zhc.test/", hostname: "xn--1-zhc.test"}
  - name: bidi-3-arabic-digit-last
    input: {text: "https://\u0628\u0661.test/"}
    expect: {href: "https://xn--ngb8i.test/", hostname: "xn--ngb8i.test"}
  - name: bidi-4-both-digits
    input: {text: "https://\u06281\u0661.test/"}
    error: domain-to-ASCII
    why: "RFC 5893 rule 4: it does not mix classes EN and AN."
  - name: bidi-4-both-digits-reversed
    input: {text: "https://\u0628\u06611.test/"}
    error: domain-to-ASCII
  - name: bidi-4-digits-in-two-labels
    input: {text: "https://\u06281.\u0628\u0661/"}
    expect: {href: "https://xn--1-0mc.xn--ngb8i/", hostname: "xn--1-0mc.xn--ngb8i"}
  - name: bidi-5-hebrew-inside
    input: {text: "https://a\u05D0b.test/"}
    error: domain-to-ASCII
    why: "RFC 5893 rule 5: a left-to-right label holds no R, AL or AN."
  - name: bidi-5-arabic-inside
    input: {text: "https://a\u0628b.test/"}
    error: domain-to-ASCII
  - name: bidi-5-arabic-digit-inside
    input: {text: "https://a\u0661b.test/"}
    error: domain-to-ASCII
  - name: bidi-5-neutrals-inside
    input: {text: "https://a-,$_1b.\u05D0/"}
    expect: {href: "https://a-,$_1b.xn--4db/", hostname: "a-,$_1b.xn--4db"}
  - name: bidi-5-every-allowed-class
    input: {text: "https://\u0915-,$_1\u094D\u200Db.\u05D0/"}
    expect:
      href: "https://xn---,$_1b-otmy7a040o.xn--4db/"
      hostname: "xn---,$_1b-otmy7a040o.xn--4db"
  - name: bidi-6-hyphen-last
    input: {text: "https://a-.\u05D0/"}
    error: domain-to-ASCII
    why: "RFC 5893 rule 6: it ends with L or EN, and then any marks."
  - name: bidi-6-symbol-last
    input: {text: "https://a\u2603.\u05D0/"}
    error: domain-to-ASCII
  - name: bidi-6-digit-last
    input: {text: "https://a1.\u05D0/"}
    expect: {href: "https://a1.xn--4db/", hostname: "a1.xn--4db"}
  - name: bidi-6-mark-last
    input: {text: "https://x\u0301.\u05D0/"}
    expect: {href: "https://xn--x-xbb.xn--4db/", hostname: "xn--x-xbb.xn--4db"}
