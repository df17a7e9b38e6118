"""Archideck's table: the supply stacks, one player's hand and yard, and every player's mat."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ...drawing.furniture import caption, card_back, chip, empty_place, holding, icon, mat, token
from ...drawing.layout import Art, Column, Flow, Part, Row, Stack, Text, board, cells, space
from ...drawing.palette import INK, ORANGE, PAPER, RED, seat_colour, tint
from ...drawing.svg import Box, Parts, Svg, path, rect
from ...engine import BANK
from ...engine.wording import counted
from .art import faded, material, shield, slip, small_card, stack
from .components import JUNK, MATERIALS, WEATHERPROOF, Card, cards_in_words
from .ending import cards_missing
from .prices import in_force, operating_cost
from .scoring import scores
from .state import Street, hand_target, last_turn, serving_order, structure_limit
from .topics import described, hand_spot, stack_spot, yard_spot

HAND_WIDTH, YARD_WIDTH = 530, 610  # Cards that need more room than this are drawn as slips.
MOST_PLANKS = 30  # In the meter that shows how near a player is to ending the game.


def draw(view: Street) -> Svg:
    homes = [_home(view, seat).page(f"yard-{seat}", shown=seat == _viewer(view)) for seat in view.seats]
    mats = cells([_mat(view, seat) for seat in view.seats], across=len(view.seats))
    return board("Archideck's table", _supply(view), Stack(homes).grow(), mats)


def supply(view: Street) -> Svg:
    """The stacks alone."""
    return board("The supply", _supply(view), height=0)


def _viewer(view: Street) -> int:
    return view.seat if view.seat in view.seats else 0


def _supply(view: Street) -> Part:
    def pile(name: str) -> Part:
        card, left = in_force(view, _viewer(view), name), view.supply[name]
        height = 36 if name in MATERIALS else 62
        return Art(0, height, lambda box: _stack(card, left, box), fills=True).grow()

    def track(levels: tuple[Card, ...]) -> Part:
        arrow = icon(lambda x, y: path(f"M{x - 2:g} {y - 5:g}l4 5l-4 5", INK, 2), 7).explained("Upgrades to")
        return Row([[bool(card.below) and arrow, pile(card.name)] for card in levels], gap=0).grow()

    costs = sorted({in_force(view, _viewer(view), name).cost for name in MATERIALS})
    heading = Row(
        Text(f"Turn {view.round} of at most {last_turn(view)}", bold=True),
        space(),
        caption(f"A material costs any {f'{costs[0]} to ' * (len(costs) > 1)}{counted(costs[-1], 'unit')}"),
        space(),
        caption(f"{view.names[serving_order(view)[0]]} is served first").explained(
            "This matters if a stack runs short"
        ),
    )
    key = Column(
        Row(material(MATERIALS[0], 16), caption("a material that it costs")),
        Row(Text("+2", bold=True).sized(16), caption("units of any kind on top")),
        Row(shield(1), caption("victory points (VP)")),
        gap=2,
        align="middle",
    ).explained("How to read a card. Point at one to read all of it")
    rows = (
        Row(map(pile, MATERIALS), gap=3),
        Row(track(view.tables.production), track(view.tables.scoring), gap=3),
        cells([pile(card.name) for card in view.extras], key, across=4, gap=3),
    )
    return holding(BANK, Column(heading, rows, gap=3))


@lru_cache(maxsize=64)
def _stack(card: Card, left: int, box: Box) -> str:
    return "".join(stack(card, left).spot(stack_spot(card.name), f"{described(card)} {left} left.").draw(box))


def _counted(view: Street, names: Iterable[str]) -> list[tuple[Card, int]]:
    counts = Counter(names)
    return [(card, counts[name]) for name, card in view.cards.items() if name in counts]


def _home(view: Street, seat: int) -> Part:
    """A player's hand, over their yard."""
    yard = view.yards[seat]
    held = _counted(view, yard.built)
    faces = [small_card(card, count, live=card.name in yard.ready) for card, count in held]
    if Row(faces).width > YARD_WIDTH:
        faces = [slip(card, count, live=card.name in yard.ready) for card, count in held]
    built = [
        face.spot(
            yard_spot(seat, card.name),
            f"{described(in_force(view, seat, card.name))} "
            f"{count} in play, {yard.ready.count(card.name)} unused this turn.",
        )
        for face, (card, count) in zip(faces, held, strict=True)
    ]
    purse = Column(
        Text(counted(view.units[seat], "unit"), 13, bold=True),
        caption(f"{view.generic(seat)} generic"),
        gap=0,
    ).explained("Units to spend: one for each fresh material, and the generic units that production has made")
    materials = [_material(view, seat, name).sized(0).grow() for name in MATERIALS]
    return Column(
        _hand(view, seat).sized(height=68),
        Row(
            Row(token(view, seat), Text("Yard", bold=True), gap=2).sized(54),
            materials,
            purse.sized(64),
            gap=2,
        ),
        Flow(built, gap=3) if built else _bare("Cards that are played stay here until a clean-up.").grow(),
        gap=3,
    ).framed(tint(seat_colour(seat), 7), seat_colour(seat))


