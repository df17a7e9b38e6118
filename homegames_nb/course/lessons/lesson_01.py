"""Lesson 1. Where does money come from? Sources, sinks and inflation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from ... import new_game, simulate
from ...analysis.predictions import Point, Prediction
from ...balance.arguments import experiment_of
from ...engine import BANK, Game, Holder
from ...engine.journal import Transfer
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..gauges import Gauge
from ..goals import Goal
from ..plans import Chart, Lesson, Position, played_until

if TYPE_CHECKING:
    import pandas as pd

RALLY = "rattlesnake_rally"
BOTS = ("sensible",) * 4
GAMES = 100  # For each set of rules that the notebook measures.
LEDGER_SEED = 3  # Its first legs have a source, a sink and a transfer.
LEDGER_LEGS = 2
CHART_LEGS = 4  # Nearly every game lasts this long.
LOST_WITH_THE_CAR = "G6"
PART = "Price of a part in a deal"


@cache
def _bot_game(name: str, seed: int) -> Game:
    return simulate(name, BOTS, games=1, seed=seed, jobs=1).replay(0)


def _payments(game: Game) -> list[Transfer]:
    return [one for one in game.all_transfers() if one.unit == "cash"]


def _cash_after(game: Game, leg: int) -> int:
    """What all the players hold after that leg and its repairs."""
    paid = [one for one in _payments(game) if one.round <= leg]
    return sum(one.amount * ((one.source == BANK) - (one.target == BANK)) for one in paid)


def _cash_now(game: Game) -> int:
    return sum(game.view(None).cash.values())


def _early_payments() -> list[Transfer]:
    """The starting cash, and the payments of the ledger's legs."""
    return [one for one in _payments(_bot_game(RALLY, LEDGER_SEED)) if one.round <= LEDGER_LEGS]


def _paid(source: Holder | None = None, target: Holder | None = None) -> int:
    return sum(one.amount for one in _early_payments() if source == one.source or target == one.target)


def ledger() -> pd.DataFrame:
    """Every payment in the first legs of one rally between bots."""
    import pandas as pd

    game = _bot_game(RALLY, LEDGER_SEED)
    names: dict[Holder, str] = dict(enumerate(game.view(None).names))
    names[BANK] = "the bank"
    reasons = {"R21": "fastest time", "R27": "a deal with the Mechanic", "R28": "parts from the shack"}
    rows = [
        (one.round, names[one.source], names[one.target], one.amount, reasons[one.rule])
        for one in _early_payments()
        if one.round
    ]
    return pd.DataFrame(rows, range(1, len(rows) + 1), ["leg", "from", "to", "dollars", "for"])


def economy(**settings: int) -> dict[str, float]:
    """A rally's money under those settings, as means over bot games. Every call plays the same shuffles."""
    start = new_game(RALLY, len(BOTS), 1, settings)
    return dict(_economy(tuple(start.settings.items())))


@cache
def _economy(settings: tuple[tuple[str, object], ...]) -> dict[str, float]:
    experiment = experiment_of(RALLY, BOTS, 1, dict(settings))
    paid: Counter[str] = Counter()
    held = sold = takings = 0
    for game in map(experiment.replay, range(GAMES)):
        for one in _payments(game):
            paid["in" if one.source == BANK else "out" if one.target == BANK else "across"] += one.amount
        end = game.view(None)
        held, sold, takings = held + sum(end.cash.values()), sold + end.cards_sold, takings + end.takings
    return {
        "From the bank, with starting cash": paid["in"] / GAMES,
        "Back to the bank": paid["out"] / GAMES,
        "Between players": paid["across"] / GAMES,
        "On the table at the end": held / GAMES,
        PART: round(takings / sold, 2) if sold else float("nan"),
    }


def beside_the_usual(shack_price: int) -> pd.DataFrame:
    """A rally's money under the usual rules, and with the shack at that price."""
    import pandas as pd

    columns = {"Usual rules": economy(), f"Shack at {shack_price}": economy(shack_price=shack_price)}
    for column, price in zip(columns.values(), ({}, {"shack_price": shack_price}), strict=True):
        del column[PART]
        for cash in (3, 40):
            column[f"{PART}, if all start with {cash} dollars"] = economy(starting_cash=cash, **price)[PART]
    return pd.DataFrame(columns)


def _massacar_total(rule: str) -> int:
    return sum(one.amount for one in _payments(_bot_game("massacar", 1)) if one.rule == rule)


def massacar_books() -> pd.DataFrame:
    """The cash of one game of MassaCar between bots, with one sink left out."""
    import pandas as pd

    lines = {
        "Brought in by new drivers": _massacar_total("R10"),
        "Spent on accessories": _massacar_total("R18"),
        "Spent on rentals": _massacar_total("R20"),
        "Spent on repairs": _massacar_total("R29"),
        "Still held at the end": _cash_now(_bot_game("massacar", 1)),
    }
    return pd.DataFrame({"dollars": lines})


