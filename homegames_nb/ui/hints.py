"""The Hint button: a person's best few moves, by estimated win chance."""

from collections.abc import Mapping
from typing import Any

from ..bots import Search
from ..engine import Allocation, Decision, Form, Plan, Subset
from ..engine.answers import plain
from ..engine.wording import counted, listed

SECONDS = 1.0
MOVES_SHOWN = 4


def hint(decision: Decision[Any]) -> dict[str, Any]:
    """It searches from the deciding seat's own view, so it knows no more than the person does."""
    candidates = Search(seconds=SECONDS).weigh(decision.view, decision, narrow=False)
    best, *rest = ranked = sorted(candidates, key=lambda candidate: -candidate.chance)
    note = f"Win chances from {counted(len(best.chances), 'imagined game')} each."
    if rest:
        gain, error = best.gain_over(rest[0])
        note += " The first is clearly best." if gain > 2 * error else " The first two are too close to call."
    moves = [
        {
            "answer": plain(one.answer),
            "chance": f"{one.chance:.1%}",
            "text": answer_text(decision, one.answer),
        }
        for one in ranked[:MOVES_SHOWN]
    ]
    return {"moves": moves, "note": note}


def answer_text(decision: Decision[Any], answer: Any) -> str:
    """Any kind of answer, in a line."""
    if isinstance(decision, Subset):
        return listed(decision.label(item).text for item in answer) or "nothing"
    if isinstance(decision, Allocation):
        return (
            listed(f"{n} on {decision.label(target).text}" for target, n in answer.items() if n) or "nothing"
        )
    if isinstance(decision, Form) and isinstance(answer, Mapping):
        parts = [
            f"{name.replace('_', ' ')}: {answer_text(field, answer[name])}"
            for name, field in decision.fields.items()
        ]
        return "; ".join(parts)
    if isinstance(decision, Plan):
        draft, steps = decision.draft(), []
        while draft.decision is not None:
            steps.append(answer_text(draft.decision, answer[len(steps)]))
            draft.take(answer[len(steps) - 1])
        return ", then ".join(steps)
    return decision.label(answer).text
