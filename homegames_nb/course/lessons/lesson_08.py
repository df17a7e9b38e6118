"""Lesson 8. Three rules on trial. How often a rule is used says little about what it is worth."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from ...balance.denial import Denial
from ...balance.studies import Study
from ...bots.strategy import usual_bots
from ...catalogue import new_game
from ...engine import Choose, Form, Game
from ...engine.playing import play_on
from ...games.boom_town.theory import CROWDING
from ...games.lemon_aid.bargaining import Action, filled_in
from ...games.lemon_aid.bots import Sensible
from ...games.lemon_aid.state import Garage, Offer, Side, tradable_tokens
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..gauges import Gauge
from ..goals import Goal
from ..plans import Chart, Lesson, Position, played_until

PLAYERS = 4
BID, REFUSE = "lot", "reply=refuse"
NO_COUNTERS = {"counter_offers": False}


def _scramble() -> Game:
    """Turn 4: the best zone has seven sites left, and two rivals are about to order six."""
    game = new_game("boom_town", PLAYERS, seed=383)
    return play_on(game, usual_bots(game.definition, PLAYERS), until_round=4)


def _was_crowded(game: Game) -> bool:
    return any(game.view("public").failed_houses)


class Bully(Sensible):
    """Plays as `sensible` does, and spends its spare offers on demanding a rival's cards and tokens for nothing."""

    def action(self, view: Garage, decision: Choose[Action | None]) -> Action | None:
        if (usual := super().action(view, decision)) is not None:
            return usual
        asked = {talk.offer.to for talk in view.talks if talk.offer.by == view.seat}
        rivals = [one for one in decision.options if isinstance(one, int) and one not in asked]
        return next(filter(view.spares, rivals), None)

    def offer(self, view: Garage, decision: Form) -> dict[str, Any] | None:
        rival = decision.about
        everything = Side(view.spares(rival), tradable_tokens(view, rival))
        return super().offer(view, decision) or filled_in(Offer(view.seat, rival, everything, Side()))


def take_away(bot: str, options: Sequence[str] = (BID, REFUSE)) -> Denial:
    """What one of three such bots loses in Lemon Aid without each option. `bot` is "bully" or one of the game's.

    Counter-offers are off, so that a bot which may not refuse has to accept.
    """
    bots = [Bully() if bot == Bully().__name__ else bot] * 3
    return Study("lemon_aid", bots, games=60, seed=1, settings=NO_COUNTERS).deny(options)


@cache
def _worth_among_bullies() -> float:
    (row,) = take_away("bully", [REFUSE]).rows()
    return 100 * float(row["value"])


def how_often(players: int) -> Any:
    """Two rows of Boom Town's usage: how often crowding strikes, and how often someone discards."""
    import pandas as pd

    rows = {row["name"]: row for row in Study("boom_town", players=players, games=50, seed=1).usage().rows()}
    suspects = {"Crowding (R15)": rows["R15"], "Discarding": rows["order.site=discard"]}
    return pd.DataFrame(
        {
            "Happens in": [
                f"{row['share']:.0%} of games ({row['low']:.0%} to {row['high']:.0%})"
                for row in suspects.values()
            ],
            "Times a game": [round(row["per_game"], 1) for row in suspects.values()],
        },
        index=list(suspects),
    ).rename_axis(columns=f"50 games, {players} players")


def never_discarding(games: int) -> None:
    """Print whether a bot that never discards wins within 3 percentage points of a fair share."""
    study = Study("boom_town", ["dumper", *["sensible"] * 3], games=games, seed=2)
    print(
        study.claim("edge:dumper", near=0, margin=0.03, rulings=False, players=False, strengths=[]).headline
    )


SUMMARY = """
**Turn 4 of 8.** Each of your houses is worth the number at the top of its zone, and the most points at the end
win. You are last. Castle Hill is the best zone, but it has only **seven sites left**, and everyone can see that.

- **Turns 4 to 6:** everyone writes an order in secret. Click a tile and then a zone, to change what its houses
  are worth; or **discard** the tile and draw another. Then click a zone for each of three houses.
- **Crowding:** if the table orders more houses than a zone has room for, *none* of them is built.
- **Turn 7:** object to up to two tiles on the board.
- **Turn 8:** vote on each objection with one of your tokens. A tile stays only if its votes total more than zero.
"""

AN_OFFER = """
**Most victory points (VP) wins.** Your car is four dice, and each turn some of them break. Players bid tokens for
repair cards, and then trade. Repairs score, and so do the tokens that you keep.

**A rival has just made you an offer.** Today there are no counter-offers: you **accept** or **refuse**.
"""

