# Do not edit: tools/generate_tables.py writes this from tables/encoders.py.
format: 1
suite: "form/encode/byte"
op: "form_encode"
spec: ["whatwg#application-x-www-form-urlencoded-percent-encode-set"]
source: "generated"
why: "Letters, digits and * - . _ stay, a space becomes \"+\", and any other byte is escaped."
cases:
- name: "00"
  input: {text: "\0"}
  expect: "%00"
- name: "01"
  input: {text: "\x01"}
  expect: "%01"
- name: "02"
  input: {text: "\x02"}
  expect: "%02"
- name: "03"
  input: {text: "\x03"}
  expect: "%03"
- name: "04"
  input: {text: "\x04"}
  expect: "%04"
- name: "05"
  input: {text: "\x05"}
  expect: "%05"
- name: "06"
  input: {text: "\x06"}
  expect: "%06"
- name: "07"
  input: {text: "\a"}
  expect: "%07"
- name: "08"
  input: {text: "\b"}
  expect: "%08"
- name: "09"
  input: {text: "\t"}
  expect: "%09"
- name: "0a"
  input: {text: "\n"}
  expect: "%0A"
- name: "0b"
  input: {text: "\v"}
  expect: "%0B"
- name: "0c"
  input: {text: "\f"}
  expect: "%0C"
- name: "0d"
  input: {text: "\r"}
  expect: "%0D"
- name: "0e"
  input: {text: "\x0E"}
  expect: "%0E"
- name: "0f"
  input: {text: "\x0F"}
  expect: "%0F"
- name: "10"
  input: {text: "\x10"}
  expect: "%10"
- name: "11"
  input: {text: "\x11"}
  expect: "%11"
- name: "12"
  input: {text: "\x12"}
  expect: "%12"
- name: "13"
  input: {text: "\x13"}
  expect: "%13"
- name: "14"
  input: {text: "\x14"}
  expect: "%14"
- name: "15"
  input: {text: "\x15"}
  expect: "%15"
- name: "16"
  input: {text: "\x16"}
  expect: "%16"
- name: "17"
  input: {text: "\x17"}
  expect: "%17"
- name: "18"
  input: {text: "\x18"}
  expect: "%18"
- name: "19"
  input: {text: "\x19"}
  expect: "%19"
- name: "1a"
  input: {text: "\x1A"}
  expect: "%1A"
- name: "1b"
  input: {text: "\e"}
  expect: "%1B"
- name: "1c"
  input: {text: "\x1C"}
  expect: "%1C"
- name: "1d"
  input: {text: "\x1D"}
  expect: "%1D"
- name: "1e"
  input: {text: "\x1E"}
  expect: "%1E"
- name: "1f"
  input: {text: "\x1F"}
  expect: "%1F"
- name: "20"
  input: {text: " "}
  expect: "+"
- name: "21"
  input: {text: "!"}
  expect: "%21"
- name: "22"
  input: {text: "\""}
  expect: "%22"
- name: "23"
  input: {text: "#"}
  expect: "%23"
- name: "24"
  input: {text: "$"}
  expect: "%24"
- name: "25"
  input: {text: "%"}
  expect: "%25"
- name: "26"
  input: {text: "&"}
  expect: "%26"
- name: "27"
  input: {text: "'"}
  expect: "%27"
- name: "28"
  input: {text: "("}
  expect: "%28"
- name: "29"
  input: {text: ")"}
  expect: "%29"
- name: "2a"
  input: {text: "*"}
  expect: "*"
- name: "2b"
  input: {text: "+"}
  expect: "%2B"
- name: "2c"
  input: {text: ","}
  expect: "%2C"
- name: "2d"
  input: {text: "-"}
  expect: "-"
- name: "2e"
  input: {text: "."}
  expect: "."
- name: "2f"
  input: {text: "/"}
  expect: "%2F"
- name: "30"
  input: {text: "0"}
  expect: "0"
- name: "31"
  input: {text: "1"}
  expect: "1"
- name: "32"
  input: {text: "2"}
  expect: "2"
- name: "33"
  input: {text: "3"}
  expect: "3"
- name: "34"
  input: {text: "4"}
  expect: "4"
