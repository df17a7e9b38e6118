"""Lowball Battle on paper: the office and the coffee shop, two decks of small cards, and what R3-R5 list."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from ...drawing import svg
from ...drawing.kit import AlsoNeeded, Component, Face, Sheet, Tokens, counters, spaces
from ...engine import SetUp
from ...engine.definition import Rows
from ...engine.wording import counted, dollars, signed
from .art import worker
from .components import GRADES, LOTS, SLOTS, TABLES, Renovation
from .rules import renovations_in_play
from .state import Battle, base_cost_of, material_bonus, table_size

CARD = (47, 42)  # Millimetres.
CHITS = {-3: 2, -1: 3, 1: 8, 3: 4}  # R4, with the copies for each player. G1 sets no limit.
NOTES = {50: 4, 100: 8, 500: 3, 1000: 12}


def kit(view: Battle, rows: Rows) -> Iterator[Component]:
    tables, players = view.tables, len(view.seats)
    office = [[f"Property {lot}" for lot in LOTS], *[["Renovation"] * len(LOTS)] * SLOTS]
    yield Sheet("Office", spaces(office, 120, CARD[0] / CARD[1]), width=CARD[0] * len(LOTS))
    seats = [[f"Table {table}"] * table_size(view, table) for table in TABLES]
    yield Sheet("Coffee shop", spaces(seats, 50, 1.4), width=25 * max(map(len, seats)))
    yield Tokens(
        "Properties",
        [
            Face(card.name, [counted(card.renovations, "renovation"), f"{card.respect} Respect"])
            for card in tables.properties
        ],
        *CARD,
    )
    jobs = renovations_in_play(cast(SetUp, view))
    yield Tokens("Renovations", [_renovation(view, job) for job in jobs], *CARD)
    figures = [
        Face(
            trade.capitalize(),
            (),
            copies,
            svg.picture(34, 40, trade, worker(trade, 40).draw(svg.Box(0, 0, 34, 40))),
        )
        for trade, copies in Counter(tables.subcontractors).items()
    ]
    yield Tokens("Subcontractors", figures, 21, 17)
    yield Tokens(
        "Bid tokens, to write on in pencil",
        [
            Face(f"Player {seat + 1}", [f"Property {lot}", "$ __________"])
            for seat in view.seats
            for lot in LOTS
        ],
        31,
        22,
    )
    yield counters("Respect", {signed(chit): copies * players for chit, copies in CHITS.items()}, 15, 15)
    yield counters("Cash", {dollars(note): copies * players for note, copies in NOTES.items()}, 27, 16)
    yield counters("Start token", {"Start token": 1})
    yield AlsoNeeded("a bag")
    yield AlsoNeeded("a shield and an eraser for each player")


def _renovation(view: Battle, job: Renovation) -> Face:
    lines = [f"{counted(job.crew, job.trade)}; permit {dollars(job.permit)}"]
    for grade in GRADES:
        bonus = material_bonus(view, job, grade)
        lines.append(
            f"{grade.capitalize()} {dollars(job.price(grade))}" + f": {signed(bonus)} Respect" * bool(bonus)
        )
    return Face(job.name, [*lines, f"Base cost {dollars(base_cost_of(view, [job]))}"])
