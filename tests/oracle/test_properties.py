"""What holds for every input. The seed is fixed in conftest.py."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import urloracle
from oracle.samples import CODEC_PIECES, URI_PIECES
from urloracle import QueryParams, Url, UrlError, lua, url_remove_dot_segments


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=10).map("".join)


def maybe(strategy):
    return st.none() | strategy


data = st.binary() | st.binary(min_size=48)  # the encoders change method on long input
pairs = st.lists(st.tuples(st.text(), st.text()))
any_text = st.text() | made_of(*URI_PIECES, *CODEC_PIECES, "x://", "\ud800", "\udc00")
NAME = ["a", "Z", ".", "~", ";", "%41", "%2e", "%2f", "%C3%a9", "%25"]
paths = made_of(*NAME, ".", "..", "/", "/", "/", ":", "@")


@st.composite
def uris(draw):
    """The components of a valid URI."""
    url = Url(draw(st.sampled_from(["x", "http", "HTTPS", "a+1"])), path=draw(paths))
    if draw(st.booleans()) or url.path.startswith("//"):
        url = url._replace(
            userinfo=draw(maybe(made_of(*NAME, ":"))),
            host=draw(made_of(*NAME) | st.sampled_from(["[::A]", "[V1.a:b]"])),
            port=draw(maybe(st.sampled_from(["", "0", "80", "080", "443"]))),
            path=url.path and "/" + url.path,
        )
    tail = maybe(made_of(*NAME, "/", "?", ".."))
    return url._replace(query=draw(tail), fragment=draw(tail))


@pytest.mark.parametrize(
    ("encode", "decode"),
    [
        (urloracle.url_encode, urloracle.url_decode),
        (urloracle.url_encode_path, urloracle.url_decode),
        (urloracle.encode_uri_component, urloracle.percent_decode),
        (urloracle.form_encode, urloracle.form_decode),
        (lua.escape, lua.unescape),
    ],
    ids=["url", "path", "component", "form", "lua"],
)
@given(data=data, text=st.text())
def test_decoding_undoes_encoding(encode, decode, data, text):
    assert decode(encode(data)) == data
    assert decode(encode(text)) == text.encode()


@given(data)
def test_encoded_data_fits_its_component(data):
    part, path = urloracle.url_encode(data), "/" + urloracle.url_encode_path(data)
    url = Url("x", part, part, None, path, part, part)
    assert Url.parse(str(url)) == url


@given(pairs)
def test_form_parsing_undoes_serializing(pairs):
    assert urloracle.form_parse(urloracle.form_serialize(pairs)) == pairs
    assert list(QueryParams.parse(str(QueryParams(pairs)))) == pairs


@given(made_of(*CODEC_PIECES))
def test_a_form_reads_the_same_as_text_and_as_bytes(text):
    assert urloracle.form_parse(text.encode()) == urloracle.form_parse(text)


@given(st.dictionaries(st.binary(min_size=1), st.binary(min_size=1)))
def test_lua_decode_undoes_encode(table):
    assert lua.decode(lua.encode(table)) == table


@given(pairs)
def test_sorting_keeps_each_keys_values_in_order(pairs):
    params = QueryParams(pairs * 2)
    params.sort()
    assert len(params) == 2 * len(pairs)
    for key, _ in pairs:
        assert params.get_all(key) == [value for name, value in pairs * 2 if name == key]


@given(any_text)
def test_splitting_loses_nothing(text):
    assert str(Url.split(text)) == text


@given(uris())
def test_parsing_undoes_serializing(url):
    assert Url.parse(str(url)) == Url.split(str(url)) == url == url.replace()


@given(paths)
def test_dot_removal_leaves_no_dot_segment(path):
    removed = url_remove_dot_segments(path)
    assert not {".", ".."} & set(removed.split("/"))
    assert url_remove_dot_segments(removed) == removed


@given(uris(), st.booleans())
def test_normalizing_twice_changes_nothing(url, scheme_based):
    normal = str(url.normalize(scheme_based=scheme_based))
    assert str(Url.parse(normal).normalize(scheme_based=scheme_based)) == normal
    assert all(escape == escape.upper() for escape in re.findall("%..", normal))


@given(uris(), paths)
def test_a_target_is_a_uri_with_the_bases_authority(base, path):
    target = base.resolve("./" + path)
    reread = Url.parse(str(target))
    assert (reread.scheme, reread.authority) == (base.scheme, base.authority)
    assert str(base.resolve(reread)) == str(target)


@given(any_text)
def test_only_url_errors_escape_and_they_point_into_the_input(text):
    base = Url.parse("x://h/a")
    functions = [getattr(urloracle, name) for name in urloracle.__all__ if "code" in name]
    functions += [urloracle.form_parse, url_remove_dot_segments, QueryParams.parse]
    functions += [lua.escape, lua.unescape, lua.decode, Url.parse, base.resolve]
    functions += [lambda text, name=name: base.replace(**{name: text}) for name in Url._fields]
    for function in functions:
        try:
            function(text)
        except UrlError as error:
            assert 0 <= error.position <= len(text)
    properties = [name for name, member in vars(Url).items() if isinstance(member, property)]
    for name in properties:
        with suppress(UrlError):
            getattr(Url.split(text).normalize(scheme_based=True), name)
