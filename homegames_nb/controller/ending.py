"""The panel at the end of a game: who won, why, and the score sheet."""

from collections.abc import Mapping
from typing import Any

from ..engine import Game
from ..engine.wording import amount, listed


def ending(game: Game) -> dict[str, Any]:
    result, end, explain = game.result, game.ending, game.definition.score_parts
    assert result is not None and end is not None
    parts = explain(game.view(None)) if explain else [{"Score": f"{score:,}"} for score in result.scores]
    winners = [game.names[seat] for seat in result.winners]
    order = sorted(range(game.players), key=lambda seat: (seat not in result.winners, -result.scores[seat]))
    return {
        "kind": "end",
        "headline": f"{listed(winners)} {'share the win' if len(winners) > 1 else 'wins'}"
        if winners
        else "Nobody wins",
        "text": end.text,
        "tie_break": tie_break(game),
        "rule": end.rule,
        "rows": [
            {
                "seat": seat,
                "won": seat in result.winners,
                "parts": _score_line(parts[seat], result.scores[seat]),
            }
            for seat in order
        ],
    }


def _score_line(parts: Mapping[str, Any], score: float) -> list[tuple[str, str]]:
    """With the total, where the parts are a sum that lacks one."""
    if len(parts) > 1 and all(type(part) is int for part in parts.values()) and sum(parts.values()) == score:
        parts = {**parts, "= Score": score}
    return [(name, amount(part) if type(part) is int else str(part)) for name, part in parts.items()]


def tie_break(game: Game) -> str:
    """What parted the winner from the nearest rival, if their first count was level."""
    definition, result = game.definition, game.result
    if not (result and result.winners and definition.ranks):
        return ""
    ranks, winner = definition.ranks(game.view(None)), result.winners[0]
    losers = [seat for seat in range(game.players) if seat not in result.winners and ranks[seat] is not None]
    if not losers:
        return ""
    rival = max(losers, key=ranks.__getitem__)
    pair = f"{game.names[winner]} and {game.names[rival]}"
    if not (names := definition.rank_names):
        level = result.scores[winner] == result.scores[rival]
        return f"{pair} have the same score, so the rules' tie-break decides." if level else ""
    place = next(place for place in range(len(names)) if ranks[winner][place] != ranks[rival][place])
    if equal := listed(filter(None, names[:place])):
        return f"{pair} are level on {equal}, so the tie is broken by {names[place]}."
    return ""
