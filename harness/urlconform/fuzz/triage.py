"""From any number of failures, one minimal and confirmed example of each cause."""

from collections import Counter
from collections.abc import Hashable
from math import isqrt
from os.path import commonprefix

from urlconform.fuzz.cases import settled
from urlconform.fuzz.shrink import broke_adapter, cause, shrink
from urlconform.model import Result
from urlconform.runner import Runner
from urlconform.wire import encode

_ALWAYS = 4  # of like failures, how many are looked into before only a thinning sample is


class Triage:
    """Keeps counts by kind, and never a failure but the best of its cause."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._likenesses: Counter[Hashable] = Counter()
        self._sightings: Counter[Hashable] = Counter()
        self.examples: dict[str, Result] = {}

    def add(self, failure: Result) -> None:
        likeness = _likeness(failure)
        seen = self._likenesses[likeness] = self._likenesses[likeness] + 1
        if seen <= _ALWAYS or isqrt(seen) ** 2 == seen:
            self._examine(failure)

    def _examine(self, failure: Result) -> None:
        found = cause(failure)
        kind = found.name, failure.case.level
        seen = self._sightings[kind] = self._sightings[kind] + 1
        best = self.examples.get(found.name)
        if best and _rank(best)[:2] <= _rank(failure)[:2]:
            # Several mistakes can hide behind one shape, and shrinking may tell them apart.
            if found.explained or (seen > _ALWAYS and seen.bit_count() > 1):
                return
        elif seen > _ALWAYS and seen.bit_count() > 1:
            return
        alone = broke_adapter(failure)
        minimal = shrink(self._runner, failure, self.examples, alone=alone)
        if self._is_better(minimal):
            confirmed = minimal if alone else self._confirmed(minimal, failure)
            if self._is_better(confirmed):
                self.examples[cause(confirmed).name] = confirmed

    def _confirmed(self, minimal: Result, original: Result) -> Result:
        """What a fresh adapter does. If it gets both right, earlier requests are to blame."""
        again = settled(self._runner.alone(minimal.case))
        if again.outcome != "pass":
            return again
        again = settled(self._runner.alone(original.case))
        if again.outcome != "pass":
            return shrink(self._runner, again, self.examples, alone=True)
        original.order_dependent = True
        return original

    def _is_better(self, result: Result) -> bool:
        best = self.examples.get(cause(result).name)
        return best is None or _rank(result) < _rank(best)


def _rank(result: Result) -> tuple[bool, bool, int]:
    """First what fails a run, then what can be replayed, then what is short."""
    is_advisory = result.outcome == "fail" and result.case.level == "should"
    return is_advisory, result.order_dependent, len(encode(result.case.input))


def _likeness(failure: Result) -> Hashable:
    """A cheap stand-in for the cause, with a bounded number of values."""
    case, actual = failure.case, failure.actual or {}
    kind = case.op, case.level, case.error, next(iter(actual))
    if case.error is not None or "value" not in actual:
        return kind
    want, got = str(case.expect), str(actual["value"])
    same = len(commonprefix([want, got]))
    return kind, _class_of(want[same : same + 1]), _class_of(got[same : same + 1])


def _class_of(character: str) -> str:
    return "é" if not character.isascii() else "a" if character.isalnum() else character
