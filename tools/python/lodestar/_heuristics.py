"""Heuristics that are Python functions: their declarations, arguments and names."""

import functools
import inspect
import itertools
import re
from collections.abc import Callable, Collection, Mapping
from types import MethodType
from typing import Any

from ._options import option_named, values_of

Heuristic = Callable[..., Any]
NAME = re.compile(r"[A-Za-z][\w-]*", re.ASCII)


class Declared:
    """A heuristic with its author's promise. Call it as you would the function.

    `admissible` and `consistent` make one.
    """

    def __init__(self, function: Heuristic, declaration: str) -> None:
        if declaration not in ("admissible", "consistent"):
            raise ValueError(f"a heuristic is admissible or consistent, not {declaration!r}")
        if not callable(function):
            raise TypeError(f"{declaration}() takes a function, not {function!r}")
        self._function: Heuristic = plain(function)
        self._declaration = declaration
        functools.update_wrapper(self, self._function, updated=())

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._function(*arguments, **keywords)

    def __get__(self, owner: object, kind: type | None = None) -> "Declared":
        """Lets a method be declared."""
        if owner is None or not inspect.isfunction(self._function):
            return self
        return Declared(MethodType(self._function, owner), self._declaration)

    def __repr__(self) -> str:
        return f"{self._declaration}({self._function!r})"

    def _holds_for(self, problem: object) -> bool:
        return True

    def _is_offered_by(self, owner: object) -> bool:
        """What a module imports may be for other problems."""
        return not inspect.ismodule(owner) or self.__module__ == owner.__name__


def admissible(heuristic: Heuristic) -> Declared:
    """Declares that a heuristic never overestimates, which earns A* its guarantee.

    The guarantee is only as true as the declaration, so `audit` it. This also works as a decorator.
    """
    return Declared(heuristic, "admissible")


def consistent(heuristic: Heuristic) -> Declared:
    """Declares that a heuristic is 0 at goals, and falls along a move by at most the move's cost.

    Such a heuristic is admissible, and keeps its guarantee under `no_reopen` too.
    """
    return Declared(heuristic, "consistent")


def plain(heuristic: Heuristic) -> Heuristic:
    return heuristic._function if isinstance(heuristic, Declared) else heuristic


def declaration_of(heuristic: Heuristic) -> str:
    return heuristic._declaration if isinstance(heuristic, Declared) else ""


def declaration_for(heuristic: Heuristic, problem: object) -> str:
    holds = isinstance(heuristic, Declared) and heuristic._holds_for(problem)
    return declaration_of(heuristic) if holds else ""


def required_arguments(function: Heuristic) -> list[str]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # Some built-in functions do not tell.
        return []
    return [one.name for one in parameters
            if one.default is one.empty and one.kind <= one.POSITIONAL_OR_KEYWORD]


def of_a_state(name: str, heuristic: Heuristic, problem: object) -> Callable[[Any], Any]:
    """One that requires two arguments also gets the problem."""
    function = plain(heuristic)
    required = required_arguments(function)
    if len(required) > 2:
        raise TypeError(f"the heuristic {name} must take (state) or (state, problem), "
                        f"not ({', '.join(required)})")
    return (lambda state: function(state, problem)) if len(required) == 2 else function


def free_name(wanted: str, taken: Collection[str]) -> str:
    stem = wanted if NAME.fullmatch(wanted) else "h"
    names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken and name != "max")


def name_functions(command: str, keywords: dict[str, Any], taken: Collection[str],
                   known: Mapping[str, Heuristic]) -> dict[str, Heuristic]:
    """Replaces each function among the keywords by a name, and gives the functions by those.

    A function that is `known` keeps that name.
    """
    named: dict[str, Heuristic] = {}

    def name_of(value: Any, wanted: str | None = None) -> Any:
        if not callable(value):
            return value
        for name, other in known.items():
            if plain(other) != plain(value) or wanted not in (None, name):
                continue
            if declaration_of(other) == declaration_of(value) or keywords.get("heuristic") is value:
                named[name] = value
                return name
        name = free_name(wanted or str(getattr(value, "__name__", "")), [*taken, *known, *named])
        named[name] = value
        return name

    for keyword, given in keywords.items():
        option = option_named(command, keyword)
        if option.form != "EXPR" or given is None:
            continue
        if isinstance(given, Mapping) and option.repeats:
            names = [name_of(value, label) for label, value in given.items()]
        else:
            names = [name_of(value) for value in values_of(option, given)]
        if not all(isinstance(name, (str, int, float, type(None))) for name in names):
            raise TypeError(f"{keyword} is a name, an expression or a function, not {given!r}")
        keywords[keyword] = names if option.repeats else names[0]
    return named
