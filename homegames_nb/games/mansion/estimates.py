"""Rough reckonings in points: what to build next, and what plans, tokens and whole positions are worth."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, partial
from math import comb
from operator import sub
from typing import NamedTuple

from ...engine import add_up
from ...engine.rules import steady
from .bidding import tie_place
from .components import BATHROOM, BEDROOM, ROOM, STAIRCASE, Card, Kind, Tokens
from .house import Code, Frame, House
from .scoring import scores
from .state import Mansion, bedroom_bonus, building_code, extra_cost, floor_bonus, next_starter

TOKEN = 0.65  # In points, for one that will be used some day.
COIN = 1.2
PLACE = 0.5  # Lost at each pick, for each seat further from the Starting Player (R17).
WIDTH = 0.9  # Lost at each pick, for each room on a floor beyond three.
TOKENS_A_TURN = 9.0
TOKENS_A_PLAN = 12.0
LUCK = 0.19  # The chance that a pick brings a bathroom, or a staircase, or a bedroom, to one who wants it.
URGENCY = (0.4, 0.3, 0.2)  # What a token gains by being needed for the next plan, the next two, or three.
SPARE = 0.1


class Terms(NamedTuple):
    """What the rules in force say, gathered for reckoning with."""

    code: Code
    extra_cost: int
    floors: tuple[int, ...]  # The bonus for none to four.
    bedrooms: tuple[int, ...]
    premium: float  # What a bedroom is worth beyond its points, until there are four.
    penalties: bool  # Whether building can lower a bonus.


@steady
def terms(view: Mansion) -> Terms:
    floors = tuple(floor_bonus(view, count) for count in range(5))
    bedrooms = tuple(bedroom_bonus(view, count) for count in range(5))
    penalties = any(ladder != tuple(sorted(ladder)) for ladder in (floors, bedrooms))
    return Terms(building_code(view), extra_cost(view), floors, bedrooms, max(0, bedrooms[-1] / 6), penalties)


class Outlook(NamedTuple):
    """A house and a hand, boiled down. The counts include what is built, and stop where more would add nothing."""

    bathrooms: int
    staircases: int
    bedrooms: int
    queue: tuple[Card, ...]  # The plans that can be built in turn with no new card, best first on each floor.
    ready: int  # How many of those are for the first unfinished floor.
    needs: tuple[Tokens, ...]  # The cost of the next plan, the next two, and the next three.
    lacks: Kind  # What stops the queue.
    width: int  # How wide to build, if that is still open.


def outlook_of(view: Mansion, seat: int, hand: Iterable[Card], extra_rooms: int = 0) -> Outlook:
    house, (code, _, _, _, premium, _) = view.houses[seat], terms(view)
    width = min(code.narrowest + extra_rooms, code.widest)
    return _outlook(house.frame, house.bedrooms, tuple(hand), width, premium)


@lru_cache(maxsize=256)
def _outlook(frame: Frame, bedrooms: int, hand: tuple[Card, ...], width: int, premium: float) -> Outlook:
    piles: tuple[list[Card], ...] = [], [], []
    baths, stairs, rooms = piles
    for card in sorted(hand, key=partial(_tokens_a_point, premium if bedrooms < 4 else 0)):
        kind = card.kind
        (baths if kind is BATHROOM else stairs if kind is STAIRCASE else rooms).append(card)
        bedrooms += kind is BEDROOM
    plumbed = frame.floor - 1 + frame.bathroom
    bathrooms, staircases = plumbed + len(baths), frame.floor - 1 + frame.staircase + len(stairs)
    while baths and plumbed + len(baths) > max(5, frame.floor + 1):  # Spare bathrooms serve as rooms.
        rooms.append(baths.pop())
    queue, ready, lacks = _line_up(frame, width, baths, stairs, rooms)
    needs, wood, marble, plumbing = [], 0, 0, 0
    for card in (*queue, *baths, *rooms)[: len(URGENCY)]:
        wood, marble, plumbing = wood + card.wood, marble + card.marble, plumbing + card.plumbing
        needs.append((wood, marble, plumbing))
    return Outlook(
        min(bathrooms, 5), min(staircases, 4), min(bedrooms, 4), queue, ready, tuple(needs), lacks, width
    )


def _line_up(
    frame: Frame, width: int, baths: list[Card], stairs: list[Card], rooms: list[Card]
) -> tuple[tuple[Card, ...], int, Kind]:
    """Take plans off the piles, floor by floor, until one runs out. Gives an outlook's queue, ready and lacks."""
    width = frame.width or max(width, frame.rooms + (not frame.bathroom))
    want_bath, want_stairs = int(not frame.bathroom), int(not frame.staircase)
    want_rooms, ready = width - frame.rooms - want_bath, 0
    queue: list[Card] = []
    while True:
        queue += rooms[:want_rooms] + baths[:want_bath] + stairs[:want_stairs]
        ready, lacks = ready or len(queue), None
        if len(baths) < want_bath:
            lacks = BATHROOM
        elif len(stairs) < want_stairs:
            lacks = STAIRCASE
        elif len(rooms) < want_rooms:
            lacks = ROOM
        del rooms[:want_rooms], baths[:want_bath], stairs[:want_stairs]
        if lacks:
            return tuple(queue), ready, lacks
        want_rooms, want_bath, want_stairs = width - 1, 1, 1


