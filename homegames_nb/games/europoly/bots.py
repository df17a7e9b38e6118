"""Europoly's bots: a hotel racer, and others that test the lab's questions."""

from math import inf
from typing import Any

from ...bots import Strategy
from ...engine import Amount, Choose, add_up
from . import topics
from .components import DIE_CARD, Card, Kind
from .estimates import RUIN, STEP, colour_needs, has_hotel, mean_best, once_a_place, urge
from .limits import (
    cards_for_a_house,
    cards_for_a_share,
    cards_for_lobbying,
    dice_of,
    flights,
    hotel_is_next,
    hotel_shares,
    risk_cleared,
    risk_limit,
    safe_hand,
    sends_to_jail,
    takeovers_in,
)
from .prices import (
    airport_fee,
    airport_price,
    can_build,
    can_buy,
    dividend,
    fine,
    hotel_value,
    house_price,
    income,
    market_price,
    rents_due,
    salary,
    takeover_cost,
    train_fare,
)
from .state import BROKER, DIVIDEND, LAWYER, LOBBY, NOTHING, ROLL, TAKEOVER, TOUR, Action, Europoly, Takeover
from .touring import best_tour, route_value, tour_threat, tour_value

# Naming an enum's member costs more than most of the sums here, so each is named once.
AIRPORT, TRAIN, INCOME, CARD, AUCTION = Kind.AIRPORT, Kind.TRAIN, Kind.INCOME, Kind.CARD, Kind.AUCTION


