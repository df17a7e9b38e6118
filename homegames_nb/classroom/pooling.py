"""The class's bids, prices and outcomes, pooled over its tables and set beside the bots' and the theory's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple

from ..analysis.predictions import Point, Prediction
from ..balance.beside import beside_formula, spreads
from ..balance.experiment import Experiment
from ..bots.strategy import usual_bots
from ..catalogue import is_shipped
from ..engine import Allocation, Amount, Decision, Form, Game
from ..engine.walking import moves
from ..engine.wording import ordinal, titled
from ..plots.layout import Figure, message
from ..ui.live_plots import Charts
from .state import RoomState

BOT_GAMES = 24
SEED = 31
WHO = "The class"


class Played(NamedTuple):
    """A game, the seats whose play in it counts, and the step from which it does."""

    game: Game
    seats: Sequence[int]
    since: int


class Sample(NamedTuple):
    chart: str
    round: int
    point: Point


def keeps_secrets(room: RoomState, number: int) -> bool:
    """Whether a chart of that table could show its players something that they must not know yet."""
    game = room.record(number)
    return isinstance(game, Game) and not (game.result or room.header.closed) and game.has_secrets


def class_play(room: RoomState, *, secrets: bool = False) -> list[Played]:
    """A student's seat counts up to the first move that a bot made for it."""
    played = []
    for number, chairs in room.chairs.items():
        game, made = room.record(number), room.moves.get(number, [])
        if not (isinstance(game, Game) and made) or (not secrets and keeps_secrets(room, number)):
            continue
        ends: dict[int, list[int]] = {}
        for chair in (one for one in chairs if one.name):
            by_bot = (move.step for move in made if move.by_bot and move.seat == chair.seat)
            ends.setdefault(min(next(by_bot, game.step), game.step), []).append(chair.seat)
        played += [Played(game.at(end), seats, min(room.header.since, end)) for end, seats in ends.items()]
    return played


def observed(prediction: Prediction, played: list[Played]) -> list[Point]:
    return [point for one in played for point in prediction.observe(*one)]


def amounts(played: Played) -> Iterator[Sample]:
    """Every number that the seats have named, except in a sealed move that is still open."""
    game, seats, since = played
    for before, decision, answer in islice(moves(game, since), max(0, game.asked_at - since)):
        if decision.seat in seats:
            for name, number in _numbers(decision, answer):
                yield Sample(titled(decision.topic), before.round, (titled(name), number))


def _numbers(decision: Decision[Any], answer: Any) -> Iterator[tuple[str, int]]:
    if answer is None:
        return
    if isinstance(decision, Amount):
        yield decision.topic, answer
    elif isinstance(decision, Allocation):
        yield from answer.items()
    elif isinstance(decision, Form):
        for name, field in decision.fields.items():
            yield from _numbers(field, answer[name])


def payments(played: Played) -> Iterator[Sample]:
    """Every public payment that the seats made or took, by the rule that it was made under."""
    game, seats, since = played
    for one in game.all_transfers():
        if one.step > since and one.audience is None and (one.source in seats or one.target in seats):
            rule = f"{game.definition.flows.get(one.rule, '')} ({one.rule})".strip()
            yield Sample(titled(one.unit), one.round, (rule, one.amount))


def _place(game: Game, seat: int) -> str:
    """Not "seat 1", which is the number on a badge, whoever starts."""
    return f"goes {ordinal((seat - game.starting_seat) % game.players + 1)}"


def _fair_shares(game: Game) -> list[Point]:
    seats = game.view("public").clockwise(game.starting_seat)
    return [(_place(game, seat), 100 / game.players) for seat in seats]


def _wins(game: Game, seats: Sequence[int], since: int) -> list[Point]:
    result = game.result
    return (
        [(_place(game, seat), 100 * result.share(seat)) for seat in seats]
        if result and result.winners
        else []
    )


def _scores(played: list[Played]) -> list[Point]:
    return [
        (_place(game, seat), game.result.scores[seat])
        for game, seats, _ in played
        for seat in seats
        if game.result
    ]


WINS = Prediction(
    title="Wins in games that had a winner, against a fair share",
    x="Place in the first turn's order",
    y="Wins (%)",
    formula=_fair_shares,
    observe=_wins,
)


class Pool:
    """The bots play once, on other deals. Their amounts are cut to the rounds that the class has reached."""

    def __init__(self, room: RoomState, start: Game) -> None:
        self._room, self._start = room, start
        self.secrets = False  # Whether to count games that still have some.
        self._bot_samples: dict[object, list[Sample]] = {}
        self._bot_points: dict[Prediction, list[Point]] = {}

    @cached_property
    def _bots(self) -> list[Played]:
        start = self._start
        if not is_shipped(start.definition):  # It might never end. `study.playtests(room)` seats its bots.
            return []
        experiment = Experiment(start.configuration, tuple(usual_bots(start.definition, start.players)), SEED)
        return [Played(experiment.replay(number), range(start.players), 0) for number in range(BOT_GAMES)]

    def tabs(self) -> dict[str, Callable[[], Charts]]:
        """For each tab, a function that lists its charts. Only the tab on show need be worked out."""
        theory = self._start.definition.theory.values()
        tabs: dict[str, Callable[[], Charts]] = {
            "Theory": lambda: {one.title: partial(self.beside, one) for one in theory},
            "Bids and amounts": partial(self._spreads, amounts, "{}: the amounts named", "Amount"),
            "Prices": partial(self._spreads, payments, "{} paid, by rule", "Each payment"),
            "Outcomes": lambda: {"Wins": partial(self.beside, WINS), "Scores": self._final_scores},
        }
        return {name: charts for name, charts in tabs.items() if theory or name != "Theory"}

    def beside(self, prediction: Prediction) -> Figure:
        if prediction not in self._bot_points:
            self._bot_points[prediction] = observed(prediction, self._bots)
        return beside_formula(
            prediction.title,
            (prediction.x, prediction.y),
            prediction.formula(self._start),
            self._bot_points[prediction],
            observed(prediction, class_play(self._room, secrets=self.secrets)),
            WHO,
            means=prediction.means,
        )

    def _final_scores(self) -> Figure:
        return spreads(
            "Final scores, by place in the first turn's order",
            "Score",
            _scores(self._bots),
            _scores(class_play(self._room, secrets=self.secrets)),
            WHO,
        )

    def _spreads(self, sample: Callable[[Played], Iterator[Sample]], title: str, y: str) -> Charts:
        counted = class_play(self._room, secrets=self.secrets or sample is payments)
        people = [one for played in counted for one in sample(played)]
        if not people:
            return {"": partial(message, "", "Nothing yet. The class's play appears here as it is revealed.")}
        if sample not in self._bot_samples:
            self._bot_samples[sample] = [one for played in self._bots for one in sample(played)]
        reached = max(one.round for one in people)

        def draw(chart: str) -> Figure:
            bots, theirs = (
                [one.point for one in samples if one.chart == chart and one.round <= reached]
                for samples in (self._bot_samples[sample], people)
            )
            return spreads(f"{title.format(chart)}, up to round {reached}", y, bots, theirs, WHO)

        return {chart: partial(draw, chart) for chart in dict.fromkeys(one.chart for one in people)}
