"""Lemon Aid's bots: an all-rounder, and six that each change one habit to test one of the lab's questions."""

from math import inf
from typing import Any, NamedTuple

from ...bots import Strategy
from ...engine import Choose, Form
from ...mechanisms.haggling import Reply
from .bargaining import Action, filled_in
from .components import Repair, Repairs, kinds_of
from .contests import Row
from .estimates import (
    SPARE,
    Margins,
    appraise,
    change,
    holding,
    margins,
    plus,
    stakes,
    trust,
)
from .state import (
    A_REPAIR,
    Call,
    Garage,
    Offer,
    Promise,
    Side,
    Tokens,
    favour_called,
    fine_due,
    promises,
    tradable_tokens,
)


class Deal(NamedTuple):
    """An offer, and the VP that a bot thinks it would gain by it."""

    gain: float
    offer: Offer


class Sensible(Strategy):
    """Bids what a card is worth, trades when both sides gain, and keeps its word while a good name pays."""

    spare = SPARE  # The VP that it expects of a card kept for later.
    resale = 0.3  # The share of a rival's gain from a card that it hopes to get by selling it.
    whim = 1.5  # The most VP by which chance sways its choice among bids that pay, so that rivals cannot read it.
    fairness = 0.3  # Neither side of a deal should gain less than this share of what the other does.
    good_name = 1.0  # The VP that it will pay to keep a promise, for each turn still to come.
    credit = 2  # The most tokens that it believes anyone will pay later.
    scruple = 1.0  # The share of its own promises that it expects to keep.

    def margins_of(self, view: Garage, seat: int) -> Margins:
        return margins(appraise(view, self.spare), view.needs(seat), view.spares(seat))

    # Bidding.

    def row(self, view: Garage) -> Row:
        appraisal = appraise(view, self.spare)
        cards = [*map(kinds_of, view.cards)]
        for lot in view.lots:
            if (leader := lot.leader) is not None:
                cards[leader] = plus(cards[leader], lot.card.repair)
        return Row(
            view, [margins(appraisal, view.needs(seat), held) for seat, held in enumerate(cards)], self.resale
        )

    def lot(self, view: Garage, decision: Choose[int | None]) -> int | None:
        """A pass is final, so it leaves the cards that the bot leads on undefended."""
        places = [
            place for place in decision.options if place is not None and view.lots[place].leader != view.seat
        ]
        if not places:
            return None
        row = self.row(view)
        return row.best_bid(places, row.defence(()), self.whim)[0]

    def tokens(self, view: Garage, decision: Choose[Tokens]) -> Tokens:
        _, tokens = self.row(view).best_bid([decision.about], -inf, 0)
        return tokens or decision.options[0]

    # Favours.

    def faith(self, view: Garage, debtor: int) -> float:
        """The chance that a new promise is kept: none if one is already open, or the end is too near."""
        if view.turns_left < 3 or any(favour.debtor == debtor for favour in view.favours):
            return 0.0
        return trust(view.kept[debtor], view.broken[debtor])

    def favour_worth(self, view: Garage, debtor: int, promise: Promise | None) -> tuple[float, float]:
        """What a promise brings the creditor, and costs the debtor. A repair is called in when it is dearest."""
        if promise is None:
            return 0.0, 0.0
        if isinstance(promise, int):
            vp = float(stakes(view, debtor).given)
            brings, costs = min(promise, self.credit) * vp, promise * vp
        else:
            spare = appraise(view, self.spare).spare
            brings, costs = 1.3 * spare, 0.7 * spare
        return brings * self.faith(view, debtor), costs * (self.scruple if debtor == view.seat else 1)

    def affordable(self, view: Garage, call: Call) -> bool:
        """Whether a debtor who thinks as this bot does would pay, to keep a good name and escape any fine."""
        debtor, claim = call
        if isinstance(claim, Repair):
            cost = self.margins_of(view, debtor).losses[claim]
        else:
            cost = claim * stakes(view, debtor).given
        return cost <= self.good_name * view.turns_left + fine_due(view, favour_called(view, call))

    def honour(self, view: Garage, decision: Choose[bool]) -> bool:
        return self.affordable(view, decision.about)

    def best_call(self, view: Garage, calls: list[Call]) -> Call | None:
        """It waits for a claim that is worth making and likely to be met, until time runs short."""
        gains = self.margins_of(view, view.seat).gains
        ripe = [
            call
            for call in calls
            if view.can_meet(call) and (view.turns_left < 2 or self.affordable(view, call))
        ]
        return max(
            ripe,
            key=lambda call: gains[call.claim] if isinstance(call.claim, Repair) else call.claim,
            default=None,
        )

    # Deals.

    def gains(self, view: Garage, offer: Offer) -> tuple[float, float]:
        """What its own offer gains this bot and the rival."""
        mine, theirs = self.card_gains(view, offer)
        vp, received, _, _ = stakes(view, view.seat)
        to_them, from_me = self.favour_worth(view, offer.by, offer.gives.favour)
        to_me, from_them = self.favour_worth(view, offer.to, offer.gets.favour)
        return (
            mine + received * offer.gets.tokens - vp * offer.gives.tokens + to_me - from_me,
            theirs + received * offer.gives.tokens - vp * offer.gets.tokens + to_them - from_them,
        )

    def card_gains(self, view: Garage, offer: Offer) -> tuple[float, float]:
        """The same, for the cards alone."""
        appraisal, (by, to, gets, gives, keep) = appraise(view, self.spare), offer
        return (
            change(appraisal, view.needs(by), view.spares(by), gets.cards, gives.cards, keep),
            change(appraisal, view.needs(to), view.spares(to), gives.cards, gets.cards, keep),
        )

    def fair(self, mine: float, theirs: float) -> bool:
        return mine > 0 and mine >= self.fairness * theirs

    def best_terms(self, view: Garage, swap: Offer) -> Deal | None:
        """The price for these cards that suits it best, of those that it thinks both would take."""
        mine, theirs = self.card_gains(view, swap)
        buying = mine > theirs
        payer, buyers, sellers = (swap.by, mine, theirs) if buying else (swap.to, theirs, mine)
        vp, received, _, _ = stakes(view, view.seat)
        allowed = promises(view, payer) if self.faith(view, payer) else ()
        most, price = 0.0, None
        usual: tuple[Promise, ...] = A_REPAIR, self.credit
        for promise in (None, *[promise for promise in usual if promise in allowed]):
            brings, costs = self.favour_worth(view, payer, promise)
            for tokens in range(tradable_tokens(view, payer) + 1):
                buyer, seller = buyers - vp * tokens - costs, sellers + received * tokens + brings
                if buyer <= 0:
                    break
                gain = buyer if buying else seller
                if gain > most and self.fair(buyer, seller) and self.fair(seller, buyer):
                    most, price = gain, (tokens, promise)
        if price is None:
            return None
        gets = Side(swap.gets.cards) if buying else Side(swap.gets.cards, *price)
        gives = Side(swap.gives.cards, *price) if buying else Side(swap.gives.cards)
        return Deal(most, Offer(swap.by, swap.to, gets, gives, swap.keep))

    def best_deal(self, view: Garage, rivals: list[int]) -> Deal | None:
        """It looks for a card that is worth more in other hands: one to buy, one to sell, or both."""
        seat, appraisal = view.seat, appraise(view, self.spare)
        mine = margins(appraisal, view.needs(seat), view.spares(seat))
        best = None
        for rival in rivals:
            theirs = margins(appraisal, view.needs(rival), view.spares(rival))
            gets = _best_moved(theirs.losses, mine.gains, view.needs(seat)) if theirs.losses else ()
            gives = _best_moved(mine.losses, theirs.gains, view.needs(rival)) if mine.losses else ()
            if gets or gives:
                deal = self.best_terms(view, Offer(seat, rival, Side(gets), Side(gives)))
                if deal and (best is None or deal.gain > best.gain):
                    best = deal
        return best

    def action(self, view: Garage, decision: Choose[Action | None]) -> Action | None:
        """It leaves its own cards until the bargaining is over, and never pesters someone who has said no."""
        calls = [one for one in decision.options if isinstance(one, Call)] if view.favours else []
        if calls and (call := self.best_call(view, calls)):
            return call
        rivals = [one for one in decision.options if type(one) is int]
        for _, offer, agreed in view.talks:
            if not agreed and view.seat in (offer.by, offer.to):
                rivals = [rival for rival in rivals if rival not in (offer.by, offer.to)]
        deal = self.best_deal(view, rivals) if rivals else None
        return deal.offer.to if deal else None

    def offer(self, view: Garage, decision: Form) -> dict[str, Any] | None:
        deal = self.best_deal(view, [decision.about])
        return filled_in(deal.offer) if deal else None

    def reply(self, view: Garage, decision: Choose[Reply]) -> Reply:
        offer = decision.about.seen_by(view.seat)
        mine, theirs = self.gains(view, offer)
        good = self.fair(mine, theirs)
        better = self.best_terms(view, offer) if Reply.COUNTER in decision.options else None
        if better and (not good or better.gain > mine + 0.5):
            return Reply.COUNTER
        return Reply.ACCEPT if good else Reply.REFUSE

    def counter(self, view: Garage, decision: Form) -> dict[str, Any] | None:
        deal = self.best_terms(view, decision.about.seen_by(view.seat))
        return filled_in(deal.offer) if deal else None

    def repair(self, view: Garage, decision: Choose[Repair | None]) -> Repair | None:
        _, use = holding(appraise(view, self.spare), view.needs(view.seat), view.spares(view.seat))
        return next(filter(decision.options.__contains__, use), None)


