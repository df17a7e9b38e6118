"""How the bots size up the auction: who could take a card from whom, and what each bid would then bring."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from .bidding import legal_bids
from .components import without
from .estimates import Margins, bid_costs, stakes
from .state import Garage, Lot, Tokens

OUTGUNNED = 0.75  # The chance that a rival takes a card, if they would win the fight for it,
TEMPTED = 0.2  # and if they would lose that fight but can afford to start it.
SPITE = 0.3  # The share of a leader's loss that a bidder counts as a gain.


@lru_cache(maxsize=8192)
def wins_fight(gap: int, attacker: Tokens, means: int, defender: Tokens, their_means: int) -> bool:
    """Whether a bidder who is `gap` behind can make a raise that the leader does best not to answer.

    Tokens once bid are gone, so each side will spend up to its `means` in tokens again at every raise.
    """
    for count, token in enumerate(attacker[:means], 1):
        gap -= token
        if gap < 0 and not wins_fight(-gap, defender, their_means, attacker[count:], means):
            return True
    return False


@lru_cache(maxsize=1024)
def _worth_trying(held: Tokens, legal: tuple[Tokens, ...]) -> dict[Tokens, Tokens]:
    """The highest and the lowest legal bid of each size, and the tokens that each would leave."""
    sizes: dict[int, list[Tokens]] = {}
    for tokens in legal:
        sizes.setdefault(len(tokens), []).append(tokens)
    return {bid: without(held, bid) for alike in sizes.values() for bid in (alike[0], alike[-1])}


class Bidder(NamedTuple):
    """One player's part in the contest for a card."""

    total: int  # Already on it.
    tokens: Tokens
    means: int  # The most tokens that one raise is worth to them.
    reach: int  # The total that those would make.


class Contest(NamedTuple):
    """A card in the row, as the viewer sees it."""

    worth: float
    own: Bidder
    rivals: list[Bidder]

    def holds(self, total: int, left: Tokens) -> float:
        """The chance that a lead with this total lasts, with those tokens left to defend it."""
        chance = 1.0
        for theirs, tokens, means, reach in self.rivals:
            if reach > total:
                lost = wins_fight(total - theirs, tokens, means, left, self.own.means)
                chance *= 1 - (OUTGUNNED if lost else TEMPTED)
        return chance


class Row:
    """The cards on sale, for the seat whose go it is. Each seat's `margins` count the cards that it leads on as won."""

    def __init__(self, view: Garage, margins: Sequence[Margins], resale: float) -> None:
        self.view, self.margins, self.resale = view, margins, resale
        self.stakes = stakes(view, view.seat)
        self.led = [self.contest(lot) for lot in view.lots if lot.leader == view.seat]

    def use(self, lot: Lot, seat: int) -> float:
        """What the card is worth to that seat's own car, now or later."""
        margins = self.margins[seat]
        return (margins.losses if seat == lot.leader else margins.gains)[lot.card.repair]

    def bidder(self, lot: Lot, seat: int, use: float) -> Bidder:
        total, tokens = sum(lot.bids[seat]), self.view.numbers[seat]
        means = int(use / (self.stakes.given or 0.1)) if use > 0 else 0
        return Bidder(total, tokens, means, total + sum(tokens[:means]))

    def contest(self, lot: Lot) -> Contest:
        view, seat = self.view, self.view.seat
        uses = [self.use(lot, each) for each in view.seats]
        worth = uses[seat] + self.resale * (max(uses) - uses[seat])
        if lot.leader is not None and lot.leader != seat:
            worth += SPITE * uses[lot.leader]
        rivals = [
            self.bidder(lot, rival, uses[rival]) for rival in view.auction.bidders[1:] if uses[rival] > 0
        ]
        for other in view.lots:  # Each like card with no bid will draw one rival off.
            if other.leader is None and other.card.repair is lot.card.repair and other is not lot:
                del rivals[:1]
        return Contest(worth, self.bidder(lot, seat, uses[seat]), rivals)

    def defence(self, left: Tokens) -> float:
        """What the cards that the seat leads on should bring, with those tokens left."""
        total = 0.0
        for contest in self.led:
            total += contest.worth * contest.holds(contest.own.total, left)
        return total

    def best_bid(self, places: Iterable[int], least: float, whim: float) -> tuple[int | None, Tokens]:
        """Of the bids that should bring more than `least`, the best, give or take `whim` VP for each card.

        No bid costs more than the card is worth to the seat's own car.
        """
        view = self.view
        held = view.numbers[view.seat]
        bids = bid_costs(view, held)
        best: tuple[int | None, Tokens] = None, ()
        most = least
        for place in places:
            lot = view.lots[place]
            use = self.use(lot, view.seat)
            if use <= bids[0].cost:
                continue
            tries, contest = _worth_trying(held, legal_bids(view, lot, view.seat)), None
            fancy = whim * view.random.random()
            for tokens, total, cost in bids:
                if cost >= use:
                    break
                if (left := tries.get(tokens)) is not None:
                    contest = contest or self.contest(lot)
                    chance = contest.holds(contest.own.total + total, left)
                    profit = chance * contest.worth - self.stakes.spent(chance) * cost + self.defence(left)
                    if profit > least and profit + fancy > most:
                        most, best = profit + fancy, (place, tokens)
        return best
