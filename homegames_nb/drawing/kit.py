"""What a game needs on paper. A definition's `kit(view, rows)` lists it, from the set-up for the most players."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..engine import State
from ..engine.wording import capitalised, titled
from ..tables.addresses import name_of, naming_columns
from . import pieces, svg
from .palette import BLACK, WHITE
from .svg import Box, Svg

Row = Mapping[str, Any]


class Face(NamedTuple):
    """A card or a token, and how many to print. Its `picture` is SVG."""

    title: str
    lines: Sequence[str] = ()
    copies: int = 1
    picture: str = ""


class Cards(NamedTuple):
    """Of poker size."""

    name: str
    faces: Sequence[Face]


class Tokens(NamedTuple):
    """Of this size, in millimetres."""

    name: str
    faces: Sequence[Face]
    width: float = 20
    height: float = 20


class Sheet(NamedTuple):
    """A board, or a mat. It fills a page, or has a `width` of up to 190 millimetres, to suit its tiles."""

    name: str
    picture: str
    copies: int = 1
    width: float = 0


class Chart(NamedTuple):
    """A table to look things up in. Its rows' keys are the headings."""

    name: str
    rows: Sequence[Row]


class AlsoNeeded(NamedTuple):
    """What cannot be printed, such as "two dice"."""

    words: str


Component = Cards | Tokens | Sheet | Chart | AlsoNeeded


def facts(row: Row, *left_out: str) -> list[str]:
    """A line for each cell that is not empty."""
    return [
        titled(column)
        if value is True
        else f"{titled(column)}: {f'{value:,}' if type(value) is int else value}"
        for column, value in row.items()
        if column not in (*left_out, "copies") and value not in (None, "") and value is not False
    ]


def cards_from(name: str, rows: Sequence[Row], *, by: str = "") -> Cards:
    """A card for each row, as often as any column `copies` says; or one card for all the rows with the same `by`."""
    if by:
        lines = defaultdict(list)
        for row in rows:
            lines[str(row[by])].append(", ".join(facts(row, by)))
        return Cards(name, [Face(capitalised(title), each) for title, each in lines.items()])
    naming = naming_columns(list(map(dict, rows)))
    hidden = naming if len(naming) == 1 else ()
    faces = [
        Face(capitalised(name_of(dict(row), naming)), facts(row, *hidden), row.get("copies", 1))
        for row in rows
    ]
    return Cards(name, faces)


def counters(name: str, counts: Mapping[Any, int], width: float = 20, height: float = 20) -> Tokens:
    """So many tokens with each of those words on them."""
    return Tokens(name, [Face(str(words), copies=count) for words, count in counts.items()], width, height)


def markers(view: State, each: int, name: str = "Players' markers", size: float = 16) -> Tokens:
    """So many for each seat, with its colour, its shape and its number."""
    pictures = [svg.picture(26, 26, "A marker", pieces.token(seat, 13, 13)) for seat in view.seats]
    return Tokens(name, [Face("", (), each, picture) for picture in pictures], size, size)


def spaces(rows: Sequence[Sequence[object]], size: float = 60, aspect: float = 1) -> Svg:
    """A grid or a track, with those words in its spaces. None leaves a gap. Each is `aspect` times as wide as high."""
    boxes = [
        (Box(1 + across * size * aspect, 1 + down * size, size * aspect, size), words)
        for down, row in enumerate(rows)
        for across, words in enumerate(row)
        if words is not None
    ]
    drawn = [
        svg.rect(box, WHITE, BLACK, radius=0) + svg.text(box.cx, box.y + 11, words, 12, fit=box.width - 4)
        for box, words in boxes
    ]
    return svg.picture(max(map(len, rows)) * size * aspect + 2, len(rows) * size + 2, "A grid", drawn)
