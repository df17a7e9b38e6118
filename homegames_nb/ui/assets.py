"""The JavaScript and CSS in `static/`."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"

BOARD_SCRIPTS = (
    "dom.js",
    "controls.js",
    "placing.js",
    "panel.js",
    "log.js",
    "layers.js",
    "painter.js",
    "board.js",
)
BOARD_STYLES = ("board.css", "offer.css")


def source(*names: str, folder: Path = STATIC) -> str:
    """Files joined into one, since a widget's code cannot import its neighbours."""
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
