format: 1
suite: whatwg/examples/parser
op: whatwg_parse
spec: ["whatwg#example-url-parsing"]
source: spec-example
cases:
  - name: no-slashes
    input: {text: "https:example.org"}
    expect: {href: "https://example.org/"}
  - name: many-slashes
    input: {text: "https://////example.com///"}
    expect: {href: "https://example.com///"}
  - name: single-dots
    input: {text: "https://example.com/././foo"}
    expect: {href: "https://example.com/foo"}
  - name: other-scheme-than-base
    input: {text: "hello:world", base: "https://example.com/"}
    expect: {href: "hello:world"}
  - name: same-scheme-as-base
    input: {text: "https:example.org", base: "https://example.com/"}
    expect: {href: "https://example.com/example.org"}
  - name: backslashes
    input: {text: "\\example\\..\\demo/.\\", base: "https://example.com/"}
    expect: {href: "https://example.com/demo/"}
  - name: relative-segment
    input: {text: "example", base: "https://example.com/demo"}
    expect: {href: "https://example.com/example"}
  - name: drive-letter-bar
    input: {text: "file:///C|/demo"}
    expect: {href: "file:///C:/demo"}
  - name: drive-letter-stays
    input: {text: "..", base: "file:///C:/demo"}
    expect: {href: "file:///C:/"}
  - name: localhost
    input: {text: "file://localhost/"}
    expect: {href: "file:///"}
  - name: escaped-localhost
    input: {text: "file://loc%61lhost/"}
    expect: {href: "file:///"}
  - name: credentials
    input: {text: "https://user:password@example.org/"}
    expect: {href: "https://user:password@example.org/"}
  - name: space-in-path
    input: {text: "https://example.org/foo bar"}
    expect: {href: "https://example.org/foo%20bar"}
  - name: upper-case-host
    input: {text: "https://EXAMPLE.com/../x"}
    expect: {href: "https://example.com/x"}
  - name: space-in-host
    input: {text: "https://ex ample.org/"}
    error: domain-to-ASCII
  - name: no-base
    input: {text: "example"}
    error: missing-scheme-non-relative-URL
  - name: word-as-port
    input: {text: "https://example.com:demo"}
    error: port-invalid
  - name: domain-in-brackets
    input: {text: "http://[www.example.com]/"}
    error: IPv6-invalid-code-point
  - name: empty-segment
    input: {text: "https://example.org//"}
    expect: {href: "https://example.org//"}
  - name: brackets
    input: {text: "https://example.com/[]?[]#[]"}
    expect: {href: "https://example.com/[]?[]#[]"}
  - name: lone-percent
    input: {text: "https://example/%?%#%"}
    expect: {href: "https://example/%?%#%"}
  - name: escaped-percent
    input: {text: "https://example/%25?%25#%25"}
    expect: {href: "https://example/%25?%25#%25"}
  - name: components-root
    spec: ["whatwg#example-url-components"]
    input: {text: "https://example.com/"}
    expect:
      href: "https://example.com/"
      protocol: "https:"
      username: ""
      password: ""
      host: "example.com"
      hostname: "example.com"
      port: ""
      pathname: "/"
      search: ""
      hash: ""
  - name: components-all
    spec: ["whatwg#example-url-components"]
    input: {text: "https://localhost:8000/search?q=text#hello"}
    expect:
      href: "https://localhost:8000/search?q=text#hello"
      protocol: "https:"
      username: ""
      password: ""
      host: "localhost:8000"
      hostname: "localhost"
      port: "8000"
      pathname: "/search"
      search: "?q=text"
      hash: "#hello"
  - name: components-urn
    spec: ["whatwg#example-url-components"]
    input: {text: "urn:isbn:9780307476463"}
    expect:
      href: "urn:isbn:9780307476463"
      protocol: "urn:"
      username: ""
      password: ""
      host: ""
      hostname: ""
      port: ""
      pathname: "isbn:9780307476463"
      search: ""
      hash: ""
  - name: components-file
    spec: ["whatwg#example-url-components"]
    input: {text: "file:///ada/Analytical%20Engine/README.md"}
    expect:
      href: "file:///ada/Analytical%20Engine/README.md"
      protocol: "file:"
      username: ""
      password: ""
      host: ""
      hostname: ""
      port: ""
      pathname: "/ada/Analytical%20Engine/README.md"
      search: ""
      hash: ""
  - name: opaque-host
    spec: ["whatwg#example-opaque-host-url"]
    input: {text: "git://github.com/whatwg/url.git"}
    expect:
      href: "git://github.com/whatwg/url.git"
      protocol: "git:"
      username: ""
      password: ""
      host: "github.com"
      hostname: "github.com"
      port: ""
      pathname: "/whatwg/url.git"
      search: ""
      hash: ""
  - name: not-a-host
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "web+demo:/.//not-a-host/"}
    expect: {href: "web+demo:/.//not-a-host/", host: "", pathname: "//not-a-host/"}
  - name: not-a-host-after-dots
    spec: ["whatwg#concept-url-serializer"]
    input: {text: "web+demo:/path/..//not-a-host/"}
    expect: {href: "web+demo:/.//not-a-host/", host: "", pathname: "//not-a-host/"}
  - name: emoji-path
    spec: ["whatwg#dom-url-url"]
    input: {text: "https://example.org/\U0001F4A9"}
    expect: {href: "https://example.org/%F0%9F%92%A9", pathname: "/%F0%9F%92%A9"}
  - name: emoji-without-base
    spec: ["whatwg#dom-url-url"]
    input: {text: "/\U0001F363\U0001F37A"}
    error: missing-scheme-non-relative-URL
  - name: emoji-with-base
    spec: ["whatwg#dom-url-url"]
    input: {text: "/\U0001F363\U0001F37A", base: "https://url.spec.whatwg.org/"}
    expect:
      href: "https://url.spec.whatwg.org/%F0%9F%8D%A3%F0%9F%8D%BA"
      pathname: "/%F0%9F%8D%A3%F0%9F%8D%BA"
  - name: emoji-sequence
    spec: ["whatwg#dom-url-url"]
    input: {text: "\U0001F3F3\uFE0F\u200D\U0001F308", base: "https://pride.example/hello-world"}
    expect:
      href: "https://pride.example/%F0%9F%8F%B3%EF%B8%8F%E2%80%8D%F0%9F%8C%88"
      pathname: "/%F0%9F%8F%B3%EF%B8%8F%E2%80%8D%F0%9F%8C%88"
  - name: userinfo-set
    spec: ["whatwg#userinfo-percent-encode-set"]
    input: {text: "https://Say what\u203D@example.org/"}
    expect: {href: "https://Say%20what%E2%80%BD@example.org/", username: "Say%20what%E2%80%BD"}
