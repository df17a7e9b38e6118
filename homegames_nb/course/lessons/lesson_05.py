"""Lesson 5. Change what an auction's winner is paid, and the bids move to undo most of the change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from statistics import fmean
from typing import TYPE_CHECKING

from ...balance import Run, simulate, statistics
from ...catalogue import new_game
from ...engine import Game
from ...games.lowball_battle.components import LOTS
from ...games.lowball_battle.state import Report
from ...games.lowball_battle.theory import BIDS
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..gauges import Gauge
from ..goals import Goal
from ..plans import Chart, Lesson, Position, played_until

if TYPE_CHECKING:
    import pandas as pd

PLAYERS = 4
SEATS = ["human", *["sensible"] * (PLAYERS - 1)]
LOT = "D"  # The best job of the lesson's deal.
SEALED = (2800, 3600, 3400, 4000)  # The bids in the exercise `next_bid_profit`, with the student's first.
SHORT_GAME = {"budget_multiple": 2.0, "round_cap": 5}  # For the games between bots.
RULES = {"own_bid": "Paid their own bid", "second_bid": "Paid the next bid"}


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


@cache
def _contracts_under(earnings: str) -> pd.DataFrame:
    settings = SHORT_GAME | {"earnings": earnings}
    return contracts(simulate("lowball_battle", ["honest"] * PLAYERS, games=100, seed=1, settings=settings))


def prices(*rules: str, contested: bool) -> pd.DataFrame:
    """The mean bids and price under each rule, of the jobs with rival bids or else of those with none."""
    import pandas as pd

    rows = {}
    for rule in rules:
        jobs = _contracts_under(rule)
        chosen = jobs[(jobs["bidders"] > 1) == contested].drop(columns="bidders").dropna(axis="columns")
        rows[RULES[rule]] = {"share of jobs (%)": 100 * len(chosen) / len(jobs), **chosen.mean()}
    return pd.DataFrame(rows).T.round(1)


def price_of_work(game: Game) -> float | None:
    """The agreed price of all a game's contracts together, for each $100 that they cost."""
    reports = game.view("public").reports
    cost = sum(one.base_cost for one in reports)
    return 100 * sum(one.earnings for one in reports) / cost if cost else None


def auction_takings(runs: Mapping[str, Run]) -> pd.DataFrame:
    """Per game of Retail: DIY, the bids paid for and what the bank took for them (R9), with its interval."""
    import pandas as pd

    rows = {}
    for name, run in runs.items():
        games = map(run.replay, range(len(run.outcomes)))
        paid = [[one.amount for one in game.all_transfers() if one.rule == "R9"] for game in games]
        takings = statistics.mean([sum(amounts) for amounts in paid])
        rows[name] = {
            "bids in a game": fmean(map(len, paid)),
            "dollars paid in a game": takings.value,
            "interval, from": takings.low,
            "to": takings.high,
        }
    return pd.DataFrame(rows).T.round(1)


def top_up(on: bool) -> pd.DataFrame:
    """Retail: DIY's auctions as written, beside those in which a bidder only tops up their last bid if it is `on`."""
    rules = {"Pay every bid": False, **({"Top up": True} if on else {})}
    bots = ["sensible"] * PLAYERS
    return auction_takings(
        {
            name: simulate("retail_diy", bots, games=24, seed=1, settings={"top_up_bids": rules[name]})
            for name in rules
        }
    )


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
**The same cards, with one rule changed.** The lowest bid still wins, but its maker **is paid the next lowest bid**.
Bid $2,000 against $2,500 and $3,000, and you get the job for $2,500. A lone bidder is paid the client's whole budget.

Everything else is as before: bid, recruit, finish or fail, keep. What will you bid on job **D** now?
"""
TURN_ORDER = """\
**Retail: DIY.** You run a store, and the most cash wins. Each year begins with an auction for the turn order.

