"""The things most worth fixing in a game, in plain words, each with a game to watch and a next step."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..bots.steps import step_words
from ..engine.wording import counted
from . import statistics
from .cards import Cards
from .experiment import SCORE, Outcome
from .exploits import Exploits
from .glossary import rule_words
from .job import Example, Trial
from .measures import METRICS, NUMBER, leaders, seat_edge, seat_lead, standings_at
from .sections import FAIR_MARGIN
from .usage import OPTION, RULE, USED, Usage

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
RUNAWAY = 0.8  # Of games that the halfway leader wins.


class Fix(NamedTuple):
    weight: float  # Roughly the share of games that it spoils.
    words: str
    next_step: str
    example: Example | None


def _player(place: int) -> str:
    return f"The {ORDINALS[place]} player" if place < len(ORDINALS) else f"Player {place + 1} from the start"


def of_seats(trial: Trial) -> Iterator[Fix]:
    blocks, experiment = trial.blocks(""), trial.arms[""]
    players, by_score = len(experiment.bots), experiment.objective == SCORE
    metrics = [(seat_lead if by_score else seat_edge)(place) for place in range(players)]
    clear = statistics.holm([partial(metric.estimate, blocks) for metric in metrics])
    gaps = {place: metric.estimate(blocks).value for place, metric in enumerate(metrics) if clear[place]}
    if experiment.start or not gaps:
        return
    place = max(gaps, key=lambda one: (round(abs(gaps[one]), 9), gaps[one]))
    gap, value = gaps[place], metrics[place].value
    if by_score:
        words = f"scores {NUMBER.text(abs(gap))} {'more' if gap > 0 else 'less'} than the average; fair is no gap."
    else:
        words = f"wins {'only ' * (gap < 0)}{gap + 1 / players:.0%} of games; fair is {1 / players:.0%}."
    cure = (
        "Let the start pass round the table, or give "
        + ("the others" if gap > 0 else "that player")
        + " more to begin with."
    )
    if (repair := experiment.definition.repair) and not repair.is_in(experiment.configuration.setting_values):
        cure = f"Try the repaired edition, since this is the game as written. {cure}"
    tools = " “Rank settings” shows which setting moves this, and “Tune” finds its value."
    if by_score or abs(gap) >= FAIR_MARGIN:
        yield Fix(
            0.3 if by_score else 2 * abs(gap),
            f"{_player(place)} {words}",
            cure + tools * bool(experiment.definition.settings),
            trial.example(
                "", lambda one: (gap * (value(one) or 0), gap * (seat_lead(place).value(one) or 0))
            ),
        )


def of_endings(trial: Trial) -> Iterator[Fix]:
    blocks = trial.blocks("")
    troubles = {  # The share that is tolerated, the weight, the words and the cure.
        "capped": (
            0.02,
            1.5,
            "of games never reach a proper end, and have to be stopped.",
            "Watch where one gets stuck, and bring the goal nearer or add a clock.",
        ),
        "no_winner": (0.05, 1, "of games have no winner.", "Watch one, and ease what it takes to win."),
        "ties": (0.15, 0.5, "of games end in a shared win.", "Add a tie-break, or a finer way to score."),
    }
    for name, (tolerated, weight, words, cure) in troubles.items():
        metric = METRICS[name]
        if (share := metric.estimate(blocks)).low > tolerated:
            yield Fix(
                weight * share.value, f"{share.value:.0%} {words}", cure, trial.example("", metric.value)
            )
    if failed := [one.error for one in trial.outcomes if one.error]:
        yield Fix(
            3,
            f"{counted(len(failed), 'game')} broke down with an error.",
            f"Mend this first. {failed[0]}",
            None,
        )
    metric = METRICS["halfway_leader_wins"]
    if (share := metric.estimate(blocks)).low > RUNAWAY and len(trial.arms[""].bots) > 1:
        yield Fix(
            share.value - 0.65,
            f"Whoever leads at halfway wins {share.value:.0%} of games, so the second half decides little.",
            "Make late points count for more, or give whoever is behind some help, and “Compare” the two versions.",
            trial.example("", _runaway),
        )


def _runaway(outcome: Outcome) -> tuple[bool, float]:
    half, scores = standings_at(outcome, 0.5), outcome.result.scores
    return bool(half) and tuple(leaders(half or ())) == outcome.result.winners, max(scores) - min(scores)


def of_usage(usage: Usage) -> Iterator[Fix]:
    if len(usage.trial.outcomes) < 20:  # Too few to call anything rare.
        return

    def typical(name: str) -> Example | None:
        return usage.trial.example(
            "", lambda one: not any(key[0] == USED and str(key[1]) == name for key in one.counts or ())
        )

    if options := usage.neglected(OPTION):
        first, (path, _, name) = options[0], options[0]["name"].partition("=")
        deed = f"choose “{name}”" if name else "do more than the least"
        others = f" {counted(len(options) - 1, 'other option')} fare as badly." * (len(options) > 2)
        yield Fix(
            0.14,
            f"At {step_words(path)}, players {deed} in {first['per_chance']:.0%} of their chances, "
            f"though it is on offer in {first['offered']:.0%} of games.{others}",
            "“Find exploits” shows whether the bots are wrong to shun it. If not, make it cheaper or cut it.",
            typical(first["name"]),
        )
    if rules := usage.neglected(RULE):
        first, meaning = rules[0], rule_words(usage.experiment.definition, rules[0]["name"])
        yield Fix(
            0.08,
            f"The rule “{first['name']}” comes up in {first['share']:.0%} of games. {meaning}".strip(),
            "Players must still learn such a rule. Make it easier to reach, or cut it. “Usage” lists them.",
            typical(first["name"]),
        )


def of_exploits(exploits: Exploits) -> Iterator[Fix]:
    for habit in exploits.confirmed[:1]:
        assert exploits.trial
        yield Fix(
            2 * exploits.trial.gain(habit).value / exploits.trial.scale,
            f"One simple habit beats the table. {exploits.result_of(habit)}",
            "Make that move cost more or pay less, and search again. "
            "If people would see through it, it is the bots that are weak.",
            exploits.trial.best_game(habit),
        )


def of_cards(cards: Cards) -> Iterator[Fix]:
    for verdict, words, cure in (("strong", "too strong", "Raise"), ("weak", "too weak", "Lower")):
        for row in cards.called(verdict)[:1]:
            yield Fix(
                0.2 + abs(row["value"]) / cards.scale,
                f"{row['card']}, in the table “{cards.trial.table}”, is {words} for its price.",
                f"{cure} its price. “Price a card” finds by how much.",
                cards.game_with(row["card"]),
            )
