"""Serves the `h` of a Python file or a notebook as a Lodestar heuristic: adapter.py FILE [FOLDER].

The command has this file built in. A file that reads standard input speaks the protocol itself,
and is run as it is. `grade` says whether the file's FOLDER is its `own` or `shared`.
"""

from __future__ import annotations

import ast
import contextlib
import ctypes
import importlib
import inspect
import io
import json
import os
import re
import sys
import traceback
import types
from typing import Any, Callable, Iterator, NoReturn

from lodestar_sources import (cells_of, defines_h, is_notebook, reads_input, surely_defines_h,
                              text_of, trials_of_h)

Heuristic = Callable[..., Any]
PR_SET_CHILD_SUBREAPER = 36
PATH = sys.argv[1]
FOLDER = os.path.dirname(os.path.abspath(PATH))
IS_GRADED = len(sys.argv) > 2
# In a shared folder, one student's random.py must not replace Python's own for the others.
IS_SHARED = sys.argv[2:] == ["shared"]


class Record(dict):  # type: ignore[type-arg]
    """A JSON object whose fields are attributes too, and which can be a key in a cache."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"there is no field {name!r}, only {', '.join(self)}")
        return self[name]

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(v for v in self.values() if not isinstance(v, (dict, frozenset))))


def frozen(value: Any) -> Any:
    """Lists become tuples, so that cells and states can go into sets."""
    if isinstance(value, list):
        return tuple([frozen(v) if isinstance(v, (list, dict)) else v for v in value])
    if isinstance(value, dict):
        return Record((key, frozen(field)) for key, field in value.items())
    return value


class ReadsInput(BaseException):
    """Not an Exception, so that a file's own handlers let it pass."""


class Tripwire:
    """Stands in for standard input while the file is loaded."""

    def __getattr__(self, name: str) -> NoReturn:
        raise ReadsInput

    def __iter__(self) -> NoReturn:
        raise ReadsInput


def described(error: BaseException) -> str:
    """With the last place in the user's own code."""
    frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
    text = str(error)
    if isinstance(error, SyntaxError):
        frames, text = [*frames, (error.filename or "", error.lineno)], error.msg
    if isinstance(error, MemoryError) and IS_GRADED:
        text = "it needs more than --submission-memory"
    place = ""
    for name, line in frames:
        if name == PATH:
            place = f"line {line}: "
        elif name.startswith("cell ") or os.path.dirname(name) == FOLDER:
            place = f"{os.path.basename(name)}, line {line}: "
    return f"{place}{type(error).__name__}: {' '.join(text.split())[:150]}"


def end(message: str) -> NoReturn:
    sys.exit(f"\n{'lodestar error: ' * IS_GRADED}{message}")


def note(message: str) -> None:
    print(f"\n{'lodestar note: ' * IS_GRADED}{message}")


def run_notebook(scope: dict[str, Any]) -> None:
    """As in Jupyter, an error does not undo what has run. The last function called h counts."""
    os.environ["MPLBACKEND"] = "Agg"  # A window would wait to be closed.
    sys.stdin = io.StringIO()
    steps: list[tuple[str, str, ast.stmt | SyntaxError]] = []
    for number, cell in cells_of(PATH).items():
        name = f"cell {number}"
        try:
            steps += [(name, ast.get_source_segment(cell, statement) or "", statement)
                      for statement in ast.parse(cell, name).body]
        except SyntaxError as error:
            steps.append((name, cell, error))
    trials = trials_of_h([step for _, _, step in steps if isinstance(step, ast.stmt)])

    h: Heuristic | None = None
    failure: BaseException | None = None  # Of the last attempt to define h.
    for name, code, step in steps:
        try:
            if isinstance(step, SyntaxError):
                raise step
            if step in trials:
                note(f"left out {name}, line {step.lineno}, which only tries h out")
                continue
            with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
                exec(compile(ast.Module([step], []), name, "exec"), scope)
        except (Exception, SystemExit) as error:
            failure = error if (surely_defines_h if h else defines_h)(code) else failure
            note(f"passed over {described(error)}")
        if callable(scope.get("h")) and scope["h"] is not h:
            h, failure = scope["h"], None
    if failure is not None:
        raise failure
    scope["h"] = h


def arguments_after_state(h: Heuristic, problem: Any) -> tuple[Any, ...]:
    """The textbook's h(state, goal) gets the goal."""
    if not takes_the_problem(h):
        return ()
    names = list(getattr(getattr(inspect.unwrap(h), "__code__", None), "co_varnames", []))
    if names[1:2] not in (["goal"], ["goal_state"], ["target"]):
        return (problem,)
    goals = problem.get("goals", [problem["goal"]] if "goal" in problem else [])
    if len(goals) != 1 or problem["puzzle"] == "sokoban":
        end(f"h(state, {names[1]}) needs a puzzle with one goal state; write h(state, problem)")
    return (goals[0],)


