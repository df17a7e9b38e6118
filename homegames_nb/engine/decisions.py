"""The kinds of decision. In a rule, `await` one of them to ask a player."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Generic, TypeVar

from .answers import Entries, find, plain, whole
from .chance import Random, shuffled
from .errors import HomegamesError, IllegalMove, RulesError
from .state import State, currencies
from .topics import Label, Topic, plain_label
from .wording import amount, listed

A = TypeVar("A")
T = TypeVar("T")

Objection = Callable[[Any], str | None]  # Says what is wrong with an answer, or None if nothing is.

SAMPLE_TRIES = 200


class Decision(Generic[A]):
    """A question for one seat. `about` is what it concerns, such as the lot in an auction."""

    __slots__ = ("_view", "about", "seat", "topic")
    seat: int
    topic: str
    about: Any
    _view: State | Callable[[], State]

    def __await__(self) -> Generator[Any, A, A]:
        return (yield self)

    def accept(self, answer: object) -> A:
        """The answer in the form that the rules expect. Raises `IllegalMove`, saying why, if it is none."""
        raise NotImplementedError

    def sample(self, rng: Random) -> A:
        """A random legal answer."""
        raise NotImplementedError

    def allows(self, answer: object) -> bool:
        try:
            self.accept(answer)
        except IllegalMove:
            return False
        return True

    def seen_through(self, view: State | Callable[[], State]) -> Decision[A]:
        """Give the decision the view from which it is worded."""
        self._view = view
        return self

    @property
    def view(self) -> State:
        view = getattr(self, "_view", None)
        if view is None:
            raise HomegamesError("This decision belongs to no game. Get it from game.decision.")
        if not isinstance(view, State):
            view = self._view = view()
        return view

    @property
    def wording(self) -> Topic:
        return self.topic if isinstance(self.topic, Topic) else Topic(self.topic)

    @property
    def prompt(self) -> str:
        """The question in plain words."""
        prompt = self.wording.prompt
        if callable(prompt):
            return prompt(self.view, self.about)
        return prompt or self.topic.replace("_", " ").capitalize()

    def label(self, option: object) -> Label:
        """How an option is shown; `str()` of it is one line of text."""
        labeller = self.wording.label
        label = labeller(self.view, self.about, option) if labeller else plain_label(option)
        return label if isinstance(label, Label) else Label(label)

    @property
    def pattern(self) -> str:
        """The format of this decision's amounts."""
        unit = self.wording.unit
        return currencies(type(self.view))[unit].pattern if unit else "{:,}"

    def _refuse(self, answer: object, reason: str) -> IllegalMove:
        shown = repr(answer)
        shown = shown if len(shown) <= 80 else shown[:77] + "..."
        rule = f" ({self.wording.rule})" if self.wording.rule else ""
        return IllegalMove(f"{shown} is not allowed for {str(self.topic)!r}{rule}: {reason}")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self.topic)!r} for seat {self.seat}{self._summary()}>"

    def _summary(self) -> str:
        return ""


def _some(options: Sequence[object]) -> str:
    shown = [repr(plain(option)) for option in options[:12]]
    return listed([*shown, f"{len(options) - 12} more"] if len(options) > 12 else shown, "or")


class Choose(Decision[A]):
    """Pick one of the options. By custom None means "pass"."""

    __slots__ = ("options",)

    def __init__(self, seat: int, topic: str, options: Iterable[A], about: Any = None) -> None:
        self.seat = seat
        self.topic = topic
        self.options = tuple(options)
        self.about = about

    def accept(self, answer: object) -> A:
        for option in self.options:
            if option is answer:
                return option
        place = find(answer, self.options)
        if place is None:
            raise self._refuse(answer, f"choose {_some(self.options)}.")
        return self.options[place]

    def sample(self, rng: Random) -> A:
        options = self.options
        return options[int(rng.random() * len(options))]

    def narrowed(self, options: Iterable[A]) -> Choose[A]:
        """The same question with fewer options."""
        fewer = copy(self)
        fewer.options = tuple(options)
        return fewer

    def _summary(self) -> str:
        return f": {_some(self.options)}"


