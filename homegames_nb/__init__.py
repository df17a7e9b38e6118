"""Economic board games by hobby designers, to play and analyse in JupyterLab."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Imported now, since loading the module `catalogue` later would put it in the function's place.
from .catalogue import catalogue, new_game
from .engine import HomegamesError, IllegalMove

if TYPE_CHECKING:
    from .balance import simulate
    from .checks import check
    from .saves import load, save
    from .ui import play, show

__all__ = [
    "HomegamesError", "IllegalMove", "catalogue", "check", "load", "new_game", "play", "save", "show",
    "simulate",
]  # fmt: skip

_LAZY = {
    "check": "checks",
    "load": "saves",
    "play": "ui",
    "save": "saves",
    "show": "ui",
    "simulate": "balance",
}


def __getattr__(name: str) -> Any:
    if name in ("analysis", "plots"):
        return import_module(f"{__name__}.{name}")
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "analysis", "plots"]
