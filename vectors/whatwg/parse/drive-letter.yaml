format: 1
suite: whatwg/parse/drive-letter
op: whatwg_parse
spec: ["whatwg#file-slash-state"]
source: derived
cases:
  - name: bar-becomes-colon
    spec: ["whatwg#path-state"]
    input: {text: "file:///G|/logs"}
    expect: {href: "file:///G:/logs", host: "", pathname: "/G:/logs"}
  - name: lower-case-stays
    spec: ["whatwg#path-state"]
    input: {text: "file:///g|/logs"}
    expect: {href: "file:///g:/logs", host: "", pathname: "/g:/logs"}
  - name: bar-at-end
    spec: ["whatwg#path-state"]
    input: {text: "file:///G|"}
    expect: {href: "file:///G:", host: "", pathname: "/G:"}
  - name: bar-before-query
    spec: ["whatwg#path-state"]
    input: {text: "file:///G|?q"}
    expect: {href: "file:///G:?q", host: "", pathname: "/G:"}
  - name: bar-before-fragment
    spec: ["whatwg#path-state"]
    input: {text: "file:///G|#f"}
    expect: {href: "file:///G:#f", host: "", pathname: "/G:"}
  - name: bar-before-backslash
    spec: ["whatwg#path-state"]
    input: {text: "file:///G|\\a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: no-slash
    spec: ["whatwg#path-state"]
    input: {text: "file:G|/a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: one-slash
    spec: ["whatwg#path-state"]
    input: {text: "file:/G|/a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: after-host
    spec: ["whatwg#path-state"]
    input: {text: "file://h.test/G|/a"}
    expect: {href: "file://h.test/G:/a", host: "h.test", pathname: "/G:/a"}
  - name: after-localhost
    spec: ["whatwg#path-state"]
    input: {text: "file://localhost/G|/a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: after-dot
    spec: ["whatwg#path-state"]
    input: {text: "file:///./G|/a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: after-double-dot
    spec: ["whatwg#path-state"]
    input: {text: "file:///a/../G|/b"}
    expect: {href: "file:///G:/b", host: "", pathname: "/G:/b"}
    why: "The path is empty again when the letter is read."
  - name: second-segment
    spec: ["whatwg#path-state"]
    input: {text: "file:///a/G|/b"}
    expect: {href: "file:///a/G|/b", host: "", pathname: "/a/G|/b"}
  - name: after-empty-segment
    spec: ["whatwg#path-state"]
    input: {text: "file:////G|/a"}
    expect: {href: "file:////G|/a", host: "", pathname: "//G|/a"}
  - name: second-drive-letter
    spec: ["whatwg#path-state"]
    input: {text: "file:///G|/H|/a"}
    expect: {href: "file:///G:/H|/a", host: "", pathname: "/G:/H|/a"}
  - name: three-characters
    spec: ["whatwg#windows-drive-letter"]
    input: {text: "file:///G|a"}
    expect: {href: "file:///G|a", host: "", pathname: "/G|a"}
  - name: two-letters
    spec: ["whatwg#windows-drive-letter"]
    input: {text: "file:///GH|/a"}
    expect: {href: "file:///GH|/a", host: "", pathname: "/GH|/a"}
  - name: escaped-bar
    spec: ["whatwg#windows-drive-letter"]
    input: {text: "file:///G%7C/a"}
    expect: {href: "file:///G%7C/a", host: "", pathname: "/G%7C/a"}
  - name: escaped-letter
    spec: ["whatwg#windows-drive-letter"]
    input: {text: "file:///%47|/a"}
    expect: {href: "file:///%47|/a", host: "", pathname: "/%47|/a"}
  - name: non-ascii-letter
    spec: ["whatwg#windows-drive-letter"]
    input: {text: "file:///é|/a"}
    expect: {href: "file:///%C3%A9|/a", host: "", pathname: "/%C3%A9|/a"}
  - name: survives-double-dot
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G:/../a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: survives-many-double-dots
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G:/a/../../.."}
    expect: {href: "file:///G:/", host: "", pathname: "/G:/"}
  - name: bar-survives-double-dot
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G|/../a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: survives-with-host
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file://h.test/G:/.."}
    expect: {href: "file://h.test/G:/", host: "h.test", pathname: "/G:/"}
  - name: second-segment-is-removed
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///a/G:/../b"}
    expect: {href: "file:///a/b", host: "", pathname: "/a/b"}
  - name: second-drive-letter-is-removed
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G:/H:/../a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: longer-name-is-removed
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G:a/../b"}
    expect: {href: "file:///b", host: "", pathname: "/b"}
    why: "A drive letter is exactly two characters."
  - name: digit-is-removed
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///7:/../a"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: letter-alone-is-removed
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G/../a"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: letter-and-semicolon-is-removed
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "file:///G;/../a"}
    expect: {href: "file:///a", host: "", pathname: "/a"}
  - name: base-is-only-a-drive-letter
    spec: ["whatwg#shorten-a-urls-path"]
    input: {text: "x", base: "file:///G:"}
    expect: {href: "file:///G:/x", host: "", pathname: "/G:/x"}
  - name: as-host
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G:/a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: as-host-with-bar
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G|/a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: as-host-at-end
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G|"}
    expect: {href: "file:///G:", host: "", pathname: "/G:"}
  - name: as-host-before-query
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G:?q"}
    expect: {href: "file:///G:?q", host: "", pathname: "/G:"}
  - name: as-host-before-backslash
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G|\\a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: as-host-survives-double-dot
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G:/../a"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: as-host-drops-base-host
    spec: ["whatwg#file-host-state"]
    input: {text: "//G|/a", base: "file://h.test/b"}
    expect: {href: "file:///G:/a", host: "", pathname: "/G:/a"}
  - name: as-host-too-long
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G:a/b"}
    error: domain-to-ASCII
  - name: as-host-digit
    spec: ["whatwg#file-host-state"]
    input: {text: "file://7|/a"}
    error: domain-to-ASCII
  - name: as-host-escaped
    spec: ["whatwg#file-host-state"]
    input: {text: "file://G%3A/a"}
    error: domain-to-ASCII
  - name: replaces-base-path
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G|/x", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/G:/x", host: "h.test", pathname: "/G:/x"}
  - name: replaces-base-path-alone
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G|", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/G:", host: "h.test", pathname: "/G:"}
  - name: replaces-base-path-before-query
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G|?r", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/G:?r", host: "h.test", pathname: "/G:"}
  - name: replaces-base-path-before-fragment
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G|#t", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/G:#t", host: "h.test", pathname: "/G:"}
  - name: replaces-base-path-before-backslash
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G|\\x", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/G:/x", host: "h.test", pathname: "/G:/x"}
  - name: replaces-base-path-after-scheme
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "file:G:/x", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/G:/x", host: "h.test", pathname: "/G:/x"}
  - name: replaces-base-drive
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "H|/x", base: "file:///G:/a/b"}
    expect: {href: "file:///H:/x", host: "", pathname: "/H:/x"}
  - name: with-colon-is-a-scheme
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G:/x", base: "file://h.test/a/b?q"}
    expect: {href: "g:/x", host: "", pathname: "/x"}
  - name: longer-name-is-relative
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G|x", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/a/G|x", host: "h.test", pathname: "/a/G|x"}
  - name: digit-is-relative
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "7|/x", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/a/7|/x", host: "h.test", pathname: "/a/7|/x"}
  - name: one-letter-is-relative
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "G", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/a/G", host: "h.test", pathname: "/a/G"}
  - name: after-dot-is-relative
    spec: ["whatwg#file-state", "whatwg#start-with-a-windows-drive-letter"]
    input: {text: "./G|/x", base: "file://h.test/a/b?q"}
    expect: {href: "file://h.test/a/G|/x", host: "h.test", pathname: "/a/G|/x"}
  - name: base-drive-is-kept
    input: {text: "/x", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/x", host: "", pathname: "/G:/x"}
  - name: base-drive-is-kept-alone
    input: {text: "/", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/", host: "", pathname: "/G:/"}
  - name: base-drive-is-kept-after-backslash
    input: {text: "\\x", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/x", host: "", pathname: "/G:/x"}
  - name: base-drive-is-kept-before-query
    input: {text: "/?r", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/?r", host: "", pathname: "/G:/"}
  - name: base-drive-is-kept-after-scheme
    input: {text: "file:/x", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/x", host: "", pathname: "/G:/x"}
  - name: base-drive-is-kept-above-root
    input: {text: "/../x", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/x", host: "", pathname: "/G:/x"}
  - name: base-drive-is-kept-with-host
    input: {text: "/x", base: "file://h.test/G:/a"}
    expect: {href: "file://h.test/G:/x", host: "h.test", pathname: "/G:/x"}
  - name: base-drive-is-kept-before-longer-name
    input: {text: "/H:x", base: "file:///G:/a/b"}
    expect: {href: "file:///G:/H:x", host: "", pathname: "/G:/H:x"}
  - name: base-drive-is-replaced
    input: {text: "/H:/x", base: "file:///G:/a/b"}
    expect: {href: "file:///H:/x", host: "", pathname: "/H:/x"}
  - name: base-drive-is-replaced-alone
    input: {text: "/H|", base: "file:///G:/a/b"}
    expect: {href: "file:///H:", host: "", pathname: "/H:"}
  - name: base-drive-is-replaced-before-query
    input: {text: "/H|?r", base: "file:///G:/a/b"}
    expect: {href: "file:///H:?r", host: "", pathname: "/H:"}
  - name: base-drive-is-replaced-before-fragment
    input: {text: "/H:#t", base: "file:///G:/a/b"}
    expect: {href: "file:///H:#t", host: "", pathname: "/H:"}
  - name: base-drive-is-replaced-before-backslash
    input: {text: "/H|\\x", base: "file:///G:/a/b"}
    expect: {href: "file:///H:/x", host: "", pathname: "/H:/x"}
  - name: base-host-is-kept-with-new-drive
    input: {text: "/H:/x", base: "file://h.test/G:/a"}
    expect: {href: "file://h.test/H:/x", host: "h.test", pathname: "/H:/x"}
  - name: base-drive-is-dropped-by-authority
    input: {text: "///x", base: "file:///G:/a/b"}
    expect: {href: "file:///x", host: "", pathname: "/x"}
  - name: base-longer-name-is-not-kept
    input: {text: "/x", base: "file:///G:a/b"}
    expect: {href: "file:///x", host: "", pathname: "/x"}
  - name: base-digit-is-not-kept
    input: {text: "/x", base: "file:///7:/b"}
    expect: {href: "file:///x", host: "", pathname: "/x"}
  - name: base-second-segment-is-not-kept
    input: {text: "/x", base: "file:///a/G:/b"}
    expect: {href: "file:///x", host: "", pathname: "/x"}
