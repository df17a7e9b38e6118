"""How near each seat is to its hotels. The bots and the standings go by these rough figures."""

from ...engine import add_up
from .components import Colour
from .state import HOTEL_SHARES, HOTELS_IN_A_COLOUR, HOTELS_IN_ALL, SAFE_HAND, Europoly, worth

USUAL_URGE = 0.7


def has_hotel(euro: Europoly, property: int) -> bool:
    """Whether anyone has built one there."""
    if euro.sold[property] >= HOTEL_SHARES:
        for holdings in euro.holdings:
            if property in holdings and holdings[property].hotels:
                return True
    return False


def urge(view: Europoly, property: int) -> float:
    """How much a hotel here matters to the viewer: more, the further on it is in the rest of the colour."""
    holdings, urge = view.holdings[view.seat], USUAL_URGE
    for sister in view.tables.same_colour[property]:
        if sister in holdings:
            shares, houses, hotels = holdings[sister]
            urge += 0.9 if hotels else 0.12 * (shares + houses)
        elif has_hotel(view, sister):
            return USUAL_URGE
    return urge


def colour_needs(view: Europoly) -> dict[Colour | None, float]:
    """How much the viewer wants cards of each colour."""
    needs: dict[Colour | None, float] = {}
    for property, (shares, houses, hotels) in view.holdings[view.seat].items():
        colour = view.tables.colours[property]
        needs[colour] = needs.get(colour, 0) + (3 if hotels else (shares + houses) ** 2 / 3)
    return needs


def standings(euro: Europoly) -> list[float]:
    """Worth in thousands, plus what else goes with winning.

    The weights are rounded from a logistic fit of the winner to positions in 1,200 games between bots.
    """
    return [
        worth(euro, seat) / 1000
        + 450 * hotel_progress(euro, seat) ** 2
        + sum([25 * holding.shares + 6 * holding.houses for holding in euro.holdings[seat].values()])
        + 19 * list(euro.airports.values()).count(seat)
        + 2 * min(len(euro.hands[seat]), SAFE_HAND)
        - 3 * euro.risk[seat]
        - 30 * euro.jailed[seat]
        for seat in euro.seats
    ]


def hotel_progress(euro: Europoly, seat: int) -> float:
    """From 0 to 1. A hotel takes six steps, three shares and three buildings; the later ones count more."""
    steps = 2 * HOTEL_SHARES
    done: dict[int, float] = {
        property: 1 if holding.hotels else ((min(holding.shares, 3) + min(holding.houses, 2)) / steps) ** 2
        for property, holding in euro.holdings[seat].items()
    }
    by_colour: dict[str, float] = {}
    for property, part in done.items():
        by_colour[euro.colour(property)] = by_colour.get(euro.colour(property), 0) + part
    best_six = add_up(sorted(done.values())[-HOTELS_IN_ALL:])
    return max(best_six / HOTELS_IN_ALL, max(by_colour.values(), default=0) / HOTELS_IN_A_COLOUR)
