"""Built-in puzzles: from files, arrays and graphs."""

import math
import pickle
import random
import re
from fractions import Fraction

import lodestar
import networkx
import numpy
import pandas
import pytest
from problems import BOARD, ROOT, records_of

FILES = ["tiles/samples/eight.txt", "grid/samples/maze.txt", "graph/samples/bus.dot",
         "sokoban/samples/first_steps.xsb"]


def steady(record):
    return {name: value for name, value in record.items()
            if not name.endswith("_seconds") and name not in ("witness", "waiting")}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("command", ["solve", "compare", "audit", "sweep", "explain"])
def test_records_are_those_of_the_command(name, command):
    path = ROOT / "puzzles" / name
    found = getattr(lodestar, command)(lodestar.load(path)[0])
    records = found if command == "compare" else [found]
    assert list(map(steady, records)) == list(map(steady, records_of(command, path, "--select", 1)))
    assert list(pandas.DataFrame(records).columns) == list(records[0])


def test_a_cube_is_solved_by_undoing_its_scramble():
    [cube] = lodestar.parse("R U2 F'")
    result = lodestar.solve(cube, heuristic="manhattan")
    assert (result.solution, result.guarantee) == (["F", "U2", "R'"], "optimal")


def test_keywords_become_flags():
    [board] = lodestar.parse(BOARD)
    result = lodestar.solve(board, heuristic="1.5*manhattan", weight=Fraction(4, 3), time_limit=1e1,
                            tie_break="fifo", no_reopen=True, fast=False, node_limit=None)
    assert (result.cost, result.bound, result.states[0]) == (6, 2, board.start)
    for goal in ((4, 1, 3, 0, 2, 6, 7, 5, 8), [[4, 1, 3], [0, 2, 6], [7, 5, 8]]):
        assert lodestar.solve(board, goal=goal).solution == ["U"]
    assert lodestar.solve(board, heuristic="zero", node_limit=2).limit == "nodes"
    assert "Closed" in str(lodestar.solve(board, heuristic="manhattan", steps=True))
    with pytest.raises(TypeError, match="'wieght'; did you mean 'weight'"):
        lodestar.solve(board, wieght=2)
    with pytest.raises(TypeError, match="True or False"):
        lodestar.solve(board, no_reopen="no")
    with pytest.raises(ValueError, match="manhattan"):
        lodestar.solve(board, heuristic="manhatan")


def test_a_list_repeats_a_flag_of_compare():
    path = ROOT / "puzzles" / FILES[3]
    ours = lodestar.compare(lodestar.load(path)[0], heuristic="manhattan",
                            tie_break=["fifo", "lifo"],
                            no_reopen=[False, True], without=[None, "all"])
    flags = ("--select 1 --heuristic manhattan --tie-break fifo --tie-break lifo --vary no-reopen "
             "--without all --vary without")
    assert len(ours) == 8
    assert list(map(steady, ours)) == list(map(steady, records_of("compare", path, *flags.split())))


def test_bad_input_is_a_value_error(tmp_path):
    for read in (lambda: lodestar.parse("1 2 3\n4 5 5\n7 8 0"), lambda: lodestar.parse(b"\xff\0"),
                 lambda: lodestar.parse(""), lambda: lodestar.load(tmp_path / "none")):
        with pytest.raises(ValueError):
            read()
    good, bad = lodestar.parse(BOARD + "\n\n1 2 3\n4 5 5\n7 8 0")
    assert lodestar.solve(good).cost == 6
    with pytest.raises(ValueError, match="5"):
        lodestar.solve(bad)


def test_ends_may_come_with_the_call():
    [roads] = lodestar.parse("A B 1\nB C 2\nA C 5\n", name="roads.edges")
    assert lodestar.solve(roads, start="A", goal="C").states == ["A", "B", "C"]
    assert lodestar.solve(roads, start="A", goal=["B", "C"]).cost == 1


def test_functions_are_heuristics_of_built_in_puzzles():
    def manhattan(state, problem):
        places = [(divmod(state.index(t), problem.columns), divmod(problem.goal.index(t), 3))
                  for t in range(1, 9)]
        return sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in places)

    [board] = lodestar.parse(BOARD)
    runs = lodestar.compare(board, heuristic=[
        "manhattan", manhattan, lodestar.admissible(manhattan), lambda state: 0])
    assert [run.guarantee for run in runs] == ["optimal", "none", "optimal", "none"]
    assert runs[0].expanded == runs[1].expanded == runs[2].expanded < runs[3].expanded
    with pytest.raises(ValueError, match=re.escape("estimate -1 for (4, 1, 3")):
        lodestar.solve(board, heuristic=lambda state: -1)
    with pytest.raises(ZeroDivisionError):
        lodestar.compare(board, heuristic=["zero", lambda state: 1 / 0])


