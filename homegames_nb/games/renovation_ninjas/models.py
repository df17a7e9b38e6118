"""Renovation Ninjas' sympy formulas: rolls, losses, beads, searches, and what a point of skill saves."""

from statistics import fmean

import sympy

from ...analysis import Formula, Quantity
from .. import seat_option
from .chain import Stage, job_of
from .components import FACES, MOST_PIECES
from .estimates import piece_price
from .graphs import useful_permits, useful_plans
from .state import Site, beads

N, c, d, k, m = sympy.symbols("N c d k m")

TO_THE_END = "The job is built to the end, with one worker, and no card or assist changes a roll."


def _job(view: Site, contractor: int | None, lowest: int = 1) -> tuple[Quantity, Quantity]:
    job = job_of(view, contractor)
    left = job.start.left if isinstance(job.start, Stage) else job.plan.pieces
    needed = max(lowest, min(FACES, job.plan.skill - job.worker.skill))
    return (
        Quantity("d", "target (the plan's skill less the worker's)", needed, lowest, FACES),
        Quantity("m", "pieces to build", left, 1, MOST_PIECES),
    )


def rolls(view: Site, contractor: int | None = None) -> Formula:
    """R25, R26: each piece takes a geometric number of rolls."""
    return Formula("Rolls to finish", 6 * m / (7 - d), _job(view, contractor), "rolls", TO_THE_END)


def losses(view: Site, contractor: int | None = None) -> Formula:
    """R27"""
    return Formula("Materials ruined", m * (d - 1) / (7 - d), _job(view, contractor), "cards", TO_THE_END)


def mean_bead(view: Site, contractor: int | None = None) -> Formula:
    """R28, G11, G19. One fraction fits the middle targets, and each of the others has its own value."""
    exact = {
        needed: sympy.Rational(sum(faces), sum(map(bool, faces)))
        for needed in range(-3, FACES + 1)
        for faces in [beads(view, needed)]
    }
    from_target = beads(view, 1)
    usual = sympy.expand(sum(from_target[:4]) + from_target[4] * (3 - d)) / (7 - d)
    fits = [needed for needed in range(1, 5) if usual.subs(d, needed) == exact[needed]]
    odd: dict[sympy.Rational, list[int]] = {}
    for needed in sorted(exact.keys() - fits):
        odd.setdefault(exact[needed], []).append(needed)
    cases = [(value, _one_of(targets, min(exact))) for value, targets in odd.items()]
    expression = sympy.Piecewise(*cases, (usual, True))
    return Formula("Mean bead", expression, _job(view, contractor, min(exact))[:1], "points", TO_THE_END)


def _one_of(targets: list[int], lowest: int) -> sympy.Basic:
    """That d is one of these targets, as an inequality if they run to an end of its range."""
    if len(targets) > 1 and targets == list(range(lowest, targets[-1] + 1)):
        return sympy.Le(d, targets[-1])
    if len(targets) > 1 and targets == list(range(targets[0], FACES + 1)):
        return sympy.Ge(d, targets[0])
    return sympy.Or(*(sympy.Eq(d, one) for one in targets))


def skill_saving(view: Site, contractor: int | None = None) -> Formula:
    """R27, R34: the failed rolls at a target of d, less those at d - 1, each at its cost."""
    fine = fmean(card.fine for card in view.tables.hazards) * view.settings.failure_upsets
    cost = round(piece_price(view.tables, job_of(view, contractor).plan) + fine, 2)
    quantities = (
        *_job(view, contractor, 2),
        Quantity("c", "cost of a failed roll, with its mean fine", cost, 0, 20, 0.5),
    )
    note = f"{TO_THE_END} Under a target of 2 nothing fails, so more skill saves nothing."
    return Formula(
        "Cash saved by a point of skill", 6 * c * m / ((7 - d) * (8 - d)), quantities, "dollars", note
    )


def _search(title: str, useful: int, cards: int) -> Formula:
    most = max(2, min(12, cards))  # No more can be useful than the deck holds.
    quantities = (
        Quantity("k", "useful cards in the deck", useful, 1, most),
        Quantity("N", "cards in the deck", cards, most, 36),
    )
    note = "The deck is in a random order, holds a useful card, and nobody else draws from it."
    return Formula(title, (N + 1) / (k + 1), quantities, "draws", note)


def plan_draws(view: Site, contractor: int | None = None) -> Formula:
    """R11, G4"""
    return _search(
        "Draws to find a plan of the right style",
        useful_plans(view, seat_option(view, contractor, "contractor")),
        len(view.plans),
    )


def permit_draws(view: Site, contractor: int | None = None) -> Formula:
    """R18, G5"""
    return _search(
        "Draws to find the right permit",
        useful_permits(view, job_of(view, contractor).plan.permit),
        len(view.permits),
    )


FORMULAS = {
    formula.__name__: formula
    for formula in (rolls, losses, mean_bead, skill_saving, plan_draws, permit_draws)
}
