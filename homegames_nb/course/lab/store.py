"""The file of a game's verdicts."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...engine.bundled import DATA
from ...saves.document import parse
from ...saves.files import read_bounded, write_atomically

FORMAT, VERSION = "homegames set of verdicts", 1

Entry = dict[str, Any]


def path_of(name: str, folder: Path | None = None) -> Path:
    return folder / f"{name}.json" if folder else DATA / name / "verdicts.json"


def stored(name: str, folder: Path | None = None) -> dict[str, Entry]:
    if not (path := path_of(name, folder)).exists():
        return {}
    entries: dict[str, Entry] = parse(read_bounded(path), path.name, FORMAT, VERSION).get("results", {})
    return entries


def store(name: str, folder: Path | None, entries: Mapping[str, Entry]) -> None:
    body = ",\n".join(f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items())
    text = f'{{"format": "{FORMAT}", "version": {VERSION}, "results": {{\n{body}\n}}}}\n'
    write_atomically(path_of(name, folder), text.encode())
