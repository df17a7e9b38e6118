"""Whether a game is worth playing: fair seats, no easy exploit, room for skill, live rules, and a proper end."""

import argparse
from collections.abc import Callable
from statistics import fmean, median
from typing import Any

import homegames_nb as hg
from homegames_nb.balance.measures import METRICS, bot_share, seat_edge
from homegames_nb.balance.usage import FUNCTION, RARE
from homegames_nb.controller.commands import Command, Verb
from homegames_nb.controller.controller import Controller
from homegames_nb.controller.seating import name_seats
from homegames_nb.controller.session import Session
from homegames_nb.engine import Definition

from .timing import print_table

SEED = 9000  # No bot or default was tuned on these.
PEOPLES_GAMES = 25
DOUBTFUL_GAP = 0.065  # Luck alone can give this, so four times the games are played.


class Subject:
    """A game's repaired edition, if it has one."""

    def __init__(self, definition: Definition, options: argparse.Namespace) -> None:
        self.definition, self.players = definition, options.players or definition.players
        self.games, self.seed, self.jobs = options.games, options.seed, options.jobs
        self.edition, self.settings = list(definition.editions.items())[0 if options.as_written else -1]

    def study(self, games: int) -> hg.Study:
        return hg.Study(self.definition, games=games, seed=self.seed, settings=self.settings, jobs=self.jobs)

    def run(self, bots: list[str], games: int) -> Any:
        return hg.simulate(self.definition, bots, games, self.seed, settings=self.settings, jobs=self.jobs)


def seats(subject: Subject) -> str:
    """At each player count, the seat furthest from fair; and the least share of proper endings."""
    gaps, proper = [], []
    for players in subject.players:
        for games in (subject.games, 4 * subject.games):
            blocks = [[one] for one in subject.run(["sensible"] * players, games).outcomes]
            gap = max((seat_edge(place).estimate(blocks).value for place in range(players)), key=abs)
            if abs(gap) < DOUBTFUL_GAP:
                break
        gaps.append(f"{players}: {100 * gap:+.0f}")
        proper.append(1 - METRICS["capped"].estimate(blocks).value)
    return f"{', '.join(gaps)}; {min(proper):.0%} proper"


def exploit(subject: Subject) -> str:
    """The best finalist, whether or not it is confirmed."""
    found = subject.study(subject.games).exploits()
    trial = found.trial
    assert trial
    shares = {habit: trial.figure(habit).estimate(trial.blocks(habit)) for habit in trial.pairs}
    best = max(shares, key=lambda habit: shares[habit].value)
    return f"{trial.figure(best).words(shares[best])}: {best.words(subject.definition.round_name)}"


def search(subject: Subject) -> str:
    outcomes = subject.run(["search", *["sensible"] * 3], subject.games // 30 * 4).outcomes
    return f"{fmean(bot_share('search')(one) or 0 for one in outcomes):.0%} of {len(outcomes)}"


def unused(subject: Subject) -> str:
    """The rules and options that happen in under one game in ten."""
    rows = subject.study(subject.games // 5).usage().rows()
    return ", ".join(row["name"] for row in rows if row["kind"] != FUNCTION and row["share"] < RARE)


def length(subject: Subject) -> str:
    """What the table asks of one person who plays as `sensible` does. A form or a plan counts once."""
    counts = []
    for number in range(PEOPLES_GAMES):
        game = hg.new_game(subject.definition, 4, subject.seed + number, subject.settings)
        controller = Controller(Session(game.seated(seats=name_seats(["human", *["sensible"] * 3])), {}))
        session, asked = controller.session, 0
        session.skip_what_is_settled()
        while not session.game.result:
            if not session.advance():
                controller.do(Command(Verb.BOT_CHOOSES))
                asked += 1
        counts.append(asked)
    return f"{median(counts):.0f}"


PARTS: dict[str, Callable[[Subject], str]] = {
    part.__name__: part for part in (seats, exploit, search, unused, length)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(hg.catalogue()))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, nargs="+", help="For the seats. Default: every count")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--as-written", action="store_true")
    options = parser.parse_args()
    subjects = [Subject(hg.catalogue()[name], options) for name in options.names]
    rows: list[list[object]] = [
        [one.definition.title, one.edition, *(PARTS[part](one) for part in options.parts)] for one in subjects
    ]
    print_table(["Game", "Edition", *options.parts], rows)


if __name__ == "__main__":
    main()
