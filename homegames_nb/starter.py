"""Writes a small working game, for a user to make their own."""

import re
from os import PathLike
from pathlib import Path

from .engine import HomegamesError
from .engine.bundled import DATA
from .engine.files import write_whole
from .engine.wording import titled

LONGEST_NAME = 40


def start_a_game(name: str, within: str | PathLike[str] = ".") -> list[Path]:
    """Write NAME/NAME.py, its cards, its rules text, a notebook and a lesson. Nothing is ever overwritten."""
    stem = "_".join(str(name).removesuffix(".py").split())
    if not re.fullmatch(r"[^\W_][\w-]*", stem) or len(stem) > LONGEST_NAME:
        raise HomegamesError(
            f"Name the game with up to {LONGEST_NAME} letters, digits, spaces, _ and -, not {name!r}."
        )
    words = {"NAME": stem, "TITLE": titled(stem)}
    if stem.casefold() == "lesson":
        raise HomegamesError("lesson.py is the name of the game's lesson. Choose another for the game.")
    folder, written = Path(within) / stem, []
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise HomegamesError(f"There is a {folder} already. Choose another name.")
        for template in sorted(path for path in (DATA / "starter").iterdir() if path.is_file()):
            text = re.sub("NAME|TITLE", lambda found: words[found[0]], template.read_text(encoding="utf-8"))
            written.append(folder / template.name.replace("game", stem))
            write_whole(written[-1], text.encode())
    except OSError as error:
        raise HomegamesError(f"Cannot write to {folder}: {error.strerror}.") from error
    return written
