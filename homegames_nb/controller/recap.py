"""What has happened lately, as one viewer may know it: the payments just made, and all since their last move."""

from collections import Counter
from typing import Any

from ..engine import Game
from ..engine.journal import Viewer, known_to

PAYMENTS_SHOWN = 6


def recent(game: Game, viewer: Viewer) -> dict[str, Any]:
    """`since` is the step that the viewer's last move made, or None. `gains` is each seat's in the first currency."""
    currencies, answers, unasked = game.definition.currencies, game.answers, game.asides.unasked
    own = (
        step for step in reversed(range(game.asked_at)) if answers[step][0] == viewer and step not in unasked
    )
    since = next((step + 1 for step in own), None)
    paid = [each for each in known_to(viewer, game.journal.transfers) if each.step]

    def words(number: int, unit: str) -> str:
        return currencies[unit].in_words(number, unit)

    gains: Counter[object] = Counter()
    main = next(iter(currencies), "")
    for each in paid:
        if since is not None and each.step >= since and each.unit == main:
            gains[each.target] += each.amount
            gains[each.source] -= each.amount
    return {
        "since": since,
        "gains": [
            (seat, "+" * (gains[seat] > 0) + words(gains[seat], main))
            for seat in range(game.players)
            if gains[seat]
        ],
        "payments": [
            {
                "step": each.step,
                "source": each.source,
                "target": each.target,
                "words": words(each.amount, each.unit),
            }
            for each in paid[-PAYMENTS_SHOWN:]
        ],
    }
