"""The standard's named validation errors (#validation-error)."""

import re

from urloracle.errors import UrlError
from urloracle.grammar import LONE_PERCENT

Errors = set[str] | None
"""Collects the errors that do not end the parse. None skips the checks that only find those."""

FAILURES = {
    "domain-to-ASCII": "the host is not a valid domain",
    "host-invalid-code-point": "the host holds a forbidden character",
    "IPv4-too-many-parts": "the IPv4 address has more than four parts",
    "IPv4-non-numeric-part": "the host ends in a number, but this part is not one",
    "IPv4-out-of-range-part": "this part of the IPv4 address is too large",
    "IPv6-unclosed": 'the IPv6 address does not end with "]"',
    "IPv6-invalid-compression": 'the IPv6 address starts with a single ":"',
    "IPv6-too-many-pieces": "the IPv6 address has more than eight pieces",
    "IPv6-multiple-compression": 'the IPv6 address has a second "::"',
    "IPv6-invalid-code-point": 'an IPv6 piece is one to four hex digits, with ":" between pieces',
    "IPv6-too-few-pieces": 'the IPv6 address has fewer than eight pieces and no "::"',
    "IPv4-in-IPv6-too-many-pieces": "the IPv4 part comes after more than six pieces",
    "IPv4-in-IPv6-invalid-code-point": "the IPv4 part is not four plain decimal numbers",
    "IPv4-in-IPv6-out-of-range-part": "a number in the IPv4 part is above 255",
    "IPv4-in-IPv6-too-few-parts": "the IPv4 part has fewer than four numbers",
    "missing-scheme-non-relative-URL": "there is no scheme, and no base that can supply one",
    "host-missing": "the host is empty",
    "port-out-of-range": "the port is above 65535",
    "port-invalid": "the port holds something other than digits",
}
"""The errors that can end a parse, each with its meaning."""

WARNINGS = {
    "domain-to-ASCII": "the domain breaks a strict rule on hyphens, characters or length",
    "domain-percent-encoded": "the domain holds an escape",
    "IPv4-empty-part": 'the IPv4 address ends with "."',
    "IPv4-too-few-parts": "the IPv4 address has fewer than four parts",
    "IPv4-non-decimal-part": "a part of the IPv4 address is hexadecimal or octal",
    "IPv4-out-of-range-part": "the last part of the IPv4 address is above 255",
    "IPv6-piece-leading-zero": "an IPv6 piece has a leading zero",
    "invalid-URL-unit": "a character should be escaped or left out",
    "special-scheme-missing-following-solidus": 'the scheme is not followed by exactly "//"',
    "invalid-reverse-solidus": 'a backslash stands for "/"',
    "invalid-credentials": "the URL holds credentials",
    "file-invalid-Windows-drive-letter": "a relative file URL starts with a drive letter",
    "file-invalid-Windows-drive-letter-host": "a drive letter stands where the host should",
}
"""The errors after which a parse goes on, each with its meaning."""

# #url-code-points: these ranges hold the rest of ASCII, C1 controls and the noncharacters.
_PLANE_ENDS = "".join(chr(plane << 16 | end) for plane in range(17) for end in (0xFFFE, 0xFFFF))
_NOT_A_URL_UNIT = rf'[\x00-\x20"#<>\[-^`{{|}}\x7f-\x9f\ufdd0-\ufdef{_PLANE_ENDS}]'


def failure(name: str, position: int) -> UrlError:
    return UrlError(name, FAILURES[name], position)


def check_url_units(text: str, errors: set[str]) -> None:
    if re.search(_NOT_A_URL_UNIT, text) or LONE_PERCENT.search(text):
        errors.add("invalid-URL-unit")
