"""What cards are worth to a bot: to buy, to give up for an upgrade, and to have early in a cycle."""

from collections.abc import Mapping
from operator import itemgetter
from types import MappingProxyType

from .components import (
    CODES,
    COMPOST,
    CONVERT,
    DISCOUNT,
    DRAW,
    JUNK,
    MATERIAL,
    MATERIALS,
    PRODUCTION,
    RECOVER,
    RUBBLE,
    SCORING,
    TOOLKIT,
    WEATHERPROOF,
    Card,
    Effect,
)
from .ending import fullest_yard, supposing
from .prices import scraps
from .scoring import scores
from .state import Street, ends_the_game, output

NEVER = 99.0  # A loss that no upgrade repays.
materials_among = itemgetter(*MATERIALS)


def margin(view: Street, seat: int) -> int:
    """The seat's lead over its best rival, which is below 0 if it is behind."""
    points = list(scores(view))
    return points.pop(seat) - max(points)


class Tastes:
    """Worths are all on one scale, on which a material that is wanted is between 5 and 6."""

    materials = 22  # How many it wants of each sort of card.
    producers = 3
    unfinished = 4  # Scoring structures below level 3.
    scoring_bias = 2  # The extra copies that it wants of each material that the scoring track names.
    production: tuple[float, ...] = (7, 6.5, 8)  # The worth of each level.
    scoring: tuple[float, ...] = (4.5, 7.5, 10)
    point = 3.0  # The worth of each VP on a random card.
    effects: Mapping[Effect | None, float] = MappingProxyType(  # Of a first copy, bought early.
        {DRAW: 11, DISCOUNT: 7, RECOVER: 10, WEATHERPROOF: 8, COMPOST: 8, TOOLKIT: 4, CONVERT: 4}
    )
    early_turns = 13  # After these, a card's effect has too little time to repay it.
    lead = 3  # The lead from which it tries to end the game.
    finish = 6.0  # The worth of a further Frame, once it wants VP cards enough for that.
    reach = 9  # The VP that it thinks it could make up in a cycle.

    def worth(self, view: Street, card: Card) -> float:
        """What one more of this card would do for its deck."""
        yard, tables = view.yards[view.seat], view.tables
        if card.below:
            worth = (self.production if card.kind is PRODUCTION else self.scoring)[card.level - 1]
            if not view.ready(view.seat, TOOLKIT):
                return worth
            given = (view.cards[scrap.card] for scrap in scraps(view, view.seat, card))
            return worth - min([self.loss(view, one, card) for one in given], default=0)
        owned, ordered, materials_ordered = yard.owned, 0, 0
        for order in yard.orders:
            ordered += order.card == card.name
            materials_ordered += view.cards[order.card].kind is MATERIAL
        if card.kind is MATERIAL:
            held = sum(materials_among(owned)) + materials_ordered
            return 6 - held / self.materials if held < self.materials else 0
        if card.kind is PRODUCTION:
            return self.production[0] if self.producers_owned(view) + ordered < self.producers else 0
        if card.kind is SCORING:
            held = owned[card.name] + owned[tables.scoring[1].name] + ordered
            if held < self.unfinished:
                return self.scoring[0]
            return self.finish if view.round > self.early_turns and self.contends(view) else 1
        copies, points = owned[card.name] + ordered, self.point * card.points
        if copies > (card.effect in (DRAW, RECOVER)):  # Only these are worth having twice.
            return points
        return points + self.effect_worth(view, card) * (0.6 if copies else 1)

    def ahead(self, view: Street, seat: int) -> bool:
        return margin(view, seat) >= self.lead

    def contends(self, view: Street) -> bool:
        """Whether it could soon have the lead that it wants."""
        return margin(view, view.seat) + self.reach >= self.lead

    def producers_owned(self, view: Street) -> int:
        owned = view.yards[view.seat].owned
        return sum([owned[card.name] for card in view.tables.production])

    def effect_worth(self, view: Street, card: Card) -> float:
        """What a first copy's effect would do in the time that is left. Compost takes longest to repay."""
        if card.effect is CODES and self.needs_codes(view, card):
            return 11
        if view.round > self.early_turns or self.spent_force(view, card):
            return 0
        if card.effect is COMPOST and 2 * view.round > self.early_turns:
            return 0
        return self.effects.get(card.effect, 0)

    def spent_force(self, view: Street, card: Card) -> bool:
        """Whether it is a Compost, and no Rubble is left for it."""
        return card.effect is COMPOST and not view.yards[view.seat].owned.get(RUBBLE.name)

    def needs_codes(self, view: Street, codes: Card) -> bool:
        """In the lead, to answer a rival's. Close behind, to stop a leader who could soon end the game."""
        points, seat = scores(view), view.seat
        leader = max(view.seats, key=lambda one: (points[one], one == seat))
        owners = [one for one in view.seats if view.yards[one].owned[codes.name]]
        if leader == seat:
            return bool(owners)
        if owners or points[leader] - points[seat] > self.reach:
            return False
        return supposing(view, leader, ends_the_game, fullest_yard(view, leader, discards_too=True))

    def loss(self, view: Street, card: Card, upgrade: Card) -> float:
        """What it minds about trashing this card for the upgrade, against the card that is prescribed."""
        if card.name == upgrade.below:
            return 0
        if card.points >= upgrade.points or (card.kind is upgrade.kind and card.level >= upgrade.level):
            return NEVER
        if card.kind is JUNK or self.spent_force(view, card):
            return -2
        points = self.point * (card.points - view.cards[upgrade.below].points)
        if card.kind is PRODUCTION:
            return points + (max(self.scoring) if self.producers_owned(view) < self.producers else 1)
        if card.effect and card.effect is not TOOLKIT:
            return points + self.effects.get(card.effect, 0)
        return points + (self.production[0] if card.kind is MATERIAL else 1)

    def wants(self, view: Street) -> dict[str, int]:
        """How many of each material the upgrades that this cycle may still bring would name."""
        yard, discards, tables = view.yards[view.seat], view.piles[view.seat].discards, view.tables
        wants = dict.fromkeys(MATERIALS, 0)
        ordered = [order.card for order in yard.orders]
        for track, worths in ((tables.production, self.production), (tables.scoring, self.scoring)):
            for card in track[1:]:
                if (count := yard.owned[card.below]) and worths[card.level - 1]:
                    count -= discards.count(card.below) + ordered.count(card.name)
                    for name in card.needs:
                        wants[name] += max(0, count)
        for name in tables.scoring[0].needs:
            wants[name] += 1
        return wants

    def head_start(self, view: Street, card: Card) -> float:
        """How much it wants this card early in a cycle."""
        if card.kind is PRODUCTION:
            return 2 + output(view, view.seat, card)
        if card.effect is CODES:
            return 7  # It is no veto unless it is in play for the whole cycle.
        if card.effect in (TOOLKIT, DISCOUNT):
            return 0.5  # These help only once there is something to spend.
        if card.effect and not self.spent_force(view, card):
            return self.effects.get(card.effect, 0) - 1.5
        return 1 if card.kind is MATERIAL else 0
