"""A chain's long-run visits, by taking its nodes out one at a time (Grassmann, Taksar and Heyman, 1985).

Solving the chain's equations subtracts numbers that are nearly equal, and so loses every digit where a state is
rare. This only adds, multiplies and divides, in decimals whose exponent has no practical limit.
"""

from collections.abc import Iterator
from contextlib import suppress
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from heapq import heappop, heappush

import numpy as np

WIDE = Context(prec=30, Emin=MIN_EMIN, Emax=MAX_EMAX)
CROWDED = 2500  # Once taking out a node would make this many edges, numpy is quicker than dicts.

Ways = dict[int, dict[int, Decimal]]  # From each node, the chance of a step to each other one.
Removal = tuple[int, dict[int, Decimal]]  # A node, and its visits for each visit to the nodes still left.


def relative_visits(ways: Ways) -> dict[int, Decimal]:
    """Visits to each node, for each visit to node 0. Every node must lead to every other. Call it under `WIDE`."""
    visits = {0: Decimal(1)}
    for node, sources in reversed(list(_removals(ways))):
        visits[node] = sum((visits[source] * share for source, share in sources.items()), Decimal())
    return visits


def _removals(ways: Ways) -> Iterator[Removal]:
    """The node with the fewest paths through it goes first, which keeps a sparse chain sparse."""
    into: dict[int, set[int]] = {node: set() for node in ways}
    for source, targets in ways.items():
        for target in targets:
            into[target].add(source)

    def paths(node: int) -> int:
        return len(into[node]) * len(ways[node])

    queue, tried_floats = sorted((paths(node), node) for node in ways), False
    while queue:
        cost, node = heappop(queue)
        if node == 0 or node not in ways or cost != paths(node):
            continue
        if cost > CROWDED and not tried_floats:
            tried_floats = True
            with suppress(FloatingPointError):
                yield from _removals_in_floats(ways)
                return
        targets = ways.pop(node)
        leaving = sum(targets.values())
        sources = {source: ways[source].pop(node) / leaving for source in into.pop(node)}
        for source, share in sources.items():
            row = ways[source]
            for target, chance in targets.items():
                row[target] = row.get(target, 0) + share * chance
            row.pop(source, None)
        for target in targets:
            into[target] = (into[target] | sources.keys()) - {node, target}
        for neighbour in {*sources, *targets}:
            heappush(queue, (paths(neighbour), neighbour))
        yield node, sources


def _removals_in_floats(ways: Ways) -> list[Removal]:
    """The same on a matrix. Raises `FloatingPointError` if a chance is too small for a float."""
    nodes = sorted(ways)
    place, matrix = {node: number for number, node in enumerate(nodes)}, np.zeros((len(nodes), len(nodes)))
    for source, targets in ways.items():
        if min(targets.values()) < np.finfo(float).tiny:
            raise FloatingPointError
        matrix[place[source], [place[target] for target in targets]] = [*map(float, targets.values())]
    removals = []
    with np.errstate(all="raise"):
        for last in range(len(nodes) - 1, 0, -1):
            shares = matrix[:last, last] / matrix[last, :last].sum()
            (sources,) = shares.nonzero()
            matrix[sources, :last] += np.outer(shares[sources], matrix[last, :last])
            removals.append((nodes[last], {nodes[source]: Decimal(shares[source]) for source in sources}))
    return removals
