"""A baseline: the record of one run, against which later runs are judged."""

from urlconform.gate.baseline import Baseline

__all__ = ["Baseline"]