def _bare(words: str) -> Part:
    return Stack(empty_place(), Row(caption(words), align="middle"))


def _hand(view: Street, seat: int) -> Part:
    """A rival's shows the cards that were seen going into it."""
    hand, own = view.hands[seat], seat == view.seat
    held = _counted(view, hand.visible())
    faces = [small_card(card, count, _to_play(view, seat, card)) for card, count in held]
    if Row(faces).width > HAND_WIDTH:
        faces = [slip(card, count) for card, count in held]
    for place, (card, _) in enumerate(held):
        words = described(in_force(view, seat, card.name))
        faces[place] = (
            faces[place].spot(hand_spot(card.name), words) if own else faces[place].explained(words)
        )
    if unseen := len(hand) - len(hand.visible()):
        faces.append(card_back(unseen, f"{counted(unseen, 'card')} that you have not seen", 48, 66))
    several = own and sum(card.name in MATERIALS for card, _ in held) > 1
    button = (
        Text("Play all materials", lines=2, align="middle")
        .framed(pad=2)
        .spot("materials", "Each gives 1 unit")
    )
    heading = Column(Row(token(view, seat), Text("Hand", bold=True), gap=2), several and button, gap=2)
    return Row(heading.sized(80), (Flow(faces, gap=3) if faces else _bare("No cards left.")).grow())


def _to_play(view: Street, seat: int, card: Card) -> str:
    if card.kind is JUNK:
        return "useless"
    cost = operating_cost(view, seat, card)
    return "+1 unit" if card.name in MATERIALS else f"costs {cost}" if cost > 0 else "free"


def _material(view: Street, seat: int, name: str) -> Part:
    fresh, spent = view.yards[seat].fresh.count(name), view.yards[seat].spent.count(name)
    disc = material(name, 24) if fresh else faded(material(name, 24) if spent else faded(material(name, 24)))
    words = Text(f"×{fresh}", 13, bold=True) if fresh else spent > 0 and caption("spent")
    return Row(disc, words, gap=2, align="middle").spot(
        yard_spot(seat, name), f"{name}: {fresh} fresh, {spent} spent"
    )


def _mat(view: Street, seat: int) -> Part:
    pile = view.piles[seat]
    score = Text(f"{scores(view)[seat]} VP", 13, bold=True).explained(
        f"Victory points in the whole deck of {counted(view.deck_size(seat), 'card')}. The most wins"
    )
    turns = len(pile) // max(1, hand_target(view, seat))
    cycle = caption(f"clean-up {f'in {turns}' if turns else 'next'}").explained(
        f"The pile has {counted(len(pile), 'card')}, enough for {counted(turns, 'more whole hand')}, "
        f"and then comes a clean-up. Discards: {cards_in_words(pile.discards)}"
    )
    units = Text(counted(view.units[seat], "unit")).explained("Units to spend")
    content = Row(_end_meter(view, seat).grow(), _attacks(view, seat)), Row(units, space(), cycle)
    face = mat(view, seat, content, active=seat == view.seat, note=score)
    return face.tab(f"yard-{seat}", f"Show {view.names[seat]}'s hand and yard")


def _attacks(view: Street, seat: int) -> list[Part]:
    attacks = []
    if fewer := view.attack(seat, WEATHERPROOF):
        attacks.append(f"draws {fewer} fewer")
    if (limit := structure_limit(view, seat)) is not None:
        attacks.append(f"may have only {limit} structures in play")
    return [chip("!", f"Because of a rival's card, {view.names[seat]} {attack}", RED) for attack in attacks]


def _end_meter(view: Street, seat: int) -> Part:
    """R30: a plank for each VP card in play, and a gap for each further Frame that it would take to end the game."""
    filled = view.vp_cards(seat)
    missing = cards_missing(view, seat, [view.tables.scoring[0].name] * MOST_PLANKS)
    if missing is None or (slots := filled + missing) < 1:  # A variant's ending may go by something else.
        return Text(f"{counted(filled, 'VP card')} in play")

    def planks(box: Box) -> Parts:
        places = enumerate(box.inset(1).columns(slots, 1.5))
        return "".join(rect(plank, ORANGE if place < filled else PAPER, radius=2) for place, plank in places)

    return Row(Text(f"{filled}/{slots}", bold=True), Art(40, 16, planks, fills=True).grow()).explained(
        f"{counted(filled, 'VP card')} in play. The game ends when a player has {slots}"
    )
