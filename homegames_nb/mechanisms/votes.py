"""Votes: by a show of hands on one motion, or by a secret, weighted ballot on several."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..engine import Choose, Decision, Event, Sealed, State, Topic


class Voted(Event):
    seat: int
    aye: bool

    @property
    def says(self) -> str:
        return "{seat:who} votes yes." if self.aye else "{seat:who} votes no."


class Counted(Event):
    motion: str
    ayes: int
    noes: int

    @property
    def says(self) -> str:
        return f"{{motion}} {'Carried' if self.ayes > self.noes else 'Lost'}, {{ayes}} to {{noes}}."


@dataclass(slots=True)
class Vote:
    """The votes on one motion, by seat: above 0 for it, below 0 against. Keep it in the state."""

    cast: dict[int, int] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum(self.cast.values())

    @property
    def carried(self) -> bool:
        """A tie does not carry."""
        return self.total > 0


async def show_of_hands(
    state: State, vote: Vote, voters: Sequence[int], topic: Topic, about: object = None
) -> bool:
    """Each voter in turn answers True or False, until the rest could not change the outcome.

    A proposer's own vote goes into `vote` beforehand.
    """
    for waiting, seat in zip(range(len(voters), 0, -1), voters, strict=True):
        if not -waiting < vote.total <= waiting:
            break
        aye = await Choose(seat, topic, (True, False), about)
        vote.cast[seat] = 1 if aye else -1
        state.record(topic.rule, Voted(seat, aye))
    return vote.carried


async def secret_ballot(
    voters: Sequence[int], motions: Iterable[str], ballot: Callable[[int], Decision[Any]]
) -> dict[str, Vote]:
    """Everyone votes on every motion at once. Returns the vote on each, without the abstentions.

    `ballot(seat)` is a `Form` with a field for each motion, whose answer is a signed weight, or 0 to abstain.
    """
    papers = await Sealed(voters, ballot)
    return {
        motion: Vote({seat: paper[motion] for seat, paper in papers.items() if paper[motion]})
        for motion in motions
    }


async def take_a_vote(
    state: State,
    motion: str,
    *,
    voters: Iterable[int] | None = None,
    secret: bool = False,
    shown_in: Vote | None = None,
    rule: str = "vote",
) -> bool:
    """Whether more are for the motion than against. Each is asked "vote", a `Choose` of True or False about it.

    Hands are shown in turn from the starting seat. If it is `secret`, all vote at once and only the count is told.
    """
    vote, seats = shown_in or Vote(), state.clockwise(state.first) if voters is None else list(voters)
    topic = Topic(
        "vote", rule, motion, tip="It is carried if more are for it than against. Weigh whom it helps most."
    )
    vote.cast.clear()
    if secret:
        ayes = sum((await Sealed(seats, lambda seat: Choose(seat, topic, (True, False), motion))).values())
        noes = len(seats) - ayes
    else:
        await show_of_hands(state, vote, seats, topic, motion)
        ayes, noes = (list(vote.cast.values()).count(side) for side in (1, -1))
    state.record(rule, Counted(motion, ayes, noes))
    return ayes > noes
