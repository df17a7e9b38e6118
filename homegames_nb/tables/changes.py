"""What differs between two versions of a game's tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import Any, NamedTuple

from ..engine.definition import Rows
from .addresses import naming_columns

MOST_PAIRINGS = 100_000  # Past this, changed rows are paired by their places alone.
FAR = 10  # A value so many times above or below the others is probably a slip.

Row = dict[str, Any]


class Change(NamedTuple):
    """A cell that changed; or, with no column, a row added, a row removed, or (neither) a new order."""

    table: str
    old: int | None  # The row's place before,
    new: int | None  # and after.
    column: str = ""


class Edits:
    def __init__(self, before: Rows, after: Rows) -> None:
        self.before, self.after = before, after
        self.changes = [change for table in before for change in _changes(table, before[table], after[table])]

    def only(self, changes: Iterable[Change]) -> Rows:
        """The tables with just these of the changes made."""
        tables = {name: dict(enumerate(map(dict, rows))) for name, rows in self.before.items()}
        for table, old, new, column in changes:
            if old is not None and new is not None:
                tables[table][old][column] = self.after[table][new][column]
            elif old is not None:
                del tables[table][old]
            elif new is not None:
                tables[table][-1 - new] = self.after[table][new]
        return {name: list(rows.values()) for name, rows in tables.items()}

    def words(self, change: Change) -> tuple[str, str, str]:
        """The table, the row's name, and what happened to it."""
        table, old, new, column = change
        if old is None:
            return (
                (table, "", "rows in another order")
                if new is None
                else (table, self._name(self.after, table, new), "added")
            )
        name = self._name(self.before, table, old)
        if new is None:
            return table, name, "removed"
        was, now = _shown(self.before[table][old][column]), _shown(self.after[table][new][column])
        return table, name, f"{column} from {was} to {now}"

    def lines(self) -> list[str]:
        return [": ".join(filter(None, self.words(change))) for change in self.changes]

    def _name(self, tables: Rows, table: str, place: int) -> str:
        """By the column of text that tells the rows apart, or else by its first cells."""
        row, (naming, *more) = tables[table][place], naming_columns(self.before[table])
        if not more and isinstance(row[naming], str):
            return str(row[naming])
        return ", ".join(f"{key} {_shown(row[key])}" for key in list(row)[:2])

    def outliers(self) -> Iterator[tuple[Change, float, float]]:
        """Each new number that is far from its column's others, or its old self; with their middle value."""
        for change in self.changes:
            table, old, new, column = change
            if new is None:
                continue
            for heading in [column] if column else self.after[table][new]:
                value, known = self.after[table][new][heading], _sizes(self.before[table], heading)
                if (
                    type(value) not in (int, float)
                    or not value
                    or (known and min(known) <= abs(value) <= max(known))
                ):
                    continue
                others = [row for place, row in enumerate(self.after[table][:500]) if place != new]
                usual = median(_sizes(others, heading) or known or [abs(value)])
                was = self.before[table][old][heading] if old is not None else 0
                apart = _times_apart(value, usual)
                if apart >= FAR or (was and _times_apart(value, was) >= FAR and apart >= FAR / 3):
                    yield change._replace(column=heading), value, usual


def _times_apart(one: float, other: float) -> float:
    return round(max(abs(one / other), abs(other / one)), 9)


def _sizes(rows: Sequence[Row], column: str) -> list[float]:
    return [abs(row[column]) for row in rows if type(row[column]) in (int, float) and row[column]]


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        "nothing" if value in (None, "") else f"{value:,}" if isinstance(value, int | float) else str(value)
    )


def _changes(table: str, before: list[Row], after: list[Row]) -> Iterator[Change]:
    unmoved = {place for place, (old, new) in enumerate(zip(before, after, strict=False)) if old == new}
    waiting: dict[tuple[Any, ...], list[int]] = defaultdict(list)
    for place, row in enumerate(before):
        if place not in unmoved:
            waiting[tuple(row.values())].append(place)
    fresh = []
    for place, row in enumerate(after):
        if place in unmoved:
            continue
        if same := waiting.get(tuple(row.values())):
            same.pop(0)
        else:
            fresh.append(place)
    gone = sorted(place for places in waiting.values() for place in places)
    pairs = _paired(before, after, gone, fresh)
    for new in fresh:
        if (old := pairs.get(new)) is None:
            yield Change(table, None, new)
        else:
            yield from (
                Change(table, old, new, key) for key in before[old] if before[old][key] != after[new][key]
            )
    yield from (Change(table, old, None) for old in gone if old not in pairs.values())
    if not gone and not fresh and before != after:
        yield Change(table, None, None)


def _paired(before: list[Row], after: list[Row], gone: list[int], fresh: list[int]) -> dict[int, int]:
    """For each edited row, the one that it was: the likest, if they share a place or half their cells."""
    if len(gone) * len(fresh) > MOST_PAIRINGS:
        return {place: place for place in set(gone) & set(fresh)}
    likeness = {
        (new, old): sum(value == after[new][key] for key, value in before[old].items()) / len(before[old])
        + 0.5 * (old == new and len(before) == len(after))
        for old in gone
        for new in fresh
    }
    pairs: dict[int, int] = {}
    for new, old in sorted(likeness, key=lambda pair: -likeness[pair]):
        if likeness[new, old] >= 0.5 and new not in pairs and old not in pairs.values():
            pairs[new] = old
    return pairs
