"""Lesson 9. A bot that wins may be lucky, may prey on one rival, or may have found a hole in the rules."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ...balance.claims import Verdict
from ...balance.exploits import Exploits
from ...balance.studies import Study
from ...bots import find_bot
from ...catalogue import find_game, new_game
from ...engine import Bot, Decision, Game, HomegamesError, State
from ...engine.errors import look_up
from ...engine.playing import bot_name
from ...games.lowball_battle.state import Battle
from ...games.lowball_battle.theory import BIDS
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..goals import Goal
from ..plans import Chart, Lesson, Position, played_until

GAME = "lowball_battle"
RIVAL = "predictable"
DEEP_CUT = 1000

SUMMARY = """\
**Win** with the most Respect, once anyone has 10. Each round:

1. **Bid** in secret on any jobs. The lowest bid wins, and is what the client pays. Tick **No bid** to skip one.
2. **Recruit** everyone at one table of the coffee shop. A job needs exactly the trades on its cards, so look
   at the tables before you bid.
3. **Finish** a job: pay its costs, collect your bid, gain its Respect. Better materials add more. Or **fail** it:
   pay nothing, collect half your bid, lose the Respect.
4. **Keep** spare workers for $50 each.
"""

AILMENTS = """\
**You are a car.** You score victory points (VP) when your driver crashes or goes bankrupt.
You meet three kinds of question.

- **Vote** on who gets which card. An *ailment* adds a die that may crash you, or break you down.
- **Tweak** a die that has been rolled, if an accessory lets you.
- **Bid** VP in secret, to be the one broken-down car that is repaired this turn.
"""


def _match(
    bot: Bot | str, rival: Bot | str, games: int, seed: int, settings: Mapping[str, object] | None
) -> Verdict:
    players = [find_bot(find_game(GAME), one) for one in (bot, rival)]
    study = Study(GAME, players, games, seed, settings=settings)
    found = study.claim(
        f"wins:{bot_name(players[0])}", above=0.5, margin=0.02, rulings=False, players=False, strengths=()
    )
    if found.failures:
        raise HomegamesError(f"Not every game could be finished. {found.failures[0]}")
    return found


def duel(
    bot: Bot | str,
    rival: Bot | str,
    games: int = 400,
    seed: int = 1,
    settings: Mapping[str, object] | None = None,
) -> None:
    """Print a bot's share of the wins at Lowball Battle. Each shuffle is played twice, with the seats swapped."""
    found = _match(bot, rival, games, seed, settings)
    share, low, high = found.estimate
    one, other = map(bot_name, found.experiment.bots)
    print(
        f"{one} wins {share:.0%} of {found.job.done:,} games against {other}"
        f" (95% interval: {low:.0%} to {high:.0%})"
    )


def _cutter(cut: int, view: Battle, decision: Decision[Any]) -> Any:
    """The notebook's `my_bot`, with that cut."""
    answer = find_game(GAME).bots[RIVAL](view, decision)
    if decision.topic != "bids":
        return answer
    return {lot: None if bid is None else max(0, bid - cut) for lot, bid in answer.items()}


def chancer(view: Battle, decision: Decision[Any]) -> Any:
    """Plays as sensible does, but asks the whole budget for every job that sensible would leave alone."""
    answer = find_game(GAME).bots["sensible"](view, decision)
    if decision.topic != "bids":
        return answer
    return {lot: view.office[lot].budget if bid is None else bid for lot, bid in answer.items()}


@cache
def _wins_with(cut: int) -> float:
    def my_bot(view: Battle, decision: Decision[Any]) -> Any:
        return _cutter(cut, view, decision)

    return 100 * _match(my_bot, RIVAL, 400, 1, None).estimate.value


def habits_found() -> Exploits:
    """The search for habits that beat the student's rival."""
    return Study(GAME, [RIVAL] * 2, games=100, seed=1).exploits()


def careless_at(topic: str) -> None:
    """Print how a MassaCar bot fares that answers that one kind of question at random."""
    sensible = find_game("massacar").bots["sensible"]
    look_up("question", topic, dict.fromkeys(("bid", "vote", "tweak")))

    def careless(view: State, decision: Decision[Any]) -> Any:
        return decision.sample(view.random) if decision.topic == topic else sensible(view, decision)

    study = Study("massacar", [careless, sensible, sensible], games=150, seed=1)
    found = study.claim("wins:careless", below=1 / 3, margin=0.02, rulings=False, players=False, strengths=())
    print(f"Careless at “{topic}”, it wins {found.claim.metric.words(found.estimate)}. A fair share is 33%.")


def _opening() -> Game:
    return new_game(GAME, players=2, seed=4)


