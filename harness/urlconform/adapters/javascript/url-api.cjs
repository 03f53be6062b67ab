// The operations of any implementation of the WHATWG classes URL and URLSearchParams.
"use strict";

function attributes(url) {
  const { href, protocol, username, password, host, hostname, port, pathname, search, hash } = url;
  return { href, protocol, username, password, host, hostname, port, pathname, search, hash };
}

function callEach(params, calls) {
  return calls.map(([method, ...args]) => {
    if (method === "size") return params.size;
    return params[method === "get_all" ? "getAll" : method](...args) ?? null;
  });
}

module.exports = ({ URL, URLSearchParams }) => {
  const parse = ({ text, base }) => (base === null ? new URL(text) : new URL(text, base));
  return {
    // The constructor drops one leading "?", which to the form parser is data.
    form_parse: ({ text }) => [...new URLSearchParams("?" + text)],
    form_serialize: ({ pairs }) => new URLSearchParams(pairs).toString(),
    query_params({ text, calls }) {
      const params = new URLSearchParams(text);
      return { results: callEach(params, calls), text: params.toString() };
    },
    whatwg_parse: (input) => attributes(parse(input)),
    whatwg_origin: (input) => parse(input).origin,
    whatwg_set({ text, attribute, value }) {
      const url = new URL(text);
      url[attribute] = value;
      return attributes(url);
    },
    whatwg_search_params({ text, calls }) {
      const url = new URL(text);
      return { results: callEach(url.searchParams, calls), href: url.href };
    },
  };
};
