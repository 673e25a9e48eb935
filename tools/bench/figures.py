"""Measures the figures of docs/performance.md, which also says what the two folders hold."""

import argparse
import gzip
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from homework import STUDENTS, hand_in
from timing import Run, side_by_side, timed, typical

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
MAPS = "brc202d Berlin_0_512 Aftershock random512-20-0 16room_000 maze512-8-0".split()
KORF, HARDEST, LARGE = "tiles/korf100.txt", "tiles/hardest80.txt", "tiles/korf_felner50.txt"
MICROBAN, XSOKOBAN = "sokoban/microban.xsb", "sokoban/xsokoban.xsb"
CUBES = "cube/depth17.txt"

Figures = Iterator[tuple[str, Callable[[], object]]]


class Absent(Exception):
    """What a figure needs and does not have."""


def lodestar(words: str, *paths: str | Path, text: str = "", cache: Path | None = None) -> Run:
    return timed(BUILD / "lodestar", *words.split(), *paths, text=text, cache=cache, exits=(0, 4))


def outcome(run: Run) -> str:
    solved = [record for record in run.records if record["status"] == "solved"]
    optimal = sum(record["guarantee"] == "optimal" for record in solved)
    return (f"{len(solved)} of {len(run.records)} solved, {optimal} proved optimal, "
            f"total cost {sum(record['cost'] for record in solved):g}; {run}")


