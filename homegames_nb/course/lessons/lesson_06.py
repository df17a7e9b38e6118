"""Lesson 6. One player of Short Sale inherits a year's salary, and we follow what becomes of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean, median
from typing import TYPE_CHECKING

from ...analysis.predictions import Point, Prediction
from ...balance import statistics
from ...balance.arguments import experiment_of
from ...catalogue import new_game
from ...engine import Game, SetUp
from ...engine.settings import Value
from ...games.short_sale import DEFINITION, rules, topics
from ...games.short_sale.state import Homewood, loan_limit
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..gauges import Gauge
from ..goals import Goal
from ..plans import Chart, Lesson, Position, played_until

if TYPE_CHECKING:
    import pandas as pd

HEIR, INHERITANCE = 0, 200_000
PLAYERS, YEARS = 4, 10
GAMES, SEED = 60, 1
BOT = "jobholder"  # So that everyone keeps the same salary.
# Quick purchases, and nothing that helps whoever is behind.
SETTINGS: dict[str, Value] = {
    "remortgages": False,
    "buying_hours": 2,
    "quit_margin": 200_000,
    "short_sales": 0,
    "offers_for": "listed homes",
    "late_bonus": 0,
    "turn_order": "clockwise",
    "start_at": "bank",
    "pool_percent": 100,
}


def _set_up(table: SetUp) -> Homewood:
    city = rules.set_up(table)
    city.cash[HEIR] = INHERITANCE
    return city


WITH_AN_HEIR = replace(DEFINITION, name="heir", title="Short Sale, with an heir", set_up=_set_up, home="")


def _first_loan() -> Game:
    """The heir has picked a first home, and has yet to say how to pay for it."""
    return played_until(new_game(WITH_AN_HEIR, PLAYERS, SEED, SETTINGS), topics.LOAN, seat=HEIR, bot=BOT)


def _rivals(amounts: Sequence[float]) -> float:
    return fmean(amount for seat, amount in enumerate(amounts) if seat != HEIR)


def _lead(amounts: Sequence[float]) -> float:
    return amounts[HEIR] - _rivals(amounts)


def _by_year(game: Game, measure: str) -> dict[int, list[float]]:
    years: dict[int, list[float]] = defaultdict(list)
    for reading in game.all_readings():
        if reading.measure == measure:
            years[reading.round].append(reading.value)
    return {year: amounts[-game.players :] for year, amounts in years.items()}


def _gaps(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    return ((year, _lead(worth)) for year, worth in _by_year(game, "net worth").items() if 1 <= year <= YEARS)


def typical_yield() -> float:
    """The middle home's rent less tax for a year, over its price, before anything is bought."""
    city = new_game(WITH_AN_HEIR, PLAYERS, SEED, SETTINGS).view("public")
    return float(median(city.net_rent(home) / value for home, value in enumerate(city.values)))


def _compounded(start: Game) -> list[Point]:
    """A home bought in year 1 pays its first rent in year 2."""
    rate = typical_yield()
    return [(year, INHERITANCE * (1 + rate) ** (year - 1)) for year in range(1, YEARS + 1)]


def _buying_power() -> float:
    city = _first_loan().view(HEIR)
    deposit = 1 - loan_limit(city, 0) / city.values[0]
    return float(city.settings.salary / deposit)


@lru_cache(maxsize=3)
def _played(loan_percent: int) -> list[Game]:
    experiment = experiment_of(WITH_AN_HEIR, [BOT] * PLAYERS, SEED, SETTINGS | {"loan_percent": loan_percent})
    return [experiment.replay(number) for number in range(GAMES)]


def _heir_wins(loan_percent: int) -> statistics.Estimate:
    shares = [game.result.share(HEIR) for game in _played(loan_percent) if game.result]
    return statistics.share(shares).scaled(100)


def _years_ahead(game: Game) -> list[float]:
    """For each seat, the share of years that ended with its homes worth most. A tie counts for all who are in it."""
    years = [values for year, values in _by_year(game, "assets").items() if year]
    return [fmean(values[seat] == max(values) for values in years) for seat in range(game.players)]


def fortunes(loan_percent: int) -> pd.DataFrame:
    """How the heir and the others fare in games between bots, if the bank lends that share of a home's value."""
    import pandas as pd

    games = _played(loan_percent)
    columns: dict[str, tuple[str, list[Sequence[float]]]] = {
        "Homes after year 1": ("{:.1f}", [_by_year(game, "homes")[1] for game in games]),
        "Their value": ("${:,.0f}", [_by_year(game, "assets")[1] for game in games]),
        "Share of years in the lead": ("{:.0%}", [_years_ahead(game) for game in games]),
        "Final net worth": ("${:,.0f}", [_by_year(game, "net worth")[game.round] for game in games]),
        "VP": ("{:.1f}", [game.result.scores for game in games if game.result]),
    }
    table = {
        title: [form.format(fmean(one[HEIR] for one in each)), form.format(fmean(map(_rivals, each)))]
        for title, (form, each) in columns.items()
    }
    wins, low, high = _heir_wins(loan_percent)
    table["Wins"] = [f"{wins:.0f}% ({low:.0f} to {high:.0f})", f"{(100 - wins) / (PLAYERS - 1):.0f}%"]
    frame = pd.DataFrame(table, index=["The heir", "Each rival"])
    return frame.rename_axis(columns=f"{GAMES} games, loans of {loan_percent}%")