class Amount(Decision[Any]):
    """Name a whole number in a range, or None where the seat `may_pass`. On screen it starts at `initial`."""

    __slots__ = ("amounts", "initial", "may_pass")

    def __init__(
        self,
        seat: int,
        topic: str,
        amounts: range,
        about: Any = None,
        *,
        may_pass: bool = False,
        initial: int | None = None,
    ) -> None:
        self.seat = seat
        self.topic = topic
        self.amounts = amounts
        self.initial = initial
        self.about = about
        self.may_pass = may_pass

    def accept(self, answer: object) -> int | None:
        if answer is None and self.may_pass:
            return None
        number = whole(answer)
        if number is None or number not in self.amounts:
            raise self._refuse(answer, f"name {self._choices()}.")
        return number

    def sample(self, rng: Random) -> int | None:
        """Where passing is allowed it is as likely as all the amounts together."""
        if self.may_pass and (rng.random() < 0.5 or not self.amounts):
            return None
        return self.amounts[int(rng.random() * len(self.amounts))]

    def nearest(self, wish: float) -> int:
        """The largest legal amount that does not pass `wish`, or else the smallest."""
        if not (amounts := self.amounts):
            raise HomegamesError("There is no amount to name. Test `decision.amounts`, and pass with None.")
        return amounts[int((min(max(wish, amounts[0]), amounts[-1]) - amounts.start) // amounts.step)]

    def label(self, option: object) -> Label:
        if self.wording.label is None and isinstance(option, int):
            return Label(amount(option, self.pattern))
        return super().label(option)

    def _choices(self) -> str:
        if not self.amounts:
            return "None, to pass"
        steps = f" in steps of {self.amounts.step:,}" if self.amounts.step != 1 else ""
        passing = ", or None to pass" if self.may_pass else ""
        return f"a whole number from {self.amounts[0]:,} to {self.amounts[-1]:,}{steps}{passing}"

    def _summary(self) -> str:
        return f": {self._choices()}"


class Subset(Decision[tuple[T, ...]]):
    """Pick from `least` to `most` of the items, which may include equal ones. On screen, `initial` are picked."""

    __slots__ = ("initial", "items", "least", "most")

    def __init__(
        self,
        seat: int,
        topic: str,
        items: Iterable[T],
        about: Any = None,
        *,
        least: int = 0,
        most: int | None = None,
        initial: Sequence[T] = (),
    ) -> None:
        self.seat = seat
        self.topic = topic
        self.items = items = tuple(items)
        self.initial = initial
        self.about = about
        self.least = least
        self.most = len(items) if most is None or most > len(items) else most

    def accept(self, answer: object) -> tuple[T, ...]:
        if not isinstance(answer, list | tuple | set | frozenset):
            raise self._refuse(answer, "give a list of the items that you pick.")
        if not self.least <= len(answer) <= self.most:
            sizes = f"{self.least}" if self.least == self.most else f"from {self.least} to {self.most}"
            raise self._refuse(answer, f"pick {sizes}, not {len(answer)}.")
        left = self.items
        picked = []
        for item in answer:
            place = find(item, left)
            if place is None:
                raise self._refuse(answer, f"there is no {item!r}, or not so many, in {_some(self.items)}.")
            picked.append(left[place])
            left = left[:place] + left[place + 1 :]
        return self._in_order(picked)

    def sample(self, rng: Random) -> tuple[T, ...]:
        size = self.least + int(rng.random() * (self.most - self.least + 1))
        picked = shuffled(self.items, rng)[:size] if size else []
        return self._in_order(picked) if size > 1 else tuple(picked)

    def _in_order(self, picked: list[T]) -> tuple[T, ...]:
        """One order for each set of items, so that the same pick is always the same answer."""
        picked.sort(key=self.items.index)
        return tuple(picked)

    def _summary(self) -> str:
        return f": {self.least} to {self.most} of {_some(self.items)}"


class Allocation(Decision[Mapping[str, int]]):
    """Share out from `least` to `most` units among named targets. One left out gets none."""

    __slots__ = ("least", "limits", "most")

    # A subclass that refuses more says so here, and the form then objects before it is sent.
    taken: Sequence[int] = ()  # Totals.
    most_targets: int | None = None

    def __init__(
        self,
        seat: int,
        topic: str,
        targets: Iterable[str] | Mapping[str, int],
        most: int,
        about: Any = None,
        *,
        least: int = 0,
    ) -> None:
        """`targets` may be a dict of the most that each can take."""
        self.seat = seat
        self.topic = topic
        self.limits = dict(targets) if isinstance(targets, Mapping) else dict.fromkeys(targets, most)
        self.most = min(most, sum(self.limits.values()))
        self.about = about
        self.least = least

    def accept(self, answer: object) -> Mapping[str, int]:
        if not isinstance(answer, Mapping) or any(target not in self.limits for target in answer):
            raise self._refuse(answer, f"give a dict of amounts for {_some(list(self.limits))}.")
        shares = {}
        for target, limit in self.limits.items():
            share = whole(answer.get(target, 0))
            if share is None or not 0 <= share <= limit:
                raise self._refuse(answer, f"{target} takes a whole number from 0 to {limit:,}.")
            shares[target] = share
        if not self.least <= (total := sum(shares.values())) <= self.most:
            raise self._refuse(answer, f"share out from {self.least:,} to {self.most:,}, not {total:,}.")
        return Entries(shares)

    def sample(self, rng: Random) -> Mapping[str, int]:
        left = self.least + int(rng.random() * (self.most - self.least + 1))
        room, shares = sum(self.limits.values()), dict.fromkeys(self.limits, 0)
        for target in shuffled(list(shares), rng):
            room -= self.limits[target]
            low, high = max(0, left - room), min(left, self.limits[target])
            shares[target] = low + int(rng.random() * (high - low + 1))
            left -= shares[target]
        return Entries(shares)

    def _summary(self) -> str:
        return f": {self.least} to {self.most} among {listed(self.limits)}"


class Form(Decision[Any]):
    """Several decisions answered at once, as a dict by their topics: an offer, or a ballot.

    `objection` judges the whole. Where it refuses most random answers, give a `sampler` too.
    Where the seat `may_pass`, None declines to fill the form in. On screen it starts out as `initial`.
    """

    __slots__ = ("fields", "initial", "may_pass", "objection", "sampler")

    def __init__(
        self,
        seat: int,
        topic: str,
        fields: Iterable[Decision[Any]],
        about: Any = None,
        *,
        may_pass: bool = False,
        initial: Mapping[str, Any] | None = None,
        objection: Objection | None = None,
        sampler: Callable[[Random], Mapping[str, Any] | None] | None = None,
    ) -> None:
        self.seat = seat
        self.topic = topic
        self.fields = {str(field.topic): field for field in fields}
        self.about = about
        self.may_pass = may_pass
        self.initial = initial or {}
        self.objection = objection
        self.sampler = sampler

    def accept(self, answer: object) -> Mapping[str, Any] | None:
        if answer is None and self.may_pass:
            return None
        if not isinstance(answer, Mapping) or answer.keys() != self.fields.keys():
            raise self._refuse(answer, f"give a dict with {listed(map(repr, self.fields))}.")
        entries = Entries({name: field.accept(answer[name]) for name, field in self.fields.items()})
        if self.objection and (reason := self.objection(entries)):
            raise IllegalMove(reason)
        return entries

    def sample(self, rng: Random) -> Mapping[str, Any] | None:
        if self.sampler:
            return self.accept(self.sampler(rng))
        for _ in range(SAMPLE_TRIES):
            if self.may_pass and rng.random() < 0.5:
                return None
            entries = Entries({name: field.sample(rng) for name, field in self.fields.items()})
            if not (self.objection and self.objection(entries)):
                return entries
        raise RulesError(f"No random answer to the form {str(self.topic)!r} was legal. Give it a sampler.")

    def seen_through(self, view: State | Callable[[], State]) -> Decision[Any]:
        for field in self.fields.values():
            field._view = view
        return super().seen_through(view)

    def _summary(self) -> str:
        return f": {listed(self.fields)}"
