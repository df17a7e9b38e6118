"""Boom Town's last two turns: the objections, and the planning committee's vote."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...engine import Choose, Form, Next, Random, Sealed, Subset, replaceable
from ...engine.chance import shuffled
from ...engine.wording import counted
from ...mechanisms.votes import Vote, secret_ballot
from . import events, topics
from .scoring import VOTED, count_points, scores
from .state import (
    Objection,
    Phase,
    Town,
    approved,
    desirability,
    objections_allowed,
    token_for,
    turn_order,
    votes_of,
)


@replaceable
async def objections(town: Town) -> Next:
    """R3, R22, G5: in turn 7 the players name the developments that they object to."""
    town.begin_round()
    town.phase = Phase.OBJECTIONS
    stakes = {name: town.stakes(*place) for name, place in town.developments().items()}
    for group in turn_order(town) if stakes else ():
        seats = [seat for seat in group if objections_allowed(town, seat) > 0]
        if len(seats) > 1:
            for seat, names in (await Sealed(seats, partial(objection_choice, town, stakes))).items():
                lodge(town, seat, names)
        elif seats:
            lodge(town, seats[0], await objection_choice(town, stakes, seats[0]))
    return vote


def objection_choice(town: Town, stakes: Mapping[str, Sequence[int]], seat: int) -> Subset[str]:
    """The developments that cost the seat most are listed first."""
    names = sorted(open_to_objection(town, seat), key=lambda name: stakes[name][seat])
    return Subset(seat, topics.OBJECT_TO, names, most=objections_allowed(town, seat))


@replaceable
def open_to_objection(town: Town, seat: int) -> list[str]:
    """R22, G12: a player may object to any development that stands, their own included."""
    return list(town.developments())


@replaceable
def lodge(town: Town, seat: int, names: tuple[str, ...]) -> None:
    """R23, R24: a development under objection is marked, and further objections to it add nothing."""
    standing = town.developments()
    for name in names:
        tile, zone = standing[name]
        town.objections.setdefault(name, Objection(tile, zone.name)).by += (seat,)
        town.record("R22", events.Objected(seat, tile, zone.name))
    if not names:
        town.record("G12", events.NoObjection(seat))


@replaceable
async def vote(town: Town) -> Next:
    """R3, R25, R26, G5, G13: in turn 8 everyone votes in secret on all the objections, and the game ends."""
    town.begin_round()
    town.phase, town.points_before_vote = Phase.VOTE, tuple(scores(town))
    if town.objections:
        votes = await secret_ballot(town.seats, town.objections, partial(ballot_paper, town))
        for name, objection in town.objections.items():
            decide(town, objection, votes[name])
    count_points(town, "R34")
    town.phase = Phase.OVER
    return VOTED


@replaceable
def ballot_paper(town: Town, seat: int) -> Form:
    """R28, R29, R31: on each objection a player casts one token, or abstains."""
    votes = sorted(
        {vote for token in town.tokens[seat] for vote in votes_of(town, token)} - {0}, reverse=True
    )
    return Form(
        seat,
        topics.BALLOT,
        [Choose(seat, topics.motion(name), (0, *votes), name) for name in town.objections],
        objection=partial(overspent, town, seat),
        sampler=partial(random_ballot, town, seat),
    )


@replaceable
def overspent(town: Town, seat: int, paper: Mapping[str, int]) -> str | None:
    """R30: a ballot that uses a token twice is refused, in these words."""
    held, left = town.tokens[seat], list(town.tokens[seat])
    for vote in filter(None, paper.values()):
        if (token := token_for(town, left, vote)) is None:
            token = token_for(town, held, vote) or vote
            used = sum(cast in votes_of(town, token) for cast in paper.values())
            return (
                f"You have {counted(held.count(token), 'token')} of value {topics.token_name(town, token)}, "
                f"but this ballot uses {used}. Each token can be used only once (R30)."
            )
        left.remove(token)
    return None


def random_ballot(town: Town, seat: int, rng: Random) -> dict[str, int]:
    """Deals the tokens, and as many abstentions as there are objections, at random."""
    tokens = shuffled([*town.tokens[seat], *[0] * len(town.objections)], rng)
    votes = [shuffled(votes_of(town, token) or (0,), rng)[0] * bool(token) for token in tokens]
    return dict(zip(town.objections, votes, strict=False))


@replaceable
def decide(town: Town, objection: Objection, vote: Vote) -> None:
    """R30, R33, R34: the tokens cast are spent, and a development that is not approved is demolished at once."""
    objection.vote, tile, zone = vote, objection.tile, town.zones[objection.zone]
    for seat, cast in vote.cast.items():
        tokens = list(town.tokens[seat])
        if (token := token_for(town, tokens, cast)) is not None:
            tokens.remove(token)
        town.tokens[seat] = tuple(tokens)
        town.record("R28", events.VoteCast(seat, tile, cast))
    stays = approved(town, vote)
    if not stays:
        zone.developments = zone.without(tile).developments
        zone.demolished += (tile,)
    town.record("R33" if stays else "R34", events.Decided(tile, zone.name, vote.total, stays))
    if not stays:
        town.record("R18", events.Revalued(zone.name, desirability(town, zone)))
