"""Bids measured under the real rules, to set beside the price of a token."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine import Chance, Game, HomegamesError
from ...engine.answers import checked_whole
from ...engine.set_up import configure
from .components import MATERIALS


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
        replay, turn = Game(game.configuration, game.seed or 0, game.origin, record=False), 0
        for seat, answer in game.answers:
            sealed = replay.sealed
            replay.apply(answer, seat)
            if sealed and (view := replay.view(None)).revealed > turn:
                turn = view.revealed
                found += [
                    Purchase(
                        turn, one, material, bid, sale.tokens[one], sum(other > bid for other in sale.bids)
                    )
                    for material, sale in zip(MATERIALS, view.sales, strict=True)
                    for one, bid in enumerate(sale.bids)
                    if bid
                ]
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
