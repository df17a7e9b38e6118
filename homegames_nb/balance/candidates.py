"""The habits that are worth trying on a bot, drawn up from the steps that it takes in a few games."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from itertools import zip_longest
from typing import Any, NamedTuple

from ..bots.habits import Condition, Habit, Number, amounts_in
from ..bots.options import Option, options_at, worth_listing
from ..bots.steps import Step, steps_of
from ..engine import Allocation, Amount, Chance, Choose, Game, State
from ..engine.walking import moves

MOST_MOMENTS = 240  # Kept of each path.
MARKS = (0.15, 0.4, 0.7)  # Where thresholds lie among the values seen.
STRETCHES = (0.45, 0.6, 0.77, 1.3, 1.7, 2.2, 2.9)
SCALES = (0.5, 0.8, 1.25, 2)
LEAST_REACH = 0.1  # A habit must change at least so many moves of a player's game.

ROUND = Number("round")

Numbers = dict[Number, float]


class Moment(NamedTuple):
    step: Step
    numbers: Numbers


def numbers_in(view: State) -> Numbers:
    found: Numbers = {}
    for name in (one.name for one in fields(view) if one.init and one.name != "first"):
        value = getattr(view, name)
        by_seat = (
            view.seat in value
            if isinstance(value, dict)
            else type(value) in (list, tuple) and len(value) == len(view.seats)
        )
        own = value[view.seat] if by_seat else None
        if isinstance(value, int | float):
            found[Number(name)] = value - 0
        elif isinstance(own, int | float):
            found[Number(name, "own")] = own - 0
        elif isinstance(own, list | set | frozenset) or type(own) is tuple:
            found[Number(name, "count")] = len(own)
    return found


class Candidates:
    """Habits that change no move in these games are left out, and of those that change the same moves, all but one."""

    def __init__(self, games: Sequence[Game], since: int, seed: int) -> None:
        self._rng, self._moments = Chance(seed), defaultdict[str, list[Moment]](list)
        seats = defaultdict[tuple[str, Number], set[bool]](set)
        for move in (move for game in games for move in moves(game, since)):
            for step in steps_of(move.decision, move.answer):
                self._moments[step.path].append(Moment(step, numbers := numbers_in(step.decision.view)))
                for number, value in numbers.items():
                    seats[step.path, number].add(value == move.decision.seat)
        self._telling = {key for key, is_seat in seats.items() if False in is_seat}  # Not "whose turn it is".
        self.steps_a_game = sum(map(len, self._moments.values())) / len(games)
        self._often: dict[str, float] = {}  # The moves of one player's game that each moment stands for.
        for path, moments in self._moments.items():
            self._moments[path] = self._rng.sample(moments, min(len(moments), MOST_MOMENTS))
            self._often[path] = len(moments) / len(self._moments[path]) / len(games) / games[0].players
        self._bitten = {act: self._changed_by(act) for act in self._acts()}

    @property
    def paths(self) -> list[str]:
        return list(self._moments)

    def _acts(self) -> Iterator[Habit]:
        met: dict[Option, str] = {}
        for path, moments in self._moments.items():
            for moment in moments:
                met |= options_at(path, moment.step.decision)
        listed = worth_listing(met)
        for path, name in listed:
            yield Habit(path, "take", name)
            if not self._is_two_way(path, [one.name for one in listed if one.path == path]):
                yield Habit(path, "avoid", name)
            if name and isinstance(self._moments[path][0].step.decision, Allocation):
                yield from (
                    Habit(path, "shift", name, 1),
                    Habit(path, "shift", name, -1),
                    Habit(path, "most", name),
                )
        for path, moments in self._moments.items():
            if not (
                given := [
                    step.answer
                    for step, _ in moments
                    if type(step.answer) is int and amounts_in(step.decision)
                ]
            ):
                continue
            yield from (Habit(path, "shift", by=1), Habit(path, "shift", by=-1), Habit(path, "most"))
            yield Habit(path, "name", by=min(given))
            if isinstance(moments[0].step.decision, Amount):
                yield from (Habit(path, "scale", by=factor) for factor in SCALES)
                yield from (Habit(path, "name", by=amount) for amount in _marks(set(given)))

    def _is_two_way(self, path: str, names: Sequence[str]) -> bool:
        """If so, to avoid one option is to take the other."""
        decisions = [moment.step.decision for moment in self._moments[path]]
        pairs = all(isinstance(one, Choose) and len(one.options) <= 2 for one in decisions)
        return pairs and len(names) == 2 and all(names)

    def _changed_by(self, act: Habit) -> frozenset[int]:
        def changes(step: Step) -> bool:
            new = act.changed(step.decision, step.answer, lambda _, options: options[0])
            return new is not step.answer and step.decision.allows(new)

        return frozenset(
            place for place, moment in enumerate(self._moments[act.path]) if changes(moment.step)
        )

    def _conditions(self, path: str) -> Iterator[Condition]:
        moments = self._moments[path]
        for number in moments[0].numbers:
            if (path, number) in self._telling and all(number in moment.numbers for moment in moments):
                values = [moment.numbers[number] for moment in moments]
                for threshold in _marks(values if number == ROUND else set(values)):
                    yield from (Condition(number, True, threshold), Condition(number, False, threshold))

    def _changed_under(self, habit: Habit) -> frozenset[int]:
        moments, when, bitten = self._moments[habit.path], habit.when, self._bitten[habit.act]
        if isinstance(when, Condition):
            return frozenset(place for place in bitten if when.holds(moments[place].numbers[when.number]))
        return bitten

    def _reach(self, habit: Habit) -> float:
        """How many moves of one player's game it changes."""
        return len(self._changed_under(habit)) * self._often[habit.path]

    def _distinct(self, habits: Sequence[Habit]) -> list[Habit]:
        found: dict[object, Habit] = {}
        for habit in (one for one in habits if self._reach(one) >= LEAST_REACH):
            found.setdefault((habit.act, self._changed_under(habit)), habit)
        return list(found.values())

    def _under(self, act: Habit) -> list[Habit]:
        """With no condition, by the round, and by any other number."""
        return self._distinct([act, *(replace(act, when=when) for when in self._conditions(act.path))])

    def first(self, most: int) -> list[Habit]:
        """Mostly simple ones. Where there is no room for all, chance picks, and favours those that change more."""
        habits = [one for act in self._bitten for one in self._under(act)]
        habits.sort(key=lambda habit: -self._reach(habit) * (1 + 2 * self._rng.random()))
        plain = [habit for habit in habits if habit.when is None]
        by_round = [habit for habit in habits if number_of(habit) == ROUND]
        others = [habit for habit in habits if habit.when and number_of(habit) != ROUND]
        mixed = zip_longest(plain[::2], plain[1::2], by_round[::2], by_round[1::2], others)
        return [habit for some in mixed for habit in some if habit][:most]

    def conditioned(self, act: Habit, most: int) -> list[Habit]:
        """The deed, and the same under the conditions that change most."""
        return sorted(self._under(act), key=lambda one: -self._reach(one))[:most]


def rescaled(habit: Habit) -> list[Habit]:
    """At other thresholds, in order. They reach past what was seen, since a habit changes what comes up."""
    when = habit.when
    assert isinstance(when, Condition)
    scaled = [float(f"{when.threshold * factor:.2g}") for factor in STRETCHES]
    scaled = [round(one) for one in scaled] if isinstance(when.threshold, int) else scaled
    return [replace(habit, when=replace(when, threshold=one)) for one in sorted({when.threshold, *scaled})]


def number_of(habit: Habit) -> Number | None:
    return habit.when.number if isinstance(habit.when, Condition) else None


def _marks(values: Iterable[Any]) -> list[Any]:
    """Round values at the marks, on the way through them. None is the least, which divides nothing."""
    ranked = sorted(values)
    above = [value for value in ranked if value > ranked[0]]
    found = (max(above[0], ranked[int(mark * len(ranked))]) for mark in MARKS if above)
    return list(dict.fromkeys(type(value)(float(f"{value:.2g}")) for value in found))
