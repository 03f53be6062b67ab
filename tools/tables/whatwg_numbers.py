"""The numeric boundaries of WHATWG URLs: IPv4 and IPv6 addresses, and default ports."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv6Address
from itertools import product
from string import hexdigits

from tables import Document, text_case
from tables.whatwg import name_of, parse_table

RADIXES = {"decimal": "{:d}", "octal": "0{:o}", "hex": "0x{:x}"}
DEFAULT_PORTS = {"ftp": 21, "http": 80, "https": 443, "ws": 80, "wss": 443, "app": None}


def host_case(name: str, host: str, expect: IPv4Address | IPv6Address | str) -> Document:
    """A case that expects this address, or else the failure of this name."""
    text = f"http://{host}/"
    if isinstance(expect, str):
        return {"name": name, "input": {"text": text}, "error": expect}
    # ipaddress follows RFC 5952 as the standard does. No address here is IPv4-mapped.
    return text_case(name, text, {"host": f"[{expect}]" if expect.version == 6 else str(expect)})


def ipv4_limits() -> Iterator[Document]:
    for count in range(1, 5):
        for index, (radix, form) in product(range(count), RADIXES.items()):
            limit = 256 ** (5 - count) if index == count - 1 else 256
            for label, number in (("maximum", limit - 1), ("too-large", limit)):
                numbers = [number if i == index else i + 1 for i in range(count)]
                host = ".".join(form.format(n) if n == number else str(n) for n in numbers)
                address = numbers[-1] + sum(n * 256 ** (3 - i) for i, n in enumerate(numbers[:-1]))
                expect = IPv4Address(address) if number < limit else "IPv4-out-of-range-part"
                yield host_case(f"part-{index + 1}-of-{count}-{radix}-{label}", host, expect)


def ipv6_zero_runs() -> Iterator[Document]:
    for bits in product("01", repeat=8):
        text = ":".join(str(place * int(bit)) for place, bit in enumerate(bits, 1))
        yield host_case("pieces-" + "".join(bits), f"[{text}]", IPv6Address(text))


def ipv6_piece_counts() -> Iterator[Document]:
    """The counts on both sides of each limit, with "::" at every place."""
    for suffix, tail in (("", []), ("-and-ipv4", ["9.8.7.6"])):
        room = 8 - 2 * len(tail)
        too_many = "IPv4-in-IPv6-too-many-pieces" if tail else "IPv6-too-many-pieces"
        for count in (1, room - 1, room + 1):
            text = ":".join([*"abcdef123"[:count], *tail])
            error = "IPv6-too-few-pieces" if count < room else too_many
            yield host_case(f"plain-{count}{suffix}", f"[{text}]", error)
        for count in (1, 2, room - 2, room - 1, room):
            pieces = list("abcdef12"[:count])
            for place in range(count + 1):
                text = ":".join(pieces[:place]) + "::" + ":".join(pieces[place:] + tail)
                expect = IPv6Address(text) if count < room else too_many
                yield host_case(
                    f"before-{place}-after-{count - place}{suffix}", f"[{text}]", expect
                )


def ipv4_in_ipv6_numbers() -> Iterator[Document]:
    errors = dict.fromkeys(["", "00", "01", "010"], "IPv4-in-IPv6-invalid-code-point")
    errors |= dict.fromkeys(["256", "260", "300", "1000"], "IPv4-in-IPv6-out-of-range-part")
    for index, number in product(range(4), ["0", "10", "199", "249", "255", *errors]):
        text = "a::" + ".".join(number if i == index else str(i + 1) for i in range(4))
        name = f"part-{index + 1}-{number or 'empty'}"
        yield host_case(name, f"[{text}]", errors.get(number) or IPv6Address(text))


def hex_digits() -> Iterator[Document]:
    """Both ends of each run of hex digits, and the neighbours that do not end a host."""
    for c in "09AFG`afg":
        is_hex = c in hexdigits
        ipv6 = IPv6Address(f"::1{c}") if is_hex else "IPv6-invalid-code-point"
        yield host_case(f"ipv6-{name_of(c)}", f"[::1{c}]", ipv6)
        ipv4 = IPv4Address(f"{int('1' + c, 16)}.0.0.1") if is_hex else "IPv4-non-numeric-part"
        yield host_case(f"ipv4-{name_of(c)}", f"0x1{c}.0.0.1", ipv4)


def default_ports() -> Iterator[Document]:
    for (scheme, default), port in product(DEFAULT_PORTS.items(), (21, 80, 443)):
        text = f"{scheme}://h:{port}/"
        expect = {"href": text, "port": str(port)}
        if port == default:
            expect = {"href": f"{scheme}://h/", "port": ""}
        yield text_case(f"{scheme}-{port}", text, expect)


def suites() -> Iterator[Document]:
    yield parse_table(
        "number/ipv4-limits",
        ["concept-ipv4-parser"],
        "Each part is one byte, but the last fills all the bytes that are left.",
        list(ipv4_limits()),
    )
    yield parse_table(
        "number/ipv6-zero-runs",
        ["concept-ipv6-serializer", "find-the-ipv6-address-compressed-piece-index"],
        'The first of the longest runs of two or more zero pieces becomes "::".',
        list(ipv6_zero_runs()),
    )
    yield parse_table(
        "number/ipv6-piece-counts",
        ["concept-ipv6-parser"],
        'An address has eight pieces. "::" stands for one or more, and an IPv4 part for two.',
        list(ipv6_piece_counts()),
    )
    yield parse_table(
        "number/ipv4-in-ipv6",
        ["concept-ipv6-parser"],
        "Inside an IPv6 address, an IPv4 part is decimal, 0 to 255, with no leading zero.",
        list(ipv4_in_ipv6_numbers()),
    )
    yield parse_table(
        "number/hex-digits",
        ["concept-ipv6-parser", "ipv4-number-parser"],
        "The hex digits are 0 to 9, A to F and a to f.",
        list(hex_digits()),
    )
    yield parse_table(
        "number/default-ports",
        ["port-state", "default-port"],
        "A port is dropped only when it is the default of the URL's own scheme.",
        list(default_ports()),
    )
