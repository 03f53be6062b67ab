// An urlconform adapter: one function for each operation that your library has.
// Replace the bodies with calls to your library.
"use strict";

require("./protocol.cjs").serve({
  name: "my-url",
  version: "0.1",
  // The errors with which your library rejects an input. Any other is reported as a crash.
  isRejection: (error) => error instanceof URIError,
  ops: {
    encode_uri_component: ({ text }) => encodeURIComponent(text),
    url_decode: ({ text }) => decodeURIComponent(text),
  },
});
