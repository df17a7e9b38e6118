"""Why did I lose? A seat's costliest decisions, each judged on what the seat knew then.

A decision's alternatives are tried in a few imagined games. The one that did best is then set against what was played,
in fresh imagined games, since the best of several tries always looks better than it is.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ..bots.odds import odds_for
from ..bots.searching import MOST_STEPS, propose
from ..bots.strategy import usual_bots
from ..engine import Bot, Decision, Game, HomegamesError
from ..engine.answers import spelled
from ..engine.playing import ask_bot, play_on
from ..engine.telling import answer_text
from ..engine.walking import moves
from ..engine.wording import counted
from . import statistics
from .job import Cancelled
from .pages import Grid, Page, Part, Text
from .statistics import Estimate

if TYPE_CHECKING:
    import pandas as pd

ALTERNATIVES = 4
BATCH, KEPT = 8, 2  # Of each batch of decisions, so many of the most suspect are measured.
SHOWN = 6
SCREENING, FIRST_LOOK, LAST_LOOK = 2, 6, 40  # Imagined games.
SMALLEST_LOSS = 0.001
COLUMNS = ("step", "round", "did", "better", "loss", "low", "high", "clear")


@dataclass
class Suspect:
    """One decision, or a stretch of rounds in which the seat did nothing."""

    position: Game
    decision: Decision[Any]
    answer: Any
    better: Any  # At first, the usual bot's answer.
    idle_until: int = 0  # The last round of such a stretch,
    idling: Mapping[str, Any] = field(default_factory=dict)  # and the seat's answer to each topic in it.
    promise: float = 0  # The loss in the games from which `better` was picked.
    losses: list[float] = field(default_factory=list)

    @property
    def loss(self) -> Estimate:
        return statistics.mean(self.losses).within(-1, 1)

    def chance(self, world: Game, answer: Any, *, idle: bool = False) -> float:
        """The seat's chance of winning after this answer, when the usual bots have played on a little."""
        game, seat = world.fork(), self.decision.seat
        bots = usual_bots(game.definition, game.players)
        bots[seat] = self._idler(bots[seat]) if idle and self.idle_until else bots[seat]
        game.apply(answer, seat)
        last = max(world.round, self.idle_until)
        play_on(game, bots, MOST_STEPS * (1 + last - world.round), last + game.definition.search_rounds)
        return odds_for(game.configuration).chances(game)[seat]

    def _idler(self, usual: Bot) -> Bot:
        def idler(view: Any, decision: Decision[Any]) -> Any:
            answer = self.idling.get(decision.topic)
            return (
                answer if view.round <= self.idle_until and decision.allows(answer) else usual(view, decision)
            )

        return idler

    def screen(self) -> Iterator[None]:
        view = self.decision.view
        others = propose(view.definition, view, self.decision, ALTERNATIVES)
        if not (others := [other for other in others if spelled(other) != spelled(self.answer)]):
            return
        gains = [0.0] * len(others)
        for world in (view.imagine() for _ in range(SCREENING)):
            played = self.chance(world, self.answer)
            for place, other in enumerate(others):
                gains[place] += (self.chance(world, other) - played) / SCREENING
                yield
        self.promise, self.better = max(gains), others[gains.index(max(gains))]

    def measure(self, worlds: int) -> Iterator[None]:
        losses = []
        for world in (self.decision.view.imagine() for _ in range(worlds)):
            losses.append(self.chance(world, self.better) - self.chance(world, self.answer, idle=True))
            yield
        self.losses = losses

    def row(self) -> dict[str, Any]:
        position, loss = self.position, self.loss
        did, better = (answer_text(self.decision, answer) for answer in (self.answer, self.better))
        if self.idle_until:
            name, span = position.definition.round_name, self.idle_until - position.round + 1
            rounds = f"{position.round} {'and' if span == 2 else 'to'} {self.idle_until}"
            did, better = f"Passed for {span} whole {name}s, {rounds}", f"Play on, beginning with: {better}"
        figures = position.step, position.round, did, better, *loss, loss.low > 0
        return dict(zip(COLUMNS, figures, strict=True))


def _is_nothing(answer: object) -> bool:
    if isinstance(answer, Mapping):
        return all(part == 0 or _is_nothing(part) for part in answer.values())
    if type(answer) is tuple:
        return all(map(_is_nothing, answer))
    return answer is None or answer is False


def _idle_stretches(made: list[Suspect], by_bot: Container[int]) -> Iterator[Suspect]:
    """Two or more rounds on end in which the seat only passed, where the usual bot would have played."""

    def passed(same: list[Suspect]) -> bool:
        return all(_is_nothing(each.answer) and each.position.step not in by_bot for each in same)

    rounds = [list(same) for _, same in groupby(made, lambda each: each.position.round)]
    for idle, run in groupby(rounds, passed):
        passes = [each for same in run for each in same]
        missed = [each for each in passes if not _is_nothing(each.better)]
        if idle and len({each.position.round for each in missed}) > 1:
            first, idling = missed[0], {str(each.decision.topic): each.answer for each in passes}
            yield Suspect(
                first.position, first.decision, first.answer, first.better, missed[-1].position.round, idling
            )