- name: "35"
  input: {text: "5"}
  expect: "5"
- name: "36"
  input: {text: "6"}
  expect: "6"
- name: "37"
  input: {text: "7"}
  expect: "7"
- name: "38"
  input: {text: "8"}
  expect: "8"
- name: "39"
  input: {text: "9"}
  expect: "9"
- name: "3a"
  input: {text: ":"}
  expect: "%3A"
- name: "3b"
  input: {text: ";"}
  expect: "%3B"
- name: "3c"
  input: {text: "<"}
  expect: "%3C"
- name: "3d"
  input: {text: "="}
  expect: "%3D"
- name: "3e"
  input: {text: ">"}
  expect: "%3E"
- name: "3f"
  input: {text: "?"}
  expect: "%3F"
- name: "40"
  input: {text: "@"}
  expect: "%40"
- name: "41"
  input: {text: "A"}
  expect: "A"
- name: "42"
  input: {text: "B"}
  expect: "B"
- name: "43"
  input: {text: "C"}
  expect: "C"
- name: "44"
  input: {text: "D"}
  expect: "D"
- name: "45"
  input: {text: "E"}
  expect: "E"
- name: "46"
  input: {text: "F"}
  expect: "F"
- name: "47"
  input: {text: "G"}
  expect: "G"
- name: "48"
  input: {text: "H"}
  expect: "H"
- name: "49"
  input: {text: "I"}
  expect: "I"
- name: "4a"
  input: {text: "J"}
  expect: "J"
- name: "4b"
  input: {text: "K"}
  expect: "K"
- name: "4c"
  input: {text: "L"}
  expect: "L"
- name: "4d"
  input: {text: "M"}
  expect: "M"
- name: "4e"
  input: {text: "N"}
  expect: "N"
- name: "4f"
  input: {text: "O"}
  expect: "O"
- name: "50"
  input: {text: "P"}
  expect: "P"
- name: "51"
  input: {text: "Q"}
  expect: "Q"
- name: "52"
  input: {text: "R"}
  expect: "R"
- name: "53"
  input: {text: "S"}
  expect: "S"
- name: "54"
  input: {text: "T"}
  expect: "T"
- name: "55"
  input: {text: "U"}
  expect: "U"
- name: "56"
  input: {text: "V"}
  expect: "V"
- name: "57"
  input: {text: "W"}
  expect: "W"
- name: "58"
  input: {text: "X"}
  expect: "X"
- name: "59"
  input: {text: "Y"}
  expect: "Y"
- name: "5a"
  input: {text: "Z"}
  expect: "Z"
- name: "5b"
  input: {text: "["}
  expect: "%5B"
- name: "5c"
  input: {text: "\\"}
  expect: "%5C"
- name: "5d"
  input: {text: "]"}
  expect: "%5D"
- name: "5e"
  input: {text: "^"}
  expect: "%5E"
- name: "5f"
  input: {text: "_"}
  expect: "_"
- name: "60"
  input: {text: "`"}
  expect: "%60"
- name: "61"
  input: {text: "a"}
  expect: "a"
- name: "62"
  input: {text: "b"}
  expect: "b"
- name: "63"
  input: {text: "c"}
  expect: "c"
- name: "64"
  input: {text: "d"}
  expect: "d"
- name: "65"
  input: {text: "e"}
  expect: "e"
- name: "66"
  input: {text: "f"}
  expect: "f"
- name: "67"
  input: {text: "g"}
  expect: "g"
- name: "68"
  input: {text: "h"}
  expect: "h"
- name: "69"
  input: {text: "i"}
  expect: "i"
- name: "6a"
  input: {text: "j"}
  expect: "j"
- name: "6b"
  input: {text: "k"}
  expect: "k"
- name: "6c"
  input: {text: "l"}
  expect: "l"
- name: "6d"
  input: {text: "m"}
  expect: "m"
- name: "6e"
  input: {text: "n"}
  expect: "n"
- name: "6f"
  input: {text: "o"}
  expect: "o"
- name: "70"
  input: {text: "p"}
  expect: "p"
- name: "71"
  input: {text: "q"}
  expect: "q"
- name: "72"
  input: {text: "r"}
  expect: "r"
