"""What happens in a game, as typed events. The log is worded from them, and analysis reads their fields."""

from dataclasses import dataclass, fields
from typing import Any, dataclass_transform

from .errors import RulesError

COLUMNS = ("step", "round", "kind", "rule")  # Of `game.events()`, before the events' own fields.


@dataclass_transform()
class Event:
    """Subclass this with a typed field for each fact, and `says` for its line in the log.

    `says` names fields or properties, as in "{buyer:who} pays {price:cash} for {home.address}.". Make it a property to
    choose among sentences, or leave it out for an event with no line. The fields' values must not change later.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, unsafe_hash=True)
        if taken := [field.name for field in fields(cls) if field.name in (*COLUMNS, "says")]:  # type: ignore[arg-type]
            raise RulesError(
                f"Give the field `{taken[0]}` of {cls.__name__} another name: every event has that."
            )

    @property
    def says(self) -> str:
        return ""


class Note(Event):
    """What `state.note` records: a line of the log with no fields of its own."""

    template: str
    values: tuple[Any, ...]

    @property
    def says(self) -> str:
        return self.template


class Shock(Event):
    """A variant's `at_round` function has run."""

    says = "A shock: {shock}"
    shock: str
