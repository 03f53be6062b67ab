# The small algorithms and definitions that the parser and the serializer call on.
format: 1
suite: whatwg/definitions
op: whatwg_parse
source: derived
cases:
  - name: each-utf8-byte-is-escaped
    input: {text: "https://h/\u00ff\u20ac\U0001f4a1"}
    expect: {pathname: "/%C3%BF%E2%82%AC%F0%9F%92%A1"}
    spec: ["whatwg#utf-8-percent-encode"]
    why: A code point is escaped as its UTF-8 bytes, not as Latin-1 or as UTF-16.
  - name: forbidden-in-an-opaque-host
    input: {text: "app://left|right/"}
    error: host-invalid-code-point
    spec: ["whatwg#forbidden-host-code-point"]
    why: A forbidden host code point is rejected in an opaque host too, and is not escaped.
  - name: forbidden-only-in-a-domain
    input: {text: "app://50%25/"}
    expect: {hostname: "50%25"}
    spec: ["whatwg#forbidden-host-code-point"]
    why: A "%" is forbidden in a domain, but not in every host.
  - name: brackets-stay-beside-a-port
    input: {text: "app://[2001:db8::7]:8/"}
    expect: {host: "[2001:db8::7]:8", hostname: "[2001:db8::7]"}
    spec: ["whatwg#concept-host-serializer"]
    why: The brackets are part of a serialized IPv6 host, so hostname has them too.
  - name: ipv4-highest-byte-first
    input: {text: "http://0xC0000A00/"}
    expect: {hostname: "192.0.10.0"}
    spec: ["whatwg#concept-ipv4-serializer"]
    why: All four bytes are written in decimal, the zeros too, and the top bit is no sign.
  - name: three-characters-are-no-drive
    input: {text: "file:///ab:/../x"}
    expect: {href: "file:///x"}
    spec: ["whatwg#normalized-windows-drive-letter"]
    why: A ".." spares only a first segment of one letter and a colon.
  - name: password-alone-is-credentials
    input: {text: "wss://:secret@h/"}
    expect: {href: "wss://:secret@h/", username: "", password: "secret"}
    spec: ["whatwg#include-credentials"]
    why: A URL includes credentials if either its username or its password is not empty.
  - name: slash-before-each-empty-segment
    input: {text: "app://h//a///"}
    expect: {pathname: "//a///"}
    spec: ["whatwg#url-path-serializer"]
    why: Each segment follows a "/", the empty ones too.
  - name: origin-is-serialized
    op: whatwg_origin
    input: {text: "wss://u:p@[::A]:80/x"}
    expect: "wss://[::a]:80"
    spec: ["whatwg#dom-url-origin"]
    why: An origin has the serialized host and any port but its own scheme's default.