- name: "73"
  input: {text: "s"}
  expect: "s"
- name: "74"
  input: {text: "t"}
  expect: "t"
- name: "75"
  input: {text: "u"}
  expect: "u"
- name: "76"
  input: {text: "v"}
  expect: "v"
- name: "77"
  input: {text: "w"}
  expect: "w"
- name: "78"
  input: {text: "x"}
  expect: "x"
- name: "79"
  input: {text: "y"}
  expect: "y"
- name: "7a"
  input: {text: "z"}
  expect: "z"
- name: "7b"
  input: {text: "{"}
  expect: "%7B"
- name: "7c"
  input: {text: "|"}
  expect: "%7C"
- name: "7d"
  input: {text: "}"}
  expect: "%7D"
- name: "7e"
  input: {text: "~"}
  expect: "%7E"
  level: "should"
  why: "The WHATWG set escapes \"~\", but a form_encode built on url_encode keeps it."
- name: "7f"
  input: {text: "\x7F"}
  expect: "%7F"
- name: "80"
  input: {text: {hex: "80"}}
  expect: "%80"
- name: "81"
  input: {text: {hex: "81"}}
  expect: "%81"
- name: "82"
  input: {text: {hex: "82"}}
  expect: "%82"
- name: "83"
  input: {text: {hex: "83"}}
  expect: "%83"
- name: "84"
  input: {text: {hex: "84"}}
  expect: "%84"
- name: "85"
  input: {text: {hex: "85"}}
  expect: "%85"
- name: "86"
  input: {text: {hex: "86"}}
  expect: "%86"
- name: "87"
  input: {text: {hex: "87"}}
  expect: "%87"
- name: "88"
  input: {text: {hex: "88"}}
  expect: "%88"
- name: "89"
  input: {text: {hex: "89"}}
  expect: "%89"
- name: "8a"
  input: {text: {hex: "8a"}}
  expect: "%8A"
- name: "8b"
  input: {text: {hex: "8b"}}
  expect: "%8B"
- name: "8c"
  input: {text: {hex: "8c"}}
  expect: "%8C"
- name: "8d"
  input: {text: {hex: "8d"}}
  expect: "%8D"
- name: "8e"
  input: {text: {hex: "8e"}}
  expect: "%8E"
- name: "8f"
  input: {text: {hex: "8f"}}
  expect: "%8F"
- name: "90"
  input: {text: {hex: "90"}}
  expect: "%90"
- name: "91"
  input: {text: {hex: "91"}}
  expect: "%91"
- name: "92"
  input: {text: {hex: "92"}}
  expect: "%92"
- name: "93"
  input: {text: {hex: "93"}}
  expect: "%93"
- name: "94"
  input: {text: {hex: "94"}}
  expect: "%94"
- name: "95"
  input: {text: {hex: "95"}}
  expect: "%95"
- name: "96"
  input: {text: {hex: "96"}}
  expect: "%96"
- name: "97"
  input: {text: {hex: "97"}}
  expect: "%97"
- name: "98"
  input: {text: {hex: "98"}}
  expect: "%98"
- name: "99"
  input: {text: {hex: "99"}}
  expect: "%99"
- name: "9a"
  input: {text: {hex: "9a"}}
  expect: "%9A"
- name: "9b"
  input: {text: {hex: "9b"}}
  expect: "%9B"
- name: "9c"
  input: {text: {hex: "9c"}}
  expect: "%9C"
- name: "9d"
  input: {text: {hex: "9d"}}
  expect: "%9D"
- name: "9e"
  input: {text: {hex: "9e"}}
  expect: "%9E"
- name: "9f"
  input: {text: {hex: "9f"}}
  expect: "%9F"
- name: "a0"
  input: {text: {hex: "a0"}}
  expect: "%A0"
- name: "a1"
  input: {text: {hex: "a1"}}
  expect: "%A1"
- name: "a2"
  input: {text: {hex: "a2"}}
  expect: "%A2"
- name: "a3"
  input: {text: {hex: "a3"}}
  expect: "%A3"
- name: "a4"
  input: {text: {hex: "a4"}}
  expect: "%A4"
