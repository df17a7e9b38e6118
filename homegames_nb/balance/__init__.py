"""Measure a game by letting bots play it."""

from .simulation import Run, simulate

__all__ = ["Run", "simulate"]
