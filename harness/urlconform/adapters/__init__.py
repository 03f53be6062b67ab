"""The bundled adapters: what each one is, and how to start it."""

from urlconform.adapters.manifest import ADAPTERS, Adapter, Launch
from urlconform.errors import CannotJudge

__all__ = ["ADAPTERS", "Adapter", "Launch", "prepare"]


def prepare(name: str) -> Launch:
    """Find the adapter's toolchain and library, and build it if it is compiled."""
    from urlconform.adapters.toolchains import LAUNCHERS

    if name not in ADAPTERS:
        raise CannotJudge(f"no bundled adapter is named {name!r}; there are: {', '.join(ADAPTERS)}")
    adapter = ADAPTERS[name]
    return LAUNCHERS[adapter.language](adapter)
