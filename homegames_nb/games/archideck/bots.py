"""Archideck's bots. Each buys by what a card is worth to its deck, and fills its yard when it is ahead."""

from collections.abc import Mapping
from operator import itemgetter
from types import MappingProxyType

from ...bots import Strategy
from ...engine import Choose, Subset
from .components import (
    CODES,
    COMPOST,
    CONVERT,
    DISCOUNT,
    DRAW,
    KEEP,
    MATERIAL,
    MATERIALS,
    PRODUCTION,
    RECOVER,
    SCORING,
    WEATHERPROOF,
    Card,
    Effect,
)
from .prices import scraps, spare_first
from .scoring import scores
from .state import PLAY, PLAY_MATERIALS, USE, Move, Names, Scrap, Street, hand_target

materials_among = itemgetter(*MATERIALS)


class Sensible(Strategy):
    """Builds up production, then climbs the scoring track, and ends the game only when it is ahead."""

    materials = 18  # How many it wants of each sort of card.
    producers = 4
    unfinished = 4  # Scoring structures below level 3.
    production: tuple[float, ...] = (7, 9, 10)  # The worth of each level.
    scoring: tuple[float, ...] = (5, 8, 12)
    effects: Mapping[Effect | None, float] = MappingProxyType({DRAW: 8, DISCOUNT: 6})  # Of a first copy.
    fussiness = 5.0  # With turns left in the cycle, it saves up sooner than buy what is worth less.
    plenty = 6  # With this many units it stops saving, and stops making more.
    lead = 1  # The lead from which it tries to end the game.

    def act(self, view: Street, decision: Choose[Move | None]) -> Move | None:
        if decision.options[0] == PLAY_MATERIALS:
            return PLAY_MATERIALS
        cards, plays, uses, buys = view.cards, [], [], []
        for step in filter(None, decision.options):
            if step.verb is USE:
                uses.append(step)
            elif step.verb is not PLAY:
                if not self.wasteful(view, cards[step.card]):
                    buys.append(step)
            elif cards[step.card].kind is MATERIAL or (
                cards[step.card].kind is PRODUCTION and not self.would_lose(view, cards[step.card])
            ):
                return step
            else:
                plays.append(step)
        if not (uses or plays or buys):
            return None
        closing = self.closing(view)
        surplus = view.generic(view.seat) - (2 * self.missing(view) if closing else 0)
        if uses and (use := self.best_use(view, uses, surplus)):
            return use
        for step in sorted(plays, key=lambda step: cards[step.card].operating):
            if self.worth_playing(view, cards[step.card], closing):
                return step
        return self.best_buy(view, buys, surplus, closing) if buys else None

    def best_buy(self, view: Street, buys: list[Move], surplus: int, closing: bool) -> Move | None:
        """The purchase worth most, unless it would sooner save up."""
        worths = [self.worth(view, view.cards[step.card]) for step in buys]
        least = 0.1 if self.last_turn(view) else 99 if closing and surplus < 4 else self.fussiness
        if surplus >= self.plenty:
            least = min(least, 2)
        return buys[worths.index(max(worths))] if max(worths) >= least else None

    def wasteful(self, view: Street, card: Card) -> bool:
        """Whether a Toolkit could make this upgrade only of a card with more VP than it calls for."""
        if not card.below or card.below in view.hands[view.seat] or card.below in view.yards[view.seat].built:
            return False
        least = min([view.cards[scrap.card].points for scrap in scraps(view, view.seat, card)])
        return least > view.cards[card.below].points

    def best_use(self, view: Street, uses: list[Move], surplus: int) -> Move | None:
        """The best production, while there is a material that no upgrade in reach names."""
        yard, best = view.yards[view.seat], None
        for step in uses:
            card = view.cards[step.card]
            if card.effect is RECOVER or (card.effect is COMPOST and self.rubbish(view)):
                return step
            if card.kind is PRODUCTION and (best is None or card.amount > view.cards[best.card].amount):
                best = step
        return best if best and surplus < self.plenty and len(yard.fresh) > len(self.reserved(view)) else None

    def reserved(self, view: Street) -> set[str]:
        """The fresh materials that it holds back for the two purchases that it most wants."""
        yard, hand, cards = view.yards[view.seat], view.hands[view.seat], view.cards
        wishes = [
            (self.worth(view, card), card.needs)
            for basic in view.tables.production + view.tables.scoring
            if (card := cards[basic.name]).needs[0] in yard.fresh
            and (not card.below or card.below in hand or card.below in yard.built)
            and view.supply[card.name]
        ]
        wishes.sort(reverse=True)
        return {name for worth, needs in wishes[:2] if worth > 0 for name in needs if name in yard.fresh}

    def worth(self, view: Street, card: Card) -> float:
        """What one more of this card would do for its deck."""
        yard, tables = view.yards[view.seat], view.tables
        owned, ordered, materials_ordered = yard.owned, 0, 0
        for order in yard.orders:
            ordered += order.card == card.name
            materials_ordered += order.card in MATERIALS
        if card.kind is MATERIAL:
            held = sum(materials_among(owned)) + materials_ordered
            copies = owned[card.name] + ordered - (card.name in tables.scoring[0].needs)
            return 6 - copies / 4 - held / self.materials if held < self.materials else 0
        if card.below:
            return (self.production if card.kind is PRODUCTION else self.scoring)[card.level - 1]
        if card.kind is PRODUCTION:
            held = sum([owned[one.name] for one in tables.production]) + ordered
            return self.production[0] if held < self.producers else 0
        if card.kind is SCORING:
            held = owned[card.name] + owned[tables.scoring[1].name] + ordered
            return self.scoring[0] if held < self.unfinished else 1
        if owned[card.name] or ordered:
            return 2.5 * card.points
        if card.effect is CODES and any(other.owned[card.name] for other in view.yards):
            return 11
        return 2.5 * card.points + self.effects.get(card.effect, 0)

    def worth_playing(self, view: Street, card: Card, closing: bool) -> bool:
        if self.would_lose(view, card):
            return False
        if card.effect is CODES:
            return not view.amounts(view.seat, CODES) and (closing or CODES in self.effects)
        if closing and card.points:
            return True
        if card.effect is DISCOUNT and card.amount > card.operating:
            return True
        wanted = card.effect in self.effects or card.effect in (CONVERT, KEEP)
        return wanted and (card.effect is KEEP or not self.last_turn(view))

    def missing(self, view: Street) -> int:
        return view.settings.cards_to_end - view.vp_cards(view.seat)

    def ahead(self, view: Street) -> bool:
        points = scores(view)
        return points.pop(view.seat) - max(points) >= self.lead

    def would_lose(self, view: Street, card: Card) -> bool:
        """Whether playing the card would end the game while it is not ahead."""
        return card.points > 0 and self.missing(view) <= 1 and not self.ahead(view)

    def closing(self, view: Street) -> bool:
        """Whether it is ahead, with enough VP cards yet to come in this cycle to end the game."""
        cards, owned = view.cards, view.yards[view.seat].owned
        vp_cards = sum([count for name, count in owned.items() if count and cards[name].points])
        if vp_cards < view.settings.cards_to_end:
            return False
        discarded = len([name for name in view.piles[view.seat].discards if cards[name].points])
        return vp_cards - discarded >= view.settings.cards_to_end and self.ahead(view)

    def last_turn(self, view: Street) -> bool:
        """Whether a full draw would bring its clean-up."""
        return len(view.piles[view.seat]) < view.settings.hand_size + sum(view.amounts(view.seat, DRAW))

    def rubbish(self, view: Street) -> list[str]:
        """The cards in its hand that it has no use for."""
        cards = [view.cards[name] for name in view.hands[view.seat]]
        useful = (None, CODES, *self.effects)
        return [card.name for card in cards if not card.points and card.effect not in useful]

    def feed(self, view: Street, decision: Choose[str]) -> str:
        fresh, reserved = view.yards[view.seat].fresh, self.reserved(view)
        return min(spare_first(view, fresh), key=lambda name: name in reserved and fresh.count(name) == 1)

    def pay(self, view: Street, decision: Choose[str | None]) -> None:
        return None

    def scrap(self, view: Street, decision: Choose[Scrap]) -> Scrap:
        below = view.cards[decision.about].below
        return min(decision.options, key=lambda scrap: (scrap.card != below, view.cards[scrap.card].points))

    def compost(self, view: Street, decision: Choose[str]) -> str:
        return min(self.rubbish(view) or decision.options, key=lambda name: view.cards[name].points)

    def recover(self, view: Street, decision: Choose[str]) -> str:
        return max(decision.options, key=lambda name: self.head_start(view.cards[name]))

    def discard(self, view: Street, decision: Subset[str]) -> Names:
        """Everything, but for the VP cards that it means to play, and one card to upgrade."""
        cards, hand = view.cards, list(decision.items)
        if self.closing(view):
            keep = [name for name in hand if cards[name].points][: hand_target(view, view.seat) - 2]
        else:
            upgradable = [name for name in hand if cards[name].kind is SCORING and cards[name].level < 3]
            keep = sorted(upgradable, key=lambda name: -cards[name].level)[:1]
        for name in keep[: len(hand) - decision.least]:
            hand.remove(name)
        return tuple(hand)

    def head_start(self, card: Card) -> float:
        """How much it wants this card early in a cycle."""
        if card.kind is PRODUCTION:
            return 2 + card.amount
        if card.effect in self.effects:
            return self.effects[card.effect] - 1.5
        return 1 if card.kind is MATERIAL else 0

    def keep(self, view: Street, decision: Subset[str]) -> Names:
        best = sorted(decision.items, key=lambda name: -self.head_start(view.cards[name]))
        return tuple(best[: decision.most])

    retake = keep


class Rusher(Sensible):
    """Buys Frames, never upgrades them, and ends the game as soon as it can."""

    unfinished = 14
    scoring = (8, 0, 0)
    lead = -999


class Upgrader(Sensible):
    """Climbs the scoring track for as long as the game lasts, and never tries to end it."""

    lead = 999


class Industrialist(Sensible):
    """Races to top production and Laborers, and takes them back at every clean-up."""

    materials = 20
    producers = 5
    production = (9, 13, 14)
    effects = MappingProxyType({DRAW: 12, DISCOUNT: 6})


class Inspector(Sensible):
    """Buys Building Codes and Weatherproofing, and keeps them in play as much as it can."""

    effects = MappingProxyType({CODES: 11, WEATHERPROOF: 9, DRAW: 8, DISCOUNT: 6})


BOTS = {bot.__name__: bot for bot in (Sensible(), Rusher(), Upgrader(), Industrialist(), Inspector())}
