"""Lesson 5. Change what an auction's winner is paid, and the bids move to undo most of the change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING

from ...balance import Run, statistics
from ...catalogue import new_game
from ...engine import Game
from ...games.lowball_battle.components import LOTS
from ...games.lowball_battle.state import Report
from ...games.lowball_battle.theory import BIDS
from ..exercises import Choice, Explain, Expression, Goal, Number, Predict, Symbol
from ..gauges import Gauge
from ..plans import Chart, Lesson, Position

if TYPE_CHECKING:
    import pandas as pd

PLAYERS = 4
SEATS = ["human", *["sensible"] * (PLAYERS - 1)]
LOT = "D"  # The best job of the lesson's deal.
SEALED = (2800, 3600, 3400, 4000)  # The bids in the exercise `next_bid_profit`, with the student's first.
SHORT_GAME = {"budget_multiple": 2.0, "round_cap": 5}  # For the games between bots.


def tender(earnings: str) -> Game:
    """One deal under either rule. The student recruits first, and three tables can staff the best job."""
    return new_game("lowball_battle", PLAYERS, 823, SHORT_GAME | {"earnings": earnings, "round_cap": 2})


def next_bid_profit() -> int:
    game = tender("second_bid")
    for seat, bid in enumerate(SEALED):
        game.apply(dict.fromkeys(LOTS) | {LOT: bid}, seat)
    contract = game.view(None).office[LOT]
    return int(contract.earnings - contract.base_cost)


def contracts(run: Run) -> pd.DataFrame:
    """A row for each contract of a run. Its prices are in dollars for each $100 that the job costs to do."""
    import pandas as pd

    def row(report: Report) -> dict[str, float | None]:
        bids, per_100 = sorted(bid for _, bid in report.bids), 100 / report.base_cost
        return {
            "bidders": len(bids),
            "lowest bid": bids[0] * per_100,
            "next bid": bids[1] * per_100 if len(bids) > 1 else None,
            "price": report.earnings * per_100,
        }

    games = map(run.replay, range(len(run.outcomes)))
    return pd.DataFrame([row(report) for game in games for report in game.view("public").reports])


def price_of_work(game: Game) -> float | None:
    """The agreed price of all a game's contracts together, for each $100 that they cost."""
    reports = game.view("public").reports
    cost = sum(one.base_cost for one in reports)
    return 100 * sum(one.earnings for one in reports) / cost if cost else None


def auction_takings(runs: Mapping[str, Run]) -> pd.DataFrame:
    """Per game of Retail: DIY, the bids paid for and what the bank took for them (R9), with a 95% margin."""
    import pandas as pd

    rows = {}
    for name, run in runs.items():
        games = map(run.replay, range(len(run.outcomes)))
        paid = [[one.amount for one in game.all_transfers() if one.rule == "R9"] for game in games]
        takings = statistics.mean([sum(amounts) for amounts in paid])
        rows[name] = {
            "bids in a game": fmean(map(len, paid)),
            "paid in a game ($)": takings.value,
            "give or take ($)": takings.high - takings.value,
        }
    return pd.DataFrame(rows).T.round(1)


OWN_BID = """\
**Lowball Battle**, cut to 2 rounds. You are a builder with $5,000. Most Respect wins, and cash breaks a tie.

1. **Bid** in secret on any of the four jobs, or tick **No bid**. The lowest bid wins, and **is paid that bid**.
2. **Recruit** everyone at one table of the coffee shop. A job needs the trades on its cards.
3. **Finish** a job: pay its cost, collect your pay and gain its Respect. Or **fail** it: collect half the pay and
   lose that Respect.
4. **Keep** spare workers for $50 each.

You recruit first. Nobody can staff A, B or C, so tick **No bid** there. Everyone wants job **D**. How low will you go?
"""
NEXT_BID = """\
**The same deal, with one rule changed.** The lowest bid still wins, but its maker **is paid the next lowest bid**.
Bid $2,000 against $2,500 and $3,000, and you get the job for $2,500. A lone bidder is paid the client's whole budget.

Everything else is as before: bid, recruit, finish or fail, keep. What will you bid on job **D** now?
"""

