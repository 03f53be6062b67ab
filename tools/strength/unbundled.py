"""An adapter for hyperlink, which only gets seeded faults."""

from importlib.metadata import version

import hyperlink

NAME = "hyperlink"
VERSION = version(NAME)


def uri_resolve(base: str, ref: str) -> str:
    return hyperlink.URL.from_text(base).click(ref).to_text(with_password=True)
