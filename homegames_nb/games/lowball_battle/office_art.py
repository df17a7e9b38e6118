"""A property in Lowball Battle's office: its card, its renovations, its bids and how it turned out."""

from ...drawing.furniture import caption, empty_place, token
from ...drawing.layout import Art, Column, Part, Row, Text, cells
from ...drawing.palette import INK, LINE, MUTED, PAPER, SKY, seat_colour, tint
from ...engine.wording import counted, dollars, signed
from .art import GOLD, STAR, building, stars, worker
from .components import GRADES, SLOTS, Grade
from .state import Battle, Contract, material_bonus, respect_lost, respect_won
from .topics import grade_spot, lot_spot


def property_card(view: Battle, contract: Contract) -> Part:
    jobs = [_renovation(view, contract, slot) for slot in range(len(contract.renovations))]
    slots = cells(jobs, [empty_place()] * (SLOTS - len(jobs)), across=1, gap=3)
    face = Column(_head(view, contract), slots.grow(), _bids(view, contract).sized(height=40), gap=3)
    if contract.builder is None:
        return face.framed()
    return face.framed(PAPER, seat_colour(contract.builder), stroke_width=2.5)


def _head(view: Battle, contract: Contract) -> Part:
    card, respect, cost = contract.card, respect_won(view, contract), dollars(contract.base_cost)
    letter = Text(contract.lot, bold=True, fill=PAPER, align="middle").sized(15).framed(INK, None, pad=1)
    worth, pay = f"{respect} Respect", f"Budget {dollars(contract.budget)}"
    if contract.builder is not None:
        pay = f"Pays {dollars(contract.earnings)}"
    if contract.outcome is not None:
        worth = f"{'Finished' if contract.finished else 'Failed'} {signed(contract.outcome)}"
    terms = Column(Row(STAR, Text(worth, bold=True), gap=1), Text(f"Cost {cost}", bold=True), pay, gap=0)
    picture = Art(48, 40, lambda box: building(card.renovations, box))
    waited = f", {contract.chits} of it for rounds with no bid" if contract.chits else ""
    face = Column(Row(letter, Text(card.name, 13, bold=True)), Row(picture, terms), gap=1)
    return face.framed(tint(SKY, 24), None, pad=3).spot(
        lot_spot(contract.lot),
        f"Lot {contract.lot}, {card.name}. Finishing gains {respect} Respect{waited}; failing loses "
        f"{respect_lost(view, contract)}. Permits, wages and basic materials cost {cost}. "
        f"No bid may pass the client's budget of {dollars(contract.budget)}.",
    )


def _renovation(view: Battle, contract: Contract, slot: int) -> Part:
    job = contract.renovations[slot]
    needs = Row(Text(job.name, bold=True).grow(), [worker(job.trade, 23)] * job.crew, gap=0).explained(
        f"{job.name} needs {counted(job.crew, job.trade)}, a {dollars(job.permit)} permit and one grade of materials."
    )
    grades = Row([_materials(view, contract, slot, grade).grow() for grade in GRADES], gap=2)
    return Column(needs.grow(), grades, gap=1).framed(tint(GOLD, 9), pad=2)


def _materials(view: Battle, contract: Contract, slot: int, grade: Grade) -> Part:
    job, chosen = contract.renovations[slot], contract.grades[slot : slot + 1]
    price, bonus, bought = dollars(job.price(grade)), material_bonus(view, job, grade), grade in chosen
    words = Text(price, bold=bought, fill=MUTED if chosen and not bought else None, align="middle")
    face = Column(words, stars(bonus), gap=0, align="middle")
    return face.framed(tint(GOLD, 40) if bought else PAPER, INK if bought else LINE, pad=0).spot(
        grade_spot(contract.lot, slot, grade),
        f"{grade.capitalize()} materials{', bought' * bought}: {price}, for {bonus or 'no'} extra Respect",
    )


def _bids(view: Battle, contract: Contract) -> Part:
    """Each bidder's last bid, with the winner's first."""
    if not contract.bids:
        sealed = view.active is None and view.recruits and not any(lot.bids for lot in view.office.values())
        return Text("Open for bids" if sealed else "No bids", fill=MUTED, align="middle")
    bids = contract.last_bids
    order = sorted(bids, key=lambda seat: (seat != contract.builder, bids[seat]))
    return cells(
        [_bid(view, contract, seat) for seat in order],
        [Part().sized(height=20)] * (4 - len(order)),
        across=2,
        gap=0,
    )


def _bid(view: Battle, contract: Contract, seat: int) -> Part:
    bid, won = dollars(contract.last_bids[seat]), seat == contract.builder
    tie = f" after a tie at {dollars(contract.bids[seat])}" if seat in contract.rebids else ""
    entry = Row(token(view, seat), Text(bid, bold=True) if won else caption(bid), gap=2)
    return (entry.framed(tint(seat_colour(seat), 25), None, pad=0) if won else entry).explained(
        f"{view.names[seat]} bid {bid}{tie}{', and took the contract' * won}."
    )
