"""The Goofspiel of notebooks/studio/new_game.ipynb, beside OpenSpiel's C++ one driven from Python."""

import argparse
import json
from random import Random
from typing import Any

import pyspiel

from homegames_nb.engine import Definition
from homegames_nb.engine.bundled import NOTEBOOKS

from .speed import whole_games
from .timing import Rate, print_table, take_turns


def from_the_notebook() -> Definition:
    cells = json.loads((NOTEBOOKS / "studio/new_game.ipynb").read_bytes())["cells"]
    names: dict[str, Any] = {"__name__": __name__}
    exec("".join(next(cell for cell in cells if cell["cell_type"] == "code")["source"]), names)
    definition: Definition = names["goofspiel"]
    return definition


def open_spiel() -> Rate:
    """Its last round is forced, and it plays that by itself."""
    game, choice = pyspiel.load_game("goofspiel", {"num_cards": 13}), Random(0).choice

    def play(_: int) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(choice(state.chance_outcomes())[0])
            else:
                state.apply_actions([choice(state.legal_actions(0)), choice(state.legal_actions(1))])
                decisions += 2
        assert state.returns()
        return decisions

    return Rate(play)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="CPU time for each figure")
    peer, ours = open_spiel(), whole_games(from_the_notebook(), "random", players=2, batch=500)
    take_turns([peer, ours], parser.parse_args().seconds, slices=40)
    rows = [
        [
            name,
            f"{rate.per_second:,.0f}",
            f"{rate.per_second / peer.per_second:.2f}",
            rate.decisions // rate.runs,
        ]
        for name, rate in (("OpenSpiel 2.0.2", peer), ("homegames", ours))
    ]
    print_table(["Goofspiel in", "Random games/s", "× OpenSpiel", "Decisions a game"], rows)


if __name__ == "__main__":
    main()
