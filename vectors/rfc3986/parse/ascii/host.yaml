# Do not edit: tools/generate_tables.py writes this from tables/grammar.py.
format: 1
suite: "rfc3986/parse/ascii/host"
op: "uri_parse"
spec: ["rfc3986#3.2.2", "rfc3986#A"]
source: "generated"
why: "Allowed here as they are: letters, digits, - . _ ~ ! $ & ' ( ) * + , ; ="
cases:
- name: "00"
  input: {text: "foo://a\01/p"}
  error: "invalid-host"
  level: "should"
- name: "01"
  input: {text: "foo://a\x011/p"}
  error: "invalid-host"
  level: "should"
- name: "02"
  input: {text: "foo://a\x021/p"}
  error: "invalid-host"
  level: "should"
- name: "03"
  input: {text: "foo://a\x031/p"}
  error: "invalid-host"
  level: "should"
- name: "04"
  input: {text: "foo://a\x041/p"}
  error: "invalid-host"
  level: "should"
- name: "05"
  input: {text: "foo://a\x051/p"}
  error: "invalid-host"
  level: "should"
- name: "06"
  input: {text: "foo://a\x061/p"}
  error: "invalid-host"
  level: "should"
- name: "07"
  input: {text: "foo://a\a1/p"}
  error: "invalid-host"
  level: "should"
- name: "08"
  input: {text: "foo://a\b1/p"}
  error: "invalid-host"
  level: "should"
- name: "09"
  input: {text: "foo://a\t1/p"}
  error: "invalid-host"
  level: "should"
- name: "0a"
  input: {text: "foo://a\n1/p"}
  error: "invalid-host"
  level: "should"
- name: "0b"
  input: {text: "foo://a\v1/p"}
  error: "invalid-host"
  level: "should"
- name: "0c"
  input: {text: "foo://a\f1/p"}
  error: "invalid-host"
  level: "should"
- name: "0d"
  input: {text: "foo://a\r1/p"}
  error: "invalid-host"
  level: "should"
- name: "0e"
  input: {text: "foo://a\x0E1/p"}
  error: "invalid-host"
  level: "should"
- name: "0f"
  input: {text: "foo://a\x0F1/p"}
  error: "invalid-host"
  level: "should"
- name: "10"
  input: {text: "foo://a\x101/p"}
  error: "invalid-host"
  level: "should"
- name: "11"
  input: {text: "foo://a\x111/p"}
  error: "invalid-host"
  level: "should"
- name: "12"
  input: {text: "foo://a\x121/p"}
  error: "invalid-host"
  level: "should"
- name: "13"
  input: {text: "foo://a\x131/p"}
  error: "invalid-host"
  level: "should"
- name: "14"
  input: {text: "foo://a\x141/p"}
  error: "invalid-host"
  level: "should"
- name: "15"
  input: {text: "foo://a\x151/p"}
  error: "invalid-host"
  level: "should"
- name: "16"
  input: {text: "foo://a\x161/p"}
  error: "invalid-host"
  level: "should"
- name: "17"
  input: {text: "foo://a\x171/p"}
  error: "invalid-host"
  level: "should"
- name: "18"
  input: {text: "foo://a\x181/p"}
  error: "invalid-host"
  level: "should"
- name: "19"
  input: {text: "foo://a\x191/p"}
  error: "invalid-host"
  level: "should"
- name: "1a"
  input: {text: "foo://a\x1A1/p"}
  error: "invalid-host"
  level: "should"
- name: "1b"
  input: {text: "foo://a\e1/p"}
  error: "invalid-host"
  level: "should"
- name: "1c"
  input: {text: "foo://a\x1C1/p"}
  error: "invalid-host"
  level: "should"
- name: "1d"
  input: {text: "foo://a\x1D1/p"}
  error: "invalid-host"
  level: "should"
- name: "1e"
  input: {text: "foo://a\x1E1/p"}
  error: "invalid-host"
  level: "should"
- name: "1f"
  input: {text: "foo://a\x1F1/p"}
  error: "invalid-host"
  level: "should"
- name: "20"
  input: {text: "foo://a 1/p"}
  error: "invalid-host"
  level: "should"
- name: "21"
  input: {text: "foo://a!1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a!1", port: null, path: "/p", query: null, fragment: null}
