"""What tokens and workers are worth to a bot, and the best trade that it can see."""

from collections.abc import Iterable, Iterator
from itertools import product

from .components import RESOURCES
from .estimates import Agenda, labor_worth, markets_left, supply_of, unmet
from .state import Bundle, Estate, Offer, Phase, hire_cost, wage

HASTE = 3.0  # How fast a wanted token's worth rises as the turns in which to buy it run out.
LOYALTY = 0.25  # Dollars. Other things being equal, a player keeps their own workers.
SMALLEST_GAIN = 0.75  # Dollars, to each side, for which it is worth making an offer.


def tokens_worth(view: Estate, agenda: Agenda, kind: int, tokens: int, lack: int) -> float:
    """Any token is worth its resale price. One that is lacked also saves a share of a trip to market."""
    worth: float = tokens * view.resale[kind]
    if lack <= 0:
        return worth
    size, turns = supply_of(view).sizes[kind], markets_left(view)
    trip = wage(view, agenda.seat) * (1 + HASTE * (lack / size + 0.5) / max(turns, 0.5) ** 1.2)
    if turns and view.phase is Phase.TRADING:  # At worst, a hired worker could fetch them.
        trip = min(trip, hire_cost(view, agenda.seat))
    return worth + min(trip, agenda.gain / 2) * min(tokens, lack) / min(size, lack)


def free_cash(view: Estate, agenda: Agenda) -> int:
    """What a player can part with. The last turn's wages come too late to pay for its steps."""
    return view.cash[agenda.seat] - (agenda.fees if view.turns_left == 1 else 0)


def deal_worth(view: Estate, agenda: Agenda, gets: Bundle, gives: Bundle) -> float:
    """What the agenda's owner would gain by a trade."""
    seat, cash, free = agenda.seat, gets.cash - gives.cash, free_cash(view, agenda)
    worth = cash + agenda.last_gain * ((free + cash >= 0) - (free >= 0))
    if workers := gets.workers - gives.workers:
        worth += labor_worth(view, seat, agenda.spare + workers) - labor_worth(view, seat, agenda.spare)
        worth -= LOYALTY * gives.workers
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


class Talks:
    """The viewer and one rival. Plans are public, so each can tell roughly what a deal does for the other."""

    def __init__(self, view: Estate, rival: int, own: Agenda | None = None) -> None:
        self.view = view
        self.own = own or Agenda(view, view.seat)
        self.theirs = Agenda(view, rival)

    def gains(self, gives: Bundle, gets: Bundle) -> tuple[float, float]:
        """To the viewer, and to the rival."""
        return deal_worth(self.view, self.own, gets, gives), deal_worth(self.view, self.theirs, gives, gets)

    def priced(self, gives: Bundle, gets: Bundle, share: float) -> Offer | None:
        """These goods, with the cash that comes nearest to giving the viewer that share of the joint gain."""
        view, rival = self.view, self.theirs.seat
        gives, gets = gives._replace(cash=0), gets._replace(cash=0)
        own, theirs = self.gains(gives, gets)
        price = round(own - share * (own + theirs))
        price = min(max(price, -free_cash(view, self.theirs)), free_cash(view, self.own))
        gives, gets = gives._replace(cash=max(0, price)), gets._replace(cash=max(0, -price))
        if gets.cash > view.cash[rival] or min(self.gains(gives, gets)) <= 0:
            return None
        return Offer(view.seat, rival, gives, gets)

    def swaps(self) -> Iterator[tuple[Bundle, Bundle]]:
        """What it might give and get: one side's spare tokens that the other lacks, and a worker either way."""
        view, own, theirs = self.view, self.own, self.theirs
        lends, borrows = (min(1, view.tradable(one.seat)["workers"]) for one in (own, theirs))
        for gives, gets in product(_spared(own, theirs), _spared(theirs, own)):
            if any(gives) or any(gets):
                yield gives, gets
            if lends:
                yield gives._replace(workers=1), gets
            if borrows:
                yield gives, gets._replace(workers=1)


def _spared(giver: Agenda, taker: Agenda) -> list[Bundle]:
    """Nothing, or else all that the giver can spare and the taker lacks."""
    tokens = Bundle(*map(min, giver.surplus, taker.lacks))
    return [Bundle(), tokens] if any(tokens) else [tokens]


def best_offer(view: Estate, rivals: Iterable[int]) -> Offer | None:
    """The deal that does most for both sides, at a price that splits its gain evenly."""
    if not view.turns_left:
        return None
    own, best, most = Agenda(view, view.seat), None, SMALLEST_GAIN
    in_need = own.spare < 0 or free_cash(view, own) < 0
    for rival in rivals:
        needs = zip(own.lacks, own.surplus, unmet(view, rival), strict=True)
        if not in_need and not any(
            (lack and want < 0) or (spare and want > 0) for lack, spare, want in needs
        ):
            continue
        talks = Talks(view, rival, own)
        for gives, gets in talks.swaps():
            offer = talks.priced(gives, gets, 0.5)
            if offer and (gain := min(talks.gains(offer.gives, offer.gets))) > most:
                best, most = offer, gain
    return best
