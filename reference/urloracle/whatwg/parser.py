"""The basic URL parser (#concept-basic-url-parser), a component at a time.

In every state the first "#" starts the fragment, and the first "?" before it starts the query.
So those are cut off first, and the states that read the rest become the functions below.
"""

import re
from itertools import islice

from urloracle.errors import UrlError
from urloracle.grammar import SCHEME
from urloracle.text import scalar_values
from urloracle.whatwg.authority import set_authority, set_file_host
from urloracle.whatwg.encode_sets import encode_fragment, encode_query, encode_special_query
from urloracle.whatwg.paths import (
    append_path,
    is_drive_letter,
    is_normalized_drive_letter,
    set_opaque_path,
    shorten,
)
from urloracle.whatwg.record import SPECIAL_SCHEMES, Record
from urloracle.whatwg.validation import Errors, check_url_units, failure

_C0_CONTROL_OR_SPACE = "".join(map(chr, range(0x21)))

match_scheme = re.compile(f"({SCHEME}):").match  # #scheme-start-state, #scheme-state


def parse_url(text: str, base: Record | None = None, errors: Errors = None) -> Record:
    """Parse `text` against `base`, adding to `errors` those that are not failures."""
    cleaned = text.strip(_C0_CONTROL_OR_SPACE)
    if not cleaned.isprintable():
        cleaned = remove_tabs_and_newlines(cleaned)
    head, has_fragment, fragment = cleaned.partition("#")
    head, has_query, query = head.partition("?")
    if errors is not None:
        if cleaned != scalar_values(text):
            errors.add("invalid-URL-unit")
        check_url_units(query, errors)
        check_url_units(fragment, errors)
    url = Record()
    try:
        if scheme := match_scheme(head):
            url.scheme = scheme[1].lower()
            same_scheme = base is not None and base.scheme == url.scheme
            _after_scheme(url, head, scheme.end(), base if same_scheme else None, errors)
        elif base is None or (base.has_opaque_path and cleaned[:1] != "#"):  # #no-scheme-state
            raise failure("missing-scheme-non-relative-URL", 0)
        else:
            url.scheme = base.scheme
            _after_scheme(url, head, 0, base, errors)
    except UrlError as error:
        error.position = _position_in_original(text, error.position or 0)
        raise
    if has_query:
        set_query(url, query)
    if has_fragment:
        url.fragment = encode_fragment(fragment)  # #fragment-state
    return url


def remove_tabs_and_newlines(text: str) -> str:
    return scalar_values(text).replace("\t", "").replace("\n", "").replace("\r", "")


def set_query(url: Record, text: str) -> None:
    """#query-state."""
    url.query = encode_special_query(text) if url.scheme in SPECIAL_SCHEMES else encode_query(text)


def _position_in_original(text: str, position: int) -> int:
    """Count back in the characters that were removed before parsing."""
    start = len(text) - len(text.lstrip(_C0_CONTROL_OR_SPACE))
    kept = (index for index in range(start, len(text)) if text[index] not in "\t\n\r")
    return next(islice(kept, position, None), len(text))


def _after_scheme(url: Record, head: str, start: int, base: Record | None, errors: Errors) -> None:
    """Read `head` from `start`, which is 0 if it has no scheme. `base` has the URL's scheme."""
    text = head[start:]
    if url.scheme in SPECIAL_SCHEMES:
        if errors is not None:
            _check_slashes(url, text, bool(start), base, errors)
        text = text.replace("\\", "/")
        if url.scheme == "file":
            _file(url, text, base, errors, start)
        elif base is None or text[:2] == "//":  # #special-authority-ignore-slashes-state
            text = text.lstrip("/")
            _authority_and_path(url, text, True, errors, len(head) - len(text))
        else:
            _relative(url, text, base, errors)
    elif text[:2] == "//":  # #path-or-authority-state, #relative-slash-state
        _authority_and_path(url, text[2:], False, errors, start + 2)
    elif base is not None and not start:
        _relative(url, text, base, errors)
    elif text[:1] == "/":
        append_path(url, text, errors)
    else:
        set_opaque_path(url, text, errors)


def _check_slashes(
    url: Record, text: str, has_scheme: bool, base: Record | None, errors: set[str]
) -> None:
    """The states that skip the slashes before a host do not report a backslash as such."""
    slashes = 0 if url.scheme == "file" else len(text) - len(text.lstrip("/\\"))
    if (has_scheme and text[:2] != "//") or slashes > 2:
        errors.add("special-scheme-missing-following-solidus")
    if "\\" in text[slashes:] or (base is not None and "\\" in text[:2]):
        errors.add("invalid-reverse-solidus")


def _authority_and_path(
    url: Record, text: str, is_special: bool, errors: Errors, offset: int
) -> None:
    authority, slash, path = text.partition("/")
    set_authority(url, authority, is_special, errors, offset)
    if slash or is_special:  # #path-start-state
        append_path(url, "/" + path, errors)


def _relative(url: Record, text: str, base: Record, errors: Errors) -> None:
    """#relative-state, for a reference with no authority of its own."""
    url.username, url.password = base.username, base.password
    url.host, url.port = base.host, base.port
    if not text:
        url.path, url.has_opaque_path, url.query = base.path, base.has_opaque_path, base.query
    elif text[0] == "/":  # #relative-slash-state
        append_path(url, text, errors)
    else:
        url.path = base.path
        shorten(url)
        append_path(url, "/" + text, errors)


def _file(url: Record, text: str, base: Record | None, errors: Errors, offset: int) -> None:
    """#file-state and #file-slash-state."""
    url.host = ""
    path = "/" + text.removeprefix("/")
    if text[:2] == "//":
        host, _, rest = text[2:].partition("/")
        if is_drive_letter(host):  # #file-host-state: the letter starts the path
            path = f"/{host[0]}:{text[4:]}"  # its "|" is never checked as a URL unit
            if errors is not None:
                errors.add("file-invalid-Windows-drive-letter-host")
        else:
            set_file_host(url, host, errors, offset + 2)
            path = "/" + rest
    elif base is not None:
        url.host = base.host
        if is_drive_letter(_first_segment(path)):  # #start-with-a-windows-drive-letter
            if errors is not None and text[0] != "/":
                errors.add("file-invalid-Windows-drive-letter")
        elif text[:1] != "/":
            _relative(url, text, base, errors)
            return
        elif is_normalized_drive_letter(drive := _first_segment(base.path)):
            url.path = "/" + drive
    append_path(url, path, errors)


def _first_segment(path: str) -> str:
    return path[1:].partition("/")[0]
