"""A sitting as one person at their own device has it."""

from __future__ import annotations

from typing import Any

from ..engine import Decision, Game, Plan
from ..engine.journal import Viewer
from .session import Session
from .sparing import settled


class OneSeat(Session):
    """A person at their own device. Others move elsewhere, and the view stays the seat's own after the game's end.

    While it is `held` up, that says why. Until the table has `begun` it shows only what is public.
    """

    shares_the_screen = False

    def __init__(
        self, game: Game, seat: int, draft: list[Any], *, held: str = "", begun: bool = True
    ) -> None:
        super().__init__(game)
        self.bots, self.people, self.seat, self.draft = {}, [seat], seat, draft
        self.held, self._begun = held, begun

    @property
    def viewer(self) -> Viewer:
        return self.people[0] if self._begun else "public"

    @property
    def decision(self) -> Decision[Any] | None:
        decision = None if self.held else super().decision
        return None if decision and settled(self.game, decision, alone=False) else decision

    @property
    def called(self) -> list[int]:
        return []

    def _pass_the_screen(self) -> None:
        """It stays where it is."""

    def skip_what_is_settled(self) -> None:
        """That is left to the host, as bots' moves are."""

    def suggest(self, plan: Plan) -> None:
        """That is left to the host, since a bot's thinking would hold up everyone whom it serves."""
