"""UTS #46 stays at Unicode 17, whichever Python and whichever idna are installed."""

import hashlib
import sys
import unicodedata

import idna.core
import pytest
import unicodedata2

from urloracle import UrlError, whatwg
from urloracle.whatwg import unicode17

# Of every answer that the oracle takes from idna. The same on idna 3.13 (Unicode 17) and on
# 3.20 (Unicode 18). If a release changes it, mend unicode17.py and leave this value alone.
FINGERPRINT = "1affe3c3e65841c0"


@pytest.fixture(scope="module")
def assigned():
    characters = map(chr, range(sys.maxunicode + 1))
    return [c for c in characters if unicodedata2.category(c) not in ("Cn", "Co", "Cs")]


def fingerprint(characters):
    joining = (unicode17.joins_to_next, unicode17.joins_to_previous, unicode17.is_transparent)
    rows = []
    for c in characters:
        mapped = unicode17.mapping.__wrapped__(c)
        # A mapping is normalized afterwards, and only valid characters meet a joiner.
        rows.append(mapped and unicodedata2.normalize("NFC", mapped))
        rows.append(mapped == c and [ask(c) for ask in joining])
    return hashlib.sha256(ascii(rows).encode()).hexdigest()[:16]


def host(text):
    try:
        return whatwg.parse(text).host
    except UrlError:
        return None


def test_the_installed_idna_gives_the_answers_of_unicode_17(assigned):
    assert unicodedata2.unidata_version == "17.0.0"
    assert fingerprint(assigned) == FINGERPRINT


def test_the_tables_of_python_itself_do_not_matter(assigned, monkeypatch):
    monkeypatch.setattr(idna.core, "unicodedata", unicodedata.ucd_3_2_0)
    assert fingerprint(assigned) == FINGERPRINT


def test_what_only_a_later_unicode_assigns_is_disallowed(monkeypatch):
    assert host("ws://\U0003d000") is None  # Unicode 18 makes it valid
    monkeypatch.setattr(idna, "uts46_remap", lambda text, **_: text)
    assert unicode17.mapping.__wrapped__("\u0378") is None
    assert unicode17.mapping.__wrapped__("\u0377") == "\u0377"


def test_upa_url_treats_each_character_alike(assigned):
    upa = pytest.importorskip("upa_url")
    alike = ("CJK UNIFIED", "HANGUL SYLLABLE")
    texts = [f"ws://\xe9{c}" for c in assigned if not unicodedata2.name(c, "").startswith(alike)]
    assert [t for t in texts if host(t) != getattr(upa.URL.parse(t), "host", None)] == []
