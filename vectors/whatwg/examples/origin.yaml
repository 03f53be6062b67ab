format: 1
suite: whatwg/examples/origin
op: whatwg_origin
spec: ["whatwg#concept-url-origin"]
source: spec-example
cases:
  - name: blob
    input: {text: "blob:https://whatwg.org/d0360e2f-caee-469f-9a2f-87d5b0456f6f"}
    expect: "https://whatwg.org"
