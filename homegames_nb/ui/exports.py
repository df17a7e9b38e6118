"""A game's ledger or series as a CSV file, with names in place of seat numbers."""

from collections.abc import Sequence
from typing import Any

from ..engine.journal import Viewer, known_to
from ..engine.record import LEDGER_COLUMNS, SERIES_COLUMNS, Record
from ..engine.wording import holder_name
from ..tables import csv_text

HOLDERS = ("source", "target", "holder")


def exported(game: Record, what: str, viewer: Viewer) -> bytes:
    """`what` is "ledger" or "series"."""
    entries: Sequence[Any] = game.all_transfers() if what == "ledger" else game.all_readings()
    columns = LEDGER_COLUMNS if what == "ledger" else SERIES_COLUMNS

    def cell(entry: Any, column: str) -> Any:
        value = getattr(entry, column)
        return holder_name(value, game.names) if column in HOLDERS else value

    rows = ([cell(entry, column) for column in columns] for entry in known_to(viewer, entries))
    return csv_text(columns, rows).encode("utf-8-sig")
