"""The notebook interface."""

from .showing import show
from .studio_widget import studio
from .table import Table, play

__all__ = ["Table", "play", "show", "studio"]
