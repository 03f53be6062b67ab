"""The URL record (#concept-url) and its serializer."""

from urloracle.normalize import DEFAULT_PORTS

SPECIAL_SCHEMES = frozenset([*DEFAULT_PORTS, "file"])  # #special-scheme


class Record:
    """A URL, with its host and path kept serialized: the list « a, b » is "/a/b"."""

    scheme = ""
    username = ""
    password = ""
    host: str | None = None
    port: int | None = None
    path = ""
    has_opaque_path = False
    query: str | None = None
    fragment: str | None = None

    def includes_credentials(self) -> bool:
        return bool(self.username or self.password)

    def cannot_have_credentials_or_port(self) -> bool:
        return not self.host or self.scheme == "file"

    def host_and_port(self) -> str:
        return (self.host or "") if self.port is None else f"{self.host}:{self.port}"

    def serialize(self) -> str:
        """#concept-url-serializer."""
        if self.host is None:
            authority = "/." if self.path[:2] == "//" else ""
        elif self.password:
            authority = f"//{self.username}:{self.password}@{self.host_and_port()}"
        elif self.username:
            authority = f"//{self.username}@{self.host_and_port()}"
        else:
            authority = "//" + self.host_and_port()
        query = "" if self.query is None else "?" + self.query
        fragment = "" if self.fragment is None else "#" + self.fragment
        return f"{self.scheme}:{authority}{self.path}{query}{fragment}"