def refuse_borrowed_h() -> None:
    """In a shared folder, another file with an h is another student's."""
    for module in list(sys.modules.values()):
        path = str(vars(module).get("__file__")) if isinstance(module, types.ModuleType) else ""
        if path != PATH and os.path.dirname(path) == FOLDER and path.endswith(".py") \
                and surely_defines_h(text_of(path)):
            end("it imports another submission")


def takes_the_problem(h: Heuristic) -> bool:
    """Not if its second argument has a default of its own, as in h(state, goal=GOAL)."""
    try:
        parameters = [one for one in inspect.signature(h).parameters.values()
                      if one.kind <= one.VAR_POSITIONAL]
    except ValueError:  # Some built-in functions do not tell.
        return True
    if len(parameters) < 2:
        return any(one.kind == one.VAR_POSITIONAL for one in parameters)
    second = parameters[1]
    return (second.default is second.empty or second.name == "problem"
            or second.default is None and second.name != "goal")


def load() -> Heuristic | None:
    """The file's h, or None if it is a program of its own."""
    module = sys.modules["<heuristic>"] = types.ModuleType("<heuristic>")
    module.__file__ = PATH
    code = "" if is_notebook(PATH) else text_of(PATH)
    sys.stdin = Tripwire()  # type: ignore[assignment]
    try:
        if is_notebook(PATH):
            run_notebook(vars(module))
        else:
            exec(compile(code, PATH, "exec", dont_inherit=True), vars(module))
    except ReadsInput:
        if reads_input(code) or not callable(vars(module).get("h")):
            return None
    except SystemExit:  # As after unittest.main().
        if not callable(vars(module).get("h")):
            raise
    if IS_SHARED:
        refuse_borrowed_h()
    h: Heuristic | None = vars(module).get("h")
    if callable(h) and (takes_the_problem(h) or not reads_input(code)):
        return h
    if not re.search(r"stdin|input\s*[(,.]", code):
        others = re.findall(r"^def +(\w+)", code, re.MULTILINE)
        end(f"{os.path.basename(PATH)} must define h(state) or h(state, problem)"
            + (f"; it has {', '.join(others[:5])}, so rename one to h" if others and not h else ""))
    return None


def questions() -> Iterator[Any]:
    """Those that have come are parsed together, which is several times faster."""
    rest = b""
    while chunk := os.read(0, 1 << 16):
        lines, _, rest = (rest + chunk).rpartition(b"\n")
        yield from json.loads(b"[%b]" % lines.replace(b"\n", b","))


def serve(h: Heuristic, problem: Any, state_of: Callable[[Any], Any], answers: int) -> None:
    more = arguments_after_state(h, problem)
    for state in map(state_of, questions()):
        try:
            value = h(state, *more)
            answer = float(value) if hasattr(value, "__float__") else value
        except Exception as error:
            end(described(error) + f"; the state was {state!r}" * IS_GRADED)
        if value is None:
            end(f"h returned None for {state!r}; is a return missing?")
        # Each is written at once, so that a crash or a hang is put down to the right state.
        os.write(answers, ascii(answer).replace("\n", " ").encode() + b"\n")


def main() -> None:
    sys.argv = [PATH]
    if IS_GRADED and sys.platform == "linux":
        # Its orphans then become children of this process, where the command finds and ends them.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # Whatever the file prints goes to standard error, even from a library or another process.
    answers = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with open(os.environ["LODESTAR_INSTANCE"], encoding="utf-8") as file:
        problem = frozen(json.load(file))
    if "walls" in problem:
        problem["walls"] = frozenset(problem["walls"])
    vars(problem).update(problem)  # Far quicker than __getattr__.
    state_of: Any = tuple if problem["puzzle"] == "tiles" else frozen  # Only for speed.
    try:
        shared = None
        if "source" in problem:
            sys.path[:] = problem.source.modules
            shared = importlib.import_module("lodestar._sharing").Copy(problem.source)
        sys.path.insert(len(sys.path) * IS_SHARED, FOLDER)
        h = load()
        sys.stdin = io.StringIO()
        if h is not None and shared is not None:
            return serve(shared.adapted(h), shared.problem, shared.state_of, answers)
        if h is not None:
            return serve(h, problem, state_of, answers)
    except Exception as error:
        end(described(error))
    os.dup2(answers, 1)
    last_folder = ("import sys; sys.path = [p for p in sys.path if p] + [sys.argv.pop(1)]; "
                   "import runpy; runpy.run_path(sys.argv.pop(), run_name='__main__')")
    os.execv(sys.executable,
             [sys.executable, "-B", "-u", *["-c", last_folder, FOLDER] * IS_SHARED, PATH])


if __name__ == "__main__":
    main()
