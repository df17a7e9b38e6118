"""The Hint button: a person's best few moves, by estimated win chance."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from ..balance import statistics
from ..bots.searching import Candidate, Search
from ..engine import Decision
from ..engine.answers import plain
from ..engine.telling import answer_text
from ..engine.wording import counted

SECONDS = 1.0
MOST_ROLLOUTS = 20_000
MOVES_SHOWN = 4
MARGIN = 0.02  # The least gain in win chance that matters.
FEWEST_WORLDS = 5  # Fewer imagined games may all agree by luck.


def hinting(decision: Decision[Any], hint: dict[str, Any]) -> Iterator[float]:
    """Gives its progress, and at the end fills in `hint`. It knows no more than the person does.

    Only the time that it spends counts, and not the time for which its host leaves it waiting.
    """
    spent, resumed = 0.0, time.monotonic()
    for candidates in Search(rollouts=MOST_ROLLOUTS).weighing(decision.view, decision, narrow=False):
        spent += time.monotonic() - resumed
        if spent >= SECONDS and len(candidates[0].chances) == len(candidates[-1].chances):
            break
        yield min(1, spent / SECONDS)
        resumed = time.monotonic()
    hint.update(_advice(decision, candidates))


def _advice(decision: Decision[Any], candidates: list[Candidate]) -> dict[str, Any]:
    best, *rest = ranked = sorted(candidates, key=lambda candidate: -candidate.chance)
    note = f"Win chances from {counted(len(best.chances), 'imagined game')} each."
    if rest:
        note += f" {lead_text(best.chances, [one.chances for one in rest])}"
    moves = [
        {
            "answer": plain(one.answer),
            "chance": f"{one.chance:.1%}",
            "text": answer_text(decision, one.answer),
        }
        for one in ranked[:MOVES_SHOWN]
    ]
    return {"moves": moves, "note": note}


def lead_text(best: Sequence[float], others: Sequence[Sequence[float]]) -> str:
    """Whether a move leads all the others, from each one's win chances in the same imagined games.

    The leader was picked for leading, so the intervals are widened for the number of moves.
    """
    level = statistics.widened(statistics.LEVEL, len(others))
    leads = [statistics.mean([a - b for a, b in zip(best, other, strict=True)], level) for other in others]
    if len(best) < FEWEST_WORLDS:
        return "That is too few to tell the moves apart."
    if all(lead.low > 0 and lead.value >= MARGIN for lead in leads):
        return "The first is clearly best."
    if any(lead.high < MARGIN for lead in leads):
        return "There is little to choose between the best."
    return "The best are too close to call."
