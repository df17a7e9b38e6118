"""Bids measured under the real rules, to set beside the price of a token."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ...engine import Chance, Game, HomegamesError
from ...engine.answers import checked_whole
from ...engine.configuring import configure
from ...engine.walking import happenings
from .components import MATERIALS
from .events import BidsRevealed


class Purchase(NamedTuple):
    """One player's bid on one material, and how many rivals bid more."""

    turn: int
    seat: int
    material: str
    coins: int
    tokens: int
    outbid_by: int


def purchases(games: Iterable[Game]) -> list[Purchase]:
    """Every bid on a material in these games."""
    found = []
    for game in games:
        reveals = happenings(game, BidsRevealed)
        for turn, same_turn in groupby(reveals, attrgetter("round")):
            boards = sorted((each.event for each in same_turn), key=attrgetter("seat"))
            for area, material in enumerate(MATERIALS):
                for board in boards:
                    if bid := board.bids[area]:
                        outbid_by = sum(other.bids[area] > bid for other in boards)
                        found.append(Purchase(turn, board.seat, material, bid, board.won[area], outbid_by))
    return found


def staged_price(game: Game, outbid: float, auctions: int = 400, seed: int = 1) -> float:
    """Coins a token for a bid of 1 against rivals who each bid 2 with that chance, and otherwise 1.

    The players and rules are the game's, but the supply never runs out.
    """
    checked_whole("The number of auctions", auctions)
    if not 0 <= outbid <= 1:
        raise HomegamesError("Give a chance from 0 to 1.")
    settings = game.settings | {"limited_materials": False, "early_trading": False, "income": 5}
    start = Game(configure(game.definition, game.players, settings), seed, record=False)
    luck, tokens = Chance(seed), 0
    for _ in range(auctions):
        auction = start.fork()
        for seat in range(game.players):
            auction.apply({"wood": 1 + (seat > 0 and luck.random() < outbid)}, seat)
        tokens += auction.view(None).sales[0].tokens[0]
    return auctions / tokens
