format: 1
suite: "rfc3986/parse/path"
op: "uri_parse"
spec: ["rfc3986#3.3"]
source: "derived"
cases:
- name: "empty"
  input: {text: "http://h"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "", query: null, fragment: null}
- name: "root"
  input: {text: "http://h/"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/", query: null, fragment: null}
- name: "empty-segments"
  input: {text: "http://h//a//"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "//a//", query: null, fragment: null}
- name: "dots-kept"
  input: {text: "http://h/a/./../b"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/a/./../b", query: null, fragment: null}
  why: "Parsing removes no dot segments."
- name: "parameters"
  input: {text: "http://h/a;b=1/c;d"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/a;b=1/c;d", query: null, fragment: null}
- name: "escapes"
  input: {text: "http://h/%7e%2F%41%00%FF"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/%7e%2F%41%00%FF", query: null, fragment: null}
- name: "absolute-without-authority"
  input: {text: "foo:/a/b"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "/a/b", query: null, fragment: null}
- name: "root-without-authority"
  input: {text: "foo:/"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "/", query: null, fragment: null}
- name: "rootless"
  input: {text: "foo:a//b"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "a//b", query: null, fragment: null}
- name: "rootless-starts-with-colon"
  input: {text: "foo::a"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: ":a", query: null, fragment: null}
- name: "after-empty-authority"
  input: {text: "foo:////a"}
  expect: {scheme: "foo", userinfo: null, host: "", port: null, path: "//a", query: null, fragment: null}
- name: "holds-uri"
  input: {text: "http://h/http://g/"}
  expect: {scheme: "http", userinfo: null, host: "h", port: null, path: "/http://g/", query: null, fragment: null}
- name: "rootless-holds-uri"
  input: {text: "blob:http://g/a"}
  expect: {scheme: "blob", userinfo: null, host: null, port: null, path: "http://g/a", query: null, fragment: null}
- name: "rootless-with-query-and-fragment"
  input: {text: "foo:a?q#f"}
  expect: {scheme: "foo", userinfo: null, host: null, port: null, path: "a", query: "q", fragment: "f"}
- name: "percent-at-end"
  input: {text: "http://h/a%"}
  error: "invalid-path"
  level: "should"
- name: "one-digit-at-end"
  input: {text: "http://h/a%4"}
  error: "invalid-path"
  level: "should"
- name: "first-not-hex"
  input: {text: "http://h/%g1"}
  error: "invalid-path"
  level: "should"
- name: "second-not-hex"
  input: {text: "http://h/%1g"}
  error: "invalid-path"
  level: "should"
- name: "second-escape-malformed"
  input: {text: "http://h/%41%4/"}
  error: "invalid-path"
  level: "should"
- name: "non-ascii-hex"
  input: {text: "http://h/%\uFF14\uFF11"}
  error: "invalid-path"
  level: "should"
- name: "non-ascii"
  input: {text: "http://h/\xE9"}
  error: "invalid-path"
  level: "should"
- name: "astral"
  input: {text: "http://h/\U0001F600"}
  error: "invalid-path"
  level: "should"
- name: "trailing-newline"
  input: {text: "http://h/a\n"}
  error: "invalid-path"
  level: "should"
- name: "trailing-space"
  input: {text: "http://h/a "}
  error: "invalid-path"
  level: "should"
- name: "rootless-with-space"
  input: {text: "foo:a b"}
  error: "invalid-path"
  level: "should"
- name: "rootless-with-brackets"
  input: {text: "foo:[a]"}
  error: "invalid-path"
  level: "should"
