import functools
import math
import random
import re
import traceback
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace

import lodestar
import numpy
import pytest
from problems import Arcs, random_problem, records_of

ALGORITHMS = [row["name"] for row in records_of("list")
              if row["kind"] == "algorithm" and row["puzzle"] is None]
NEEDS = {"beam": {"beam_width": 50}, "smastar": {"store_limit": 50}}


class Reversible(Arcs):
    @property
    def goals(self):
        return [self.goal]

    def predecessors(self, node):
        return [(tail, cost) for tail, head, cost in self.arcs if head == node]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_keeps_its_guarantee(algorithm):
    for seed in range(20):
        problem = Reversible(random_problem(seed).arcs, 7)
        problem.h = lodestar.consistent(lambda node, true=problem.distances(): true[node] / 2)
        result = lodestar.solve(problem, algorithm=algorithm, **NEEDS.get(algorithm, {}))
        assert result.cost == problem.replay(result.solution)
        assert result.states == [0, *(problem.arcs[move][1] for move in result.solution)]
        assert result.guarantee == "none" or result.cost <= result.bound * problem.distances()[0]


def test_bidirectional_search_says_what_it_lacks():
    with pytest.raises(ValueError, match="predecessors"):
        lodestar.solve(random_problem(0), algorithm="bidirectional")
    problem = Reversible(random_problem(0).arcs, 7)
    problem.is_goal = lambda node: node == 6
    with pytest.raises(ValueError, match="goals has the state 7, which is no goal"):
        lodestar.solve(problem, algorithm="bidirectional")


def test_only_a_declaration_earns_a_guarantee():
    problem = random_problem(1)
    h = problem.distances().get
    assert lodestar.solve(problem).guarantee == "optimal"
    assert lodestar.solve(problem, heuristic=h).guarantee == "none"
    assert lodestar.solve(problem, heuristic=lodestar.admissible(h)).guarantee == "optimal"
    assert lodestar.solve(problem, heuristic=lodestar.admissible(h), weight=1.5).bound == 1.5
    for declare, guarantee in ((lodestar.admissible, "none"), (lodestar.consistent, "optimal")):
        assert lodestar.solve(problem, heuristic=declare(h), no_reopen=True).guarantee == guarantee
    with pytest.raises(ValueError, match="admissible or consistent"):
        lodestar.Declared(h, "none")


def test_a_problems_own_h_is_the_default_but_proves_no_optimum():
    problem = Arcs([(0, 1, 1), (1, 2, 1), (0, 2, 3)], 2)
    problem.h = lambda node: 9 * (node == 1)
    assert (lodestar.solve(problem).cost, lodestar.solve(problem).guarantee) == (3, "none")
    assert lodestar.solve(problem, optimal=True).cost == 2
    assert lodestar.solve(problem, heuristic="max(h/9, zero)").cost == 2
    assert lodestar.compare(problem, heuristic="h")[0].optimal_cost == 2
    found = lodestar.explain(problem)
    assert (found.cause, found.solution, found.optimal_solution) == ("overestimate", [2], [0, 1])
    assert (found.waiting.state, found.waiting.h, found.waiting.true_remaining) == (1, 9, 1)


@pytest.mark.parametrize("seed", range(20))
def test_an_audit_counts_what_brute_force_does(seed):
    problem, rng = random_problem(seed), random.Random(seed)
    problem.show = lambda node: "all alike"
    true = problem.distances()
    h = {node: rng.randint(0, 8) for node in true}
    report = lodestar.audit(problem, heuristic=h.get)
    assert report.overestimates == sum(h[node] > true[node] for node in true)
    assert report.inconsistent_arcs == sum(h[a] > cost + h[b] for a, b, cost in problem.arcs)
    if report.admissible == "refuted":
        witness = report.witness
        assert witness.h == h[witness.state] > problem.replay(witness.moves, witness.state)


def test_a_sweep_finds_the_exact_break():
    # The direct arc goes first once 1 + w * 2/3 reaches 2.
    problem = Arcs([(0, 1, 1), (1, 2, Fraction(2, 3)), (0, 2, 2)], 2)
    found = lodestar.sweep(problem, heuristic=lambda node: Fraction(2, 3) * (node == 1))
    assert (found.breaks_at, found.breaks_exact) == ("3/2", True)
    assert found.optimal_cost == Fraction(5, 3)


