"""Conformance checks for any game."""

from .report import Report
from .suite import check

__all__ = ["Report", "check"]
