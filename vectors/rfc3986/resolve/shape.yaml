# Do not edit: tools/generate_tables.py writes this from tables/references.py.
format: 1
suite: "rfc3986/resolve/shape"
op: "uri_resolve"
spec: ["rfc3986#5.2"]
source: "generated"
why: "The result of following the steps of the section to the letter."
cases:
- name: "empty-path-with-name"
  input: {base: "http://host", ref: "a"}
  expect: "http://host/a"
- name: "empty-path-with-dot"
  input: {base: "http://host", ref: "."}
  expect: "http://host/"
- name: "empty-path-with-dotdot"
  input: {base: "http://host", ref: ".."}
  expect: "http://host/"
- name: "empty-path-with-empty"
  input: {base: "http://host", ref: ""}
  expect: "http://host"
  accept: {base-scheme-normalized: "http://host/"}
- name: "empty-path-with-name-name"
  input: {base: "http://host", ref: "a/b"}
  expect: "http://host/a/b"
- name: "empty-path-with-name-dot"
  input: {base: "http://host", ref: "a/."}
  expect: "http://host/a/"
- name: "empty-path-with-name-dotdot"
  input: {base: "http://host", ref: "a/.."}
  expect: "http://host/"
- name: "empty-path-with-name-empty"
  input: {base: "http://host", ref: "a/"}
  expect: "http://host/a/"
- name: "empty-path-with-dot-name"
  input: {base: "http://host", ref: "./b"}
  expect: "http://host/b"
- name: "empty-path-with-dot-dot"
  input: {base: "http://host", ref: "./."}
  expect: "http://host/"
- name: "empty-path-with-dot-dotdot"
  input: {base: "http://host", ref: "./.."}
  expect: "http://host/"
- name: "empty-path-with-dot-empty"
  input: {base: "http://host", ref: "./"}
  expect: "http://host/"
- name: "empty-path-with-dotdot-name"
  input: {base: "http://host", ref: "../b"}
  expect: "http://host/b"
- name: "empty-path-with-dotdot-dot"
  input: {base: "http://host", ref: "../."}
  expect: "http://host/"
- name: "empty-path-with-dotdot-dotdot"
  input: {base: "http://host", ref: "../.."}
  expect: "http://host/"
- name: "empty-path-with-dotdot-empty"
  input: {base: "http://host", ref: "../"}
  expect: "http://host/"
- name: "empty-path-with-empty-name"
  input: {base: "http://host", ref: "/b"}
  expect: "http://host/b"
- name: "empty-path-with-empty-dot"
  input: {base: "http://host", ref: "/."}
  expect: "http://host/"
- name: "empty-path-with-empty-dotdot"
  input: {base: "http://host", ref: "/.."}
  expect: "http://host/"
- name: "empty-path-with-empty-empty"
  input: {base: "http://host", ref: "/"}
  expect: "http://host/"
- name: "root-with-name"
  input: {base: "http://host/", ref: "a"}
  expect: "http://host/a"
- name: "root-with-dot"
  input: {base: "http://host/", ref: "."}
  expect: "http://host/"
- name: "root-with-dotdot"
  input: {base: "http://host/", ref: ".."}
  expect: "http://host/"
- name: "root-with-empty"
  input: {base: "http://host/", ref: ""}
  expect: "http://host/"
- name: "root-with-name-name"
  input: {base: "http://host/", ref: "a/b"}
  expect: "http://host/a/b"
- name: "root-with-name-dot"
  input: {base: "http://host/", ref: "a/."}
  expect: "http://host/a/"
- name: "root-with-name-dotdot"
  input: {base: "http://host/", ref: "a/.."}
  expect: "http://host/"
- name: "root-with-name-empty"
  input: {base: "http://host/", ref: "a/"}
  expect: "http://host/a/"
- name: "root-with-dot-name"
  input: {base: "http://host/", ref: "./b"}
  expect: "http://host/b"
- name: "root-with-dot-dot"
  input: {base: "http://host/", ref: "./."}
  expect: "http://host/"
- name: "root-with-dot-dotdot"
  input: {base: "http://host/", ref: "./.."}
  expect: "http://host/"