def test_compare_names_its_functions():
    def zero(node):
        return 0

    runs = lodestar.compare(random_problem(2), heuristic=["zero", zero, lambda n: 0, lambda n: 1])
    assert [run.heuristic for run in runs] == ["zero", "zero_2", "h", "h_2"]
    runs = lodestar.compare(random_problem(2), heuristic={"mine": zero}, weight=[1, 2])
    assert [(run.heuristic, run.weight) for run in runs] == [("mine", 1), ("mine", 2)]


class Pancakes:
    start = (3, 5, 1, 0, 4, 2)

    def is_goal(self, stack):
        return all(size in (place, None) for place, size in enumerate(stack))

    def successors(self, stack):
        return ((n, stack[:n][::-1] + stack[n:], n / 2) for n in range(2, len(stack) + 1))


def test_a_pattern_database_is_consistent_and_helps():
    table = lodestar.pattern_database(
        Pancakes(), lambda stack: tuple(size if size > 2 else None for size in stack))
    assert table.size == 6 * 5 * 4
    assert table((0, 1, 2, 4, 3, 5)) > 0 == table((2, 1, 0, 3, 4, 5))
    assert lodestar.audit(Pancakes(), heuristic=table).consistent == "proved"
    blind, guided = lodestar.compare(Pancakes(), heuristic=["zero", table])
    assert (guided.cost, guided.guarantee) == (blind.cost, "optimal")
    assert guided.expanded < blind.expanded / 2
    with pytest.raises(ValueError, match="projection"):
        lodestar.pattern_database(Pancakes(), lambda stack: (None, *stack[1:]))


class Aima:
    """As aima-python's search.py has it."""

    initial = 1

    def actions(self, state):
        return ["add", "double"] if state < 10 else []

    def result(self, state, action):
        return state + 1 if action == "add" else 2 * state

    def goal_test(self, state):
        return state == 10

    def path_cost(self, c, state1, action, state2):
        return c + (1 if action == "add" else 2)

    def h(self, node):
        return max(10 - node.state, 0)


def test_aima_problems_are_taken_as_they_are():
    problem = Aima()
    assert lodestar.solve(problem, optimal=True).solution[-1] == "double"
    assert lodestar.solve(problem, optimal=True).cost == 6
    assert lodestar.solve(problem).heuristic == "h"
    assert lodestar.solve(problem, heuristic=lodestar.admissible(problem.h)).heuristic == "h"
    wrapped = problem.h

    def helper(node, factor=1):
        return factor * wrapped(node)

    for h in (None, problem.h, lambda *given: wrapped(*given), lambda n: problem.h(n),
              lambda x: max(10 - x.state, 0), lambda state: max(10 - state, 0),
              lambda n: helper(n), functools.partial(lambda k, n: helper(n, k), 1),
              functools.cache(lambda n: helper(n))):
        assert lodestar.audit(problem, heuristic=h).overestimates == 5
    for h in (lambda s: s[0], lambda s: s.bit_length(), lambda s: s != 10, {1: 0}.get):
        with pytest.raises((TypeError, AttributeError), match="call the argument `state`"):
            lodestar.solve(problem, heuristic=h)


@pytest.mark.parametrize("total", [
    lambda c: max(c, 2), lambda c: 2 * c + 1, lambda c: c + c + 1, lambda c: 1,
    lambda c: c + (9 if c == 3 else 1), lambda c: c + 1 + c % 24, lambda c: math.hypot(c, 1)])
def test_a_cost_that_depends_on_the_cost_so_far_is_refused(total):
    problem = Aima()
    problem.path_cost = lambda c, *move: total(c)
    with pytest.raises(ValueError, match="path_cost must give c plus"):
        lodestar.solve(problem)


@pytest.mark.parametrize("total, cost", [
    (lambda c: 0.1 + c, 0.4), (lambda c: numpy.float64(2) + c, 8), (lambda c: c + 3 - 1, 8),
    (lambda c: sum([Fraction(1, 3), c]), Fraction(4, 3)), (lambda c: math.inf, None)])
def test_a_cost_may_be_added_in_any_way(total, cost):
    problem = Aima()
    problem.path_cost = lambda c, *move: total(c)
    assert lodestar.solve(problem, optimal=True).cost == cost


def test_berkeley_problems_are_taken_as_they_are():
    problem = SimpleNamespace(
        goal=3, getStartState=lambda: 0, isGoalState=lambda state: state == 3,
        getSuccessors=lambda state: [(state + 1, "East", 2), (state - 1, "West", 2)])

    def distance(position, problem, info={}):
        return 2 * abs(problem.goal - position)

    result = lodestar.solve(problem, heuristic=lodestar.admissible(distance))
    assert (result.solution, result.cost, result.expanded) == (["East"] * 3, 6, 3)


