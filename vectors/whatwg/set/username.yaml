format: 1
suite: whatwg/set/username
op: whatwg_set
spec: ["whatwg#dom-url-username", "whatwg#set-the-username"]
source: derived
input: {attribute: "username"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "Ann"}
    expect:
      href: "http://Ann:p@h.test:81/a?q#f"
      protocol: "http:"
      username: "Ann"
      password: "p"
      host: "h.test:81"
      hostname: "h.test"
      port: "81"
      pathname: "/a"
      search: "?q"
      hash: "#f"
  - name: added
    input: {text: "http://h.test/", value: "ann"}
    expect: {href: "http://ann@h.test/", username: "ann", password: ""}
  - name: added-before-password
    input: {text: "http://:p@h.test/", value: "ann"}
    expect: {href: "http://ann:p@h.test/", username: "ann", password: "p"}
  - name: shortened
    input: {text: "http://longer@h.test/", value: "a"}
    expect: {href: "http://a@h.test/", username: "a", password: ""}
  - name: removed
    input: {text: "http://u@h.test/", value: ""}
    expect: {href: "http://h.test/", username: "", password: ""}
  - name: removed-before-password
    input: {text: "http://u:p@h.test/", value: ""}
    expect: {href: "http://:p@h.test/", username: "", password: "p"}
  - name: empty-when-absent
    input: {text: "http://h.test/", value: ""}
    expect: {href: "http://h.test/", username: "", password: ""}
  - name: delimiters
    input: {text: "http://h.test/", value: "a:b@c/d?e#f"}
    expect:
      href: "http://a%3Ab%40c%2Fd%3Fe%23f@h.test/"
      username: "a%3Ab%40c%2Fd%3Fe%23f"
      password: ""
  - name: tabs-and-newlines-are-encoded
    input: {text: "http://h.test/", value: "a\t\n\r"}
    expect: {href: "http://a%09%0A%0D@h.test/", username: "a%09%0A%0D", password: ""}
    why: "This setter does not run the parser, which would remove them."
  - name: percent-is-kept
    input: {text: "http://h.test/", value: "%41%zz"}
    expect: {href: "http://%41%zz@h.test/", username: "%41%zz", password: ""}
  - name: non-ascii
    input: {text: "http://h.test/", value: "é"}
    expect: {href: "http://%C3%A9@h.test/", username: "%C3%A9", password: ""}
  - name: non-special
    input: {text: "app://h", value: "ann"}
    expect: {href: "app://ann@h", username: "ann", password: ""}
  - name: ipv6-host
    input: {text: "http://[1::2]/", value: "ann"}
    expect: {href: "http://ann@[1::2]/", username: "ann", password: ""}
  - name: empty-host
    spec: ["whatwg#dom-url-username", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:///a", value: "ann"}
    expect: {href: "app:///a", username: "", password: ""}
  - name: no-host
    spec: ["whatwg#dom-url-username", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:/a", value: "ann"}
    expect: {href: "app:/a", username: "", password: ""}
  - name: opaque-path
    spec: ["whatwg#dom-url-username", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:a@h", value: "ann"}
    expect: {href: "app:a@h", username: "", password: ""}
  - name: file-with-host
    spec: ["whatwg#dom-url-username", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "file://h.test/a", value: "ann"}
    expect: {href: "file://h.test/a", username: "", password: ""}
