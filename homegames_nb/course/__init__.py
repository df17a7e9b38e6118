"""The ten lessons, their hand-ins, and the lab questions."""

from .collecting import collect
from .desk import lesson
from .lab.showing import verdicts

__all__ = ["collect", "lesson", "verdicts"]
