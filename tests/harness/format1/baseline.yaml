# A urlconform baseline, written by: urlconform run TARGET --baseline FILE --update-baseline
# Add "note:" to any failure. An update keeps notes; it does not keep comments.
# A fingerprint stands for a case's input and expectation.
format: 1
implementation: "oracle"
ops:
- "encode_uri_component"
- "form_decode"
- "form_encode"
- "form_parse"
- "form_serialize"
- "lua_decode"
- "lua_encode"
- "lua_escape"
- "lua_unescape"
- "percent_decode"
- "query_params"
- "remove_dot_segments"
- "uri_normalize"
- "uri_normalize_scheme"
- "uri_parse"
- "uri_resolve"
- "uri_serialize"
- "uri_validate"
- "uri_validate_reference"
- "url_decode"
- "url_encode"
- "url_encode_path"
- "whatwg_origin"
- "whatwg_parse"
- "whatwg_search_params"
- "whatwg_set"
failures:
  kept/19de0437a3b9:
    op: "uri_parse"
    outcome: "fail"
    actual: {value: {scheme: null, userinfo: null, host: "h", port: null, path: "", query: null, fragment: null}}
    fingerprint: "55be2e62"
  kept/bytes:
    note: Kept on purpose.
    op: "url_decode"
    outcome: "fail"
    actual: {value: {hex: "ff"}}
    fingerprint: "167ae669"
  kept/calls:
    op: "query_params"
    outcome: "fail"
    actual: {value: {results: [1, true], text: "a=1"}}
    fingerprint: "d72d24d5"
  kept/partial:
    op: "url_decode"
    outcome: "fail"
    actual: {error: true, partial: "a"}
    fingerprint: "81198bbb"
passed:
  uri_resolve:
    kept/permitted: "25fc4304"
  url_decode:
    kept/passes: "eb54b65b"
