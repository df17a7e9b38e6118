"""Boards and card lists, in and out."""

from .csv_files import csv_text
from .sheets import TableError, TableWarning, repeated_names
from .table_set import TableSet, tables_of

__all__ = ["TableError", "TableSet", "TableWarning", "csv_text", "repeated_names", "tables_of"]
