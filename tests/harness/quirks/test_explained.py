"""tools/explained.py, on a library that is always there."""

import re
import subprocess
import sys

from support import ROOT


def explained(*names):
    command = [sys.executable, ROOT / "tools" / "explained.py", *names]
    return subprocess.run(command, capture_output=True, text=True)


def test_nine_in_ten_of_urllibs_failures_have_a_cause():
    done = explained("oracle", "urllib")
    oracle, urllib = done.stdout.splitlines()[2:]
    assert done.returncode == 0
    assert oracle.endswith("| none | none | none |")
    assert [float(share) >= 90 for share in re.findall(r"([\d.]+)%", urllib)] == [True] * 3


def test_an_adapter_that_cannot_run_is_an_error():
    done = explained("no-such-library")
    assert done.returncode == 1
    assert "no-such-library" in done.stderr
