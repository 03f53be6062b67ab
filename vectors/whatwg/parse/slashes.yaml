format: 1
suite: whatwg/parse/slashes
op: whatwg_parse
spec: ["whatwg#special-relative-or-authority-state"]
source: derived
cases:
  - name: none
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "http:h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: one
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "http:/h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: one-backslash
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "http:\\h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: two-backslashes
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "http:\\\\h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: slash-backslash
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "http:/\\h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: backslash-slash
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "http:\\/h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: other-special-base
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "https:x.test/p", base: "http://h.test/d/f"}
    expect: {href: "https://x.test/p", host: "x.test", pathname: "/p"}
  - name: other-special-base-one-slash
    spec: ["whatwg#special-authority-slashes-state"]
    input: {text: "ws:/x.test/p", base: "wss://h.test/d/f"}
    expect: {href: "ws://x.test/p", host: "x.test", pathname: "/p"}
  - name: three
    spec: ["whatwg#special-authority-ignore-slashes-state"]
    input: {text: "http:///h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: mixed-run
    spec: ["whatwg#special-authority-ignore-slashes-state"]
    input: {text: "http://\\/\\\\/h.test/p"}
    expect: {href: "http://h.test/p", host: "h.test", pathname: "/p"}
  - name: only-scheme
    spec: ["whatwg#special-authority-ignore-slashes-state"]
    input: {text: "ftp:"}
    error: host-missing
  - name: only-slashes
    spec: ["whatwg#special-authority-ignore-slashes-state"]
    input: {text: "ftp:///"}
    error: host-missing
  - name: non-special-one
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:/h.test/p"}
    expect: {href: "app:/h.test/p", host: "", pathname: "/h.test/p"}
  - name: non-special-two
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app://h.test/p"}
    expect: {href: "app://h.test/p", host: "h.test", pathname: "/p"}
  - name: non-special-three
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:///h.test/p"}
    expect: {href: "app:///h.test/p", host: "", pathname: "/h.test/p"}
    why: "The host is empty; only special schemes skip extra slashes."
  - name: non-special-four
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:////h.test/p"}
    expect: {href: "app:////h.test/p", host: "", pathname: "//h.test/p"}
  - name: non-special-only-one
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:/"}
    expect: {href: "app:/", host: "", pathname: "/"}
  - name: non-special-only-two
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app://"}
    expect: {href: "app://", host: "", pathname: ""}
  - name: non-special-slash-backslash
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:/\\h.test/p"}
    expect: {href: "app:/\\h.test/p", host: "", pathname: "/\\h.test/p"}
  - name: non-special-backslashes
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:\\\\h.test/p"}
    expect: {href: "app:\\\\h.test/p", host: "", pathname: "\\\\h.test/p"}
  - name: non-special-slash-query
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:/?q"}
    expect: {href: "app:/?q", host: "", pathname: "/"}
  - name: non-special-slash-fragment
    spec: ["whatwg#path-or-authority-state"]
    input: {text: "app:/#f"}
    expect: {href: "app:/#f", host: "", pathname: "/"}
  - name: same-scheme-two
    input: {text: "http://x.test/p", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://x.test/p", host: "x.test", pathname: "/p"}
  - name: same-scheme-three
    input: {text: "http:///x.test/p", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://x.test/p", host: "x.test", pathname: "/p"}
  - name: same-scheme-one
    input: {text: "http:/x.test/p", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/x.test/p", host: "h.test:81", pathname: "/x.test/p"}
  - name: same-scheme-none
    input: {text: "http:x.test/p", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/x.test/p", host: "h.test:81", pathname: "/d/x.test/p"}
  - name: same-scheme-second-is-slash
    input: {text: "http:x/y", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/x/y", host: "h.test:81", pathname: "/d/x/y"}
  - name: same-scheme-upper-case
    input: {text: "HTTP:x", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/x", host: "h.test:81", pathname: "/d/x"}
  - name: same-scheme-backslash
    input: {text: "http:\\x", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/x", host: "h.test:81", pathname: "/x"}
  - name: same-scheme-slash-backslash
    input: {text: "http:/\\x.test", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://x.test/", host: "x.test", pathname: "/"}
  - name: same-scheme-alone
    input: {text: "http:", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/f?q", host: "h.test:81", pathname: "/d/f"}
  - name: same-scheme-query
    input: {text: "http:?r", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/f?r", host: "h.test:81", pathname: "/d/f"}
  - name: same-scheme-fragment
    input: {text: "http:#t", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/f?q#t", host: "h.test:81", pathname: "/d/f"}
  - name: same-scheme-twice
    input: {text: "http:http:x", base: "http://u:p@h.test:81/d/f?q#s"}
    expect: {href: "http://u:p@h.test:81/d/http:x", host: "h.test:81", pathname: "/d/http:x"}
  - name: same-scheme-no-host
    input: {text: "http://", base: "http://u:p@h.test:81/d/f?q#s"}
    error: host-missing
