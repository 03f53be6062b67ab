format: 1
suite: "rfc3986/dots/example"
op: "remove_dot_segments"
spec: ["rfc3986#5.2.4"]
source: "spec-example"
cases:
- name: "absolute"
  input: {text: "/a/b/c/./../../g"}
  expect: "/a/g"
- name: "rootless"
  input: {text: "mid/content=5/../6"}
  expect: "mid/6"
