"""The authority, host and port states, on a whole authority at once."""

import re

from urloracle.normalize import DEFAULT_PORTS
from urloracle.whatwg.encode_sets import encode_userinfo
from urloracle.whatwg.hosts import parse_host
from urloracle.whatwg.record import Record
from urloracle.whatwg.validation import Errors, failure

_BRACKETED_HOST = re.compile(r"([^:\[]*+(?:\[[^\]]*+[^:\[]*+)*)(:?)(.*)", re.DOTALL)


def set_authority(url: Record, text: str, is_special: bool, errors: Errors, offset: int) -> None:
    """#authority-state and #host-state. `offset` is where `text` starts in the URL."""
    if "@" in text:
        credentials, _, text = text.rpartition("@")
        offset += len(credentials) + 1
        if not text:
            raise failure("host-missing", offset)
        if errors is not None:
            errors.add("invalid-credentials")
        username, _, password = credentials.partition(":")
        url.username, url.password = encode_userinfo(username), encode_userinfo(password)
    host, colon, port = split_host(text)
    if not host and (is_special or colon):
        raise failure("host-missing", offset)
    url.host = parse_host(host, is_special, errors, offset)
    if port:
        offset += len(host) + 1
        digits = leading_digits(port)
        if digits != port:
            raise failure("port-invalid", offset + len(digits))
        set_port(url, digits, offset)


def split_host(text: str) -> tuple[str, ...]:
    """Partition at the first ":" outside brackets."""
    match = "[" in text and _BRACKETED_HOST.match(text)
    return match.groups() if match else text.partition(":")


def leading_digits(text: str) -> str:
    return text[: len(text) - len(text.lstrip("0123456789"))]


def set_port(url: Record, digits: str, offset: int = 0) -> None:
    """#port-state, at the end of its digits."""
    port = int(digits.lstrip("0")[:6] or "0")  # six digits are out of range already
    if port > 0xFFFF:
        raise failure("port-out-of-range", offset)
    url.port = None if port == DEFAULT_PORTS.get(url.scheme) else port


def set_file_host(url: Record, text: str, errors: Errors, offset: int = 0) -> None:
    """#file-host-state, but for its drive letter."""
    host = text and parse_host(text, True, errors, offset)
    url.host = "" if host == "localhost" else host
