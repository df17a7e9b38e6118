"""Renovation Ninjas' table: the client, the stacks, the last roll and card, and the house."""

from ...drawing.furniture import caption, gauge, holding, icon, token
from ...drawing.layout import Art, Column, Part, Row, Text, board
from ...drawing.palette import BLUE, GREEN, MUTED, ORANGE, PAPER, RED, tint
from ...drawing.pieces import die
from ...drawing.svg import Box, Parts, Svg
from ...engine import BANK
from ...engine.wording import counted
from .art import BLUEPRINT, bead, material_picture, ninja, permit_picture, sign, tree
from .components import COLUMNS, GRADES, MATERIALS, ROOMS, Permit, grade_name
from .room_art import room
from .state import Site, deadline, last_round
from .terms import material_price, permit_price, plan_price
from .topics import place_in_words

GARDEN_SHARE = 0.3  # The size of a row or a column with no room in it, beside one that has.


def draw(view: Site) -> Svg:
    return board(
        "Renovation Ninjas' table",
        Row(holding(BANK, _client(view)).sized(160), _decks(view), _depot(view).grow()),
        Row(_roll(view).framed(pad=3).sized(250, 26), _event(view).grow()),
        _house(view).grow(),
    )


def house(view: Site) -> Svg:
    """The rooms alone."""
    return board("The house", _house(view).grow(), height=430)


def _client(view: Site) -> Part:
    late = f"Late: fees cut by ${view.late_cut}" if view.late_cut else f"Full fees to round {deadline(view)}"
    clock = f"Round {view.round}. Whoever is unfinished after round {last_round(view)} is fired."
    return Column(
        Text(view.client.name if view.client else "No client yet", 13, bold=True).explained("The client"),
        gauge(view.round / max(1, last_round(view)), RED if view.late_cut else GREEN, clock),
        Text(late, fill=RED if view.late_cut else MUTED),
        gap=1,
    ).framed()


def _stack(name: str, picture: str, price: int | None, colour: str) -> Part:
    top = Row(sign(picture, 24), price is not None and Text(f"${price}", 13, bold=True), align="middle")
    return Column(top, Text(name, align="middle"), gap=1).framed(tint(colour, 16))


def _decks(view: Site) -> list[Part]:
    """R3: the stacks, at the prices for the seat whose turn it is."""
    plans = _stack("Plans", BLUEPRINT, plan_price(view, view.active), BLUE)
    permits = _stack("Permits", permit_picture(Permit.ELECTRICAL), permit_price(view, view.active), BLUE)
    workers = _stack("Workers", ninja(RED), None, BLUE)
    decks = [
        plans.spot("plans", f"{counted(len(view.plans), 'plan')}. You need one in your room's style."),
        permits.spot("permits", f"{counted(len(view.permits), 'permit')}. You need the one on your plan."),
        workers.spot("workers", f"{counted(len(view.workers), 'worker')}. Hire one now, and pay later."),
    ]
    return [deck.sized(60) for deck in decks]


def _depot(view: Site) -> Part:
    """One spot to go there, and a spot for each stack once a player has."""
    stacks = []
    for material in MATERIALS:
        price = material_price(view, view.active, material)
        stack = _stack(material.capitalize(), material_picture(material), price, ORANGE).grow()
        words = f"{material.capitalize()}: ${price} each, and {view.depot[material]} left"
        stacks.append(stack.spot(f"stack-{material}", words) if view.shopping else stack)
    whole, words = Row(stacks, gap=2), "The depot: buy any materials in one trip, at these prices"
    return whole if view.shopping else whole.spot("depot", words)


def _bead(value: int) -> Part:
    named = Row(icon(lambda x, y: bead(value, x, y)), grade_name(value), gap=2)
    return named.explained(f"A bead worth {value}. Each piece earns one, and they make up performance.")


def _roll(view: Site) -> Part:
    if not (roll := view.roll):
        return Row([_bead(value) for value, _ in enumerate(GRADES, 1)], gap=8, align="middle")
    face = icon(lambda x, y: die(x, y, roll.face, 20), 20).explained(f"The die showed {roll.face}")
    result = _bead(roll.bead) if roll.bead else Text(f"ruined: it needed {roll.target}", fill=RED)
    return Row(caption("Last roll"), token(view, roll.seat), face, result)


def _event(view: Site) -> Part:
    if not (event := view.event):
        return caption("Trips to the depot and upset workers bring cards.").framed(pad=3)
    line = Row(token(view, event.seat), Text(f"{event.name}. {event.effect}").grow())
    words = f"The last {event.deck} card, which fell on {view.names[event.seat]}"
    return line.explained(words).framed(tint(RED, 12) if event.deck == "Hazard" else PAPER, pad=3)


def _house(view: Site) -> Part:
    """R5, G21: the rooms in their places. Once all are chosen, the rest is garden, which gives way to them."""
    seats = {owner.place: seat for seat, owner in enumerate(view.contractors) if owner.place is not None}
    used = seats if view.client else range(len(ROOMS))
    rows, columns = zip(*(divmod(place, COLUMNS) for place in used), strict=True)
    grid: list[list[Part]] = [[], []]
    for place in range(len(ROOMS)):
        row, column = divmod(place, COLUMNS)
        part = room(view, seats[place]) if place in seats else _vacant(view, place)
        grid[row].append(part.sized(0).grow(1 if column in columns else GARDEN_SHARE))
    return Column([Row(parts).grow(1 if row in rows else GARDEN_SHARE) for row, parts in enumerate(grid)])


def _vacant(view: Site, place: int) -> Part:
    def trees(box: Box) -> Parts:
        size = min(box.width, box.height) / 7
        spread = ((0.26, 0.3, 1), (0.72, 0.68, 1.2), (0.3, 0.8, 0.5))
        return [tree(box.x + x * box.width, box.y + y * box.height, size * big) for x, y, big in spread]

    if view.client:
        return Art(0, 0, trees, fills=True).framed(tint(GREEN, 16), None).explained("The garden")
    words = Text(place_in_words(place), 16, fill=MUTED, align="middle")
    return words.framed(tint(BLUE, 12), BLUE, stroke_dasharray="10 6").spot(f"place-{place}")
