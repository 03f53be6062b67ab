format: 1
suite: "form/edges/parse"
op: "form_parse"
spec: ["whatwg#urlencoded-parsing"]
source: "derived"
cases:
- name: "broken-escape-before-raw-letter"
  input: {text: "%aa\xE9"}
  expect: [["\uFFFD\xE9", ""]]
  why: "The text becomes UTF-8 before escapes are decoded, so a broken escape leaves its neighbours whole."
- name: "broken-escape-after-raw-letter"
  input: {text: "\xE9%aa"}
  expect: [["\xE9\uFFFD", ""]]
- name: "broken-escape-after-astral-character"
  input: {text: "a=\U0001F600%aa"}
  expect: [["a", "\U0001F600\uFFFD"]]
