// npm's whatwg-url. The argument is the package's folder.
"use strict";

const folder = process.argv[2];

require("./protocol.cjs").serve({
  name: "whatwg-url",
  version: require(`${folder}/package.json`).version,
  isRejection: (error) => /^Invalid (base )?URL/.test(error.message),
  ops: require("./url-api.cjs")(require(folder)),
});