def _tokens_a_point(premium: float, card: Card) -> float:
    return card.tokens / (card.points + 1 + premium * (card.kind is BEDROOM))


@lru_cache(maxsize=512)
def chance_of(wanted: int, picks: int) -> float:
    """Of getting at least so many cards of one kind in so many picks."""
    return 1 - add_up(
        comb(picks, k) * LUCK**k * (1 - LUCK) ** (picks - k) for k in range(min(wanted, picks + 1))
    )


def bonuses(rules: Terms, bathrooms: int, staircases: int, bedrooms: int, picks: int, floors: int) -> float:
    """The bonuses to be expected of these cards and so many more picks, with time to build that many floors."""
    total = 0.0
    for count in range(1, 5):
        if count <= floors:
            chance = chance_of(count - bathrooms, picks) * chance_of(count - 1 - staircases, picks)
            total += chance * (rules.floors[count] - rules.floors[count - 1])
        total += chance_of(count - bedrooms, picks) * (rules.bedrooms[count] - rules.bedrooms[count - 1])
    return total


@lru_cache(maxsize=2048)
def _bonuses_with(
    rules: Terms, kind: Kind, baths: int, stairs: int, beds: int, picks: int, floors: int
) -> tuple[float, float]:
    """The `bonuses` with one more card of that kind, and without it."""
    more = baths + (kind is BATHROOM), stairs + (kind is STAIRCASE), beds + (kind is BEDROOM)
    return bonuses(rules, *more, picks, floors), bonuses(rules, baths, stairs, beds, picks, floors)


def own_worth(card: Card) -> float:
    """A plan's printed points, less what its tokens could have brought elsewhere."""
    return max(0.5, card.points - TOKEN * card.tokens)


