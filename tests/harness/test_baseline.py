"""Adopting the gate, and each change that it has to notice."""

import sys

import pytest

from support import ROOT

PORT = """\
ANSWERS = {answers!r}
def url_encode(text):
    answer = ANSWERS.get(text, text)
    if answer.startswith("reject"): raise ValueError(answer)
    if answer == "skip": raise NotImplementedError
    return answer
{more}
"""
KNOWN = {"wrong": "x\0", "refused": "reject", "later": "skip"}


@pytest.fixture
def gate(run, here, vectors):
    """Runs a port that departs from the recorded one by the given answers."""

    def gate(*options, more="", **answers):
        (here / "port.py").write_text(PORT.format(answers=KNOWN | answers, more=more))
        files = ["--vectors", "v.jsonl", "--baseline", "known.yaml"]
        return run(*files, "--python", "port.py", *options, env={"PYTHONDONTWRITEBYTECODE": "1"})

    vectors("fine", *KNOWN)
    assert gate("--update-baseline").returncode == 0
    gate.file = here / "known.yaml"
    return gate


def kinds(done):
    return {change["id"]: change["kind"] for change in done.report["baseline"]["changes"]}


def test_known_failures_and_new_wording_hold(gate):
    done = gate(refused="reject, in other words")
    assert (done.returncode, kinds(done)) == (0, {})
    assert "3 known failures" in done.stdout
    assert "reject" not in gate.file.read_text()


@pytest.mark.parametrize(
    ("answers", "kind", "told"),
    [
        ({"fine": "broken"}, "regression", "passed in the baseline"),
        ({"fine": "skip"}, "regression", "passed in the baseline"),
        ({"wrong": "y"}, "changed-answer", r'"x\u0000"'),
        ({"wrong": "reject"}, "changed-answer", "different answer"),
        ({"wrong": "wrong"}, "fixed", "--update-baseline"),
        ({"later": "later"}, "fixed", "now passes"),
    ],
)
def test_a_changed_answer_turns_it_red_until_recorded(gate, answers, kind, told):
    done = gate(**answers)
    assert (done.returncode, kinds(done)) == (1, {f"t/{next(iter(answers))}": kind})
    assert told in done.stdout
    assert f"t/{next(iter(answers))}" in gate("--update-baseline", **answers).stdout
    assert gate(**answers).returncode == 0


def test_new_cases_are_told_from_regressions(gate, vectors):
    vectors("fine", *KNOWN, "new")
    assert (gate().returncode, kinds(gate())) == (0, {"t/new": "new-pass"})
    done = gate(new="bad")
    assert (done.returncode, kinds(done)) == (1, {"t/new": "new-failure"})


def test_a_changed_or_vanished_case_is_noticed(gate, vectors, here):
    vectors("wrong", "refused")
    file = here / "v.jsonl"
    file.write_text(file.read_text().replace('"expect": "wrong"', '"expect": "other"'))
    done = gate()
    assert done.returncode == 1
    assert kinds(done) == {"t/wrong": "changed-case", "t/fine": "vanished", "t/later": "vanished"}


def test_a_narrowed_claim_is_noticed(gate, here):
    with (here / "v.jsonl").open("a") as file:
        file.write('{"id":"d","op":"url_decode","input":{"text":"a"},"expect":"a"}\n')
        file.write('{"id":"b","op":"url_decode","input":{"text":"%ff"},"expect":{"hex":"ff"}}\n')
    decoder = "from urloracle import url_decode\n"
    gate("--update-baseline", more=decoder + "BYTES = True")
    assert kinds(gate(more=decoder)) == {"b": "not-run"}
    assert kinds(gate()) == {"url_decode": "op-dropped"}
    assert gate().returncode == 1
    assert gate("--op", "url_encode").returncode == 0


def test_a_filtered_run_neither_judges_nor_erases_the_rest(gate):
    before = gate.file.read_text()
    assert gate("--select", "t/fine", wrong="y").returncode == 0
    gate("--skip", "t/wrong", "--update-baseline", wrong="y")
    assert gate.file.read_text() == before


def test_notes_are_kept_and_shown_when_they_go(gate):
    noted = gate.file.read_text().replace(
        "  t/wrong:\n", "  t/wrong:\n    note: it's in #12, größer\n"
    )
    gate.file.write_bytes(b"\xef\xbb\xbf" + noted.replace("\n", "\r\n").encode())
    gate("--update-baseline", wrong="y")
    assert "it's in #12, größer" in gate("--update-baseline", wrong="wrong").stdout


def test_a_run_with_no_verdict_leaves_the_file_alone(gate, run):
    before = gate.file.read_text()
    assert gate("--update-baseline", more="import missing").returncode == 2
    flawed = [sys.executable, ROOT / "tests/harness/fakes/flawed.py", "final-status"]
    done = run("--vectors", "v.jsonl", "--baseline", gate.file, "--update-baseline", "--", *flawed)
    assert done.returncode == 1
    assert gate("--json", gate.file).returncode == 2
    assert gate.file.read_text() == before


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format: 1", "format: 2", "upgrade"),
        ("outcome:", "outcom:", "did you mean"),
        ("failures:", "<<<<<<< HEAD\nfailures:", "known.yaml:"),
    ],
)
def test_a_damaged_baseline_is_neither_used_nor_replaced(gate, old, new, told):
    damaged = gate.file.read_text().replace(old, new)
    gate.file.write_text(damaged)
    done = gate("--update-baseline")
    assert (done.returncode, gate.file.read_text()) == (2, damaged)
    assert told in done.stderr


def test_a_missing_baseline_is_no_pass(run):
    assert run("oracle", "--baseline", "missing.yaml").returncode == 2
    assert run("oracle", "--update-baseline").returncode == 2


@pytest.mark.parametrize("name", ["urllib", "ada-url"])
def test_a_real_library_holds_to_its_own_record(run, name):
    assert run(name).returncode == 1
    assert run(name, "--baseline", "known.yaml", "--update-baseline").returncode == 0
    done = run(name, "--baseline", "known.yaml")
    assert (done.returncode, kinds(done)) == (0, {})
