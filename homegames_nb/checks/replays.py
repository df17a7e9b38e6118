"""Check that every way of copying a game gives one that continues as the original did."""

from random import Random

from ..engine import Game
from ..saves import from_bytes, to_bytes
from ..saves.reading import follow
from .report import Fault, Report

POINTS = 3

ADVICE = (
    "The rules must remember nothing outside the state: change no variable that is defined outside a function, "
    "and use only the state's own dice and decks."
)


def check_replays(report: Report, game: Game, rng: Random) -> None:
    for step in sorted(rng.randint(0, game.step) for _ in range(POINTS)):
        live = Game(game.configuration, game.seed or 0)
        follow(live, game.answers[:step])
        live.fork()  # This takes the snapshot that the second fork starts from.
        loaded = from_bytes(to_bytes(live), "The saved game", game.definition)
        copies = {
            "A fork": live.fork(),
            "game.at": game.at(step),
            "A saved game": loaded,
            "The same seed": live,
        }
        for name, copy in copies.items():
            if (
                not isinstance(copy, Game)
                or follow(copy, game.answers[step:])
                or _story(copy) != _story(game)
            ):
                raise Fault("replay", f"{name} at step {step} went on differently. {ADVICE}")
            report.tried["replay"] += 1


def _story(game: Game) -> tuple[object, ...]:
    return game.view(None), game.all_transfers(), game.all_lines(), game.all_readings(), game.result
