"""The basic URL parser with a state override. A value that fails leaves the rest as it was."""

import re

from urloracle.errors import LimitExceeded, UrlError
from urloracle.normalize import DEFAULT_PORTS
from urloracle.whatwg.authority import leading_digits, set_file_host, set_port, split_host
from urloracle.whatwg.hosts import parse_host
from urloracle.whatwg.parser import match_scheme, remove_tabs_and_newlines
from urloracle.whatwg.paths import append_path
from urloracle.whatwg.record import SPECIAL_SCHEMES, Record


def override_scheme(url: Record, value: str) -> None:
    """#scheme-state."""
    match = match_scheme(remove_tabs_and_newlines(value) + ":")
    if match is None:
        return
    scheme = match[1].lower()
    if (url.scheme in SPECIAL_SCHEMES) != (scheme in SPECIAL_SCHEMES):
        return
    if scheme == "file" and (url.includes_credentials() or url.port is not None):
        return
    if url.scheme == "file" and url.host == "":
        return
    url.scheme = scheme
    if url.port == DEFAULT_PORTS.get(scheme):
        url.port = None


def override_host(url: Record, value: str, allow_port: bool) -> None:
    """#host-state or, without `allow_port`, #hostname-state."""
    if url.has_opaque_path:
        return
    is_special = url.scheme in SPECIAL_SCHEMES
    text = re.split("[/?#]", _read(url, value), maxsplit=1)[0]
    host, colon, port = split_host(text)
    try:
        if url.scheme == "file":
            set_file_host(url, text, None)
            return
        if colon and not allow_port:
            return
        if not host and (is_special or colon or url.includes_credentials() or url.port is not None):
            return
        url.host = parse_host(host, is_special, None)
    except UrlError as error:
        reraise_limit(error)
    else:
        override_port(url, port)


def override_port(url: Record, value: str) -> None:
    """#port-state: any character ends the number."""
    if digits := leading_digits(remove_tabs_and_newlines(value)):
        try:
            set_port(url, digits)
        except UrlError:
            return


def override_path(url: Record, value: str) -> None:
    """#path-start-state, on an emptied path."""
    url.path = ""
    text = _read(url, value)
    if text or url.scheme in SPECIAL_SCHEMES or url.host is None:
        append_path(url, "/" + text.removeprefix("/"), None)


def reraise_limit(error: UrlError) -> None:
    """The oracle's own limit must not pass for a failure that the standard ignores."""
    if isinstance(error, LimitExceeded):
        raise error


def _read(url: Record, value: str) -> str:
    text = remove_tabs_and_newlines(value)
    return text.replace("\\", "/") if url.scheme in SPECIAL_SCHEMES else text
