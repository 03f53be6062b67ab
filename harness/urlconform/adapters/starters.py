"""What `urlconform init` writes for each language, and how a user builds and runs it."""

from typing import NamedTuple


class Starter(NamedTuple):
    """In the commands, {dir} stands for the folder that holds the files."""

    source: str  # written with "adapter" in place of "starter"
    shared: list[str]  # the protocol loop, which the bundled adapters use too
    target: str  # what follows `urlconform run`
    build: str = ""
    needs: str = ""


STARTERS = {
    "python": Starter("starter.py", [], "--python {dir}/adapter.py"),
    "javascript": Starter("starter.cjs", ["protocol.cjs"], "-- node {dir}/adapter.cjs"),
    "go": Starter(
        "starter.go",
        ["protocol.go"],
        "-- {dir}/adapter",
        build="go build -o {dir}/adapter {dir}/adapter.go {dir}/protocol.go",
    ),
    "java": Starter(
        "Starter.java",
        ["Protocol.java"],
        "-- java -cp {gson}:{dir} Adapter",
        build="javac -cp {gson} {dir}/Adapter.java {dir}/Protocol.java",
        needs="Gson's jar (Debian: apt install libgoogle-gson-java)",
    ),
    "ruby": Starter("starter.rb", ["protocol.rb"], "-- ruby {dir}/adapter.rb"),
    "php": Starter("starter.php", ["protocol.php"], "-- php {dir}/adapter.php"),
    "perl": Starter("starter.pl", ["Protocol.pm"], "-- perl {dir}/adapter.pl"),
    "lua": Starter(
        "starter.lua",
        ["protocol.lua"],
        "-- lua {dir}/adapter.lua",
        needs="dkjson (luarocks install dkjson; Debian: apt install lua-dkjson)",
    ),
    "c": Starter(
        "starter.c",
        ["protocol.h"],
        "-- {dir}/adapter",
        build="cc -o {dir}/adapter {dir}/adapter.c $(pkg-config --cflags --libs jansson)",
        needs="Jansson (Debian: apt install libjansson-dev)",
    ),
    "rust": Starter(
        "starter.rs",
        ["protocol.rs", "Cargo.toml"],
        "-- {dir}/target/debug/adapter",
        build="cargo build --manifest-path {dir}/Cargo.toml --target-dir {dir}/target",
    ),
}