class Bench:
    def __init__(self, sets: Path | None, baselines: Path | None, scratch: Path) -> None:
        self.sets, self.baselines, self.scratch = sets, baselines, scratch

    def data(self, name: str) -> Path:
        if self.sets is None or not (self.sets / name).exists():
            raise Absent(f"{name} under --sets")
        return self.sets / name

    def scenario(self, name: str) -> Path:
        return self.data(f"grids/{name}.map.scen")

    def boards(self, name: str, *numbers: int) -> str:
        lines = self.data(name).read_text().splitlines(keepends=True)
        return "".join(lines[number - 1] for number in numbers) if numbers else "".join(lines)

    def program(self, name: str) -> Path:
        if self.baselines is None or not (self.baselines / name).exists():
            raise Absent(f"{name} under --baselines")
        return self.baselines / name

    def baseline(self, name: str, *words: str | Path, text: str = "", set_up: bool = True) -> float:
        totals = json.loads(timed(self.program(name), *words, text=text).output)
        return float(totals["search_seconds"] + set_up * totals["setup_seconds"])

    def solve(self, name: str, flags: str = "", threads: int = 1, cache: Path | None = None) -> Run:
        goal = "--goal first" if name.startswith("tiles/") else ""
        return lodestar(f"solve --format json --threads {threads} {goal} {flags}", self.data(name),
                        cache=cache)

    def specialists(self) -> Figures:
        def hardest() -> str:
            flags, cache = "--heuristic pdb(7-8)", self.scratch / "cache"
            self.solve(HARDEST, f"{flags} --select 1", cache=cache)
            return side_by_side(
                lambda: self.solve(HARDEST, flags, cache=cache).seconds,
                lambda: self.baseline("tiles_pdb", "7-8", text=self.boards(HARDEST), set_up=False))

        def maps(names: list[str], flags: str, mode: str) -> str:
            paths = [self.scenario(name) for name in names]
            return side_by_side(
                lambda: sum(lodestar(f"solve --format csv --threads 1 {flags}", path).seconds
                            for path in paths),
                lambda: sum(self.baseline("grid", mode, path.with_suffix(""), path)
                            for path in paths))

        yield "korf100", lambda: side_by_side(
            lambda: self.solve(KORF).seconds,
            lambda: self.baseline("tiles_pdb", "6-6-3", text=self.boards(KORF)))
        yield "hardest80", hardest
        yield "astar", lambda: side_by_side(
            lambda: self.solve(KORF, "--select 2,4,5,6,8 --algorithm astar --heuristic manhattan"
                               ).seconds,
            lambda: self.baseline("tiles_astar", text=self.boards(KORF, 2, 4, 5, 6, 8)))
        deepen = "--select 2,4,5,6,8 --algorithm idastar --heuristic"
        yield "linear-conflict", lambda: side_by_side(
            lambda: self.solve(KORF, f"{deepen} linear-conflict").seconds,
            lambda: self.solve(KORF, f"{deepen} manhattan").seconds)
        yield "maps", lambda: maps(MAPS, "", "landmarks")
        yield "maps-astar", lambda: maps(MAPS[:3], "--algorithm astar --heuristic octile", "astar")

    def roads(self) -> Figures:
        def race(dimacs: bytes) -> str:
            path = self.scratch / "roads.gr"
            path.write_bytes(dimacs)
            runs = timed(self.program("hierarchy"), path), timed(BUILD / "lodestar-bench", path)
            theirs, ours = (json.loads(run.output) for run in runs)
            if ours["cost"] != theirs["cost"]:
                raise ValueError("the answers differ")
            return f"ours {ours}, {runs[1]}; theirs {theirs}, {runs[0]}"

        yield "sydney", lambda: race(gzip.decompress(self.data("graphs/sydney.gr.gz").read_bytes()))
        yield "million", lambda: race(
            timed(BUILD / "lodestar-bench", "--write-roads").output.encode())

    def cube(self) -> Figures:
        cache = self.scratch / "cube"

        def build() -> str:
            theirs = self.baseline("cube", "build")
            return f"ours {lodestar('pdb build cube --threads 2', cache=cache)}; theirs {theirs} s"

        def depth17() -> str:
            self.solve(CUBES, "--optimal", threads=2, cache=cache)
            return side_by_side(
                lambda: self.solve(CUBES, "--optimal", cache=cache).seconds,
                lambda: self.baseline("cube", "solve", text=self.boards(CUBES)))

        def fast() -> str:
            cubes = lodestar("generate cube --count 1000").output
            words = "solve - --fast --threads 1"
            first = lodestar(f"{words} --select 1", text=cubes, cache=cache / "fast")
            run = lodestar(f"{words} --format json", text=cubes, cache=cache / "fast")
            longest = max(record["cost"] for record in run.records)
            return f"the first in {first}; {outcome(run)}; at most {longest} turns"

        yield "build", build
        yield "depth17", depth17
        yield "fast", fast

    def benchmark_sets(self) -> Figures:
        def expansions() -> dict[str, int]:
            runs = {name: self.solve(MICROBAN, f"--heuristic {name} --node-limit 100000", 2).records
                    for name in ("manhattan", "matching", "pdb")}
            common = [i for i, records in enumerate(zip(*runs.values()))
                      if all(record["status"] == "solved" for record in records)]
            return {"levels": len(common)} | {
                name: sum(records[i]["expanded"] for i in common) for name, records in runs.items()}

        for name, path, flags in [
            ("hardest80", HARDEST, ""),
            ("twentyfour", LARGE, "--optimal --select 25,32,38,40,44"),
            ("twentyfour-fast", LARGE, "--fast"),
            ("astar-memory", KORF, "--select 4 --algorithm astar --heuristic manhattan"),
            ("microban", MICROBAN, "--optimal --time-limit 10s"),
            ("microban-moves", MICROBAN, "--optimal --metric moves --time-limit 10s"),
            ("microban-pushes-moves", MICROBAN,
             "--optimal --metric pushes,moves --node-limit 100000"),
            ("microban-moves-pushes", MICROBAN,
             "--optimal --metric moves,pushes --node-limit 100000"),
            ("xsokoban-fast", XSOKOBAN, "--fast --time-limit 5s"),
            ("xsokoban-optimal", XSOKOBAN, "--optimal --time-limit 20s"),
        ]:
            yield name, lambda: outcome(self.solve(path, flags, threads=2))
        yield "microban-expansions", expansions

    def algorithms(self) -> Figures:
        def bounded(flags: str) -> str:
            run = self.solve(KORF, f"--heuristic linear-conflict --time-limit 20s {flags}")
            return f"{sum(record['expanded'] for record in run.records):,} expanded; {outcome(run)}"

        for weight in ("2", "3"):
            for name in ("astar", "xdp", "xup", "focal"):
                yield f"{name}-{weight}", lambda: bounded(f"--algorithm {name} --weight {weight}")
        yield "bidirectional", lambda: "\n" + timed(
            BUILD / "lodestar-bench", *map(self.scenario, MAPS[:2]),
            "--benchmark_filter=Bidirectional").output

    def tables(self) -> Figures:
        def build_and_start(partition: str, size: str) -> str:
            cache = self.scratch / partition
            built = lodestar(f"pdb build {partition}", cache=cache)
            board = lodestar(f"generate tiles --size {size} --depth 10").output
            start = typical(lambda: lodestar(f"solve - --heuristic pdb({partition})", text=board,
                                             cache=cache))
            saved = sum(path.stat().st_size for path in cache.iterdir()) / 2**20
            return f"built in {built}; {saved:.0f} MB saved; an easy board in {start.seconds:.2f} s"

        yield "7-8", lambda: build_and_start("7-8", "4x4")
        yield "6-6-6-6", lambda: build_and_start("6-6-6-6", "5x5")

    def parallel(self) -> Figures:
        one_board = "--select 1 --heuristic pdb(6-6-3)"

        def threads(name: str, flags: str = "") -> str:
            return side_by_side(lambda: self.solve(name, flags, threads=2).seconds,
                                lambda: self.solve(name, flags).seconds)

        def ranks() -> str:
            if not (BUILD / "lodestar-mpi").exists() or not shutil.which("mpirun"):
                raise Absent("Open MPI")
            launch = ["mpirun", "-n", "2"] + ["--allow-run-as-root"] * (os.geteuid() == 0)
            words = f"solve --goal first --threads 1 {one_board}".split()
            return side_by_side(
                lambda: timed(*launch, BUILD / "lodestar-mpi", *words, self.data(HARDEST)).seconds,
                lambda: self.solve(HARDEST, one_board).seconds)

        def estimate() -> str:
            path = self.scratch / "boards.txt"
            path.write_text(self.boards(LARGE, 32, 5))
            return "\n" + timed(BUILD / "lodestar-bench", path, "--benchmark_filter=ranks").output

        yield "korf100", lambda: threads(KORF)
        yield "map", lambda: threads("grids/random512-20-0.map.scen")
        yield "one-board", lambda: threads(HARDEST, one_board)
        yield "two-ranks", ranks
        yield "estimate", estimate

    def own_puzzles(self) -> Figures:
        def compile_pancake() -> Run:
            return timed("c++", "-std=c++20", "-O3", "-c", ROOT / "tools/examples/pancake.cpp",
                         "-I", BUILD / "include/solver", "-isystem", BUILD / "boost/usr/include",
                         "-o", self.scratch / "pancake.o")

        def clean_build() -> Run:
            timed("cmake", "-S", ROOT, "-B", self.scratch / "build", "-G", "Ninja")
            return timed("cmake", "--build", self.scratch / "build", "--parallel", "2")

        def audit(*words: str | Path) -> Run:
            return timed(BUILD / "lodestar", "audit", "-", *words, text="1 2 3 4 5 6 7 0 8")

        def grade() -> str:
            hand_in(self.scratch / "class")
            before = os.times()
            run = lodestar("grade --threads 2 --format json --feedback", self.scratch / "pages",
                           "--submissions", self.scratch / "class",
                           ROOT / "puzzles/tiles/samples/hardest_eight.txt")
            cpu_seconds = sum(os.times()[2:4]) - sum(before[2:4])
            proved = sum(record["admissible"] == "proved" for record in run.records)
            return f"{proved} of {STUDENTS} proved admissible; {run}; {cpu_seconds:.0f} s of CPU"

        yield "grade", grade
        script = self.scratch / "manhattan.py"
        script.write_text("def h(state, problem):\n"
                          "    return sum(abs(i // 3 - (t - 1) // 3) + abs(i % 3 - (t - 1) % 3)\n"
                          "               for i, t in enumerate(state) if t)\n")
        yield "audit-in-python", lambda: side_by_side(
            lambda: audit("--heuristic-command", script).seconds,
            lambda: audit("--heuristic", "manhattan").seconds)
        yield "cube", lambda: outcome(typical(lambda: timed(
            BUILD / "examples/cube", "solve", ROOT / "tools/examples/samples/scrambles.txt",
            "--select", "3", "--format", "json")))
        yield "cube-census", lambda: timed(BUILD / "examples/cube-census")
        yield "compile-pancake", lambda: typical(compile_pancake)
        yield "clean-build", clean_build

    def reading(self) -> Figures:
        def last_of(count: int, instance: str) -> Run:
            path = self.scratch / "collection.txt"
            path.write_text((instance + "\n") * count)
            return typical(lambda: lodestar(
                f"solve --select {count} --node-limit 1 --heuristic manhattan", path))

        for name, kind in [("levels", "sokoban --size 10x18"), ("boards", "tiles --size 4x4"),
                           ("mazes", "maze --size 5x7")]:
            yield name, lambda: "; ".join(
                f"{count}: {last_of(count, lodestar(f'generate {kind}').output)}"
                for count in (10_000, 100_000))

    def libraries(self) -> Figures:
        def contests(*words: str | Path) -> str:
            return "\n" + timed(BUILD / "lodestar-bench", *words).output

        yield "generated", lambda: contests("--benchmark_filter=-Bidirectional")
        yield "maps", lambda: contests(*map(self.scenario, MAPS[:2]),
                                       "--benchmark_filter=Boost.Graph/(brc|Berlin)")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", help="only the figures whose names start so")
    parser.add_argument("--sets", type=Path, help="the folder of published benchmark sets")
    parser.add_argument("--baselines", type=Path, help="the folder of specialised solvers")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.sets, arguments.baselines, Path(scratch))
        groups = {"specialists": bench.specialists, "roads": bench.roads, "cube": bench.cube,
                  "sets": bench.benchmark_sets,
                  "algorithms": bench.algorithms, "tables": bench.tables,
                  "parallel": bench.parallel, "own": bench.own_puzzles,
                  "reading": bench.reading, "libraries": bench.libraries}
        wanted = tuple(arguments.names) or ""
        found = False
        for group, figures in groups.items():
            for name, measure in figures():
                if not f"{group}/{name}".startswith(wanted):
                    continue
                found = True
                try:
                    print(f"{group}/{name}: {measure()}", flush=True)
                except Absent as absent:
                    print(f"{group}/{name}: not measured; it needs {absent}", flush=True)
    if not found:
        parser.error(f"no figure has such a name; they start with {', '.join(groups)}")


if __name__ == "__main__":
    main()
