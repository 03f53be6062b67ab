"""A quirk: a named way of answering differently from the oracle."""

from collections.abc import Callable

from msgspec import Struct

from urlconform.model import Answer, Input, Value
from urlconform.wire import to_wire
from urloracle import MalformedEscape, UrlError

Ask = Callable[[Input], Value]
"""Answers one op, in wire form, or raises UrlError: the oracle, or quirks wrapped around it."""
Model = Callable[[Ask, Input], Value]


class Quirk(Struct, frozen=True):
    name: str
    ops: tuple[str, ...]
    spec: str
    advice: str
    model: Model
    permitted: bool = False

    def wrap(self, ask: Ask) -> Ask:
        return lambda input: self.model(ask, input)


def answer_of(ask: Ask, input: Input) -> Answer:
    try:
        return {"value": ask(input)}
    except MalformedEscape as error:
        return {"error": error.code, "partial": to_wire(error.partial)}
    except UrlError as error:
        return {"error": error.code}
