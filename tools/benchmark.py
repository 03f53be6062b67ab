"""Time each feature beside its peer, in one run, and print a Markdown table.

Usage: python tools/benchmark.py [SECTION...]. Needs the test extra, Node.js and a quiet machine.
Install without -e: an editable install slows `python -c pass`, which flatters the start-up ratios.
"""

import platform
import sys
from os import cpu_count

from bench import commands, harness, hostile, oracle

SECTIONS = {
    "oracle": oracle.rows,
    "hostile": hostile.rows,
    "harness": harness.rows,
    "commands": commands.rows,
    "scale": commands.scale_rows,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(SECTIONS):
        sys.exit(f"the sections are: {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {cpu_count()} cores\n")
    print("| What | urlconform | Beside | Ratio | Goal |\n|---|---|---|---|---|")
    for name in names or SECTIONS:
        for row in SECTIONS[name]():
            print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
