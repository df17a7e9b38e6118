"""Tables for the notebook: how often a tool is needed, and what the auctions and deals come to."""

from collections import Counter
from collections.abc import Iterable

import pandas as pd

from ...engine import Game, HomegamesError
from .state import Lots


def _positions(games: Iterable[Game]) -> list[Lots]:
    if views := [game.view("public") for game in games]:
        return views
    raise HomegamesError("Give at least one game of Lemon Lots.")


def tool_use(games: Iterable[Game]) -> pd.DataFrame:
    """Each tool's value, and the mean number of one player's repaired cars that needed it."""
    views = _positions(games)
    piles = [pile for view in views for pile in view.repaired]
    uses = Counter(tool for pile in piles for car in pile for tool in car.tools)
    tools = views[0].tables.tools.values()
    return pd.DataFrame(
        {"value": [tool.value for tool in tools], "uses": [uses[tool.name] / len(piles) for tool in tools]},
        index=[tool.name for tool in tools],
    )


def market(games: Iterable[Game]) -> dict[str, float]:
    """The mean game's auctions and barters, the mean winning bid, and cash rents as a share of the stamps' value."""
    totals = [view.totals for view in _positions(games)]
    auctions, rented = sum(one.auctions for one in totals), sum(one.rented_value for one in totals)
    return {
        "auctions": auctions / len(totals),
        "undercut": sum(one.undercut for one in totals) / len(totals),
        "winning bid": sum(one.bids for one in totals) / auctions if auctions else float("nan"),
        "barters": sum(one.barters for one in totals) / len(totals),
        "rent / value": sum(one.rent for one in totals) / rented if rented else float("nan"),
    }
