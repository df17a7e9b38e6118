"""MassaCar's bots: an all-rounder, two that test the auction, and three that test the vote."""

from math import ceil, inf
from operator import sub

from ...bots import Strategy
from ...engine import Amount, Choose, Plan, add_up
from .components import FACES, REROLL, Outcome
from .estimates import card_worths, prospects_of
from .probes import bid_costs
from .sharing import as_proposal, sweeteners
from .stakes import SLIGHT, Places, Stakes, stakes
from .state import Sweetener, Town, Tweak, divider, nudge, votes_needed

PASS = (None,)


class Sensible(Strategy):
    """Prices every card by its car's likely end, and holds out when the next proposal may be better."""

    nerve = 1.0  # The most that it trusts the next speaker's proposal to pass. Chance picks from 0 to this.
    whim = (
        -0.15,
        0.45,
    )  # What chance adds to a bid, so that rivals cannot read it. Winning also delays a rival.

    # Sharing out the cards.

    def demands(self, view: Town, table: Stakes) -> list[float]:
        """What each player on the road wants for a vote: the fallback, and part of what waiting should add."""
        road = view.on_the_road
        if not view.speakers or view.speakers[0] not in road:
            return table.fallback
        following = table.best_passing(road.index(view.speakers[0]), table.fallback, votes_needed(view))
        if following is None:
            return table.fallback
        trust, gains = view.random.uniform(0, self.nerve), table.gains(following)
        return [usual + trust * max(0.0, gain) for usual, gain in zip(table.fallback, gains, strict=True)]

    def propose(self, view: Town, decision: Plan) -> tuple[object, ...]:
        """Its favourite of the divisions that it guesses will pass, or failing that of those that might."""
        table = stakes(view)
        proposal = self.proposal(view, table, demands := self.demands(view, table))
        if proposal is PASS and demands != table.fallback:
            me = view.on_the_road.index(view.seat)
            return self.proposal(view, table, [*table.fallback[:me], demands[me], *table.fallback[me + 1 :]])
        return proposal

    def proposal(self, view: Town, table: Stakes, demands: list[float]) -> tuple[object, ...]:
        """The best that meets enough of these demands, with a sweetener if one pays."""
        me, needed = view.on_the_road.index(view.seat), votes_needed(view)
        best: tuple[object, ...] = PASS
        most = -inf
        for offer in (None, *sweeteners(view, view.seat)):
            paid = side_payments(view, view.seat, offer)
            places = table.best_passing(me, list(map(sub, demands, paid)), needed)
            if places and table.edges[places][me] + paid[me] > most:
                best, most = as_proposal(view, places, offer), table.edges[places][me] + paid[me]
        return best

    def vote(self, view: Town, decision: Choose[bool]) -> bool:
        table, me = stakes(view), view.on_the_road.index(view.seat)
        edge = table.edges[tuple(view.division.values())][me]
        edge += side_payments(view, decision.about, view.sweetener)[me] + SLIGHT
        return edge >= table.fallback[me] and edge >= self.demands(view, table)[me]

    def divide(self, view: Town, decision: Plan) -> Places:
        """Its favourite division. If a house rule lets it divide from the shop, that is the worst for the others."""
        table, road = stakes(view), view.on_the_road
        return (table.favourite(road.index(view.seat)) if view.seat in road else table.worst_for_all())[:-1]

    # Rolling.

    def tweak(self, view: Town, decision: Choose[Tweak | None]) -> Tweak | None:
        car, outlook = view.cars[view.seat], prospects_of(view, view.seat)
        worth = {outcome: outlook.after(outcome) for outcome in Outcome}

        def value(tweak: Tweak | None) -> float:
            if tweak is None:
                return worth[view.outcome(car)] + SLIGHT
            ability, die = tweak
            faces = range(1, FACES + 1) if ability is REROLL else [car.dice[die] + nudge(view, ability)]
            return add_up([worth[view.outcome(car.with_die(die, face))] for face in faces]) / len(faces)

        return max(decision.options, key=value)

    # Bidding.

    def bid(self, view: Town, decision: Amount) -> int:
        """What the repair is worth to it, give or take a little, and rounded down."""
        return decision.nearest(fair_bid(view) + view.random.uniform(*self.whim))


def fair_bid(view: Town) -> float:
    """The bid whose cost a repair just repays, if it is as likely to lose as to win."""
    winning, losing = bid_costs(view, view.seat)
    return prospects_of(view, view.seat).repair_gain / max(SLIGHT, winning + losing)


def side_payments(view: Town, proposer: int, offer: Sweetener | None) -> list[float]:
    """What a sweetener adds to the edge of each player on the road."""
    if offer is None:
        return [0.0] * len(view.turned_up)
    edge = offer.points * len(view.seats) / (len(view.seats) - 1)
    return [edge * ((seat == offer.to) - (seat == proposer)) for seat in view.on_the_road]


class Cheapskate(Sensible):
    """Never bids for a repair."""

    def bid(self, view: Town, decision: Amount) -> int:
        return 0


class Spender(Sensible):
    """Rounds a repair's worth up, not down, and so wins most auctions."""

    def bid(self, view: Town, decision: Amount) -> int:
        return decision.nearest(ceil(fair_bid(view)))


class Holdout(Sensible):
    """Proposes nothing and refuses every deal, so as to force the fallback."""

    def propose(self, view: Town, decision: Plan) -> tuple[object, ...]:
        return PASS

    def vote(self, view: Town, decision: Choose[bool]) -> bool:
        return False


class Diplomat(Sensible):
    """Proposes what is best for the whole table, and accepts any card that is better than a random one."""

    def propose(self, view: Town, decision: Plan) -> tuple[object, ...]:
        return as_proposal(view, stakes(view).best_for_all())

    def vote(self, view: Town, decision: Choose[bool]) -> bool:
        own, offer = card_worths(view, view.seat), view.sweetener
        paid = offer.points if offer and offer.to == view.seat else 0
        return own[view.division[view.seat]] + paid >= add_up(own) / len(own) - SLIGHT


class Underdog(Sensible):
    """Holds out only while it is alone in last place, when the fallback lets it divide the cards."""

    advises = False

    def propose(self, view: Town, decision: Plan) -> tuple[object, ...]:
        return PASS if divider(view) == view.seat else super().propose(view, decision)

    def vote(self, view: Town, decision: Choose[bool]) -> bool:
        return divider(view) != view.seat and super().vote(view, decision)


BOTS = {bot.__name__: bot for bot in (Sensible(), Cheapskate(), Spender(), Holdout(), Diplomat(), Underdog())}