class Sensible(Strategy):
    """Builds towards hotels, rolls when the road ahead pays, and keeps cash for rent."""

    cushion = 130_000  # Below this much cash, each euro spent hurts more than the last.
    card_value = 6000.0
    die_value = 22_000.0  # Of its first +1 die card.
    race = 100_000  # What a hotel is worth as a step towards winning outright.
    rents = 1.5  # And in rent, as base prices.
    spite = 0.5 * STEP  # What it would give to spoil a rival's hotel.
    foothold = 0.1  # What a first share is worth, as a part of its price and of the rent that it ends.

    def strain(self, view: Europoly, outlay: float) -> float:
        """What it costs in safety to have that much less cash."""
        lack = self.cushion - view.cash[view.seat]
        after = lack + outlay
        return ((after * after if after > 0 else 0) - (lack * lack if lack > 0 else 0)) / (2 * self.cushion)

    def progress_value(self, view: Europoly, property: int) -> float:
        """What one more share or building is worth as a step to a hotel. Later steps are worth more."""
        shares, houses, hotels = view.holdings[view.seat].get(property, NOTHING)
        if hotels:
            return 0
        needed, hope = max(1, hotel_shares(view)), 1.0
        if shares + view.unsold(property) < needed:
            hope = 0.6 if shares and takeovers_in(view, view.seat, property) else 0.1
        elif view.sold[property] > 2 * shares:
            hope = 0.5
        if hope < 1 and has_hotel(view, property):
            return 0
        gain = needed * (hotel_value(view).worth - 1) + self.rents
        prize = self.race * urge(view, property) + gain * view.tables.properties[property].price
        return hope * prize * (1 + min(shares, needed) + houses) / (needed * (2 * needed + 1))

    def share_value(self, view: Europoly, property: int) -> float:
        """What one more share is worth to the seat, over its base price. The first also ends the rent there."""
        shares, needed = view.holdings[view.seat].get(property, NOTHING).shares, hotel_shares(view)
        value = 0.0 if shares else self.foothold * view.tables.properties[property].price
        if view.sold[property] > shares:
            spare = view.unsold(property)
            value += 0 if shares else self.foothold * sum(rents_due(view, view.seat, property).values())
            for rival, holdings in enumerate(view.holdings):
                if property in holdings and rival != view.seat:
                    value += self.spite * (spare > 0 and holdings[property].shares + spare == needed)
        return value + self.progress_value(view, property) if shares < needed else value

    def deal_value(self, view: Europoly, property: int, price: int, rent: int = 0) -> float:
        """What the seat gains by a share at that price, with any rent to pay first."""
        markup = price - view.tables.properties[property].price
        return self.share_value(view, property) - markup - rent - self.strain(view, price + rent)

    def buy_value(self, view: Europoly, property: int) -> float:
        return self.deal_value(view, property, market_price(view, property))

    def build_value(self, view: Europoly, property: int) -> float:
        """What the seat gains by its next building, on a property where it can build."""
        price, value = house_price(view, view.seat, property), self.progress_value(view, property)
        if hotel_is_next(view, view.holdings[view.seat][property]):
            value *= 2
        return value - price - self.strain(view, price)

    def takeover_value(self, view: Europoly, target: Takeover) -> float:
        price = takeover_cost(view, target.property, target.housed)
        if price > view.cash[view.seat] or not (step := self.progress_value(view, target.property)):
            return -inf
        return self.deal_value(view, target.property, price) + step * target.housed + self.spite

    def bill_value(self, view: Europoly, amount: int) -> float:
        return -RUIN if amount > view.cash[view.seat] else -amount - self.strain(view, amount)

    def jail_cost(self, view: Europoly) -> float:
        return fine(view, view.seat) + STEP + self.die_value * (view.extra_dice[view.seat] > 0)

    def risk_cost(self, view: Europoly, points: int) -> float:
        """Of that many more risk points, or fewer."""
        risk, limit = view.risk[view.seat], max(1, risk_limit(view, view.seat))
        return self.jail_cost(view) * (min(risk + points, limit) ** 2 - risk**2) / limit**2

    def cards_value(self, view: Europoly, cards: int) -> float:
        """Of drawing so many, which is a risk to a full hand."""
        over = min(cards, len(view.hands[view.seat]) + cards - safe_hand(view))
        return self.card_value * cards - (
            self.risk_cost(view, over) + self.card_value * over / 2 if over > 0 else 0
        )

    def next_die(self, view: Europoly) -> float:
        return self.die_value / (1 + view.extra_dice[view.seat]) ** 2

    def property_value(self, view: Europoly, property: int) -> float:
        """Of stopping there."""
        seat = view.seat
        if rents := rents_due(view, seat, property):
            rent, price = sum(rents.values()), market_price(view, property)
            value = self.bill_value(view, rent)
            if (
                view.unsold(property)
                and rent + price <= view.cash[seat]
                and len(view.cards_of(seat, view.colour(property))) >= cards_for_a_share(view)
            ):
                return max(value, self.deal_value(view, property, price, rent) - self.card_value)
            return value
        value = max(0, self.buy_value(view, property)) if can_buy(view, seat, property) else 0
        if property in view.holdings[seat] and can_build(view, seat, property):
            return max(value, self.build_value(view, property))
        return value

    def field_value(self, view: Europoly, field: int, flight: float = 1.5 * STEP) -> float:
        """Of stopping there, if a flight from an airport is worth `flight`."""
        if (property := view.tables.sold_on.get(field)) is not None:
            return self.property_value(view, property)
        if sends_to_jail(view, field):
            return -self.jail_cost(view)
        seat, kind = view.seat, view.tables.kinds[field]
        if kind is AIRPORT:
            if (owner := view.airports.get(field)) is None:
                price = airport_price(view, field)
                return flight - self.strain(view, price) if price <= view.cash[seat] else 0
            return flight + (0 if owner == seat else self.bill_value(view, airport_fee(view, field)))
        if kind is TRAIN:
            return self.bill_value(view, train_fare(view, seat)) + salary(view, seat) / 3
        if kind is CARD:
            return self.cards_value(view, 1)
        return income(view, seat) if kind is INCOME else 0.3 * STEP if kind is AUCTION else 0

    def roll_value(self, view: Europoly) -> float:
        """Besides the field, every step is nearer to the pay at Start."""
        pawn, fields = view.pawns[view.seat], len(view.tables.kinds)
        pace = salary(view, view.seat) / fields
        stop = once_a_place(view, view.seat, lambda steps: self.field_value(view, (pawn + steps) % fields))
        return mean_best(view, view.seat, lambda steps: stop(steps) + pace * steps) - self.dice_cost(view)

    def dice_cost(self, view: Europoly) -> float:
        """Each die after the first adds about one chance in six of a risk point."""
        return self.risk_cost(view, 1) * min(1, (dice_of(view, view.seat) - 1) / 6)

    def action(self, view: Europoly, decision: Choose[Any]) -> Action | str:
        """The open action that is worth most. A tour is also worth what it denies to the leader."""
        seat, best, most = view.seat, topics.BLOCK, 0.0
        for action in decision.options:
            if action is ROLL:
                value = self.roll_value(view)
            elif action is LOBBY:
                value = self.cards_value(view, cards_for_lobbying(view))
                value += max(0, self.next_die(view) - self.card_value) if DIE_CARD in view.row else 0
            elif action is DIVIDEND:
                value = dividend(view, seat) - self.strain(view, -dividend(view, seat))
            elif action is BROKER:
                value = self.best_purchase(view) - self.card_value
            elif action is TAKEOVER:
                value = self.best_takeover(view) - self.card_value
            elif action is LAWYER:
                cleared = min(view.risk[seat], risk_cleared(view))
                value = self.cards_value(view, 1) - self.risk_cost(view, -cleared)
            elif action is TOUR:
                value, threat = best_tour(view, seat) - self.dice_cost(view), tour_threat(view)
                action, value = (action, value + threat) if value > 0 else (topics.BLOCK, threat)
            else:
                continue
            if value > most:
                best, most = action, value
        return best

    def within_reach(self, view: Europoly) -> list[int]:
        """The properties for a share of which the seat has the cards."""
        shown, cards = view.hands[view.seat].colours(), cards_for_a_share(view)
        return [place for place, colour in enumerate(view.tables.colours) if shown.count(colour) >= cards]

    def best_purchase(self, view: Europoly) -> float:
        offered = [place for place in self.within_reach(view) if can_buy(view, view.seat, place)]
        return max([self.buy_value(view, place) for place in offered], default=-inf)

    def best_takeover(self, view: Europoly) -> float:
        held = view.holdings[view.seat]
        shared = [
            place
            for place in self.within_reach(view)
            if place in held and view.sold[place] > held[place].shares
        ]
        targets = [target for place in shared for target in takeovers_in(view, view.seat, place)]
        return max([self.takeover_value(view, target) for target in targets], default=-inf)

    def block(self, view: Europoly, decision: Choose[Action]) -> Action:
        return next(
            (action for action in (TOUR, TAKEOVER) if action in decision.options), decision.options[-1]
        )

    def tourist(self, view: Europoly, decision: Choose[int]) -> int:
        return max(decision.options, key=lambda tourist: tour_value(view, view.seat, tourist))

    def route(self, view: Europoly, decision: Choose[int]) -> int:
        return max(decision.options, key=lambda steps: route_value(view, view.seat, decision.about, steps))

    def move(self, view: Europoly, decision: Choose[int]) -> int:
        pawn, fields = view.pawns[view.seat], len(view.tables.kinds)
        pace = salary(view, view.seat) / fields

        def value(steps: int) -> float:
            field = (pawn + steps) % fields
            onward = flights(view, field) if field in view.tables.flights else ()
            flight = max([0, *(self.flight_value(view, field, end) for end in onward)])
            return self.field_value(view, field, flight) + pace * steps

        return max(decision.options, key=value)

    def flight_value(self, view: Europoly, airport: int, field: int | None) -> float:
        if field is None:
            return 0
        fields = len(view.tables.kinds)
        return self.field_value(view, field) + salary(view, view.seat) * ((field - airport) % fields) / fields

    def fly(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        return max(decision.options, key=lambda field: self.flight_value(view, view.pawns[view.seat], field))

    def first_share(self, view: Europoly, decision: Choose[str | None]) -> str | None:
        return topics.BUY if self.buy_value(view, decision.about) > 0 else None

    def invest(self, view: Europoly, decision: Choose[str | None]) -> str | None:
        def value(choice: str | None) -> float:
            if choice is None:
                return 1
            return (self.buy_value if choice == topics.BUY else self.build_value)(view, decision.about)

        return max(decision.options, key=value)

    def buy_in(self, view: Europoly, decision: Choose[Any]) -> tuple[Card, ...] | None:
        worth_a_card = self.buy_value(view, decision.about) > self.card_value
        return self.discard(view, decision) if worth_a_card else None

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
        usual = add_up(needs.values()) / 3 + 0.1

        def value(card: Card | str) -> float:
            if isinstance(card, str):
                return usual
            if card == DIE_CARD:
                return usual * self.next_die(view) / self.card_value
            return needs.get(card.first, 0) + needs.get(card.second, 0)

        return max(decision.options, key=value)

    def broker(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        return max(decision.options, key=lambda place: 0 if place is None else self.buy_value(view, place))

    def takeover(self, view: Europoly, decision: Choose[Takeover | None]) -> Takeover | None:
        return max(decision.options, key=lambda target: self.takeover_value(view, target) if target else 0)

    def lot(self, view: Europoly, decision: Choose[int]) -> int:
        return max(decision.options, key=lambda property: self.buy_value(view, property))

    def bid(self, view: Europoly, decision: Amount) -> int | None:
        """Jumps part of the way to its limit, to keep auctions short."""
        limit = view.tables.properties[decision.about].price + self.share_value(view, decision.about)
        limit, least = limit * limit / (limit + self.strain(view, limit)), decision.amounts[0]
        return (
            decision.nearest(least + (limit - least) * view.random.uniform(0.3, 0.7))
            if least <= limit
            else None
        )

    def house(self, view: Europoly, decision: Choose[int | None]) -> int | None:
        full = len(view.hands[view.seat]) >= safe_hand(view) - 1
        bar = cards_for_a_house(view) * self.card_value * (0.2 if full else 0.7)
        return max(decision.options, key=lambda site: bar if site is None else self.build_value(view, site))


class Hoarder(Sensible):
    """Never builds, and keeps a deep pile of cash."""

    cushion = 250_000
    foothold = 0.4
    spite = 0.0

    def progress_value(self, view: Europoly, property: int) -> float:
        return 0

    def build_value(self, view: Europoly, property: int) -> float:
        return -inf


class Blocker(Sensible):
    """Buys the one share that spoils a rival's hotel, above all in the three-share properties."""

    spite = 3.0 * STEP


class Daredevil(Sensible):
    """Grabs every +1 die card and keeps little cash back."""

    cushion = 20_000

    def action(self, view: Europoly, decision: Choose[Any]) -> Action | str:
        if DIE_CARD in view.row and LOBBY in decision.options:
            return LOBBY
        return super().action(view, decision)

    def lobby(self, view: Europoly, decision: Choose[Card | str]) -> Card | str:
        return DIE_CARD if DIE_CARD in decision.options else super().lobby(view, decision)


class Roller(Daredevil):
    """Grabs every +1 die card, but keeps the usual cash for rent."""

    advises = False
    cushion = Sensible.cushion


BOTS = {bot.__name__: bot for bot in (Sensible(), Hoarder(), Blocker(), Daredevil(), Roller())}
