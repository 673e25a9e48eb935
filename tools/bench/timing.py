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
    """The whole process, with an empty table cache unless one is given."""
    with tempfile.TemporaryDirectory() as folder:
        given, printed, said = (Path(folder, name) for name in ("in", "out", "err"))
        given.write_text(text)
        environment = dict(os.environ, LODESTAR_CACHE=str(cache or Path(folder, "cache")))
        with given.open() as stdin, printed.open("w") as stdout, said.open("w") as stderr:
            started = time.perf_counter()
            process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr,
                                       env=environment)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in exits:
            raise RuntimeError(f"{command} ended with {process.returncode}:\n{said.read_text()}")
        return Run(seconds, usage.ru_maxrss / 1024, printed.read_text())


def typical(run: Callable[[], Run]) -> Run:
    return sorted((run() for _ in range(ROUNDS)), key=lambda one: one.seconds)[ROUNDS // 2]


def side_by_side(ours: Callable[[], float], baseline: Callable[[], float]) -> str:
    """They take turns, so that a change in the machine's speed meets both."""
    pairs = [(ours(), baseline()) for _ in range(ROUNDS)]
    a, b = (statistics.median(side) for side in zip(*pairs))
    return f"{a:.2f} s against {b:.2f} s, ratio {statistics.median(a / b for a, b in pairs):.2f}"
