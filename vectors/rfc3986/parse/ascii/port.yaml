# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/parse/ascii/port"
op: "uri_parse"
spec: ["rfc3986#3.2.3", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: digits"
cases:
- name: "00"
  input: {text: "foo://h:1\02"}
  error: "invalid-port"
  level: "should"
- name: "01"
  input: {text: "foo://h:1\x012"}
  error: "invalid-port"
  level: "should"
- name: "02"
  input: {text: "foo://h:1\x022"}
  error: "invalid-port"
  level: "should"
- name: "03"
  input: {text: "foo://h:1\x032"}
  error: "invalid-port"
  level: "should"
- name: "04"
  input: {text: "foo://h:1\x042"}
  error: "invalid-port"
  level: "should"
- name: "05"
  input: {text: "foo://h:1\x052"}
  error: "invalid-port"
  level: "should"
- name: "06"
  input: {text: "foo://h:1\x062"}
  error: "invalid-port"
  level: "should"
- name: "07"
  input: {text: "foo://h:1\a2"}
  error: "invalid-port"
  level: "should"
- name: "08"
  input: {text: "foo://h:1\b2"}
  error: "invalid-port"
  level: "should"
- name: "09"
  input: {text: "foo://h:1\t2"}
  error: "invalid-port"
  level: "should"
- name: "0a"
  input: {text: "foo://h:1\n2"}
  error: "invalid-port"
  level: "should"
- name: "0b"
  input: {text: "foo://h:1\v2"}
  error: "invalid-port"
  level: "should"
- name: "0c"
  input: {text: "foo://h:1\f2"}
  error: "invalid-port"
  level: "should"
- name: "0d"
  input: {text: "foo://h:1\r2"}
  error: "invalid-port"
  level: "should"
- name: "0e"
  input: {text: "foo://h:1\x0E2"}
  error: "invalid-port"
  level: "should"
- name: "0f"
  input: {text: "foo://h:1\x0F2"}
  error: "invalid-port"
  level: "should"
- name: "10"
  input: {text: "foo://h:1\x102"}
  error: "invalid-port"
  level: "should"
- name: "11"
  input: {text: "foo://h:1\x112"}
  error: "invalid-port"
  level: "should"
- name: "12"
  input: {text: "foo://h:1\x122"}
  error: "invalid-port"
  level: "should"
- name: "13"
  input: {text: "foo://h:1\x132"}
  error: "invalid-port"
  level: "should"
- name: "14"
  input: {text: "foo://h:1\x142"}
  error: "invalid-port"
  level: "should"
- name: "15"
  input: {text: "foo://h:1\x152"}
  error: "invalid-port"
  level: "should"
- name: "16"
  input: {text: "foo://h:1\x162"}
  error: "invalid-port"
  level: "should"
- name: "17"
  input: {text: "foo://h:1\x172"}
  error: "invalid-port"
  level: "should"
- name: "18"
  input: {text: "foo://h:1\x182"}
  error: "invalid-port"
  level: "should"
- name: "19"
  input: {text: "foo://h:1\x192"}
  error: "invalid-port"
  level: "should"
- name: "1a"
  input: {text: "foo://h:1\x1A2"}
  error: "invalid-port"
  level: "should"
- name: "1b"
  input: {text: "foo://h:1\e2"}
  error: "invalid-port"
  level: "should"
- name: "1c"
  input: {text: "foo://h:1\x1C2"}
  error: "invalid-port"
  level: "should"
- name: "1d"
  input: {text: "foo://h:1\x1D2"}
  error: "invalid-port"
  level: "should"
- name: "1e"
  input: {text: "foo://h:1\x1E2"}
  error: "invalid-port"
  level: "should"
- name: "1f"
  input: {text: "foo://h:1\x1F2"}
  error: "invalid-port"
  level: "should"
- name: "20"
  input: {text: "foo://h:1 2"}
  error: "invalid-port"
  level: "should"
- name: "21"
  input: {text: "foo://h:1!2"}
  error: "invalid-port"
  level: "should"
- name: "22"
  input: {text: "foo://h:1\"2"}
  error: "invalid-port"
  level: "should"
- name: "23"
  input: {text: "foo://h:1#2"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "1", path: "", query: null, fragment: "2"}
- name: "24"
  input: {text: "foo://h:1$2"}
  error: "invalid-port"
  level: "should"
- name: "25"
  input: {text: "foo://h:1%2"}
  error: "invalid-port"
  level: "should"
- name: "26"
  input: {text: "foo://h:1&2"}
  error: "invalid-port"
  level: "should"
- name: "27"
  input: {text: "foo://h:1'2"}
  error: "invalid-port"
  level: "should"
- name: "28"
  input: {text: "foo://h:1(2"}
  error: "invalid-port"
  level: "should"
- name: "29"
  input: {text: "foo://h:1)2"}
  error: "invalid-port"
  level: "should"
- name: "2a"
  input: {text: "foo://h:1*2"}
  error: "invalid-port"
  level: "should"
- name: "2b"
  input: {text: "foo://h:1+2"}
  error: "invalid-port"
  level: "should"
- name: "2c"
  input: {text: "foo://h:1,2"}
  error: "invalid-port"
  level: "should"
- name: "2d"
  input: {text: "foo://h:1-2"}
  error: "invalid-port"
  level: "should"
- name: "2e"
  input: {text: "foo://h:1.2"}
  error: "invalid-port"
  level: "should"
- name: "2f"
  input: {text: "foo://h:1/2"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "1", path: "/2", query: null, fragment: null}
- name: "30"
  input: {text: "foo://h:102"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "102", path: "", query: null, fragment: null}
- name: "31"
  input: {text: "foo://h:112"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "112", path: "", query: null, fragment: null}
- name: "32"
  input: {text: "foo://h:122"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "122", path: "", query: null, fragment: null}
- name: "33"
  input: {text: "foo://h:132"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "132", path: "", query: null, fragment: null}
- name: "34"
  input: {text: "foo://h:142"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "142", path: "", query: null, fragment: null}
- name: "35"
  input: {text: "foo://h:152"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "152", path: "", query: null, fragment: null}
- name: "36"
  input: {text: "foo://h:162"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "162", path: "", query: null, fragment: null}
- name: "37"
  input: {text: "foo://h:172"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "172", path: "", query: null, fragment: null}
- name: "38"
  input: {text: "foo://h:182"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "182", path: "", query: null, fragment: null}
- name: "39"
  input: {text: "foo://h:192"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "192", path: "", query: null, fragment: null}
- name: "3a"
  input: {text: "foo://h:1:2"}
  error: "invalid-port"
  level: "should"
- name: "3b"
  input: {text: "foo://h:1;2"}
  error: "invalid-port"
  level: "should"
- name: "3c"
  input: {text: "foo://h:1<2"}
  error: "invalid-port"
  level: "should"
- name: "3d"
  input: {text: "foo://h:1=2"}
  error: "invalid-port"
  level: "should"
- name: "3e"
  input: {text: "foo://h:1>2"}
  error: "invalid-port"
  level: "should"
- name: "3f"
  input: {text: "foo://h:1?2"}
  expect: {scheme: "foo", userinfo: null, host: "h", port: "1", path: "", query: "2", fragment: null}
- name: "40"
  input: {text: "foo://h:1@2"}
  expect: {scheme: "foo", userinfo: "h:1", host: "2", port: null, path: "", query: null, fragment: null}
- name: "41"
  input: {text: "foo://h:1A2"}
  error: "invalid-port"
  level: "should"
- name: "42"
  input: {text: "foo://h:1B2"}
  error: "invalid-port"
  level: "should"
- name: "43"
  input: {text: "foo://h:1C2"}
  error: "invalid-port"
  level: "should"
- name: "44"
  input: {text: "foo://h:1D2"}
  error: "invalid-port"
  level: "should"
- name: "45"
  input: {text: "foo://h:1E2"}
  error: "invalid-port"
  level: "should"
- name: "46"
  input: {text: "foo://h:1F2"}
  error: "invalid-port"
  level: "should"
- name: "47"
  input: {text: "foo://h:1G2"}
  error: "invalid-port"
  level: "should"
- name: "48"
  input: {text: "foo://h:1H2"}
  error: "invalid-port"
  level: "should"
- name: "49"
  input: {text: "foo://h:1I2"}
  error: "invalid-port"
  level: "should"
- name: "4a"
  input: {text: "foo://h:1J2"}
  error: "invalid-port"
  level: "should"
- name: "4b"
  input: {text: "foo://h:1K2"}
  error: "invalid-port"
  level: "should"
- name: "4c"
  input: {text: "foo://h:1L2"}
  error: "invalid-port"
  level: "should"
- name: "4d"
  input: {text: "foo://h:1M2"}
  error: "invalid-port"
  level: "should"
- name: "4e"
  input: {text: "foo://h:1N2"}
  error: "invalid-port"
  level: "should"
- name: "4f"
  input: {text: "foo://h:1O2"}
  error: "invalid-port"
  level: "should"
- name: "50"
  input: {text: "foo://h:1P2"}
  error: "invalid-port"
  level: "should"
- name: "51"
  input: {text: "foo://h:1Q2"}
  error: "invalid-port"
  level: "should"
- name: "52"
  input: {text: "foo://h:1R2"}
  error: "invalid-port"
  level: "should"
- name: "53"
  input: {text: "foo://h:1S2"}
  error: "invalid-port"
  level: "should"
- name: "54"
  input: {text: "foo://h:1T2"}
  error: "invalid-port"
  level: "should"
- name: "55"
  input: {text: "foo://h:1U2"}
  error: "invalid-port"
  level: "should"
- name: "56"
  input: {text: "foo://h:1V2"}
  error: "invalid-port"
  level: "should"
- name: "57"
  input: {text: "foo://h:1W2"}
  error: "invalid-port"
  level: "should"
- name: "58"
  input: {text: "foo://h:1X2"}
  error: "invalid-port"
  level: "should"
- name: "59"
  input: {text: "foo://h:1Y2"}
  error: "invalid-port"
  level: "should"
- name: "5a"
  input: {text: "foo://h:1Z2"}
  error: "invalid-port"
  level: "should"
- name: "5b"
  input: {text: "foo://h:1[2"}
  error: "invalid-port"
  level: "should"
- name: "5c"
  input: {text: "foo://h:1\\2"}
  error: "invalid-port"
  level: "should"
- name: "5d"
  input: {text: "foo://h:1]2"}
  error: "invalid-port"
  level: "should"
- name: "5e"
  input: {text: "foo://h:1^2"}
  error: "invalid-port"
  level: "should"
- name: "5f"
  input: {text: "foo://h:1_2"}
  error: "invalid-port"
  level: "should"
- name: "60"
  input: {text: "foo://h:1`2"}
  error: "invalid-port"
  level: "should"
- name: "61"
  input: {text: "foo://h:1a2"}
  error: "invalid-port"
  level: "should"
- name: "62"
  input: {text: "foo://h:1b2"}
  error: "invalid-port"
  level: "should"
- name: "63"
  input: {text: "foo://h:1c2"}
  error: "invalid-port"
  level: "should"
- name: "64"
  input: {text: "foo://h:1d2"}
  error: "invalid-port"
  level: "should"
- name: "65"
  input: {text: "foo://h:1e2"}
  error: "invalid-port"
  level: "should"
- name: "66"
  input: {text: "foo://h:1f2"}
  error: "invalid-port"
  level: "should"
- name: "67"
  input: {text: "foo://h:1g2"}
  error: "invalid-port"
  level: "should"
- name: "68"
  input: {text: "foo://h:1h2"}
  error: "invalid-port"
  level: "should"
- name: "69"
  input: {text: "foo://h:1i2"}
  error: "invalid-port"
  level: "should"
- name: "6a"
  input: {text: "foo://h:1j2"}
  error: "invalid-port"
  level: "should"
- name: "6b"
  input: {text: "foo://h:1k2"}
  error: "invalid-port"
  level: "should"
- name: "6c"
  input: {text: "foo://h:1l2"}
  error: "invalid-port"
  level: "should"
- name: "6d"
  input: {text: "foo://h:1m2"}
  error: "invalid-port"
  level: "should"
- name: "6e"
  input: {text: "foo://h:1n2"}
  error: "invalid-port"
  level: "should"
- name: "6f"
  input: {text: "foo://h:1o2"}
  error: "invalid-port"
  level: "should"
- name: "70"
  input: {text: "foo://h:1p2"}
  error: "invalid-port"
  level: "should"
- name: "71"
  input: {text: "foo://h:1q2"}
  error: "invalid-port"
  level: "should"
- name: "72"
  input: {text: "foo://h:1r2"}
  error: "invalid-port"
  level: "should"
- name: "73"
  input: {text: "foo://h:1s2"}
  error: "invalid-port"
  level: "should"
- name: "74"
  input: {text: "foo://h:1t2"}
  error: "invalid-port"
  level: "should"
- name: "75"
  input: {text: "foo://h:1u2"}
  error: "invalid-port"
  level: "should"
- name: "76"
  input: {text: "foo://h:1v2"}
  error: "invalid-port"
  level: "should"
- name: "77"
  input: {text: "foo://h:1w2"}
  error: "invalid-port"
  level: "should"
- name: "78"
  input: {text: "foo://h:1x2"}
  error: "invalid-port"
  level: "should"
- name: "79"
  input: {text: "foo://h:1y2"}
  error: "invalid-port"
  level: "should"
- name: "7a"
  input: {text: "foo://h:1z2"}
  error: "invalid-port"
  level: "should"
- name: "7b"
  input: {text: "foo://h:1{2"}
  error: "invalid-port"
  level: "should"
- name: "7c"
  input: {text: "foo://h:1|2"}
  error: "invalid-port"
  level: "should"
- name: "7d"
  input: {text: "foo://h:1}2"}
  error: "invalid-port"
  level: "should"
- name: "7e"
  input: {text: "foo://h:1~2"}
  error: "invalid-port"
  level: "should"
- name: "7f"
  input: {text: "foo://h:1\x7F2"}
  error: "invalid-port"
  level: "should"
