"""Name the cause of a wrong answer."""

from urlconform.model import Answer, Case, Cause


def explain(case: Case, actual: Answer) -> Cause:
    """The cause of `actual`, a value or a rejection that fails `case`."""
    if "error" in actual and case.error is None:
        shape = "rejects-valid-input"
    else:
        shape = "wrong-answer" if case.error is None else "accepts-invalid-input"
    return Cause(f"{case.op}:{shape}", "No known mistake gives this answer.", explained=False)
