"""Lemon Aid's bots: an all-rounder, and six that each change one habit to test one of the lab's questions."""

from typing import Any, NamedTuple

from ...bots import Strategy
from ...engine import Choose, Form
from ...mechanisms.haggling import Reply
from .bargaining import MOST_TOKENS, Action, filled_in
from .bidding import bids_of
from .components import Repair, Repairs
from .estimates import SPARE, appraise, plus, trust
from .state import A_REPAIR, Call, Garage, Lot, Offer, Promise, Side, Tokens


class Deal(NamedTuple):
    """An offer, and the VP that a bot thinks it would gain by it."""

    gain: float
    offer: Offer


class Sensible(Strategy):
    """Bids what a card is worth, trades when both sides gain, and keeps its word while a good name pays."""

    spare = SPARE  # The VP that it expects of a card kept for later.
    nerve = 0.8  # The share of a card's worth that it expects a rival to spend on topping its bid.
    safe, risky = 0.95, 0.45  # The chance that a lead lasts, beyond that rival's reach and within it.
    resale = 0.3  # The share of a rival's gain from a card that it hopes to get by selling it.
    fairness = 0.3  # Neither side of a deal should gain less than this share of what the other does.
    good_name = 1.0  # The VP that it will pay to keep a promise, for each turn still to come.
    credit = 2  # The most tokens that it believes anyone will pay later.
    scruple = 1.0  # The share of its own promises that it expects to keep.

    # Bidding.

    def wants(self, view: Garage) -> list[dict[Repair, float]]:
        """What one more card of each kind is worth to each seat, if it wins those that it leads on."""
        margins, cards = appraise(view, self.spare).margins, [view.spares(seat) for seat in view.seats]
        for lot in view.lots:
            if lot.leader is not None:
                cards[lot.leader] = plus(cards[lot.leader], (lot.card.repair,))
        return [margins(view.needs(seat), cards[seat]).gains for seat in view.seats]

    def best_bid(self, view: Garage, lot: Lot, wants: list[dict[Repair, float]]) -> tuple[float, Tokens]:
        """The likely profit and the tokens: either the fewest that lead, or enough to see the rivals off."""
        seat, repair, vp = view.seat, lot.card.repair, view.settings.token_vp
        mine, held, least = wants[seat][repair], view.numbers[seat], lot.shortfall(seat)
        worth = mine + self.resale * (max([one[repair] for one in wants]) - mine)
        cheapest = bids_of(held, least)[0]
        if worth <= len(cheapest) * vp:
            return 0.0, cheapest
        threat = 0
        for rival in view.auction.bidders[1:]:
            means = max(0, int(self.nerve * wants[rival][repair] / (vp or 0.1)))
            threat = max(threat, sum(lot.bids[rival] + view.numbers[rival][:means]))
        bids = [(self.risky, cheapest)]
        if enough := bids_of(held, max(least, threat - sum(lot.bids[seat]))):
            bids.append((self.safe, enough[0]))
        refund = view.settings.refund_outbid
        return max(
            [(lasts * worth - (lasts if refund else 1) * len(tokens) * vp, tokens) for lasts, tokens in bids]
        )

    def lot(self, view: Garage, decision: Choose[int | None]) -> int | None:
        wants = self.wants(view)
        best, choice = 0.0, None
        for place in decision.options:
            if place is not None and (lot := view.lots[place]).leader != view.seat:
                profit, _ = self.best_bid(view, lot, wants)
                if profit > best:
                    best, choice = profit, place
        return choice

    def tokens(self, view: Garage, decision: Choose[Tokens]) -> Tokens:
        """Every token costs the same, so of as many as it means to spend it bids the highest."""
        return self.best_bid(view, view.lots[decision.about], self.wants(view))[1]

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
            brings, costs = (
                float(count * view.settings.token_vp) for count in (min(promise, self.credit), promise)
            )
        else:
            spare = appraise(view, self.spare).spare
            brings, costs = 1.3 * spare, 0.7 * spare
        return brings * self.faith(view, debtor), costs * (self.scruple if debtor == view.seat else 1)

    def affordable(self, view: Garage, call: Call) -> bool:
        """Whether a debtor who thinks as this bot does would pay, to keep a good name."""
        debtor, claim = call
        if isinstance(claim, Repair):
            cost = appraise(view, self.spare).margins(view.needs(debtor), view.spares(debtor)).losses[claim]
        else:
            cost = claim * view.settings.token_vp
        return cost <= self.good_name * view.turns_left

    def honour(self, view: Garage, decision: Choose[bool]) -> bool:
        return self.affordable(view, decision.about)

    def best_call(self, view: Garage, calls: list[Call]) -> Call | None:
        """It waits for a claim that is worth making and likely to be met, until time runs short."""
        gains = appraise(view, self.spare).margins(view.needs(view.seat), view.spares(view.seat)).gains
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

    def gains(
        self, view: Garage, offer: Offer, cards: tuple[float, float] | None = None
    ) -> tuple[float, float]:
        """What its own offer gains this bot and the rival, given what the `cards` in it do for each."""
        mine, theirs = cards or self.card_gains(view, offer)
        vp = view.settings.token_vp
        received = vp if view.settings.deal_tokens_score else 0
        to_them, from_me = self.favour_worth(view, offer.by, offer.gives.favour)
        to_me, from_them = self.favour_worth(view, offer.to, offer.gets.favour)
        return (
            mine + received * offer.gets.tokens - vp * offer.gives.tokens + to_me - from_me,
            theirs + received * offer.gives.tokens - vp * offer.gets.tokens + to_them - from_them,
        )

    def card_gains(self, view: Garage, offer: Offer) -> tuple[float, float]:
        change, (by, to, gets, gives, keep) = appraise(view, self.spare).change, offer
        return change(view, by, gets, gives, keep), change(view, to, gives, gets, keep)

    def fair(self, mine: float, theirs: float) -> bool:
        return mine > 0 and mine >= self.fairness * theirs

    def best_terms(self, view: Garage, swap: Offer) -> Deal | None:
        """The price for these cards that suits it best, of those that it thinks both would take."""
        cards = self.card_gains(view, swap)
        buying = cards[0] > cards[1]
        payer = swap.by if buying else swap.to
        promises: list[Promise | None] = [None]
        if view.settings.favours and self.faith(view, payer):
            promises += [A_REPAIR, self.credit]
        best = None
        for promise in promises:
            for tokens in range(min(view.tokens[payer], MOST_TOKENS) + 1):
                gets = Side(swap.gets.cards) if buying else Side(swap.gets.cards, tokens, promise)
                gives = Side(swap.gives.cards, tokens, promise) if buying else Side(swap.gives.cards)
                offer = Offer(swap.by, swap.to, gets, gives, swap.keep)
                mine, theirs = self.gains(view, offer, cards)
                if (mine if buying else theirs) <= 0:
                    break
                if self.fair(mine, theirs) and self.fair(theirs, mine) and (not best or mine > best.gain):
                    best = Deal(mine, offer)
        return best

    def best_deal(self, view: Garage, rivals: list[int]) -> Deal | None:
        """It looks for a card that is worth more in other hands: one to buy, one to sell, or both."""
        seat, margins = view.seat, appraise(view, self.spare).margins
        mine = margins(view.needs(seat), view.spares(seat))
        deals = []
        for rival in rivals:
            theirs = margins(view.needs(rival), view.spares(rival))
            gets, gives = _best_moved(theirs.losses, mine.gains), _best_moved(mine.losses, theirs.gains)
            if gets or gives:
                deals.append(self.best_terms(view, Offer(seat, rival, Side(gets), Side(gives))))
        return max(filter(None, deals), key=lambda deal: deal.gain, default=None)

    def action(self, view: Garage, decision: Choose[Action | None]) -> Action | None:
        """It leaves its own cards until the bargaining is over, and never pesters someone who has said no."""
        if view.favours and (
            call := self.best_call(view, [one for one in decision.options if isinstance(one, Call)])
        ):
            return call
        failed = [{talk.offer.by, talk.offer.to} for talk in view.talks if not talk.agreed]
        rivals = [one for one in decision.options if isinstance(one, int) and {view.seat, one} not in failed]
        deal = self.best_deal(view, rivals)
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
        use = appraise(view, self.spare).holding(view.needs(view.seat), view.spares(view.seat)).use
        return use[0] if use else None


def _best_moved(losses: dict[Repair, float], gains: dict[Repair, float]) -> Repairs:
    """The one card, if any, whose taker would gain clearly more than its holder would lose."""
    best: Repairs = ()
    most = 0.3
    for repair, loss in losses.items():
        if gains[repair] - loss > most:
            best, most = (repair,), gains[repair] - loss
    return best


class Lowballer(Sensible):
    """Bids its lowest tokens first, and saves the 5 for a fight."""

    def tokens(self, view: Garage, decision: Choose[Tokens]) -> Tokens:
        return min(decision.options, key=lambda tokens: (len(tokens), sum(tokens)))


class Loner(Sensible):
    """Never deals, and so buys no card to sell."""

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
        if view.lots[decision.about].leader is None:
            return view.numbers[view.seat][:1]
        return super().tokens(view, decision)


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Lowballer(), Loner(), Swindler(), Trusting(), Idler(), Highballer())
}
