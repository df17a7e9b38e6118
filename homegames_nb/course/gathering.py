"""The files that a class handed in: in a folder, its subfolders, and the zips that course sites give."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..engine import HomegamesError
from ..saves.files import read_bounded
from ..tables.archives import member_of, opened
from ..tables.sheets import MOST_BYTES, too_large
from .comments import FILE as COMMENTS
from .handins import ANSWERS

GRADES, CHARTS, FEEDBACK = "grades", "class charts", "feedback"
MOST_IN_A_ZIP = 200_000_000  # Bytes, packed or unpacked.
MOST_FILES_IN_A_ZIP = 5000


class Found(NamedTuple):
    name: str  # Its path from the folder.
    content: bytes | HomegamesError  # Or why there is none.
    time: float = 0


def found_in(root: Path) -> Iterator[Found]:
    """`root` is a folder, or one zip."""
    for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
        name = path.relative_to(root).as_posix() if root.is_dir() else path.name
        if path.is_file() and _may_be_work(name):
            try:
                content = read_bounded(path, MOST_IN_A_ZIP if _is_a_zip(name) else MOST_BYTES)
                yield from _unpacked(Found(name, content, path.stat().st_mtime), content, outermost=True)
            except HomegamesError as error:
                yield Found(name, error)


def _may_be_work(name: str) -> bool:
    path = PurePosixPath(name)
    ours = path.name.startswith((GRADES, CHARTS)) and path.suffix in (".csv", ".html", ".xlsx")
    ours |= path.name == COMMENTS or (path.parent.name == FEEDBACK and path.suffix == ".html")
    return not ours and not any(
        part.startswith((".", "__MACOSX", "~$")) for part in path.parts if part != ".."
    )


def _is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _unpacked(file: Found, content: bytes, *, outermost: bool) -> Iterator[Found]:
    """The file itself, or what is in it. A student may have zipped theirs, so the class's zip can hold zips."""
    if not _is_a_zip(file.name):
        yield file
        return
    limits = (
        (MOST_IN_A_ZIP, MOST_IN_A_ZIP, MOST_FILES_IN_A_ZIP) if outermost else (MOST_BYTES, MOST_BYTES, 20)
    )
    with opened(file.name, content, *limits) as archive:
        if ANSWERS in archive.namelist():  # A hand-in, renamed.
            yield file
            return
        for member in archive.infolist():
            name = f"{file.name}/{member.filename}".replace("\\", "/")
            if member.is_dir() or not _may_be_work(name):
                continue
            try:
                if member.file_size > MOST_BYTES:
                    raise too_large(PurePosixPath(name).name)
                inner = Found(name, packed := member_of(name, archive, member), file.time)
                yield from _unpacked(inner, packed, outermost=False) if outermost else [inner]
            except HomegamesError as error:
                yield Found(name, error)
