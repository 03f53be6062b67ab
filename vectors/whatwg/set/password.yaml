format: 1
suite: whatwg/set/password
op: whatwg_set
spec: ["whatwg#dom-url-password", "whatwg#set-the-password"]
source: derived
input: {attribute: "password"}
cases:
  - name: keeps-the-rest
    input: {text: "http://u:p@h.test:81/a?q#f", value: "Secret"}
    expect:
      href: "http://u:Secret@h.test:81/a?q#f"
      protocol: "http:"
      username: "u"
      password: "Secret"
      host: "h.test:81"
      hostname: "h.test"
      port: "81"
      pathname: "/a"
      search: "?q"
      hash: "#f"
  - name: added
    input: {text: "http://h.test/", value: "pw"}
    expect: {href: "http://:pw@h.test/", username: "", password: "pw"}
  - name: added-after-username
    input: {text: "http://u@h.test/", value: "pw"}
    expect: {href: "http://u:pw@h.test/", username: "u", password: "pw"}
  - name: shortened
    input: {text: "http://u:longer@h.test/", value: "a"}
    expect: {href: "http://u:a@h.test/", username: "u", password: "a"}
  - name: removed
    input: {text: "http://:p@h.test/", value: ""}
    expect: {href: "http://h.test/", username: "", password: ""}
  - name: removed-after-username
    input: {text: "http://u:p@h.test/", value: ""}
    expect: {href: "http://u@h.test/", username: "u", password: ""}
  - name: empty-when-absent
    input: {text: "http://u@h.test/", value: ""}
    expect: {href: "http://u@h.test/", username: "u", password: ""}
  - name: delimiters
    input: {text: "http://h.test/", value: ":b@c/d?e#f"}
    expect:
      href: "http://:%3Ab%40c%2Fd%3Fe%23f@h.test/"
      username: ""
      password: "%3Ab%40c%2Fd%3Fe%23f"
  - name: tabs-and-newlines-are-encoded
    input: {text: "http://h.test/", value: "a\t\n\r"}
    expect: {href: "http://:a%09%0A%0D@h.test/", username: "", password: "a%09%0A%0D"}
    why: "This setter does not run the parser, which would remove them."
  - name: percent-is-kept
    input: {text: "http://h.test/", value: "%41%zz"}
    expect: {href: "http://:%41%zz@h.test/", username: "", password: "%41%zz"}
  - name: non-ascii
    input: {text: "http://h.test/", value: "é"}
    expect: {href: "http://:%C3%A9@h.test/", username: "", password: "%C3%A9"}
  - name: non-special
    input: {text: "app://h", value: "pw"}
    expect: {href: "app://:pw@h", username: "", password: "pw"}
  - name: empty-host
    spec: ["whatwg#dom-url-password", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:///a", value: "pw"}
    expect: {href: "app:///a", username: "", password: ""}
  - name: no-host
    spec: ["whatwg#dom-url-password", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:/a", value: "pw"}
    expect: {href: "app:/a", username: "", password: ""}
  - name: opaque-path
    spec: ["whatwg#dom-url-password", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "app:a@h", value: "pw"}
    expect: {href: "app:a@h", username: "", password: ""}
  - name: file-with-host
    spec: ["whatwg#dom-url-password", "whatwg#cannot-have-a-username-password-port"]
    input: {text: "file://h.test/a", value: "pw"}
    expect: {href: "file://h.test/a", username: "", password: ""}
