"""The designer's game as written, and the least change that cures its flaw."""

from collections.abc import Mapping
from typing import NamedTuple

from .events import Event
from .settings import Value

AS_WRITTEN, REPAIRED = "as written", "repaired"


class Repair(NamedTuple):
    """A repaired edition: the number of its ruling, a line on what it mends, and its settings."""

    rule: str
    mends: str
    settings: Mapping[str, Value]

    def is_in(self, values: Mapping[str, Value]) -> bool:
        return all(values.get(name) == value for name, value in self.settings.items())


class Repaired(Event):
    says = "This is our repaired edition, not the designer's. {mends}"
    mends: str