- name: "22"
  input: {text: "foo://a\"1/p"}
  error: "invalid-host"
  level: "should"
- name: "23"
  input: {text: "foo://a#1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: null, path: "", query: null, fragment: "1/p"}
- name: "24"
  input: {text: "foo://a$1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a$1", port: null, path: "/p", query: null, fragment: null}
- name: "25"
  input: {text: "foo://a%1/p"}
  error: "invalid-host"
  level: "should"
- name: "26"
  input: {text: "foo://a&1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a&1", port: null, path: "/p", query: null, fragment: null}
- name: "27"
  input: {text: "foo://a'1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a'1", port: null, path: "/p", query: null, fragment: null}
- name: "28"
  input: {text: "foo://a(1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a(1", port: null, path: "/p", query: null, fragment: null}
- name: "29"
  input: {text: "foo://a)1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a)1", port: null, path: "/p", query: null, fragment: null}
- name: "2a"
  input: {text: "foo://a*1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a*1", port: null, path: "/p", query: null, fragment: null}
- name: "2b"
  input: {text: "foo://a+1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a+1", port: null, path: "/p", query: null, fragment: null}
- name: "2c"
  input: {text: "foo://a,1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a,1", port: null, path: "/p", query: null, fragment: null}
- name: "2d"
  input: {text: "foo://a-1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a-1", port: null, path: "/p", query: null, fragment: null}
- name: "2e"
  input: {text: "foo://a.1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a.1", port: null, path: "/p", query: null, fragment: null}
- name: "2f"
  input: {text: "foo://a/1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: null, path: "/1/p", query: null, fragment: null}
- name: "30"
  input: {text: "foo://a01/p"}
  expect: {scheme: "foo", userinfo: null, host: "a01", port: null, path: "/p", query: null, fragment: null}
- name: "31"
  input: {text: "foo://a11/p"}
  expect: {scheme: "foo", userinfo: null, host: "a11", port: null, path: "/p", query: null, fragment: null}
- name: "32"
  input: {text: "foo://a21/p"}
  expect: {scheme: "foo", userinfo: null, host: "a21", port: null, path: "/p", query: null, fragment: null}
- name: "33"
  input: {text: "foo://a31/p"}
  expect: {scheme: "foo", userinfo: null, host: "a31", port: null, path: "/p", query: null, fragment: null}
- name: "34"
  input: {text: "foo://a41/p"}
  expect: {scheme: "foo", userinfo: null, host: "a41", port: null, path: "/p", query: null, fragment: null}
- name: "35"
  input: {text: "foo://a51/p"}
  expect: {scheme: "foo", userinfo: null, host: "a51", port: null, path: "/p", query: null, fragment: null}
- name: "36"
  input: {text: "foo://a61/p"}
  expect: {scheme: "foo", userinfo: null, host: "a61", port: null, path: "/p", query: null, fragment: null}
- name: "37"
  input: {text: "foo://a71/p"}
  expect: {scheme: "foo", userinfo: null, host: "a71", port: null, path: "/p", query: null, fragment: null}
- name: "38"
  input: {text: "foo://a81/p"}
  expect: {scheme: "foo", userinfo: null, host: "a81", port: null, path: "/p", query: null, fragment: null}
- name: "39"
  input: {text: "foo://a91/p"}
  expect: {scheme: "foo", userinfo: null, host: "a91", port: null, path: "/p", query: null, fragment: null}
- name: "3a"
  input: {text: "foo://a:1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: "1", path: "/p", query: null, fragment: null}
- name: "3b"
  input: {text: "foo://a;1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a;1", port: null, path: "/p", query: null, fragment: null}
- name: "3c"
  input: {text: "foo://a<1/p"}
  error: "invalid-host"
  level: "should"
- name: "3d"
  input: {text: "foo://a=1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a=1", port: null, path: "/p", query: null, fragment: null}
- name: "3e"
  input: {text: "foo://a>1/p"}
  error: "invalid-host"
  level: "should"
- name: "3f"
  input: {text: "foo://a?1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a", port: null, path: "", query: "1/p", fragment: null}
- name: "40"
  input: {text: "foo://a@1/p"}
  expect: {scheme: "foo", userinfo: "a", host: "1", port: null, path: "/p", query: null, fragment: null}
- name: "41"
  input: {text: "foo://aA1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aA1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "aa1", port: null, path: "/p", query: null, fragment: null}}
- name: "42"
  input: {text: "foo://aB1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aB1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ab1", port: null, path: "/p", query: null, fragment: null}}
- name: "43"
  input: {text: "foo://aC1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aC1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ac1", port: null, path: "/p", query: null, fragment: null}}
- name: "44"
  input: {text: "foo://aD1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aD1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ad1", port: null, path: "/p", query: null, fragment: null}}
- name: "45"
  input: {text: "foo://aE1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aE1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ae1", port: null, path: "/p", query: null, fragment: null}}
