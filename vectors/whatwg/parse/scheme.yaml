format: 1
suite: whatwg/parse/scheme
op: whatwg_parse
spec: ["whatwg#scheme-state"]
source: derived
cases:
  - name: upper-case-special
    input: {text: "HTTPS://h.test"}
    expect: {href: "https://h.test/", protocol: "https:"}
  - name: mixed-case-file
    input: {text: "FiLe:/a"}
    expect: {href: "file:///a", protocol: "file:"}
  - name: upper-case-non-special
    input: {text: "APP://Host/Path"}
    expect: {href: "app://Host/Path", protocol: "app:"}
  - name: every-kind-of-character
    input: {text: "z0+-.9:p"}
    expect: {href: "z0+-.9:p", protocol: "z0+-.9:"}
  - name: one-letter
    input: {text: "q:p"}
    expect: {href: "q:p", protocol: "q:"}
  - name: nothing-after-colon
    input: {text: "app:"}
    expect: {href: "app:", protocol: "app:"}
  - name: second-colon
    input: {text: "app::p"}
    expect: {href: "app::p", protocol: "app:"}
  - name: drive-letter-is-a-scheme
    input: {text: "D:\\dir\\f"}
    expect: {href: "d:\\dir\\f", protocol: "d:"}
  - name: host-and-port-is-a-scheme
    input: {text: "h.test:8080/p"}
    expect: {href: "h.test:8080/p", protocol: "h.test:"}
  - name: kelvin-sign-is-no-letter
    input: {text: "a\u212A:p"}
    error: missing-scheme-non-relative-URL
    why: "U+212A lower-cases to k in Unicode, but a scheme is ASCII."
  - name: long-s-is-no-letter
    input: {text: "http\u017F://h.test/"}
    error: missing-scheme-non-relative-URL
  - name: escape-in-scheme
    input: {text: "ht%74p://h.test/"}
    error: missing-scheme-non-relative-URL
  - name: no-colon
    input: {text: "http"}
    error: missing-scheme-non-relative-URL
  - name: space-before-colon
    input: {text: "http ://h.test/"}
    error: missing-scheme-non-relative-URL
  - name: empty-scheme
    spec: ["whatwg#scheme-start-state"]
    input: {text: "://h.test/"}
    error: missing-scheme-non-relative-URL
  - name: non-ascii-first
    spec: ["whatwg#scheme-start-state"]
    input: {text: "é:p"}
    error: missing-scheme-non-relative-URL
  - name: digit-first-is-a-path
    spec: ["whatwg#scheme-start-state"]
    input: {text: "1a:b", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/1a:b", protocol: "http:"}
  - name: colon-first-is-a-path
    spec: ["whatwg#scheme-start-state"]
    input: {text: ":b", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/:b", protocol: "http:"}
  - name: underscore-is-a-path
    input: {text: "A_b:c", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/A_b:c", protocol: "http:"}
    why: "The parser starts over, so the letters read so far keep their case."
  - name: no-colon-keeps-case
    input: {text: "ReadMe", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/ReadMe", protocol: "http:"}
  - name: colon-after-slash
    input: {text: "a/b:c", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/a/b:c", protocol: "http:"}
  - name: colon-in-query
    input: {text: "a?b:c", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/a?b:c", protocol: "http:"}
  - name: colon-in-fragment
    input: {text: "a#b:c", base: "http://h.test/d/f"}
    expect: {href: "http://h.test/d/a#b:c", protocol: "http:"}
  - name: ftp-is-special
    spec: ["whatwg#special-scheme"]
    input: {text: "ftp:H.test\\a"}
    expect: {href: "ftp://h.test/a", host: "h.test", pathname: "/a"}
  - name: ws-is-special
    spec: ["whatwg#special-scheme"]
    input: {text: "ws:H.test\\a"}
    expect: {href: "ws://h.test/a", host: "h.test", pathname: "/a"}
  - name: wss-is-special
    spec: ["whatwg#special-scheme"]
    input: {text: "wss:H.test\\a"}
    expect: {href: "wss://h.test/a", host: "h.test", pathname: "/a"}
  - name: https-is-special
    spec: ["whatwg#special-scheme"]
    input: {text: "https:H.test\\a"}
    expect: {href: "https://h.test/a", host: "h.test", pathname: "/a"}
  - name: gopher-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "gopher://H.test:70"}
    expect: {href: "gopher://H.test:70", host: "H.test:70", pathname: ""}
    why: "Older editions of the standard listed gopher as special."
  - name: ftps-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "ftps://H.test:21"}
    expect: {href: "ftps://H.test:21", host: "H.test:21", pathname: ""}
  - name: httpx-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "httpx://H.test:80"}
    expect: {href: "httpx://H.test:80", host: "H.test:80", pathname: ""}
  - name: htt-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "htt://H.test:80"}
    expect: {href: "htt://H.test:80", host: "H.test:80", pathname: ""}
  - name: wsss-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "wsss://H.test:443"}
    expect: {href: "wsss://H.test:443", host: "H.test:443", pathname: ""}
  - name: files-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "files://localhost/C|"}
    expect: {href: "files://localhost/C|", host: "localhost", pathname: "/C|"}
  - name: suffix-is-not-special
    spec: ["whatwg#special-scheme"]
    input: {text: "git+https://H.test:443"}
    expect: {href: "git+https://H.test:443", host: "H.test:443", pathname: ""}
