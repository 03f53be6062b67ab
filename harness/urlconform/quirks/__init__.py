"""Named ways of answering differently from the oracle: permitted answers, and causes."""

from urlconform.quirks.causes import explain
from urlconform.quirks.permitted import PERMITTED, permitted_answers

QUIRKS = {quirk.name: quirk for quirk in PERMITTED}

__all__ = ["QUIRKS", "explain", "permitted_answers"]
