"""The rooms' costs by formula, and what finished games really paid, as rows for a DataFrame."""

from collections.abc import Iterable
from typing import Any

from ...engine import Game
from .components import SELLS
from .models import L, break_even, floor_cost
from .scoring import benchmark
from .state import Estate, selling_value


def cost_curve(view: Estate, lot_size: float = 3) -> list[dict[str, Any]]:
    """Each room, from the cheapest for its value to the dearest, when a trip to market brings so many tokens."""
    rows = []
    for name, room in view.tables.rooms.items():
        value, cost = selling_value(view, room), break_even(view, name).at(**{L.name: lot_size})
        rows.append(
            {
                "room": name,
                "steps": len(room.steps),
                "value": value,
                "floor": floor_cost(view, name).value,
                "break_even": cost,
                "cost_of_a_dollar": cost / value if value else float("inf"),
            }
        )
    return sorted(rows, key=lambda row: row["cost_of_a_dollar"])


def houses(games: Iterable[Game]) -> list[dict[str, Any]]:
    """Each house of these finished games. Its `cost` is all that its owner lacks against Day Labor alone."""
    rows = []
    for number, game in enumerate(games):
        view: Estate = game.view(None)
        for seat, tally in enumerate(view.tallies):
            rows.append(
                {
                    "game": number,
                    "seat": seat,
                    "rooms": view.finished(seat),
                    "unfinished": len(view.unfinished(seat)),
                    "value": tally.rooms,
                    "cost": benchmark(view, seat, view.round) - tally.cash - tally.leftovers,
                    "score": sum(tally),
                }
            )
    return rows


def tokens_a_trip(games: Iterable[Game]) -> float:
    """The tokens bought for each worker sent to a market, counting those who came back with none."""
    tokens, trips = 0, 0.0
    for game in games:
        tokens += sum(one.amount for one in game.all_transfers() if one.rule == "R26" and one.unit != "cash")
        trips += sum(
            one.value for one in game.all_readings() if one.measure == "workers" and one.holder in SELLS
        )
    return tokens / trips if trips else float("nan")
