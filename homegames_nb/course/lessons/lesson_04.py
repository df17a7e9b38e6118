"""Lesson 4. A dozen games make a fair game look rigged, and a few small perks really rig one."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ...balance import Run
from ...balance.measures import seat_edge
from ...bots import find_bot
from ...catalogue import new_game
from ...engine import Chance, Game, HomegamesError
from ...engine.answers import whole
from ...engine.playing import play_on
from ...games.mansion.theory import PICKS
from ...plots.layout import axis, figure, layout, literal
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..plans import Chart, Lesson, Position

if TYPE_CHECKING:
    import pandas as pd

PLAYERS = 4
SEATS = [f"seat {place + 1}" for place in range(PLAYERS)]  # From the starting player.
FAIR = 1 / PLAYERS
CLUBS = 1000  # That play the raffle.


def last_seat() -> Game:
    """The rivals' bids are sealed. The student sits last, and has no bathroom."""
    game = new_game("mansion", PLAYERS, 54, {"turns": 6, "rotate_start": False, "early_trading": False})
    return play_on(game, [find_bot(game.definition, "sensible")] * PLAYERS, moves=PLAYERS - 1)


def margin(games: float) -> float:
    """Two standard errors of a fair seat's win share, in points."""
    return 100 * 2 * sqrt(FAIR * (1 - FAIR) / games)


def clean_sweep() -> float:
    """The chance, in percent, that some seat wins all three plays of a fair game."""
    return 100 * fmean(len(set(winners)) == 1 for winners in product(SEATS, repeat=3))


def _evening(games: object) -> int:
    count = whole(games)
    if count is None or not 1 <= count <= 2000:
        raise HomegamesError(f"A club plays from 1 to 2,000 games, not {games!r}.")
    return count


def clubs(run: Run, games: int) -> pd.DataFrame:
    """A run's games shared out among clubs that play so many each, and each seat's wins there."""
    import pandas as pd

    size, played = _evening(games), run.outcomes
    rows = {
        f"Club {start // size + 1}": [
            sum(one.seat_share(place) for one in played[start : start + size]) for place in range(PLAYERS)
        ]
        for start in range(0, len(played) - size + 1, size)
    }
    return pd.DataFrame.from_dict(rows, orient="index", columns=SEATS).round(1)


def lopsided_raffles(games: int) -> float:
    """The share of clubs at which the best seat wins twice as often as the worst, if winners are drawn by lot."""
    size, luck, lopsided = _evening(games), Chance(4), 0
    for _ in range(CLUBS):
        wins = [0] * PLAYERS
        for _ in range(size):
            wins[luck.randrange(PLAYERS)] += 1
        lopsided += max(wins) >= 2 * min(wins)
    return lopsided / CLUBS


def seat_chart(runs: Mapping[str, Run]) -> Any:
    """Each seat's share of the wins in each run, with its 95% interval."""
    traces = []
    for number, (name, run) in enumerate(runs.items()):
        blocks = [[one] for one in run.outcomes]
        shares = [seat_edge(place).estimate(blocks).shifted(FAIR).scaled(100) for place in range(PLAYERS)]
        intervals = {
            "array": [one.high - one.value for one in shares],
            "arrayminus": [one.value - one.low for one in shares],
            "color": "grey",
        }
        traces.append(
            {
                "type": "bar",
                "name": literal(f"{name}, {len(blocks):,} games"),
                "x": SEATS,
                "y": [one.value for one in shares],
                "error_y": intervals,
                "marker": {"pattern": {"shape": "/" if number % 2 else ""}},
            }
        )
    axes = {"xaxis": axis("Seat 1 goes first"), "yaxis": axis("Wins (%)", range=[0, 100])}
    parts = layout("Who wins? The dashed line is a fair share", height=340, showlegend=True, **axes)
    return figure({"data": traces, "layout": parts}).add_hline(
        100 * FAIR, line_dash="dash", line_color="grey"
    )


SUMMARY = """\
**Mansion**, cut to 6 turns. Build the house with the most points. You sit **last**, in seat 4.

1. **Bid.** Take 5 coins and secretly split any of your coins among wood, marble, plumbing and plans. All that you
   bid is spent.
2. **Materials** pay 4, 3, 2 and 1 tokens, from the highest bid down. No bid, no tokens.
3. **Plans** are picked one each, highest bid first. Ties go clockwise from the Starting Player, who
   today never changes.
4. **Build** the plans that you can pay for. You may skip trading today.

Every card that you build scores. Your first floor of 3 to 5 rooms, **one of them a bathroom**, adds 10.
You have no bathroom, and two are on offer. How much will you bid on plans?
"""

REPAIRS = """\
**Lemon Aid**, cut to 3 turns. Your car is four dice, and each turn some of them break. Most victory points (VP) wins.

1. **Bid** for repair cards with your tokens, numbered 1 to 5. The highest total on a card wins it. Tokens that you
   bid are spent, win or lose, and those that you keep score.
2. **Use** your cards on your car. You can say no to all bargaining today.
"""