def _lead_in_points(game: Game) -> float | None:
    return _lead(game.result.scores) if game.result else None


SUMMARY = """
**You are the heir.** Everyone earns $200,000 a year, but you alone began with $200,000 more. You have picked
your first home. Will you borrow as little as you can, or as much?

- **Each year** you have 8 hours. A road takes 1, buying a home 2, and finding renters 1.
- Click a district to go there, a home to buy it, and your own home to find renters. **Only a let home pays rent.**
- **Borrow** up to 80% of a home's value, and repay it over thirty years. Miss a payment and you lose the home.
- **Victory points (VP)** come each year for the most homes, the highest income and the greatest value of homes:
  2 to the leader and 1 to the runner-up. The most VP win.
"""

SHARES = """
**Europoly**, some way in. You buy *shares* in cities, and a rival who stops there pays you rent. Each turn, take an
open action. Try these two:

- **Dividend** pays you cash from the bank: more, the more shares you hold.
- **Roll and move.** An *Income* field pays you, a *train* charges a fare, and *Jail* takes a tenth of your cash.
"""

GAP = Prediction(
    title="The heir's lead over the average rival",
    x="Year",
    y="Lead in net worth ($)",
    formula=_compounded,
    observe=_gaps,
)

LESSON = Lesson(
    name=6,
    revision=2,
    title="Do the rich get richer?",
    positions={
        "heir": Position(game=_first_loan, seats=("human", *[BOT] * 3), summary=SUMMARY, lens="net_yield"),
        "shares": Position(
            game=lambda: played_until(new_game("europoly", PLAYERS, 1), "action", round=10),
            seats=("human", *["sensible"] * 3),
            summary=SHARES,
            lens="rent",
        ),
    },
    exercises={
        "loan_ban": Predict(
            title="A ban on loans",
            prompt=(
                "Four players have the same job, but one of them, the heir, starts with an extra year's pay. "
                "All four may borrow to buy homes. If we **ban loans**, how often will the heir win?"
            ),
            options=(
                "Less often: loans multiply a head start",
                "About as often: the ban is the same for everyone",
                "More often: the others needed loans most",
            ),
        ),
        "gap": Expression(
            title="How a gap grows",
            prompt=(
                "A rival invests *S* dollars, and the heir invests *S* + *G*. Both earn the yield *r* each "
                "year, and invest that too. How many dollars ahead is the heir after *n* years?"
            ),
            symbols={
                "S": Symbol("what the rival invests", 50_000, 400_000, 100_000, "dollars"),
                "G": Symbol("the head start", 50_000, 400_000, 200_000, "dollars"),
                "r": Symbol("the yield, such as 0.07 for 7%", 0.01, 0.2, 0.1),
                "n": Symbol("years", 1, YEARS, 2, "years"),
            },
            answer="G * (1 + r)^n",
            mistakes=(
                Mistake(
                    "G * (1 + r*n)",
                    "Simple interest",
                    "That earns only on the first *G* dollars. Each year's yield is invested too, and earns"
                    " its own.",
                ),
                Mistake(
                    "(S + G) * (1 + r)^n",
                    "The heir's whole fortune",
                    "That is all that the heir has. Take off what the rival has by then.",
                ),
                Mistake(
                    "(S + G) * (1 + r)^n - S",
                    "The rival's money stands still",
                    "You have taken off the rival's first *S* dollars, but those have grown too.",
                ),
                Mistake(
                    "G * r^n",
                    "Lost the dollar itself",
                    "A year turns a dollar into 1 + *r* dollars, not *r*: you keep the dollar too.",
                ),
                Mistake(
                    "G * (1 + r)^n - G",
                    "Only the growth",
                    "That is how much the gap has grown. Add the head start itself.",
                ),
            ),
            hints=(
                "One year turns a dollar into 1 + *r* dollars. What do two years do? Write powers with ^.",
                "The rival ends with `S * (1 + r)^n`. Write the same for the heir, and subtract.",
            ),
            why=(
                "*S* cancels: the gap earns interest as if it were a fortune of its own. Money that makes"
                " money is *positive feedback*."
            ),
        ),
        "buying_power": Number(
            title="What a salary can buy",
            prompt=(
                "A rival has only the first year's salary of 200,000 dollars, and borrows 80% of every price."
                " With time to spare, how many dollars' worth of homes could that rival buy?"
            ),
            answer=_buying_power,
            tolerance=1000,
            unit="dollars",
            mistakes=(
                Mistake(
                    250_000,
                    "Divided by the bank's share",
                    "You have divided by 80%, which is the bank's share. The salary pays the rest.",
                ),
                Mistake(
                    360_000,
                    "Borrowed 80% of the salary",
                    "The bank lends 80% of each home's *price*, not of the salary.",
                ),
                Mistake(
                    160_000,
                    "80% of the salary",
                    "That is 80% of the salary. With loans you can buy more than you hold, not less.",
                ),
                Mistake(
                    800_000,
                    "Only the loans",
                    "That is what the bank lends. The buyer's own money goes into the homes too.",
                ),
            ),
            suppose=lambda homes: (
                f"For homes worth ${homes:,.0f}, the buyer's own 20% is ${homes / 5:,.0f}. The salary is"
                " $200,000."
            ),
            hints=(
                "If the bank pays 80% of a home, what share does the buyer pay?",
                "The salary must cover that share of the total. So divide by it.",
            ),
            why=(
                "That is about four typical homes, but 8 hours are enough to buy and let only two. With"
                " loans, time runs short before money does, and nobody inherits time."
            ),
        ),
        "no_loans": Number(
            title="With no loans",
            prompt=(
                "Set `LOAN_PERCENT = 0` in the cell above, and run it. What share of the games does the heir"
                " win?"
            ),
            answer=lambda: _heir_wins(0).value,
            tolerance=1,
            unit="%",
            mistakes=(
                Mistake(
                    lambda: _heir_wins(80).value,
                    "Did not run the cell again",
                    "That is the figure for loans of 80%. Change the number, and run that cell again.",
                ),
                Mistake(
                    lambda: (100 - _heir_wins(0).value) / (PLAYERS - 1),
                    "Read the rivals' row",
                    "That is each rival's share. Read the heir's row.",
                ),
            ),
            suppose=lambda _: (
                "Check that the table's corner says 0%. Then copy the figure before the brackets, in the"
                " heir's row under Wins."
            ),
            hints=(
                "Click in the cell, change the number, and press Shift+Enter.",
                "Check that the table's corner says 0%. Then read the heir's row, under Wins.",
            ),
            why=(
                "Without loans, cash decides who gets the better home. The heir is ahead in value from the"
                " first year, and the VP go to whoever is ahead, year after year. Borrowing was how the"
                " others kept up."
            ),
        ),
        "runaway": Goal(
            title="A runaway heir",
            prompt=(
                "Now be the villain. Loans stay banned. Set the price of homes (rents stay the same) and the "
                "hours in a year so that the heir ends **at least 35 VP** ahead of the average rival."
            ),
            game=WITH_AN_HEIR,
            bots=[BOT] * PLAYERS,
            settings=SETTINGS | {"loan_percent": 0},
            measure=Gauge("The heir's lead in VP", _lead_in_points),
            dials={"price_percent": (100, 25), "hours": (8, 16)},
            low=35,
            games=32,
            answer={"price_percent": 25, "hours": 16},
            labels={
                "price_percent": "The price of every home, in percent of the usual",
                "hours": "Hours that a player has each year",
            },
            hints=(
                "The same rent from a cheaper home is a higher yield. What does that do to your formula?",
                "A high yield is no use to someone who has no time to buy.",
            ),
            why=(
                "A loop is only as strong as its tightest limit. More hours alone leave the heir short of"
                " cash, and cheap homes alone leave the heir short of hours. Lift both, and nothing holds it"
                " back."
            ),
        ),
        "brake": Choice(
            title="Find the brake",
            prompt=(
                "Which of these rules of Europoly **shrinks the gap in cash** between a rich player and a "
                "poor one, if it happens to both? The rich one has more cash and more shares."
            ),
            options={
                "A dividend pays 2,000, and 1,500 more for each share that you hold": (
                    "That pays the rich more, "
                    "and they can buy more shares with it. It is the engine, not the brake."
                ),
                "An Income field pays 5,000": "Both gain the same, so the gap is just what it was.",
                "A train costs 2,000": "Both lose the same, and the poor player feels it more.",
                "Jail costs a tenth of your cash": "",
            },
            answer="Jail costs a tenth of your cash",
            hints=(
                "Try each rule on one player with 300,000 and another with 100,000.",
                "Look for a rule that takes more from whoever has more.",
            ),
            why=(
                "A tenth off each pile is a tenth off the gap: your formula with a negative *r*. That is "
                "*negative feedback*. A flat payment is no feedback at all."
            ),
        ),
        "advice": Explain(
            title="Advice to a designer",
            prompt=(
                "A designer says: “The rich run away with Short Sale, so I am taking out the loans.” Reply in"
                " three or four sentences. Use two figures from this lesson, and propose a better brake."
            ),
        ),
    },
    charts={"gap": Chart(GAP, "heir", games=40)},
)
