"""Reading and writing files that others may be using at the same moment."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

ABANDONED_SECONDS = 600
TRIES, PAUSE_SECONDS = 4, 0.05


def read_up_to(path: Path, limit: int) -> bytes:
    """The file, or just enough of it to show that it is past the limit."""
    with path.open("rb") as file:
        # The size of what is open, since the path may name a newer file by now.
        return file.read(min(os.fstat(file.fileno()).st_size, limit) + 1)


def numbered(path: Path) -> Iterator[Path]:
    """The name itself, and then the same with 2, 3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem} {number}") for number in count(2))


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a name to write to beside the file, which is removed afterwards if it is still there."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(path.parent)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _clear_abandoned(folder: Path) -> None:
    """Remove the drafts of programs that were killed while writing."""
    for draft in folder.glob(f".{'[0-9a-f]' * 12}.part*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()


def write_whole(path: Path, content: bytes) -> Path:
    """Write the file whole or not at all, and say where.

    Windows cannot replace a file that another program has open, so it then takes the next free number.
    """
    with drafting(path) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        for _ in range(TRIES):  # A virus scanner or another reader soon lets go.
            try:
                return draft.replace(path)
            except PermissionError:
                if not path.is_file():
                    raise
                time.sleep(PAUSE_SECONDS)
        return draft.replace(next(name for name in numbered(path) if not name.exists()))
