"""What an assist would do for the helper and for the rival, for the bots, the standings and the labels."""

from statistics import fmean

from ...engine import add_up
from .state import WORKING, Site, assist_bonus, beads, can_attempt, goodwill_left, impresses, target
from .terms import likeliest, permitted


def next_target(site: Site, seat: int) -> int | None:
    """What a seat at work would need to roll, with any assist that it has. None without a plan, permit and worker."""
    contractor, plan = site.contractors[seat], likeliest(site, seat)
    if (
        contractor.status is not WORKING
        or not plan
        or not contractor.worker
        or not permitted(site, seat, plan)
    ):
        return None
    return target(site, seat, plan, contractor.worker)


def credit_chance(site: Site, rival: int) -> float:
    """The chance that the rival's next roll impresses the client, if it is assisted."""
    if (needed := next_target(site, rival)) is None:
        return 0
    if not site.contractors[rival].assisted:
        needed -= assist_bonus(site, rival)
    return fmean([impresses(site, bead) for bead in beads(site, needed)]) if can_attempt(site, needed) else 0


def credit_due(site: Site, seat: int) -> float:
    """The satisfaction that the seat can expect from assists that it has already given."""
    chances = [
        credit_chance(site, rival) for rival in site.working() if site.contractors[rival].helper == seat
    ]
    return min(add_up(chances), goodwill_left(site, seat))
