"""How near each seat is to its hotels. The bots and the standings go by these rough figures."""

from ...engine import add_up
from .components import Colour
from .limits import hotel_shares, hotels_in_a_colour, hotels_in_all, safe_hand
from .prices import worth
from .state import Europoly

USUAL_URGE = 0.7


def has_hotel(euro: Europoly, property: int) -> bool:
    """Whether anyone has built one there."""
    if euro.sold[property]:
        for holdings in euro.holdings:
            if property in holdings and holdings[property].hotels:
                return True
    return False


def urge(view: Europoly, property: int) -> float:
    """How much a hotel here matters to the viewer: more, the further on it is in the rest of the colour."""
    holdings, urge = view.holdings[view.seat], USUAL_URGE
    for sister in view.tables.same_colour[property]:
        if sister in holdings:
            held = holdings[sister]
            urge += 0.9 if held.hotels else 0.12 * (held.shares + held.houses)
        elif has_hotel(view, sister):
            return USUAL_URGE
    return urge


def colour_needs(view: Europoly) -> dict[Colour | None, float]:
    """How much the viewer wants cards of each colour."""
    needs: dict[Colour | None, float] = {}
    for property, held in view.holdings[view.seat].items():
        colour = view.tables.colours[property]
        needs[colour] = needs.get(colour, 0) + (3 if held.hotels else (held.shares + held.houses) ** 2 / 3)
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
        + 2 * min(len(euro.hands[seat]), safe_hand(euro))
        - 3 * euro.risk[seat]
        - 30 * euro.jailed[seat]
        for seat in euro.seats
    ]


def hotel_progress(euro: Europoly, seat: int) -> float:
    """From 0 to 1. A hotel takes a step for each share and for each building; the later ones count more."""
    size, in_all, in_a_colour = (
        max(1, rule(euro)) for rule in (hotel_shares, hotels_in_all, hotels_in_a_colour)
    )
    done: dict[int, float] = {
        property: 1 if hotels else ((min(shares, size) + min(houses, size - 1)) / (2 * size)) ** 2
        for property, (shares, houses, hotels) in euro.holdings[seat].items()
    }
    by_colour: dict[str, float] = {}
    for property, part in done.items():
        by_colour[euro.colour(property)] = by_colour.get(euro.colour(property), 0) + part
    furthest = add_up(sorted(done.values())[-in_all:])
    return max(furthest / in_all, max(by_colour.values(), default=0) / in_a_colour)
