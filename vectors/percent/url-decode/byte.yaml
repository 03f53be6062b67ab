# Do not edit: tools/generate_tables.py writes this from tables/decoders.py.
format: 1
suite: "percent/url-decode/byte"
op: "url_decode"
spec: ["rfc3986#2.1"]
source: "generated"
why: "Each \"%\" with two hex digits, in either case, is that byte, and no other \"%\" is an escape."
cases:
- name: "lower-from-01"
  input: {text: "%01%02%03%04%05%06%07%08%09%0a%0b%0c%0d%0e%0f%10%11%12%13%14%15%16%17%18%19%1a%1b%1c%1d%1e%1f"}
  expect: "\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\e\x1C\x1D\x1E\x1F"
- name: "upper-from-01"
  input: {text: "%01%02%03%04%05%06%07%08%09%0A%0B%0C%0D%0E%0F%10%11%12%13%14%15%16%17%18%19%1A%1B%1C%1D%1E%1F"}
  expect: "\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\e\x1C\x1D\x1E\x1F"
- name: "lower-from-20"
  input: {text: "%20%21%22%23%24%25%26%27%28%29%2a%2b%2c%2d%2e%2f%30%31%32%33%34%35%36%37%38%39%3a%3b%3c%3d%3e%3f"}
  expect: " !\"#$%&'()*+,-./0123456789:;<=>?"
- name: "upper-from-20"
  input: {text: "%20%21%22%23%24%25%26%27%28%29%2A%2B%2C%2D%2E%2F%30%31%32%33%34%35%36%37%38%39%3A%3B%3C%3D%3E%3F"}
  expect: " !\"#$%&'()*+,-./0123456789:;<=>?"
- name: "lower-from-40"
  input: {text: "%40%41%42%43%44%45%46%47%48%49%4a%4b%4c%4d%4e%4f%50%51%52%53%54%55%56%57%58%59%5a%5b%5c%5d%5e%5f"}
  expect: "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
- name: "upper-from-40"
  input: {text: "%40%41%42%43%44%45%46%47%48%49%4A%4B%4C%4D%4E%4F%50%51%52%53%54%55%56%57%58%59%5A%5B%5C%5D%5E%5F"}
  expect: "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
- name: "lower-from-60"
  input: {text: "%60%61%62%63%64%65%66%67%68%69%6a%6b%6c%6d%6e%6f%70%71%72%73%74%75%76%77%78%79%7a%7b%7c%7d%7e%7f"}
  expect: "`abcdefghijklmnopqrstuvwxyz{|}~\x7F"
- name: "upper-from-60"
  input: {text: "%60%61%62%63%64%65%66%67%68%69%6A%6B%6C%6D%6E%6F%70%71%72%73%74%75%76%77%78%79%7A%7B%7C%7D%7E%7F"}
  expect: "`abcdefghijklmnopqrstuvwxyz{|}~\x7F"
- name: "lower-from-80"
  input: {text: "%80%81%82%83%84%85%86%87%88%89%8a%8b%8c%8d%8e%8f%90%91%92%93%94%95%96%97%98%99%9a%9b%9c%9d%9e%9f"}
  expect: {hex: "808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9f"}
- name: "upper-from-80"
  input: {text: "%80%81%82%83%84%85%86%87%88%89%8A%8B%8C%8D%8E%8F%90%91%92%93%94%95%96%97%98%99%9A%9B%9C%9D%9E%9F"}
  expect: {hex: "808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9f"}
- name: "lower-from-a0"
  input: {text: "%a0%a1%a2%a3%a4%a5%a6%a7%a8%a9%aa%ab%ac%ad%ae%af%b0%b1%b2%b3%b4%b5%b6%b7%b8%b9%ba%bb%bc%bd%be%bf"}
  expect: {hex: "a0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebf"}
- name: "upper-from-a0"
  input: {text: "%A0%A1%A2%A3%A4%A5%A6%A7%A8%A9%AA%AB%AC%AD%AE%AF%B0%B1%B2%B3%B4%B5%B6%B7%B8%B9%BA%BB%BC%BD%BE%BF"}
  expect: {hex: "a0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebf"}
- name: "lower-from-c0"
  input: {text: "%c0%c1%c2%c3%c4%c5%c6%c7%c8%c9%ca%cb%cc%cd%ce%cf%d0%d1%d2%d3%d4%d5%d6%d7%d8%d9%da%db%dc%dd%de%df"}
  expect: {hex: "c0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedf"}
- name: "upper-from-c0"
  input: {text: "%C0%C1%C2%C3%C4%C5%C6%C7%C8%C9%CA%CB%CC%CD%CE%CF%D0%D1%D2%D3%D4%D5%D6%D7%D8%D9%DA%DB%DC%DD%DE%DF"}
  expect: {hex: "c0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedf"}
- name: "lower-from-e0"
  input: {text: "%e0%e1%e2%e3%e4%e5%e6%e7%e8%e9%ea%eb%ec%ed%ee%ef%f0%f1%f2%f3%f4%f5%f6%f7%f8%f9%fa%fb%fc%fd%fe%ff"}
  expect: {hex: "e0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"}
- name: "upper-from-e0"
  input: {text: "%E0%E1%E2%E3%E4%E5%E6%E7%E8%E9%EA%EB%EC%ED%EE%EF%F0%F1%F2%F3%F4%F5%F6%F7%F8%F9%FA%FB%FC%FD%FE%FF"}
  expect: {hex: "e0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"}
- name: "long-escaped"
  input: {text: "%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9"}
  expect: "\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9\xE9"
- name: "long-mixed"
  input: {text: "ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541ab%2541"}
  expect: "ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41ab%41"
- name: "first-digit-2f"
  input: {text: "a%/1"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-3a"
  input: {text: "a%:1"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-40"
  input: {text: "a%@1"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-47"
  input: {text: "a%G1"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-60"
  input: {text: "a%`1"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-67"
  input: {text: "a%g1"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-10"
  input: {text: "a%\x101"}
  error: "malformed-escape"
  partial: "a"
- name: "first-digit-19"
  input: {text: "a%\x191"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-2f"
  input: {text: "a%4/"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-3a"
  input: {text: "a%4:"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-40"
  input: {text: "a%4@"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-47"
  input: {text: "a%4G"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-60"
  input: {text: "a%4`"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-67"
  input: {text: "a%4g"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-10"
  input: {text: "a%4\x10"}
  error: "malformed-escape"
  partial: "a"
- name: "second-digit-19"
  input: {text: "a%4\x19"}
  error: "malformed-escape"
  partial: "a"
- name: "unescaped-ascii"
  input: {text: "\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\e\x1C\x1D\x1E\x1F !\"#$&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\x7F"}
  expect: "\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0E\x0F\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\e\x1C\x1D\x1E\x1F !\"#$&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\x7F"
