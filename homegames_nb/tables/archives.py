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


def opened(name: str, content: bytes) -> zipfile.ZipFile:
    """`zipfile` never unpacks more of a member than the size that is checked here."""
    if len(content) > MOST_BYTES:
        raise too_large(name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise TableError(
            f"{name} is damaged, has a password, or is not what its name says. Save it again."
        ) from error
    members = archive.infolist()
    if any(member.file_size > MOST_BYTES for member in members):
        raise too_large(f"Unpacked, a table of {name}")
    if sum(member.file_size for member in members) > MOST_IN_ALL:
        raise too_large(f"Unpacked, {name}", MOST_IN_ALL)
    if len(members) > MOST_MEMBERS:
        raise TableError(f"{name} holds more than the limit of {MOST_MEMBERS} files.")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise TableError(f"{name} is packed in an unusual way. Save it again.")
    return archive


def unzipped(name: str, content: bytes) -> list[tuple[str, bytes]]:
    """The files in it, without their folders."""
    with opened(name, content) as archive:
        try:
            return [
                (member.filename.rpartition("/")[2], archive.open(member).read(member.file_size))
                for member in archive.infolist()
            ]
        except Exception as error:  # Bad sums, passwords and broken streams each raise their own kind.
            raise TableError(f"{name} is damaged or has a password. Make it again.") from error
