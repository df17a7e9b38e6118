"""Whether a variant is heard: do its house rules run, and does any bot play otherwise for them?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..engine import Bot, Game, HomegamesError
from ..engine.playing import play_on
from ..engine.set_up import Configuration
from ..engine.wording import counted, listed

STRIDE = 25  # Moves between looks at whether two games have parted.


class Heard(NamedTuple):
    """What one game says of its variant."""

    variant: str
    idle: tuple[str, ...]  # The changes that never ran.
    moves_changed: bool | None  # None if that was not tried.


def unvaried(configuration: Configuration) -> Configuration:
    """The same players, settings and tables, with no house rules or shocks."""
    return replace(configuration, definition=replace(configuration.definition, house_rules={}, at_round={}))


def heard(game: Game, control: Game | None = None, bots: Sequence[Bot] = ()) -> Heard:
    """`control` is a new game with the same seed and other rules. The bots play it until it parts from this one."""
    definition, ran = game.definition, game.ran
    idle = [
        phrase
        for key, phrase in definition.changes.items()
        if key not in ran and not (isinstance(key, str) and definition.house_rules[key] in ran)
    ]
    return Heard(definition.name, tuple(idle), _parts_from(game, control, bots) if control else None)


def _parts_from(game: Game, control: Game, bots: Sequence[Bot]) -> bool:
    answers = game.answers
    try:
        while control.ending is None and control.answers == answers[: control.step]:
            play_on(control, bots, STRIDE)
    except HomegamesError:  # These bots can play only the variant.
        return True
    return control.answers != answers


@dataclass
class Hearing:
    """What many games say of one variant."""

    idle: tuple[str, ...] = ()
    games: int = 0
    compared: int = 0
    changed: int = 0

    def add(self, game: Heard) -> None:
        self.idle = tuple(each for each in game.idle if each in self.idle or not self.games)
        self.games += 1
        self.compared += game.moves_changed is not None
        self.changed += bool(game.moves_changed)

    def doubts(self) -> Iterator[str]:
        if self.idle:
            idle = listed(self.idle).replace("`", "")
            yield f"In {counted(self.games, 'game')}, {idle} never ran, so they show nothing of what it does."
        if self.compared and not self.changed:
            yield (
                f"In {counted(self.compared, 'game')} played with and without the change, no bot's move changed. "
                "Any difference in the results is the rule's own arithmetic: people might play otherwise."
            )
