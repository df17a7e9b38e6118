"""Boom Town's last two turns: the objections, and the planning committee's vote."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from ...engine import Choose, Form, Next, Random, Sealed, Subset
from ...engine.chance import shuffled
from ...engine.wording import counted, signed
from ...mechanisms.votes import Vote, secret_ballot
from . import topics
from .scoring import VOTED, count_points, scores
from .state import Objection, Phase, Town, approved


async def objections(town: Town) -> Next:
    """R22, G5, G13: turn 7."""
    town.begin_round()
    town.phase = Phase.OBJECTIONS
    if town.settings.objections and town.developments():
        if town.settings.simultaneous:
            for seat, names in (await Sealed(town.seats, partial(objection_choice, town))).items():
                lodge(town, seat, names)
        else:
            for seat in town.in_turn():
                lodge(town, seat, await objection_choice(town, seat))
    return vote


def objection_choice(town: Town, seat: int) -> Subset[str]:
    """G12. The developments that cost the seat most are listed first."""
    standing = town.developments()
    names = sorted(standing, key=lambda name: town.stake(seat, *standing[name]))
    return Subset(seat, topics.OBJECT_TO, names, most=town.settings.objections)


def lodge(town: Town, seat: int, names: tuple[str, ...]) -> None:
    """R23, R24"""
    standing = town.developments()
    for name in names:
        tile, zone = standing[name]
        town.objections.setdefault(name, Objection(tile, zone.name)).by += (seat,)
        town.note("R22", "{:who} objects to {} in {}.", seat, tile, zone.name)
    if not names:
        town.note("G12", "{:who} objects to nothing.", seat)


async def vote(town: Town) -> Next:
    """R25, R26, G5, G13: turn 8."""
    town.begin_round()
    town.phase, town.points_before_vote = Phase.VOTE, tuple(scores(town))
    if town.objections:
        votes = await secret_ballot(town.seats, town.objections, partial(ballot_paper, town))
        for name, objection in town.objections.items():
            decide(town, objection, votes[name])
    count_points(town, "R34")
    town.phase = Phase.OVER
    return VOTED


def ballot_paper(town: Town, seat: int) -> Form:
    """R28, R29, R31, R32: a line for each objection."""
    votes = sorted({vote for token in town.tokens[seat] for vote in town.votes_of(token)}, reverse=True)
    return Form(
        seat,
        topics.BALLOT,
        [Choose(seat, topics.motion(name), (0, *votes), name) for name in town.objections],
        objection=partial(overspent, town, seat),
        sampler=partial(random_ballot, town, seat),
    )


def overspent(town: Town, seat: int, paper: Mapping[str, int]) -> str | None:
    """R30: what is wrong with a ballot that uses a token twice."""
    for token, used in Counter(town.token_for(vote) for vote in paper.values() if vote).items():
        if used > (held := town.tokens[seat].count(token)):
            return (
                f"You have {counted(held, 'token')} of value {topics.token_name(town, token)}, "
                f"but this ballot uses {used}. Each token can be used only once (R30)."
            )
    return None


def random_ballot(town: Town, seat: int, rng: Random) -> dict[str, int]:
    """Deals the tokens, and as many abstentions as there are objections, at random."""
    tokens = shuffled([*town.tokens[seat], *[0] * len(town.objections)], rng)
    votes = [shuffled(town.votes_of(token), rng)[0] for token in tokens]
    return dict(zip(town.objections, votes, strict=False))


def decide(town: Town, objection: Objection, vote: Vote) -> None:
    """R30, R33, R34"""
    objection.vote, tile, zone = vote, objection.tile, town.zones[objection.zone]
    for seat, cast in vote.cast.items():
        tokens = list(town.tokens[seat])
        tokens.remove(town.token_for(cast))
        town.tokens[seat] = tuple(tokens)
        town.note("R28", "{:who} votes {} on {}.", seat, signed(cast), tile.name)
    if approved(town, vote):
        town.note("R33", "{} stays in {}: the votes total {}.", tile, zone.name, signed(vote.total))
    else:
        zone.developments = tuple(other for other in zone.developments if other != tile)
        zone.demolished += (tile,)
        town.note("R34", "{} in {} is demolished: the votes total {}.", tile, zone.name, signed(vote.total))
