# Do not edit: tools/generate_tables.py writes this from tables/encoders.py.
format: 1
suite: "form/serialize/ascii"
op: "form_serialize"
spec: ["whatwg#urlencoded-serializing", "whatwg#application-x-www-form-urlencoded-percent-encode-set"]
source: "generated"
why: "Letters, digits and * - . _ stay, a space becomes \"+\", and any other byte is escaped."
cases:
- name: "name-from-01"
  input: {pairs: [["\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0E\x0F\x10", "1"]]}
  expect: "%01%02%03%04%05%06%07%08%09%0A%0B%0C%0D%0E%0F%10=1"
- name: "name-from-11"
  input: {pairs: [["\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\e\x1C\x1D\x1E\x1F ", "1"]]}
  expect: "%11%12%13%14%15%16%17%18%19%1A%1B%1C%1D%1E%1F+=1"
- name: "name-from-21"
  input: {pairs: [["!\"#$%&'()*+,-./0", "1"]]}
  expect: "%21%22%23%24%25%26%27%28%29*%2B%2C-.%2F0=1"
- name: "name-from-31"
  input: {pairs: [["123456789:;<=>?@", "1"]]}
  expect: "123456789%3A%3B%3C%3D%3E%3F%40=1"
- name: "name-from-41"
  input: {pairs: [["ABCDEFGHIJKLMNOP", "1"]]}
  expect: "ABCDEFGHIJKLMNOP=1"
- name: "name-from-51"
  input: {pairs: [["QRSTUVWXYZ[\\]^_`", "1"]]}
  expect: "QRSTUVWXYZ%5B%5C%5D%5E_%60=1"
- name: "name-from-61"
  input: {pairs: [["abcdefghijklmnop", "1"]]}
  expect: "abcdefghijklmnop=1"
- name: "name-from-71"
  input: {pairs: [["qrstuvwxyz{|}~\x7F", "1"]]}
  expect: "qrstuvwxyz%7B%7C%7D%7E%7F=1"
- name: "value-from-01"
  input: {pairs: [["a", "\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0E\x0F\x10"]]}
  expect: "a=%01%02%03%04%05%06%07%08%09%0A%0B%0C%0D%0E%0F%10"
- name: "value-from-11"
  input: {pairs: [["a", "\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\e\x1C\x1D\x1E\x1F "]]}
  expect: "a=%11%12%13%14%15%16%17%18%19%1A%1B%1C%1D%1E%1F+"
- name: "value-from-21"
  input: {pairs: [["a", "!\"#$%&'()*+,-./0"]]}
  expect: "a=%21%22%23%24%25%26%27%28%29*%2B%2C-.%2F0"
- name: "value-from-31"
  input: {pairs: [["a", "123456789:;<=>?@"]]}
  expect: "a=123456789%3A%3B%3C%3D%3E%3F%40"
- name: "value-from-41"
  input: {pairs: [["a", "ABCDEFGHIJKLMNOP"]]}
  expect: "a=ABCDEFGHIJKLMNOP"
- name: "value-from-51"
  input: {pairs: [["a", "QRSTUVWXYZ[\\]^_`"]]}
  expect: "a=QRSTUVWXYZ%5B%5C%5D%5E_%60"
- name: "value-from-61"
  input: {pairs: [["a", "abcdefghijklmnop"]]}
  expect: "a=abcdefghijklmnop"
- name: "value-from-71"
  input: {pairs: [["a", "qrstuvwxyz{|}~\x7F"]]}
  expect: "a=qrstuvwxyz%7B%7C%7D%7E%7F"
