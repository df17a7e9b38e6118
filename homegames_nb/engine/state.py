"""What every game's state builds on: the ledger call, the log, the round, and what a view can do."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from .chance import Chance, Random
from .errors import HomegamesError, RulesError, unknown
from .events import Event, Note, Shock
from .journal import BANK, Happening, Holder, Journal, Transfer, known_to, until
from .rules import Rule, Steady, sentence
from .shapes import Private, per_class
from .wording import amount

Accounts = dict[Holder, int]
Shocks = Mapping[int, Sequence[Callable[[Any], object]]]  # By round.

NO_SEAT = -1


@dataclass(frozen=True)
class Currency:
    """Marks a field of `Accounts` as a unit of the ledger: `cash: Annotated[Accounts, Currency("${:,}")]`."""

    pattern: str = "{:,}"
    opening: str = ""  # The rule that gives the balances with which the game starts.
    private: bool = False  # Set for a field that is also marked `Private`.

    def in_words(self, number: int, unit: str) -> str:
        """An amount, with the unit's name unless the pattern shows it: "$5", "3 coins", "1 coin"."""
        name = unit.removesuffix("s") if abs(number) == 1 else unit
        return amount(number, self.pattern) + f" {name}" * (self.pattern == Currency.pattern)


@dataclass(frozen=True)
class Track:
    """Marks a number, or a list by seat, as a place on a track from 0 to `last`: `Annotated[int, Track(12)]`."""

    last: int


