"""Lesson 2. What do dice promise? Boards as Markov chains."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count, product
from typing import TYPE_CHECKING, Any

from ... import new_game, simulate
from ...analysis.predictions import Point, Prediction
from ...balance.arguments import experiment_of
from ...drawing.palette import GREEN, RED, SKY
from ...drawing.svg import Svg, side_by_side
from ...engine import Game, HomegamesError
from ...engine.answers import spelled, whole
from ...engine.walking import happenings
from ...games.europoly.board import heat_map
from ...games.europoly.components import Colour
from ...games.europoly.events import Rolled
from ...games.europoly.limits import moves
from ...games.renovation_ninjas.state import beads
from ...plots.layout import axis, figure, layout
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..plans import Chart, Lesson, Position

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd

FACES = range(1, 7)
ROLLS = list(product(FACES, FACES))
DISTANCES = range(1, 13)
GAMES = 100  # In which the notebook counts landings.
PIECES, TARGET = 4, 5  # The job in Renovation Ninjas.
PROMISE = 0.95
# No tours, so that a pawn moves only by its own dice, and the rulings under which the landings were counted.
SETTINGS = {
    "tour_slots": 0,
    "dividend_slots": 2,
    "takeovers": "shareholders",
    "passing_start": 0,
    "hotel_doubles": "housed rent",
    "forced_sales": False,
}


@cache
def _bot_game() -> Game:
    return simulate("europoly", ["sensible"] * 2, games=1, seed=4, settings=SETTINGS, jobs=1).replay(0)


def _offered(*distances: int) -> float:
    """The percentage of rolls that allow at least one of those moves."""
    view = _bot_game().view("public")
    return 100 * sum(not set(distances).isdisjoint(moves(view, roll)) for roll in ROLLS) / len(ROLLS)


def every_roll() -> pd.DataFrame:
    """The moves that each roll of two dice allows in Europoly."""
    import pandas as pd

    view = _bot_game().view("public")
    rows = [[str(list(moves(view, (first, second)))) for second in FACES] for first in FACES]
    return pd.DataFrame(rows, pd.Index(FACES, name="first die"), pd.Index(FACES, name="second die"))


def _offers(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """For each roll of two dice, 100 at the distances that it allowed and 0 at the others."""
    view = game.view("public")
    for happening in happenings(game, Rolled, since):
        roll = happening.event
        if roll.seat in seats and len(roll.dice) == 2:
            allowed = moves(view, roll.dice)
            yield from ((str(steps), 100 * (steps in allowed)) for steps in DISTANCES)


@cache
def board_chain() -> nx.DiGraph[int]:
    """Europoly's board, for a pawn that picks among its moves at random."""
    chain: nx.DiGraph[int] = _bot_game().graph("board", policy="random")
    return chain


def _spreading(chain: nx.DiGraph[Any], start: int) -> Iterator[dict[int, float]]:
    """The chance of being at each node after 0, 1, 2... steps. A node with no way out keeps what it gets."""
    chances = dict.fromkeys(chain, 0.0) | {start: 1.0}
    while True:
        yield chances
        before, chances = chances, dict.fromkeys(chain, 0.0)
        for node, chance in before.items():
            for after, edge in (chain[node] or {node: {"probability": 1}}).items():
                chances[after] += chance * edge["probability"]


def two_pawns(landings: int) -> Svg:
    """Where two pawns that began on opposite sides of the board may be after so many landings."""
    if (steps := whole(landings)) is None or steps not in range(1, 1001):
        raise HomegamesError(f"Give a whole number of landings from 1 to 1000, not {landings!r}.")
    view, spreads = _bot_game().view("public"), {}
    for start in (1, 25):
        spreading = _spreading(board_chain(), start)
        spreads[f"From {view.tables.names[start]}"] = [next(spreading) for _ in range(steps + 1)][-1]
    top = max(max(spread.values()) for spread in spreads.values())
    notes = [f"percent chance at landing {steps}"]
    return side_by_side(*(heat_map(view, spread, title, notes, top) for title, spread in spreads.items()))


