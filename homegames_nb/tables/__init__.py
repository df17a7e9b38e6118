"""Boards and card lists, in and out."""

from .files import TableError, csv_text
from .table_set import TableSet

__all__ = ["TableError", "TableSet", "csv_text"]
