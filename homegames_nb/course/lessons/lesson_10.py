"""Lesson 10. Declare a target, try patches, and confirm the chosen one on shuffles that did not choose it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from textwrap import fill

from ...analysis.predictions import Point, Prediction
from ...balance.cards import Cards
from ...balance.claims import Verdict
from ...balance.pages import Page
from ...balance.simulation import simulate
from ...balance.studies import Study
from ...catalogue import catalogue, find_game
from ...engine import Definition, Game, HomegamesError
from ...engine.bundled import DATA
from ...engine.walking import moves
from ...games.rattlesnake_rally.components import PARTS
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..goals import Goal
from ..plans import Chart, Lesson, Position

GAME = "rattlesnake_rally"
SPRINT = {"starting_parts": 4, "winning_flags": 10}
PRACTICE_SEED = 1
TESTERS_SEED = 130  # The first of ten, on which one of the notebook's useless patches looks perfect.
FIRST_REPAIRS = 8  # The step after two sets of parts are put back and three branches are raced.
CHARTED_ROUTES = 3
CHARTED_HANDS = range(6)  # Larger ones are too rare to give a steady mean.

SUMMARY = """\
**Win** with the most flags, after the leg in which anyone reaches 10. One leg is over, and it is 4 all.

**Repairs.** Your rival is the Mechanic, and shows you 5 parts. Offer a price for those you want. With no deal,
you may buy up to 3 unseen parts at $2 each. Then the Mechanic takes 5 other parts **free**. Next time, you are
the Mechanic.

**A leg** is three Track cards. On each, secretly pick a route, and spend parts of its type. Alone, you take its
flags. On a shared route, whoever spent more takes them, and a tie splits them. With no part that fits you
**push**, and score nothing. The fastest leg earns $5.
"""

Patch = Mapping[str, object]


@dataclass(frozen=True)
class Target:
    """A measure of a game between `sensible` bots, and where it should lie: `aim`, give or take `within`."""

    game: str | Definition
    players: int
    measure: str
    aim: float
    within: float
    settings: Patch = field(default_factory=dict)

    def practise(self, patch: Patch, games: int, seed: int = PRACTICE_SEED) -> Verdict:
        """Measure the game with some settings changed. An empty patch leaves it as it is."""
        if not isinstance(patch, Mapping):
            raise HomegamesError(f'A patch is settings in braces, such as {{"name": 3}}, not {patch!r}.')
        study = Study(self.game, None, games, seed, players=self.players, settings={**self.settings, **patch})
        return study.claim(
            self.measure, near=self.aim, margin=self.within, rulings=False, players=False, strengths=()
        )

    def confirm(self, patch: Patch, games: int, seed: int) -> Verdict:
        """The same, on other shuffles than the usual practice ones."""
        if seed == PRACTICE_SEED:
            raise HomegamesError(
                f"Seed {seed} gives the practice games. Confirm on a seed that you have not used."
            )
        return self.practise(patch, games, seed)


def playtest(target: Target, patches: Sequence[Patch], games: int) -> Patch:
    """Try each patch on shuffles of its own, print the results, and return the one that came nearest the aim."""
    if not patches:
        raise HomegamesError("Give at least one patch to try.")
    misses = []
    for seed, patch in enumerate(patches, TESTERS_SEED):
        found = target.practise(patch, games, seed)
        misses.append(abs(found.estimate.value - target.aim))
        print(f"{patch!s:28} {found.claim.metric.words(found.estimate)}")
    return patches[misses.index(min(misses))]


def harbour_cards(chandlery: int, seed: int) -> Cards:
    """The cards of the game that `hg.start_a_game` writes, with that cost for the Chandlery."""
    harbour = replace(find_game(DATA / "starter" / "game.py"), name="harbour", title="Harbour")
    return Study(
        harbour, players=2, games=200, seed=seed, settings={"cards.Chandlery.cost": chandlery}
    ).cards()


def report_on(target: Target, patch: Patch, games: int, seed: int | None, side_effect: str) -> Iterator[Page]:
    """The verdict on a patch, and what it does to one other measure."""
    if seed is None:
        print("Waiting for your fresh seed.")
        return
    yield target.confirm(patch, games, seed)
    study = Study(target.game, None, games, seed, players=target.players, settings=target.settings)
    yield study.compare(patch, [side_effect])


def menu(game: str | Definition, players: int) -> None:
    """Print the games, and this one's measures and settings."""
    study = Study(game, players=players)
    print(fill(f"GAMES: {', '.join(catalogue())}", 100), "\n\nMEASURES")
    for name, meaning in study.measures.items():
        if not name.startswith(("edge:", "wins:")):  # Identical bots always share the wins equally.
            print(f"  {name:24} {meaning}")
    print("\nSETTINGS")
    for name, one in study.definition.settings.items():
        print(f"  {name:24} {one.description}: now {one.default!r}; {one.allowed}")