def _best_moved(losses: dict[Repair, float], gains: dict[Repair, float], needs: Repairs) -> Repairs:
    """The one card, if any, whose taker needs it now, and would gain clearly more than its holder would lose."""
    best: Repairs = ()
    most = 0.3
    for repair, loss in losses.items():
        if repair in needs and gains[repair] - loss > most:
            best, most = (repair,), gains[repair] - loss
    return best


class Lowballer(Sensible):
    """Bids its lowest tokens first, and saves the 5 for a fight."""

    def tokens(self, view: Garage, decision: Choose[Tokens]) -> Tokens:
        return min(decision.options, key=lambda tokens: (len(tokens), sum(tokens)))


class Loner(Sensible):
    """Never deals, and so hopes to sell no card."""

    resale = 0.0

    def best_terms(self, view: Garage, swap: Offer) -> None:
        return None

    def reply(self, view: Garage, decision: Choose[Reply]) -> Reply:
        return Reply.REFUSE


class Idler(Loner):
    """Never bids or deals, and just scores its tokens."""

    def lot(self, view: Garage, decision: Choose[int | None]) -> None:
        return None


class Trusting(Sensible):
    """Believes every promise, whatever the record, and always keeps its own."""

    def faith(self, view: Garage, debtor: int) -> float:
        return 1.0 if view.turns_left else 0.0

    def honour(self, view: Garage, decision: Choose[bool]) -> bool:
        return True


class Swindler(Sensible):
    """Pays with promises whenever it can, and keeps none."""

    scruple = 0.0

    def faith(self, view: Garage, debtor: int) -> float:
        return 1.0 if debtor == view.seat and view.turns_left else super().faith(view, debtor)

    def honour(self, view: Garage, decision: Choose[bool]) -> bool:
        return False


class Highballer(Sensible):
    """Opens the bidding on a card with its highest token, and never with more than one."""

    advises = False

    def tokens(self, view: Garage, decision: Choose[Tokens]) -> Tokens:
        highest = view.numbers[view.seat][:1]
        if view.lots[decision.about].leader is None and highest in decision.options:
            return highest
        return super().tokens(view, decision)


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Lowballer(), Loner(), Swindler(), Trusting(), Idler(), Highballer())
}
