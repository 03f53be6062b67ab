"""Taking times, and showing them."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: str
    beside: str
    ratio: float
    goal: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        goal = self.goal + (", **missed**" if not self.is_met else "")
        return f"| {self.what} | {self.ours} | {self.beside} | {self.ratio:.1f}× | {goal} |"


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def best_of(rounds: int, works: Sequence[Callable[[], object]]) -> list[float]:
    """The works take turns, so that a busy moment does not favour one."""
    return list(
        map(min, zip(*([seconds(work) for work in works] for _ in range(rounds)), strict=True))
    )


def duration(time: float) -> str:
    scale, unit = (1, "s") if time >= 1 else (1e3, "ms") if time >= 1e-3 else (1e6, "µs")
    return f"{time * scale:.3g} {unit}"
