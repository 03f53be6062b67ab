"""Reference answers for URL handling: pure functions, linear in their input.

The WHATWG URL parser is `urloracle.whatwg`, the Programming in Lua codec `urloracle.lua`.
"""

from urloracle import lua, whatwg
from urloracle.dots import url_remove_dot_segments
from urloracle.errors import LimitExceeded, MalformedEscape, UrlError
from urloracle.form import form_parse, form_serialize
from urloracle.percent import (
    encode_uri_component,
    form_decode,
    form_encode,
    percent_decode,
    url_decode,
    url_encode,
    url_encode_path,
)
from urloracle.query import QueryParams, UrlQueryPair
from urloracle.url import Url

__all__ = [
    "LimitExceeded",
    "MalformedEscape",
    "QueryParams",
    "Url",
    "UrlError",
    "UrlQueryPair",
    "encode_uri_component",
    "form_decode",
    "form_encode",
    "form_parse",
    "form_serialize",
    "lua",
    "percent_decode",
    "url_decode",
    "url_encode",
    "url_encode_path",
    "url_remove_dot_segments",
    "whatwg",
]