- name: "root-with-dot-empty"
  input: {base: "http://host/", ref: "./"}
  expect: "http://host/"
- name: "root-with-dotdot-name"
  input: {base: "http://host/", ref: "../b"}
  expect: "http://host/b"
- name: "root-with-dotdot-dot"
  input: {base: "http://host/", ref: "../."}
  expect: "http://host/"
- name: "root-with-dotdot-dotdot"
  input: {base: "http://host/", ref: "../.."}
  expect: "http://host/"
- name: "root-with-dotdot-empty"
  input: {base: "http://host/", ref: "../"}
  expect: "http://host/"
- name: "root-with-empty-name"
  input: {base: "http://host/", ref: "/b"}
  expect: "http://host/b"
- name: "root-with-empty-dot"
  input: {base: "http://host/", ref: "/."}
  expect: "http://host/"
- name: "root-with-empty-dotdot"
  input: {base: "http://host/", ref: "/.."}
  expect: "http://host/"
- name: "root-with-empty-empty"
  input: {base: "http://host/", ref: "/"}
  expect: "http://host/"
- name: "empty-segment-with-name"
  input: {base: "http://host/m//", ref: "a"}
  expect: "http://host/m//a"
- name: "empty-segment-with-dot"
  input: {base: "http://host/m//", ref: "."}
  expect: "http://host/m//"
- name: "empty-segment-with-dotdot"
  input: {base: "http://host/m//", ref: ".."}
  expect: "http://host/m/"
- name: "empty-segment-with-empty"
  input: {base: "http://host/m//", ref: ""}
  expect: "http://host/m//"
- name: "empty-segment-with-name-name"
  input: {base: "http://host/m//", ref: "a/b"}
  expect: "http://host/m//a/b"
- name: "empty-segment-with-name-dot"
  input: {base: "http://host/m//", ref: "a/."}
  expect: "http://host/m//a/"
- name: "empty-segment-with-name-dotdot"
  input: {base: "http://host/m//", ref: "a/.."}
  expect: "http://host/m//"
- name: "empty-segment-with-name-empty"
  input: {base: "http://host/m//", ref: "a/"}
  expect: "http://host/m//a/"
- name: "empty-segment-with-dot-name"
  input: {base: "http://host/m//", ref: "./b"}
  expect: "http://host/m//b"
- name: "empty-segment-with-dot-dot"
  input: {base: "http://host/m//", ref: "./."}
  expect: "http://host/m//"
- name: "empty-segment-with-dot-dotdot"
  input: {base: "http://host/m//", ref: "./.."}
  expect: "http://host/m/"
- name: "empty-segment-with-dot-empty"
  input: {base: "http://host/m//", ref: "./"}
  expect: "http://host/m//"
- name: "empty-segment-with-dotdot-name"
  input: {base: "http://host/m//", ref: "../b"}
  expect: "http://host/m/b"
- name: "empty-segment-with-dotdot-dot"
  input: {base: "http://host/m//", ref: "../."}
  expect: "http://host/m/"
- name: "empty-segment-with-dotdot-dotdot"
  input: {base: "http://host/m//", ref: "../.."}
  expect: "http://host/"
- name: "empty-segment-with-dotdot-empty"
  input: {base: "http://host/m//", ref: "../"}
  expect: "http://host/m/"
- name: "empty-segment-with-empty-name"
  input: {base: "http://host/m//", ref: "/b"}
  expect: "http://host/b"
- name: "empty-segment-with-empty-dot"
  input: {base: "http://host/m//", ref: "/."}
  expect: "http://host/"
- name: "empty-segment-with-empty-dotdot"
  input: {base: "http://host/m//", ref: "/.."}
  expect: "http://host/"
- name: "empty-segment-with-empty-empty"
  input: {base: "http://host/m//", ref: "/"}
  expect: "http://host/"
- name: "no-authority-with-name"
  input: {base: "foo:/m/n", ref: "a"}
  expect: "foo:/m/a"
- name: "no-authority-with-dot"
  input: {base: "foo:/m/n", ref: "."}
  expect: "foo:/m/"
- name: "no-authority-with-dotdot"
  input: {base: "foo:/m/n", ref: ".."}
  expect: "foo:/"
