"""Punycode, RFC 3492.

The standard library's encoder rescans the label for each distinct character, which takes minutes
on a megabyte of long labels. Its decoder skips a leading "-", and on Python 3.13 lets an
OverflowError out.
"""

import sys
from bisect import bisect

_DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789"
_BASE, _TMIN, _TMAX, _SKEW, _DAMP, _INITIAL_BIAS, _INITIAL_N = 36, 1, 26, 38, 700, 72, 0x80  # §5


def encode(label: str) -> str:
    """§6.3: the ASCII characters, then the steps that insert each other one, smallest first."""
    handled = [position for position, character in enumerate(label) if character.isascii()]
    output = [label[position] for position in handled]
    if handled:
        output.append("-")
    n, index, bias, damp = _INITIAL_N, 0, _INITIAL_BIAS, _DAMP
    for code_point, position in sorted((ord(c), i) for i, c in enumerate(label) if not c.isascii()):
        place = bisect(handled, position)
        handled.insert(place, position)
        delta = (code_point - n) * len(handled) + place - index
        output += _variable_length_integer(delta, bias)
        n, index, bias, damp = code_point, place + 1, _adapt(delta // damp, len(handled)), 2
    return "".join(output)


def decode(text: str) -> str | None:
    """§6.2, on lower-case text. None if it is not Punycode."""
    basic = text.rpartition("-")[0]
    if not basic.isascii():
        return None
    output = list(basic)
    n, index, bias, damp = _INITIAL_N, 0, _INITIAL_BIAS, _DAMP
    delta, weight, k = 0, 1, _BASE
    for digit in map(_DIGITS.find, text[len(basic) + 1 :] if basic else text):
        if digit < 0:
            return None
        delta += digit * weight
        if digit >= (t := _threshold(k, bias)):  # the integer goes on
            weight, k = weight * (_BASE - t), k + _BASE
            continue
        step, place = divmod(index + delta, len(output) + 1)
        if n + step > sys.maxunicode:
            return None
        output.insert(place, chr(n + step))
        n, index, bias, damp = n + step, place + 1, _adapt(delta // damp, len(output)), 2
        delta, weight, k = 0, 1, _BASE
    return "".join(output) if k == _BASE else None


def _threshold(k: int, bias: int) -> int:
    return min(max(k - bias, _TMIN), _TMAX)


def _variable_length_integer(q: int, bias: int) -> list[str]:
    """§3.3."""
    digits = []
    k = _BASE
    while q >= (t := _threshold(k, bias)):
        q, digit = divmod(q - t, _BASE - t)
        digits.append(_DIGITS[t + digit])
        k += _BASE
    return [*digits, _DIGITS[q]]


def _adapt(delta: int, points: int) -> int:
    """§6.1, after its damping."""
    delta += delta // points
    k = 0
    while delta > (_BASE - _TMIN) * _TMAX // 2:
        delta //= _BASE - _TMIN
        k += _BASE
    return k + (_BASE - _TMIN + 1) * delta // (delta + _SKEW)
