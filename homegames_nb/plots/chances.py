"""Each player's chance of winning through a finished game, with its turning points marked."""

from textwrap import fill
from typing import Any

from ..bots.odds import odds_for
from ..drawing.palette import GREY
from ..engine import Game
from ..engine.walking import positions
from .layout import Figure, axis, holder_marker, layout, literal

TURNING_POINTS = 4
SMALLEST_TURN = 0.05


def win_chances(game: Game) -> list[list[float]]:
    """Every seat's chance after each number of moves, as the standings then suggest."""
    return list(map(odds_for(game.configuration).chances, positions(game)))


def turning_points(chances: list[list[float]]) -> list[tuple[int, int]]:
    """The moves that shifted the most, kept a little apart, each with the seat that gained."""
    gains = {
        step: [now - before for before, now in zip(chances[step - 1], chances[step], strict=True)]
        for step in range(1, len(chances))
    }
    chosen: list[int] = []
    for step in sorted(gains, key=lambda step: -max(gains[step])):
        apart = all(abs(step - other) > len(chances) / 30 for other in chosen)
        if apart and len(chosen) < TURNING_POINTS and max(gains[step]) >= SMALLEST_TURN:
            chosen.append(step)
    return [(step, gains[step].index(max(gains[step]))) for step in sorted(chosen)]


class WinChances:
    """Draws the chart, keeping the chances of the last game so that moving through it stays quick."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._chances: list[list[float]] = []

    def figure(self, game: Game, now: int | None = None) -> Figure:
        if game is not self._game or len(self._chances) != game.step + 1:
            self._game, self._chances = game, win_chances(game)
        chances, steps = self._chances, list(range(game.step + 1))
        traces: list[dict[str, Any]] = [
            {
                "type": "scatter",
                "mode": "lines",
                "name": literal(name),
                "x": steps,
                "y": [round(each[seat], 3) for each in chances],
                "customdata": steps,
                "line": {"color": holder_marker(seat, 0)["color"], "width": 1.6},
            }
            for seat, name in enumerate(game.names)
        ]
        turns = turning_points(chances)
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": "Turning point",
                "x": [step for step, _ in turns],
                "y": [chances[step][seat] for step, seat in turns],
                "customdata": [step for step, _ in turns],
                "marker": {
                    "symbol": "star",
                    "size": 16,
                    "color": [holder_marker(seat, 0)["color"] for _, seat in turns],
                    "line": {"color": GREY, "width": 1},
                },
                "hovertext": [_story(game, step) for step, _ in turns],
                "hoverinfo": "text",
            }
        )
        cursor = {
            "type": "line",
            "x0": now,
            "x1": now,
            "yref": "paper",
            "y0": 0,
            "y1": 1,
            "line": {"color": GREY, "dash": "dot"},
        }
        axes = {"xaxis": axis("Move", zeroline=False), "yaxis": axis(tickformat=".0%", range=[-0.05, 1.07])}
        title = "Chance of winning, estimated from the standings. Click to go to a move"
        return {
            "data": traces,
            "layout": layout(title, hovermode="closest", shapes=[] if now is None else [cursor], **axes),
        }


def _story(game: Game, step: int) -> str:
    sentences = [fill(line.text(game.names), 60) for line in game.all_lines() if line.step == step]
    return literal("\n".join([f"Move {step}", *sentences[:6]]))
