"""How Archideck ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Callable

from ...engine import Ending, Measure, replaceable
from .components import DRAW, MATERIALS, PRODUCTION, SCORING
from .state import Street, output

FULL_YARD = Ending("full yard", "R30", "A yard is full of VP cards, so the deck with the most VP wins.")
CAP = Ending("cap", "G17", "Nobody ended the game in time. The most VP wins.", capped=True)


@replaceable
def scores(street: Street) -> list[int]:
    """R31: a player's score is the VP in their whole deck."""
    return [street.points(seat) for seat in street.seats]


@replaceable
def ranks(street: Street) -> list[tuple[int, bool, int]]:
    """R31, G18: the highest score wins, and a tie goes to whoever ended the game and then to the smaller deck."""
    points = scores(street)
    return [(points[seat], seat in street.enders, -street.deck_size(seat)) for seat in street.seats]


def score_parts(street: Street) -> list[dict[str, int]]:
    headings = {SCORING: "Scoring track", PRODUCTION: "Production track"}
    parts = [dict.fromkeys((*headings.values(), "Other cards"), 0) for _ in street.seats]
    for seat, (part, yard) in enumerate(zip(parts, street.yards, strict=True)):
        for name, card in street.cards.items():
            part[headings.get(card.kind, "Other cards")] += card.points * yard.owned[name]
        if rest := scores(street)[seat] - sum(part.values()):
            part["House rules"] = rest
    return parts


def standings(street: Street) -> list[float]:
    """VP, and an allowance for the means of earning more, which fades as the leader's score grows."""
    points = scores(street)
    future = max(0.0, 1 - max(points) / 60)
    return [points[seat] + future * _means(street, seat) for seat in street.seats]


def _means(street: Street, seat: int) -> float:
    owned, producers = (
        street.yards[seat].owned,
        [street.cards[card.name] for card in street.tables.production],
    )
    gains = sum(owned[card.name] * (output(street, seat, card) - 1) for card in producers)
    draws = sum(owned[card.name] * card.amount for card in street.extras if card.effect is DRAW)
    return gains + 3 * draws + 0.6 * sum(owned[name] for name in MATERIALS) + 0.3 * street.units[seat]


def components(street: Street) -> Counter[str]:
    """Every card."""
    places = [street.trash, *street.hands, *street.piles, *(pile.discards for pile in street.piles)]
    places += [yard.in_play for yard in street.yards]
    return Counter(street.supply) + Counter(name for place in places for name in place)


def production_level(street: Street, seat: int) -> int:
    """The highest that the seat owns."""
    owned = street.yards[seat].owned
    return max((card.level for card in street.tables.production if owned[card.name]), default=0)


def _each(read: Callable[[Street, int], int]) -> Callable[[Street], list[int]]:
    return lambda street: [read(street, seat) for seat in street.seats]


def _last_cycle(place: int) -> Callable[[Street], list[int]]:
    return lambda street: [yard.last_cycle[place] for yard in street.yards]


def _spent(street: Street, seat: int) -> int:
    _, made, wasted = street.yards[seat].last_cycle
    return made - wasted


SERIES = (
    Measure("score", scores, "VP owned"),
    Measure("vp cards", lambda street: [yard.showing for yard in street.yards], "VP cards in play"),
    Measure("deck size", _each(Street.deck_size), "Cards owned"),
    Measure("units", lambda street: street.units, "Units unspent"),
    Measure("production level", _each(production_level), "Highest production level owned"),
    Measure("cycle turns", _last_cycle(0), "Turns in the last cycle"),
    Measure("units made", _last_cycle(1), "Units made in the last cycle"),
    Measure("units spent", _each(_spent), "Units spent in the last cycle"),
    Measure("units wasted", _last_cycle(2), "Units wasted in the last cycle"),
)

FLOWS = {
    "R9": "Materials",
    "G4": "Production",
    "R10": "Purchases",
    "R19": "Upgrades",
    "G6": "Operating",
    "G11": "Refunds",
    "R16": "Wasted",
}
