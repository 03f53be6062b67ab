"""Every escape through every decoder, and the characters that are nearly hex digits.

NUL has cases of its own. It is left out here, so that an adapter that cannot pass it gets the rest.
"""

from collections.abc import Iterator
from string import hexdigits

from tables import ASCII, Document, string, table, text_case

# op: its folder, its clause, and what it makes of "+"
DECODERS = {
    "url_decode": ("percent/url-decode", "rfc3986#2.1", "+"),
    "percent_decode": ("percent/percent-decode", "whatwg#percent-decode", "+"),
    "form_decode": ("form/decode", "whatwg#percent-decode", " "),
    "lua_unescape": ("lua/unescape", "lua#unescape", " "),
}
RULE = 'Each "%" with two hex digits, in either case, is that byte, and no other "%" is an escape.'
NEARLY_HEX = "/:@G`g\x10\x19"  # beside each range, and digits but for the bit that sets case
NOT_HEX = [character for character in ASCII[1:] if character not in hexdigits + "%+"]


def escapes() -> Iterator[Document]:
    for start in range(0, 0x100, 0x20):
        row = bytes(range(start or 1, start + 0x20))
        text = "%" + row.hex("%")
        yield text_case(f"lower-from-{row[0]:02x}", text, string(row))
        yield text_case(f"upper-from-{row[0]:02x}", text.upper(), string(row))
    yield text_case("long-escaped", "%C3%A9" * 300, "é" * 300)
    yield text_case("long-mixed", "ab%2541" * 200, "ab%41" * 200)


def nearly_escapes(strict: bool) -> Iterator[Document]:
    for place, shape in {"first": "a%{}1", "second": "a%4{}"}.items():
        if strict:
            for character in NEARLY_HEX:
                name, text = f"{place}-digit-{ord(character):02x}", shape.format(character)
                failure = {"error": "malformed-escape", "partial": "a"}
                yield {"name": name, "input": {"text": text}} | failure
        else:
            text = "".join(map(shape.format, NOT_HEX))
            yield text_case(f"{place}-digit-not-hex", text, text)
    if not strict:
        yield text_case("long-run-of-percent", "%" * 300 + "41", "%" * 299 + "A")


def suites() -> Iterator[Document]:
    literal = ASCII[1:].replace("%", "")
    for op, (folder, clause, plus) in DECODERS.items():
        cases = [*escapes(), *nearly_escapes(strict=op == "url_decode")]
        cases.append(text_case("unescaped-ascii", literal, literal.replace("+", plus)))
        yield table(f"{folder}/byte", op, [clause], RULE, cases)
