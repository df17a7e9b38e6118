"""Who gets which card: proposals, votes, and what happens when nobody agrees."""

from collections.abc import Sequence

from ...engine import Choose, Plan, carry_out
from ...engine.chance import shuffled
from ...engine.plans import Steps
from ...mechanisms.votes import Vote, show_of_hands
from . import topics
from .state import Sweetener, Town, divider


async def hear_proposal(town: Town) -> bool:
    """R13, R14, G9, G10: the next speaker proposes a division, or passes. Returns whether one was agreed."""
    seat, town.speakers = town.speakers[0], town.speakers[1:]
    await lay_out(town, seat, topics.PROPOSE, propose)
    if not town.division:
        town.note("G9", "{:who} proposes nothing.", seat)
        town.proposer = None
        return False
    announce(town, seat)
    town.vote = Vote({seat: 1})
    road = town.on_the_road
    voters = [voter for voter in town.clockwise(seat)[1:] if voter in road]
    agreed = await show_of_hands(town, town.vote, voters, topics.VOTE, seat)
    town.note("R14", "The division passes." if agreed else "The division fails.")
    if agreed:
        town.divisions["agreed"] += 1
        if town.sweetener:
            town.pay(seat, town.sweetener.to, town.sweetener.points, "G10", "points")
    else:
        town.division = {}
    town.proposer, town.sweetener, town.vote = None, None, Vote()
    return agreed


async def lay_out(town: Town, seat: int, topic: str, steps: Steps) -> None:
    """The player tries the cards out in private, and then puts them down."""
    town.proposer = seat
    carry_out(steps, town, seat, await Plan(seat, topic, town, steps))


async def divide(town: Town, seat: int, *, may_pass: bool = False) -> None:
    """R13: a card for each car on the road. The last gets the one left over."""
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


async def propose(town: Town, seat: int) -> None:
    """G9, G10"""
    await divide(town, seat, may_pass=True)
    if town.division and town.settings.side_payment and (options := sweeteners(town, seat)):
        town.sweetener = await Choose(seat, topics.SWEETENER, (*options, None))


def sweeteners(town: Town, seat: int) -> list[Sweetener]:
    """G10"""
    most = min(town.settings.side_payment, town.points[seat])
    return [Sweetener(to, points) for points in range(1, most + 1) for to in town.on_the_road if to != seat]


def as_proposal(town: Town, places: Sequence[int], sweetener: Sweetener | None = None) -> tuple[object, ...]:
    """In a view: the answer to `propose` that gives the cars on the road the cards in these places."""
    return (*places[:-1], sweetener) if sweeteners(town, town.seat) else tuple(places[:-1])


def announce(town: Town, seat: int) -> None:
    shares = [one for driver, place in town.division.items() for one in (town.turned_up[place], driver)]
    town.note("G9", f"{{:who}} proposes {', '.join(['{} for {:who}'] * len(town.division))}.", seat, *shares)
    if town.sweetener:
        town.note("G10", "If it passes, {:who} gets {:points} from {:who}.", *town.sweetener, seat)


async def fall_back(town: Town) -> None:
    """R15, R16"""
    seat = divider(town)
    if seat is None:
        town.note("R16", "There is no agreement, and the cards are dealt at random.")
        town.divisions["dealt"] += 1
        deal_at_random(town)
    else:
        town.note("R15", "There is no agreement, so {:who} divides the cards.", seat)
        town.divisions["dictated"] += 1
        await lay_out(town, seat, topics.DIVIDE, divide)


def deal_at_random(town: Town) -> None:
    """R16, G16. If the cards fall short, some cars get none."""
    town.division = dict(zip(shuffled(town.on_the_road, town.lots), range(len(town.turned_up)), strict=False))
