"""The ten lessons, their hand-ins, and the lab questions."""

from .lab.showing import verdicts

__all__ = ["verdicts"]
