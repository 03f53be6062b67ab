# An urlconform adapter: one function for each operation that your library has.
# Replace the bodies with calls to your library.
require "erb"
require "uri"
require_relative "protocol"

Protocol.serve(
  name: "my-url",
  version: "0.1",
  bytes: true, # strings that are not UTF-8 are welcome
  rejections: [ArgumentError], # how your library rejects an input; any other error is a crash
  ops: {
    url_encode: ->(text:) { ERB::Util.url_encode(text) },
    url_decode: ->(text:) { URI.decode_www_form_component(text.gsub("+", "%2B")) }
  }
)
