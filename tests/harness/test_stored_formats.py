"""What users stored with a release still opens, and what their scripts read is still written."""

import json
from pathlib import Path

import pytest

KEPT = Path(__file__).parent / "format1"


@pytest.mark.parametrize("vectors", ["vectors.yaml", "export.jsonl"])
def test_vectors_and_their_baseline(run, vectors):
    done = run("oracle", "--vectors", KEPT / vectors, "--baseline", KEPT / "baseline.yaml")
    assert (done.returncode, done.report["baseline"]["changes"]) == (0, [])
    assert done.report["summary"] == {"pass": 2, "fail": 4, "crash": 0, "timeout": 0, "skip": 0}


def test_the_json_report_keeps_its_keys(run):
    kept = json.loads((KEPT / "report.json").read_text())
    report = run("oracle", "--vectors", KEPT / "vectors.yaml").report
    assert report.keys() >= kept.keys()
    for then, now in zip(kept["results"], report["results"], strict=True):
        assert now.keys() >= then.keys()
        assert all(now[key] == then.get(key) for key in ("id", "op", "level", "outcome"))
