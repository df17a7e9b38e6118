"""When a contractor who has finished has nothing to do but wait, and a person need not be asked."""

from ...engine import Choose
from .helping import credit_chance
from .state import WORKING, Act, Move, Site, goodwill_left
from .terms import for_sale, loose_plans, permitted, suitable, suits


def only_waiting(view: Site, decision: Choose[Move | None]) -> list[None]:
    """G16: a finisher waits unasked while no assist could earn credit, and no rival could soon use one or a plan."""
    if view.contractors[decision.seat].status is WORKING:
        return []
    return [] if any(move and _matters(view, decision.seat, move) for move in decision.options) else [None]


def _matters(view: Site, seat: int, move: Move) -> bool:
    if move.rival is None:
        return True
    if move.act is Act.ASSIST:
        return (
            _could_roll(view, move.rival) or goodwill_left(view, seat) * credit_chance(view, move.rival) > 0
        )
    rival = view.contractors[move.rival]
    is_choosing = rival.status is WORKING and not rival.job
    return is_choosing and any(suits(view, move.rival, plan) for plan in loose_plans(view, seat))


def _could_roll(view: Site, seat: int) -> bool:
    """On their next turn, even if they first bought all that the others have for sale."""
    contractor = view.contractors[seat]
    if contractor.idle or not contractor.worker:
        return False
    wares = {name for other in view.seats if other != seat for _, name, _ in for_sale(view, other)}
    buyable = [plan for plan in view.tables.plans if plan.name in wares and suits(view, seat, plan)]
    return any(
        left and (contractor.stock[material] or material in wares)
        for plan in suitable(view, seat) + ([] if contractor.job else buyable)
        if permitted(view, seat, plan) or plan.permit in wares
        for material, left in contractor.lacking(plan).items()
    )
