"""RFC 3986's grammar: each character in each component, and each shape of an IPv6 address."""

from collections.abc import Iterator
from itertools import product
from string import ascii_letters, digits, hexdigits
from typing import NamedTuple

from tables import ALPHANUMERIC, ASCII, EDGES, SUB_DELIMS, UNRESERVED, Document, table, text_case

ABSENT = dict.fromkeys(["scheme", "userinfo", "host", "port", "path", "query", "fragment"])
REG_NAME = UNRESERVED + SUB_DELIMS
PCHAR = REG_NAME + ":@"


class Slot(NamedTuple):
    """A place for one character, "{}", in a URI that is otherwise valid."""

    name: str
    clause: str
    template: str
    allows: str
    # Delimiters that end the component and leave a valid URI, with the components they then give.
    ends: dict[str, dict[str, str]]
    # For uri_parse: the components, when the character is allowed.
    components: dict[str, str] | None = None


def _ending(rest: str, **before: str) -> dict[str, dict[str, str]]:
    after = {"/": {"path": "/" + rest}, "?": {"query": rest}, "#": {"fragment": rest}}
    return {delimiter: before | components for delimiter, components in after.items()}


_FOO = {"scheme": "foo"}
_FOO_H = _FOO | {"host": "h"}
SLOTS = [
    Slot(
        "scheme",
        "3.1",
        "a{}z:p",
        ALPHANUMERIC + "+-.",
        {
            ":": {"scheme": "a", "path": "z:p"},
            "/": {"path": "a/z:p"},
            "?": {"path": "a", "query": "z:p"},
            "#": {"path": "a", "fragment": "z:p"},
        },
        {"scheme": "a{}z", "path": "p"},
    ),
    Slot(
        "userinfo",
        "3.2.1",
        "foo://a{}z@h",
        REG_NAME + ":",
        _ending("z@h", scheme="foo", host="a"),
        _FOO_H | {"userinfo": "a{}z"},
    ),
    Slot(
        "host",
        "3.2.2",
        "foo://a{}1",
        REG_NAME,
        _ending("1", scheme="foo", host="a")
        | {":": _FOO | {"host": "a", "port": "1"}, "@": _FOO | {"userinfo": "a", "host": "1"}},
        _FOO | {"host": "a{}1"},
    ),
    Slot(
        "port",
        "3.2.3",
        "foo://h:1{}2",
        digits,
        _ending("2", **_FOO_H, port="1") | {"@": _FOO | {"userinfo": "h:1", "host": "2"}},
        _FOO_H | {"port": "1{}2"},
    ),
    Slot(
        "path",
        "3.3",
        "foo://h/a{}z",
        PCHAR + "/",
        _ending("z", **_FOO_H, path="/a"),
        _FOO_H | {"path": "/a{}z"},
    ),
    Slot(
        "query",
        "3.4",
        "foo://h?a{}z",
        PCHAR + "/?",
        {"#": _FOO_H | {"query": "a", "fragment": "z"}},
        _FOO_H | {"query": "a{}z"},
    ),
    Slot("fragment", "3.5", "foo://h#a{}z", PCHAR + "/?", {}, _FOO_H | {"fragment": "a{}z"}),
    Slot("scheme-start", "3.1", "{}a:p", ascii_letters, {}),
    Slot("ipvfuture", "3.2.2", "foo://[v1.a{}z]", REG_NAME + ":", {}),
]
OCTETS = {"0", "9", "10", "99", "100", "199", "200", "249", "250", "255"}
NOT_OCTETS = {"", "00", "01", "001", "256", "260", "300", "1000", "a"}


def parse_case(slot: Slot, components: dict[str, str], character: str) -> Document:
    name, text = f"{ord(character):02x}", slot.template.format(character)
    if character in slot.allows:
        found = {key: value.format(character) for key, value in components.items()}
    elif character in slot.ends:
        found = slot.ends[character]
    else:
        return rejected(name, text, slot.name)
    return text_case(name, text, ABSENT | {"path": ""} | found)


def rejected(name: str, text: str, component: str) -> Document:
    error = f"invalid-{component}"
    return {"name": name, "input": {"text": text}, "error": error, "level": "should"}


