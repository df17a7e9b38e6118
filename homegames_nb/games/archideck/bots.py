"""Archideck's bots. Each buys by its tastes, and fills its yard when it is near the lead."""

from types import MappingProxyType

from ...bots import Strategy
from ...engine import Choose, Subset
from .components import (
    CODES,
    COMPOST,
    DRAW,
    JUNK,
    MATERIAL,
    PRODUCTION,
    RECOVER,
    SCORING,
    WEATHERPROOF,
    Card,
    Names,
)
from .ending import fullest_yard, owned_after, supposing, yard_at_worst
from .prices import operating_cost, spare_first
from .state import PLAY, PLAY_MATERIALS, USE, Move, Scrap, Street, ends_the_game, hand_target, output
from .tastes import Tastes


class Sensible(Tastes, Strategy):
    """Builds an engine from the cards on sale, climbs the scoring track, and ends the game only when ahead."""

    fussiness = 5.0  # With turns left in the cycle, it saves up sooner than buy what is worth less.
    plenty = 5  # With this many units it stops saving, and stops making more.
    whim = 1.2  # How far chance moves its liking for a card in the opening,
    opening = 4  # which is this many turns.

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
            else:
                buys.append(step)
        if uses and (use := self.best_use(view, uses)):
            return use
        closing = bool(plays) and self.closing(view)
        if len(plays) > 1:
            plays.sort(key=lambda step: operating_cost(view, view.seat, cards[step.card]))
        for step in plays:
            if self.worth_playing(view, cards[step.card], closing):
                return step
        if materials:
            buys.insert(0, self.scarcest(view, materials))
        buy = self.best_buy(view, buys) if buys else None
        return buy or next((step for step in plays if self.worth_parking(view, cards[step.card])), None)

    def scarcest(self, view: Street, materials: list[Move]) -> Move:
        """The purchase of the material of which it has fewest, allowing for those that scoring takes."""
        yard = view.yards[view.seat]
        copies = yard.owned.copy()
        for order in yard.orders:
            copies[order.card] += 1
        for card, worth in zip(view.tables.scoring, self.scoring, strict=True):
            for name in card.needs if worth else ():
                copies[name] -= self.scoring_bias
        return min(materials, key=lambda step: copies[step.card])

    def best_buy(self, view: Street, buys: list[Move]) -> Move | None:
        """The purchase worth most, unless it would sooner save up."""
        worths = [self.worth(view, view.cards[step.card]) for step in buys]
        if view.round <= self.opening:
            worths = [
                worth + self.whim * view.random.random() * (worth >= self.fussiness) for worth in worths
            ]
        most, least = max(worths), 2 if view.generic(view.seat) >= self.plenty else self.fussiness
        if most < least and not (most > 0 and self.last_turn(view)):
            return None
        best = buys[worths.index(most)]
        if not self.would_lose_by_buying(view, view.cards[best.card]):
            return best
        others = [step for step in buys if step != best]
        return self.best_buy(view, others) if others else None

    def best_use(self, view: Street, uses: list[Move]) -> Move | None:
        """A Wheelbarrow or Compost with work to do, or else the best production, given a material to spare."""
        best, most = None, 0
        for step in uses:
            card = view.cards[step.card]
            if card.effect is RECOVER or (card.effect is COMPOST and self.rubbish(view)):
                return step
            if card.kind is PRODUCTION and (units := output(view, view.seat, card)) > most:
                best, most = step, units
        if best is None or view.generic(view.seat) >= self.plenty:
            return None
        return best if set(view.yards[view.seat].fresh) - self.reserved(view) else None

    def reserved(self, view: Street) -> set[str]:
        """The materials, with no second copy, for the upgrades whose cards are at hand."""
        yard, hand, tables = view.yards[view.seat], view.hands[view.seat], view.tables
        return {
            name
            for card in tables.production[1:] + tables.scoring[1:]
            if (card.below in hand or card.below in yard.built) and view.supply[card.name]
            for name in card.needs
            if yard.fresh.count(name) == 1
        }

    def worth_playing(self, view: Street, card: Card, closing: bool) -> bool:
        """Any card with an effect, even just before a clean-up, when it can be taken back; others to end the game."""
        if card.effect in (CODES, WEATHERPROOF):
            wanted = not view.amounts(view.seat, card.effect)
        elif card.effect:
            wanted = not self.spent_force(view, card)
        else:
            wanted = closing and (card.points > 0 or self.would_end(view, card))
        return wanted and not self.would_lose(view, card)

    def worth_parking(self, view: Street, card: Card) -> bool:
        """Whether to put a scoring structure in the yard, where it waits for an upgrade and leaves the hand free."""
        if card.kind is not SCORING or not any(self.scoring[card.level :]) or self.last_turn(view):
            return False
        affordable = operating_cost(view, view.seat, card) <= view.generic(view.seat)
        return affordable and not self.would_lose(view, card)

    def would_end(self, view: Street, card: Card) -> bool:
        """Whether playing the card would end the game, or add a VP card to a yard that does."""
        seat = view.seat
        ends = supposing(view, seat, ends_the_game, (*yard_at_worst(view, seat), card.name))
        return ends and (card.points > 0 or not ends_the_game(view, seat))

    def would_lose(self, view: Street, card: Card) -> bool:
        """Whether playing the card would end the game while it is not ahead, counting this turn's purchases."""
        seat = view.seat
        return self.would_end(view, card) and not supposing(
            view, seat, self.ahead, view.yards[seat].built, owned_after(view, seat, None)
        )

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
        """Whether it is in contention, with enough cards yet to come in this cycle to end the game."""
        seat = view.seat
        return supposing(view, seat, ends_the_game, fullest_yard(view, seat)) and self.contends(view)

    def last_turn(self, view: Street) -> bool:
        """Whether a full draw, with no rival's attack, would bring its clean-up."""
        seat = view.seat
        return len(view.piles[seat]) < hand_target(view, seat) + view.attack(seat, WEATHERPROOF)

    def rubbish(self, view: Street) -> list[str]:
        """The cards in its hand that it has no use for."""
        return [name for name in view.hands[view.seat] if view.cards[name].kind is JUNK]

    def feed(self, view: Street, decision: Choose[str]) -> str:
        """Of the materials that it is not holding back, the one that it has most of beyond its wants."""
        fresh, reserved, wants = view.yards[view.seat].fresh, self.reserved(view), self.wants(view)
        return min(decision.options, key=lambda name: (name in reserved, wants[name] - fresh.count(name)))

    def pay(self, view: Street, decision: Choose[str | None]) -> str | None:
        """The usual way, unless that would spend a material that it is holding back."""
        fresh, reserved = view.yards[view.seat].fresh, self.reserved(view)
        if reserved.isdisjoint(spare_first(view, fresh)[: decision.about]):
            return None
        return next((name for name in spare_first(view, fresh) if name not in reserved), None)

    def scrap(self, view: Street, decision: Choose[Scrap]) -> Scrap:
        """The least loss, and from the hand before the yard."""
        cards = view.cards
        return min(
            decision.options,
            key=lambda scrap: (self.loss(view, cards[scrap.card], cards[decision.about]), scrap.in_play),
        )

    def compost(self, view: Street, decision: Choose[str]) -> str:
        return min(self.rubbish(view) or decision.options, key=lambda name: view.cards[name].points)

    def recover(self, view: Street, decision: Choose[str]) -> str:
        """A card that it has the materials to upgrade, or else the one that it would want earliest."""
        fresh, wants = set(view.yards[view.seat].fresh), self.wants(view)
        upgradable = {
            card.below: worth
            for card, worth in zip(view.tables.scoring, self.scoring, strict=True)
            if fresh.issuperset(card.needs)
        }
        return max(
            decision.options,
            key=lambda name: (
                upgradable.get(name) or self.head_start(view, view.cards[name]) + min(2, wants.get(name, 0))
            ),
        )

    def discard(self, view: Street, decision: Subset[str]) -> Names:
        """Everything, but for the VP cards that it means to play."""
        hand = list(decision.items)
        keep = [name for name in hand if view.cards[name].points]
        keep = keep[: hand_target(view, view.seat) - 2] if keep and self.closing(view) else []
        for name in keep[: len(hand) - decision.least]:
            hand.remove(name)
        return tuple(hand)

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

    producers = 5
    production = (9, 13, 14)
    effects = MappingProxyType({**Sensible.effects, DRAW: 12})


class Inspector(Sensible):
    """Buys Building Codes and Weatherproofing, and keeps them in play as much as it can."""

    effects = MappingProxyType({**Sensible.effects, CODES: 11, WEATHERPROOF: 9})


BOTS = {bot.__name__: bot for bot in (Sensible(), Rusher(), Upgrader(), Industrialist(), Inspector())}
