# Do not edit: tools/generate_tables.py writes this from tables/whatwg_numbers.py.
format: 1
suite: "whatwg/number/default-ports"
op: "whatwg_parse"
spec: ["whatwg#port-state", "whatwg#default-port"]
source: "generated"
why: "A port is dropped only when it is the default of the URL's own scheme."
input: {base: null}
cases:
- name: "ftp-21"
  input: {text: "ftp://h:21/"}
  expect: {href: "ftp://h/", port: ""}
- name: "ftp-80"
  input: {text: "ftp://h:80/"}
  expect: {href: "ftp://h:80/", port: "80"}
- name: "ftp-443"
  input: {text: "ftp://h:443/"}
  expect: {href: "ftp://h:443/", port: "443"}
- name: "http-21"
  input: {text: "http://h:21/"}
  expect: {href: "http://h:21/", port: "21"}
- name: "http-80"
  input: {text: "http://h:80/"}
  expect: {href: "http://h/", port: ""}
- name: "http-443"
  input: {text: "http://h:443/"}
  expect: {href: "http://h:443/", port: "443"}
- name: "https-21"
  input: {text: "https://h:21/"}
  expect: {href: "https://h:21/", port: "21"}
- name: "https-80"
  input: {text: "https://h:80/"}
  expect: {href: "https://h:80/", port: "80"}
- name: "https-443"
  input: {text: "https://h:443/"}
  expect: {href: "https://h/", port: ""}
- name: "ws-21"
  input: {text: "ws://h:21/"}
  expect: {href: "ws://h:21/", port: "21"}
- name: "ws-80"
  input: {text: "ws://h:80/"}
  expect: {href: "ws://h/", port: ""}
- name: "ws-443"
  input: {text: "ws://h:443/"}
  expect: {href: "ws://h:443/", port: "443"}
- name: "wss-21"
  input: {text: "wss://h:21/"}
  expect: {href: "wss://h:21/", port: "21"}
- name: "wss-80"
  input: {text: "wss://h:80/"}
  expect: {href: "wss://h:80/", port: "80"}
- name: "wss-443"
  input: {text: "wss://h:443/"}
  expect: {href: "wss://h/", port: ""}
- name: "app-21"
  input: {text: "app://h:21/"}
  expect: {href: "app://h:21/", port: "21"}
- name: "app-80"
  input: {text: "app://h:80/"}
  expect: {href: "app://h:80/", port: "80"}
- name: "app-443"
  input: {text: "app://h:443/"}
  expect: {href: "app://h:443/", port: "443"}