def _by_colour(shares: Mapping[int, float]) -> dict[str, float]:
    view = _bot_game().view("public")
    totals = dict.fromkeys(Colour, 0.0)
    for field, property in view.tables.sold_on.items():
        totals[view.colour(property)] += 100 * shares[field]
    return {colour.value: round(total, 1) for colour, total in totals.items()}


def landings_by_colour(risk_limit: int) -> pd.DataFrame:
    """Each colour's percentage of all landings: by the chain, and in games between bots that move at random."""
    import pandas as pd

    from ...analysis import stationary
    from ...games.europoly.trials import counted_shares

    experiment = experiment_of("europoly", ["random"] * 4, 1, SETTINGS | {"risk_limit": risk_limit})
    start = Game(experiment.configuration, 1)
    shares = {
        "The chain says (%)": stationary(start.graph("board", policy="random")),
        "Counted in play (%)": counted_shares(map(experiment.replay, range(GAMES))),
    }
    return pd.DataFrame({name: _by_colour(one) for name, one in shares.items()}).T


@cache
def job_chain() -> nx.DiGraph[int]:
    """A job in Renovation Ninjas, by pieces built, if nothing but the die gets in its way."""
    import networkx as nx

    site = new_game("renovation_ninjas", 2, 1).view(None)
    success = sum(map(bool, beads(site, TARGET))) / len(FACES)
    chain: nx.DiGraph[int] = nx.DiGraph(
        title="The chance that one roll moves the job on. Otherwise it stays put", height=150
    )
    for built in range(PIECES):
        chain.add_node(built, label=f"{built} built", pos=(built, 0), colour=SKY)
        chain.add_edge(built, built + 1, probability=success, label=f"{success:.0%}", colour=GREEN)
        chain.add_edge(built, built, probability=1 - success, colour=RED)
    chain.add_node(PIECES, label="finished", pos=(PIECES, 0), colour=GREEN)
    return chain


def _finished_by() -> Iterator[tuple[int, float]]:
    return zip(count(), (chances[PIECES] for chances in _spreading(job_chain(), 0)))


def finishing_chances() -> Any:
    """A figure of the chance that the job is done within each number of rolls."""
    finished = _finished_by()
    rolls, chances = zip(*(next(finished) for _ in range(31)), strict=True)
    bars = {
        "type": "bar",
        "x": rolls,
        "y": chances,
        "hovertemplate": "Within %{x} rolls: %{y:.1%}<extra></extra>",
    }
    axes = {"xaxis": axis("Rolls", dtick=2), "yaxis": axis(tickformat=".0%", dtick=0.1, range=(0, 1))}
    return figure({"data": [bars], "layout": layout("Chance that the job is finished by then", **axes)})


def _ready_to_build() -> Game:
    """The move at which a bot in the student's seat would first build."""
    game = simulate("renovation_ninjas", ["sensible"] * 2, games=1, seed=2, jobs=1).replay(0)
    return game.at(
        next(
            step
            for step, (seat, answer) in enumerate(game.answers)
            if seat == 0 and "build" in spelled(answer)
        )
    )


def _kept_with(rolls: float) -> str:
    chance = next(chance for done, chance in _finished_by() if done >= min(rolls - 0.99, 200))
    more = "You could promise fewer." if chance >= PROMISE else f"You need {PROMISE:.0%}."
    return f"Within {rolls:g} rolls the job is finished {chance:.1%} of the time. {more}"


def _mean_rolls() -> float:
    return float(new_game("renovation_ninjas", 2, 1).formula("rolls").at(d=TARGET, m=PIECES))


SUMMARY = """
You have rolled 1 and 4. **Move by either die, or by their sum.** Look at where each would take you, and choose.

- **Each turn,** take an open action. Today, take **Roll and move** whenever you can, and leave the +1 die cards alone.
- **On a property** that nobody holds, you may buy a share. If only your rival holds it, you pay rent. If you hold a
  share, you may buy another or build.
- **Risk points.** Dice that add up to 10 or more give you one, and so does drawing with 5 cards in hand.
- **Jail.** Three risk points send you there, as does stopping on Start or Jail. You lose a turn and a tenth of
  your cash.
- **Win** with 3 hotels in one colour or 6 in all, or by being worth most when someone goes bankrupt. You need not
  finish today.
"""

