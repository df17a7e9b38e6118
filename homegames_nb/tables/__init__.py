"""Boards and card lists, in and out."""

from .csv_files import csv_text
from .sheets import TableError, TableWarning
from .table_set import TableSet, tables_of

__all__ = ["TableError", "TableSet", "TableWarning", "csv_text", "tables_of"]
