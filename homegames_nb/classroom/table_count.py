"""The box for the number of tables. A lesson shows it without loading what rooms need."""

from typing import Any

import ipywidgets as w

from .places import MOST_TABLES


def table_count() -> Any:
    return w.BoundedIntText(5, min=1, max=MOST_TABLES, description="Tables").add_class("hg-table-count")
