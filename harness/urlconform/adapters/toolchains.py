import shutil
from pathlib import Path

from urlconform.adapters.manifest import Adapter, Launch
from urlconform.errors import CannotJudge


def _python(adapter: Adapter) -> Launch:
    return Launch(f"urlconform.adapters.python.{adapter.source.removesuffix('.py')}", None, {})


def _javascript(adapter: Adapter) -> Launch:
    node = shutil.which("node")
    if not node:
        raise CannotJudge(f"{adapter.name} needs Node.js (Debian: apt install nodejs)")
    return Launch(None, [node, str(Path(__file__).parent / "javascript" / adapter.source)], {})


LAUNCHERS = {"python": _python, "javascript": _javascript}
