"""The notebook interface."""

from .gallery_widget import gallery
from .showing import show
from .studio_widget import studio
from .table import Table, play

__all__ = ["Table", "gallery", "play", "show", "studio"]
