format: 1
suite: "rfc3986/edges/resolve-escapes"
op: "uri_resolve"
spec: ["rfc3986#5.2.2"]
source: "derived"
cases:
- name: "gen-delims-in-userinfo"
  input: {base: "http://%3A%2F%3F%23%5B%5D%40@h/a", ref: "b"}
  expect: "http://%3A%2F%3F%23%5B%5D%40@h/b"
  why: "Resolution decodes nothing and escapes nothing."
- name: "gen-delims-in-host"
  input: {base: "http://%3A%2F%3F%23%5B%5D%40/a", ref: "b"}
  expect: "http://%3A%2F%3F%23%5B%5D%40/b"
  accept: {host-escapes-lower-cased: "http://%3a%2f%3f%23%5b%5d%40/b"}
- name: "gen-delims-in-path"
  input: {base: "http://h/%3A%2F%3F%23%5B%5D%40/a", ref: "%3A%2F%3F%23%5B%5D%40"}
  expect: "http://h/%3A%2F%3F%23%5B%5D%40/%3A%2F%3F%23%5B%5D%40"
- name: "gen-delims-in-query-and-fragment"
  input: {base: "http://h/a", ref: "?%3A%2F%3F%23%5B%5D%40#%3A%2F%3F%23%5B%5D%40"}
  expect: "http://h/a?%3A%2F%3F%23%5B%5D%40#%3A%2F%3F%23%5B%5D%40"
- name: "sub-delims-in-userinfo"
  input: {base: "http://%21%24%26%27%28%29%2A%2B%2C%3B%3D@h/a", ref: "b"}
  expect: "http://%21%24%26%27%28%29%2A%2B%2C%3B%3D@h/b"
- name: "sub-delims-in-host"
  input: {base: "http://%21%24%26%27%28%29%2A%2B%2C%3B%3D/a", ref: "b"}
  expect: "http://%21%24%26%27%28%29%2A%2B%2C%3B%3D/b"
  accept: {host-escapes-lower-cased: "http://%21%24%26%27%28%29%2a%2b%2c%3b%3d/b"}
- name: "sub-delims-in-path"
  input: {base: "http://h/%21%24%26%27%28%29%2A%2B%2C%3B%3D/a", ref: "%21%24%26%27%28%29%2A%2B%2C%3B%3D"}
  expect: "http://h/%21%24%26%27%28%29%2A%2B%2C%3B%3D/%21%24%26%27%28%29%2A%2B%2C%3B%3D"
- name: "sub-delims-in-query-and-fragment"
  input: {base: "http://h/a", ref: "?%21%24%26%27%28%29%2A%2B%2C%3B%3D#%21%24%26%27%28%29%2A%2B%2C%3B%3D"}
  expect: "http://h/a?%21%24%26%27%28%29%2A%2B%2C%3B%3D#%21%24%26%27%28%29%2A%2B%2C%3B%3D"
- name: "percent-sign-in-userinfo"
  input: {base: "http://%25%34%31@h/a", ref: "b"}
  expect: "http://%25%34%31@h/b"
  accept: {base-normalized: "http://%2541@h/b"}
- name: "percent-sign-in-host"
  input: {base: "http://%25%34%31/a", ref: "b"}
  expect: "http://%25%34%31/b"
  accept: {base-normalized: "http://%2541/b"}
- name: "percent-sign-in-path"
  input: {base: "http://h/%25%34%31/a", ref: "%25%34%31"}
  expect: "http://h/%25%34%31/%25%34%31"
  accept: {base-normalized: "http://h/%2541/%25%34%31"}
- name: "percent-sign-in-query-and-fragment"
  input: {base: "http://h/a", ref: "?%25%34%31#%25%34%31"}
  expect: "http://h/a?%25%34%31#%25%34%31"
- name: "controls-in-userinfo"
  input: {base: "http://%00%16%7F@h/a", ref: "b"}
  expect: "http://%00%16%7F@h/b"
- name: "controls-in-host"
  input: {base: "http://%00%16%7F/a", ref: "b"}
  expect: "http://%00%16%7F/b"
  accept: {host-escapes-lower-cased: "http://%00%16%7f/b"}
- name: "controls-in-path"
  input: {base: "http://h/%00%16%7F/a", ref: "%00%16%7F"}
  expect: "http://h/%00%16%7F/%00%16%7F"
- name: "controls-in-query-and-fragment"
  input: {base: "http://h/a", ref: "?%00%16%7F#%00%16%7F"}
  expect: "http://h/a?%00%16%7F#%00%16%7F"
- name: "other-ascii-in-userinfo"
  input: {base: "http://%20%22%3C%3E%5C%5E%60%7B%7C%7D@h/a", ref: "b"}
  expect: "http://%20%22%3C%3E%5C%5E%60%7B%7C%7D@h/b"
- name: "other-ascii-in-host"
  input: {base: "http://%20%22%3C%3E%5C%5E%60%7B%7C%7D/a", ref: "b"}
  expect: "http://%20%22%3C%3E%5C%5E%60%7B%7C%7D/b"
  accept: {host-escapes-lower-cased: "http://%20%22%3c%3e%5c%5e%60%7b%7c%7d/b"}
- name: "other-ascii-in-path"
  input: {base: "http://h/%20%22%3C%3E%5C%5E%60%7B%7C%7D/a", ref: "%20%22%3C%3E%5C%5E%60%7B%7C%7D"}
  expect: "http://h/%20%22%3C%3E%5C%5E%60%7B%7C%7D/%20%22%3C%3E%5C%5E%60%7B%7C%7D"
- name: "other-ascii-in-query-and-fragment"
  input: {base: "http://h/a", ref: "?%20%22%3C%3E%5C%5E%60%7B%7C%7D#%20%22%3C%3E%5C%5E%60%7B%7C%7D"}
  expect: "http://h/a?%20%22%3C%3E%5C%5E%60%7B%7C%7D#%20%22%3C%3E%5C%5E%60%7B%7C%7D"
- name: "utf8-in-userinfo"
  input: {base: "http://%C3%9F%E2%82%AC%F0%9F%98%80@h/a", ref: "b"}
  expect: "http://%C3%9F%E2%82%AC%F0%9F%98%80@h/b"
- name: "utf8-in-host"
  input: {base: "http://%C3%9F%E2%82%AC%F0%9F%98%80/a", ref: "b"}
  expect: "http://%C3%9F%E2%82%AC%F0%9F%98%80/b"
  accept: {host-escapes-lower-cased: "http://%c3%9f%e2%82%ac%f0%9f%98%80/b"}
- name: "utf8-in-path"
  input: {base: "http://h/%C3%9F%E2%82%AC%F0%9F%98%80/a", ref: "%C3%9F%E2%82%AC%F0%9F%98%80"}
  expect: "http://h/%C3%9F%E2%82%AC%F0%9F%98%80/%C3%9F%E2%82%AC%F0%9F%98%80"
- name: "utf8-in-query-and-fragment"
  input: {base: "http://h/a", ref: "?%C3%9F%E2%82%AC%F0%9F%98%80#%C3%9F%E2%82%AC%F0%9F%98%80"}
  expect: "http://h/a?%C3%9F%E2%82%AC%F0%9F%98%80#%C3%9F%E2%82%AC%F0%9F%98%80"
