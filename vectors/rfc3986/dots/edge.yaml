format: 1
suite: "rfc3986/dots/edge"
op: "remove_dot_segments"
spec: ["rfc3986#5.2.4"]
source: "derived"
cases:
- name: "dotdot-then-dot"
  input: {text: "/a/b/../c/./d"}
  expect: "/a/c/d"
- name: "above-root-then-empty-segment"
  input: {text: "/../../..//z"}
  expect: "//z"
  why: "A \"..\" at the root has nothing to remove, and does not take the empty segment after it."
- name: "above-root-then-down-and-up"
  input: {text: "/../a/b/../../c"}
  expect: "/c"
- name: "many-leading"
  input: {text: "../.././../a/b"}
  expect: "a/b"
  why: "Step 2A repeats, and adds no \"/\"."
- name: "rootless-emptied-twice"
  input: {text: "a/../b/../c"}
  expect: "/c"
- name: "rootless-above-start"
  input: {text: "a/b/../../../c"}
  expect: "/c"
- name: "two-empty-segments-removed"
  input: {text: "/a///../../b"}
  expect: "/a/b"
- name: "empty-segments-kept"
  input: {text: "/a///b//"}
  expect: "/a///b//"
- name: "dots-between-dotdots"
  input: {text: "/a/b/c/.././.././d"}
  expect: "/a/d"
- name: "long-segment-removed"
  input: {text: "/alpha/bravo/../charlie"}
  expect: "/alpha/charlie"
- name: "repeated-segment"
  input: {text: "/a/b/a/../b"}
  expect: "/a/b/b"
- name: "three-dots"
  input: {text: "/a/.../b"}
  expect: "/a/.../b"
  why: "Dots count only as a whole segment."
- name: "three-dots-alone"
  input: {text: "..."}
  expect: "..."
- name: "three-dots-last"
  input: {text: "/a/..."}
  expect: "/a/..."
- name: "three-dots-removed"
  input: {text: "/a/.../../b"}
  expect: "/a/b"
- name: "dot-prefix"
  input: {text: "/.a/..b/c"}
  expect: "/.a/..b/c"
  why: "Dots count only as a whole segment."
- name: "dot-suffix"
  input: {text: "/a./b../c"}
  expect: "/a./b../c"
  why: "Dots count only as a whole segment."
- name: "dot-prefix-first"
  input: {text: ".a/b"}
  expect: ".a/b"
- name: "dotdot-prefix-first"
  input: {text: "..a/b"}
  expect: "..a/b"
- name: "dot-suffix-first"
  input: {text: "a./b"}
  expect: "a./b"
- name: "dotdot-suffix-first"
  input: {text: "a../b"}
  expect: "a../b"
- name: "dot-suffix-last"
  input: {text: "/a/b."}
  expect: "/a/b."
- name: "dotdot-suffix-last"
  input: {text: "/a/b.."}
  expect: "/a/b.."
- name: "dot-prefix-last"
  input: {text: "/a/.b"}
  expect: "/a/.b"
- name: "dotdot-prefix-last"
  input: {text: "/a/..b"}
  expect: "/a/..b"
- name: "dotfile-then-dotdot"
  input: {text: "/u/.config/../v"}
  expect: "/u/v"
- name: "dotdot-suffix-then-dotdot"
  input: {text: "/a/b../../c"}
  expect: "/a/c"
- name: "escaped-dots"
  input: {text: "/a/%2E%2E/%2e/.%2E/b"}
  expect: "/a/%2E%2E/%2e/.%2E/b"
  why: "The algorithm decodes nothing."
- name: "escaped-slash"
  input: {text: "/a%2Fb/../c"}
  expect: "/c"
- name: "parameter"
  input: {text: "/a/..;p/.;q/b"}
  expect: "/a/..;p/.;q/b"
- name: "colon-exposed"
  input: {text: "./a:b"}
  expect: "a:b"
- name: "drive-letter"
  input: {text: "/c:/../a"}
  expect: "/a"