def test_moves_may_be_shuffled_and_print_with_their_addresses():
    rng = random.Random(0)

    def successors(n):
        arcs = [(SimpleNamespace(by=by, tag=object()), n + by, 1) for by in (1, 5, 7)]
        return rng.sample(arcs, 3)

    problem = SimpleNamespace(start=0, is_goal=lambda n: n == 24, successors=successors)
    for _ in range(20):
        assert sorted(move.by for move in lodestar.solve(problem).solution) == [5, 5, 7, 7]


def test_ends_that_need_no_search():
    assert lodestar.solve(Arcs([], 0)).states == [0]
    result = lodestar.solve(Arcs([(0, 1, math.inf)], 1))
    assert (result.status, result.cost, result.states) == ("unsolvable", None, None)


def test_breadth_first_is_optimal_if_costs_are_declared_to_be_one():
    problem = random_problem(3, lambda rng: 1)
    assert lodestar.solve(problem, algorithm="bfs").guarantee == "none"
    problem.unit_costs = True
    assert lodestar.solve(problem, algorithm="bfs").guarantee == "optimal"
    problem.arcs.append((0, 1, 2))
    with pytest.raises(ValueError, match="unit_costs"):
        lodestar.solve(problem, algorithm="bfs")


def counting(**members):
    usual = dict(start=0, is_goal=lambda n: n == 3, successors=lambda n: [(n + 1, 1)] * (n < 5))
    return SimpleNamespace(**{k: v for k, v in {**usual, **members}.items() if v is not None})


@pytest.mark.parametrize("members, error, words", [
    (dict(start=None), TypeError, "has no start"),
    (dict(is_goal=None), TypeError, "has no is_goal"),
    (dict(successors=None), TypeError, "has no successors"),
    (dict(successors=[]), TypeError, "successors must be a function"),
    (dict(is_goal=lambda n: (yield n == 3)), TypeError, "is_goal gave <generator"),
    (dict(is_goal=lambda n: map(bool, [n])), TypeError, "it must return True or False"),
    (dict(start=[0]), TypeError, "start gave the state [0], which is not hashable"),
    (dict(successors=lambda n: [([n], 1)]), TypeError, "successors gave the state [0]"),
    (dict(successors=lambda n: None), TypeError, "successors gave None for 0"),
    (dict(successors=lambda n: [n + 1]), TypeError, "it must yield (state, cost)"),
    (dict(successors=lambda n: [(1, -1)]), ValueError, "the cost -1 for 0, which is negative"),
    (dict(successors=lambda n: [(1, Fraction(-1, 10**400))]), ValueError, "negative"),
    (dict(successors=lambda n: [(1, math.nan)]), ValueError, "successors gave the cost nan"),
    (dict(successors=lambda n: [(1, "1")]), TypeError, "the cost '1' for 0, which is not a number"),
    (dict(successors=lambda n: [(1, 10**400)]), ValueError, "too large"),
    (dict(successors=lambda n: [(1, Decimal("1e400"))]), ValueError, "too large"),
    (dict(h=lambda n: Decimal("1e400")), ValueError, "too large"),
    (dict(h=lambda n: None), TypeError, "h gave the estimate None for 0"),
    (dict(h=lambda n: -1), ValueError, "h gave the estimate -1 for 0, which is negative"),
    (dict(h=lambda n: math.nan), ValueError, "h gave the estimate nan"),
    (dict(h=lambda a, b, c: 0), TypeError, "must take (state) or (state, problem)"),
])
def test_a_wrong_callback_is_named(members, error, words):
    with pytest.raises(error, match=re.escape(words)):
        lodestar.solve(counting(**members))


@pytest.mark.parametrize("name", ["successors", "is_goal", "h"])
@pytest.mark.parametrize("call", [lodestar.solve, lodestar.compare, lodestar.audit, lodestar.sweep,
                                  lodestar.explain])
def test_the_users_exception_comes_out_with_its_traceback(name, call):
    error, usual = KeyError("mine"), counting(h=lambda n: 0)

    def failing(n):
        if n == 2:
            raise error
        return getattr(usual, name)(n)

    with pytest.raises(KeyError) as caught:
        call(counting(**{name: failing}))
    assert caught.value is error
    assert traceback.extract_tb(error.__traceback__)[-1].name == "failing"