LESSON = Lesson(
    name=4,
    revision=2,
    title="Is going first unfair?",
    positions={
        "last_seat": Position(
            game=last_seat, seats=[*["sensible"] * 3, "human"], summary=SUMMARY, lens="token_price"
        ),
        "repairs": Position(
            game=lambda: new_game("lemon_aid", PLAYERS, 4, {"turns": 3}),
            seats=["human", *["sensible"] * 3],
            summary=REPAIRS,
            lens="needs",
        ),
    },
    charts={"picks": Chart(PICKS, "last_seat", games=80)},
    exercises={
        "first_seat": Predict(
            title="The Starting Player's wins",
            prompt=(
                "In Mansion everyone gets the same income and bids at the same moment. The Starting Player "
                "builds first and wins ties, and today keeps that role all game. Four equally good players "
                "play 100 games, so a fair share is 25. How many does the Starting Player win?"
            ),
            unit="games",
        ),
        "fair_dozen": Predict(
            title="A dozen fair games",
            prompt=(
                "A club plays a **perfectly fair** four-player game 12 times. How often will its best seat "
                "win at least twice as many games as its worst seat?"
            ),
            options=("At about 1 club in 10", "At about 3 in 10", "At about 6 in 10", "At more than 9 in 10"),
        ),
        "clean_sweep": Number(
            title="A clean sweep",
            prompt=(
                "Four friends play a fair game three times, with no shared wins. What is the chance that "
                "**some** seat, any of the four, wins all three? Give it to one decimal place."
            ),
            answer=clean_sweep,
            tolerance=0.06,
            unit="%",
            mistakes=(
                Mistake(
                    100 * FAIR**3,
                    "A seat named beforehand",
                    "That is the chance for one seat, named beforehand. Any of the four would do.",
                ),
                Mistake(100 * FAIR, "One game's chance", "That is one seat's chance of winning one game."),
                Mistake(
                    300 * FAIR,
                    "Added the chances",
                    "You have added the chances. For things that must *all* happen, multiply.",
                ),
            ),
            suppose=lambda percent: (
                f"Three games can go 4 × 4 × 4 = 64 ways, and {percent:g}% would be {0.64 * percent:.1f} of"
                " them. In how many does one seat win all three?"
            ),
            hints=(
                "Somebody has to win the first game, and it does not matter who.",
                "That seat must then win the second game, one chance in four, and the third as well.",
            ),
            why=(
                "That is four times the chance for a seat that you named beforehand. Look for any oddity, and"
                " you give luck many ways to fool you."
            ),
        ),
        "margin": Expression(
            title="The margin",
            prompt=(
                "After 75 games, luck seldom puts a fair seat more than **10 percentage points** from its"
                " 25%. That is the margin. After 300 games it is 5, and after 1,200 it is 2.5. Write a"
                " formula for the margin after *n* games. Round nothing. A square root is `sqrt( )`."
            ),
            symbols={"n": Symbol("games played", 20, 5000, 300, "games")},
            answer="10 * sqrt(75 / n)",
            mistakes=(
                Mistake(
                    "750 / n",
                    "No square root",
                    "That halves the margin with twice the games. It takes four times the games.",
                ),
                Mistake(
                    "10 * sqrt(n / 75)",
                    "The fraction upside down",
                    "Yours grows with more games. It should shrink.",
                ),
                Mistake(
                    "10 / sqrt(n)",
                    "Left out the 75",
                    "That gives 10 after one game. It should give 10 after 75.",
                ),
            ),
            hints=(
                "Four times the games gives half the margin. What turns a 4 into a 2?",
                (
                    "Start from 10, and divide by the square root of how many times 75 games you have played."
                    " Keep the 10 and the 75 in your formula."
                ),
            ),
            why=(
                "Noise shrinks with the square root of the sample, so each halving costs four times the"
                " games."
            ),
        ),
        "games_needed": Number(
            title="The games needed",
            prompt=(
                "Your publisher wants each seat's share known to a margin of **2 percentage points**. How "
                "many games does that take?"
            ),
            answer=lambda: (margin(1) / 2) ** 2,
            tolerance=25,
            unit="games",
            mistakes=(
                Mistake(
                    375,
                    "Five times the games",
                    "Five times the games do not make the margin five times smaller. Remember the square"
                    " root.",
                ),
                Mistake(
                    1200, "Stopped at 1,200", "That gives a margin of 2.5, which is not yet small enough."
                ),
            ),
            suppose=lambda games: (
                f"After {games:,.0f} games the margin is {margin(max(games, 1)):.2f} percentage points."
            ),
            hints=(
                "75 games give a margin of 10. How many times smaller must the margin become?",
                "A margin 2 times smaller takes 2 × 2 times the games. You need one 5 times smaller.",
            ),
            why="At one game every evening, that is five years. This is why designers use bots.",
        ),
        "verdict": Choice(
            title="An honest verdict",
            prompt=(
                "In another game, seat 1 won 30% of 75 plays, with a margin of about 10 percentage "
                "points. What can its designer honestly say?"
            ),
            options={
                "Going first is worth 5 percentage points.": (
                    "A fair seat often lands that far from 25% in 75 games."
                ),
                "The game is fair.": "25% is inside the interval, but so is 38%. Would you call that fair?",
                "Seat 1 may be fair, or well ahead.": "",
                "These games tell us nothing at all.": (
                    "They do rule some things out. Could the truth be 60%?"
                ),
            },
            answer="Seat 1 may be fair, or well ahead.",
            hints=(
                "Go 10 down from 30%, and 10 up. That is the interval.",
                "Any share in it could be the truth. Is a fair one among them? Is an unfair one?",
            ),
            why="Failing to find an edge is not the same as showing that there is none.",
        ),
        "your_report": Explain(
            title="Your reply to the club",
            prompt=(
                "A club writes: “We played Lemon Aid and Mansion 12 times each, and in both one seat won"
                " about half the games. Please fix them.” Reply in four or five sentences. What would you do"
                " about each game, and which figures back you up?"
            ),
        ),
    },
)
