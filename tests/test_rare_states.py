"""The Markov tools against exact fractions, whatever the order of the nodes and however rare a state."""

from fractions import Fraction
from random import Random

import pytest
from sympy import QQ
from sympy.polys.matrices import DomainMatrix

from homegames_nb import analysis
from homegames_nb.analysis import elimination
from homegames_nb.analysis.markov import absorption, expected_visits
from tests.test_analysis import chain


def close(wanted):
    return pytest.approx(wanted, rel=1e-11, abs=0)


def random_steps(rng, size):
    """A ring and some chords, with chances as much as 10 ** 200 apart."""
    steps = {}
    for node in range(size):
        targets = {(node + 1) % size, *rng.choices(range(size), k=rng.randrange(4))}
        weights = {one: rng.randint(1, 9) * 10 ** rng.choice([0, 0, 9, 20, 200]) for one in targets}
        steps |= {(node, one): Fraction(weight, sum(weights.values())) for one, weight in weights.items()}
    return steps


def shuffled_chain(steps, rng):
    return chain(*rng.sample([(*pair, chance) for pair, chance in steps.items()], len(steps)))


def exact_visits(steps, size):
    """From node 0 until the walk leaves the first `size` nodes."""
    rows = [[QQ(Fraction(to == at) - steps.get((at, to), 0)) for at in range(size)] for to in range(size)]
    start = DomainMatrix([[QQ(int(node == 0))] for node in range(size)], (size, 1), QQ)
    solved = DomainMatrix(rows, (size, size), QQ).lu_solve(start).to_list_flat()
    return [Fraction(int(one.numerator), int(one.denominator)) for one in solved]


def as_float(fraction):
    return float(fraction) if fraction < 1e308 else float("inf")


@pytest.fixture(params=["dicts", "matrix"], autouse=True)
def either_way(request, monkeypatch):
    monkeypatch.setattr(elimination, "CROWDED", 0 if request.param == "matrix" else 10**9)


@pytest.mark.parametrize("seed", range(25))
def test_random_chains_match_exact_fractions(seed):
    rng = Random(seed)
    size = rng.randint(2, 9)
    steps = random_steps(rng, size)
    laps = exact_visits({(at, to or size): chance for (at, to), chance in steps.items()}, size)
    shares = analysis.stationary(shuffled_chain(steps, rng))
    assert shares == close({node: float(visits / sum(laps)) for node, visits in enumerate(laps)})

    ending = {(at, to): chance for (at, to), chance in steps.items() if at < size - 1}
    visits, graph = exact_visits(ending, size - 1), shuffled_chain(ending, rng)
    assert analysis.expected_steps(graph, 0) == close(as_float(sum(visits)))
    assert expected_visits(graph, 0) == close({n: as_float(one) for n, one in enumerate(visits) if one})
    assert absorption(graph, 0) == close({size - 1: 1})


@pytest.mark.parametrize("top", [40, 700])
@pytest.mark.parametrize("way", [1, -1])
def test_cash_that_drifts_up_is_mostly_at_the_top(top, way):
    edges = [(n, min(n + 1, top), 0.75) for n in range(top + 1)]
    edges += [(n, max(n - 1, 0), 0.25) for n in range(top + 1)]
    shares = analysis.stationary(chain(*edges[::way]))
    assert (shares[top], shares[top - 40]) == close((2 / 3, 2 / 3**41))


def test_twenty_two_sixes_in_a_row():
    edges = [edge for n in range(22) for edge in ((n, n + 1, 1 / 6), (n, 0, 5 / 6))]
    assert analysis.expected_steps(chain(*edges), 0) == close((6**22 - 1) * 6 / 5)


def test_two_valleys_share_the_time_across_a_pass_too_high_for_floats():
    edges = [(0, -1, 0.5), (0, 1, 0.5)]
    for side in (1, -1):
        for n in range(1, 121):
            edges += [(side * n, side * min(n + 1, 120), 0.999), (side * n, side * (n - 1), 0.001)]
    shares = analysis.stationary(chain(*edges))
    assert (shares[120], shares[-120]) == close((0.5 * 998 / 999,) * 2)
