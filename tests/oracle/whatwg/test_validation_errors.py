"""The validation errors after which a parse goes on."""

import json
import subprocess

import pytest

from support import node_with
from urlconform.corpus import load_bundled
from urloracle.whatwg import URL

SOLIDUS = "special-scheme-missing-following-solidus"
DOMAIN_OF_253 = ".".join(["a" * 63] * 3 + ["a" * 61])


@pytest.mark.parametrize(
    ("text", "base", "errors"),
    [
        ("https://h.test:81/a/../%20\xe9?b=/?#c", None, []),
        ("x://H/a", None, []),
        ("http://1.2.3.255/", None, []),
        ("http://[0:10::]/", None, []),
        (f"http://{DOMAIN_OF_253}/", None, []),
        (f"http://{DOMAIN_OF_253}a/", None, ["domain-to-ASCII"]),
        (f"http://{'a' * 64}/", None, ["domain-to-ASCII"]),
        ("http://a_b/", None, ["domain-to-ASCII"]),
        ("http://-a/", None, ["domain-to-ASCII"]),
        ("http://a-/", None, ["domain-to-ASCII"]),
        ("http://ab--c/", None, ["domain-to-ASCII"]),
        ("http://a..b/", None, ["domain-to-ASCII"]),
        ("http://xn--a/", None, ["domain-to-ASCII"]),
        ("http://%68/", None, ["domain-percent-encoded"]),
        ("http://1.2.3.4./", None, ["IPv4-empty-part", "domain-to-ASCII"]),
        ("http://1.2.255/", None, ["IPv4-too-few-parts"]),
        ("http://1.2.256/", None, ["IPv4-out-of-range-part", "IPv4-too-few-parts"]),
        ("http://1.2.3.04/", None, ["IPv4-non-decimal-part"]),
        ("http://[::00]/", None, ["IPv6-piece-leading-zero"]),
        ("http://h/ ", None, ["invalid-URL-unit"]),
        ("http://h/\ta", None, ["invalid-URL-unit"]),
        ("http://h/?%4", None, ["invalid-URL-unit"]),
        ("http://h/##", None, ["invalid-URL-unit"]),
        ("http://h/\U0001fffe", None, ["invalid-URL-unit"]),
        ("x://{/", None, ["invalid-URL-unit"]),
        ("x:/\\", None, ["invalid-URL-unit"]),
        ("x:a b", None, ["invalid-URL-unit"]),
        ("http:h", None, [SOLIDUS]),
        ("http:///h", None, [SOLIDUS]),
        ("http:\\\\h", None, [SOLIDUS]),
        ("file:/a", None, [SOLIDUS]),
        ("///h", "http://b/", [SOLIDUS]),
        ("http:\\\\h", "http://b/", ["invalid-reverse-solidus", SOLIDUS]),
        ("/\\h", "http://b/", ["invalid-reverse-solidus"]),
        ("http://h\\", None, ["invalid-reverse-solidus"]),
        ("http://@h/", None, ["invalid-credentials"]),
        ("a", "http://u@b/ c", []),  # the base's errors are its own
        ("C|/a", "file:///b", ["file-invalid-Windows-drive-letter", "invalid-URL-unit"]),
        # The standard's table has an example like this one, but #file-slash-state reports nothing.
        ("/C:/a", "file:///b", []),
        ("file://C|/a", None, ["file-invalid-Windows-drive-letter-host"]),
        ("file://C:/a", None, ["file-invalid-Windows-drive-letter-host"]),
    ],
)
def test_errors_are_named(text, base, errors):
    assert URL(text, base).validation_errors == errors


def test_only_href_renews_the_errors():
    url = URL("http://u@h/")
    url.username = ""
    assert url.validation_errors == ["invalid-credentials"]
    url.href = "http:h"
    assert url.validation_errors == [SOLIDUS]


NEWER = {"IPv4-non-ASCII-input"}  # not in the revision of the standard that the oracle follows
ASK_WHATWG_URL = """
const { parseURL, parseURLWithValidationErrors } = require("whatwg-url");
const errors = JSON.parse(require("fs").readFileSync(0)).map(({ text, base }) => {
  const baseURL = base === null ? null : parseURL(base);
  return baseURL === null && base !== null
    ? null
    : parseURLWithValidationErrors(text, { baseURL }).validationErrors;
});
console.log(JSON.stringify(errors));
"""


def test_whatwg_url_names_the_same_errors_for_every_vector():
    cases = [case for case in load_bundled() if case.op == "whatwg_parse"]
    questions = json.dumps([case.input for case in cases]).encode()
    answers = subprocess.check_output(
        [node_with("whatwg-url"), "-e", ASK_WHATWG_URL], input=questions
    )
    different = {}
    for case, theirs in zip(cases, json.loads(answers), strict=True):
        if theirs is None:  # the base is invalid
            continue
        if case.error:
            is_same = case.error in theirs
        else:
            is_same = URL(**case.input).validation_errors == sorted(set(theirs) - NEWER)
        if not is_same:
            different[case.id] = theirs
    assert different == {}
