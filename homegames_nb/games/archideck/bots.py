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
    Names,
)
from .ending import cards_missing, fullest_yard, owned_after, supposing
from .prices import operating_cost, scraps, spare_first
from .scoring import scores
from .state import PLAY, PLAY_MATERIALS, USE, Move, Scrap, Street, ends_the_game, hand_target, output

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
    upkeep = 2  # The units that it saves for each card that it needs in play to end the game.
    lead = 1  # The lead from which it tries to end the game.

    def act(self, view: Street, decision: Choose[Move | None]) -> Move | None:
        if decision.options[0] == PLAY_MATERIALS:
            return PLAY_MATERIALS
        cards, plays, uses, buys, materials = view.cards, [], [], [], []
        for step in filter(None, decision.options):
            verb, card = step.verb, cards[step.card]
            if verb is USE:
                uses.append(step)
            elif verb is PLAY:
                if card.kind is MATERIAL or (card.kind is PRODUCTION and not self.would_lose(view, card)):
                    return step
                plays.append(step)
            elif card.kind is MATERIAL:
                materials.append(step)
            elif not (card.below and self.wasteful(view, card)):
                buys.append(step)
        if not (uses or plays or buys or materials):
            return None
        closing = self.closing(view)
        surplus = view.generic(view.seat) - (self.upkeep * self.missing(view) if closing else 0)
        if uses and (use := self.best_use(view, uses, surplus)):
            return use
        if len(plays) > 1:
            plays.sort(key=lambda step: operating_cost(view, view.seat, cards[step.card]))
        for step in plays:
            if self.worth_playing(view, cards[step.card], closing):
                return step
        if materials:
            buys.insert(0, self.scarcest(view, materials))
        return self.best_buy(view, buys, surplus, closing) if buys else None

    def scarcest(self, view: Street, materials: list[Move]) -> Move:
        """The purchase of the material of which it has fewest."""
        yard = view.yards[view.seat]
        copies = yard.owned.copy()
        for order in yard.orders:
            copies[order.card] += 1
        for name in view.tables.scoring[0].needs:  # It likes one more of what a Frame takes.
            copies[name] -= 1
        return min(materials, key=lambda step: copies[step.card])

    def best_buy(self, view: Street, buys: list[Move], surplus: int, closing: bool) -> Move | None:
        """The purchase worth most, unless it would sooner save up."""
        worths = [self.worth(view, view.cards[step.card]) for step in buys]
        most, least = max(worths), 99 if closing and surplus < 4 else self.fussiness
        if surplus >= self.plenty:
            least = min(least, 2)
        if most < least and not (most >= 0.1 and self.last_turn(view)):
            return None
        best = buys[worths.index(most)]
        if not self.would_lose_by_buying(view, view.cards[best.card]):
            return best
        others = [step for step in buys if step != best]
        return self.best_buy(view, others, surplus, closing) if others else None

    def wasteful(self, view: Street, card: Card) -> bool:
        """Whether a Toolkit could make this upgrade only of a card with more VP than it calls for."""
        if card.below in view.hands[view.seat] or card.below in view.yards[view.seat].built:
            return False
        least = min([view.cards[scrap.card].points for scrap in scraps(view, view.seat, card)])
        return least > view.cards[card.below].points

    def best_use(self, view: Street, uses: list[Move], surplus: int) -> Move | None:
        """The best production, while there is a material that no upgrade in reach names."""
        yard, best, most = view.yards[view.seat], None, 0
        for step in uses:
            card = view.cards[step.card]
            if card.effect is RECOVER or (card.effect is COMPOST and self.rubbish(view)):
                return step
            if card.kind is PRODUCTION and (units := output(view, view.seat, card)) > most:
                best, most = step, units
        if best is None or surplus >= self.plenty:
            return None
        has_doubles = len(set(yard.fresh)) < len(yard.fresh)
        return best if has_doubles or len(yard.fresh) > len(self.reserved(view)) else None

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
        if card.below:
            return (self.production if card.kind is PRODUCTION else self.scoring)[card.level - 1]
        yard, tables = view.yards[view.seat], view.tables
        owned, ordered, materials_ordered = yard.owned, 0, 0
        for order in yard.orders:
            ordered += order.card == card.name
            materials_ordered += view.cards[order.card].kind is MATERIAL
        if card.kind is MATERIAL:
            if (held := sum(materials_among(owned)) + materials_ordered) >= self.materials:
                return 0
            copies = owned[card.name] + ordered - (card.name in tables.scoring[0].needs)
            return 6 - copies / 4 - held / self.materials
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
        if card.effect is CODES:
            wanted = not view.amounts(view.seat, CODES) and (closing or CODES in self.effects)
        else:
            wanted = (closing and (card.points > 0 or self.would_end(view, card))) or self.useful(view, card)
        return wanted and not self.would_lose(view, card)

    def useful(self, view: Street, card: Card) -> bool:
        """Whether the card's effect would repay putting it in play now."""
        if card.effect is DISCOUNT and card.amount > operating_cost(view, view.seat, card):
            return True
        if card.effect is KEEP:
            return True
        return (card.effect in self.effects or card.effect is CONVERT) and not self.last_turn(view)

    def ahead(self, view: Street, seat: int) -> bool:
        points = scores(view)
        return points[seat] - max([points[rival] for rival in view.seats if rival != seat]) >= self.lead

    def would_end(self, view: Street, card: Card) -> bool:
        """Whether playing the card would end the game, or add a VP card to a yard that does."""
        seat = view.seat
        ends = supposing(view, seat, ends_the_game, (*view.yards[seat].built, card.name))
        return ends and (card.points > 0 or not ends_the_game(view, seat))

    def would_lose(self, view: Street, card: Card) -> bool:
        """Whether playing the card would end the game while it is not ahead."""
        return self.would_end(view, card) and not self.ahead(view, view.seat)

    def would_lose_by_buying(self, view: Street, card: Card) -> bool:
        """The same for a purchase, since a variant's ending may go by what is owned."""
        seat = view.seat
        built, owned = view.yards[seat].built, owned_after(view, seat, card)
        return (
            supposing(view, seat, ends_the_game, built, owned)
            and not supposing(view, seat, ends_the_game, built, owned_after(view, seat, None))
            and not supposing(view, seat, self.ahead, built, owned)
        )

    def closing(self, view: Street) -> bool:
        """Whether it is ahead, with enough cards yet to come in this cycle to end the game."""
        seat = view.seat
        return supposing(view, seat, ends_the_game, fullest_yard(view, seat)) and self.ahead(view, seat)

    def missing(self, view: Street) -> int:
        """How many more cards it must put in play to end the game."""
        to_come = list(fullest_yard(view, view.seat))
        for name in view.yards[view.seat].built:
            if name in to_come:
                to_come.remove(name)
        return cards_missing(view, view.seat, to_come) or 0

    def last_turn(self, view: Street) -> bool:
        """Whether a full draw, with no rival's attack, would bring its clean-up."""
        seat = view.seat
        return len(view.piles[seat]) < hand_target(view, seat) + view.attack(seat, WEATHERPROOF)

    def rubbish(self, view: Street) -> list[str]:
        """The cards in its hand that it has no use for."""
        cards = [view.cards[name] for name in view.hands[view.seat]]
        useful = (None, CODES, *self.effects)
        return [card.name for card in cards if not card.points and card.effect not in useful]

    def feed(self, view: Street, decision: Choose[str]) -> str:
        """A second copy, or else a material that it is not holding back."""
        fresh = view.yards[view.seat].fresh
        spares = spare_first(view, fresh)
        return spares[0] if fresh.count(spares[0]) > 1 else min(spares, key=self.reserved(view).__contains__)

    def pay(self, view: Street, decision: Choose[str | None]) -> None:
        return None

    def scrap(self, view: Street, decision: Choose[Scrap]) -> Scrap:
        below = view.cards[decision.about].below
        return min(decision.options, key=lambda scrap: (scrap.card != below, view.cards[scrap.card].points))

    def compost(self, view: Street, decision: Choose[str]) -> str:
        return min(self.rubbish(view) or decision.options, key=lambda name: view.cards[name].points)

    def recover(self, view: Street, decision: Choose[str]) -> str:
        return max(decision.options, key=lambda name: self.head_start(view, view.cards[name]))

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

    def head_start(self, view: Street, card: Card) -> float:
        """How much it wants this card early in a cycle."""
        if card.kind is PRODUCTION:
            return 2 + output(view, view.seat, card)
        if card.effect in self.effects:
            return self.effects[card.effect] - 1.5
        return 1 if card.kind is MATERIAL else 0

    def keep(self, view: Street, decision: Subset[str]) -> Names:
        best = sorted(decision.items, key=lambda name: -self.head_start(view, view.cards[name]))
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
