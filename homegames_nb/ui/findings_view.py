"""A study's findings as a widget, which can be redrawn as they sharpen."""

from __future__ import annotations

from typing import Any

import ipywidgets as w

from ..balance.pages import Page, sections
from .stills import Pictured
from .widgets import PlotWidget


class FindingsView(Pictured):
    """It reuses its own children, so redrawing makes no more widgets than the longest page needs."""

    def __init__(self, findings: Page | None = None) -> None:
        super().__init__(layout={"max_width": "920px"})
        self._texts: list[Any] = []
        self._plots: list[Any] = []
        if findings:
            self.draw(findings)

    def draw(self, findings: Page) -> None:
        children: list[Any] = []
        for part in sections(findings.page()):
            kind, pool, trait = (
                (w.HTML, self._texts, "value")
                if isinstance(part, str)
                else (PlotWidget, self._plots, "figure")
            )
            used = sum(isinstance(child, kind) for child in children)
            if used == len(pool):
                pool.append(kind())
            setattr(pool[used], trait, part)
            children.append(pool[used])
        self.children = children
