"""Measurements under Lowball Battle's real rules, to set beside the formulas."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

import pandas as pd

from ...analysis import auctions
from ...engine import Amount, Chance, Game
from ...engine.answers import checked_whole
from .components import LOTS, STEP
from .models import auction_rule

BID_COLUMNS = ("game", "round", "bot", "renovations", "base_cost", "budget", "bid", "won", "finished")


def _bots(game: Game) -> list[str]:
    return [seat.player for seat in game.sitting.seats] or [""] * game.players


def bids_made(games: Iterable[Game]) -> pd.DataFrame:
    """A row for each first bid on a contract that has been settled. "finished" is about the contract."""
    rows = []
    for number, game in enumerate(games):
        bots = _bots(game)
        for report in game.view("public").reports:
            terms = report.card.renovations, report.base_cost, report.budget
            rows += [
                (number, report.round, bots[seat], *terms, bid, seat == report.builder, report.finished)
                for seat, bid in report.bids
            ]
    return pd.DataFrame(rows, columns=list(BID_COLUMNS))


def final_holdings(games: Iterable[Game]) -> pd.DataFrame:
    """A row for each seat of each game, with its bot, its cash and its Respect."""
    rows = []
    for game in games:
        end = game.view(None)
        rows += [(bot, end.cash[seat], end.respect[seat]) for seat, bot in enumerate(_bots(game))]
    return pd.DataFrame(rows, columns=["bot", "cash", "respect"])


def mean_profit(game: Game, bid: int, tenders: int = 300, seed: int = 1) -> float:
    """What a bid on the game's first lot earns over its base cost, among the textbook's rivals.

    Each rival draws a private cost up to the budget, and makes the legal bid nearest to its equilibrium one.
    Ties are bid down a step or two at a time. The bid is the starting seat's, and whoever wins is taken to finish.
    """
    opening, luck, profits = game.at(0), Chance(seed), []
    lot, me = LOTS[0], opening.starting_seat
    view = opening.view(None)
    contract, rule = view.office[lot], auction_rule(view, lot)
    for _ in range(checked_whole("The number of tenders", tenders)):
        tender = Game(game.configuration, game.seed or 0, game.origin, record=False)
        for seat in range(game.players):
            cost = luck.uniform(0, contract.budget)
            theirs = STEP * round(
                auctions.equilibrium_bid(rule, cost, game.players, high=contract.budget) / STEP
            )
            tender.apply(dict.fromkeys(view.office) | {lot: bid if seat == me else theirs}, seat)
        while isinstance(rebid := tender.decision, Amount):
            tender.apply(rebid.nearest(rebid.amounts[-1] - STEP * luck.randrange(2)))
        awarded = tender.view(None).office[lot]
        profits.append(awarded.earnings - contract.base_cost if awarded.builder == me else 0)
    return fmean(profits)


def staffable(game: Game, deals: int = 500) -> dict[int, float]:
    """By the number of renovations, the share of first-round properties that some one table can staff."""
    dealt: Counter[int] = Counter()
    covered: Counter[int] = Counter()
    for seed in range(checked_whole("The number of deals", deals)):
        view = Game(game.configuration, seed, record=False).view(None)
        for contract in view.office.values():
            size = contract.card.renovations
            dealt[size] += 1
            covered[size] += bool(view.tables_for(contract.crew))
    return {size: covered[size] / dealt[size] for size in sorted(dealt)}
