"""Made-up games whose true answers are known, for testing the studio's statistics."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from homegames_nb.engine import BANK, Accounts, Chance, Choose, Currency, Definition, Ending, State, setting


@dataclass(frozen=True)
class WalkSettings:
    rounds: int = setting(8, "", "Rounds", (1, 20))
    head_start: int = setting(0, "", "What the starting player gets for nothing", (0, 300, 10), swing=True)
    handicap: int = setting(0, "", "What the starting player pays", (0, 300, 10))
    interest: int = setting(0, "", "Percent of points added each round", (0, 100, 5))
    boost: int = setting(30, "", "What a boost adds", (0, 100, 10))
    paint: bool = setting(False, "", "Does nothing", swing=True)
    breaks: int = setting(0, "", "Games in a hundred that raise an error", (0, 100))


@dataclass(slots=True)
class Walk(State):
    cash: Annotated[Accounts, Currency()]
    chance: Chance


DONE, CAP = Ending("done"), Ending("cap", capped=True)


async def opening(walk):
    if walk.chance.randrange(100) < walk.settings.breaks:
        raise ValueError("A planted error.")
    walk.pay(BANK, walk.first, walk.settings.head_start, "start")
    walk.pay(walk.first, BANK, walk.settings.handicap, "start")
    return step


async def step(walk):
    """Everyone gains 0 to 100 at random and pays 5. A tenth of games are called capped."""
    walk.begin_round()
    for seat in walk.seats:
        walk.pay(BANK, seat, max(walk.cash[seat], 0) * walk.settings.interest // 100, "interest")
        walk.pay(BANK, seat, walk.chance.randint(0, 100), "luck")
        walk.pay(seat, BANK, 5, "tax")
        if walk.round == 1:
            choice = await Choose(seat, "perk", ["boost", "rest"])
            walk.pay(BANK, seat, walk.settings.boost * (choice == "boost"), "boost")
            await Choose(seat, "hat", ["red", "blue"])
    if walk.round < walk.settings.rounds:
        return step
    return CAP if walk.chance.random() < 0.1 else DONE


def sensible(view, decision):
    return decision.options[0]


def idle(view, decision):
    return decision.options[-1]


WALK = Definition(
    name="walk",
    title="Walk <b>",
    players=range(2, 5),
    state=Walk,
    set_up=lambda table: Walk(table.accounts(), table.chance("walk"), first=table.random_seat()),
    stages=[opening, step],
    endings=[DONE, CAP],
    settings_class=WalkSettings,
    scores=lambda walk: [walk.cash[seat] for seat in walk.seats],
    bots={"sensible": sensible, "idle": idle},
    search_rollouts=32,
)
NO_BOTS = replace(WALK, bots={})


@dataclass(frozen=True)
class Mortal:
    """Plays as `sensible`, but the first worker that it meets dies. `marker` is the file that says so."""

    marker: str
    home: int
    __name__ = "sensible"

    def __call__(self, view, decision):
        if os.getpid() != self.home and view.random.random() < 0.01 and not Path(self.marker).exists():
            Path(self.marker).touch()
            os._exit(1)
        return sensible(view, decision)
