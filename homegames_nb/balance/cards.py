"""Which cards of a table are too strong or too weak for their price."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import hypot, isfinite, nan, sqrt
from statistics import fmean, median

from ..plots.estimates import intervals, labelled_points
from . import statistics
from .card_effects import Effects, Use, way_of
from .card_ways import Way
from .challenges import gain_name, gain_words, scale_of
from .experiment import SCORE, Experiment, Outcome
from .findings import Findings, Offer, Row, estimate_in
from .job import Example, Trial
from .measures import NUMBER
from .pages import Grid, Part, Text
from .statistics import LEVEL, UNKNOWN, Estimate
from .usage import some_of

SMALL = 0.05  # A card that is nearer than this to the middle one, in win share, is neither strong nor weak.
EVEN = 0.1  # One that is shown to be within this of it is even.
SHUNNED = 0.05  # Of its chances.
FEWEST = 10  # Games in which a card's effect must be seen.
PRICES = ("cost", "price")  # Columns that give a price where none is seen to be paid.


class CardTrial(Trial):
    def __init__(self, base: Experiment, table: str, games: int, topic: str | None = None) -> None:
        self.table, self.way = table, way_of(base, table, topic)
        super().__init__(
            {"": replace(base, probe=Effects(self.way, base.since, base.objective, base.bots))}, games
        )

    def use(self, card: str, outcome: Outcome) -> Use | None:
        use: Use | None = (outcome.counts or {}).get((self.way, card))
        return use


@dataclass(repr=False)
class Cards(Findings):
    trial: CardTrial
    _kept: tuple[int, list[Row]] = field(default=(-1, []), init=False)

    @property
    def title(self) -> str:
        return f"the cards in “{self.trial.table}”"

    def rows(self) -> list[Row]:
        """`value` is the effect less the middle card's."""
        if self._kept[0] != len(self.trial.outcomes):
            rows = sorted(
                self._rows(), key=lambda row: -row["value"] if isfinite(row["value"]) else float("inf")
            )
            self._kept = len(self.trial.outcomes), rows
        return self._kept[1]

    def _rows(self) -> Iterator[Row]:
        trial, objective = self.trial, self.experiment.objective
        blocks, cards = trial.blocks(""), list(trial.way.names.rows)
        games = max(1, sum(not one.error for block in blocks for one in block))
        uses = {
            card: [[use for one in block if (use := trial.use(card, one))] for block in blocks]
            for card in cards
        }
        by_block = {
            card: [[use.effect for use in each if use.effect is not None] for each in uses[card]]
            for card in cards
        }
        effects = {card: [fmean(each) for each in by_block[card] if each] for card in cards}
        effects = {card: values for card, values in effects.items() if len(values) >= FEWEST}
        effect = partial(_effect, effects, 0 if objective == SCORE else 1)
        middle = _middle([effect(card, LEVEL) for card in effects])

        def beside_others(card: str, level: float) -> Estimate:
            own, usual = effect(card, level), effect(card, LEVEL)
            half = (own.high - own.value) * hypot(
                1, (middle.high - middle.value) / (usual.high - usual.value or 1)
            )
            return Estimate(gap := own.value - middle.value, gap - half, gap + half)

        flat = {card: [use for each in uses[card] for use in each] for card in cards}
        rates = {
            card: sum(len(use.prices) for use in seen) / (sum(use.chances for use in seen) or nan)
            for card, seen in flat.items()
        }
        shunned = [card for card in effects if rates[card] < SHUNNED]
        apart = dict(
            zip(effects, statistics.holm([partial(beside_others, card) for card in effects]), strict=True)
        )
        telling = dict(
            zip(shunned, statistics.holm([partial(effect, card) for card in shunned]), strict=True)
        )
        scale = self.scale
        for card, seen in flat.items():
            own, gap = (
                (effect(card, LEVEL), beside_others(card, LEVEL)) if card in effects else (UNKNOWN, UNKNOWN)
            )
            if apart.get(card) and abs(gap.value) > SMALL * scale and not (gap.value > 0 > own.value):
                verdict = "strong" if gap.value > 0 else "weak"
            elif telling.get(card) and own.value < 0:
                verdict = "weak"
            else:
                verdict = "even" if gap.low >= -EVEN * scale and gap.high <= EVEN * scale else "unclear"
            yield {
                "card": card,
                "verdict": verdict,
                "offered": len(seen) / games,
                "taken": sum(bool(use.prices) for use in seen) / games,
                "per_chance": rates[card],
                "price": _mean([price for use in seen for price in use.prices]),
                "takers": _mean([use.takers for use in seen if use.takers is not None]),
                "effect": own.value,
                **gap._asdict(),
            }

    @property
    def scale(self) -> float:
        return scale_of(self.experiment.objective, self.trial.outcomes) or 1

    def called(self, verdict: str) -> list[Row]:
        """The furthest out first."""
        return sorted(
            (row for row in self.rows() if row["verdict"] == verdict), key=lambda row: -abs(row["value"])
        )

    def game_with(self, card: str) -> Example | None:
        """One in which it was taken and did most, for good or ill."""

        def merit(outcome: Outcome) -> tuple[bool, float]:
            use = self.trial.use(card, outcome)
            return bool(use and use.prices), abs(use.effect or 0) if use else -1

        return self.trial.example("", merit)

    @property
    def offers(self) -> Sequence[Offer]:
        cards = [row["card"] for verdict in ("strong", "weak") for row in self.called(verdict)[:1]]
        return [Offer(f"Watch a game with {card}", self.game_with(card)) for card in cards]

    @property
    def headline(self) -> str:
        if type(self.trial.way) is Way:
            return "No single decision or draw gives these cards, so they are counted and not judged."
        leads = {"strong": "Stronger than the rest", "weak": "Weaker than the rest, or never worth taking"}
        found = {lead: [row["card"] for row in self.called(verdict)] for verdict, lead in leads.items()}
        sentences = [f"{lead}: {some_of(cards)}." for lead, cards in found.items() if cards]
        unclear = len(self.called("unclear"))
        rest = f"More games are needed to judge {unclear} of the {len(self.rows())}."
        return " ".join(
            [*(sentences or ["No card is clearly too strong or too weak."]), *[rest] * bool(unclear)]
        )

    def _cost(self, row: Row) -> float:
        cells = self.trial.way.names.rows[row["card"]]
        printed = next((cells[name] for name in PRICES if isinstance(cells.get(name), int | float)), 0)
        return row["price"] if row["price"] > 0 else printed

    def body(self) -> Iterator[Part]:
        rows, objective = self.rows(), self.experiment.objective
        by_wins, judged = objective != SCORE, [row for row in rows if estimate_in(row).known]
        lit, worth = (
            [row["verdict"] in ("strong", "weak") for row in judged],
            f"{gain_name(objective).capitalize()} beside the middle card",
        )
        if len({self._cost(row) for row in judged}) > 1:
            points = {row["card"]: (self._cost(row), estimate_in(row)) for row in judged}
            yield labelled_points(
                "Worth, after paying for it, against cost",
                "Price paid",
                worth,
                points,
                percent=by_wins,
                lit=lit,
            )
        elif judged:
            yield intervals(
                worth, {row["card"]: estimate_in(row) for row in judged}, mark=0, percent=by_wins, lit=lit
            )
        cells = [
            [
                row["card"],
                *(_share(row[key]) for key in ("offered", "taken", "per_chance")),
                NUMBER.text(row["price"]).strip("?"),
                _share(row["takers"]) if by_wins else NUMBER.text(row["takers"]).strip("?"),
                gain_words(objective, estimate_in(row)) if estimate_in(row).known else "",
                row["verdict"],
            ]
            for row in rows
        ]
        takers = "Takers win" if by_wins else "Takers score"
        yield Grid(
            [
                "Card",
                "Offered in",
                "Taken in",
                "Of its chances",
                "Price paid",
                takers,
                "Beside the middle card",
                "Verdict",
            ],
            cells,
        )
        yield Text(
            f"Taking a card means {self.trial.way.words}. The first two figures are shares of games. "
            f"Whoever is ahead takes more cards, so “{takers}” flatters them all. The verdict comes from playing "
            "the same deal twice: a player takes the card at the first chance, or never does. A card is strong or "
            "weak only if luck is unlikely to explain the gap, allowing for the number of cards. "
            "One that the bots play badly looks weak.",
            "note",
        )


def _effect(effects: dict[str, list[float]], reach: float, card: str, level: float) -> Estimate:
    return statistics.mean(effects[card], level, reach=reach)


def _middle(effects: Sequence[Estimate]) -> Estimate:
    """The median card's effect, so that one card that is far out does not put the others in the wrong."""
    if len(effects) < 2:
        return Estimate(0, 0, 0)
    value, half = (
        median(one.value for one in effects),
        1.25 * median(one.high - one.value for one in effects) / sqrt(len(effects)),
    )
    return Estimate(value, value - half, value + half)


def _mean(values: Sequence[float]) -> float:
    return fmean(values) if values else nan


def _share(share: float) -> str:
    return f"{share:.0%}" if isfinite(share) else ""
