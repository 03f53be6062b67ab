"""The WHATWG URL Standard at commit 6ae84860 (2026-07-02), UTF-8 only.

A "#name" in a comment is an anchor of https://url.spec.whatwg.org/.
"""

from urloracle.whatwg.api import URL, parse
from urloracle.whatwg.validation import FAILURES, WARNINGS

__all__ = ["FAILURES", "URL", "WARNINGS", "parse"]
