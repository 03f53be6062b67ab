"""Python's urllib.parse."""

import platform
from urllib import parse

from urlconform.adapters.python import convert

NAME = "urllib"
VERSION = platform.python_version()
BYTES = ["url_encode", "url_encode_path", "form_encode", "percent_decode"]


def url_encode(text: str) -> str:
    return parse.quote(text, safe="")


def url_encode_path(text: str) -> str:
    return parse.quote(text, safe="/:@!$&'()*+,;=")


def form_encode(text: str) -> str:
    return parse.quote_plus(text)


def percent_decode(text: str) -> bytes:
    return parse.unquote_to_bytes(text)


def form_decode(text: str) -> str:
    return parse.unquote_plus(text)


def form_parse(text: str) -> list[tuple[str, str]]:
    return parse.parse_qsl(text, keep_blank_values=True)


def form_serialize(pairs: list[tuple[str, str]]) -> str:
    return parse.urlencode([(key, value) for key, value in pairs])


def uri_parse(text: str) -> dict[str, str | None]:
    parts = parse.urlsplit(text)  # gives "" for an absent part
    return {
        "scheme": parts.scheme or None,
        "userinfo": convert.userinfo(parts.username, parts.password),
        "host": convert.host(parts.hostname, parts.netloc),
        "port": convert.digits(parts.port),
        "path": parts.path,
        "query": parts.query or None,
        "fragment": parts.fragment or None,
    }


def uri_serialize(**parts: str | None) -> str:
    return parse.urlunsplit([part or "" for part in convert.five_parts(parts)])


def uri_resolve(base: str, ref: str) -> str:
    return parse.urljoin(base, ref)
