"""A URI-reference of RFC 3986: parsing, recomposition, resolution and normalization."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from urloracle.diagnose import colon_in_first_segment, component_error, reference_error
from urloracle.dots import url_remove_dot_segments
from urloracle.errors import LimitExceeded, UrlError
from urloracle.grammar import APPENDIX_B, LONE_PERCENT, URI_REFERENCE
from urloracle.normalize import DEFAULT_PORTS, is_default_port, normalize_escapes, normalize_host
from urloracle.percent import percent_decode
from urloracle.query import QueryParams

MAX_PORT_DIGITS = 640  # reading a decimal number takes quadratic time

_new = tuple.__new__
_match_reference = URI_REFERENCE.fullmatch


class Url(NamedTuple):
    """The seven components as written: None when absent, an IP literal with its brackets.

    The constructor checks nothing. `parse` and `replace` do.
    """

    scheme: str | None = None
    userinfo: str | None = None
    host: str | None = None
    port: str | None = None
    path: str = ""
    query: str | None = None
    fragment: str | None = None

    @staticmethod
    def parse(text: str) -> "Url":
        """Read a URI-reference, enforcing the whole grammar of Appendix A."""
        match = _match_reference(text)
        if match is None or ("%" in text and LONE_PERCENT.search(text)):
            raise reference_error(text)
        return _new(Url, match.groups())

    @staticmethod
    def split(text: str) -> "Url":
        """Cut any string into components, as Appendix B does."""
        match = APPENDIX_B.match(text)
        assert match
        return _new(Url, match.groups())

    def __str__(self) -> str:
        """§5.3."""
        scheme, _, host, _, text, query, fragment = self
        if host is not None:
            text = f"//{self.authority}{text}"
        elif text[:2] == "//":
            text = "/." + text  # departs from §5.3, whose result would read back as an authority
        if scheme is not None:
            text = f"{scheme}:{text}"
        if query is not None:
            text = f"{text}?{query}"
        return text if fragment is None else f"{text}#{fragment}"

    def resolve(self, reference: "str | Url") -> "Url":
        """The target of `reference` with this URI as its base: §5.2.2, strict."""
        if self.scheme is None:
            raise UrlError("relative-base", "a base URI needs a scheme")  # §5.1
        if isinstance(reference, str):
            reference = Url.parse(reference)
        scheme, userinfo, host, port, path, query, fragment = reference
        if scheme is None and host is None:
            scheme, userinfo, host, port, base_path, base_query, _ = self
            if not path:
                query = base_query if query is None else query
                return _new(Url, (scheme, userinfo, host, port, base_path, query, fragment))
            if path[0] != "/":  # merge, §5.2.3
                if host is not None and not base_path:
                    path = "/" + path
                else:
                    path = base_path[: base_path.rfind("/") + 1] + path
        path = url_remove_dot_segments(path)
        return _new(Url, (scheme or self.scheme, userinfo, host, port, path, query, fragment))

    def normalize(self, *, scheme_based: bool = False) -> "Url":
        """§6.2.2 and, if `scheme_based`, §6.2.3 for http, https, ws, wss and ftp."""
        scheme, userinfo, host, port, path, query, fragment = self
        scheme = scheme and scheme.lower()
        path = normalize_escapes(path)
        if scheme is not None or path[:1] == "/":  # a relative path needs its dots to resolve
            path = url_remove_dot_segments(path)
        if scheme_based and host is not None and scheme in DEFAULT_PORTS:
            path = path or "/"
            port = None if is_default_port(scheme, port) else port
        return Url(
            scheme,
            userinfo and normalize_escapes(userinfo),
            host and normalize_host(host),
            port,
            path,
            query and normalize_escapes(query),
            fragment and normalize_escapes(fragment),
        )

    def replace(self, **changes: str | None) -> "Url":
        """A copy with other components, each valid and all fitting together."""
        if unknown := changes.keys() - set(self._fields):
            raise TypeError(f"Url has no component {min(unknown)!r}")
        url = self._replace(**changes)  # type: ignore[arg-type]
        for name, text in zip(self._fields, url, strict=True):
            if text is not None and (error := component_error(name, text)):
                raise error
        if url.path is None:
            raise UrlError("invalid-path", "a path may be empty but not absent")  # §3.3
        if url.host is not None:
            if url.path[:1] not in ("", "/"):
                raise UrlError("invalid-path", 'after an authority a path starts with "/"', 0)
        elif url.userinfo is not None or url.port is not None:
            raise UrlError("invalid-host", "userinfo and port need a host")
        elif url.scheme is None and ":" in url.path.partition("/")[0]:
            raise colon_in_first_segment(url.path.index(":"))
        return url

    @property
    def authority(self) -> str | None:
        _, userinfo, text, port, _, _, _ = self
        if text is None:
            return None
        if userinfo is not None:
            text = f"{userinfo}@{text}"
        return text if port is None else f"{text}:{port}"

    @property
    def username(self) -> str | None:
        """The userinfo up to its first ":", as written."""
        return self.userinfo and self.userinfo.partition(":")[0]

    @property
    def password(self) -> str | None:
        """The userinfo after its first ":", as written."""
        _, colon, password = (self.userinfo or "").partition(":")
        return password if colon else None

    @property
    def port_or_default(self) -> int | None:
        """The port as a number or, where it is absent or empty, the scheme's default."""
        if not self.port:
            return DEFAULT_PORTS.get((self.scheme or "").lower())
        if error := component_error("port", self.port):
            raise error
        digits = self.port.lstrip("0") or "0"
        if len(digits) > MAX_PORT_DIGITS:
            raise LimitExceeded("port-too-long", f"the port has over {MAX_PORT_DIGITS} digits")
        return int(digits)

    @property
    def origin(self) -> str | None:
        """Scheme, host and any port but the default, normalized. None without scheme or host."""
        if self.scheme is None or not self.host:
            return None
        scheme = self.scheme.lower()
        port = None if is_default_port(scheme, self.port) else str(self.port_or_default)
        return str(Url(scheme, None, normalize_host(self.host), port))

    @property
    def request_target(self) -> str:
        """Path and query as an HTTP request line holds them."""
        return (self.path or "/") + ("" if self.query is None else "?" + self.query)

    @property
    def query_params(self) -> QueryParams:
        """The query's pairs, as a copy."""
        return QueryParams.parse_form(self.query or "")

    def with_query_params(self, params: Iterable[tuple[str, str]] | Mapping[str, str]) -> "Url":
        """A copy with these pairs as its query; with none, the query is absent."""
        return self._replace(query=str(QueryParams(params)) or None)

    @property
    def path_decoded(self) -> str:
        """The path as text: "%2F" becomes "/", and broken UTF-8 becomes U+FFFD."""
        return percent_decode(self.path).decode("utf-8", "replace")

    @property
    def is_absolute(self) -> bool:
        """Whether it has a scheme, and so needs no base."""
        return self.scheme is not None
