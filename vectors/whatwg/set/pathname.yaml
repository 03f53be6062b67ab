format: 1
suite: whatwg/set/pathname
op: whatwg_set
spec: ["whatwg#dom-url-pathname", "whatwg#path-start-state"]
source: derived
input: {attribute: "pathname"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "/b/c"}
    expect:
      href: "http://u:p@h.test:81/b/c?q#f"
      protocol: "http:"
      username: "u"
      password: "p"
      host: "h.test:81"
      hostname: "h.test"
      port: "81"
      pathname: "/b/c"
      search: "?q"
      hash: "#f"
  - name: gains-slash
    input: {text: "http://h.test/a/b", value: "x"}
    expect: {href: "http://h.test/x", pathname: "/x"}
    why: "The old path is emptied first: the value is not resolved against it."
  - name: empty
    input: {text: "http://h.test/a/b", value: ""}
    expect: {href: "http://h.test/", pathname: "/"}
  - name: backslash-first
    input: {text: "http://h.test/a/b", value: "\\x\\y"}
    expect: {href: "http://h.test/x/y", pathname: "/x/y"}
  - name: two-slashes
    input: {text: "http://h.test/a/b", value: "//x.test/y"}
    expect: {href: "http://h.test//x.test/y", pathname: "//x.test/y"}
  - name: whole-url
    input: {text: "http://h.test/a/b", value: "ws://x.test/y"}
    expect: {href: "http://h.test/ws://x.test/y", pathname: "/ws://x.test/y"}
  - name: dots
    input: {text: "http://h.test/a/b", value: "/x/./y/%2E./z/.."}
    expect: {href: "http://h.test/x/", pathname: "/x/"}
  - name: double-dot-first
    input: {text: "http://h.test/a/b", value: "../x"}
    expect: {href: "http://h.test/x", pathname: "/x"}
  - name: question-mark
    input: {text: "http://h.test/a/b", value: "/x?y"}
    expect: {href: "http://h.test/x%3Fy", pathname: "/x%3Fy"}
  - name: hash
    input: {text: "http://h.test/a/b", value: "/x#y"}
    expect: {href: "http://h.test/x%23y", pathname: "/x%23y"}
  - name: question-mark-first
    input: {text: "http://h.test/a/b", value: "?y"}
    expect: {href: "http://h.test/%3Fy", pathname: "/%3Fy"}
  - name: double-dot-before-question-mark
    input: {text: "http://h.test/a/b", value: "/x/..?y"}
    expect: {href: "http://h.test/x/..%3Fy", pathname: "/x/..%3Fy"}
  - name: spaces-are-not-trimmed
    input: {text: "http://h.test/a/b", value: " x "}
    expect: {href: "http://h.test/%20x%20", pathname: "/%20x%20"}
  - name: tabs-and-newlines
    input: {text: "http://h.test/a/b", value: "\t/x\ny\r"}
    expect: {href: "http://h.test/xy", pathname: "/xy"}
  - name: escapes-are-kept
    input: {text: "http://h.test/a/b", value: "/%2f%zz"}
    expect: {href: "http://h.test/%2f%zz", pathname: "/%2f%zz"}
  - name: non-ascii
    input: {text: "http://h.test/a/b", value: "é"}
    expect: {href: "http://h.test/%C3%A9", pathname: "/%C3%A9"}
  - name: drive-letter-is-plain
    input: {text: "http://h.test/a/b", value: "G|/x"}
    expect: {href: "http://h.test/G|/x", pathname: "/G|/x"}
  - name: non-special-gains-slash
    input: {text: "app://h", value: "x"}
    expect: {href: "app://h/x", pathname: "/x"}
  - name: non-special-emptied
    input: {text: "app://h/a?q", value: ""}
    expect: {href: "app://h?q", pathname: ""}
  - name: non-special-emptied-by-tab
    input: {text: "app://h/a", value: "\t"}
    expect: {href: "app://h", pathname: ""}
  - name: non-special-slash
    input: {text: "app://h", value: "/"}
    expect: {href: "app://h/", pathname: "/"}
  - name: non-special-backslash
    input: {text: "app://h/a", value: "\\x"}
    expect: {href: "app://h/\\x", pathname: "/\\x"}
  - name: non-special-question-mark-first
    input: {text: "app://h/a", value: "?y"}
    expect: {href: "app://h/%3Fy", pathname: "/%3Fy"}
  - name: non-special-hash-first
    input: {text: "app://h/a", value: "#y"}
    expect: {href: "app://h/%23y", pathname: "/%23y"}
  - name: empty-host-emptied
    input: {text: "app:///a", value: ""}
    expect: {href: "app://", pathname: ""}
  - name: empty-host-two-slashes
    input: {text: "app:///a", value: "//x"}
    expect: {href: "app:////x", pathname: "//x"}
  - name: no-host-emptied
    input: {text: "app:/a", value: ""}
    expect: {href: "app:/", pathname: "/"}
    why: "With no host the path keeps one empty segment, or it would be read back as opaque."
  - name: no-host-gains-slash
    input: {text: "app:/a", value: "x"}
    expect: {href: "app:/x", pathname: "/x"}
  - name: no-host-gains-guard
    input: {text: "app:/a?q#f", value: "//x"}
    expect: {href: "app:/.//x?q#f", pathname: "//x"}
  - name: no-host-gains-guard-after-dots
    input: {text: "app:/a", value: "y/..//x"}
    expect: {href: "app:/.//x", pathname: "//x"}
  - name: no-host-loses-guard
    input: {text: "app:/.//a?q#f", value: "/x"}
    expect: {href: "app:/x?q#f", pathname: "/x"}
  - name: opaque-path
    input: {text: "app:a", value: "/x"}
    expect: {href: "app:a", pathname: "a"}
  - name: empty-opaque-path
    input: {text: "app:", value: "/x"}
    expect: {href: "app:", pathname: ""}
  - name: file-emptied
    input: {text: "file:///G:/a", value: ""}
    expect: {href: "file:///", pathname: "/"}
  - name: file-drive-letter
    input: {text: "file:///a", value: "G|/x"}
    expect: {href: "file:///G:/x", pathname: "/G:/x"}
  - name: file-drive-letter-survives
    input: {text: "file:///a", value: "/G:/../x"}
    expect: {href: "file:///G:/x", pathname: "/G:/x"}
  - name: file-old-drive-letter-goes
    input: {text: "file:///G:/a", value: "/x"}
    expect: {href: "file:///x", pathname: "/x"}
  - name: file-two-slashes
    input: {text: "file://h.test/a", value: "\\\\x"}
    expect: {href: "file://h.test//x", pathname: "//x"}
