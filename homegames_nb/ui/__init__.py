"""The notebook interface."""

from .gallery_widget import gallery
from .showing import show
from .studio_widget import studio
from .table import Table, edit_tables, play

__all__ = ["Table", "edit_tables", "gallery", "play", "show", "studio"]
