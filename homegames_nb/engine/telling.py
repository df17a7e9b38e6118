"""Any kind of answer, in a line."""

from collections.abc import Mapping
from typing import Any

from .decisions import Allocation, Decision, Form, Subset
from .plans import Plan
from .wording import listed


def answer_text(decision: Decision[Any], answer: Any) -> str:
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
        draft = decision.draft()
        steps: list[str] = []
        while draft.decision is not None:
            steps.append(answer_text(draft.decision, answer[len(steps)]))
            draft.take(answer[len(steps) - 1])
        return ", then ".join(steps)
    return decision.label(answer).text
