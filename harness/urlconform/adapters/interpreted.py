"""Starting the adapters that need no build."""

import json
import shutil
from importlib.util import find_spec
from pathlib import Path

from urlconform.adapters.manifest import Adapter, Launch
from urlconform.adapters.toolchain import SOURCES, Missing, ask, program, require, run


def _python(adapter: Adapter) -> Launch:
    if adapter.library and not find_spec(adapter.library.replace("-", "_")):
        raise Missing(f"its Python package (pip install {adapter.library})")
    return Launch(f"urlconform.adapters.python.{Path(adapter.source).stem}", None, {})


def _javascript(adapter: Adapter) -> Launch:
    package = [str(npm_package(adapter.library))] if adapter.library else []
    return _script("node", adapter, *package)


def npm_package(name: str) -> Path:
    """The package that a script in the current folder would load, or else the global one."""
    for folder in json.loads(ask("node", "-p", f"JSON.stringify(require.resolve.paths({name!r}))")):
        if Path(folder, name, "package.json").is_file():
            return Path(folder, name).absolute()
    if npm := shutil.which("npm"):
        succeeded, root = run(npm, "root", "--global", "--no-update-notifier")
        if succeeded and Path(root, name, "package.json").is_file():
            return Path(root, name)
    raise Missing(f"its npm package (npm install {name})")


def _ruby(adapter: Adapter) -> Launch:
    return _script("ruby", adapter)


def _php(adapter: Adapter) -> Launch:
    return _script("php", adapter)


def _perl(adapter: Adapter) -> Launch:
    perl, module = program("perl"), adapter.library
    require("JSON::PP (cpan JSON::PP; Debian: apt install perl)", perl, "-MJSON::PP", "-e1")
    need = f"the {module} module (cpan {module}; Debian: apt install {adapter.debian})"
    require(need, perl, f"-M{module}", "-e1")
    return _script("perl", adapter)


def _lua(adapter: Adapter) -> Launch:
    _require_rock("dkjson", "dkjson", "lua-dkjson")
    if adapter.library:
        _require_rock("socket.url", adapter.library, adapter.debian)
    return _script("lua", adapter)


def _require_rock(module: str, rock: str, debian: str) -> None:
    need = f"{rock} (luarocks install {rock}; Debian: apt install {debian})"
    require(need, program("lua"), "-e", f"require {module!r}")


def _script(interpreter: str, adapter: Adapter, *arguments: str) -> Launch:
    source = SOURCES / adapter.language / adapter.source
    return Launch(None, [program(interpreter), str(source), *arguments], {})


LAUNCHERS = {
    "python": _python,
    "javascript": _javascript,
    "ruby": _ruby,
    "php": _php,
    "perl": _perl,
    "lua": _lua,
}
