"""IPv4 hosts. Input is a lower-cased ASCII domain."""

import re

from urloracle.whatwg.validation import Errors, failure

_DIGITS_OR_HEX = re.compile("[0-9]++|0x[0-9a-f]*+")
_NUMBER = re.compile("0x(?P<hex>[0-9a-f]*+)|0(?P<octal>[0-7]++)|0|[1-9][0-9]*+")
_TOO_MANY_DIGITS = 11  # so many make a decimal number too large, whatever follows


def ends_in_a_number(domain: str) -> bool:
    """#ends-in-a-number-checker."""
    last = domain.removesuffix(".").rpartition(".")[2]
    return last[:1].isdigit() and _DIGITS_OR_HEX.fullmatch(last) is not None


def parse_ipv4(domain: str, errors: Errors) -> int:
    """#concept-ipv4-parser."""
    parts = domain.removesuffix(".").split(".", 4)
    starts = [len(".".join([*parts[:index], ""])) for index in range(len(parts))]
    if len(parts) > 4:
        raise failure("IPv4-too-many-parts", starts[4])
    numbers = [_parse_number(*part, errors) for part in zip(parts, starts, strict=True)]
    address = 0
    for index, number in enumerate(numbers):
        bits = 8 if index < len(numbers) - 1 else 32 - 8 * index  # the last part fills the rest
        if number >> bits:
            raise failure("IPv4-out-of-range-part", starts[index])
        address = address << bits | number
    if errors is not None:
        if domain.endswith("."):
            errors.add("IPv4-empty-part")
        if len(parts) < 4:
            errors.add("IPv4-too-few-parts")
        if numbers[-1] > 255:
            errors.add("IPv4-out-of-range-part")
    return address


def _parse_number(part: str, start: int, errors: Errors) -> int:
    """#ipv4-number-parser."""
    number = _NUMBER.fullmatch(part)
    if number is None:
        raise failure("IPv4-non-numeric-part", start)
    if number.lastgroup is None:
        return int(part[:_TOO_MANY_DIGITS])
    if errors is not None:
        errors.add("IPv4-non-decimal-part")
    return int(number[number.lastgroup] or "0", 16 if number.lastgroup == "hex" else 8)


def serialize_ipv4(address: int) -> str:
    """#concept-ipv4-serializer."""
    return ".".join(map(str, address.to_bytes(4)))