LESSON = Lesson(
    name=8,
    revision=2,
    title="Is this rule dead?",
    positions={
        "scramble": Position(
            game=_scramble, seats=("human", *["sensible"] * 3), summary=SUMMARY, lens="order_fails"
        ),
        "an_offer": Position(
            game=lambda: played_until(new_game("lemon_aid", 3, 18, NO_COUNTERS), "reply"),
            seats=("human", "sensible", "sensible"),
            summary=AN_OFFER,
            lens="needs",
        ),
    },
    exercises={
        "cut": Predict(
            title="Which rule to cut",
            prompt="Your publisher wants a shorter rulebook. Which of these rules would players miss least?",
            options=(
                "Crowding, in Boom Town: it strikes in most games of four players",
                "Discarding, in Boom Town: it is used in nearly every game",
                "Refusing an offer, in Lemon Aid: our testing bots never do it",
            ),
        ),
        "spoiled": Expression(
            title="A spoiled order",
            prompt=(
                "A zone has three sites left, and you order three houses there. Each of your *k* rivals"
                " builds there too with the chance *p*, whatever the others do. What is the chance that your"
                " order fails?"
            ),
            symbols={
                "p": Symbol("the chance for each rival", 0.05, 0.95, 0.5),
                "k": Symbol("rivals", 1, 5, 3, "rivals"),
            },
            answer="1 - (1 - p)^k",
            mistakes=(
                Mistake(
                    "k * p",
                    "Added the chances",
                    "Adding counts twice the turns on which two rivals come, and it can pass 1.",
                ),
                Mistake(
                    "(1 - p)^k",
                    "The chance of success",
                    "That is the chance that every rival stays away, so that your order succeeds.",
                ),
                Mistake(
                    "p^k",
                    "Every rival comes",
                    "That is the chance that *all* of them come. One is enough to spoil it.",
                ),
                Mistake(
                    "1 - p^k",
                    "Not every rival comes",
                    "That is the chance that at least one rival stays away. You want at least one to come.",
                ),
            ),
            hints=(
                "Start from the other end. What must every rival do for your order to succeed?",
                "One rival stays away with the chance 1 − *p*. For all *k*, multiply. Write powers with ^.",
            ),
            why=(
                "Every rival is one more chance of a clash. So a rule can be busy at a full table and asleep "
                "at a small one."
            ),
        ),
        "wake": Goal(
            title="Wake the rule",
            prompt=(
                "Wake the crowding rule for **two players**. Choose how many sites a zone has, so that the"
                " rule strikes in **at least 55%** of games."
            ),
            game="boom_town",
            bots=["sensible"] * 2,
            measure=Gauge("Games in which crowding strikes", _was_crowded, "share"),
            dials={"house_sites": (24, 20, 14, 12)},
            low=0.55,
            games=250,
            answer={"house_sites": 14},
            labels={"house_sites": "Sites for houses in each zone"},
            hints=(
                "Two players build 36 houses in three zones. When does room get scarce?",
                (
                    "Smallest is not best. Houses tend to come in threes: which sizes leave an awkward"
                    " remainder?"
                ),
            ),
            why=(
                "The rule was asleep, and one number woke it. Orders of three can fill 12 sites exactly, but"
                " 14 leaves scraps to fight over."
            ),
        ),
        "evidence": Choice(
            title="Showing that a rule is dead",
            prompt=(
                "Call a rule dead if it is worth less than 3 percentage points of the wins either way. Each"
                " line is a study of a different rule. Which one **shows** that its rule is dead?"
            ),
            options={
                "Worth 0 points, with an interval from −9 to +9": (
                    "That rule might be worth 8 points. Finding "
                    "nothing in a few games is not the same as showing that nothing is there."
                ),
                "Worth 1 point, with an interval from −1 to +2": "",
                "Worth −7 points, with an interval from −10 to −4": (
                    "Those who use that rule do clearly worse. It is a trap, and traps change who wins."
                ),
                "Used in only 2 games out of 100": (
                    "That says how often, and not how much. It may have decided "
                    "both games, and scared players in the rest."
                ),
            },
            answer="Worth 1 point, with an interval from −1 to +2",
            hints=(
                "The true worth could be anywhere in the interval.",
                "Which interval lies wholly between −3 and +3?",
            ),
            why=(
                "To show that a rule does nothing, the whole interval must be small. That takes far more"
                " games than showing that a strong rule does something."
            ),
        ),
        "refusing": Number(
            title="What refusing is worth",
            prompt=(
                "Change `sensible` to `bully` in the cell above, and run it. How many percentage "
                "points of the wins is `reply=refuse` worth now?"
            ),
            answer=_worth_among_bullies,
            tolerance=0.5,
            unit="points",
            mistakes=(
                Mistake(
                    0,
                    "Did not seat the bully",
                    "That is its worth among `sensible` bots. Change the word, and run that cell again.",
                ),
            ),
            suppose=lambda _: (
                "Find the row `reply=refuse`, and copy the figure before the brackets under Worth."
            ),
            hints=(
                "Change the cell, press Shift+Enter, and read the column called Worth.",
                "Worth is a fair share of the wins, less the share of the bot that may not refuse.",
            ),
            why=(
                "That is all of a fair share: the bot that cannot say no won no game at all. Sensible bots "
                "never refuse because they make only fair offers. A rule can do its work without being used."
            ),
        ),
        "verdict": Explain(
            title="Your letter to the publisher",
            prompt=(
                "Write to the publisher. For each of the three rules say *keep*, *cut* or *change*, and give"
                " a figure. What would you still want to see people do before you cut anything?"
            ),
        ),
    },
    charts={"crowding": Chart(CROWDING, "scramble", games=80)},
)
