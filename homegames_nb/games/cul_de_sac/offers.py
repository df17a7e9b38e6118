"""The decision of the Offer phase."""

from collections.abc import Mapping

from ...engine import Allocation, IllegalMove, Random
from ...engine.answers import Entries, whole
from ...engine.chance import shuffled
from ...engine.wording import counted
from . import topics
from .state import Street, barred_totals, most_offers


class Offering(Allocation):
    """R14, R15, G5: dollars for each face-down room, by its place as text.

    `totals` are those still free, and `least` and `most` are the lowest and the highest of them.
    """

    __slots__ = ("most_targets", "taken", "totals")
    most_targets: int

    def __init__(self, street: Street, seat: int) -> None:
        places, cash = map(str, range(len(street.face_down[seat]))), street.cash[seat]
        self.taken = barred_totals(street, seat)
        self.most_targets = min(most_offers(street, seat), len(street.face_down[seat]))
        within_reach = range(1, cash + 1) if self.most_targets > 0 else ()
        self.totals = [total for total in within_reach if total not in self.taken]
        most, least = max(self.totals, default=0), min(self.totals, default=0)
        super().__init__(seat, topics.OFFER, places, most, least=least)

    def accept(self, answer: object) -> Mapping[str, int]:
        total = sum([whole(amount) or 0 for amount in answer.values()]) if isinstance(answer, Mapping) else 0
        if total in self.taken:
            raise IllegalMove(f"A rival has put down ${total} already. Choose another total (R15).")
        dollars = super().accept(answer)
        if len([amount for amount in dollars.values() if amount]) > self.most_targets:
            raise IllegalMove(f"Put money on at most {counted(self.most_targets, 'room')} (G5).")
        return dollars

    def sample(self, rng: Random) -> Mapping[str, int]:
        total = self.totals[int(rng.random() * len(self.totals))]
        rooms = shuffled(list(self.limits), rng)[: 1 + int(rng.random() * self.most_targets)]
        dollars = dict.fromkeys(self.limits, 0)
        for _ in range(total):
            dollars[rooms[int(rng.random() * len(rooms))]] += 1
        return Entries(dollars)
