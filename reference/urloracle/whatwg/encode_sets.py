"""The parser's percent-encode sets (#percent-encoded-bytes), as the printable ASCII they hold."""

from collections.abc import Callable

from urloracle.percent import encoder

C0_CONTROL = ""
FRAGMENT = C0_CONTROL + ' "<>`'
QUERY = C0_CONTROL + ' "#<>'
SPECIAL_QUERY = QUERY + "'"
PATH = QUERY + "?^`{}"
USERINFO = PATH + "/:;=@[\\]|"


def _encoder(encode_set: str) -> Callable[[str], str]:
    return encoder(keep="".join(c for c in map(chr, range(0x20, 0x7F)) if c not in encode_set))


encode_c0_control = _encoder(C0_CONTROL)
encode_fragment = _encoder(FRAGMENT)
encode_query = _encoder(QUERY)
encode_special_query = _encoder(SPECIAL_QUERY)
encode_path = _encoder(PATH)
encode_userinfo = _encoder(USERINFO)
