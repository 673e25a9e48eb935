"""Runs programs and times them, for figures.py."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROUNDS = 3


@dataclass
class Run:
    seconds: float
    peak_mb: float
    output: str

    @property
    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_mb:.0f} MB"


def timed(*command: str | Path, text: str = "", cache: Path | None = None,
          exits: tuple[int, ...] = (0,)) -> Run:
    """The whole process, with an empty table cache unless one is given.

    GNU time reads the peak, because a direct child would inherit that of this process.

    >>> ballast = b"x" * 200 * 2**20
    >>> timed("true").peak_mb < 20
    True
    >>> 100 < timed("python3", "-c", "b'x' * 100 * 2**20").peak_mb < 150
    True
    """
    with tempfile.TemporaryDirectory() as folder:
        given, printed, said, peak = (Path(folder, name) for name in ("in", "out", "err", "peak"))
        given.write_text(text)
        environment = dict(os.environ, LODESTAR_CACHE=str(cache or Path(folder, "cache")))
        with given.open() as stdin, printed.open("w") as stdout, said.open("w") as stderr:
            started = time.perf_counter()
            code = subprocess.call(["time", "--quiet", "--format=%M", f"--output={peak}", *command],
                                   stdin=stdin, stdout=stdout, stderr=stderr, env=environment)
            seconds = time.perf_counter() - started
        if code not in exits:
            raise RuntimeError(f"{command} ended with {code}:\n{said.read_text()}")
        return Run(seconds, int(peak.read_text()) / 1024, printed.read_text())


def typical(run: Callable[[], Run]) -> Run:
    return sorted((run() for _ in range(ROUNDS)), key=lambda one: one.seconds)[ROUNDS // 2]


def side_by_side(ours: Callable[[], float], baseline: Callable[[], float]) -> str:
    """They take turns, so that a change in the machine's speed meets both."""
    pairs = [(ours(), baseline()) for _ in range(ROUNDS)]
    a, b = (statistics.median(side) for side in zip(*pairs))
    return f"{a:.2f} s against {b:.2f} s, ratio {statistics.median(a / b for a, b in pairs):.2f}"
