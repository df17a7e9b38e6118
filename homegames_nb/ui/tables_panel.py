"""Download a game's tables, upload the edited ones, see what changed, and compare before and after."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets as w

from ..balance import Study
from ..balance.findings import Findings
from ..engine import Definition
from ..engine.configuring import configure, try_out
from ..engine.definition import Tables
from ..engine.wording import counted, listed
from ..tables import tables_of
from ..tables.sources import READABLE
from .banner import Banner, as_text
from .controls import button
from .widgets import Downloads
from .work import Watch, Work

MOST_LISTED = 200
GAMES = 200


class TablesPanel(w.VBox):  # type: ignore[misc]
    """`table()` gives the number of players and the settings, at which new tables are tried and compared."""

    def __init__(self, definition: Definition, tables: Tables, table: Callable[[], tuple[int, Any]]) -> None:
        self._definition, self._source, self._table = definition, tables_of(definition), table
        self.banner, self._list, self._downloads = Banner(), w.HTML().add_class("hg-edits"), Downloads()
        self.work = Work("Compare before and after", self._comparison)
        self.upload = w.FileUpload(description="Upload tables", accept=",".join(READABLE), multiple=True)
        self.upload.tooltip = "A workbook, a zip, or some CSV files. A table left out stays as it is"
        self.upload.observe(lambda change: self._uploaded(change["new"]), "value")
        self._reset = button(
            "own-tables", "Use the game's own", "undo", "", partial(self.show, self._source.load())
        )
        buttons = [
            button(
                "workbook",
                "Download a workbook",
                "download",
                "For Excel, LibreOffice or Google Sheets",
                partial(self._download, "xlsx"),
            ),
            button(
                "csv-files", "Download CSV files", "download", "In one zip", partial(self._download, "zip")
            ),
            self.upload.add_class("hg-upload-tables"),
            self._reset,
            self._downloads,
        ]
        self.removers = {
            name: button("own-table", f"Drop the changes to {name}", "times", "", partial(self._drop, name))
            for name in tables.rows
        }
        removers = w.HBox(list(self.removers.values())).add_class("hg-row")
        self._comparing = w.VBox([self.work.bar, self.work.banner, self.work.view])
        super().__init__(
            [w.HBox(buttons).add_class("hg-row"), self.banner, self._list, removers, self._comparing]
        )
        self.show(tables)

    def show(self, tables: Tables) -> None:
        self.tables, edits = tables, self._source.edits(tables)
        self.work.clear()
        self.banner.clear()
        if tables.warnings:
            self.banner.say("\n".join(tables.warnings))
        self._reset.layout.display = self._comparing.layout.display = None if edits.changes else "none"
        for name, remover in self.removers.items():
            remover.layout.display = None if name in self._edited(tables) else "none"
        if not edits.changes:
            names = as_text(", ".join(tables.rows))
            self._list.value = (
                f"<p>These are the game's own tables: {names}. Download them, edit them, and upload.</p>"
            )
            return
        rows = "".join(
            f"<tr>{''.join(f'<td>{as_text(cell)}</td>' for cell in edits.words(change))}</tr>"
            for change in edits.changes[:MOST_LISTED]
        )
        cut = f", of which the first {MOST_LISTED} are listed" if len(edits.changes) > MOST_LISTED else ""
        self._list.value = (
            f"<p><b>{counted(len(edits.changes), 'change')}</b>{cut}</p><div><table>{rows}</table></div>"
        )

    def _uploaded(self, files: Sequence[dict[str, Any]]) -> None:
        if files:
            self.upload.value = ()  # So that the same file can be chosen again.
            with self.banner.catching():
                before = self._edited(self.tables)
                self._take(
                    self._source.read([(one["name"], bytes(one["content"])) for one in files], self.tables)
                )
                if undone := [name for name in before if name not in self._edited(self.tables)]:
                    words = (
                        f"That file has the game's own {listed(undone)}, in place of your earlier changes."
                    )
                    self.banner.say("\n".join([words, *self.tables.warnings]))
                elif not self._edited(self.tables):
                    self.banner.say("That is the same as the game's own tables. Was it saved after the edit?")

    def _edited(self, tables: Tables) -> list[str]:
        return [name for name, rows in self._source.load().rows.items() if rows != tables.rows[name]]

    def _drop(self, name: str) -> None:
        with self.banner.catching():
            self._take(self._source.from_rows(self.tables.rows | {name: self._source.load().rows[name]}))

    def _take(self, tables: Tables) -> None:
        try_out(configure(self._definition, *self._table(), tables))
        self.show(tables)

    def _download(self, suffix: str) -> None:
        with self.banner.catching():
            name = f"{self._definition.name} tables.{suffix}"
            self._downloads.offer(name, self._source.files(name, self.tables)[name])

    def _comparison(self, watch: Watch) -> Callable[[], Findings]:
        players, settings = self._table()
        study = Study(self._definition, games=GAMES, players=players, settings=settings, watch=watch)
        return partial(study.compare, data=self.tables)
