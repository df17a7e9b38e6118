"""Cul de Sac's sympy formulas: height against spread, the money to be had, the deal, and the last pick."""

from statistics import fmean, pvariance

import sympy

from ...analysis import Formula, Quantity
from .. import seat_option
from .components import MOST_PLAYERS
from .state import Street, rooms_each, starting_cash, top_up_from

N, S, T, U, h, k, m, n, p, v = sympy.symbols("N S T U h k m n p v")


def _rooms(view: Street, builder: int | None) -> Quantity:
    height = view.homes[seat_option(view, builder, "builder")].height
    return Quantity("n", "rooms, one to a floor", max(1, height), 1, 7)


def _points(view: Street) -> Quantity:
    return Quantity(
        "p", "structure points in a room", fmean(room.points for room in view.tables.rooms), 1, 4, 0.5
    )


def tower(view: Street, builder: int | None = None) -> Formula:
    """R34, R35, R38: the floors' multipliers add up to a triangular number."""
    quantities = (_rooms(view, builder), _points(view), Quantity("m", "VP a point: wood 1, stone 2", 2, 1, 2))
    return Formula("A tower's score", m * p * n * (n + 1) / 2, quantities, "VP", "Every room is full.")


def height_gain(view: Street, builder: int | None = None) -> Formula:
    """R38: a tower's mean multiplier is that of its middle floor."""
    note = "The rooms are alike, and full."
    return Formula(
        "A tower over the same rooms laid flat", (n + 1) / 2, (_rooms(view, builder),), "times", note
    )


def bank_money(view: Street) -> Formula:
    """R10, R12, R30. Round 1 has the starting cash, and what is bought in the last round comes too late."""
    quantities = (
        Quantity("T", "rounds in the game", max(2, view.round + min(map(len, view.face_down))), 2, 10),
        Quantity("S", "starting cash", starting_cash(view), 0, 15),
        Quantity("U", "cash after a top-up", top_up_from(view, seat_option(view, None, "builder"), 0), 4, 12),
    )
    note = "The player spends to $0 in every round. Money from rivals' offers is apart from this."
    return Formula(
        "Most that the bank gives in time", sympy.Max(S, U) + U * (T - 2), quantities, "dollars", note
    )


def _dealt(view: Street) -> Quantity:
    return Quantity("h", "rooms dealt to each player", rooms_each(view), 3, 7)


def hand_points(view: Street) -> Formula:
    """R9, G1: the rooms dealt, times the mean points of one."""
    return Formula("Structure points in a hand, on average", h * p, (_dealt(view), _points(view)), "points")


def hand_variance(view: Street) -> Formula:
    """R9, G1: a sample without replacement."""
    points = [room.points for room in view.tables.rooms]
    quantities = (
        _dealt(view),
        Quantity("v", "variance of one room's points", pvariance(points), 0, 2.25, 0.25),
        Quantity("N", "rooms in the pool", len(points), 28, 56),
    )
    return Formula("Variance of a hand's structure points", h * v * (N - h) / (N - 1), quantities)


def _stranding(chooser: int, offers: frozenset[int]) -> sympy.Expr:
    """The chance that the last offer left is the last chooser's own. Seats are numbered as they choose."""
    if len(offers) == 1:
        return sympy.Integer(int(chooser in offers))
    rivals = offers - {chooser}
    return sympy.Add(*(_stranding(chooser + 1, offers - {rival}) for rival in rivals)) / len(rivals)


def stranded(view: Street) -> Formula:
    """G8: the chance that only the last chooser's own offer is left."""
    counts = range(2, MOST_PLAYERS + 1)
    chance = sympy.Piecewise(
        *((_stranding(0, frozenset(range(count))), sympy.Eq(k, count)) for count in counts)
    )
    players = Quantity("k", "players", len(view.seats), 2, MOST_PLAYERS)
    note = "Each player offers one room, and picks at random."
    return Formula("Chance that the last chooser is stranded", chance, (players,), "chance", note)


FORMULAS = {
    formula.__name__: formula
    for formula in (tower, height_gain, bank_money, hand_points, hand_variance, stranded)
}
