format: 1
suite: "rfc3986/edges/resolve-dots"
op: "uri_resolve"
spec: ["rfc3986#5.2.3", "rfc3986#5.2.4"]
source: "derived"
cases:
- name: "dotdot-after-rootless-dotdot"
  input: {base: "x:a/..", ref: "../b"}
  expect: "x:/b"
  why: "The merged path is \"a/../b\": the last segment of the base goes first."
- name: "rootless-base-ends-in-dotdot"
  input: {base: "x:a/..", ref: ""}
  expect: "x:a/.."
  accept: {base-dots-removed: "x:/"}
  why: "An empty reference takes the base path as it is."
- name: "dot-then-empty-segment"
  input: {base: "x:", ref: ".//"}
  expect: "x:/"
  why: "Step 2A removes \"./\", and \"/\" is left."
- name: "dotdot-then-empty-segment"
  input: {base: "x:", ref: "..//"}
  expect: "x:/"
- name: "only-dot-slash"
  input: {base: "x:", ref: "./"}
  expect: "x:"
