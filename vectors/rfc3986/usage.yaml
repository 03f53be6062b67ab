# What §4 (usage) and §7 (security) imply for a parser or a resolver.
format: 1
suite: rfc3986/usage
op: uri_parse
source: derived
cases:
  - name: absolute-uri-with-nothing-but-a-scheme-as-base
    op: uri_resolve
    input: {base: "about:", ref: "?v=2"}
    expect: "about:?v=2"
    spec: ["rfc3986#4.3", "rfc3986#5.2.2"]
    why: An absolute URI may have an empty path and no authority, and is still a base.
  - name: same-document-keeps-path-and-query
    op: uri_resolve
    input: {base: "https://h/docs/guide?lang=en", ref: "#part/2?x"}
    expect: "https://h/docs/guide?lang=en#part/2?x"
    spec: ["rfc3986#4.4", "rfc3986#5.2.2"]
    why: The "/" and "?" are in the fragment, so the target is the base's own document.
  - name: suffix-is-a-path
    input: {text: "www.example.org/news/"}
    expect: {scheme: null, host: null, path: "www.example.org/news/"}
    spec: ["rfc3986#4.5"]
    why: A suffix reference has the syntax of a relative path. Guessing a host is not parsing.
  - name: split-before-decoding
    input: {text: "http://h/a%3Fb%23c?d%23e"}
    expect: {path: "/a%3Fb%23c", query: "d%23e", fragment: null}
    spec: ["rfc3986#7.3"]
    why: Decoding first would turn these escapes into delimiters.
  - name: rare-address-is-a-name
    op: uri_normalize
    input: {text: "http://0xc0.0250.513/"}
    expect: "http://0xc0.0250.513/"
    spec: ["rfc3986#7.4", "rfc3986#3.2.2"]
    why: Only four decimal numbers are an IPv4 address. This is a registered name, and stays.
  - name: userinfo-that-looks-like-a-host
    input: {text: "ftp://cnn.example.com&story=breaking_news@10.0.0.1/top_story.htm"}
    expect: {userinfo: "cnn.example.com&story=breaking_news", host: "10.0.0.1"}
    spec: ["rfc3986#7.6"]
    source: spec-example
    why: All before the "@" is userinfo, however much it looks like a host.
