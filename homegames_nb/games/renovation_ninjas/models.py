"""Renovation Ninjas' sympy formulas: rolls, losses, beads, searches, and what a point of skill saves."""

from statistics import fmean

import sympy

from ...analysis import Formula, Quantity
from .. import seat_option
from .chain import Stage, job_of
from .components import MOST_PIECES
from .estimates import piece_price
from .graphs import useful_permits, useful_plans
from .state import Site, bead_for, beads, faces, failure_upsets

N, c, d, k, m = sympy.symbols("N c d k m")

TO_THE_END = "The job is built to the end, with one worker, and no card or assist changes a roll."


def _job(view: Site, contractor: int | None, lowest: int = 1) -> tuple[Quantity, Quantity]:
    job = job_of(view, contractor)
    left = job.start.left if isinstance(job.start, Stage) else job.plan.pieces
    needed = max(lowest, min(faces(view), job.target))
    return (
        Quantity("d", "target (the plan's skill less the worker's)", needed, lowest, faces(view)),
        Quantity("m", "pieces to build", left, 1, MOST_PIECES),
    )


def rolls(view: Site, contractor: int | None = None) -> Formula:
    """R25, R26: each piece takes a geometric number of rolls."""
    sides = faces(view)
    return Formula(
        "Rolls to finish", sides * m / (sides + 1 - d), _job(view, contractor), "rolls", TO_THE_END
    )


def losses(view: Site, contractor: int | None = None) -> Formula:
    """R27: every roll but the last for a piece ruins a material."""
    ruined = m * (d - 1) / (faces(view) + 1 - d)
    return Formula("Materials ruined", ruined, _job(view, contractor), "cards", TO_THE_END)


def mean_bead(view: Site, contractor: int | None = None) -> Formula:
    """R28, G11, G19. One fraction fits the middle targets, and each of the others has its own value."""
    sides = faces(view)
    exact = {
        needed: sympy.Rational(sum(results), max(1, sum(map(bool, results))))
        for needed in range(-3, sides + 1)
        for results in [beads(view, needed)]
    }
    *close, beyond = [bead_for(view, 1, face) for face in range(1, 6)]
    usual = sympy.expand(sum(close) + beyond * (sides - 3 - d)) / (sides + 1 - d)
    fits = [needed for needed in range(1, sides - 1) if usual.subs(d, needed) == exact[needed]]
    odd: dict[sympy.Rational, list[int]] = {}
    for needed in sorted(exact.keys() - fits):
        odd.setdefault(exact[needed], []).append(needed)
    cases = [(value, _one_of(targets, min(exact), sides)) for value, targets in odd.items()]
    expression = sympy.Piecewise(*cases, (usual, True))
    return Formula("Mean bead", expression, _job(view, contractor, min(exact))[:1], "points", TO_THE_END)


def _one_of(targets: list[int], lowest: int, highest: int) -> sympy.Basic:
    """That d is one of these targets, as an inequality if they run to an end of its range."""
    if len(targets) > 1 and targets == list(range(lowest, targets[-1] + 1)):
        return sympy.Le(d, targets[-1])
    if len(targets) > 1 and targets == list(range(targets[0], highest + 1)):
        return sympy.Ge(d, targets[0])
    return sympy.Or(*(sympy.Eq(d, one) for one in targets))


def skill_saving(view: Site, contractor: int | None = None) -> Formula:
    """R27, R34: the failed rolls at a target of d, less those at d - 1, each at its cost."""
    job, sides = job_of(view, contractor), faces(view)
    fine = fmean(card.fine for card in view.tables.hazards) * failure_upsets(view, job.seat)
    cost = round(piece_price(view, job.seat, job.plan) + fine, 2)
    quantities = (
        *_job(view, contractor, 2),
        Quantity("c", "cost of a failed roll, with its mean fine", cost, 0, 20, 0.5),
    )
    note = f"{TO_THE_END} Under a target of 2 nothing fails, so more skill saves nothing."
    saving = sides * c * m / ((sides + 1 - d) * (sides + 2 - d))
    return Formula("Cash saved by a point of skill", saving, quantities, "dollars", note)


def _search(title: str, useful: int, cards: int) -> Formula:
    most = max(2, min(12, cards))  # No more can be useful than the deck holds.
    quantities = (
        Quantity("k", "useful cards in the deck", useful, 1, most),
        Quantity("N", "cards in the deck", cards, most, 36),
    )
    note = "The deck is in a random order, holds a useful card, and nobody else draws from it."
    return Formula(title, (N + 1) / (k + 1), quantities, "draws", note)


def plan_draws(view: Site, contractor: int | None = None) -> Formula:
    """R11, G4: the mean place in the deck of the first plan that suits the room."""
    return _search(
        "Draws to find a plan of the right style",
        useful_plans(view, seat_option(view, contractor, "contractor")),
        len(view.plans),
    )


def permit_draws(view: Site, contractor: int | None = None) -> Formula:
    """R18, G5: the mean place in the deck of the first permit that the plan needs."""
    return _search(
        "Draws to find the right permit",
        useful_permits(view, job_of(view, contractor).plan.permit),
        len(view.permits),
    )


FORMULAS = {
    formula.__name__: formula
    for formula in (rolls, losses, mean_bead, skill_saving, plan_draws, permit_draws)
}
