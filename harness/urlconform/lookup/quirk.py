"""A quirk by its name, and the vectors on which it matters."""

from urlconform.judge import agrees
from urlconform.model import Answer, Case
from urlconform.ops import OPS
from urlconform.quirks.quirk import Quirk, answer_of


def answers_under(quirk: Quirk, cases: list[Case]) -> dict[str, Answer]:
    """By id, what an implementation with only this quirk answers where that is not expected."""
    asks = {op: quirk.wrap(OPS[op].answer) for op in quirk.ops}
    answers = {}
    for case in cases:
        if ask := asks.get(case.op):
            answer = answer_of(ask, case.input)
            if not agrees(OPS[case.op], case.expected, answer):
                answers[case.id] = answer
    return answers
