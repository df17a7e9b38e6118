"""Europoly's bots: a hotel racer, and others that test the lab's questions."""

from math import inf
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, add_up
from . import topics
from .components import DIE_CARD, Card, Kind
from .estimates import colour_needs, has_hotel, urge
from .state import (
    BROKER,
    DIVIDEND,
    HOTEL_SHARES,
    LAWYER,
    LOBBY,
    NOTHING,
    ROLL,
    SAFE_HAND,
    TAKEOVER,
    Action,
    Europoly,
    Takeover,
    dividend,
    fine,
    market_price,
)

# Naming an enum's member costs more than most of the sums here, so each is named once.
AIRPORT, TRAIN, INCOME, JAILING = Kind.AIRPORT, Kind.TRAIN, Kind.INCOME, (Kind.START, Kind.JAIL)

STEP = 10_000  # Values are in euros; this is about what a middling turn gains.


class Sensible(Strategy):
    """Races for hotels where it can still get three shares, and keeps cash for rent."""

    reserve = 45_000  # The cash that it will not spend.
    die_value = 0.0  # What it thinks a +1 die card is worth.
    builds = True

    def share_value(self, view: Europoly, property: int) -> float:
        """What one more share is worth to the seat, over its price."""
        shares = view.holdings[view.seat].get(property, NOTHING).shares
        if shares >= HOTEL_SHARES:
            return 0
        if shares + view.unsold(property) < HOTEL_SHARES and has_hotel(view, property):
            return 0 if shares else 0.8 * STEP
        return (1.2 + 0.6 * shares) * STEP * urge(view, property)

    def build_value(self, view: Europoly, property: int) -> float:
        holding, cash = view.holdings[view.seat].get(property, NOTHING), view.cash[view.seat]
        if not self.builds or not holding.can_build or cash < view.settings.house_price:
            return 0
        if holding.hotel_is_next:
            return 6 * STEP
        if holding.hotels or cash < self.reserve:
            return 0
        steps = 2.6 if holding.shares >= HOTEL_SHARES else 0.4 * holding.shares
        return steps * STEP * urge(view, property)

    def buy_value(self, view: Europoly, property: int) -> float:
        if view.sold[property] >= view.tables.properties[property].shares:
            return 0
        affordable = view.cash[view.seat] - market_price(view, property) >= self.reserve
        return self.share_value(view, property) if affordable else 0

    def takeover_value(self, view: Europoly, property: int, housed: bool) -> float:
        if view.cash[view.seat] - view.takeover_price(property, housed) < self.reserve:
            return 0
        return self.share_value(view, property) * (1.3 if housed else 0.9)

    def field_value(self, view: Europoly, field: int) -> float:
        seat, kind = view.seat, view.tables.kinds[field]
        if (property := view.tables.sold_on.get(field)) is not None:
            if property in view.holdings[seat]:
                return max(self.buy_value(view, property), self.build_value(view, property))
            if not view.sold[property]:
                return self.buy_value(view, property)
            rent = sum(view.rents_due(seat, property).values())
            return -rent if rent <= view.cash[seat] else -1000 * STEP
        if kind is AIRPORT:
            return 1.5 * STEP if view.cash[seat] >= view.settings.airport_price else -10 * STEP
        if kind in JAILING:
            return -fine(view, seat) - STEP
        if kind is TRAIN:
            return -view.settings.train_fare
        return view.settings.income if kind is INCOME else 0.6 * STEP

    def action(self, view: Europoly, decision: Choose[Any]) -> Action | str:
        """The first of the open actions that is worth most."""
        seat, best, most = view.seat, topics.BLOCK, -inf
        hand, cash, risk = view.hands[seat], view.cash[seat], view.risk[seat]
        room, short = SAFE_HAND - len(hand), cash < self.reserve + 3 * STEP
        near_jail = risk + 1 >= view.settings.risk_limit
        for action in decision.options:
            if action is ROLL:
                value = STEP * ((2 if view.round < 4 else 0.9) if cash >= self.reserve else -1)
                value -= fine(view, seat) / 4 if near_jail else 0
            elif action is LOBBY:
                value = STEP * (-1 if room <= 0 else 0.5 if short else 1.4)
                value -= 2 * STEP if near_jail and room < 2 else 0
            elif action is DIVIDEND:
                value = dividend(view, seat) * (1.5 if short else 0.35)
            elif action is BROKER:
                value = self.best_purchase(view, short) - 1 if hand else -1
            elif action is TAKEOVER:
                value = self.best_takeover(view) - 1 if hand else -1
            elif action is LAWYER:
                value = STEP * (0.8 * min(risk, 2) + (0.6 if room > 0 else -0.3))
            else:
                value = 0
            if value > most:
                best, most = action, value
        return best

    def best_purchase(self, view: Europoly, short: bool) -> float:
        """What its cards could get from the broker: more of what it holds, or a property that nobody has."""
        best: float = STEP * (not short and 0 in view.sold)
        shown, colours = view.hands[view.seat].colours(), view.tables.colours
        for property in view.holdings[view.seat]:
            if colours[property] in shown and (value := self.buy_value(view, property)) > best:
                best = value
        return best

    def best_takeover(self, view: Europoly) -> float:
        """What its cards could take from a rival, in a property that they share."""
        if view.settings.takeovers == "nobody":
            return 0
        best, own = 0.0, view.holdings[view.seat]
        shown, colours = view.hands[view.seat].colours(), view.tables.colours
        for property, held in own.items():
            if view.sold[property] > held.shares and colours[property] in shown:
                for holdings in view.holdings:
                    if (
                        holdings is not own
                        and (theirs := holdings.get(property))
                        and (theirs.bare or theirs.houses)
                    ):
                        best = max(best, self.takeover_value(view, property, theirs.houses > 0))
        return best

    def block(self, view: Europoly, decision: Choose[Action]) -> Action:
        return next((one for one in decision.options if one is not ROLL), ROLL)

    def move(self, view: Europoly, decision: Choose[int]) -> int:
        pawn, fields = view.pawns[view.seat], len(view.tables.kinds)
        return max(decision.options, key=lambda steps: self.field_value(view, (pawn + steps) % fields))

    def fly(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        return max(decision.options, key=lambda field: 1 if field is None else self.field_value(view, field))

    def first_share(self, view: Europoly, decision: Choose[str | None]) -> str | None:
        return topics.BUY if self.buy_value(view, decision.about) > 0 else None

    def invest(self, view: Europoly, decision: Choose[str | None]) -> str | None:
        values = {
            topics.BUY: self.buy_value(view, decision.about),
            topics.BUILD: self.build_value(view, decision.about),
        }
        return max(decision.options, key=lambda choice: values[choice] if choice else 1)

    def buy_in(self, view: Europoly, decision: Choose[Any]) -> tuple[Card, ...] | None:
        return self.discard(view, decision) if self.buy_value(view, decision.about) > 0.5 * STEP else None

    def discard(self, view: Europoly, decision: Choose[Any]) -> tuple[Card, ...] | None:
        """The cards whose other colours it needs least."""
        choices: tuple[tuple[Card, ...], ...] = decision.options[:-1]
        if len(choices) < 2:
            return choices[0] if choices else None
        needs = colour_needs(view)
        return min(
            choices, key=lambda cards: add_up(needs.get(colour, 0) for card in cards for colour in card)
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
            return gain and gain / market_price(view, property) ** 0.2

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
        bar = 0.5 * STEP if len(view.hands[view.seat]) >= SAFE_HAND - 1 else STEP
        return max(decision.options, key=lambda site: bar if site is None else self.build_value(view, site))


class Hoarder(Sensible):
    """Never builds, since buildings add nothing to worth, and keeps a deep pile of cash."""

    reserve = 120_000
    builds = False

    def share_value(self, view: Europoly, property: int) -> float:
        """A share pays dividends, and the first in a property ends its rent; all over base price is lost."""
        first = property not in view.holdings[view.seat]
        return (1.3 if first else 0.9) * STEP - view.settings.price_step * view.sold[property]

    def takeover_value(self, view: Europoly, property: int, housed: bool) -> float:
        return 0


class Blocker(Sensible):
    """Buys the one share that spoils a rival's hotel, above all in the three-share properties."""

    def share_value(self, view: Europoly, property: int) -> float:
        spare = view.unsold(property)
        spoils = any(
            0 < held.shares < HOTEL_SHARES == held.shares + spare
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
