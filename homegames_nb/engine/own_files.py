"""A game or a lesson in a Python file that the user names. This is the only way in which homegames runs a file."""

import inspect
import linecache
import sys
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from os import PathLike
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, get_type_hints

from .definition import Definition
from .errors import HomegamesError
from .explaining import explained

BESIDE = (".csv", ".md")  # A change in such a file, in its folder, has it run again.


class Source(NamedTuple):
    path: Path
    digest: str  # Of the file, and of the tables and texts beside it.


_modules: dict[Source, ModuleType] = {}
_definitions: dict[Source, Definition] = {}


def is_a_file(game: object) -> bool:
    return isinstance(game, str | PathLike) and str(game).lower().endswith(".py")


def source_of(definition: Definition) -> Source | None:
    return next((source for source, one in _definitions.items() if one is definition), None)


def things_in(name: str | PathLike[str], *, afresh: bool = False) -> tuple[Source, dict[str, Any]]:
    """All that the file defines. It is run again only if it has changed, or is wanted `afresh`."""
    try:
        path = Path(name).expanduser().resolve()
        code = path.read_bytes()
        beside = [(one.name, one.stat()) for one in sorted(path.parent.iterdir()) if one.suffix in BESIDE]
    except (OSError, ValueError):
        raise HomegamesError(
            f"There is no file {name} that can be read, from the folder {Path.cwd()}."
        ) from None
    marks = [(other, stat.st_size, stat.st_mtime_ns) for other, stat in beside]
    source = Source(path, sha256(code + repr((path, marks)).encode()).hexdigest()[:12])
    if afresh or source not in _modules:
        _modules[source] = _run(source, code)
    return source, vars(_modules[source])


def definition_in(name: str | PathLike[str]) -> Definition:
    """The last definition in the file. Its functions of (view, decision) join the bots."""
    source, things = things_in(name)
    if source not in _definitions:
        if not (found := [one for one in things.values() if isinstance(one, Definition)]):
            raise HomegamesError(
                f"{source.path.name} defines no game. Give a definition or a variant a name in it."
            )
        last = found[-1]
        bots = {one.__name__: one for one in _bots_among(things) if one not in last.bots.values()}
        _definitions[source] = replace(last, bots={**last.bots, **bots}, home="") if bots else last
    return _definitions[source]


def _bots_among(things: dict[str, object]) -> Iterator[FunctionType]:
    for name, one in things.items():
        own = isinstance(one, FunctionType) and one.__module__ == things["__name__"] and name[0] != "_"
        if own and list(inspect.signature(one).parameters) == ["view", "decision"]:  # type: ignore[arg-type]
            yield one  # type: ignore[misc]


def _run(source: Source, code: bytes) -> ModuleType:
    """Workers get its things by value, as they get a notebook's, and so never hold an older version of it."""
    import cloudpickle

    module, path = ModuleType(f"own_game_{source.digest}"), source.path
    module.__file__, sys.modules[module.__name__] = str(path), module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # It may import its neighbours.
    linecache.checkcache(str(path))
    try:
        exec(compile(code, path, "exec", dont_inherit=True), vars(module))
        for kind in vars(module).values():
            if isinstance(kind, type) and kind.__module__ == module.__name__:
                hints = get_type_hints(kind, include_extras=True)  # A worker could not look their names up.
                kind.__annotations__ = {field: hints[field] for field in inspect.get_annotations(kind)}
    except Exception as error:
        raise HomegamesError(f"{path.name} cannot be run. {explained(error)}") from error
    cloudpickle.register_pickle_by_value(module)
    return module
