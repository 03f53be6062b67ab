format: 1
suite: "whatwg/edges/no-host"
op: "whatwg_parse"
spec: ["whatwg#special-authority-slashes-state"]
source: "derived"
cases:
- name: "one-slash"
  input: {text: "ftp:/"}
  error: "host-missing"
- name: "one-backslash"
  input: {text: "ftp:\\"}
  error: "host-missing"
