"""Ways to spare a person clicks: questions that need not be asked, and answers that can be given again."""

from collections.abc import Sequence
from typing import Any

from ..engine import Allocation, Amount, Choose, Decision, Game, IllegalMove, Plan, Subset
from ..engine.shapes import shape_of

MOST_PASSES = 2  # That close a plan: one for the thing in hand, and one for the plan.


def settled(game: Game, decision: Decision[Any], *, alone: bool) -> Sequence[Any]:
    """`[answer]` where there is nothing to choose, and not asking tells nobody anything. Otherwise `[]`.

    A person who is `alone` with bots has nobody to tell.
    """
    if (own := decision.wording.settled) and (answer := own(decision.view, decision)):
        return answer
    rests_on_secrets = game.asks_privately or shape_of(game.definition.state).has_private
    if (empty := _empty_answer(decision)) and (alone or not (rests_on_secrets and game.has_secrets)):
        return empty
    return []


def _empty_answer(decision: Decision[Any]) -> list[Any]:
    if isinstance(decision, Choose):
        return [None] * (decision.options == (None,))
    if isinstance(decision, Amount):
        return [None] * (decision.may_pass and not decision.amounts)
    if isinstance(decision, Subset):
        return [()] * (not decision.most)
    return [{}] * (isinstance(decision, Allocation) and not decision.most and decision.allows({}))


def last_time(game: Game, decision: Decision[Any]) -> Sequence[Any]:
    """`[answer]` with what the seat last gave on this topic, if that is more than a click and can be given again.

    Of a plan, it is those of its steps that can.
    """
    if isinstance(decision, Choose):
        return []
    for (seat, answer), topic in zip(reversed(game.answers), reversed(game.journal.topics), strict=True):
        if (seat, topic) == (decision.seat, decision.topic) and answer is not None:
            if isinstance(decision, Plan):
                return [steps] if any(steps := _steps_again(decision, answer)) else []
            return [answer] if decision.allows(answer) else []
    return []


def _steps_again(plan: Plan, steps: Sequence[Any]) -> list[Any]:
    draft = plan.draft()
    for step in steps:
        try:
            draft.take(step)
        except IllegalMove:
            break
    return draft.answers


def closed(plan: Plan, steps: Sequence[Any], passes: int = MOST_PASSES) -> list[Any]:
    """These steps and the passes that end the plan, if that is legal and needs no caution. Otherwise `[]`."""
    draft, caution = plan.draft(steps), plan.wording.caution
    for _ in range(passes):
        if isinstance(draft.decision, Choose) and None in draft.decision.options:
            draft.take(None)
    return [] if plan.fault(draft) or (caution and caution(draft.state, plan.about)) else draft.answers
