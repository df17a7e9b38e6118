"""MassaCar's bots: an all-rounder, two that test the auction, and three that test the vote."""

from math import ceil

from ...bots import Strategy
from ...engine import Amount, Choose, Plan, add_up
from .components import FACES, REROLL, Outcome
from .estimates import card_worths, prospects_of
from .probes import bid_costs
from .sharing import as_proposal, sweeteners
from .stakes import Places, stakes
from .state import Sweetener, Town, Tweak, divider, nudge, votes_needed

PASS = (None,)
SLIGHT = 1e-9  # Differences below this are rounding.


class Sensible(Strategy):
    """Prices every card by its car's likely end, and backs any division that beats the fallback."""

    # Sharing out the cards.

    def propose(self, view: Town, decision: Plan) -> tuple[object, ...]:
        """The division that it likes best, of those that enough voters should prefer to the fallback."""
        table, road = stakes(view), view.on_the_road
        me, needed = road.index(view.seat), votes_needed(view)
        best: tuple[object, ...] = PASS
        most = table.fallback[me] + SLIGHT
        for offer in (None, *sweeteners(view, view.seat)):
            paid = side_payments(view, view.seat, offer)
            needs = [usual - extra - SLIGHT for usual, extra in zip(table.fallback, paid, strict=True)]
            for places, edges in table.edges.items():
                if edges[me] + paid[me] > most and sum(map(float.__ge__, edges, needs)) >= needed:
                    best, most = as_proposal(view, places, offer), edges[me] + paid[me]
        return best

    def vote(self, view: Town, decision: Choose[bool]) -> bool:
        me = view.on_the_road.index(view.seat)
        gain = stakes(view).gains(tuple(view.division.values()))[me]
        return gain + side_payments(view, decision.about, view.sweetener)[me] >= -SLIGHT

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
        """What the repair is worth to it, rounded down."""
        return decision.nearest(fair_bid(view))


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