def picks_left(view: Mansion) -> int:
    return min(view.auctions_left, (len(view.deck) + len(view.display)) // len(view.seats))


def floors_within(code: Code, frame: Frame, cards: float) -> float:
    """How many floors so many more cards would make, if they were of the right kinds."""
    width = frame.width or max(code.narrowest, frame.rooms)
    return frame.floor - 1 + (frame.rooms + frame.staircase + cards + 1) / (width + 1)


def _reach(rules: Terms, frame: Frame, tokens: int, auctions: int) -> tuple[float, int]:
    """How many more plans a seat can hope to pay for, and how many floors its house could then have."""
    builds = (tokens + TOKENS_A_TURN * auctions) / (TOKENS_A_PLAN + 3 * rules.extra_cost)
    return builds, min(4, int(floors_within(rules.code, frame, builds + 0.5)))


class Appraisal:
    """What things are worth to one seat, as far as the viewer can see its hand."""

    __slots__ = ("builds", "floors", "outlook", "picks", "terms", "to_win", "tokens")

    def __init__(self, view: Mansion, seat: int, hand: Iterable[Card], extra_rooms: int) -> None:
        self.terms = terms(view)
        self.outlook = outlook_of(view, seat, hand, extra_rooms)
        self.tokens, self.picks = view.tokens(seat), picks_left(view)
        auctions = view.auctions_left
        self.to_win = TOKENS_A_TURN / 2 * auctions  # The most to be hoped for of any one material.
        spendable = sum(self.tokens) if auctions or view.goes_left(seat) else 0
        self.builds, self.floors = _reach(self.terms, view.houses[seat].frame, spendable, auctions)

    def plan(self, card: Card) -> float:
        """What the seat gains by getting this plan."""
        if self.builds < 0.5 or max(map(sub, card.cost, self.tokens)) > self.to_win:
            return 0
        baths, stairs, beds, queue, _, _, lacks, _ = self.outlook
        kind, own = card.kind, own_worth(card)
        if lacks is kind and len(queue) < self.builds:
            own += 8 / (1 + len(queue))
        if kind is ROOM:
            return own
        after, before = _bonuses_with(self.terms, kind, baths, stairs, beds, self.picks, self.floors)
        return own + after - before

    def token(self, material: int, number: int) -> float:
        """The worth of the seat's `number`th token of a material."""
        if not self.builds:
            return 0
        worth = SPARE
        for place, needs in enumerate(self.outlook.needs):
            if number <= needs[material]:
                worth += URGENCY[place]
        return worth

    def change(self, material: int, amount: int) -> float:
        """The worth of getting so many tokens, or of losing them if the amount is negative."""
        held = self.tokens[material]
        numbers = range(held + 1, held + amount + 1) if amount > 0 else range(held + amount + 1, held + 1)
        return add_up([self.token(material, number) for number in numbers]) * (1 if amount > 0 else -1)


def standings(mansion: Mansion) -> list[float]:
    """The final scores to be expected, leaving out the printed points of plans not yet picked."""
    if mansion.over:
        return list(scores(mansion))
    return [
        score + _to_come(mansion, seat, mansion.houses[seat]) for seat, score in enumerate(scores(mansion))
    ]


def _to_come(mansion: Mansion, seat: int, house: House) -> float:
    if not mansion.goes_left(seat):
        return 0
    picks, hand, tokens = picks_left(mansion), mansion.hands[seat].visible(), mansion.tokens(seat)
    ahead = outlook_of(mansion, seat, hand)
    waiting = sorted([card for card in hand if card not in ahead.queue], key=lambda card: -card.points)
    budget, builds, plans = sum(tokens) + TOKENS_A_TURN * mansion.auctions_left, 0.0, 0.0
    for place, card in enumerate((*ahead.queue, *waiting)):
        paid = _share(budget / max(1, card.tokens))
        plans += paid * max(1, card.points - TOKEN * card.tokens) * (0.7 if place < len(ahead.queue) else 0.4)
        budget, builds = budget - card.tokens, builds + paid
    builds += min(picks, max(0, budget) / TOKENS_A_PLAN)
    time, coins = _share(mansion.auctions_left / 4), mansion.coins[seat]
    useful = sum(map(min, tokens, ahead.needs[-1])) if ahead.needs else 0
    goods = TOKEN * (0.55 * useful + 0.25 * time * sum(tokens)) + COIN * time * coins / (1 + coins / 12)
    too_wide = max(ahead.width, house.frame.width, house.frame.rooms) - ahead.width
    stuck_behind = tie_place(mansion, seat) * (next_starter(mansion) == mansion.starter)
    handicap = picks * (WIDTH * too_wide + PLACE * stuck_behind)
    return _bonuses_to_come(mansion, seat, ahead, builds) + plans + goods - handicap


def _bonuses_to_come(mansion: Mansion, seat: int, ahead: Outlook, builds: float) -> float:
    house, picks = mansion.houses[seat], picks_left(mansion)
    rules = terms(mansion)
    reach = floors_within(rules.code, house.frame, builds)
    floors = add_up(
        (rules.floors[count] - rules.floors[count - 1])
        * chance_of(count - ahead.bathrooms, picks)
        * chance_of(count - 1 - ahead.staircases, picks)
        * _share(0.5 + reach - count)
        for count in range(mansion.floors(seat) + 1, len(rules.floors))
    )
    bedrooms = bonuses(rules, 0, 0, ahead.bedrooms, picks, 0) - (
        rules.bedrooms[min(4, house.bedrooms)] - rules.bedrooms[0]
    )
    return 0.85 * floors + 0.85 * bedrooms * _share(builds / 3)


def _share(number: float) -> float:
    return 0 if number < 0 else 1 if number > 1 else number
