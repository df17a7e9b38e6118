"""A lesson's position as a room. Rooms need a database and a server, which load only once a teacher has opened one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..analysis.predictions import Point
from ..classroom import places
from .plans import Chart, Position

if TYPE_CHECKING:
    from ..classroom.room import Room


def room_at(position: Position) -> Room | None:
    """The room that is open there, if any."""
    if not (position.for_a_class and places.room_files(places.folder())):
        return None
    from ..classroom.opening import deal_terms, find_room

    return find_room(deal_terms(position.game()))


def open_room_at(position: Position, tables: int, *, fresh: bool) -> Room:
    from ..classroom.opening import open_room

    return open_room(position.game(), tables=tables, fresh=fresh)


def dashboard_of(room: Room) -> Any:
    from ..classroom.dashboard import Dashboard

    return Dashboard(room)


def class_points(chart: Chart, room: Room) -> list[Point]:
    """A lesson charts only what has been revealed, so games with secrets count too."""
    from ..classroom.pooling import class_play, observed

    return observed(chart.prediction, class_play(room._now, secrets=True))
