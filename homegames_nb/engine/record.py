"""What can be read of a game without running it: who sat where, and its log, ledger and series."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from .answers import whole
from .errors import HomegamesError
from .events import COLUMNS
from .journal import Happening, Reading, Transfer, Viewer, known_to
from .state import default_names
from .wording import Line

if TYPE_CHECKING:
    import pandas as pd

HUMAN = "human"

LEDGER_COLUMNS = ("step", "round", "source", "target", "amount", "unit", "rule")
SERIES_COLUMNS = ("round", "measure", "holder", "value")


class Seat(NamedTuple):
    name: str
    player: str = HUMAN  # Or a bot's name.


class Undoing(NamedTuple):
    """A sealed move that was taken back after its reveal. `number` tells it from others at the same step."""

    step: int
    round: int
    number: int


class Asides(NamedTuple):
    """What happened at the table during one line of play, which its answers do not show."""

    by_bot: tuple[int, ...] = ()  # The steps at which a bot answered for a person.
    undone: tuple[Undoing, ...] = ()
    unasked: tuple[int, ...] = ()  # The steps that were a person's, but were played with no click of theirs.

    def until(self, step: int) -> Asides:
        return Asides(
            tuple(one for one in self.by_bot if one < step),
            tuple(one for one in self.undone if one.step <= step),
            tuple(one for one in self.unasked if one < step),
        )


@dataclass(frozen=True)
class Sitting:
    """What a saved game holds beyond one line of play."""

    seats: tuple[Seat, ...] = ()
    branches: tuple[tuple[tuple[int, Any], ...], ...] = ()  # The answers of the other lines,
    branch_asides: tuple[Asides, ...] = ()  # and their asides.
    line: int = 0  # The place of this one among them.
    used_undo: bool = False
    used_open_table: bool = False
    originals: tuple[Any, ...] = ()  # The saves as they were, where corrected rules no longer replay them.


class Record:
    """The part of a game that outlives its rules. Give `seat=` to see only what that seat may know."""

    sitting: Sitting

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def players(self) -> int:
        raise NotImplementedError

    def all_transfers(self) -> list[Transfer]:
        raise NotImplementedError

    def all_readings(self) -> list[Reading]:
        raise NotImplementedError

    def all_events(self) -> list[Happening[Any]]:
        raise HomegamesError(
            "A saved file holds the log, and not the events. Open it with game=, to replay it."
        )

    def all_lines(self) -> list[Line]:
        raise NotImplementedError

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.sitting.seats) or default_names(self.players)

    def ledger(self, seat: Viewer = None) -> pd.DataFrame:
        """Every transfer: step, round, source, target, amount, unit, rule."""
        return _frame(known_to(self.viewer(seat), self.all_transfers()), LEDGER_COLUMNS)

    def series(self, seat: Viewer = None) -> pd.DataFrame:
        """Each measure at the end of each round, and now: round, measure, holder, value."""
        return _frame(known_to(self.viewer(seat), self.all_readings()), SERIES_COLUMNS)

    def events(self, seat: Viewer = None) -> pd.DataFrame:
        """Every event: step, round, kind, rule, and a column for each field that any of them has."""
        import pandas as pd

        rows = [
            {"step": step, "round": round, "kind": type(event).__name__, "rule": rule, **vars(event)}
            for step, round, rule, event, _ in known_to(self.viewer(seat), self.all_events())
        ]
        columns = dict.fromkeys(chain(COLUMNS, *rows))
        cells = {name: pd.Series([row.get(name) for row in rows], dtype=object) for name in columns}
        return pd.DataFrame(cells).convert_dtypes()

    def log(self, seat: Viewer = None) -> list[str]:
        """The story so far, in sentences that end with their rule."""
        names = self.names
        lines = known_to(self.viewer(seat), self.all_lines())
        return [line.text(names) + (f" [{line.rule}]" if line.rule else "") for line in lines]

    def viewer(self, seat: object) -> Viewer:
        """Check that a user's `seat=` is a seat, "public" or None."""
        if seat is None:
            return None
        if isinstance(seat, str) and seat == "public":
            return "public"
        number = whole(seat)
        if number is None or not 0 <= number < self.players:
            raise HomegamesError(f"There is no seat {seat!r}. The seats are 0 to {self.players - 1}.")
        return number


def _frame(entries: Sequence[Any], columns: Sequence[str]) -> pd.DataFrame:
    import pandas as pd

    rows = [[getattr(entry, column) for column in columns] for entry in entries]
    return pd.DataFrame(rows, columns=list(columns))
