"""pywhatwgurl."""

from importlib.metadata import version

from pywhatwgurl import URL, URLSearchParams

from urlconform.adapters.python import url_api

NAME = "pywhatwgurl"
VERSION = version("pywhatwgurl")


def form_parse(text: str) -> list[tuple[str, str]]:
    return list(URLSearchParams("?" + text).entries())  # the constructor drops one "?"


def form_serialize(pairs: list[tuple[str, str]]) -> str:
    return str(URLSearchParams(pairs))


def query_params(text: str, calls: list[list[str]]) -> dict[str, object]:
    return url_api.query_params(URLSearchParams(text), calls)


def whatwg_parse(text: str, base: str | None) -> dict[str, str]:
    return url_api.attributes(URL(text, base))


def whatwg_origin(text: str, base: str | None) -> object:
    return URL(text, base).origin


def whatwg_set(text: str, attribute: str, value: str) -> dict[str, str]:
    url = URL(text)
    setattr(url, attribute, value)
    return url_api.attributes(url)


def whatwg_search_params(text: str, calls: list[list[str]]) -> dict[str, object]:
    url = URL(text)
    return {"results": url_api.call_each(url.search_params, calls), "href": url.href}
