"""Which Python file a room's own game is in. It is kept in the teacher's home, so that no room's file names code."""

import os
from hashlib import sha256
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from ..saves.files import write_atomically


def _record(room: Path) -> Path:
    return Path(jupyter_data_dir()) / "homegames" / sha256(os.fsencode(room.resolve())).hexdigest()


def trust(room: Path, game_file: Path) -> None:
    write_atomically(_record(room), os.fsencode(game_file))


def trusted_file(room: Path) -> Path | None:
    """The file that the teacher named on opening this room, on this computer."""
    try:
        return Path(os.fsdecode(_record(room).read_bytes()))
    except OSError:
        return None