- name: "no-authority-with-empty"
  input: {base: "foo:/m/n", ref: ""}
  expect: "foo:/m/n"
- name: "no-authority-with-name-name"
  input: {base: "foo:/m/n", ref: "a/b"}
  expect: "foo:/m/a/b"
- name: "no-authority-with-name-dot"
  input: {base: "foo:/m/n", ref: "a/."}
  expect: "foo:/m/a/"
- name: "no-authority-with-name-dotdot"
  input: {base: "foo:/m/n", ref: "a/.."}
  expect: "foo:/m/"
- name: "no-authority-with-name-empty"
  input: {base: "foo:/m/n", ref: "a/"}
  expect: "foo:/m/a/"
- name: "no-authority-with-dot-name"
  input: {base: "foo:/m/n", ref: "./b"}
  expect: "foo:/m/b"
- name: "no-authority-with-dot-dot"
  input: {base: "foo:/m/n", ref: "./."}
  expect: "foo:/m/"
- name: "no-authority-with-dot-dotdot"
  input: {base: "foo:/m/n", ref: "./.."}
  expect: "foo:/"
- name: "no-authority-with-dot-empty"
  input: {base: "foo:/m/n", ref: "./"}
  expect: "foo:/m/"
- name: "no-authority-with-dotdot-name"
  input: {base: "foo:/m/n", ref: "../b"}
  expect: "foo:/b"
- name: "no-authority-with-dotdot-dot"
  input: {base: "foo:/m/n", ref: "../."}
  expect: "foo:/"
- name: "no-authority-with-dotdot-dotdot"
  input: {base: "foo:/m/n", ref: "../.."}
  expect: "foo:/"
- name: "no-authority-with-dotdot-empty"
  input: {base: "foo:/m/n", ref: "../"}
  expect: "foo:/"
- name: "no-authority-with-empty-name"
  input: {base: "foo:/m/n", ref: "/b"}
  expect: "foo:/b"
- name: "no-authority-with-empty-dot"
  input: {base: "foo:/m/n", ref: "/."}
  expect: "foo:/"
- name: "no-authority-with-empty-dotdot"
  input: {base: "foo:/m/n", ref: "/.."}
  expect: "foo:/"
- name: "no-authority-with-empty-empty"
  input: {base: "foo:/m/n", ref: "/"}
  expect: "foo:/"
- name: "rootless-with-name"
  input: {base: "foo:m/n", ref: "a"}
  expect: "foo:m/a"
- name: "rootless-with-dot"
  input: {base: "foo:m/n", ref: "."}
  expect: "foo:m/"
- name: "rootless-with-dotdot"
  input: {base: "foo:m/n", ref: ".."}
  expect: "foo:/"
- name: "rootless-with-empty"
  input: {base: "foo:m/n", ref: ""}
  expect: "foo:m/n"
- name: "rootless-with-name-name"
  input: {base: "foo:m/n", ref: "a/b"}
  expect: "foo:m/a/b"
- name: "rootless-with-name-dot"
  input: {base: "foo:m/n", ref: "a/."}
  expect: "foo:m/a/"
- name: "rootless-with-name-dotdot"
  input: {base: "foo:m/n", ref: "a/.."}
  expect: "foo:m/"
- name: "rootless-with-name-empty"
  input: {base: "foo:m/n", ref: "a/"}
  expect: "foo:m/a/"
- name: "rootless-with-dot-name"
  input: {base: "foo:m/n", ref: "./b"}
  expect: "foo:m/b"
- name: "rootless-with-dot-dot"
  input: {base: "foo:m/n", ref: "./."}
  expect: "foo:m/"
- name: "rootless-with-dot-dotdot"
  input: {base: "foo:m/n", ref: "./.."}
  expect: "foo:/"
- name: "rootless-with-dot-empty"
  input: {base: "foo:m/n", ref: "./"}
  expect: "foo:m/"
- name: "rootless-with-dotdot-name"
  input: {base: "foo:m/n", ref: "../b"}
  expect: "foo:/b"
- name: "rootless-with-dotdot-dot"
  input: {base: "foo:m/n", ref: "../."}
  expect: "foo:/"
