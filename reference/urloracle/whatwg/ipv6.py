"""IPv6 hosts."""

import re

from urloracle.whatwg.validation import Errors, failure

_HEX_DIGITS = "0123456789ABCDEFabcdef"
_DIGITS = "0123456789"
_ZERO_RUN = re.compile(r"\b0(?::0)+\b")


def parse_ipv6(text: str, errors: Errors) -> list[int]:
    """#concept-ipv6-parser. As there, "::" takes the place of one piece until the end."""
    pieces: list[int] = []
    compress = None
    pointer = 0
    if text[:1] == ":":
        if text[:2] != "::":
            raise failure("IPv6-invalid-compression", 0)
        pointer = 1
    while pointer < len(text):
        if len(pieces) == 8:
            raise failure("IPv6-too-many-pieces", pointer)
        if text[pointer] == ":":
            if compress is not None:
                raise failure("IPv6-multiple-compression", pointer)
            compress = len(pieces)
            pieces.append(0)
            pointer += 1
            continue
        digits = _leading(text[pointer : pointer + 4], _HEX_DIGITS)
        end = pointer + len(digits)
        following = text[end : end + 1]
        if following == ".":
            if digits and len(pieces) > 6:
                raise failure("IPv4-in-IPv6-too-many-pieces", pointer)
            pieces += _parse_ipv4_tail(text, pointer)
            break
        if following not in ("", ":") or text[end : end + 2] == ":":
            raise failure("IPv6-invalid-code-point", end)
        if errors is not None and len(digits) > 1 and digits[0] == "0":
            errors.add("IPv6-piece-leading-zero")
        pieces.append(int(digits, 16))
        pointer = end + 1
    if compress is not None:
        pieces[compress:compress] = [0] * (8 - len(pieces))
    elif len(pieces) != 8:
        raise failure("IPv6-too-few-pieces", len(text))
    return pieces


def _parse_ipv4_tail(text: str, pointer: int) -> list[int]:
    """The last two pieces, written as four decimal numbers."""
    numbers: list[int] = []
    while pointer < len(text):
        if numbers:
            if text[pointer] != "." or len(numbers) == 4:
                raise failure("IPv4-in-IPv6-invalid-code-point", pointer)
            pointer += 1
        digits = _leading(text[pointer : pointer + 4], _DIGITS)
        if not digits or (digits[0] == "0" and digits != "0"):
            raise failure("IPv4-in-IPv6-invalid-code-point", pointer)
        if int(digits) > 255:
            raise failure("IPv4-in-IPv6-out-of-range-part", pointer)
        numbers.append(int(digits))
        pointer += len(digits)
    if len(numbers) != 4:
        raise failure("IPv4-in-IPv6-too-few-parts", pointer)
    return [numbers[0] << 8 | numbers[1], numbers[2] << 8 | numbers[3]]


def _leading(text: str, characters: str) -> str:
    return text[: len(text) - len(text.lstrip(characters))]


def serialize_ipv6(pieces: list[int]) -> str:
    """#concept-ipv6-serializer: the first longest run of two or more zeros becomes "::"."""
    text = ":".join([f"{piece:x}" for piece in pieces])
    run = max(_ZERO_RUN.finditer(text), key=lambda run: len(run[0]), default=None)
    if run is None:
        return text
    return text[: run.start()].removesuffix(":") + "::" + text[run.end() :].removeprefix(":")
