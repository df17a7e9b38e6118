"""The engine's hand-made fast paths, beside what the standard library would cost."""

import copy
import random
from collections.abc import Callable
from timeit import Timer

import homegames_nb as hg
from homegames_nb.engine import Chance
from homegames_nb.engine.copying import copy_state

from .timing import print_table


def microseconds(task: Callable[[], object]) -> str:
    timer = Timer(task)
    number, _ = timer.autorange()
    return f"{min(timer.repeat(3, number)) / number * 1e6:,.1f}"


def main() -> None:
    game = hg.simulate("europoly", ["sensible"] * 4, games=1).replay(0).at(400)
    state, view, theirs = game.view(None), game.view(0), random.Random(1)
    shared = {id(state.tables): state.tables, id(state.settings): state.settings}
    tasks: dict[str, Callable[[], object]] = {
        "Copy a Europoly state": lambda: copy_state(state),
        "The same with `copy.deepcopy`": lambda: copy.deepcopy(state, dict(shared)),
        "Copy a `Chance`": Chance(1).copy,
        "Copy a `random.Random`": lambda: copy.copy(theirs),
        "`game.view(seat)`": lambda: game.view(0),
        "`game.fork()`, with its log": game.fork,
        "`view.imagine()`": view.imagine,
    }
    print_table(["Task", "µs"], [[name, microseconds(task)] for name, task in tasks.items()])


if __name__ == "__main__":
    main()
