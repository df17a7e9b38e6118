"""Whatever a release made public stays, with its arguments. Add a line to the record for what a doc newly shows."""

import inspect
from dataclasses import fields
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.classroom.room import Room
from homegames_nb.engine import Topic

RECORD = Path(__file__).parent / "samples" / "interface.txt"


def entries(path, thing):
    """A line for the thing, and one for each argument, with its place if it can be given by that."""
    yield path
    if inspect.isfunction(thing) or (inspect.isclass(thing) and not issubclass(thing, BaseException | Enum)):
        for place, one in enumerate(inspect.signature(thing).parameters.values()):
            yield f"{path}({one.name}{'' if one.kind is one.KEYWORD_ONLY else f' at {place}'})"


def of_game(name, definition):
    topics = [
        one for one in vars(import_module(f"{definition.home}.topics")).values() if isinstance(one, Topic)
    ]
    kinds = {
        "view": [one.name for one in fields(definition.state) if not one.name.startswith("_")],
        "topic": topics,
        "setting": definition.settings,
        "bot": definition.bots,
        "ending": [one.name for one in definition.endings],
    }
    yield from (f"{name} {kind} {one}" for kind, names in kinds.items() for one in names)
    for kind in ("graphs", "formulas", "rules"):
        for one, function in getattr(definition, kind).items():
            yield from entries(f"{name} {kind} {one}", function)


def interface(named):
    for module, name in named:
        yield from entries(f"{module}:{name}", getattr(import_module(module), name))
    for kind in (hg.Study, Room):
        for name in (one for one in vars(kind) if not one.startswith("_")):
            yield from entries(f"{kind.__name__}.{name}", getattr(kind, name))
    for name, definition in hg.catalogue().items():
        yield from of_game(name, definition)


def test_nothing_public_has_gone():
    recorded = set(RECORD.read_text(encoding="utf-8").splitlines())
    named = [tuple(line.split(":")) for line in recorded if ":" in line and "(" not in line]
    assert named and sorted(recorded - set(interface(named))) == []


def test_a_notebook_shows_an_error_with_the_users_line_and_none_of_ours():
    with pytest.raises(hg.HomegamesError) as caught:
        hg.Study("boom_town", games=(3, 200))
    line, message = caught.value._render_traceback_()
    assert line.endswith('hg.Study("boom_town", games=(3, 200))') and message.endswith("not (3, 200).")