BUILDING = """
**Finish your room.** You have a plan, its permit, a worker and some materials. On your turn, take one action.

- **Build** one piece, by rolling a die. Your *target* is the plan's skill less the worker's. Roll under it, and the
  material is ruined and your worker is less happy.
- **Buy** more materials when you run out. You can say no to all trading today.
"""

MOVES_ON_OFFER = Prediction(
    title="How often two dice allow each move",
    x="Fields ahead",
    y="Rolls that allow it (%)",
    formula=lambda start: [(str(steps), _offered(steps)) for steps in DISTANCES],
    observe=_offers,
)

LESSON = Lesson(
    name=2,
    title="What do dice promise?",
    revision=2,
    positions={
        "three_ways": Position(
            game=lambda: _bot_game().at(79), seats=("human", "sensible"), summary=SUMMARY, lens="odds"
        ),
        "building": Position(
            game=_ready_to_build, seats=("human", "sensible"), summary=BUILDING, lens="job_summary"
        ),
    },
    exercises={
        "easiest_move": Predict(
            title="The easiest move",
            prompt=(
                "You roll two dice, and may move by **either die, or their sum**. There is a field that you "
                "badly want to land on with this roll. How far ahead would you like it to be?"
            ),
            options=("1 field", "4 fields", "6 fields", "7 fields", "8 fields"),
        ),
        "six_or_seven": Number(
            title="Six or seven",
            prompt=(
                "Two fields that you want lie 6 and 7 ahead. What is the chance that your roll lets you land "
                "on **at least one** of them? Give it to the nearest percent."
            ),
            answer=lambda: _offered(6, 7),
            tolerance=0.5,
            unit="%",
            mistakes=(
                Mistake(
                    lambda: _offered(6) + _offered(7),
                    "Added the two chances",
                    "You have added the two chances. Two boxes allow both moves, and you have counted each of"
                    " them twice.",
                ),
                Mistake(
                    lambda: 100 * sum(sum(roll) in (6, 7) for roll in ROLLS) / 36,
                    "Only the sums",
                    "That counts only the sums. A single die that shows 6 will do too.",
                ),
                Mistake(
                    lambda: _offered(6),
                    "Only the 6",
                    "That is the chance of a 6 alone. Some more boxes allow a 7.",
                ),
                Mistake(
                    lambda: _offered(6, 7) * 36 / 100,
                    "A count of boxes",
                    "That is the number of boxes. What percentage of all 36 is it?",
                ),
            ),
            suppose=lambda percent: (
                f"{percent:g}% would be {percent * 36 / 100:.1f} of the 36 boxes. How many do you count?"
            ),
            hints=(
                "Count the boxes in the table that have a 6 or a 7. A box with both counts once.",
                "Divide your count by 36, and multiply by 100. You can type the sum itself.",
            ),
            why="Adding the two chances gives too much, since a roll of 6 and 1 allows both moves.",
        ),
        "near_field": Expression(
            title="A near field",
            prompt=(
                "A field lies *k* ahead, where *k* is from 1 to 6. Write a formula for the chance, as a "
                "fraction, that your roll lets you land on it."
            ),
            symbols={"k": Symbol("fields ahead", 1, 6, 4, "fields")},
            answer="(k + 10)/36",
            mistakes=(
                Mistake(
                    "(k + 11)/36",
                    "Counted the double twice",
                    "A row and a column hold 11 boxes, not 12: they share the double.",
                ),
                Mistake(
                    "k + 10", "A count of boxes", "That counts the boxes. A chance is their share of all 36."
                ),
                Mistake(
                    "(k - 1)/36",
                    "Only the sums",
                    "That counts only the rolls that add up to *k*. One die that shows *k* will do too.",
                ),
                Mistake(
                    "11/36",
                    "Only single dice",
                    "That counts only the rolls with *k* on one die. Two dice may also add up to *k*.",
                ),
            ),
            hints=(
                (
                    "Count the boxes that have a 1. Then those with a 2, and those with a 3. What is the"
                    " pattern?"
                ),
                "One row and one column show *k* on a die: 11 boxes. Another *k* − 1 boxes add up to *k*.",
            ),
            why="At 7 the single dice stop helping, so the chance falls off a cliff: from 16 in 36 to 6.",
        ),
        "what_it_forgot": Choice(
            title="What the chain forgot",
            prompt=(
                "You have tried risk limits of 3, 10 and 1. Why is the chain so wrong about green at a limit "
                "of 3?"
            ),
            options={
                "The dice are not fair": (
                    "The dice were the same at a limit of 10, where the gap nearly closed."
                ),
                "The bots steer towards green": "These bots pick their moves at random.",
                "Too few games were counted": (
                    "Chance would not grow and shrink the gap in step with the limit."
                ),
                "It knows where a pawn is, but not its risk points": "",
            },
            answer="It knows where a pawn is, but not its risk points",
            hints=(
                "When you changed the limit, which row of the table did not move at all?",
                "Find Jail on the board. Which colour comes just after it, and what sends pawns there?",
            ),
            why=(
                "Risk points send pawns to Jail from anywhere, and green is next. A chain is right only if"
                " its state holds everything that shapes the next step."
            ),
        ),
        "mean_rolls": Number(
            title="Rolls on average",
            prompt=(
                f"The job has {PIECES} pieces, and a piece needs a roll of {TARGET} or more. How many rolls "
                "does the whole job take, **on average**?"
            ),
            answer=_mean_rolls,
            tolerance=0.05,
            unit="rolls",
            mistakes=(
                Mistake(
                    lambda: _mean_rolls() / PIECES,
                    "One piece only",
                    "That is the average for one piece. The job has more.",
                ),
                Mistake(
                    6 * PIECES,
                    "Only one face succeeds",
                    "That would be right if only one face built a piece. A 5 and a 6 both do.",
                ),
                Mistake(
                    PIECES * TARGET,
                    "Pieces times the target",
                    "The target is not a number of rolls. It says which faces succeed.",
                ),
                Mistake(
                    PIECES / 3,
                    "Multiplied by the chance",
                    "You have multiplied by the chance. A smaller chance means *more* rolls, so divide.",
                ),
            ),
            suppose=lambda rolls: (
                f"One roll in three succeeds, so {rolls:g} rolls build {rolls / 3:.1f} pieces on average, not"
                f" {PIECES}."
            ),
            hints=(
                "Two faces of the six succeed. So one roll in how many builds a piece?",
                "Work out the average for one piece, and multiply by the number of pieces.",
            ),
            why=(
                "Now find that number on the chart below. How often would you keep a promise to finish by"
                " then?"
            ),
        ),
        "safe_promise": Number(
            title="A safe promise",
            prompt=(
                f"You want to keep your word at least **{PROMISE:.0%}** of the time. What is the fewest rolls"
                " within which you can promise to finish?"
            ),
            answer=lambda: next(rolls for rolls, chance in _finished_by() if chance >= PROMISE),
            tolerance=0,
            unit="rolls",
            mistakes=(
                Mistake(
                    _mean_rolls,
                    "Promised the average",
                    "That is the average, and about two jobs in five take longer.",
                ),
            ),
            suppose=_kept_with,
            hints=(
                "Rest the pointer on a bar to see its height.",
                f"Find the first bar that reaches {PROMISE:.0%}. Nearly is not enough.",
            ),
            why="A deadline set at the average is missed about two times in five. A safe one is far later.",
        ),
        "hotel_site": Explain(
            title="Where to build",
            prompt=(
                'A friend says: "The dice are fair and every colour has five fields, so it makes no'
                ' difference where I build." Answer them. What do fair dice promise, and what do they not?'
                " Use two numbers from today."
            ),
        ),
    },
    charts={"moves_on_offer": Chart(MOVES_ON_OFFER, "three_ways", games=50)},
)
