"""Strings that may hold lone surrogates, which UTF-8 cannot."""

from urloracle.errors import UrlError


def utf8(text: str | bytes) -> bytes:
    """The bytes of `text`. A lone surrogate has none, and is refused."""
    try:
        return text.encode() if isinstance(text, str) else text
    except UnicodeEncodeError as error:
        raise lone_surrogate(error) from None


def lone_surrogate(error: UnicodeEncodeError) -> UrlError:
    return UrlError("lone-surrogate", "a surrogate has no UTF-8 form", error.start)


def scalar_values(text: str) -> str:
    """Web IDL's USVString: a lone surrogate becomes U+FFFD."""
    if text.isascii():
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