def _with_no_sink(start: Game) -> list[Point]:
    rules = start.view(None).settings
    return [(leg, len(BOTS) * rules.starting_cash + rules.time_bonus * leg) for leg in range(CHART_LEGS + 1)]


def _cash_by_leg(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """The whole table's cash, whoever sits where."""
    done = game.round if game.result else game.round - 1
    return ((leg, _cash_after(game, leg)) for leg in range(1, min(done, CHART_LEGS) + 1))


SUMMARY = """
**Most flags wins**, once anyone has 20. Your buggy is down to two parts, so go shopping: **click the parts that
you want, name a price, and make your offer.**

- **Buying.** The Mechanic, a rival, accepts, refuses or counters, and keeps your money. With no deal, you may buy
  up to 3 unseen parts from the **shack**, at $2 each to the bank.
- **Racing.** A leg is three Track cards. On each, pick a route and spend parts of its type. Whoever spends most on
  a route takes its flags. With no part that fits, you push, and score nothing.
- **The prize.** The leg's fastest driver gets $5 from the bank.
- **The Mechanic** takes 5 parts free. The job moves on after every leg.
"""

DRIVERS = """
**You are a car, and you hate your driver.** You score victory points (VP) when a driver crashes or goes bankrupt, and
then you get a new driver, who brings fresh cash from the bank.

- Each turn the cars **vote** on who gets which card. An *accessory* costs your driver cash. An *ailment* may break
  you down.
- A car that has broken down goes to the shop. Its driver pays for a *rental*, and then for the *repair*.
"""

MONEY_SUPPLY = Prediction(
    title="Cash on the table, beside the formula with no sink",
    x="Legs finished, with their repairs",
    y="Dollars held by all four players",
    formula=_with_no_sink,
    observe=_cash_by_leg,
)

LESSON = Lesson(
    name=1,
    revision=2,
    title="Where does money come from?",
    positions={
        "pit_stop": Position(
            game=lambda: _bot_game(RALLY, 6).at(16),
            seats=("human", *BOTS[1:]),
            summary=SUMMARY,
            lens="payments",
        ),
        "drivers": Position(
            game=lambda: played_until(new_game("massacar", 3, 1), "vote", round=3),
            seats=("human", *BOTS[2:]),
            summary=DRIVERS,
            lens="Economy",
        ),
    },
    exercises={
        "dearer_shack": Predict(
            title="A dearer shack",
            prompt=(
                "In a racing game, drivers buy parts from each other, or from the bank's shack at $2 each. "
                "The designer raises the shack's price to **$8**. When the game ends, how much cash will the "
                "players hold between them, compared with before?"
            ),
            options=("Much less", "A little less", "The same", "More"),
        ),
        "count_the_cash": Number(
            title="Count the cash",
            prompt=(
                "The four players began with $10 each. After all the payments in this table, how much do "
                "they hold **between them**?"
            ),
            answer=lambda: _cash_after(_bot_game(RALLY, LEDGER_SEED), LEDGER_LEGS),
            tolerance=0,
            unit="dollars",
            mistakes=(
                Mistake(
                    lambda: _paid(source=BANK),
                    "Left out the shack",
                    "Start from their $40, and add the prizes. But one payment went *to* the bank: have you"
                    " taken it off?",
                ),
                Mistake(
                    lambda: _cash_after(_bot_game(RALLY, LEDGER_SEED), 0),
                    "Only the starting cash",
                    "That is what they began with. Some payments have the bank at one end.",
                ),
                Mistake(
                    lambda: _cash_after(_bot_game(RALLY, LEDGER_SEED), 0) + ledger().dollars.sum(),
                    "Added every payment",
                    "You have added every line. A deal only moves money from one player to another, and the"
                    " shack takes money out.",
                ),
                Mistake(
                    lambda: (
                        _paid(source=BANK)
                        - _paid(target=BANK)
                        - sum(one.amount for one in _early_payments() if BANK not in (one.source, one.target))
                    ),
                    "Took a deal for a sink",
                    "You have taken off the deals. The buyer loses that money, but who holds it now?",
                ),
            ),
            suppose=lambda held: (
                f"For the players to hold ${held:,.0f}, the bank's payments less the shack's takings would"
                f" have to come to {held - 40:,.0f} dollars. Do they?"
            ),
            hints=(
                "When one player pays another, does the total change?",
                "Start from $40. Add what comes from the bank, take off what goes to it, and skip the rest.",
            ),
            why=(
                "Only payments with the bank at one end count. The deals look busy, and change nothing in "
                "the total."
            ),
        ),
        "no_sink": Expression(
            title="A source with no sink",
            prompt=(
                "Suppose that nobody ever uses the shack, and that every prize is paid in full. Write a "
                "formula for the cash that all the players hold between them after *L* legs."
            ),
            symbols={
                "n": Symbol("players", 2, 6, 4, "players"),
                "c": Symbol("each player's starting cash", 0, 40, 10, "dollars"),
                "p": Symbol("the prize for a leg", 0, 30, 5, "dollars"),
                "L": Symbol("legs raced", 1, 15, 3, "legs"),
            },
            answer="n*c + p*L",
            mistakes=(
                Mistake(
                    "n*(c + p*L)",
                    "A prize for every player",
                    "You have paid the prize to every player. A leg has one prize for the whole table.",
                ),
                Mistake(
                    "c + p*L",
                    "One player's starting cash",
                    "That counts the starting cash of only one player.",
                ),
                Mistake("n*c + p", "Only one prize", "That pays the prize once. It is paid after every leg."),
                Mistake(
                    "p*L", "Only the prizes", "That is the prizes alone. The players also began with cash."
                ),
            ),
            hints=(
                (
                    "Try numbers first: 4 players, $10 each, and 3 legs with a $5 prize make $55. How did you"
                    " get it?"
                ),
                (
                    "Add two things: all the starting cash, and all the prizes. A leg has one prize, however"
                    " many play. Type `*` for times."
                ),
            ),
            why="A source with no sink makes a straight line that never stops rising.",
        ),
        "why_the_shack": Choice(
            title="Why the cash is left",
            prompt="Look at your table for the $8 shack. What best explains the cash left at the end?",
            options={
                "The shack takes four times as much money": "Compare the two figures for *Back to the bank*.",
                "Dearer deals between players create money": (
                    "Deals did get dearer. But what does a deal do to the total?"
                ),
                "Players avoid the shack, and pay each other instead": "",
                "The bank pays far more in prizes": "Compare the two figures for *From the bank*.",
            },
            answer="Players avoid the shack, and pay each other instead",
            hints=(
                "Did you change the 2 to 8, and run that cell? The two columns should differ.",
                "Which row shrank, and which grew the most?",
            ),
            why="A sink takes its price times the number of sales. At $8 the sales all but stop.",
        ),
        "steady_money": Goal(
            title="Hold the bath level",
            prompt=(
                "The players start with $40 between them. Make them end with about as much: **$33 to $47**, "
                "on average. The shack is back at $2, but the prize is doubled to **$10**. This time, charge "
                "the Mechanic for the parts that were free."
            ),
            game=RALLY,
            bots=BOTS,
            measure=Gauge("Dollars on the table at the end", _cash_now),
            dials={"mechanic_price": (0, 1, 2, 3)},
            settings={"time_bonus": 10},
            low=33,
            high=47,
            games=120,
            answer={"mechanic_price": 2},
            labels={"mechanic_price": "Dollars that the Mechanic pays for each part"},
            hints=(
                "To hold the bath level, the sinks must take out about what the source puts in.",
                "The Mechanic takes 5 parts after a leg. At what price would those cancel the $10 prize?",
            ),
            why=(
                "Five parts at $2 cost what the prize pours in, and the Mechanic has the cash to buy most of"
                " them."
            ),
        ),
        "missing_money": Number(
            title="The missing sink",
            prompt="These books do not balance, because one sink is missing. How many dollars went down it?",
            answer=lambda: _massacar_total(LOST_WITH_THE_CAR),
            tolerance=0,
            unit="dollars",
            mistakes=(
                Mistake(
                    lambda: _massacar_total(LOST_WITH_THE_CAR) + _cash_now(_bot_game("massacar", 1)),
                    "Left out the cash still held",
                    "You have taken off the spending. But some dollars went down no sink, since drivers still"
                    " hold them.",
                ),
                Mistake(
                    lambda: sum(map(_massacar_total, ("R18", "R20", "R29"))),
                    "Added the known sinks",
                    "Those are the sinks that are in the table. The missing one is whatever they do not"
                    " explain.",
                ),
            ),
            suppose=lambda lost: (
                f"With ${lost:,.0f} down that sink, the books account for"
                f" ${_massacar_total('R10') - _massacar_total(LOST_WITH_THE_CAR) + lost:,.0f}, but"
                f" ${_massacar_total('R10')} came in."
            ),
            hints=(
                "Every dollar that came in was spent, is still held, or went down the missing sink.",
                "Take the other four lines away from the first. You can type the sum itself.",
            ),
            why=(
                "When a car is finished, its driver's cash leaves the game with it. That rule has no price "
                "tag, nobody can shop around it, and here it is the biggest sink of all."
            ),
        ),
        "advice": Explain(
            title="Advice to a friend",
            prompt=(
                'A friend says: "Everyone in my game ends up too rich, so I will triple the prices in the'
                ' shop." What could go wrong, and what would you try instead? Use the words *source* and'
                " *sink*, and one number that you measured today."
            ),
        ),
    },
    charts={"money_supply": Chart(MONEY_SUPPLY, "pit_stop")},
)
