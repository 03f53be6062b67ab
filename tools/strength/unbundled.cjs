// An adapter for the npm packages that only get seeded faults. The argument is the package's folder.
"use strict";

const bundled = "../../harness/urlconform/adapters/javascript";
const folder = process.argv[2];
const { name, version } = require(`${folder}/package.json`);

const OPS = {
  "uri-js"() {
    const { resolve } = require(folder);
    return { uri_resolve: ({ base, ref }) => resolve(base, ref) };
  },
  "core-js-pure"() {
    delete globalThis.URL; // or it would use Node's
    delete globalThis.URLSearchParams;
    const classes = {
      URL: require(`${folder}/actual/url`),
      URLSearchParams: require(`${folder}/actual/url-search-params`),
    };
    return require(`${bundled}/url-api.cjs`)(classes);
  },
};

require(`${bundled}/protocol.cjs`).serve({
  name,
  version,
  isRejection: (error) => /^Invalid/.test(error.message),
  ops: OPS[name](),
});
