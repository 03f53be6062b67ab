format: 1
suite: whatwg/host/idna-mapping
op: whatwg_parse
spec: ["uts46#IDNA_Mapping_Table"]
source: derived
cases:
  - name: valid
    input: {text: "https://bücher.test/"}
    expect: {href: "https://xn--bcher-kva.test/", hostname: "xn--bcher-kva.test"}
  - name: upper-case
    input: {text: "https://BÜCHER.Test/"}
    expect: {href: "https://xn--bcher-kva.test/", hostname: "xn--bcher-kva.test"}
  - name: cyrillic-upper-case
    input: {text: "https://ПРИМЕР.test/"}
    expect: {href: "https://xn--e1afmkfd.test/", hostname: "xn--e1afmkfd.test"}
  - name: astral-upper-case
    input: {text: "https://\U00010400.test/"}
    expect: {href: "https://xn--hj8c.test/", hostname: "xn--hj8c.test"}
  - name: cherokee-maps-to-upper-case
    input: {text: "https://\uAB70.test/"}
    expect: {href: "https://xn--58d.test/", hostname: "xn--58d.test"}
    why: "The table follows case folding, not lower-casing."
  - name: dotted-capital-i
    input: {text: "https://İ.test/"}
    expect: {href: "https://xn--i-9bb.test/", hostname: "xn--i-9bb.test"}
  - name: dotless-i
    input: {text: "https://ı.test/"}
    expect: {href: "https://xn--cfa.test/", hostname: "xn--cfa.test"}
  - name: kelvin-sign
    input: {text: "https://\u212A.test/"}
    expect: {href: "https://k.test/", hostname: "k.test"}
  - name: fullwidth
    input: {text: "https://\uFF28\uFF49.test/"}
    expect: {href: "https://hi.test/", hostname: "hi.test"}
  - name: mathematical-letter
    input: {text: "https://\U0001D421.test/"}
    expect: {href: "https://h.test/", hostname: "h.test"}
  - name: ligature
    input: {text: "https://o\uFB03ce.test/"}
    expect: {href: "https://office.test/", hostname: "office.test"}
  - name: one-to-many
    input: {text: "https://\u3392.test/"}
    expect: {href: "https://mhz.test/", hostname: "mhz.test"}
  - name: halfwidth-katakana
    input: {text: "https://\uFF76\uFF9E.test/"}
    expect: {href: "https://xn--mck.test/", hostname: "xn--mck.test"}
  - name: sharp-s
    input: {text: "https://straße.test/"}
    expect: {href: "https://xn--strae-oqa.test/", hostname: "xn--strae-oqa.test"}
    why: "Processing is nontransitional: the four deviation characters stay."
  - name: final-sigma
    input: {text: "https://ας.test/"}
    expect: {href: "https://xn--mxa8a.test/", hostname: "xn--mxa8a.test"}
  - name: capital-sigma-last
    input: {text: "https://ΑΣ.test/"}
    expect: {href: "https://xn--mxa0b.test/", hostname: "xn--mxa0b.test"}
  - name: capital-sharp-s
    input: {text: "https://STRA\u1E9EE.test/"}
    expect: {href: "https://xn--strae-oqa.test/", hostname: "xn--strae-oqa.test"}
    why: "Changed in Unicode 15.1: U+1E9E maps to U+00DF. Older tables give \"ss\"."
  - name: georgian-capital
    input: {text: "https://\u10A0.test/"}
    expect: {href: "https://xn--rkj.test/", hostname: "xn--rkj.test"}
    why: "Changed in Unicode 16: older tables disallow it."
  - name: soft-hyphen-is-ignored
    input: {text: "https://a\u00ADb.test/"}
    expect: {href: "https://ab.test/", hostname: "ab.test"}
  - name: zero-width-space-is-ignored
    input: {text: "https://a\u200Bb.test/"}
    expect: {href: "https://ab.test/", hostname: "ab.test"}
  - name: word-joiner-is-ignored
    input: {text: "https://a\u2060b.test/"}
    expect: {href: "https://ab.test/", hostname: "ab.test"}
  - name: variation-selector-is-ignored
    input: {text: "https://\u2764\uFE0F.test/"}
    expect: {href: "https://xn--qei.test/", hostname: "xn--qei.test"}
  - name: astral-variation-selector-is-ignored
    input: {text: "https://a\U000E0100.test/"}
    expect: {href: "https://a.test/", hostname: "a.test"}
  - name: hangul-filler-is-ignored
    input: {text: "https://a\u3164b.test/"}
    expect: {href: "https://ab.test/", hostname: "ab.test"}
    why: "Changed in Unicode 16: older tables disallow it."
  - name: ignored-leaves-empty-label
    input: {text: "https://a.\u00AD.test/"}
    expect: {href: "https://a..test/", hostname: "a..test"}
  - name: ideographic-full-stop
    input: {text: "https://a\u3002test/"}
    expect: {href: "https://a.test/", hostname: "a.test"}
  - name: fullwidth-full-stop
    input: {text: "https://a\uFF0Etest/"}
    expect: {href: "https://a.test/", hostname: "a.test"}
  - name: halfwidth-full-stop
    input: {text: "https://é\uFF61é/"}
    expect: {href: "https://xn--9ca.xn--9ca/", hostname: "xn--9ca.xn--9ca"}
  - name: one-dot-leader
    input: {text: "https://a\u2024test/"}
    error: domain-to-ASCII
  - name: digit-with-full-stop
    input: {text: "https://a\u2488test/"}
    error: domain-to-ASCII
  - name: c1-control
    input: {text: "https://a\u0080.test/"}
    error: domain-to-ASCII
  - name: private-use
    input: {text: "https://a\uE000.test/"}
    error: domain-to-ASCII
  - name: noncharacter
    input: {text: "https://a\uFDD0.test/"}
    error: domain-to-ASCII
  - name: replacement-character
    input: {text: "https://a\uFFFD.test/"}
    error: domain-to-ASCII
  - name: last-code-point
    input: {text: "https://a\U0010FFFF.test/"}
    error: domain-to-ASCII
  - name: unassigned
    input: {text: "https://a\U00050000.test/"}
    error: domain-to-ASCII
  - name: left-to-right-mark
    input: {text: "https://a\u200E.test/"}
    error: domain-to-ASCII
  - name: line-separator
    input: {text: "https://a\u2028.test/"}
    error: domain-to-ASCII
  - name: tag-character
    input: {text: "https://a\U000E0061.test/"}
    error: domain-to-ASCII
  - name: emoji
    input: {text: "https://\U0001F511.test/"}
    expect: {href: "https://xn--kv8h.test/", hostname: "xn--kv8h.test"}
  - name: not-equal-sign
    input: {text: "https://a\u2260b.test/"}
    expect: {href: "https://xn--ab-miv.test/", hostname: "xn--ab-miv.test"}
  - name: middle-dot-needs-no-context
    input: {text: "https://a\u00B7b.test/"}
    expect: {href: "https://xn--ab-0ea.test/", hostname: "xn--ab-0ea.test"}
    why: "The CONTEXTO rules of IDNA2008 do not apply."
  - name: new-in-unicode-16
    input: {text: "https://\u1C89.test/"}
    expect: {href: "https://xn--d4f.test/", hostname: "xn--d4f.test"}
    why: "U+1C89 came with Unicode 16. Older tables disallow it."
  - name: new-in-unicode-17
    input: {text: "https://\U000323B0.test/"}
    expect: {href: "https://xn--031o.test/", hostname: "xn--031o.test"}
    why: "U+323B0 came with Unicode 17. Older tables disallow it."
  - name: composed
    spec: ["uts46#Processing"]
    input: {text: "https://e\u0301.test/"}
    expect: {href: "https://xn--9ca.test/", hostname: "xn--9ca.test"}
  - name: composed-after-mapping
    spec: ["uts46#Processing"]
    input: {text: "https://E\u0301.test/"}
    expect: {href: "https://xn--9ca.test/", hostname: "xn--9ca.test"}
  - name: composed-across-ignored
    spec: ["uts46#Processing"]
    input: {text: "https://e\u00AD\u0301.test/"}
    expect: {href: "https://xn--9ca.test/", hostname: "xn--9ca.test"}
  - name: marks-are-reordered
    spec: ["uts46#Processing"]
    input: {text: "https://q\u0307\u0323.test/"}
    expect: {href: "https://xn--q-9bb7f.test/", hostname: "xn--q-9bb7f.test"}
  - name: hangul-is-composed
    spec: ["uts46#Processing"]
    input: {text: "https://\u1112\u1161\u11AB.test/"}
    expect: {href: "https://xn--6q8b.test/", hostname: "xn--6q8b.test"}
  - name: only-international-labels-are-encoded
    spec: ["uts46#ToASCII"]
    input: {text: "https://www.é.b.ü/"}
    expect: {href: "https://www.xn--9ca.b.xn--tda/", hostname: "www.xn--9ca.b.xn--tda"}
  - name: repeated-character
    spec: ["uts46#ToASCII"]
    input: {text: "https://éaéaé.test/"}
    expect: {href: "https://xn--aa-9iabb.test/", hostname: "xn--aa-9iabb.test"}
  - name: descending-characters
    spec: ["uts46#ToASCII"]
    input: {text: "https://üöäßa.test/"}
    expect: {href: "https://xn--a-pfao5e3a.test/", hostname: "xn--a-pfao5e3a.test"}
  - name: far-apart-characters
    spec: ["uts46#ToASCII"]
    input: {text: "https://aé日\U00020000.test/"}
    expect: {href: "https://xn--a-bga0768es2ss.test/", hostname: "xn--a-bga0768es2ss.test"}
  - name: many-distinct-characters
    spec: ["uts46#ToASCII"]
    input: {text: "https://東京の天気と明日の予報をしらべる.test/"}
    expect:
      href: "https://xn--68j7arb0d5epa6c3417bgkav70g6uc566dnqai0odqw.test/"
      hostname: "xn--68j7arb0d5epa6c3417bgkav70g6uc566dnqai0odqw.test"
  - name: punycode-damping-upper-edge
    spec: ["uts46#ToASCII"]
    input: {text: "https://掀賒嶗.test/"}
    expect: {href: "https://xn--5pt94ky04b.test/", hostname: "xn--5pt94ky04b.test"}
    why: "The answer turns on the exact constants of the bias adaptation in RFC 3492 6.1."
  - name: punycode-damping-lower-edge
    spec: ["uts46#ToASCII"]
    input: {text: "https://捅玗剸錀.test/"}
    expect: {href: "https://xn--ter722bekm9t3a.test/", hostname: "xn--ter722bekm9t3a.test"}
    why: "The answer turns on the exact constants of the bias adaptation in RFC 3492 6.1."
  - name: punycode-bias-threshold
    spec: ["uts46#ToASCII"]
    input: {text: "https://亥众矋渻.test/"}
    expect: {href: "https://xn--ulqsku83f0pi.test/", hostname: "xn--ulqsku83f0pi.test"}
    why: "The answer turns on the exact constants of the bias adaptation in RFC 3492 6.1."
  - name: punycode-bias-above-threshold
    spec: ["uts46#ToASCII"]
    input: {text: "https://膆笷便偳.test/"}
    expect: {href: "https://xn--wtqyqn37htjf.test/", hostname: "xn--wtqyqn37htjf.test"}
    why: "The answer turns on the exact constants of the bias adaptation in RFC 3492 6.1."
  - name: trailing-dot
    spec: ["uts46#ToASCII"]
    input: {text: "https://é.test./"}
    expect: {href: "https://xn--9ca.test./", hostname: "xn--9ca.test."}
  - name: empty-labels
    spec: ["uts46#ToASCII"]
    input: {text: "https://.é..test/"}
    expect: {href: "https://.xn--9ca..test/", hostname: ".xn--9ca..test"}
    why: "VerifyDnsLength is false."
  - name: label-over-63
    spec: ["uts46#ToASCII"]
    input:
      text: "https://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaé.test/"
    expect:
      href: "https://xn--aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-9eg.test/"
      hostname: "xn--aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-9eg.test"
  - name: ascii-label-over-63
    spec: ["uts46#ToASCII"]
    input: {text: "https://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.é/"}
    expect:
      href: "https://aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.xn--9ca/"
      hostname: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.xn--9ca"
  - name: domain-over-253
    spec: ["uts46#ToASCII"]
    input:
      text: "https://abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.é/"
    expect:
      href: "https://abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.xn--9ca/"
      hostname: "abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.abcd.xn--9ca"
