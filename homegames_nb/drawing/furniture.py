"""What most boards are made of, as parts to lay out: panels, players' mats, cards and labelled numbers."""

from collections.abc import Callable

from ..engine import Holder, State
from . import pieces, svg
from .layout import GAP, Art, Column, Part, Row, Text, Wrapped, cells
from .palette import LINE, MUTED, ORANGE, PAPER, ink_on, seat_colour, tint
from .svg import Box, Parts


def caption(words: object, *, lines: int = 1) -> Part:
    return Text(words, fill=MUTED, lines=lines)


def icon(drawing: Callable[[float, float], Parts], size: float = 18) -> Part:
    """A small picture, which `drawing(x, y)` draws round its middle."""
    return Art(size, size, lambda box: drawing(box.cx, box.cy))


def token(view: State, seat: int) -> Part:
    return icon(lambda x, y: pieces.token(seat, x, y, 8), 20).explained(view.names[seat])


def stat(sign: Part | str, value: object, meaning: str) -> Part:
    """A number beside its picture or its short name. `meaning` says what it counts."""
    label = caption(sign) if isinstance(sign, str) else sign
    return Row(label, Text(value, 13, bold=True), gap=2).explained(f"{meaning}: {value}")


def chip(words: object, meaning: str, colour: str = ORANGE) -> Part:
    """A word on a coloured ground, such as "starts"."""
    text = Row(Part(), Text(words, bold=True, fill=ink_on(colour)), Part(), gap=3, align="middle")
    return Column(text.framed(colour, None, pad=1), align="middle").explained(meaning)


def gauge(share: float, colour: str, meaning: str) -> Part:
    bar = Art(
        24, 8, lambda box: pieces.gauge(Box(box.x, box.cy - 4, box.width, 8), share, colour), fills=True
    )
    return bar.explained(meaning).grow()


def holding(holder: Holder, part: Part) -> Part:
    """The place to and from which that holder's money is seen to move."""
    return Wrapped(part, lambda box, inner: [svg.rect(box, "none", None, data_holder=holder), *inner])


def panel(title: Part | str, *content: object, note: object = None) -> Part:
    """A part of the table with a heading. `note` goes at the heading's other end."""
    heading = Row((caption(title) if isinstance(title, str) else title).grow(), note) if title else None
    return Column(heading, *content).framed(pad=GAP + 1)


def mat(
    view: State, seat: int, *content: object, active: bool = False, note: object = None, spot: str = ""
) -> Part:
    """A player's own part of the table, under their token and name, which may be a `spot`. It is lit on their turn."""
    colour = seat_colour(seat)
    name = Row(token(view, seat), Text(view.names[seat], 13, bold=True).grow(), gap=3).explained(
        view.names[seat]
    )
    heading = Row((name.spot(spot) if spot else name).grow(), note, gap=3)
    look = (tint(colour, 14), colour) if active else (PAPER, LINE)
    return holding(seat, Column(heading, *content, gap=3).framed(*look, stroke_width=1 + active))


def card(
    title: object, *content: object, colour: str | None = None, corner: object = None, lines: int = 1
) -> Part:
    """A card's face. Its name may take so many `lines`, and `corner` goes beside it."""
    heading = Row(Text(title, bold=True, lines=lines).grow(), corner, gap=2)
    return Column(heading, *content, gap=1).framed(
        tint(colour, 22) if colour else PAPER, colour or LINE, pad=3
    )


def card_back(label: object, meaning: str, width: float = 27, height: float = 34) -> Part:
    return Art(width, height, lambda box: pieces.card_back(box, label)).explained(meaning)


def empty_place() -> Part:
    return Art(20, 20, pieces.empty_place, fills=True)


def card_row(cards: list[Part], places: int) -> Part:
    """Cards of one width, so many to a row, with the places in the first row that are left drawn empty."""
    return cells(cards, [empty_place()] * (places - len(cards)), across=places)


def round_track(name: str, now: int, last: int) -> Part:
    """A mark for each round, with the present one lit."""

    def marks(box: Box) -> Parts:
        return svg.joined(
            svg.rect(cell, ORANGE if number == now else tint(ORANGE, 35) if number < now else PAPER, radius=2)
            for number, cell in enumerate(Box(box.x, box.cy - 5, box.width, 10).columns(last, 2), 1)
        )

    words = f"{name} {now} of {last}"
    return Row(Text(words, bold=True), Art(2 * last, 12, marks, fills=True).grow(), gap=6).explained(words)
