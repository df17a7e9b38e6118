"""Reading and writing files that others may be using at the same moment."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def read_up_to(path: Path, limit: int) -> bytes:
    """The file, or just enough of it to show that it is past the limit."""
    with path.open("rb") as file:
        # The size of what is open, since the path may name a newer file by now.
        return file.read(min(os.fstat(file.fileno()).st_size, limit) + 1)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a name to write to, which takes the file's place if the block succeeds, and is removed if not."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Write the file whole or not at all."""
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
