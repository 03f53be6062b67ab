# Do not edit: tools/generate_tables.py writes this from tables/references.py.
format: 1
suite: "rfc3986/dots/shape"
op: "remove_dot_segments"
spec: ["rfc3986#5.2.4"]
source: "generated"
why: "The result of following the steps of the section to the letter."
cases:
- name: "name"
  input: {text: "a"}
  expect: "a"
- name: "dot"
  input: {text: "."}
  expect: ""
- name: "dotdot"
  input: {text: ".."}
  expect: ""
- name: "empty"
  input: {text: ""}
  expect: ""
- name: "name-name"
  input: {text: "a/b"}
  expect: "a/b"
- name: "name-dot"
  input: {text: "a/."}
  expect: "a/"
- name: "name-dotdot"
  input: {text: "a/.."}
  expect: "/"
- name: "name-empty"
  input: {text: "a/"}
  expect: "a/"
- name: "dot-name"
  input: {text: "./b"}
  expect: "b"
- name: "dot-dot"
  input: {text: "./."}
  expect: ""
- name: "dot-dotdot"
  input: {text: "./.."}
  expect: ""
- name: "dot-empty"
  input: {text: "./"}
  expect: ""
- name: "dotdot-name"
  input: {text: "../b"}
  expect: "b"
- name: "dotdot-dot"
  input: {text: "../."}
  expect: ""
- name: "dotdot-dotdot"
  input: {text: "../.."}
  expect: ""
- name: "dotdot-empty"
  input: {text: "../"}
  expect: ""
- name: "empty-name"
  input: {text: "/b"}
  expect: "/b"
- name: "empty-dot"
  input: {text: "/."}
  expect: "/"
- name: "empty-dotdot"
  input: {text: "/.."}
  expect: "/"
- name: "empty-empty"
  input: {text: "/"}
  expect: "/"
- name: "name-name-name"
  input: {text: "a/b/c"}
  expect: "a/b/c"
- name: "name-name-dot"
  input: {text: "a/b/."}
  expect: "a/b/"
- name: "name-name-dotdot"
  input: {text: "a/b/.."}
  expect: "a/"
- name: "name-name-empty"
  input: {text: "a/b/"}
  expect: "a/b/"
- name: "name-dot-name"
  input: {text: "a/./c"}
  expect: "a/c"
- name: "name-dot-dot"
  input: {text: "a/./."}
  expect: "a/"
- name: "name-dot-dotdot"
  input: {text: "a/./.."}
  expect: "/"
- name: "name-dot-empty"
  input: {text: "a/./"}
  expect: "a/"
- name: "name-dotdot-name"
  input: {text: "a/../c"}
  expect: "/c"
- name: "name-dotdot-dot"
  input: {text: "a/../."}
  expect: "/"
- name: "name-dotdot-dotdot"
  input: {text: "a/../.."}
  expect: "/"
- name: "name-dotdot-empty"
  input: {text: "a/../"}
  expect: "/"
- name: "name-empty-name"
  input: {text: "a//c"}
  expect: "a//c"
- name: "name-empty-dot"
  input: {text: "a//."}
  expect: "a//"
- name: "name-empty-dotdot"
  input: {text: "a//.."}
  expect: "a/"
- name: "name-empty-empty"
  input: {text: "a//"}
  expect: "a//"
- name: "dot-name-name"
  input: {text: "./b/c"}
  expect: "b/c"
- name: "dot-name-dot"
  input: {text: "./b/."}
  expect: "b/"
- name: "dot-name-dotdot"
  input: {text: "./b/.."}
  expect: "/"
- name: "dot-name-empty"
  input: {text: "./b/"}
  expect: "b/"
- name: "dot-dot-name"
  input: {text: "././c"}
  expect: "c"
- name: "dot-dot-dot"
  input: {text: "././."}
  expect: ""
- name: "dot-dot-dotdot"
  input: {text: "././.."}
  expect: ""
- name: "dot-dot-empty"
  input: {text: "././"}
  expect: ""
- name: "dot-dotdot-name"
  input: {text: "./../c"}
  expect: "c"
- name: "dot-dotdot-dot"
  input: {text: "./../."}
  expect: ""
- name: "dot-dotdot-dotdot"
  input: {text: "./../.."}
  expect: ""
- name: "dot-dotdot-empty"
  input: {text: "./../"}
  expect: ""
- name: "dot-empty-name"
  input: {text: ".//c"}
  expect: "/c"
- name: "dot-empty-dot"
  input: {text: ".//."}
  expect: "/"
- name: "dot-empty-dotdot"
  input: {text: ".//.."}
  expect: "/"
- name: "dot-empty-empty"
  input: {text: ".//"}
  expect: "/"
- name: "dotdot-name-name"
  input: {text: "../b/c"}
  expect: "b/c"
- name: "dotdot-name-dot"
  input: {text: "../b/."}
  expect: "b/"
