"""Rough figures for the bots and the standings: how far the dice reach, and how near each seat is to its hotels."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement
from math import factorial, inf, prod

from ...engine.rules import steady
from .components import Colour
from .limits import dice_of, hotel_shares, moves, safe_hand
from .prices import bill, may_lead, rent, worth
from .state import Europoly

# Values are in euros of final worth.
STEP = 10_000  # What a middling turn gains.
RUIN = 300_000  # What losing the game outright costs, and winning it gains.

USUAL_URGE = 0.7


@steady
def reaches(view: Europoly, dice: int) -> Counter[tuple[int, ...]]:
    """Each choice of moves that so many dice can give, and how many of their rolls give it."""
    rolls: Counter[tuple[int, ...]] = Counter()
    for roll in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(roll).values()))
        rolls[tuple(moves(view, roll))] += orders
    return rolls


@steady
def _steps_within(view: Europoly, dice: int) -> tuple[int, ...]:
    return tuple(set().union(*reaches(view, dice)))


def mean_best(view: Europoly, roller: int, value: Callable[[int], float], most_dice: int = 3) -> float:
    """The mean, over a seat's rolls, of the best move that each allows. `value` takes the steps."""
    dice = min(dice_of(view, roller), most_dice)
    values, total = {steps: value(steps) for steps in _steps_within(view, dice)}, 0.0
    for reach, count in reaches(view, dice).items():
        best = -inf
        for steps in reach:
            if values[steps] > best:
                best = values[steps]
        total += count * best if reach else 0
    return total / int(6**dice)


def once_a_place(view: Europoly, seat: int, value: Callable[[int], float]) -> Callable[[int], float]:
    """`value`, which takes the steps from that seat's pawn, but reckoned once for a property with two fields."""
    pawn, fields, sold_on = view.pawns[seat], len(view.tables.kinds), view.tables.sold_on
    known: dict[int, float] = {}

    def remembered(steps: int) -> float:
        field = (pawn + steps) % fields
        if (place := sold_on.get(field, ~field)) not in known:
            known[place] = value(steps)
        return known[place]

    return remembered


def rent_chance(view: Europoly, guide: int, tourist: int) -> float:
    """The chance that the guide's roll can lead the tourist to a property where they pay the guide."""

    def pays(steps: int) -> bool:
        field = view.ahead(tourist, steps)
        yours = field in view.tables.sold_on and guide in bill(view, tourist, field)
        return yours and may_lead(view, guide, tourist, steps)

    return mean_best(view, guide, pays, dice_of(view, guide))


def has_hotel(euro: Europoly, property: int) -> bool:
    """Whether anyone has built one there."""
    if euro.sold[property]:
        for holdings in euro.holdings:
            if property in holdings and holdings[property].hotels:
                return True
    return False


def urge(view: Europoly, property: int) -> float:
    """How much a hotel here matters to the viewer: more, the further on it is in the rest of the colour."""
    holdings, done = view.holdings[view.seat], 0.0
    for sister in view.tables.same_colour[property]:
        if sister in holdings:
            held = holdings[sister]
            done += 1 if held.hotels else 0.15 * (held.shares + held.houses)
        elif has_hotel(view, sister):
            return USUAL_URGE
    return USUAL_URGE + done + done * done / 2


def colour_needs(view: Europoly) -> dict[Colour | None, float]:
    """How much the viewer wants cards of each colour."""
    needs: dict[Colour | None, float] = {}
    for property, held in view.holdings[view.seat].items():
        colour = view.tables.colours[property]
        needs[colour] = needs.get(colour, 0) + (3 if held.hotels else (held.shares + held.houses) ** 2 / 3)
    return needs


def standings(euro: Europoly) -> list[float]:
    """Worth in thousands, plus what else goes with winning.

    The weights are rounded from a logistic fit of the winner to positions in 300 games between bots.
    """
    return [
        (worth(euro, seat) + _prospects(euro, seat) + 0.9 * min(euro.cash[seat], 100_000)) / 1000
        + 35 * min(euro.extra_dice[seat], 2)
        + 2 * min(len(euro.hands[seat]), safe_hand(euro))
        - 2 * euro.risk[seat]
        - 7 * euro.jailed[seat]
        for seat in euro.seats
    ]


def _prospects(euro: Europoly, seat: int) -> float:
    """The seat's rents, and its unfinished hotels. Each share and building is a step, and later ones count more."""
    size, total = max(1, hotel_shares(euro)), 0.0
    for property, (shares, houses, hotels) in euro.holdings[seat].items():
        done = 0 if hotels else (min(shares, size) + min(houses, size - 1)) / (2 * size)
        total += rent(euro, seat, property) + 3.7 * euro.tables.properties[property].price * done**2
    return total
