format: 1
suite: whatwg/parse/path
op: whatwg_parse
spec: ["whatwg#path-state"]
source: derived
cases:
  - name: dot-inside
    input: {text: "http://h.test/a/./b"}
    expect: {href: "http://h.test/a/b", pathname: "/a/b"}
  - name: dot-last
    input: {text: "http://h.test/a/."}
    expect: {href: "http://h.test/a/", pathname: "/a/"}
  - name: dot-before-query
    input: {text: "http://h.test/a/.?q"}
    expect: {href: "http://h.test/a/?q", pathname: "/a/"}
  - name: dot-before-fragment
    input: {text: "http://h.test/a/.#f"}
    expect: {href: "http://h.test/a/#f", pathname: "/a/"}
  - name: dot-before-backslash
    input: {text: "http://h.test/a/.\\b"}
    expect: {href: "http://h.test/a/b", pathname: "/a/b"}
  - name: dot-before-final-slash
    input: {text: "http://h.test/a/./"}
    expect: {href: "http://h.test/a/", pathname: "/a/"}
  - name: double-dot-inside
    input: {text: "http://h.test/a/b/../c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: double-dot-last
    input: {text: "http://h.test/a/b/.."}
    expect: {href: "http://h.test/a/", pathname: "/a/"}
  - name: double-dot-before-query
    input: {text: "http://h.test/a/b/..?q"}
    expect: {href: "http://h.test/a/?q", pathname: "/a/"}
  - name: double-dot-before-fragment
    input: {text: "http://h.test/a/b/..#f"}
    expect: {href: "http://h.test/a/#f", pathname: "/a/"}
  - name: double-dot-before-backslash
    input: {text: "http://h.test/a/b\\..\\c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: double-dot-before-final-backslash
    input: {text: "http://h.test/a/b/..\\"}
    expect: {href: "http://h.test/a/", pathname: "/a/"}
  - name: double-dot-at-root
    input: {text: "http://h.test/.."}
    expect: {href: "http://h.test/", pathname: "/"}
  - name: double-dot-above-root
    input: {text: "http://h.test/a/../../../b"}
    expect: {href: "http://h.test/b", pathname: "/b"}
  - name: double-dot-removes-empty-segment
    input: {text: "http://h.test/a//../b"}
    expect: {href: "http://h.test/a/b", pathname: "/a/b"}
  - name: double-dot-then-empty-segment
    input: {text: "http://h.test/a/..//b"}
    expect: {href: "http://h.test//b", pathname: "//b"}
  - name: dot-between-empty-segments
    input: {text: "http://h.test//.//a"}
    expect: {href: "http://h.test///a", pathname: "///a"}
  - name: dot-then-double-dot
    input: {text: "http://h.test/a/b/./../c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: empty-segments-stay
    input: {text: "http://h.test/a///b//"}
    expect: {href: "http://h.test/a///b//", pathname: "/a///b//"}
  - name: backslashes-make-empty-segments
    input: {text: "http://h.test/a\\\\/b"}
    expect: {href: "http://h.test/a///b", pathname: "/a///b"}
  - name: three-dots
    input: {text: "http://h.test/a/.../b"}
    expect: {href: "http://h.test/a/.../b", pathname: "/a/.../b"}
  - name: dot-prefix
    input: {text: "http://h.test/a/.b/..c"}
    expect: {href: "http://h.test/a/.b/..c", pathname: "/a/.b/..c"}
  - name: dot-suffix
    input: {text: "http://h.test/a./b../c"}
    expect: {href: "http://h.test/a./b../c", pathname: "/a./b../c"}
  - name: dot-prefix-then-double-dot
    input: {text: "http://h.test/v/.hidden/../w"}
    expect: {href: "http://h.test/v/w", pathname: "/v/w"}
    why: "A segment that only starts with a dot does not end the search for dot segments."
  - name: dot-prefix-then-dot
    input: {text: "http://h.test/.a/./b"}
    expect: {href: "http://h.test/.a/b", pathname: "/.a/b"}
  - name: file-extension-then-double-dot
    input: {text: "http://h.test/a.txt/../b"}
    expect: {href: "http://h.test/b", pathname: "/b"}
  - name: escape-then-double-dot
    input: {text: "http://h.test/%20/../b"}
    expect: {href: "http://h.test/b", pathname: "/b"}
  - name: double-dot-with-parameter
    input: {text: "http://h.test/a/..;x/b"}
    expect: {href: "http://h.test/a/..;x/b", pathname: "/a/..;x/b"}
  - name: double-dot-with-space
    input: {text: "http://h.test/a/.. /b"}
    expect: {href: "http://h.test/a/..%20/b", pathname: "/a/..%20/b"}
  - name: dots-in-query-stay
    input: {text: "http://h.test/a?/../b"}
    expect: {href: "http://h.test/a?/../b", pathname: "/a"}
  - name: dots-in-fragment-stay
    input: {text: "http://h.test/a#/../b"}
    expect: {href: "http://h.test/a#/../b", pathname: "/a"}
  - name: escaped-slash-is-no-separator
    input: {text: "http://h.test/a/..%2Fb"}
    expect: {href: "http://h.test/a/..%2Fb", pathname: "/a/..%2Fb"}
  - name: escaped-backslash-is-no-separator
    input: {text: "http://h.test/a/..%5cb"}
    expect: {href: "http://h.test/a/..%5cb", pathname: "/a/..%5cb"}
  - name: fullwidth-dots
    input: {text: "http://h.test/a/\uFF0E\uFF0E/b"}
    expect: {href: "http://h.test/a/%EF%BC%8E%EF%BC%8E/b", pathname: "/a/%EF%BC%8E%EF%BC%8E/b"}
  - name: drive-letter-bar-stays
    input: {text: "http://h.test/C|/a"}
    expect: {href: "http://h.test/C|/a", pathname: "/C|/a"}
  - name: drive-letter-is-removed
    input: {text: "http://h.test/C:/../a"}
    expect: {href: "http://h.test/a", pathname: "/a"}
  - name: drive-letter-bar-stays-among-dots
    input: {text: "http://h.test/./C|/a"}
    expect: {href: "http://h.test/C|/a", pathname: "/C|/a"}
  - name: case-is-kept
    input: {text: "http://h.test/AbC"}
    expect: {href: "http://h.test/AbC", pathname: "/AbC"}
  - name: escapes-are-kept
    input: {text: "http://h.test/%41%7e%c3%A9%FF"}
    expect: {href: "http://h.test/%41%7e%c3%A9%FF", pathname: "/%41%7e%c3%A9%FF"}
    why: "The parser neither decodes escapes nor changes their case."
  - name: malformed-escapes-are-kept
    input: {text: "http://h.test/%/%4/%4g/%%41"}
    expect: {href: "http://h.test/%/%4/%4g/%%41", pathname: "/%/%4/%4g/%%41"}
  - name: percent-before-encoded-character
    input: {text: "http://h.test/%é"}
    expect: {href: "http://h.test/%%C3%A9", pathname: "/%%C3%A9"}
  - name: escaped-dot
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%2e/b"}
    expect: {href: "http://h.test/a/b", pathname: "/a/b"}
  - name: escaped-dot-upper-case
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%2E/b"}
    expect: {href: "http://h.test/a/b", pathname: "/a/b"}
  - name: escaped-dot-last
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%2E"}
    expect: {href: "http://h.test/a/", pathname: "/a/"}
  - name: escaped-dot-in-name-stays
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%2eb/c%2E"}
    expect: {href: "http://h.test/a/%2eb/c%2E", pathname: "/a/%2eb/c%2E"}
  - name: escaped-dot-cut-short
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%2/b"}
    expect: {href: "http://h.test/a/%2/b", pathname: "/a/%2/b"}
  - name: escape-before-dot
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%2d/%2f/%3e/b"}
    expect: {href: "http://h.test/a/%2d/%2f/%3e/b", pathname: "/a/%2d/%2f/%3e/b"}
  - name: escaped-dot-without-percent
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/x2e/b"}
    expect: {href: "http://h.test/a/x2e/b", pathname: "/a/x2e/b"}
  - name: doubly-escaped-dot
    spec: ["whatwg#single-dot-path-segment"]
    input: {text: "http://h.test/a/%252e/b"}
    expect: {href: "http://h.test/a/%252e/b", pathname: "/a/%252e/b"}
  - name: dot-and-escape
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/.%2e/c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: dot-and-upper-case-escape
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/.%2E/c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: escape-and-dot
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/%2e./c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: upper-case-escape-and-dot
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/%2E./c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: two-escapes
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/%2e%2e/c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: two-upper-case-escapes
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/%2E%2E/c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: lower-and-upper-case-escapes
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/%2e%2E/c"}
    expect: {href: "http://h.test/a/c", pathname: "/a/c"}
  - name: upper-and-lower-case-escapes
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/b/%2E%2e"}
    expect: {href: "http://h.test/a/", pathname: "/a/"}
  - name: three-escapes
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/%2e%2e%2e/b"}
    expect: {href: "http://h.test/a/%2e%2e%2e/b", pathname: "/a/%2e%2e%2e/b"}
  - name: escape-between-dots
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/.%2e./b"}
    expect: {href: "http://h.test/a/.%2e./b", pathname: "/a/.%2e./b"}
  - name: dot-and-other-escape
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/.%2f/%2f./%2e%2f/%2f%2e/b"}
    expect:
      href: "http://h.test/a/.%2f/%2f./%2e%2f/%2f%2e/b"
      pathname: "/a/.%2f/%2f./%2e%2f/%2f%2e/b"
  - name: dot-escape-and-letter
    spec: ["whatwg#double-dot-path-segment"]
    input: {text: "http://h.test/a/%2ex/x%2e/b"}
    expect: {href: "http://h.test/a/%2ex/x%2e/b", pathname: "/a/%2ex/x%2e/b"}
  - name: caret
    spec: ["whatwg#path-percent-encode-set"]
    input: {text: "http://h.test/x^2"}
    expect: {href: "http://h.test/x%5E2", pathname: "/x%5E2"}
    why: "Changed lately: \"^\" joined the path percent-encode set. Older libraries leave it."
  - name: bar-and-brackets-stay
    spec: ["whatwg#path-percent-encode-set"]
    input: {text: "http://h.test/[a|b]"}
    expect: {href: "http://h.test/[a|b]", pathname: "/[a|b]"}
  - name: not-normalized
    spec: ["whatwg#path-percent-encode-set"]
    input: {text: "http://h.test/e\u0301"}
    expect: {href: "http://h.test/e%CC%81", pathname: "/e%CC%81"}
  - name: long-segment
    spec: ["whatwg#path-percent-encode-set"]
    input:
      text: "http://h.test/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
    expect:
      href: "http://h.test/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa%20bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
      pathname: "/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa%20bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
  - name: non-special-dots
    input: {text: "app://h/a/./b/../c"}
    expect: {href: "app://h/a/c", pathname: "/a/c"}
  - name: non-special-escaped-dots
    input: {text: "app://h/a/b/%2e%2E"}
    expect: {href: "app://h/a/", pathname: "/a/"}
  - name: non-special-backslash-is-data
    input: {text: "app://h/a/b\\..\\c"}
    expect: {href: "app://h/a/b\\..\\c", pathname: "/a/b\\..\\c"}
  - name: non-special-double-dot-and-backslash
    input: {text: "app://h/a/..\\"}
    expect: {href: "app://h/a/..\\", pathname: "/a/..\\"}
  - name: non-special-double-dot-at-root
    input: {text: "app://h/.."}
    expect: {href: "app://h/", pathname: "/"}
  - name: non-special-without-host-dots
    input: {text: "app:/a/../.."}
    expect: {href: "app:/", pathname: "/"}
  - name: non-special-without-host-space
    input: {text: "app:/a b ?q"}
    expect: {href: "app:/a%20b%20?q", pathname: "/a%20b%20"}
  - name: non-special-drive-letter
    input: {text: "app:///C|/../a"}
    expect: {href: "app:///a", pathname: "/a"}
  - name: non-special-drive-letter-bar
    input: {text: "app:///C|/./a"}
    expect: {href: "app:///C|/a", pathname: "/C|/a"}
  - name: guard-is-kept
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/.//p"}
    expect: {href: "app:/.//p", host: "", pathname: "//p"}
    why: "With no host, \"/.\" keeps a path that starts with \"//\" from being read as one."
  - name: guard-is-added
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/a/..//p"}
    expect: {href: "app:/.//p", host: "", pathname: "//p"}
  - name: guard-for-two-empty-segments
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/..//"}
    expect: {href: "app:/.//", host: "", pathname: "//"}
  - name: guard-is-dropped
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/.//../p"}
    expect: {href: "app:/p", host: "", pathname: "/p"}
  - name: guard-not-for-one-empty-segment
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/./"}
    expect: {href: "app:/", host: "", pathname: "/"}
  - name: guard-not-for-later-empty-segment
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/a//p"}
    expect: {href: "app:/a//p", host: "", pathname: "/a//p"}
  - name: guard-not-with-empty-host
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:///.//p"}
    expect: {href: "app:////p", host: "", pathname: "//p"}
  - name: guard-not-with-host
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app://h/.//p"}
    expect: {href: "app://h//p", host: "h", pathname: "//p"}
  - name: guard-before-query
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "app:/.//?q#f"}
    expect: {href: "app:/.//?q#f", host: "", pathname: "//"}
  - name: guard-from-relative
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "..//x", base: "app:/a/b"}
    expect: {href: "app:/.//x", host: "", pathname: "//x"}
  - name: guard-from-base
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "x", base: "app:/.//p"}
    expect: {href: "app:/.//x", host: "", pathname: "//x"}
  - name: guard-from-base-fragment
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "#f", base: "app:/.//p"}
    expect: {href: "app:/.//p#f", host: "", pathname: "//p"}
  - name: guard-of-base-is-dropped
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "/x", base: "app:/.//p"}
    expect: {href: "app:/x", host: "", pathname: "/x"}
