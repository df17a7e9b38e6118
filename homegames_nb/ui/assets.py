"""The JavaScript and CSS in `static/`."""

import re
from pathlib import Path

STATIC = Path(__file__).parent / "static"

BOARD_STYLES = ("board.css", "panel.css")

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


def source(*names: str, folder: Path = STATIC) -> str:
    """Files joined into one."""
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def bundle(entry: str | Path) -> str:
    """An ES module with all that it imports, as one, since a widget's code cannot fetch its neighbours.

    The modules come to share one scope, so their top-level names must differ, and an import cannot rename.
    """
    bodies: dict[Path, str] = {}

    def take(path: Path) -> None:
        if path not in bodies:
            text = path.read_text(encoding="utf-8")
            for neighbour in _IMPORT.findall(text):
                take((path.parent / neighbour).resolve())
            bodies[path] = _EXPORT.sub("", _IMPORT.sub("", text))

    take((STATIC / entry).resolve())
    return "\n".join(bodies.values())
