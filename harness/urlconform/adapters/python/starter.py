"""An urlconform adapter: one function for each operation that your library has.

Replace the bodies with calls to your library. Raise ValueError where it rejects the input.
"""

import re
from urllib.parse import quote, unquote_to_bytes

NAME = "my-url"
VERSION = "0.1"


def url_encode(text: str) -> str:
    return quote(text, safe="")


def url_decode(text: str) -> bytes:
    if re.search("%(?![0-9A-Fa-f]{2})", text):
        raise ValueError("malformed escape")
    return unquote_to_bytes(text)