- name: "46"
  input: {text: "foo://aF1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aF1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "af1", port: null, path: "/p", query: null, fragment: null}}
- name: "47"
  input: {text: "foo://aG1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aG1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ag1", port: null, path: "/p", query: null, fragment: null}}
- name: "48"
  input: {text: "foo://aH1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aH1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ah1", port: null, path: "/p", query: null, fragment: null}}
- name: "49"
  input: {text: "foo://aI1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aI1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ai1", port: null, path: "/p", query: null, fragment: null}}
- name: "4a"
  input: {text: "foo://aJ1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aJ1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "aj1", port: null, path: "/p", query: null, fragment: null}}
- name: "4b"
  input: {text: "foo://aK1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aK1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ak1", port: null, path: "/p", query: null, fragment: null}}
- name: "4c"
  input: {text: "foo://aL1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aL1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "al1", port: null, path: "/p", query: null, fragment: null}}
- name: "4d"
  input: {text: "foo://aM1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aM1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "am1", port: null, path: "/p", query: null, fragment: null}}
- name: "4e"
  input: {text: "foo://aN1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aN1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "an1", port: null, path: "/p", query: null, fragment: null}}
- name: "4f"
  input: {text: "foo://aO1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aO1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ao1", port: null, path: "/p", query: null, fragment: null}}
- name: "50"
  input: {text: "foo://aP1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aP1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ap1", port: null, path: "/p", query: null, fragment: null}}
- name: "51"
  input: {text: "foo://aQ1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aQ1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "aq1", port: null, path: "/p", query: null, fragment: null}}
- name: "52"
  input: {text: "foo://aR1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aR1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ar1", port: null, path: "/p", query: null, fragment: null}}
- name: "53"
  input: {text: "foo://aS1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aS1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "as1", port: null, path: "/p", query: null, fragment: null}}
- name: "54"
  input: {text: "foo://aT1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aT1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "at1", port: null, path: "/p", query: null, fragment: null}}
- name: "55"
  input: {text: "foo://aU1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aU1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "au1", port: null, path: "/p", query: null, fragment: null}}
- name: "56"
  input: {text: "foo://aV1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aV1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "av1", port: null, path: "/p", query: null, fragment: null}}
- name: "57"
  input: {text: "foo://aW1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aW1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "aw1", port: null, path: "/p", query: null, fragment: null}}
- name: "58"
  input: {text: "foo://aX1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aX1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ax1", port: null, path: "/p", query: null, fragment: null}}
- name: "59"
  input: {text: "foo://aY1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aY1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "ay1", port: null, path: "/p", query: null, fragment: null}}
- name: "5a"
  input: {text: "foo://aZ1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aZ1", port: null, path: "/p", query: null, fragment: null}
  accept: {host-lower-cased: {scheme: "foo", userinfo: null, host: "az1", port: null, path: "/p", query: null, fragment: null}}
- name: "5b"
  input: {text: "foo://a[1/p"}
  error: "invalid-host"
  level: "should"
- name: "5c"
  input: {text: "foo://a\\1/p"}
  error: "invalid-host"
  level: "should"
- name: "5d"
  input: {text: "foo://a]1/p"}
  error: "invalid-host"
  level: "should"
- name: "5e"
  input: {text: "foo://a^1/p"}
  error: "invalid-host"
  level: "should"
- name: "5f"
  input: {text: "foo://a_1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a_1", port: null, path: "/p", query: null, fragment: null}
- name: "60"
  input: {text: "foo://a`1/p"}
  error: "invalid-host"
  level: "should"
- name: "61"
  input: {text: "foo://aa1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aa1", port: null, path: "/p", query: null, fragment: null}
- name: "62"
  input: {text: "foo://ab1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ab1", port: null, path: "/p", query: null, fragment: null}
- name: "63"
  input: {text: "foo://ac1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ac1", port: null, path: "/p", query: null, fragment: null}
- name: "64"
  input: {text: "foo://ad1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ad1", port: null, path: "/p", query: null, fragment: null}
- name: "65"
  input: {text: "foo://ae1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ae1", port: null, path: "/p", query: null, fragment: null}
- name: "66"
  input: {text: "foo://af1/p"}
  expect: {scheme: "foo", userinfo: null, host: "af1", port: null, path: "/p", query: null, fragment: null}
- name: "67"
  input: {text: "foo://ag1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ag1", port: null, path: "/p", query: null, fragment: null}
- name: "68"
  input: {text: "foo://ah1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ah1", port: null, path: "/p", query: null, fragment: null}
- name: "69"
  input: {text: "foo://ai1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ai1", port: null, path: "/p", query: null, fragment: null}
- name: "6a"
  input: {text: "foo://aj1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aj1", port: null, path: "/p", query: null, fragment: null}
- name: "6b"
  input: {text: "foo://ak1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ak1", port: null, path: "/p", query: null, fragment: null}
- name: "6c"
  input: {text: "foo://al1/p"}
  expect: {scheme: "foo", userinfo: null, host: "al1", port: null, path: "/p", query: null, fragment: null}
- name: "6d"
  input: {text: "foo://am1/p"}
  expect: {scheme: "foo", userinfo: null, host: "am1", port: null, path: "/p", query: null, fragment: null}
- name: "6e"
  input: {text: "foo://an1/p"}
  expect: {scheme: "foo", userinfo: null, host: "an1", port: null, path: "/p", query: null, fragment: null}
- name: "6f"
  input: {text: "foo://ao1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ao1", port: null, path: "/p", query: null, fragment: null}
- name: "70"
  input: {text: "foo://ap1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ap1", port: null, path: "/p", query: null, fragment: null}
- name: "71"
  input: {text: "foo://aq1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aq1", port: null, path: "/p", query: null, fragment: null}
- name: "72"
  input: {text: "foo://ar1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ar1", port: null, path: "/p", query: null, fragment: null}
- name: "73"
  input: {text: "foo://as1/p"}
  expect: {scheme: "foo", userinfo: null, host: "as1", port: null, path: "/p", query: null, fragment: null}
- name: "74"
  input: {text: "foo://at1/p"}
  expect: {scheme: "foo", userinfo: null, host: "at1", port: null, path: "/p", query: null, fragment: null}
- name: "75"
  input: {text: "foo://au1/p"}
  expect: {scheme: "foo", userinfo: null, host: "au1", port: null, path: "/p", query: null, fragment: null}
- name: "76"
  input: {text: "foo://av1/p"}
  expect: {scheme: "foo", userinfo: null, host: "av1", port: null, path: "/p", query: null, fragment: null}
- name: "77"
  input: {text: "foo://aw1/p"}
  expect: {scheme: "foo", userinfo: null, host: "aw1", port: null, path: "/p", query: null, fragment: null}
- name: "78"
  input: {text: "foo://ax1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ax1", port: null, path: "/p", query: null, fragment: null}
- name: "79"
  input: {text: "foo://ay1/p"}
  expect: {scheme: "foo", userinfo: null, host: "ay1", port: null, path: "/p", query: null, fragment: null}
- name: "7a"
  input: {text: "foo://az1/p"}
  expect: {scheme: "foo", userinfo: null, host: "az1", port: null, path: "/p", query: null, fragment: null}
- name: "7b"
  input: {text: "foo://a{1/p"}
  error: "invalid-host"
  level: "should"
- name: "7c"
  input: {text: "foo://a|1/p"}
  error: "invalid-host"
  level: "should"
- name: "7d"
  input: {text: "foo://a}1/p"}
  error: "invalid-host"
  level: "should"
- name: "7e"
  input: {text: "foo://a~1/p"}
  expect: {scheme: "foo", userinfo: null, host: "a~1", port: null, path: "/p", query: null, fragment: null}
- name: "7f"
  input: {text: "foo://a\x7F1/p"}
  error: "invalid-host"
  level: "should"