- On your go, **bid** more than the last bid, or **decline** and take the last place that is still open.
- **You pay every bid that you make**, at once and in full, even if you are outbid.
- Whoever goes first has the pick of the year's *strategies*, which are powers such as cheaper stock.
"""

LESSON = Lesson(
    name=5,
    revision=2,
    title="What do auction rules change?",
    positions={
        "own_bid": Position(
            game=partial(tender, "own_bid"), seats=SEATS, summary=OWN_BID, lens="equilibrium_bid"
        ),
        "next_bid": Position(
            game=partial(tender, "second_bid"), seats=SEATS, summary=NEXT_BID, lens="equilibrium_bid"
        ),
        "turn_order": Position(
            game=lambda: played_until(new_game("retail_diy", PLAYERS, 1), "bid", round=2),
            seats=SEATS,
            summary=TURN_ORDER,
            lens="bidding_war",
        ),
    },
    charts={
        "own_bids": Chart(replace(BIDS, title="Bids when the winner is paid their own bid"), "own_bid"),
        "next_bids": Chart(replace(BIDS, title="Bids when the winner is paid the next bid"), "next_bid"),
    },
    exercises={
        "generous_client": Predict(
            title="The generous client",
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
            title="Paid the next bid",
            prompt=f"The winner is paid the next bid. Job {LOT} costs you $3,100 to finish. You bid "
            "${:,}, and your rivals bid ${:,}, ${:,} and ${:,}. You finish it. What is your profit? "
            "Write a loss with a minus sign.".format(*SEALED),
            answer=next_bid_profit,
            tolerance=0,
            unit="dollars",
            mistakes=(
                Mistake(
                    -300,
                    "Paid their own bid",
                    "You have paid yourself your own bid. Under this rule it only decides that you win.",
                ),
                Mistake(
                    500, "The wrong rival's bid", "That uses the first rival's bid. Another rival bid less."
                ),
                Mistake(3400, "The pay, not the profit", "That is your pay. Take off what the job costs."),
                Mistake(
                    600,
                    "The gap between the bids",
                    "That is the gap between two bids. Profit is pay less *cost*.",
                ),
            ),
            suppose=lambda profit: (
                f"That profit would need a pay of ${profit + 3100:,.0f}. Is that the next lowest bid?"
            ),
            hints=(
                "Your bid decides whether you win. Does it decide what you are paid?",
                "Find the lowest of your rivals' bids, and take off your cost.",
            ),
            why="Any bid below your lowest rival's would have brought exactly the same profit.",
        ),
        "undercutting": Choice(
            title="Why not bid low?",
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
            title="A fair price",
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
            labels={"budget_multiple": "The client's budget, as a multiple of the job's cost"},
            hints=(
                "Which jobs became dearer under the next-bid rule, and what sets their price?",
                "A lone bidder is paid the budget, so lower it. But contested jobs go for less than they cost, "
                "so do not go all the way.",
            ),
            why="Where there is no rival, the budget stands in for one. Auctioneers call it a reserve price.",
        ),
        "bidding_war": Expression(
            title="A bidding war",
            prompt="In Retail: DIY you pay **every bid that you make**, in full. The bids go $1, $2, $3 and so "
            "on, and the last is $*p*. How many dollars does the bank collect in all?",
            symbols={"p": Symbol("the last bid", 1, 30, 4, "dollars")},
            answer="p * (p + 1) / 2",
            mistakes=(
                Mistake(
                    "p", "Only the last bid", "That is the last bid alone. Every earlier bid was paid too."
                ),
                Mistake(
                    "p * (p - 1) / 2",
                    "Left out the last bid",
                    "That adds the bids before the last. The last is paid too.",
                ),
                Mistake(
                    "p * (p + 1)",
                    "Forgot to halve",
                    "That is twice the total. The average bid is *half* of 1 + *p*.",
                ),
                Mistake(
                    "p * p / 2",
                    "An average of half the last bid",
                    "The bids start at 1, not 0, so their average is a little more than half of *p*.",
                ),
            ),
            hints=(
                "If the last bid is $4, the bank has 1 + 2 + 3 + 4 = 10. Check your formula on that.",
                "There are p bids. Their average is halfway between the first and the last.",
            ),
            why="A prize that “went for $10” has cost the table $55.",
        ),
        "advice": Explain(
            title="Advice to a designer",
            prompt="A designer says: “My builders are too poor. I will pay the winner the next bid, and they will "
            "all be much richer.” Answer in four or five sentences. What will happen to the bids, which prices "
            "will really move, and what might you change instead? Use a figure that you measured.",
        ),
    },
)
