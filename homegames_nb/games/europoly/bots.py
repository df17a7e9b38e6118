"""Europoly's bots: a hotel racer, and others that test the lab's questions."""

from math import inf
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, add_up
from . import topics
from .components import DIE_CARD, Card, Kind
from .estimates import colour_needs, has_hotel, urge
from .limits import (
    cards_for_a_share,
    cards_for_lobbying,
    exposed_shares,
    hotel_is_next,
    hotel_shares,
    may_take_over,
    risk_cleared,
    risk_limit,
    safe_hand,
    sends_to_jail,
)
from .prices import (
    airport_price,
    can_build,
    can_buy,
    dividend,
    fine,
    income,
    market_price,
    rents_due,
    takeover_cost,
    train_fare,
)
from .state import BROKER, DIVIDEND, LAWYER, LOBBY, NOTHING, ROLL, TAKEOVER, Action, Europoly, Takeover

# Naming an enum's member costs more than most of the sums here, so each is named once.
AIRPORT, TRAIN, INCOME, IDLE = Kind.AIRPORT, Kind.TRAIN, Kind.INCOME, (Kind.START, Kind.JAIL)

STEP = 10_000  # Values are in euros; this is about what a middling turn gains.


class Sensible(Strategy):
    """Races for hotels where it can still get the shares, and keeps cash for rent."""

    reserve = 45_000  # The cash that it will not spend.
    die_value = 0.0  # What it thinks a +1 die card is worth.
    builds = True

    def share_value(self, view: Europoly, property: int) -> float:
        """What one more share is worth to the seat, over its price."""
        shares, needed = view.holdings[view.seat].get(property, NOTHING).shares, hotel_shares(view)
        if shares >= needed:
            return 0
        if shares + view.unsold(property) < needed and has_hotel(view, property):
            return 0 if shares else 0.8 * STEP
        return (1.2 + 0.6 * shares) * STEP * urge(view, property)

    def build_value(self, view: Europoly, property: int) -> float:
        """What the next building is worth, on a property where the seat can build."""
        if not self.builds:
            return 0
        holding = view.holdings[view.seat][property]
        if hotel_is_next(view, holding):
            return 6 * STEP
        if holding.hotels or view.cash[view.seat] < self.reserve:
            return 0
        steps = 2.6 if holding.shares >= hotel_shares(view) else 0.4 * holding.shares
        return steps * STEP * urge(view, property)

    def buy_value(self, view: Europoly, property: int) -> float:
        """What a share that the seat can buy is worth, if it leaves the reserve whole."""
        affordable = view.cash[view.seat] - market_price(view, property) >= self.reserve
        return self.share_value(view, property) if affordable else 0

    def takeover_value(self, view: Europoly, property: int, housed: bool) -> float:
        if view.cash[view.seat] - takeover_cost(view, property, housed) < self.reserve:
            return 0
        return self.share_value(view, property) * (1.3 if housed else 0.9)

    def field_value(self, view: Europoly, field: int) -> float:
        seat = view.seat
        if (property := view.tables.sold_on.get(field)) is not None:
            rents = rents_due(view, seat, property)
            rent = sum(rents.values()) if rents else 0
            if rent > view.cash[seat]:
                return -1000 * STEP
            held = property in view.holdings[seat]
            needs_no_card = held or not view.sold[property]
            gain = self.buy_value(view, property) if needs_no_card and can_buy(view, seat, property) else 0
            if held:
                gain = max(gain, self.build_value(view, property) if can_build(view, seat, property) else 0)
            return gain - rent
        if sends_to_jail(view, field):
            return -fine(view, seat) - STEP
        kind = view.tables.kinds[field]
        if kind is AIRPORT:
            return 1.5 * STEP if view.cash[seat] >= airport_price(view, field) else -10 * STEP
        if kind is TRAIN:
            return -train_fare(view, seat)
        return income(view, seat) if kind is INCOME else 0 if kind in IDLE else 0.6 * STEP

    def action(self, view: Europoly, decision: Choose[Any]) -> Action | str:
        """The first of the open actions that is worth most."""
        seat, best, most = view.seat, topics.BLOCK, -inf
        held, cash, risk = len(view.hands[seat]), view.cash[seat], view.risk[seat]
        room, short = safe_hand(view) - held, cash < self.reserve + 3 * STEP
        near_jail, cards = risk + 1 >= risk_limit(view, seat), cards_for_a_share(view)
        for action in decision.options:
            if action is ROLL:
                value = STEP * ((2 if view.round < 4 else 0.9) if cash >= self.reserve else -1)
                value -= fine(view, seat) / 4 if near_jail else 0
            elif action is LOBBY:
                value = STEP * (-1 if room <= 0 else 0.5 if short else 1.4)
                value -= 2 * STEP if near_jail and room < cards_for_lobbying(view) else 0
            elif action is DIVIDEND:
                value = dividend(view, seat) * (1.5 if short else 0.35)
            elif action is BROKER:
                value = self.best_purchase(view, cards, short) - 1 if held >= cards else -1
            elif action is TAKEOVER:
                value = self.best_takeover(view, cards) - 1 if held >= cards else -1
            elif action is LAWYER:
                value = STEP * (0.8 * min(risk, risk_cleared(view)) + (0.6 if room > 0 else -0.3))
            else:
                value = 0
            if value > most:
                best, most = action, value
        return best

    def best_purchase(self, view: Europoly, cards: int, short: bool) -> float:
        """What its cards could get from the broker: more of what it holds, or a property that nobody has."""
        best: float = STEP * (not short and 0 in view.sold)
        seat = view.seat
        shown, colours = view.hands[seat].colours(), view.tables.colours
        for property in view.holdings[seat]:
            if shown.count(colours[property]) >= cards and can_buy(view, seat, property):
                value = self.buy_value(view, property)
                best = value if value > best else best
        return best

    def best_takeover(self, view: Europoly, cards: int) -> float:
        """What its cards could take from a rival, in a property that they share: a housed share if there is one."""
        best, seat = 0.0, view.seat
        shown, colours = view.hands[seat].colours(), view.tables.colours
        for property, holding in view.holdings[seat].items():
            shared = view.sold[property] > holding.shares
            if shared and shown.count(colours[property]) >= cards and may_take_over(view, seat, property):
                choicest = {rival: housed for _, rival, housed in exposed_shares(view, seat, property)}
                for housed in choicest.values():
                    best = max(best, self.takeover_value(view, property, housed))
        return best

    def block(self, view: Europoly, decision: Choose[Action]) -> Action:
        return next((action for action in decision.options if action is not ROLL), ROLL)

    def move(self, view: Europoly, decision: Choose[int]) -> int:
        pawn, fields = view.pawns[view.seat], len(view.tables.kinds)
        return max(decision.options, key=lambda steps: self.field_value(view, (pawn + steps) % fields))

    def fly(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        return max(decision.options, key=lambda field: 1 if field is None else self.field_value(view, field))

    def first_share(self, view: Europoly, decision: Choose[str | None]) -> str | None:
        return topics.BUY if self.buy_value(view, decision.about) > 0 else None

    def invest(self, view: Europoly, decision: Choose[str | None]) -> str | None:
        def value(choice: str | None) -> float:
            if choice is None:
                return 1
            return (self.buy_value if choice == topics.BUY else self.build_value)(view, decision.about)

        return max(decision.options, key=value)

    def buy_in(self, view: Europoly, decision: Choose[Any]) -> tuple[Card, ...] | None:
        return self.discard(view, decision) if self.buy_value(view, decision.about) > 0.5 * STEP else None

    def discard(self, view: Europoly, decision: Choose[Any]) -> tuple[Card, ...] | None:
        """The cards whose other colours it needs least."""
        choices: tuple[tuple[Card, ...], ...] = decision.options[:-1]
        if len(choices) < 2:
            return choices[0] if choices else None
        needs = colour_needs(view)
        return min(
            choices, key=lambda cards: add_up([needs.get(colour, 0) for card in cards for colour in card])
        )

    def lobby(self, view: Europoly, decision: Choose[Card | str]) -> Card | str:
        needs = colour_needs(view)

        def value(card: Card | str) -> float:
            if isinstance(card, str):
                return add_up(needs.values()) / 3 + 0.1
            return (
                self.die_value if card == DIE_CARD else needs.get(card.first, 0) + needs.get(card.second, 0)
            )

        return max(decision.options, key=value)

    def broker(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        def value(property: int | None) -> float:
            if property is None:
                return 1
            gain = self.buy_value(view, property)
            return gain and gain / max(1, market_price(view, property)) ** 0.2

        return max(decision.options, key=value)

    def takeover(self, view: Europoly, decision: Choose[Takeover | None]) -> Takeover | None:
        def value(target: Takeover | None) -> float:
            return self.takeover_value(view, target.property, target.housed) if target else 1

        return max(decision.options, key=value)

    def lot(self, view: Europoly, decision: Choose[int]) -> int:
        return max(decision.options, key=lambda property: self.share_value(view, property))

    def bid(self, view: Europoly, decision: Amount) -> int | None:
        """Goes half the way to its limit, to keep auctions short."""
        value = view.tables.properties[decision.about].price + self.share_value(view, decision.about)
        limit, least = min(value, view.cash[view.seat] - self.reserve), decision.amounts[0]
        return decision.nearest((least + limit) / 2) if least <= limit else None

    def house(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        bar = 0.5 * STEP if len(view.hands[view.seat]) >= safe_hand(view) - 1 else STEP
        return max(decision.options, key=lambda site: bar if site is None else self.build_value(view, site))


class Hoarder(Sensible):
    """Never builds, since buildings add nothing to worth, and keeps a deep pile of cash."""

    reserve = 120_000
    builds = False

    def share_value(self, view: Europoly, property: int) -> float:
        """A share pays dividends, and the first in a property ends its rent; all over base price is lost."""
        first = property not in view.holdings[view.seat]
        markup = market_price(view, property) - view.tables.properties[property].price
        return (1.3 if first else 0.9) * STEP - markup

    def takeover_value(self, view: Europoly, property: int, housed: bool) -> float:
        return 0


class Blocker(Sensible):
    """Buys the one share that spoils a rival's hotel, above all in the three-share properties."""

    def share_value(self, view: Europoly, property: int) -> float:
        spare = view.unsold(property)
        spoils = any(
            0 < held.shares < hotel_shares(view) == held.shares + spare
            for rival in view.seats
            if rival != view.seat and (held := view.holdings[rival].get(property))
        )
        return super().share_value(view, property) + 2.5 * STEP * spoils


class Daredevil(Sensible):
    """Grabs every +1 die card and keeps little cash back."""

    reserve = 15_000
    die_value = 100.0

    def action(self, view: Europoly, decision: Choose[Any]) -> Action | str:
        if DIE_CARD in view.row and LOBBY in decision.options:
            return LOBBY
        return super().action(view, decision)


class Roller(Daredevil):
    """Grabs every +1 die card, but keeps the usual cash for rent."""

    advises = False
    reserve = Sensible.reserve


BOTS = {bot.__name__: bot for bot in (Sensible(), Hoarder(), Blocker(), Daredevil(), Roller())}