LESSON = Lesson(
    name=9,
    revision=2,
    title="Skill, luck or exploit?",
    positions={
        "duel": Position(game=_opening, seats=["human", RIVAL], summary=SUMMARY, lens="equilibrium_bid"),
        "ailments": Position(
            game=lambda: played_until(new_game("massacar", 3, 2), "bid", round=3),
            seats=["human", "sensible", "sensible"],
            summary=AILMENTS,
            lens="car_summary",
        ),
    },
    exercises={
        "fifty_dollars": Predict(
            title="Fifty dollars off",
            prompt=(
                "Two bots play a bidding game, where the lowest bid wins and jobs cost thousands. They think"
                " exactly alike, except that one takes \\$50 off every bid. Of 100 games, how many will that"
                " one win?"
            ),
            options=["Under 45", "45 to 54", "55 to 64", "65 or more"],
        ),
        "deep_cut": Number(
            title="A deep cut",
            prompt=(
                f"If a small cut is good, is a big one better? Set `CUT = {DEEP_CUT}` in your bot, and run"
                " its cell and the 400-game duel again. What share does it win now? Then put `CUT` back"
                " to 50."
            ),
            answer=lambda: _wins_with(DEEP_CUT),
            tolerance=0.6,
            unit="%",
            mistakes=(
                Mistake(
                    lambda: _wins_with(50),
                    "Did not run the bot's cell again",
                    "That is the figure for a cut of 50. Run the bot's cell after you change it, and then the"
                    " duel.",
                ),
                Mistake(
                    lambda: 100 - _wins_with(DEEP_CUT),
                    "The rival's share",
                    "That is the share that `predictable` wins.",
                ),
            ),
            suppose=lambda _: (
                "Change nothing but `CUT`, and copy the first percentage of the 400-game duel, not an end of"
                " its interval."
            ),
            hints=[
                (
                    "Python keeps the old number until you run the cell that you changed: click it, and press"
                    " Shift+Enter."
                ),
                (
                    "Change nothing but `CUT`. Run the duel with `games=400, seed=1`, and copy the first"
                    " percentage."
                ),
            ],
            why=(
                "One step under your rival wins the job. Every further step wins little more, and throws away"
                " cash that you need for the next one."
            ),
        ),
        "diagnosis": Choice(
            title="Your diagnosis",
            prompt="With `CUT = 50`, what do the first two tests say about your bot?",
            options={
                "It was lucky: its lead vanishes on new shuffles": (
                    "Look again at the 400-game duel. Is 50% inside its interval?"
                ),
                "It is more skilful: it does better than predictable against every rival": (
                    "Compare the two of them against each new rival. Is there a gap to speak of?"
                ),
                "It exploits one rival: it beats predictable, but does no better against the others": "",
                "It is a worse player: the other bots beat it": "No rival clearly beats it.",
            },
            answer="It exploits one rival: it beats predictable, but does no better against the others",
            hints=[
                "Beating profiteer is not enough. Does my_bot beat it more often than predictable does?",
                "Cover the names in the tournament. Could you tell my_bot from predictable?",
            ],
            why=(
                "Your bot knows almost exactly what predictable will bid, since it asks it. Against a rival"
                " who thinks differently, \\$50 seldom changes who gets the job."
            ),
        ),
        "everyone_copies": Expression(
            title="Everyone copies it",
            prompt=(
                "Word gets round, and all the players at a table use your bot. Seats are drawn by lot, and"
                " tied winners split the win. What share of the wins can each expect? Give a fraction, not"
                " percent."
            ),
            symbols={"n": Symbol("players at the table", 2, 4, 4, "players")},
            answer="1/n",
            mistakes=(
                Mistake("1/2", "Only two players", "That is right for two players. The table may have more."),
                Mistake(
                    "1/(n - 1)",
                    "Counted only the rivals",
                    "You have shared the wins among the rivals. You are at the table too.",
                ),
            ),
            hints=[
                "Does any of them have something that the others lack?",
                "The shares are equal, and add up to 1. Try two players, and then four.",
            ],
            why=(
                "A trick that everyone uses gives nobody an edge. So a table of identical bots looks fair"
                " even when all of them are abusing the rules. To find an exploit, seat one bot that is"
                " different."
            ),
        ),
        "close_the_loophole": Goal(
            title="Close the loophole",
            prompt=(
                "Make empty promises a losing plan: `chancer` should win at most 25% against `sensible`. "
                "Would you forbid walking away, or stop paying for it? Try each alone."
            ),
            game=GAME,
            bots=[chancer, "sensible"],
            measure="wins:chancer",
            dials={"may_fail": [True, False], "failure_percent": [50, 0]},
            high=0.25,
            games=300,
            answer={"may_fail": True, "failure_percent": 0},
            labels={
                "may_fail": "A builder with a crew may choose to fail",
                "failure_percent": "Percent of the bid that a failure is paid",
            },
            hints=[
                "Does chancer choose to fail, or does it take jobs that it has no crew for?",
                "Ask what it gains from a failure, and take that away.",
            ],
            why=(
                "A ban on failing by choice does nothing to a builder who makes sure that it has no choice. "
                "Taking away the reward does."
            ),
        ),
        "verdict": Explain(
            title="Is the game broken?",
            prompt=(
                "A friend says: “My bot won 7 games out of 10, so your game is broken.” Which three tests"
                " would you run before you changed a rule, and what would each tell you? Use your own bot's"
                " figures, and say what you changed in it."
            ),
        ),
    },
    charts={"bids": Chart(BIDS, "duel", games=20)},
)
