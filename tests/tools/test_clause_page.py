import re
import sys

import pytest
from msgspec.structs import replace

import clause_page
from support import shared
from urlconform.corpus import load_bundled


@pytest.fixture(scope="module")
def cases():
    return load_bundled()


@pytest.fixture(scope="module")
def clauses():
    return clause_page.read_clauses()


def parts_of(document, clauses):
    return {c.partition("#")[2] for c in clauses.real if c.startswith(f"{document}#")}


def test_the_page_is_fresh_and_no_clause_is_uncovered(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["clause_page.py", "--check"])
    assert (clause_page.main(), capsys.readouterr().out) == (0, "")


def test_check_reports_a_stale_page_and_leaves_it(monkeypatch, capsys, tmp_path):
    page = tmp_path / "clauses.md"
    page.write_text("old")
    monkeypatch.setattr(clause_page, "PAGE", page)
    monkeypatch.setattr(sys, "argv", ["clause_page.py", "--check"])
    assert clause_page.main() == 1
    assert "is stale" in capsys.readouterr().out and page.read_text() == "old"


def test_an_uncovered_clause_or_error_is_a_problem(clauses, cases):
    fewer = [c for c in cases if "rfc3986#5.2.3" not in c.spec and c.error != "IPv6-unclosed"]
    assert list(clause_page.problems(clauses, fewer)) == [
        "no vector cites rfc3986#5.2.3",
        "no vector is rejected with IPv6-unclosed",
    ]


@pytest.mark.parametrize("clause", ["rfc3986#5.2.5", "whatwg#opaque-path-state", "rfc2396#1"])
def test_a_clause_that_does_not_exist_is_a_problem(clauses, cases, clause):
    (problem,) = clause_page.problems(clauses, [*cases, replace(cases[0], spec=(clause,))])
    assert problem.startswith(f"{cases[0].id} cites {clause}")


def test_each_listed_section_is_in_the_rfc(clauses):
    text = shared("specs/rfc3986.txt").read_text()
    sections = re.findall(r"^(?:Appendix )?([\dA-D][\d.]*)\.  ", text, re.MULTILINE)
    assert parts_of("rfc3986", clauses) - set(sections) == set()


def test_each_listed_anchor_is_in_the_standard_and_each_state_is_graded(clauses):
    """Bikeshed makes the anchor of a definition from its words, unless it has an id."""
    text = shared("specs/whatwg-url.bs").read_text("utf-8")
    anchors = set(re.findall(r"\bid=([\w-]+)", text))
    for tag, words in re.findall(r"<dfn([^>]*)>(.+?)</dfn>", text, re.DOTALL):
        if member := re.search(r"(?:attribute|method|constructor) for=(\w+)", tag):
            words = f"dom {member[1]} " + words.removeprefix("<code>new ").partition("(")[0]
        elif title := re.search(r' lt="([^"|]+)', tag):
            words = title[1]
        if " id=" not in tag:
            anchors.add(re.sub(r"\W+", "-", re.sub("<.+?>|'", "", words)).lower())
    assert parts_of("whatwg", clauses) - anchors == set()
    graded = {clause for group in clauses.graded.values() for clause in group}
    assert {f"whatwg#{anchor}" for anchor in anchors if anchor.endswith("-state")} <= graded