def test_a_declared_distance_in_floats_is_not_refuted_by_its_last_digits():
    floor = lodestar.grid(numpy.ones((60, 60)), (0, 0), (59, 59), moves=8)
    result = lodestar.solve(floor, heuristic=lodestar.admissible(lambda c: math.dist(c, (59, 59))))
    assert (result.guarantee, result.expanded) == ("optimal", 59)


@pytest.mark.parametrize("seed", range(15))
def test_an_array_is_solved_as_networkx_solves_it(seed):
    rng = numpy.random.default_rng(seed)
    values = [[1, 1, math.inf], [0, 2, 9, 9], [0.1, 25, 3.75, math.inf]][seed % 3]
    costs = rng.choice(values, (4, 6))
    costs[0, 0] = costs[3, 5] = 1
    steps = networkx.grid_2d_graph(6, 4).to_directed()
    steps.remove_nodes_from([(x, y) for x, y in steps if costs[y, x] == math.inf])
    expected = networkx.single_source_dijkstra_path_length(
        steps, (0, 0), weight=lambda a, b, _: costs[b[1], b[0]]).get((5, 3))
    for form in (costs, costs.tolist(), numpy.asfortranarray(costs), costs.astype("float32"),
                 numpy.ma.masked_invalid(costs)):
        result = lodestar.solve(lodestar.grid(form, start=(0, 0)), goal=[5, 3])
        assert result.cost == pytest.approx(expected)
        if expected is not None:
            assert (result.guarantee, result.states[-1]) == ("optimal", (5, 3))


@pytest.mark.parametrize("costs, words", [
    ([[1, -1]], "-1.0 for (1, 0), which is negative"), ([[1, math.nan]], "NaN"),
    ([[1, 1], [1]], "one length"), ([], "empty"), ([1, 1], "rows of numbers"),
    (numpy.ones(2), "two dimensions"), (numpy.ones((2, 2), bool), "True and False"),
    ([[1, 1e300]], "too large"), ([[1, math.inf]], "wall"), ([[1]], "1,0"),
])
def test_a_bad_array_is_refused(costs, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        lodestar.solve(lodestar.grid(costs, start=(0, 0), goal=(1, 0)))


NODES = [1, "1", (0, 1), frozenset({2}), "", "a, b", 2.5, "\ud800", object(), b"x"]


@pytest.mark.parametrize("kind", [networkx.Graph, networkx.DiGraph, networkx.MultiGraph,
                                  networkx.MultiDiGraph])
@pytest.mark.parametrize("weight", ["weight", "time", None])
def test_a_graph_is_solved_as_networkx_solves_it(kind, weight):
    rng, roads = random.Random(5), kind()
    roads.add_nodes_from(NODES)
    for _ in range(25):
        roads.add_edge(rng.choice(NODES), rng.choice(NODES), weight=rng.randint(0, 9),
                       time=Fraction(rng.randint(1, 9), rng.randint(1, 13)))
    converted = lodestar.graph(roads, weight=weight)
    for start in NODES:
        expected = networkx.single_source_dijkstra_path_length(roads, start, weight=weight)
        for goal in NODES:
            result = lodestar.solve(converted, start=start, goal=goal)
            assert result.cost == expected.get(goal)
            if goal in expected:
                assert result.guarantee == "optimal" and result.states == [start, *result.solution]
                assert networkx.is_path(roads, result.states) and result.states[-1] == goal


def test_a_graphs_callbacks_get_its_own_nodes():
    lattice = networkx.grid_2d_graph(4, 4)
    walled = lodestar.graph(lattice, (0, 0), (3, 0),
                            weight=lambda a, b, data: None if a[0] != b[0] and a[1] < 3 else 2)
    assert lodestar.solve(walled).cost == 18
    assert lodestar.solve(walled, goal=[(3, 0), (0, 2)]).states[-1] == (0, 2)
    report = lodestar.audit(walled, heuristic=lambda node, it: 3 * math.dist(node, it.goal))
    assert (report.witness.state, report.witness.moves) == ((3, 1), [(3, 0)])
    for keywords, words in (({"weight": "lenght"}, "no edge has"), ({"start": 9}, "9 is not a"),
                            ({"start": (0, 0)}, "no goal")):
        with pytest.raises(ValueError, match=words):
            lodestar.solve(lodestar.graph(lattice, **keywords))


def test_results_can_be_pickled():
    result = lodestar.solve(lodestar.parse(BOARD)[0])
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, copy.states, str(copy)) == (result, result.states, str(result))