def validate_cases(slot: Slot) -> Iterator[Document]:
    ends = "".join(delimiter for delimiter, found in slot.ends.items() if "scheme" in found)
    for character in EDGES:
        valid = character in slot.allows + ends
        yield text_case(f"{ord(character):02x}", slot.template.format(character), valid)
    yield text_case("all-allowed", slot.template.format(slot.allows), True)


def ipv6_addresses() -> Iterator[tuple[str, str, bool]]:
    """Name, address and validity. An IPv4 ending counts as two pieces, and "::" as at least one."""
    for label, ending, width in [("", [], 0), ("-ipv4", ["1.2.3.4"], 2)]:
        for count in range(7, 10):
            address = ":".join([*"123456789"[: count - width], *ending])
            yield f"{count - width}-pieces{label}", address, count == 8
        for left, right in product(range(9), repeat=2):
            if (count := left + right + width) <= 8:
                address = ":".join("12345678"[:left]) + "::"
                address += ":".join([*"abcdef12"[:right], *ending])
                yield f"{left}-gap-{right}{label}", address, count < 8
    for octet in sorted(OCTETS | NOT_OCTETS):
        yield f"first-octet-{octet or 'empty'}", f"::{octet}.1.1.1", octet in OCTETS
        yield f"last-octet-{octet or 'empty'}", f"::1.1.1.{octet}", octet in OCTETS
    for character in "09AFaf" + "@G`g-+ ":
        yield f"digit-{ord(character):02x}", f"1::{character}2", character in hexdigits


def ipv6_parse_cases() -> Iterator[Document]:
    """Those of `ipv6_addresses` at a limit: no more pieces would fit, or one is too many."""
    for name, address, valid in ipv6_addresses():
        pieces = len([piece for piece in address.split(":") if piece]) + ("." in address)
        text, found = f"foo://[{address}]", _FOO | {"host": f"[{address}]", "path": ""}
        if pieces >= 7 or "first-octet" in name:
            yield text_case(name, text, ABSENT | found) if valid else rejected(name, text, "host")


def long_components() -> Iterator[Document]:
    for slot in SLOTS:
        if slot.components and slot.name != "port":
            filler = "b." * 550 if slot.name == "scheme" else "%2A.b" * 220
            found = {key: value.format(filler) for key, value in slot.components.items()}
            yield text_case(slot.name, slot.template.format(filler), ABSENT | {"path": ""} | found)


def suites() -> Iterator[Document]:
    for slot in SLOTS:
        spec = [f"rfc3986#{slot.clause}", "rfc3986#A"]
        others = " ".join(c for c in slot.allows if c not in ALPHANUMERIC)
        kinds = [kind for kind, c in [("letters", "a"), ("digits", "0")] if c in slot.allows]
        why = f"Allowed here as they are: {', '.join(filter(None, [*kinds, others]))}"
        if slot.components:
            cases = [parse_case(slot, slot.components, character) for character in ASCII]
            yield table(f"rfc3986/parse/ascii/{slot.name}", "uri_parse", spec, why, cases)
        name = f"rfc3986/validate/ascii/{slot.name}"
        yield table(name, "uri_validate", spec, why, validate_cases(slot))

    why = 'The first segment of a relative path holds what any segment does, except ":".'
    cases = [text_case(f"{ord(c):02x}", f"_{c}z", c in REG_NAME + "@/?#") for c in EDGES]
    name = "rfc3986/validate/ascii/first-segment"
    yield table(name, "uri_validate_reference", ["rfc3986#4.2"], why, cases)

    why = 'Eight pieces, or fewer and "::". The last two may be four octets with no leading zeros.'
    spec = ["rfc3986#3.2.2"]
    cases = [text_case(name, f"foo://[{text}]", valid) for name, text, valid in ipv6_addresses()]
    yield table("rfc3986/validate/ipv6-shape", "uri_validate", spec, why, cases)
    yield table("rfc3986/parse/ipv6-shape", "uri_parse", spec, why, ipv6_parse_cases())

    why = "The grammar limits the length of no component."
    yield table("rfc3986/parse/long", "uri_parse", ["rfc3986#A"], why, long_components())
