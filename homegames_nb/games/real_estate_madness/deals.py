"""What tokens and workers are worth to a bot, and the best trade that it can see."""

from collections.abc import Iterable

from .components import RESOURCES
from .estimates import Agenda, markets_left, supply_of, unmet
from .state import Bundle, Estate, Offer, hire_cost, wage

HASTE = 3.0  # How fast a wanted token's worth rises as the turns in which to buy it run out.
SWEETENER = 1  # Offered for each token, above its resale price.


def tokens_worth(view: Estate, agenda: Agenda, kind: int, tokens: int, lack: int) -> float:
    """Any token is worth its resale price. One that is lacked also saves a share of a trip to market."""
    worth: float = tokens * view.resale[kind]
    if lack <= 0:
        return worth
    size, turns = supply_of(view).sizes[kind], markets_left(view)
    trip = wage(view, view.seat) * (1 + HASTE * (lack / size + 0.5) / max(turns, 0.5) ** 1.2)
    return worth + min(trip, agenda.gain / 2) * min(tokens, lack) / min(size, lack)


def worker_worth(view: Estate, agenda: Agenda) -> float:
    return hire_cost(view, view.seat) - 1 if agenda.spare < 0 else wage(view, view.seat) + 1


def deal_worth(view: Estate, agenda: Agenda, gets: Bundle, gives: Bundle) -> float:
    """What the viewer would gain by a trade."""
    worth: float = gets.cash - gives.cash
    workers = gets.workers - gives.workers
    worth += workers * (
        worker_worth(view, agenda)
        if agenda.spare + workers >= 0 or workers > 0
        else hire_cost(view, view.seat)
    )
    for kind in range(len(RESOURCES)):
        tokens = gets[kind] - gives[kind]
        if tokens > 0:
            worth += tokens_worth(view, agenda, kind, tokens, agenda.lacks[kind])
        elif tokens < 0:
            missed = max(0, -tokens - agenda.surplus[kind])
            worth -= (-tokens - missed) * view.resale[kind]
            worth -= tokens_worth(view, agenda, kind, missed, agenda.lacks[kind] + missed)
            worth -= agenda.gain if missed and not markets_left(view) else 0
    return worth


def best_offer(view: Estate, rivals: Iterable[int]) -> Offer | None:
    """For tokens that a rival's plan has no use for, or for a worker: spare tokens in return, or else cash."""
    if not view.turns_left:
        return None
    seat, agenda, offers = view.seat, Agenda(view, view.seat), []
    for rival in rivals if agenda.rooms else ():
        wants = unmet(view, rival)
        for kind, resource in enumerate(RESOURCES):
            if (tokens := min(agenda.lacks[kind], -wants[kind])) > 0:
                price = tokens * _going_rate(view, kind)
                offers.append(
                    Offer(seat, rival, _payment(view, agenda, wants, price), Bundle(**{resource: tokens}))
                )
        if agenda.spare <= -1 and max(wants) <= 0 and view.tradable(rival)["workers"]:
            offers.append(Offer(seat, rival, Bundle(cash=max(0, wage(view, rival) + 2)), Bundle(workers=1)))
    gains = {
        offer: deal_worth(view, agenda, offer.gets, offer.gives)
        for offer in offers
        if offer.gives.cash <= view.cash[seat]
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else None


def _going_rate(view: Estate, kind: int) -> int:
    return max(1, view.resale[kind] + SWEETENER)


def _payment(view: Estate, agenda: Agenda, wants: list[int], price: int) -> Bundle:
    paid = {}
    for kind, resource in enumerate(RESOURCES):
        each = _going_rate(view, kind)
        paid[resource] = max(0, min(agenda.surplus[kind], wants[kind], price // each))
        price -= paid[resource] * each
    return Bundle(**paid, cash=price)
