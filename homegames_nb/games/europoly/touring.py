"""What a tour is worth to its guide, as the bots reckon it."""

from functools import partial

from .estimates import RUIN, STEP, mean_best, once_a_place
from .limits import hotels_to_ruin, sends_to_jail, tourists
from .prices import bill, fine, ruins, worth
from .state import Europoly


def route_value(view: Europoly, guide: int, tourist: int, steps: int) -> float:
    """Of leading the tourist so far. A bankruptcy ends the game, which suits only whoever is then worth most."""
    field = view.ahead(tourist, steps)
    rivals = len(view.pawns) - 1
    if debts := bill(view, tourist, field):
        if not ruins(view, tourist, sum(debts.values())):
            return debts.get(guide, 0) * (1 + 1 / rivals)
        if view.hotels(guide) < hotels_to_ruin(view):
            return -STEP
        cash = view.cash[tourist]
        worths = {
            seat: worth(view, seat) + min(debts.get(seat, 0), cash) for seat in view.seats if seat != tourist
        }
        return RUIN if worths[guide] == max(worths.values()) else -RUIN
    if field not in view.tables.sold_on and sends_to_jail(view, field):
        return (fine(view, tourist) + STEP) / rivals
    return -STEP / rivals


def tour_value(view: Europoly, guide: int, tourist: int) -> float:
    return mean_best(view, guide, once_a_place(view, tourist, partial(route_value, view, guide, tourist)))


def best_tour(view: Europoly, guide: int) -> float:
    return max([tour_value(view, guide, tourist) for tourist in tourists(view, guide)], default=0)


def tour_threat(view: Europoly) -> float:
    """What the viewer stands to lose if a rival who could end the game gets the tour."""
    enough = hotels_to_ruin(view)
    rivals = [seat for seat in view.seats if seat != view.seat and view.hotels(seat) >= enough]
    if not rivals:
        return 0
    return max(0, best_tour(view, max(rivals, key=lambda seat: worth(view, seat)))) / len(view.seats)