@dataclass(slots=True)
class State:
    """Subclass this as a dataclass, with a field for everything that outlives a stage.

    A view is an instance of the same class with the secrets masked, so a state's helpers serve bots and
    boards too. `seat`, `names`, `definition`, `random`, `imagine` and `transfers` are for views alone.
    """

    round: int = field(default=0, kw_only=True)
    first: int = field(default=0, kw_only=True)  # The starting seat.
    seats: range = field(init=False, repr=False)
    settings: Any = field(init=False, repr=False)
    tables: Any = field(init=False, repr=False, compare=False)
    house_rules: Mapping[str, Rule] = field(init=False, repr=False, compare=False)
    _shocks: Shocks = field(init=False, repr=False, compare=False)
    _steady: Steady = field(init=False, repr=False, compare=False)
    _shares_tables: bool = field(init=False, repr=False, compare=False)
    seat: int = field(init=False)  # Whose view this is, or NO_SEAT.
    _journal: Journal | None = field(init=False, repr=False, compare=False)
    _ran: set[object] | None = field(init=False, repr=False, compare=False)  # See `Game.ran`.
    _game: Any = field(init=False, repr=False, compare=False)  # The Game that a view was taken from.
    _step: tuple[int, int, Any] | None = field(init=False, repr=False, compare=False)
    _random: Chance | None = field(init=False, repr=False, compare=False)

    def pay(
        self,
        source: Holder,
        target: Holder,
        amount: int,
        rule: str,
        unit: str = "cash",
        *,
        secret: bool = False,
    ) -> None:
        """Move an amount between two accounts, or to or from the bank, under the rule that says so."""
        if type(amount) is not int or amount < 0:
            raise RulesError(f"A payment under {rule} must be a whole number, 0 or more, not {amount!r}.")
        try:
            accounts = getattr(self, unit)
            if type(source) is int or source != BANK:  # A seat is told from the bank sooner by its type.
                accounts[source] -= amount
            if type(target) is int or target != BANK:
                accounts[target] += amount
        except (AttributeError, LookupError, TypeError):
            raise self._unpayable(source, target, unit) from None
        if (journal := self._journal) is not None and amount:
            parties = tuple(one for one in (source, target) if isinstance(one, int)) if secret else None
            transfer = Transfer(journal.step, self.round, source, target, amount, unit, rule, parties)
            journal.transfers.append(transfer)

    def _unpayable(self, source: Holder, target: Holder, unit: str) -> RulesError:
        if unit not in (units := currencies(type(self))):
            return RulesError(
                f"{unknown('currency', unit, units)} Declare one as `points: Annotated[Accounts, Currency()]`, and "
                'name it last: pay(BANK, seat, 3, "prize", "points").'
            )
        return RulesError(f"A payment goes between seats, BANK and pools, not from {source!r} to {target!r}.")

    @property
    def keeps_a_log(self) -> bool:
        """False in quick games, where a rule may skip sums that only the log needs. It may change at an `await`."""
        return self._journal is not None

    def record(self, rule: str, event: Event, *, to: Iterable[int] | None = None) -> None:
        """Say what has happened under a rule: to everyone, or only `to` some seats."""
        if (journal := self._journal) is not None:
            audience = None if to is None else tuple(to)
            journal.events.append(Happening(journal.step, self.round, rule, event, audience))

    def note(self, rule: str, template: str, *values: object, to: Iterable[int] | None = None) -> None:
        """Record a plain line of the log, with a value for each {} in it. The values must not change later."""
        if self._journal is not None:
            State.record(self, rule, Note(template, values), to=to)  # A game may have its own `record`.

    def begin_round(self) -> None:
        """Take the readings of the round that ends, or of the set-up, count the next, and let its shocks strike."""
        if (journal := self._journal) is not None:
            journal.readings += journal.read(self)
        self.round += 1
        for shock in self._shocks.get(self.round, ()):
            State.record(self, "", Shock(described(shock)))
            shock(self)
            if self._ran is not None:
                self._ran.add(self.round)

    def clockwise(self, start: int) -> list[int]:
        """Every seat, beginning with this one."""
        seats = [*self.seats]
        return seats[start:] + seats[:start]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise."""
        return (seat + 1) % len(self.seats)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._game.names if self._game else default_names(len(self.seats))

    @property
    def definition(self) -> Any:
        """The `Definition` of the game that this is a view of."""
        return self._source("definition")[0].definition

    @property
    def random(self) -> Chance:
        """Chance for a bot, the same whenever this seat is at this point of this game."""
        if self._random is None:
            game, (_, asked_at, _) = self._source("random")
            self._random = game.chance_for(self.seat, asked_at)
        return self._random

    def imagine(self, rng: Random | None = None) -> Any:
        """A `Game` that fits all that this seat knows, with the rest dealt afresh at each call."""
        game, (step, _, viewer) = self._source("imagine()")
        return game.imagined(step, viewer, int((rng or self.random).random() * 2**53))

    def transfers(self) -> list[Transfer]:
        """The ledger so far, as far as the viewer may know it."""
        game, (step, _, viewer) = self._source("transfers()")
        return known_to(viewer, until(game.journal.transfers, step))

    def _source(self, wanted: str) -> tuple[Any, tuple[int, int, Any]]:
        if self._game is None or self._step is None:
            raise HomegamesError(f"{wanted} belongs to a view. Get one from game.view(seat).")
        return self._game, self._step

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """A pickled or deep-copied view leaves the true game behind."""
        values = {one.name: getattr(self, one.name) for one in fields(self)}
        return None, values | {"_game": None, "_journal": None}


def described(shock: Callable[[Any], object]) -> str:
    """Its docstring's first sentence, or else its name."""
    name = getattr(shock, "__name__", "<")
    return (
        "the variant changes something." if "<" in name else sentence(shock) or f"{name.replace('_', ' ')}."
    )


def default_names(players: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(players))


@per_class
def currencies(cls: type) -> dict[str, Currency]:
    """A state class's units of account, by field name."""
    found = {}
    for name, hint in typing.get_type_hints(cls, include_extras=True).items():
        marks = getattr(hint, "__metadata__", ())
        for mark in marks:
            if isinstance(mark, Currency):
                found[name] = replace(mark, private=Private in marks)
    return found