- name: "rootless-with-dotdot-dotdot"
  input: {base: "foo:m/n", ref: "../.."}
  expect: "foo:/"
- name: "rootless-with-dotdot-empty"
  input: {base: "foo:m/n", ref: "../"}
  expect: "foo:/"
- name: "rootless-with-empty-name"
  input: {base: "foo:m/n", ref: "/b"}
  expect: "foo:/b"
- name: "rootless-with-empty-dot"
  input: {base: "foo:m/n", ref: "/."}
  expect: "foo:/"
- name: "rootless-with-empty-dotdot"
  input: {base: "foo:m/n", ref: "/.."}
  expect: "foo:/"
- name: "rootless-with-empty-empty"
  input: {base: "foo:m/n", ref: "/"}
  expect: "foo:/"
- name: "scheme-alone-with-name"
  input: {base: "foo:", ref: "a"}
  expect: "foo:a"
- name: "scheme-alone-with-dot"
  input: {base: "foo:", ref: "."}
  expect: "foo:"
- name: "scheme-alone-with-dotdot"
  input: {base: "foo:", ref: ".."}
  expect: "foo:"
- name: "scheme-alone-with-empty"
  input: {base: "foo:", ref: ""}
  expect: "foo:"
- name: "scheme-alone-with-name-name"
  input: {base: "foo:", ref: "a/b"}
  expect: "foo:a/b"
- name: "scheme-alone-with-name-dot"
  input: {base: "foo:", ref: "a/."}
  expect: "foo:a/"
- name: "scheme-alone-with-name-dotdot"
  input: {base: "foo:", ref: "a/.."}
  expect: "foo:/"
- name: "scheme-alone-with-name-empty"
  input: {base: "foo:", ref: "a/"}
  expect: "foo:a/"
- name: "scheme-alone-with-dot-name"
  input: {base: "foo:", ref: "./b"}
  expect: "foo:b"
- name: "scheme-alone-with-dot-dot"
  input: {base: "foo:", ref: "./."}
  expect: "foo:"
- name: "scheme-alone-with-dot-dotdot"
  input: {base: "foo:", ref: "./.."}
  expect: "foo:"
- name: "scheme-alone-with-dot-empty"
  input: {base: "foo:", ref: "./"}
  expect: "foo:"
- name: "scheme-alone-with-dotdot-name"
  input: {base: "foo:", ref: "../b"}
  expect: "foo:b"
- name: "scheme-alone-with-dotdot-dot"
  input: {base: "foo:", ref: "../."}
  expect: "foo:"
- name: "scheme-alone-with-dotdot-dotdot"
  input: {base: "foo:", ref: "../.."}
  expect: "foo:"
- name: "scheme-alone-with-dotdot-empty"
  input: {base: "foo:", ref: "../"}
  expect: "foo:"
- name: "scheme-alone-with-empty-name"
  input: {base: "foo:", ref: "/b"}
  expect: "foo:/b"
- name: "scheme-alone-with-empty-dot"
  input: {base: "foo:", ref: "/."}
  expect: "foo:/"
- name: "scheme-alone-with-empty-dotdot"
  input: {base: "foo:", ref: "/.."}
  expect: "foo:/"
- name: "scheme-alone-with-empty-empty"
  input: {base: "foo:", ref: "/"}
  expect: "foo:/"
- name: "long-descent"
  input: {base: "http://h/m/n", ref: "x/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../b"}
  expect: "http://h/m/x/a/b"
- name: "long-above-root"
  input: {base: "http://h/m/n", ref: "x/../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../../a"}
  expect: "http://h/a"
- name: "long-run-of-dots"
  input: {base: "http://h/m/n", ref: "x/././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././././a"}
  expect: "http://h/m/x/a"
- name: "long-zigzag"
  input: {base: "http://h/m/n", ref: "x/a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../a/../b"}
  expect: "http://h/m/x/b"
- name: "long-run-of-slashes"
  input: {base: "http://h/m/n", ref: "x////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////../a"}
  expect: "http://h/m/x///////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////a"
- name: "long-segment"
  input: {base: "http://h/m/n", ref: "x/a/bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb/../c"}
  expect: "http://h/m/x/a/c"
