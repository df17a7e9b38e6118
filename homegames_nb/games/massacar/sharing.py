"""Who gets which card: proposals, votes, and what happens when nobody agrees."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import Choose, Plan, carry_out, replaceable
from ...engine.chance import shuffled
from ...engine.plans import Steps
from ...mechanisms.votes import Vote, show_of_hands
from . import events, topics
from .state import Sweetener, Town, divider, votes_needed


@replaceable
def speaking_order(town: Town) -> list[int]:
    """G9: each player on the road has one go at proposing, clockwise from the lead."""
    return town.from_the_lead(town.on_the_road) * town.settings.proposals


@replaceable
async def hear_proposal(town: Town) -> bool:
    """R13, G9, G10: the next speaker passes or proposes, and pays any sweetener if the division is agreed."""
    seat, town.speakers = town.speakers[0], town.speakers[1:]
    await lay_out(town, seat, topics.PROPOSE, propose)
    cards = tuple([town.turned_up[place] for place in town.division.values()])
    town.record("G9", events.Proposed(seat, tuple(town.division), cards))
    if not cards:
        town.proposer = None
        return False
    if offer := town.sweetener:
        town.record("G10", events.Sweetened(seat, offer.to, offer.points))
    agreed = await take_vote(town, seat)
    town.record("R14", events.VoteCounted(agreed))
    if agreed:
        town.divisions["agreed"] += 1
        if offer:
            town.pay(seat, offer.to, offer.points, "G10", "points")
    else:
        town.division = {}
    town.proposer, town.sweetener, town.vote = None, None, Vote()
    return agreed


@dataclass(slots=True)
class Poll(Vote):
    """A vote in which the ayes must lead by more than a margin."""

    margin: int = 0

    @property
    def total(self) -> int:
        return sum(self.cast.values()) - self.margin


@replaceable
async def take_vote(town: Town, proposer: int) -> bool:
    """R14, R17, G9: the others on the road show hands, clockwise from the proposer, until the outcome is certain."""
    town.vote, road = Vote({proposer: 1}), town.on_the_road
    voters = [voter for voter in town.clockwise(proposer)[1:] if voter in road]
    margin = 2 * votes_needed(town) - len(road) - 1
    return await show_of_hands(town, Poll(town.vote.cast, margin), voters, topics.VOTE, proposer)


async def lay_out(town: Town, seat: int, topic: str, steps: Steps) -> None:
    """The player tries the cards out in private, and then puts them down."""
    town.proposer = seat
    carry_out(steps, town, seat, await Plan(seat, topic, town, steps, summary=topics.left_over))


@replaceable
async def divide(town: Town, seat: int, *, may_pass: bool = False) -> None:
    """R13: each car on the road gets exactly one card, and so the last gets the one left over."""
    *others, last = town.on_the_road
    places = list(range(len(town.turned_up)))
    for driver in others:
        options = [*places, None] if may_pass and not town.division else places
        place: int | None = await Choose(seat, topics.CARD, options, driver)
        if place is None:
            return
        town.division[driver] = place
        places.remove(place)
    town.division[last] = places[0]


@replaceable
async def propose(town: Town, seat: int) -> None:
    """G9, G10: a proposal is a whole division, with a sweetener if any is allowed."""
    await divide(town, seat, may_pass=True)
    if town.division and (options := sweeteners(town, seat)):
        town.sweetener = await Choose(seat, topics.SWEETENER, (*options, None))


@replaceable
def sweeteners(town: Town, seat: int) -> list[Sweetener]:
    """G10: where side payments are allowed, a proposer may offer some of their VP to one other on the road."""
    most = min(town.settings.side_payment, town.points[seat])
    return [Sweetener(to, points) for points in range(1, most + 1) for to in town.on_the_road if to != seat]


def as_proposal(town: Town, places: Sequence[int], sweetener: Sweetener | None = None) -> tuple[object, ...]:
    """In a view: the answer to `propose` that gives the cars on the road the cards in these places."""
    return (*places[:-1], sweetener) if sweeteners(town, town.seat) else tuple(places[:-1])


@replaceable
async def fall_back(town: Town) -> None:
    """R15, R16: with no agreement the divider shares out the cards freely, or if there is none, chance does."""
    seat = divider(town)
    town.record("R16" if seat is None else "R15", events.NoAgreement(seat))
    if seat is None:
        town.divisions["dealt"] += 1
        deal_at_random(town)
    else:
        town.divisions["dictated"] += 1
        await lay_out(town, seat, topics.DIVIDE, divide)


@replaceable
def deal_at_random(town: Town) -> None:
    """R16, G16: the cards are dealt at random, and if they fall short some cars get none."""
    town.division = dict(zip(shuffled(town.on_the_road, town.lots), range(len(town.turned_up)), strict=False))
