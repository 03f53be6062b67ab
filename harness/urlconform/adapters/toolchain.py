"""Finding a language's programs, and asking them what is installed. Nothing here installs."""

import os
import shutil
import subprocess
from pathlib import Path

SOURCES = Path(__file__).parent

# What to tell a user who lacks it, and the names that it goes by.
_PROGRAMS = {
    "node": ("Node.js (Debian: apt install nodejs)", ["node"]),
    "go": ("Go 1.19 or later (Debian: apt install golang-go)", ["go"]),
    "java": ("a JDK, 11 or later (Debian: apt install default-jdk-headless)", ["java"]),
    "javac": ("a JDK's javac (Debian: apt install default-jdk-headless)", ["javac"]),
    "ruby": ("Ruby (Debian: apt install ruby)", ["ruby"]),
    "php": ("PHP 8 (Debian: apt install php-cli)", ["php"]),
    "perl": ("Perl (Debian: apt install perl)", ["perl"]),
    "lua": ("Lua (Debian: apt install lua5.4)", ["lua", "lua5.4", "lua5.3", "luajit"]),
    "cc": ("a C compiler (Debian: apt install gcc libc6-dev)", ["cc", "gcc", "clang"]),
    "pkg-config": ("pkg-config (Debian: apt install pkg-config)", ["pkg-config"]),
    "cargo": ("Rust's cargo (rustup default stable; Debian: apt install cargo)", ["cargo"]),
    "rustc": ("Rust (rustup default stable; Debian: apt install rustc)", ["rustc"]),
}

# Go and rustup would otherwise download a toolchain that a nearby file asks for.
_OFFLINE = {"GOTOOLCHAIN": "local", "GOPROXY": "off", "RUSTUP_AUTO_INSTALL": "0"}


class Missing(Exception):
    """A toolchain or library is absent. The message completes "NAME needs …"."""


def program(name: str) -> str:
    """The path of a toolchain's program."""
    need, aliases = _PROGRAMS[name]
    for alias in aliases:
        if path := shutil.which(alias):
            return os.path.abspath(path)
    raise Missing(need)


def run(
    *command: str, cwd: Path | None = None, env: dict[str, str] | None = None
) -> tuple[bool, str]:
    """Whether the command succeeded; then its output if so, and its complaint if not."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=os.environ | _OFFLINE | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        return False, f"{command[0]}: {error.strerror}"
    if done.returncode:
        return False, (done.stderr + done.stdout).strip()
    return True, done.stdout.strip()


def require(need: str, *command: str) -> str:
    """The output of a command that fails when `need` is absent."""
    succeeded, output = run(*command)
    if not succeeded:
        raise Missing(need)
    return output


def ask(name: str, *arguments: str) -> str:
    """The output of a program. One that fails, as a version manager's shim may, is missing."""
    return require(_PROGRAMS[name][0], program(name), *arguments)


def gson() -> Path:
    """Gson's jar, from CLASSPATH, the system, or what Maven or Gradle has downloaded."""
    listed = [Path(entry) for entry in os.environ.get("CLASSPATH", "").split(os.pathsep)]
    home = Path(os.path.expanduser("~"))
    places = [
        *((entry.parent, entry.name) for entry in listed if entry.match("gson*.jar")),
        *((entry.parent, "gson*.jar") for entry in listed if entry.name == "*"),
        (Path("/usr/share/java"), "gson.jar"),
        (home / ".m2/repository/com/google/code/gson/gson", "*/gson-*.jar"),
        (home / ".gradle/caches/modules-2/files-2.1/com.google.code.gson/gson", "*/*/gson-*.jar"),
    ]
    for folder, pattern in places:
        for jar in sorted(folder.glob(pattern)):
            if not jar.stem.endswith(("-sources", "-javadoc")):
                return jar.absolute()
    raise Missing("Gson (put its jar on CLASSPATH; Debian: apt install libgoogle-gson-java)")
