"""Every bundled adapter, in display order."""

from typing import NamedTuple

RFC_3986 = "RFC 3986"
WHATWG = "WHATWG URL"
LUA = "Programming in Lua"


class Adapter(NamedTuple):
    name: str
    language: str  # also the folder that holds `source`
    standard: str  # the one that the library claims
    source: str
    library: str = ""  # as its toolchain knows it; empty when it comes with the language


class Launch(NamedTuple):
    """An in-process module, or a command with what it adds to the environment."""

    module: str | None
    command: list[str] | None
    env: dict[str, str]


ADAPTERS = {
    adapter.name: adapter
    for adapter in [
        Adapter("oracle", "python", "all", "oracle.py"),
        Adapter("urllib", "python", RFC_3986, "urllib.py"),
        Adapter("requests", "python", "form encoding", "requests.py", "requests"),
        Adapter("node", "javascript", WHATWG, "node.cjs"),
    ]
}