LESSON = Lesson(
    number=5,
    revision=2,
    title="What do auction rules change?",
    positions={
        "own_bid": Position(game=partial(tender, "own_bid"), seats=SEATS, summary=OWN_BID, for_a_class=True),
        "next_bid": Position(
            game=partial(tender, "second_bid"), seats=SEATS, summary=NEXT_BID, for_a_class=True
        ),
    },
    charts={
        "own_bids": Chart(replace(BIDS, title="Bids when the winner is paid their own bid"), "own_bid"),
        "next_bids": Chart(replace(BIDS, title="Bids when the winner is paid the next bid"), "next_bid"),
    },
    exercises={
        "generous_client": Predict(
            prompt="Builders bid for a job, and the lowest bid wins. A generous client announces: “The lowest "
            "bid still wins, but I will pay the winner the **next lowest** bid.” On jobs with two or more "
            "bidders, what happens to the average price?",
            options=(
                "It rises by a quarter or more",
                "It moves by less than a tenth",
                "It falls by a quarter or more",
            ),
        ),
        "next_bid_profit": Number(
            prompt=f"The winner is paid the next bid. Job {LOT} costs you $3,100 to finish. You bid "
            "${:,}, and your rivals bid ${:,}, ${:,} and ${:,}. You finish it. What is your profit? "
            "Write a loss with a minus sign.".format(*SEALED),
            answer=next_bid_profit,
            tolerance=0,
            unit="dollars",
            hints=(
                "Your bid decides whether you win. Does it decide what you are paid?",
                "Find the lowest of your rivals' bids, and take off your cost.",
            ),
            why="Any bid below your lowest rival's would have brought exactly the same profit.",
        ),
        "undercutting": Choice(
            prompt="So why not always bid low? Forget Respect, and suppose that you must finish what you win. "
            "A job costs $2,100. When does bidding $1,800 turn out differently from bidding $2,100?",
            options={
                "Whenever I win: I am paid $300 less.": "Your own bid does not set your pay.",
                "If the best rival bids $2,400: I gain.": "Both bids win, and both are paid $2,400.",
                "If the best rival bids $2,000: I gain.": "You do win. But does the pay cover the cost?",
                "If the best rival bids $2,000: I lose money.": "",
                "Never.": "Try a rival's bid that lies between your two.",
            },
            answer="If the best rival bids $2,000: I lose money.",
            hints=(
                "Try three cases: the best rival bids $1,500, $2,000 or $2,400.",
                "In each case work out your profit with either bid. Losing the job is a profit of $0.",
            ),
            why="Bidding under your cost adds only jobs that lose money, and bidding over it drops only jobs that "
            "make money. So bid your cost, whatever your rivals do.",
        ),
        "fair_price": Goal(
            prompt="Keep the next-bid rule, and change the client's budget. Make the total price of **all** "
            "jobs come to between **$95 and $115** for each $100 of cost.",
            game="lowball_battle",
            bots=["honest"] * PLAYERS,
            settings={"round_cap": SHORT_GAME["round_cap"], "earnings": "second_bid"},
            measure=Gauge("Price for each $100 of cost", price_of_work),
            dials={"budget_multiple": (2.0, 3.0, 2.5, 1.5, 1.0)},
            low=95,
            high=115,
            games=180,
            answer={"budget_multiple": 1.5},
            hints=(
                "Which jobs became dearer under the next-bid rule, and what sets their price?",
                "A lone bidder is paid the budget, so lower it. But contested jobs go for less than they cost, "
                "so do not go all the way.",
            ),
            why="Where there is no rival, the budget stands in for one. Auctioneers call it a reserve price.",
        ),
        "bidding_war": Expression(
            prompt="In Retail: DIY you pay **every bid that you make**, in full. The bids go $1, $2, $3 and so "
            "on, and the last is $*p*. How many dollars does the bank collect in all?",
            symbols={"p": Symbol("the last bid", 1, 30)},
            answer="p * (p + 1) / 2",
            hints=(
                "If the last bid is $4, the bank has 1 + 2 + 3 + 4 = 10. Check your formula on that.",
                "There are p bids. Their average is halfway between the first and the last.",
            ),
            why="A prize that “went for $10” has cost the table $55.",
        ),
        "advice": Explain(
            prompt="A designer says: “My builders are too poor. I will pay the winner the next bid, and they will "
            "all be much richer.” Answer in four or five sentences. What will happen to the bids, which prices "
            "will really move, and what might you change instead? Use a figure that you measured."
        ),
    },
)