@dataclass(repr=False)
class Review(Page):
    """It can be shown at any time: `steps()` sharpens it, and `share` says how far that has come."""

    game: Game
    seat: int
    share: float = 0
    complete: bool = False
    decisions: int = 0
    by_bot: int = 0  # Those besides that a bot made for the person, which are not judged.
    _measured: list[Suspect] = field(default_factory=list)

    def steps(self) -> Iterator[None]:
        made: list[Suspect] = []
        usual = usual_bots(self.game.definition, 1)[0]
        for before, decision, answer in moves(self.game):
            if decision.seat == self.seat and len(getattr(decision, "options", "any")) > 1:
                position = before.fork()
                asked = next(each for each in position.decisions if each.seat == self.seat)
                made.append(Suspect(position, asked, answer, ask_bot(position, usual, asked)))
                yield
        by_bot, asked_in_all = set(self.game.asides.by_bot), len(made)
        stretches = list(_idle_stretches(made, by_bot))
        made = [each for each in made if each.position.step not in by_bot]
        self.decisions, self.by_bot = len(made), asked_in_all - len(made)
        for stretch in stretches:
            yield from self._measure(stretch, FIRST_LOOK)
            made = [
                each
                for each in made
                if not stretch.position.round <= each.position.round <= stretch.idle_until
            ]
        made.sort(key=lambda each: spelled(each.answer) == spelled(each.better))  # The likeliest slips first.
        for start in range(0, len(made), BATCH):
            batch = made[start : start + BATCH]
            for suspect in batch:
                yield from suspect.screen()
            for suspect in sorted(batch, key=lambda each: -each.promise)[
                : SHOWN if len(made) <= BATCH else KEPT
            ]:
                if suspect.promise > SMALLEST_LOSS:
                    yield from self._measure(suspect, FIRST_LOOK)
            self.share = 0.7 * (start + len(batch)) / len(made)
        self._measured = self._costliest()
        for place, suspect in enumerate(self._measured):
            yield from suspect.measure(LAST_LOOK)
            self.share = 0.7 + 0.3 * (place + 1) / len(self._measured)
        self.share, self.complete = 1, True

    def _measure(self, suspect: Suspect, worlds: int) -> Iterator[None]:
        yield from suspect.measure(worlds)
        self._measured.append(suspect)

    def _costliest(self) -> list[Suspect]:
        ranked = sorted(self._measured, key=lambda each: -fmean(each.losses))
        costly = [each for each in ranked if fmean(each.losses) > SMALLEST_LOSS][:SHOWN]
        return [each for each in ranked if each.idle_until or any(each is other for other in costly)]

    def rows(self) -> list[dict[str, Any]]:
        """Costliest first. `loss` is in chance of winning, from 0 to 1; `low` and `high` bound a 95% interval."""
        return [suspect.row() for suspect in self._costliest()]

    @property
    def table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows(), columns=list(COLUMNS))

    @property
    def heading(self) -> str:
        return f"{self.game.title}: {self.game.names[self.seat]}'s costliest decisions"

    @property
    def headline(self) -> str:
        name, costliest = self.game.names[self.seat], self._costliest()
        if idle := [each.row() for each in costliest if each.idle_until]:
            return f"{name} {idle[0]['did'].lower()}. That cost {loss_text(idle[0])}."
        if clear := [row for row in self.rows() if row["clear"]]:
            when = f"{self.game.definition.round_name} {clear[0]['round']}"
            return f"{name}'s costliest clear slip was in {when}. It cost {loss_text(clear[0])}."
        if self.by_bot and not self.decisions:
            return f"A bot made every decision for {name}, so there is none to judge."
        return f"No decision of {name}'s was clearly a mistake{'' if self.complete else ' so far'}."

    @property
    def method(self) -> str:
        return (
            f"{'' if self.complete else 'Not finished. '}Each of {counted(self.decisions, 'decision')} is judged "
            "on what was known then, with bots playing on in imagined games. A point is 1% of a win, estimated from "
            "the standings. Brackets hold 95% intervals."
        ) + f" That leaves out {counted(self.by_bot, 'decision')} that a bot made." * bool(self.by_bot)

    def page(self) -> list[Part]:
        rows = [
            [str(row["step"]), str(row["round"]), row["did"], row["better"], loss_text(row)]
            for row in self.rows()
        ]
        columns = [
            "Move",
            self.game.definition.round_name.capitalize(),
            "Played",
            "Better",
            "Chance of winning lost",
        ]
        again = Text("To try one again: hg.play(game.at(move)).", "note")
        shown: list[Part] = [Grid(columns, rows), again] if rows else []
        return [
            Text(self.heading, "title"),
            Text(self.headline, "headline"),
            *shown,
            Text(self.method, "note"),
        ]


def loss_text(row: Mapping[str, Any]) -> str:
    value, low, high = (f"{100 * row[key]:z.1f}".replace("-", "−") for key in ("loss", "low", "high"))
    return f"{value} points ({low} to {high})"


def review(game: Game, seat: int, *, watch: Callable[[Review], None] | None = None) -> Review:
    """A seat's costliest decisions. An interrupt, or `Cancelled` from `watch`, stops it and keeps what it has found."""
    if not isinstance(game, Game):
        raise HomegamesError(f"Give a game to review, not a {type(game).__name__}. A table has .game.")
    if not isinstance(viewer := game.viewer(seat), int):
        raise HomegamesError(f"Name the seat to review, from 0 to {game.players - 1}.")
    findings = Review(game.fork(), viewer)
    with suppress(Cancelled, KeyboardInterrupt):
        for _ in findings.steps():
            if watch:
                watch(findings)
    return findings
