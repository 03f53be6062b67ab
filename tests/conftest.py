import os

import pytest
from hypothesis import settings

pytest_plugins = ["pytester"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """`.ci/run` installs everything, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("URLCONFORM_NO_SKIPS"):
        report.outcome = "failed"
    return report
