"""Shuffles and games staged under the real rules, to set beside the formulas and to weigh the random cards."""

from dataclasses import replace
from typing import NamedTuple

from ...engine import Chance, Game
from ...engine.answers import checked_whole
from ...engine.playing import play_on
from ...engine.preparing import prepared
from .bots import Sensible
from .components import MATERIALS, Card
from .state import Street


class Draws(NamedTuple):
    all_in_hand: float  # The share of new hands that held every wanted card.
    last_depth: float  # The mean place of the last of them in the shuffled pile.


class Shopping(NamedTuple):
    bought: frozenset[str]
    share: float  # Of the win.


def draws(game: Game, cards: int, wanted: int = 3, shuffles: int = 400, seed: int = 1) -> Draws:
    """Clean up a deck of so many cards over and over, and look for some materials of which it has one each."""
    names = MATERIALS[: checked_whole("The number wanted", wanted, range(1, len(MATERIALS) + 1))]
    fillers = checked_whole("The deck's size", cards, range(wanted, 201)) - wanted
    configuration = replace(game.configuration, players=2)

    def discard_all(street: Street) -> None:
        street.hands[0].clear()
        street.piles[0].clear()
        street.piles[0].discards = [*names, *[street.tables.scoring[0].name] * fillers]

    start, luck, depths = prepared(configuration, seed, discard_all, "drawing"), Chance(seed), []
    for _ in range(checked_whole("The number of shuffles", shuffles)):
        assert isinstance(start.state, Street)
        start.state.piles[0].chance.reseed(luck.randrange(2**53))
        street = Game(configuration, seed, start, record=False).view(None)
        order = [*street.hands[0], *reversed(street.piles[0])]
        depths.append(1 + max(map(order.index, names)))
    hand = street.yards[0].target
    return Draws(sum(depth <= hand for depth in depths) / shuffles, sum(depths) / shuffles)


class Shopper(Sensible):
    """Plays sensibly, but buys and plays one of each random card on its list, and no other."""

    def __init__(self, wishes: list[Card]) -> None:
        super().__init__()
        self.wishes = wishes
        self.effects = {card.effect: 9 for card in wishes}

    def worth(self, view: Street, card: Card) -> float:
        if card.effect is None:
            return super().worth(view, card)
        yard = view.yards[view.seat]
        has = yard.owned[card.name] or any(order.card == card.name for order in yard.orders)
        return 9 if card in self.wishes and not has else 0


def shopping_trials(view: Street, games: int, seed: int) -> list[Shopping]:
    """A result for each seat of so many new games with this table's stacks."""
    configuration, extras, luck = view.imagine(Chance(0)).configuration, view.extras, Chance(seed)
    tables = configuration.tables._replace(built=replace(view.tables, extras=tuple(extras)))
    configuration, results = replace(configuration, tables=tables), []
    for _ in range(checked_whole("The number of games", games)):
        bots = [Shopper(luck.sample(extras, min(3, len(extras)))) for _ in view.seats]
        game = play_on(Game(configuration, luck.randrange(2**53), record=False), bots)
        assert game.result
        for seat, yard in enumerate(game.view(None).yards):
            bought = frozenset(card.name for card in extras if yard.owned[card.name])
            results.append(Shopping(bought, game.result.share(seat)))
    return results