- name: "a5"
  input: {text: {hex: "a5"}}
  expect: "%A5"
- name: "a6"
  input: {text: {hex: "a6"}}
  expect: "%A6"
- name: "a7"
  input: {text: {hex: "a7"}}
  expect: "%A7"
- name: "a8"
  input: {text: {hex: "a8"}}
  expect: "%A8"
- name: "a9"
  input: {text: {hex: "a9"}}
  expect: "%A9"
- name: "aa"
  input: {text: {hex: "aa"}}
  expect: "%AA"
- name: "ab"
  input: {text: {hex: "ab"}}
  expect: "%AB"
- name: "ac"
  input: {text: {hex: "ac"}}
  expect: "%AC"
- name: "ad"
  input: {text: {hex: "ad"}}
  expect: "%AD"
- name: "ae"
  input: {text: {hex: "ae"}}
  expect: "%AE"
- name: "af"
  input: {text: {hex: "af"}}
  expect: "%AF"
- name: "b0"
  input: {text: {hex: "b0"}}
  expect: "%B0"
- name: "b1"
  input: {text: {hex: "b1"}}
  expect: "%B1"
- name: "b2"
  input: {text: {hex: "b2"}}
  expect: "%B2"
- name: "b3"
  input: {text: {hex: "b3"}}
  expect: "%B3"
- name: "b4"
  input: {text: {hex: "b4"}}
  expect: "%B4"
- name: "b5"
  input: {text: {hex: "b5"}}
  expect: "%B5"
- name: "b6"
  input: {text: {hex: "b6"}}
  expect: "%B6"
- name: "b7"
  input: {text: {hex: "b7"}}
  expect: "%B7"
- name: "b8"
  input: {text: {hex: "b8"}}
  expect: "%B8"
- name: "b9"
  input: {text: {hex: "b9"}}
  expect: "%B9"
- name: "ba"
  input: {text: {hex: "ba"}}
  expect: "%BA"
- name: "bb"
  input: {text: {hex: "bb"}}
  expect: "%BB"
- name: "bc"
  input: {text: {hex: "bc"}}
  expect: "%BC"
- name: "bd"
  input: {text: {hex: "bd"}}
  expect: "%BD"
- name: "be"
  input: {text: {hex: "be"}}
  expect: "%BE"
- name: "bf"
  input: {text: {hex: "bf"}}
  expect: "%BF"
- name: "c0"
  input: {text: {hex: "c0"}}
  expect: "%C0"
- name: "c1"
  input: {text: {hex: "c1"}}
  expect: "%C1"
- name: "c2"
  input: {text: {hex: "c2"}}
  expect: "%C2"
- name: "c3"
  input: {text: {hex: "c3"}}
  expect: "%C3"
- name: "c4"
  input: {text: {hex: "c4"}}
  expect: "%C4"
- name: "c5"
  input: {text: {hex: "c5"}}
  expect: "%C5"
- name: "c6"
  input: {text: {hex: "c6"}}
  expect: "%C6"
- name: "c7"
  input: {text: {hex: "c7"}}
  expect: "%C7"
- name: "c8"
  input: {text: {hex: "c8"}}
  expect: "%C8"
- name: "c9"
  input: {text: {hex: "c9"}}
  expect: "%C9"
- name: "ca"
  input: {text: {hex: "ca"}}
  expect: "%CA"
- name: "cb"
  input: {text: {hex: "cb"}}
  expect: "%CB"
- name: "cc"
  input: {text: {hex: "cc"}}
  expect: "%CC"
- name: "cd"
  input: {text: {hex: "cd"}}
  expect: "%CD"
- name: "ce"
  input: {text: {hex: "ce"}}
  expect: "%CE"
- name: "cf"
  input: {text: {hex: "cf"}}
  expect: "%CF"
- name: "d0"
  input: {text: {hex: "d0"}}
  expect: "%D0"
- name: "d1"
  input: {text: {hex: "d1"}}
  expect: "%D1"
- name: "d2"
  input: {text: {hex: "d2"}}
  expect: "%D2"
- name: "d3"
  input: {text: {hex: "d3"}}
  expect: "%D3"
- name: "d4"
  input: {text: {hex: "d4"}}
  expect: "%D4"
