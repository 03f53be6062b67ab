import pytest

from support import cli

PORT = "def url_encode(text):\n    return {answers}.get(text, text)\n"


@pytest.fixture
def project(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    folder = pytester.mkdir("tests")
    cases = [f"- {{name: {n}, op: url_encode, input: {{text: {n}}}, expect: {n}}}" for n in "abc"]
    (folder / "v.yaml").write_text("\n".join(cases))

    def project(answers, arguments="", *options):
        (folder / "port.py").write_text(PORT.format(answers=answers))
        (folder / "test_url.py").write_text(
            "from urlconform.pytest_plugin import conformance_tests\n"
            f"conformance_tests(python='port.py', vectors='v.yaml', {arguments})\n"
            "def test_other(): pass\n"
        )
        return pytester.runpytest_subprocess(*options)

    return project


@pytest.mark.parametrize("options", [[], ["-n2"]])
def test_each_case_is_a_test(project, options):
    result = project({"b": "x"}, "", *options)
    result.assert_outcomes(passed=4, failed=1)
    result.stdout.fnmatch_lines(['*expected *"b"', "*replay *--select v/b*", "*test_case[[]v/b]*"])


def test_selection(project):
    project({"b": "x"}, "skip='v/b'").assert_outcomes(passed=4)
    project({"b": "x"}, "", "-k", "v/a").assert_outcomes(passed=1)


def test_the_baseline_is_that_of_the_command(project, pytester):
    project({"b": "x"}, "", "--collect-only")
    record = ["--vectors", "v.yaml", "--baseline", "known.yaml", "--update-baseline"]
    cli("run", "--python", "port.py", *record, cwd="tests")
    project({"b": "x"}, "baseline='known.yaml'", "-n2").assert_outcomes(passed=4, xfailed=1)
    fixed = project({}, "baseline='known.yaml'")
    fixed.assert_outcomes(passed=4, failed=1)
    fixed.stdout.fnmatch_lines(["*now passes*", "*--update-baseline*"])
    file = pytester.path / "tests/v.yaml"
    file.write_text(file.read_text().rpartition("\n")[0])
    project({"b": "x"}, "baseline='known.yaml'").assert_outcomes(passed=2, xfailed=1, failed=1)


@pytest.mark.parametrize("arguments", ["select='nothing'", "op='nothing'", "baseline='missing'"])
def test_no_verdict_fails_and_spares_other_tests(project, arguments):
    result = project({}, arguments)
    assert (result.ret, result.parseoutcomes()["passed"]) == (1, 1)
    result.stdout.fnmatch_lines(["*could not judge*"])


def test_a_project_that_does_not_use_it_imports_nothing(pytester):
    pytester.makepyfile("import sys\ndef test(): assert 'urlconform' not in sys.modules")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
