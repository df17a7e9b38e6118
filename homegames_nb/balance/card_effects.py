"""What each card does in one game: who had the chance of it, and how they fare when play differs in it alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from ..engine import Bot, Chance, Game, HomegamesError
from ..engine.errors import look_up
from ..engine.playing import bot_name, play_on
from ..engine.walking import positions
from .card_names import CardNames
from .card_ways import Opening, Way, find_way
from .experiment import SCORE, Experiment, Outcome
from .measures import Metric
from .scouting import scouted

SCOUTING_GAMES = 8
FEW_MOVES = 2000  # If the other games for a seat take fewer moves than this, every seat gets them.
COMPANIONS = 3  # The other cards that one card's worth is set beside, in each game.
WORTH = "worth:"


class Use(NamedTuple):
    """Of one card in one game."""

    chances: int
    prices: list[float]  # One for each time that it was taken.
    takers: float | None  # Their mean win share or score.
    effect: float | None


def way_of(base: Experiment, table: str, topic: str | None = None) -> Way:
    names = CardNames(look_up("table", table, base.configuration.tables.rows))
    if way := find_way(names, scouted(base, SCOUTING_GAMES, at_random_too=True), base.since, topic):
        return way
    raise HomegamesError(
        f"No {f'answer to {topic!r}' if topic else 'answer or event'} gives a player a row of the table {table}, "
        f"such as {next(iter(names.rows))!r}. Let a decision's options be the rows or their names; or when a "
        "player gets one, record an event with a field for the seat and a field for the row or its name."
    )


@dataclass(frozen=True)
class Effects:
    """A card's effect on a seat is how it ends if it takes its first chance, less how it ends if it never takes it."""

    way: Way
    since: int
    objective: str
    bots: Sequence[Bot]
    only: str | None = None  # This card, and a few others.

    def __call__(self, game: Game) -> dict[tuple[Way, str], Use]:
        by_card: dict[str, list[Opening]] = defaultdict(list)
        for opening in self.way.openings(game, self.since):
            by_card[opening.card].append(opening)
        rng = Chance(game.bot_key)
        if self.only:
            others = [card for card in by_card if card != self.only]
            kept = [self.only, *rng.sample(others, min(len(others), COMPANIONS))] * (self.only in by_card)
            by_card = {card: by_card[card] for card in kept}
        seats = range(game.players)
        cheap = (game.step - self.since) * len(by_card) < FEW_MOVES and len(self.way.names.rows) <= 20
        effects = self._effects(game, by_card, seats if cheap else [rng.choice(seats)])
        return {
            (self.way, card): Use(
                len(openings),
                [one.price for one in openings if one.taken],
                _mean(
                    [self._end(game, seat) for seat in sorted({one.seat for one in openings if one.taken})]
                ),
                _mean(effects[card]),
            )
            for card, openings in by_card.items()
        }

    def _end(self, game: Game, seat: int) -> float:
        if (result := game.result) is None:
            raise HomegamesError("The game does not end.")
        return result.scores[seat] if self.objective == SCORE else result.share(seat)

    def _effects(
        self, game: Game, by_card: dict[str, list[Opening]], seats: Sequence[int]
    ) -> dict[str, list[float]]:
        """The game as it was played serves for either side wherever it can."""
        ends: dict[tuple[str, int], dict[bool, float | None]] = {}
        forks: dict[int, list[tuple[Opening, bool]]] = defaultdict(list)
        for card, seat in ((card, seat) for card in by_card for seat in seats):
            if own := [one for one in by_card[card] if one.seat == seat]:
                ends[card, seat] = dict.fromkeys((True, False), self._end(game, seat))
                if not own[0].taken:
                    forks[own[0].step].append((own[0], True))
                if taken := next((one for one in own if one.taken), None):
                    forks[taken.step].append((taken, False))
        for position in positions(game.rebooked(None), self.since) if forks else ():
            for opening, take in forks.get(position.step, ()):
                ends[opening.card, opening.seat][take] = self._otherwise(game, position.fork(), opening, take)
        effects: dict[str, list[float]] = defaultdict(list)
        for (card, _), end in ends.items():
            if (forced := end[True]) is not None and (denied := end[False]) is not None:
                effects[card].append(forced - denied)
        return effects

    def _otherwise(self, whole: Game, position: Game, opening: Opening, take: bool) -> float | None:
        named = {bot_name(bot): bot for bot in self.bots}
        bots = [named[seat.player] for seat in whole.sitting.seats]
        with suppress(HomegamesError):  # A bot may be at a loss with a card that it would never take.
            if other := self.way.otherwise(position, opening, bots, take=take):
                return self._end(play_on(other, bots, 200 + 5 * whole.step), opening.seat)
        return None


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def worth_metric(base: Experiment, name: str) -> Metric:
    """For `worth:table.row`: that card's effect less the other cards', which is 0 where its price is right."""
    table, _, card = name.removeprefix(WORTH).partition(".")
    way = way_of(base, table)
    look_up(f"row of {table}", card, way.names.rows)

    def value(outcome: Outcome) -> float | None:
        uses = {
            key[1]: use
            for key, use in (outcome.counts or {}).items()
            if isinstance(use, Use) and key[0] == way
        }
        effects = {one: use.effect for one, use in uses.items() if use.effect is not None}
        if card not in effects or (len(effects) == 1 < len(way.names.rows)):
            return None
        return effects.pop(card) - (_mean([*effects.values()]) or 0)

    probe = partial(Effects, way, base.since, base.objective, only=card)
    return Metric(
        name,
        f"Worth of {card} beside the other cards",
        value,
        "number" if base.objective == SCORE else "rate",
        probe=probe,
    )
