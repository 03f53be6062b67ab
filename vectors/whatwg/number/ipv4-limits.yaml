# Do not edit: tools/generate_tables.py writes this from tables/whatwg_numbers.py.
format: 1
suite: "whatwg/number/ipv4-limits"
op: "whatwg_parse"
spec: ["whatwg#concept-ipv4-parser"]
source: "generated"
why: "Each part is one byte, but the last fills all the bytes that are left."
input: {base: null}
cases:
- name: "part-1-of-1-decimal-maximum"
  input: {text: "http://4294967295/"}
  expect: {host: "255.255.255.255"}
- name: "part-1-of-1-decimal-too-large"
  input: {text: "http://4294967296/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-1-octal-maximum"
  input: {text: "http://037777777777/"}
  expect: {host: "255.255.255.255"}
- name: "part-1-of-1-octal-too-large"
  input: {text: "http://040000000000/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-1-hex-maximum"
  input: {text: "http://0xffffffff/"}
  expect: {host: "255.255.255.255"}
- name: "part-1-of-1-hex-too-large"
  input: {text: "http://0x100000000/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-2-decimal-maximum"
  input: {text: "http://255.2/"}
  expect: {host: "255.0.0.2"}
- name: "part-1-of-2-decimal-too-large"
  input: {text: "http://256.2/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-2-octal-maximum"
  input: {text: "http://0377.2/"}
  expect: {host: "255.0.0.2"}
- name: "part-1-of-2-octal-too-large"
  input: {text: "http://0400.2/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-2-hex-maximum"
  input: {text: "http://0xff.2/"}
  expect: {host: "255.0.0.2"}
- name: "part-1-of-2-hex-too-large"
  input: {text: "http://0x100.2/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-2-decimal-maximum"
  input: {text: "http://1.16777215/"}
  expect: {host: "1.255.255.255"}
- name: "part-2-of-2-decimal-too-large"
  input: {text: "http://1.16777216/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-2-octal-maximum"
  input: {text: "http://1.077777777/"}
  expect: {host: "1.255.255.255"}
- name: "part-2-of-2-octal-too-large"
  input: {text: "http://1.0100000000/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-2-hex-maximum"
  input: {text: "http://1.0xffffff/"}
  expect: {host: "1.255.255.255"}
- name: "part-2-of-2-hex-too-large"
  input: {text: "http://1.0x1000000/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-3-decimal-maximum"
  input: {text: "http://255.2.3/"}
  expect: {host: "255.2.0.3"}
- name: "part-1-of-3-decimal-too-large"
  input: {text: "http://256.2.3/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-3-octal-maximum"
  input: {text: "http://0377.2.3/"}
  expect: {host: "255.2.0.3"}
- name: "part-1-of-3-octal-too-large"
  input: {text: "http://0400.2.3/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-3-hex-maximum"
  input: {text: "http://0xff.2.3/"}
  expect: {host: "255.2.0.3"}
- name: "part-1-of-3-hex-too-large"
  input: {text: "http://0x100.2.3/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-3-decimal-maximum"
  input: {text: "http://1.255.3/"}
  expect: {host: "1.255.0.3"}
- name: "part-2-of-3-decimal-too-large"
  input: {text: "http://1.256.3/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-3-octal-maximum"
  input: {text: "http://1.0377.3/"}
  expect: {host: "1.255.0.3"}
- name: "part-2-of-3-octal-too-large"
  input: {text: "http://1.0400.3/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-3-hex-maximum"
  input: {text: "http://1.0xff.3/"}
  expect: {host: "1.255.0.3"}
- name: "part-2-of-3-hex-too-large"
  input: {text: "http://1.0x100.3/"}
  error: "IPv4-out-of-range-part"
- name: "part-3-of-3-decimal-maximum"
  input: {text: "http://1.2.65535/"}
  expect: {host: "1.2.255.255"}
- name: "part-3-of-3-decimal-too-large"
  input: {text: "http://1.2.65536/"}
  error: "IPv4-out-of-range-part"
- name: "part-3-of-3-octal-maximum"
  input: {text: "http://1.2.0177777/"}
  expect: {host: "1.2.255.255"}
- name: "part-3-of-3-octal-too-large"
  input: {text: "http://1.2.0200000/"}
  error: "IPv4-out-of-range-part"
- name: "part-3-of-3-hex-maximum"
  input: {text: "http://1.2.0xffff/"}
  expect: {host: "1.2.255.255"}
- name: "part-3-of-3-hex-too-large"
  input: {text: "http://1.2.0x10000/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-4-decimal-maximum"
  input: {text: "http://255.2.3.4/"}
  expect: {host: "255.2.3.4"}
- name: "part-1-of-4-decimal-too-large"
  input: {text: "http://256.2.3.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-4-octal-maximum"
  input: {text: "http://0377.2.3.4/"}
  expect: {host: "255.2.3.4"}
- name: "part-1-of-4-octal-too-large"
  input: {text: "http://0400.2.3.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-1-of-4-hex-maximum"
  input: {text: "http://0xff.2.3.4/"}
  expect: {host: "255.2.3.4"}
- name: "part-1-of-4-hex-too-large"
  input: {text: "http://0x100.2.3.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-4-decimal-maximum"
  input: {text: "http://1.255.3.4/"}
  expect: {host: "1.255.3.4"}
- name: "part-2-of-4-decimal-too-large"
  input: {text: "http://1.256.3.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-4-octal-maximum"
  input: {text: "http://1.0377.3.4/"}
  expect: {host: "1.255.3.4"}
- name: "part-2-of-4-octal-too-large"
  input: {text: "http://1.0400.3.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-2-of-4-hex-maximum"
  input: {text: "http://1.0xff.3.4/"}
  expect: {host: "1.255.3.4"}
- name: "part-2-of-4-hex-too-large"
  input: {text: "http://1.0x100.3.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-3-of-4-decimal-maximum"
  input: {text: "http://1.2.255.4/"}
  expect: {host: "1.2.255.4"}
- name: "part-3-of-4-decimal-too-large"
  input: {text: "http://1.2.256.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-3-of-4-octal-maximum"
  input: {text: "http://1.2.0377.4/"}
  expect: {host: "1.2.255.4"}
- name: "part-3-of-4-octal-too-large"
  input: {text: "http://1.2.0400.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-3-of-4-hex-maximum"
  input: {text: "http://1.2.0xff.4/"}
  expect: {host: "1.2.255.4"}
- name: "part-3-of-4-hex-too-large"
  input: {text: "http://1.2.0x100.4/"}
  error: "IPv4-out-of-range-part"
- name: "part-4-of-4-decimal-maximum"
  input: {text: "http://1.2.3.255/"}
  expect: {host: "1.2.3.255"}
- name: "part-4-of-4-decimal-too-large"
  input: {text: "http://1.2.3.256/"}
  error: "IPv4-out-of-range-part"
- name: "part-4-of-4-octal-maximum"
  input: {text: "http://1.2.3.0377/"}
  expect: {host: "1.2.3.255"}
- name: "part-4-of-4-octal-too-large"
  input: {text: "http://1.2.3.0400/"}
  error: "IPv4-out-of-range-part"
- name: "part-4-of-4-hex-maximum"
  input: {text: "http://1.2.3.0xff/"}
  expect: {host: "1.2.3.255"}
- name: "part-4-of-4-hex-too-large"
  input: {text: "http://1.2.3.0x100/"}
  error: "IPv4-out-of-range-part"
