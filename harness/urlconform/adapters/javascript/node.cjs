// Node's own URL and URLSearchParams, and the language's two URI component functions.
"use strict";

require("./protocol.cjs").serve({
  name: "node",
  version: process.versions.node,
  isRejection: (error) => error.code === "ERR_INVALID_URL" || error instanceof URIError,
  ops: {
    encode_uri_component: ({ text }) => encodeURIComponent(text),
    url_decode: ({ text }) => decodeURIComponent(text),
    ...require("./url-api.cjs")({ URL, URLSearchParams }),
  },
});