def _first_repairs() -> Game:
    return simulate(GAME, ["sensible"] * 2, games=1, seed=25, settings=SPRINT).replay(0).at(FIRST_REPAIRS)


@cache
def _push_percent(held: int, routes: int) -> float:
    game = _first_repairs()
    useless = sum(card in PARTS[routes:] for card in game.view(0).tables.parts)
    return 100 * float(game.formula("push_chance", driver=0).at(h=held, m=useless))


def _pushes(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """For each three-route card raced: the parts held, and 100 for a push or else 0."""
    for before, decision, answer in moves(game, since):
        if decision.topic == "route" and decision.seat in seats:
            held = len(before.view(decision.seat).buggies[decision.seat])
            if len(decision.about.routes) == CHARTED_ROUTES and held in CHARTED_HANDS:
                yield held, 100 * (answer is None)


PUSHES = Prediction(
    title="Pushing, on Track cards with three routes",
    x="Parts in the Buggy",
    y="Had to push (%)",
    formula=lambda start: [(held, _push_percent(held, CHARTED_ROUTES)) for held in CHARTED_HANDS],
    observe=_pushes,
)

LESSON = Lesson(
    name=10,
    revision=2,
    title="Did my fix work?",
    positions={
        "sprint": Position(
            game=_first_repairs, seats=["human", "sensible"], summary=SUMMARY, lens="push_chance"
        )
    },
    exercises={
        "best_of_ten": Predict(
            title="The best of ten",
            prompt=(
                "A two-player game is unfair. Ten testers each try a different patch for 20 games, and the"
                " best patch gives exactly 10 wins each. You play 600 more games with it. What will you find?"
            ),
            options=["It is fair", "About half of the unfairness is gone", "It is about as unfair as before"],
        ),
        "stranded": Number(
            title="Stranded",
            prompt=(
                "The deck has 120 parts, 24 of each of five types. You hold two, drawn at random. The next"
                " Track card has **four** routes, each for a different type. What is the chance that you must"
                " push?"
            ),
            answer=lambda: _push_percent(held=2, routes=4),
            tolerance=0.2,
            unit="%",
            mistakes=(
                Mistake(20, "One part only", "That is the chance that one part is useless. Both must be."),
                Mistake(
                    40,
                    "Added the chances",
                    "You have added the chances. For things that must *both* happen, multiply.",
                ),
                Mistake(
                    lambda: 100 - _push_percent(held=2, routes=4),
                    "The chance of driving",
                    "That is the chance that you do *not* push.",
                ),
            ),
            suppose=lambda percent: (
                f"That is 1 hand in {100 / max(percent, 0.001):,.1f}. The first part is useless 1 time in 5."
                " Then how often is the second useless too?"
            ),
            hints=[
                "Only one type fits no route. Both of your parts must be of that type.",
                "The first is useless 24 times in 120, and then the second 23 times in 119. Multiply.",
            ],
            why=(
                "With one part it would be 20%, and with none it is certain. The first few parts matter most,"
                " which is why five free ones are such a prize."
            ),
        ),
        "false_hope": Expression(
            title="False hope",
            prompt=(
                "You try several useless patches, each on its own shuffles. Each has the same chance of"
                " looking fair by luck. What is the chance that at least one does?"
            ),
            symbols={
                "p": Symbol("chance that one looks fair", 0.05, 0.5, 0.2),
                "k": Symbol("patches tried", 1, 12, 10, "patches"),
            },
            answer="1 - (1 - p)**k",
            mistakes=(
                Mistake(
                    "k * p",
                    "Added the chances",
                    "Adding counts twice the times that two patches look fair, and it can pass 1.",
                ),
                Mistake("(1 - p)^k", "None looks fair", "That is the chance that *none* of them looks fair."),
                Mistake(
                    "p^k",
                    "All look fair",
                    "That is the chance that *all* of them look fair. One is enough to fool you.",
                ),
            ),
            hints=[
                "Start with the opposite: one patch does not look fair with chance 1 - p.",
                (
                    "For none to look fair, that must happen k times running. Write a power with ^, then take"
                    " it from 1."
                ),
            ],
            why=(
                "Put in p = 0.2 and k = 10, and it is 89%. Try enough patches and one will nearly always look"
                " good."
            ),
        ),
        "read_the_interval": Choice(
            title="Read the interval",
            prompt=(
                "Your target is an edge within 7 percentage points of zero. On a fresh seed a patch measures"
                " +5, with an interval from +1 to +9. What may you report?"
            ),
            options={
                "It works, because 5 is less than 7": "The truth could well be +8 or +9.",
                "It fails, because the interval leaves out zero": (
                    "You asked for within 7 points, not for zero."
                ),
                "It works, once I widen the target to 10 points": "A target moved to fit tests nothing.",
                "I cannot tell yet, and need a larger test": "",
            },
            answer="I cannot tell yet, and need a larger test",
            hints=[
                "Draw the target, from -7 to +7, and the interval beneath it.",
                "Is the interval wholly inside the target, wholly outside, or neither?",
            ],
            why=(
                "Choose a larger number of games, and run it once on a new seed. Trying seeds until one"
                " passes is the ten testers' mistake again."
            ),
        ),
        "fewer_pushes": Goal(
            title="Fewer pushes",
            prompt=(
                "Keep the Mechanic's free parts at 2, and mend the side effect: at most 0.6 pushes a player"
                " in a game."
            ),
            game=GAME,
            bots=["sensible"] * 2,
            settings=SPRINT | {"shown_cards": 2},
            measure="final:pushes",
            dials={"shack_price": [2, 0], "starting_parts": [4, 7]},
            high=0.6,
            games=300,
            answer={"shack_price": 2, "starting_parts": 7},
            labels={
                "shack_price": "Dollars for a part at the shack",
                "starting_parts": "Parts that each player starts with",
            },
            hints=[
                "Look back at the chart. When do drivers push?",
                (
                    "Everyone starts with \\$10, and the shack sells only three parts. Is it cash that they"
                    " lack?"
                ),
            ],
            why=(
                "The patch took parts out of the game, so put some back, equally for both. That is a new"
                " patch, and its fairness needs confirming again."
            ),
        ),
        "takers": Choice(
            title="Reading the cards",
            prompt=(
                "Players who take the Trawler win far more than half their games, yet its verdict is *even*."
                " Why?"
            ),
            options={
                "The verdict is wrong: the Trawler is too strong": (
                    "Made to take it, a bot does no better than with the middle card."
                ),
                "Too few games were played to tell": (
                    "That verdict would be *unclear*. This interval is narrow, and holds 0."
                ),
                "It is dear, so those who can afford it were mostly ahead already": "",
            },
            answer="It is dear, so those who can afford it were mostly ahead already",
            hints=[
                "Look at the price paid. Who has that much to spare?",
                "The verdict plays one shuffle twice. What is the only thing that differs?",
            ],
            why=(
                "Winning can cause the buying. Only games that differ in the card alone show what the card"
                " does."
            ),
        ),
        "my_target": Explain(
            title="Your target",
            prompt=(
                "Declare your target **before** you patch: the game, the number of players, the measure, its"
                " aim and how near is near enough. Why would players care? How many games will you confirm"
                " it on?"
            ),
        ),
        "my_report": Explain(
            title="Your report",
            prompt=(
                "Did your fix work? Give your patch and why you chose it, how many you tried, the fresh seed,"
                " the result with its interval, and one side effect that you checked. An honest “no” is a"
                " good report."
            ),
        ),
    },
    charts={"pushes": Chart(PUSHES, "sprint", games=60)},
)