- name: "dotdot-name-dotdot"
  input: {text: "../b/.."}
  expect: "/"
- name: "dotdot-name-empty"
  input: {text: "../b/"}
  expect: "b/"
- name: "dotdot-dot-name"
  input: {text: ".././c"}
  expect: "c"
- name: "dotdot-dot-dot"
  input: {text: ".././."}
  expect: ""
- name: "dotdot-dot-dotdot"
  input: {text: ".././.."}
  expect: ""
- name: "dotdot-dot-empty"
  input: {text: ".././"}
  expect: ""
- name: "dotdot-dotdot-name"
  input: {text: "../../c"}
  expect: "c"
- name: "dotdot-dotdot-dot"
  input: {text: "../../."}
  expect: ""
- name: "dotdot-dotdot-dotdot"
  input: {text: "../../.."}
  expect: ""
- name: "dotdot-dotdot-empty"
  input: {text: "../../"}
  expect: ""
- name: "dotdot-empty-name"
  input: {text: "..//c"}
  expect: "/c"
- name: "dotdot-empty-dot"
  input: {text: "..//."}
  expect: "/"
- name: "dotdot-empty-dotdot"
  input: {text: "..//.."}
  expect: "/"
- name: "dotdot-empty-empty"
  input: {text: "..//"}
  expect: "/"
- name: "empty-name-name"
  input: {text: "/b/c"}
  expect: "/b/c"
- name: "empty-name-dot"
  input: {text: "/b/."}
  expect: "/b/"
- name: "empty-name-dotdot"
  input: {text: "/b/.."}
  expect: "/"
- name: "empty-name-empty"
  input: {text: "/b/"}
  expect: "/b/"
- name: "empty-dot-name"
  input: {text: "/./c"}
  expect: "/c"
- name: "empty-dot-dot"
  input: {text: "/./."}
  expect: "/"
- name: "empty-dot-dotdot"
  input: {text: "/./.."}
  expect: "/"
- name: "empty-dot-empty"
  input: {text: "/./"}
  expect: "/"
- name: "empty-dotdot-name"
  input: {text: "/../c"}
  expect: "/c"
- name: "empty-dotdot-dot"
  input: {text: "/../."}
  expect: "/"
- name: "empty-dotdot-dotdot"
  input: {text: "/../.."}
  expect: "/"
- name: "empty-dotdot-empty"
  input: {text: "/../"}
  expect: "/"
- name: "empty-empty-name"
  input: {text: "//c"}
  expect: "//c"
- name: "empty-empty-dot"
  input: {text: "//."}
  expect: "//"
- name: "empty-empty-dotdot"
  input: {text: "//.."}
  expect: "/"
- name: "empty-empty-empty"
  input: {text: "//"}
  expect: "//"
- name: "empty-name-name-name"
  input: {text: "/b/c/d"}
  expect: "/b/c/d"
- name: "empty-name-name-dot"
  input: {text: "/b/c/."}
  expect: "/b/c/"
- name: "empty-name-name-dotdot"
  input: {text: "/b/c/.."}
  expect: "/b/"
- name: "empty-name-name-empty"
  input: {text: "/b/c/"}
  expect: "/b/c/"
- name: "empty-name-dot-name"
  input: {text: "/b/./d"}
  expect: "/b/d"
- name: "empty-name-dot-dot"
  input: {text: "/b/./."}
  expect: "/b/"
- name: "empty-name-dot-dotdot"
  input: {text: "/b/./.."}
  expect: "/"
- name: "empty-name-dot-empty"
  input: {text: "/b/./"}
  expect: "/b/"
- name: "empty-name-dotdot-name"
  input: {text: "/b/../d"}
  expect: "/d"
- name: "empty-name-dotdot-dot"
  input: {text: "/b/../."}
  expect: "/"
- name: "empty-name-dotdot-dotdot"
  input: {text: "/b/../.."}
  expect: "/"
- name: "empty-name-dotdot-empty"
  input: {text: "/b/../"}
  expect: "/"
- name: "empty-name-empty-name"
  input: {text: "/b//d"}
  expect: "/b//d"
- name: "empty-name-empty-dot"
  input: {text: "/b//."}
  expect: "/b//"
- name: "empty-name-empty-dotdot"
  input: {text: "/b//.."}
  expect: "/b/"
- name: "empty-name-empty-empty"
  input: {text: "/b//"}
  expect: "/b//"
- name: "empty-dot-name-name"
  input: {text: "/./c/d"}
  expect: "/c/d"
- name: "empty-dot-name-dot"
  input: {text: "/./c/."}
  expect: "/c/"
- name: "empty-dot-name-dotdot"
  input: {text: "/./c/.."}
  expect: "/"
- name: "empty-dot-name-empty"
  input: {text: "/./c/"}
  expect: "/c/"
- name: "empty-dot-dot-name"
  input: {text: "/././d"}
  expect: "/d"
