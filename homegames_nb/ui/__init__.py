"""The notebook interface."""

from .showing import show
from .table import Table, play

__all__ = ["Table", "play", "show"]
