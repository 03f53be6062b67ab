format: 1
suite: whatwg/parse/authority
op: whatwg_parse
spec: ["whatwg#authority-state"]
source: derived
cases:
  - name: every-part
    input: {text: "wss://ann:pw@h.test:8443/a/b?c=d#e"}
    expect:
      href: "wss://ann:pw@h.test:8443/a/b?c=d#e"
      protocol: "wss:"
      username: "ann"
      password: "pw"
      host: "h.test:8443"
      hostname: "h.test"
      port: "8443"
      pathname: "/a/b"
      search: "?c=d"
      hash: "#e"
  - name: every-part-non-special
    input: {text: "db://ann:pw@H.test:5432/a/b?c=d#e"}
    expect:
      href: "db://ann:pw@H.test:5432/a/b?c=d#e"
      protocol: "db:"
      username: "ann"
      password: "pw"
      host: "H.test:5432"
      hostname: "H.test"
      port: "5432"
      pathname: "/a/b"
      search: "?c=d"
      hash: "#e"
  - name: every-part-ipv6
    input: {text: "ftp://ann:pw@[1::2]:2121/a?c#e"}
    expect:
      href: "ftp://ann:pw@[1::2]:2121/a?c#e"
      protocol: "ftp:"
      username: "ann"
      password: "pw"
      host: "[1::2]:2121"
      hostname: "[1::2]"
      port: "2121"
      pathname: "/a"
      search: "?c"
      hash: "#e"
  - name: username-only
    input: {text: "http://ann@h.test/"}
    expect: {href: "http://ann@h.test/", username: "ann", password: "", host: "h.test"}
  - name: password-only
    input: {text: "http://:pw@h.test/"}
    expect: {href: "http://:pw@h.test/", username: "", password: "pw", host: "h.test"}
  - name: empty-password
    input: {text: "http://ann:@h.test/"}
    expect: {href: "http://ann@h.test/", username: "ann", password: "", host: "h.test"}
  - name: only-at-sign
    input: {text: "http://@h.test/"}
    expect: {href: "http://h.test/", username: "", password: "", host: "h.test"}
  - name: only-colon
    input: {text: "http://:@h.test/"}
    expect: {href: "http://h.test/", username: "", password: "", host: "h.test"}
  - name: two-colons
    input: {text: "http://::@h.test/"}
    expect: {href: "http://:%3A@h.test/", username: "", password: "%3A", host: "h.test"}
  - name: colons-in-password
    input: {text: "http://a:b:c:d@h.test/"}
    expect:
      href: "http://a:b%3Ac%3Ad@h.test/"
      username: "a"
      password: "b%3Ac%3Ad"
      host: "h.test"
  - name: two-at-signs
    input: {text: "http://@@h.test/"}
    expect: {href: "http://%40@h.test/", username: "%40", password: "", host: "h.test"}
  - name: at-signs-in-username
    input: {text: "http://a@b@c@h.test/"}
    expect: {href: "http://a%40b%40c@h.test/", username: "a%40b%40c", password: "", host: "h.test"}
    why: "The last @ of the authority ends the credentials."
  - name: at-sign-in-password
    input: {text: "http://a:b@c@h.test/"}
    expect: {href: "http://a:b%40c@h.test/", username: "a", password: "b%40c", host: "h.test"}
  - name: colon-after-first-at-sign
    input: {text: "http://a@b:c@h.test/"}
    expect: {href: "http://a%40b:c@h.test/", username: "a%40b", password: "c", host: "h.test"}
  - name: colon-on-both-sides
    input: {text: "http://a:b@c:d@h.test/"}
    expect:
      href: "http://a:b%40c%3Ad@h.test/"
      username: "a"
      password: "b%40c%3Ad"
      host: "h.test"
  - name: case-is-kept
    input: {text: "http://Ann:PW@H.test/"}
    expect: {href: "http://Ann:PW@h.test/", username: "Ann", password: "PW", host: "h.test"}
  - name: escapes-are-kept
    input: {text: "http://%41%3a:%2f%40@h.test/"}
    expect:
      href: "http://%41%3a:%2f%40@h.test/"
      username: "%41%3a"
      password: "%2f%40"
      host: "h.test"
  - name: lone-percent
    input: {text: "http://5%:%z@h.test/"}
    expect: {href: "http://5%:%z@h.test/", username: "5%", password: "%z", host: "h.test"}
  - name: non-ascii
    input: {text: "http://é:\U0001F511@h.test/"}
    expect:
      href: "http://%C3%A9:%F0%9F%94%91@h.test/"
      username: "%C3%A9"
      password: "%F0%9F%94%91"
      host: "h.test"
  - name: brackets-do-not-hide-colon
    input: {text: "http://[a:b]@h.test/"}
    expect: {href: "http://%5Ba:b%5D@h.test/", username: "%5Ba", password: "b%5D", host: "h.test"}
  - name: open-bracket-then-port
    input: {text: "http://[@h.test:81/"}
    expect: {href: "http://%5B@h.test:81/", username: "%5B", password: "", host: "h.test:81"}
  - name: host-and-port-as-credentials
    input: {text: "http://x.test:99999@h.test/"}
    expect:
      href: "http://x.test:99999@h.test/"
      username: "x.test"
      password: "99999"
      host: "h.test"
  - name: at-sign-in-path
    input: {text: "http://h.test/a@x.test"}
    expect: {href: "http://h.test/a@x.test", username: "", password: "", host: "h.test"}
  - name: at-sign-in-query
    input: {text: "http://h.test?a@x.test"}
    expect: {href: "http://h.test/?a@x.test", username: "", password: "", host: "h.test"}
  - name: at-sign-in-fragment
    input: {text: "http://h.test#a@x.test"}
    expect: {href: "http://h.test/#a@x.test", username: "", password: "", host: "h.test"}
  - name: at-sign-after-backslash
    input: {text: "http://h.test\\@x.test/"}
    expect: {href: "http://h.test/@x.test/", username: "", password: "", host: "h.test"}
  - name: non-special-backslash-in-username
    input: {text: "app://h.test\\@x.test/"}
    expect: {href: "app://h.test%5C@x.test/", username: "h.test%5C", password: "", host: "x.test"}
  - name: non-special-only-at-sign
    input: {text: "app://@h"}
    expect: {href: "app://h", username: "", password: "", host: "h"}
  - name: slash-in-password
    input: {text: "http://ann:p/w@h.test/"}
    error: port-invalid
    why: "The slash ends the authority, so \"p\" is read as a port."
  - name: astral-before-host
    input: {text: "http://\U00010400\U00010400@h.test:81/"}
    expect:
      href: "http://%F0%90%90%80%F0%90%90%80@h.test:81/"
      username: "%F0%90%90%80%F0%90%90%80"
      password: ""
      host: "h.test:81"
  - name: no-host-at-end
    input: {text: "http://ann@"}
    error: host-missing
  - name: no-host-before-slash
    input: {text: "http://ann@/p"}
    error: host-missing
  - name: no-host-before-backslash
    input: {text: "http://ann@\\p"}
    error: host-missing
  - name: non-special-no-host-at-end
    input: {text: "app://ann@"}
    error: host-missing
  - name: non-special-no-host-before-slash
    input: {text: "app://@/p"}
    error: host-missing
  - name: non-special-no-host-before-query
    input: {text: "app://ann@?q"}
    error: host-missing
  - name: non-special-no-host-before-fragment
    input: {text: "app://ann@#f"}
    error: host-missing
  - name: no-host-before-query
    spec: ["whatwg#host-state"]
    input: {text: "ws://?q"}
    error: host-missing
  - name: no-host-before-port
    spec: ["whatwg#host-state"]
    input: {text: "ws://:81/"}
    error: host-missing
  - name: no-host-before-empty-port
    spec: ["whatwg#host-state"]
    input: {text: "ws://:/"}
    error: host-missing
  - name: no-host-between-credentials-and-port
    spec: ["whatwg#host-state"]
    input: {text: "ws://ann@:81/"}
    error: host-missing
  - name: non-special-no-host-before-port
    spec: ["whatwg#host-state"]
    input: {text: "app://:81/"}
    error: host-missing
  - name: non-special-no-host-before-empty-port
    spec: ["whatwg#host-state"]
    input: {text: "app://:/"}
    error: host-missing
  - name: non-special-empty-host-query
    spec: ["whatwg#host-state"]
    input: {text: "app://?q"}
    expect: {href: "app://?q", host: "", pathname: ""}
  - name: non-special-empty-host-fragment
    spec: ["whatwg#host-state"]
    input: {text: "app://#f"}
    expect: {href: "app://#f", host: "", pathname: ""}
  - name: host-ends-at-backslash
    spec: ["whatwg#host-state"]
    input: {text: "http://h.test\\p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: colon-in-path-is-no-port
    spec: ["whatwg#host-state"]
    input: {text: "http://h.test/a:81"}
    expect: {href: "http://h.test/a:81", host: "h.test", pathname: "/a:81"}
  - name: colon-in-query-is-no-port
    spec: ["whatwg#host-state"]
    input: {text: "http://h.test?a:81"}
    expect: {href: "http://h.test/?a:81", host: "h.test", pathname: "/"}
  - name: bracket-in-path-is-no-host
    spec: ["whatwg#host-state"]
    input: {text: "http://h.test:81/[::1]"}
    expect: {href: "http://h.test:81/[::1]", host: "h.test:81", pathname: "/[::1]"}
  - name: special-gains-slash
    spec: ["whatwg#path-start-state"]
    input: {text: "ftp://h.test"}
    expect: {href: "ftp://h.test/", host: "h.test", pathname: "/"}
  - name: non-special-gains-no-slash
    spec: ["whatwg#path-start-state"]
    input: {text: "app://h"}
    expect: {href: "app://h", host: "h", pathname: ""}
  - name: non-special-keeps-slash
    spec: ["whatwg#path-start-state"]
    input: {text: "app://h/"}
    expect: {href: "app://h/", host: "h", pathname: "/"}
  - name: non-special-query
    spec: ["whatwg#path-start-state"]
    input: {text: "app://h?q"}
    expect: {href: "app://h?q", host: "h", pathname: ""}
  - name: non-special-fragment
    spec: ["whatwg#path-start-state"]
    input: {text: "app://h#f"}
    expect: {href: "app://h#f", host: "h", pathname: ""}
  - name: non-special-empty-segment
    spec: ["whatwg#path-start-state"]
    input: {text: "app://h//p"}
    expect: {href: "app://h//p", host: "h", pathname: "//p"}
