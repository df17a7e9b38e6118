"""Zip archives, which is what a workbook is too. Their size is checked before anything is unpacked."""

import io
import zipfile
from collections.abc import Mapping

from .sheets import MOST_BYTES, TableError, too_large

MOST_IN_ALL = 4 * MOST_BYTES
MOST_MEMBERS = 500


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def opened(
    name: str, content: bytes, each: int = MOST_BYTES, in_all: int = MOST_IN_ALL, files: int = MOST_MEMBERS
) -> zipfile.ZipFile:
    """`each` limits the archive and any file in it. `zipfile` never unpacks more than the sizes checked here."""
    if len(content) > each:
        raise too_large(name, each)
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise TableError(
            f"{name} is damaged, has a password, or is not what its name says. Save it again."
        ) from error
    members = archive.infolist()
    if any(member.file_size > each for member in members):
        raise too_large(f"Unpacked, a part of {name}", each)
    if sum(member.file_size for member in members) > in_all:
        raise too_large(f"Unpacked, {name}", in_all)
    if len(members) > files:
        raise TableError(f"{name} holds more than the limit of {files:,} files.")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise TableError(f"{name} is packed in an unusual way. Save it again.")
    return archive


def member_of(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        return archive.open(member).read(member.file_size)
    except Exception as error:  # Bad sums, passwords and broken streams each raise their own kind.
        raise TableError(f"{name} is damaged or has a password. Make it again.") from error


def unzipped(name: str, content: bytes) -> list[tuple[str, bytes]]:
    """The files in it, without their folders."""
    with opened(name, content) as archive:
        return [
            (one.filename.rpartition("/")[2], member_of(name, archive, one)) for one in archive.infolist()
        ]
