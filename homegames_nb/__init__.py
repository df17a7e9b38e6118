"""Economic board games by hobby designers, to play and analyse in JupyterLab."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Imported now, since loading the module `catalogue` later would put it in the function's place.
from .catalogue import catalogue, export_tables, new_game
from .engine import HomegamesError, IllegalMove

if TYPE_CHECKING:
    from .balance import Study, load_run, review, simulate
    from .checks import check
    from .classroom.lobby import rooms
    from .classroom.opening import load_room, open_room
    from .course import collect, lesson, verdicts
    from .printing import print_and_play
    from .saves import load, save
    from .starter import start_a_game
    from .ui.gallery_widget import gallery
    from .ui.naming import table
    from .ui.opening import edit_tables, play
    from .ui.showing import show
    from .ui.studio_widget import studio

__all__ = [
    "HomegamesError", "IllegalMove", "Study", "catalogue", "check", "collect", "edit_tables", "export_tables",
    "gallery", "lesson", "load", "load_room", "load_run", "new_game", "open_room", "play", "print_and_play",
    "review", "rooms",
    "save", "show", "simulate", "start_a_game", "studio", "table", "verdicts",
]  # fmt: skip

_LAZY = {
    **dict.fromkeys(("Study", "load_run", "review", "simulate"), "balance"),
    **dict.fromkeys(("load", "save"), "saves"),
    **dict.fromkeys(("edit_tables", "play"), "ui.opening"),
    **dict.fromkeys(("load_room", "open_room"), "classroom.opening"),
    **dict.fromkeys(("collect", "lesson", "verdicts"), "course"),
    "check": "checks",
    "gallery": "ui.gallery_widget",
    "print_and_play": "printing",
    "rooms": "classroom.lobby",
    "show": "ui.showing",
    "start_a_game": "starter",
    "studio": "ui.studio_widget",
    "table": "ui.naming",
}


def __getattr__(name: str) -> Any:
    if name in ("analysis", "plots"):
        return import_module(f"{__name__}.{name}")
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "analysis", "plots"]
