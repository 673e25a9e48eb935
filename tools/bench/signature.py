"""signature.py PROGRAM [--record] compares node counts on generated instances with signature.tsv.

Counts do not depend on the machine, the compiler or the threads, so any difference is a change in
how a search behaves. If it is meant, --record writes the new counts.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

RECORD = Path(__file__).with_name("signature.tsv")


def counts(program: str, instances: str, method: str) -> list[str]:
    """The expansions, the successors and the cost, each summed over the instances."""
    with tempfile.TemporaryDirectory() as cache:
        def run(*words: str, text: bytes = b"") -> bytes:
            return subprocess.run([program, *words], input=text, capture_output=True, check=True,
                                  env=dict(os.environ, LODESTAR_CACHE=cache)).stdout

        puzzles = run("generate", *shlex.split(instances))
        lines = run("solve", "-", "--format", "json", *shlex.split(method), text=puzzles)
    records = [json.loads(line) for line in lines.splitlines()]
    return [f"{sum(record[field] for record in records):.10g}"
            for field in ("expanded", "generated", "cost")]


def main() -> int:
    header, *rows = [line.split("\t") for line in RECORD.read_text().splitlines()]
    measured = [row[:2] + counts(sys.argv[1], row[0], row[1]) for row in rows]
    changed = [(old, new) for old, new in zip(rows, measured) if old != new]
    for old, new in changed:
        print(f"generate {old[0]} | solve - {old[1]}\n  was {old[2:]}\n  now {new[2:]}")
    print("signature", sum(int(row[2]) for row in measured))
    if sys.argv[2:] == ["--record"]:
        RECORD.write_text("".join("\t".join(row) + "\n" for row in [header, *measured]))
        return 0
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
