"""Print and play: any game as one PDF."""

from .document import PAPERS, pdf_of, print_and_play

__all__ = ["PAPERS", "pdf_of", "print_and_play"]
