"""The path states, on a whole path at once."""

import re

from urloracle.whatwg.encode_sets import encode_c0_control, encode_path
from urloracle.whatwg.record import Record
from urloracle.whatwg.validation import Errors, check_url_units

_SINGLE_DOT = {".", "%2e"}  # #single-dot-path-segment
_DOUBLE_DOT = {"..", ".%2e", "%2e.", "%2e%2e"}  # #double-dot-path-segment

is_drive_letter = re.compile("[A-Za-z][:|]").fullmatch  # #windows-drive-letter
is_normalized_drive_letter = re.compile("[A-Za-z]:").fullmatch


def shorten(url: Record) -> None:
    """#shorten-a-urls-path."""
    segments = url.path.split("/")[1:]
    _shorten(url.scheme, segments)
    url.path = "/".join(["", *segments])


def _shorten(scheme: str, segments: list[str]) -> None:
    if not (scheme == "file" and len(segments) == 1 and is_normalized_drive_letter(segments[0])):
        del segments[-1:]


def append_path(url: Record, text: str, errors: Errors) -> None:
    """#path-state. Each segment of `text` follows a "/"; backslashes are already turned."""
    if errors is not None:
        check_url_units(text, errors)
    text = encode_path(text)
    is_file = url.scheme == "file"
    if not (is_file or "/." in text or "/%2" in text):  # no segment needs a closer look
        url.path += text
        return
    segments = url.path.split("/")[1:]
    for segment in text.split("/")[1:]:
        lowered = segment.lower()
        if lowered in _DOUBLE_DOT:
            _shorten(url.scheme, segments)
        elif lowered not in _SINGLE_DOT:
            is_drive = is_file and not segments and is_drive_letter(segment)
            segments.append(segment[0] + ":" if is_drive else segment)
    if lowered in _DOUBLE_DOT or lowered in _SINGLE_DOT:
        segments.append("")
    url.path = "/".join(["", *segments])


def set_opaque_path(url: Record, text: str, errors: Errors) -> None:
    """#cannot-be-a-base-url-path-state."""
    if errors is not None:
        check_url_units(text, errors)
    url.has_opaque_path = True
    url.path = encode_c0_control(text)
    if text.endswith(" "):  # trailing spaces are gone, so "?" or "#" follows this one
        url.path = url.path[:-1] + "%20"
