"""Whole processes, as a user starts them, with a warm cache."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from resource import struct_rusage
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import inputs
from bench.timing import Row, best_of, duration
from urloracle import url_encode

_URLCONFORM = str(Path(sys.executable).with_name("urlconform"))
_PYTHON = [sys.executable, "-c", "pass"]
_START_UPS = [
    ("run node", ["node", "-e", ""], 15),
    ("--help", _PYTHON, 12),
    ("eval whatwg_parse text=http://a/b", _PYTHON, 12),
    ("explain ../g --base http://a/b/c", _PYTHON, 12),
    ("lookup 5.4.2", _PYTHON, 12),
    ("lookup plus sign", _PYTHON, 12),
    ("lookup empty-segments-collapsed", _PYTHON, 12),
    ("lookup matches nothign", _PYTHON, 12),
]


def rows() -> Iterator[Row]:
    os.environ.pop("NODE_EXTRA_CA_CERTS", None)  # it slows Node's start, which would flatter us
    for words, peer, goal in _START_UPS:
        works = [partial(_run, [_URLCONFORM, *words.split()]), partial(_run, peer)]
        ours, theirs = best_of(11, works)
        beside = f"""`{"python -c pass" if peer is _PYTHON else 'node -e ""'}` {duration(theirs)}"""
        ratio = ours / theirs
        yield Row(f"`{words}`", duration(ours), beside, ratio, f"{goal}× or less", ratio <= goal)
    wall, usage = min((_run([_URLCONFORM, "compare"]) for _ in range(3)), key=lambda run: run[0])
    cpu, cores = usage.ru_utime + usage.ru_stime, os.cpu_count() or 1
    beside, goal_text = f"its CPU time {duration(cpu)}", f"near {cores}×"
    yield Row("`compare`", duration(wall), beside, cpu / wall, goal_text, cpu > 0.8 * cores * wall)


def scale_rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        files = [_write_cases(Path(folder, f"{size}.jsonl"), size) for size in (10**5, 10**6)]
        for title, body in (("passing", "quote(text, safe='')"), ("all failing", "text + ' '")):
            port = Path(folder, f"{title[:3]}.py")
            port.write_text(f"from urllib.parse import quote\ndef url_encode(text): return {body}")
            command = [_URLCONFORM, "run", "--python", str(port), "--json", os.devnull, "--vectors"]
            (small, _), (large, usage) = (_run([*command, str(file)]) for file in files)
            megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
            yield Row(
                f"a million cases from JSON Lines, {title}",
                f"{duration(large)}, {megabytes:.0f} MB",
                f"100,000 cases {duration(small)}",
                large / small,
                "about 10×, under 1 GB",
                large < 13 * small and megabytes < 1000,
            )


def _write_cases(path: Path, size: int) -> Path:
    with path.open("w") as file:
        for number, phrase in enumerate(islice(cycle(inputs.phrases()), size)):
            text = f"{phrase}{number}"
            case = {"id": f"scale/{number}", "op": "url_encode", "input": {"text": text}}
            print(json.dumps(case | {"expect": url_encode(text)}), file=file)
    return path


def _run(command: list[str]) -> tuple[float, struct_rusage]:
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{command} could not run")
    return perf_counter() - began, usage