- name: "d5"
  input: {text: {hex: "d5"}}
  expect: "%D5"
- name: "d6"
  input: {text: {hex: "d6"}}
  expect: "%D6"
- name: "d7"
  input: {text: {hex: "d7"}}
  expect: "%D7"
- name: "d8"
  input: {text: {hex: "d8"}}
  expect: "%D8"
- name: "d9"
  input: {text: {hex: "d9"}}
  expect: "%D9"
- name: "da"
  input: {text: {hex: "da"}}
  expect: "%DA"
- name: "db"
  input: {text: {hex: "db"}}
  expect: "%DB"
- name: "dc"
  input: {text: {hex: "dc"}}
  expect: "%DC"
- name: "dd"
  input: {text: {hex: "dd"}}
  expect: "%DD"
- name: "de"
  input: {text: {hex: "de"}}
  expect: "%DE"
- name: "df"
  input: {text: {hex: "df"}}
  expect: "%DF"
- name: "e0"
  input: {text: {hex: "e0"}}
  expect: "%E0"
- name: "e1"
  input: {text: {hex: "e1"}}
  expect: "%E1"
- name: "e2"
  input: {text: {hex: "e2"}}
  expect: "%E2"
- name: "e3"
  input: {text: {hex: "e3"}}
  expect: "%E3"
- name: "e4"
  input: {text: {hex: "e4"}}
  expect: "%E4"
- name: "e5"
  input: {text: {hex: "e5"}}
  expect: "%E5"
- name: "e6"
  input: {text: {hex: "e6"}}
  expect: "%E6"
- name: "e7"
  input: {text: {hex: "e7"}}
  expect: "%E7"
- name: "e8"
  input: {text: {hex: "e8"}}
  expect: "%E8"
- name: "e9"
  input: {text: {hex: "e9"}}
  expect: "%E9"
- name: "ea"
  input: {text: {hex: "ea"}}
  expect: "%EA"
- name: "eb"
  input: {text: {hex: "eb"}}
  expect: "%EB"
- name: "ec"
  input: {text: {hex: "ec"}}
  expect: "%EC"
- name: "ed"
  input: {text: {hex: "ed"}}
  expect: "%ED"
- name: "ee"
  input: {text: {hex: "ee"}}
  expect: "%EE"
- name: "ef"
  input: {text: {hex: "ef"}}
  expect: "%EF"
- name: "f0"
  input: {text: {hex: "f0"}}
  expect: "%F0"
- name: "f1"
  input: {text: {hex: "f1"}}
  expect: "%F1"
- name: "f2"
  input: {text: {hex: "f2"}}
  expect: "%F2"
- name: "f3"
  input: {text: {hex: "f3"}}
  expect: "%F3"
- name: "f4"
  input: {text: {hex: "f4"}}
  expect: "%F4"
- name: "f5"
  input: {text: {hex: "f5"}}
  expect: "%F5"
- name: "f6"
  input: {text: {hex: "f6"}}
  expect: "%F6"
- name: "f7"
  input: {text: {hex: "f7"}}
  expect: "%F7"
- name: "f8"
  input: {text: {hex: "f8"}}
  expect: "%F8"
- name: "f9"
  input: {text: {hex: "f9"}}
  expect: "%F9"
- name: "fa"
  input: {text: {hex: "fa"}}
  expect: "%FA"
- name: "fb"
  input: {text: {hex: "fb"}}
  expect: "%FB"
- name: "fc"
  input: {text: {hex: "fc"}}
  expect: "%FC"
- name: "fd"
  input: {text: {hex: "fd"}}
  expect: "%FD"
- name: "fe"
  input: {text: {hex: "fe"}}
  expect: "%FE"
- name: "ff"
  input: {text: {hex: "ff"}}
  expect: "%FF"
- name: "long-plain"
  input: {text: "abcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefg"}
  expect: "abcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefgabcdefg"
- name: "long-escaped"
  input: {text: "&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&"}
  expect: "%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26%26"
- name: "long-mixed"
  input: {text: "a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600a \xE9%\U0001F600"}
  expect: "a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80a+%C3%A9%25%F0%9F%98%80"