- name: "empty-dot-dot-dot"
  input: {text: "/././."}
  expect: "/"
- name: "empty-dot-dot-dotdot"
  input: {text: "/././.."}
  expect: "/"
- name: "empty-dot-dot-empty"
  input: {text: "/././"}
  expect: "/"
- name: "empty-dot-dotdot-name"
  input: {text: "/./../d"}
  expect: "/d"
- name: "empty-dot-dotdot-dot"
  input: {text: "/./../."}
  expect: "/"
- name: "empty-dot-dotdot-dotdot"
  input: {text: "/./../.."}
  expect: "/"
- name: "empty-dot-dotdot-empty"
  input: {text: "/./../"}
  expect: "/"
- name: "empty-dot-empty-name"
  input: {text: "/.//d"}
  expect: "//d"
- name: "empty-dot-empty-dot"
  input: {text: "/.//."}
  expect: "//"
- name: "empty-dot-empty-dotdot"
  input: {text: "/.//.."}
  expect: "/"
- name: "empty-dot-empty-empty"
  input: {text: "/.//"}
  expect: "//"
- name: "empty-dotdot-name-name"
  input: {text: "/../c/d"}
  expect: "/c/d"
- name: "empty-dotdot-name-dot"
  input: {text: "/../c/."}
  expect: "/c/"
- name: "empty-dotdot-name-dotdot"
  input: {text: "/../c/.."}
  expect: "/"
- name: "empty-dotdot-name-empty"
  input: {text: "/../c/"}
  expect: "/c/"
- name: "empty-dotdot-dot-name"
  input: {text: "/.././d"}
  expect: "/d"
- name: "empty-dotdot-dot-dot"
  input: {text: "/.././."}
  expect: "/"
- name: "empty-dotdot-dot-dotdot"
  input: {text: "/.././.."}
  expect: "/"
- name: "empty-dotdot-dot-empty"
  input: {text: "/.././"}
  expect: "/"
- name: "empty-dotdot-dotdot-name"
  input: {text: "/../../d"}
  expect: "/d"
- name: "empty-dotdot-dotdot-dot"
  input: {text: "/../../."}
  expect: "/"
- name: "empty-dotdot-dotdot-dotdot"
  input: {text: "/../../.."}
  expect: "/"
- name: "empty-dotdot-dotdot-empty"
  input: {text: "/../../"}
  expect: "/"
- name: "empty-dotdot-empty-name"
  input: {text: "/..//d"}
  expect: "//d"
- name: "empty-dotdot-empty-dot"
  input: {text: "/..//."}
  expect: "//"
- name: "empty-dotdot-empty-dotdot"
  input: {text: "/..//.."}
  expect: "/"
- name: "empty-dotdot-empty-empty"
  input: {text: "/..//"}
  expect: "//"
- name: "empty-empty-name-name"
  input: {text: "//c/d"}
  expect: "//c/d"
- name: "empty-empty-name-dot"
  input: {text: "//c/."}
  expect: "//c/"
- name: "empty-empty-name-dotdot"
  input: {text: "//c/.."}
  expect: "//"
- name: "empty-empty-name-empty"
  input: {text: "//c/"}
  expect: "//c/"
- name: "empty-empty-dot-name"
  input: {text: "//./d"}
  expect: "//d"
- name: "empty-empty-dot-dot"
  input: {text: "//./."}
  expect: "//"
- name: "empty-empty-dot-dotdot"
  input: {text: "//./.."}
  expect: "/"
- name: "empty-empty-dot-empty"
  input: {text: "//./"}
  expect: "//"
- name: "empty-empty-dotdot-name"
  input: {text: "//../d"}
  expect: "/d"
- name: "empty-empty-dotdot-dot"
  input: {text: "//../."}
  expect: "/"
- name: "empty-empty-dotdot-dotdot"
  input: {text: "//../.."}
  expect: "/"
- name: "empty-empty-dotdot-empty"
  input: {text: "//../"}
  expect: "/"
- name: "empty-empty-empty-name"
  input: {text: "///d"}
  expect: "///d"
- name: "empty-empty-empty-dot"
  input: {text: "///."}
  expect: "///"
- name: "empty-empty-empty-dotdot"
  input: {text: "///.."}
  expect: "//"
- name: "empty-empty-empty-empty"
  input: {text: "///"}
  expect: "///"
- name: "long-descent"
  input: {text: "/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../b"}
  expect: "/a/b"
- name: "long-above-root"
  input: {text: "/../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../a"}
  expect: "/a"
- name: "long-run-of-dots"
  input: {text: "/././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././a"}
  expect: "/a"
- name: "long-zigzag"
  input: {text: "/a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../b"}
  expect: "/b"
- name: "long-run-of-slashes"
  input: {text: "////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////../a"}
  expect: "///////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////a"
- name: "long-segment"
  input: {text: "/a/bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb/../c"}
  expect: "/a/c"
