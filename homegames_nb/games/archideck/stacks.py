"""The cards that a game is played with: the stacks of the supply, and the deck that each player starts from."""

from dataclasses import replace

from ...engine import SetUp, replaceable
from .components import CODES, MATERIAL, MATERIALS, RUBBLE, Card
from .settings import ALWAYS, NEVER


@replaceable
def starting_deck(table: SetUp, seat: int) -> list[str]:
    """R6, G1: a deck starts with one of each material, a second lumber, two Sawhorses and four Rubble."""
    producers = [table.tables.production[0].name] * 2
    return [*MATERIALS, MATERIALS[0], *producers, *[RUBBLE.name] * table.settings.rubble]


@replaceable
def basic_stacks(table: SetUp) -> list[Card]:
    """R2, R17: the seven materials and the two tracks of three structures are in every game."""
    return [
        *[material_card(table, name) for name in MATERIALS],
        *[production_card(table, card) for card in table.tables.production],
        *[scoring_card(table, card) for card in table.tables.scoring],
    ]


@replaceable
def material_card(table: SetUp, name: str) -> Card:
    """R3, G3, G8: a material is one card that costs any 2 units, and its stack has 3 for each player."""
    return Card(name, MATERIAL, table.settings.material_cost, table.settings.material_copies)


@replaceable
def production_card(table: SetUp, printed: Card) -> Card:
    """R18, G4: the production structures are cheap, score little, and make 3, 4 and 5 units."""
    return replace(printed, amount=printed.amount + table.settings.extra_output)


@replaceable
def scoring_card(table: SetUp, printed: Card) -> Card:
    """R20, G2, G6: a Frame, a Patio and a Deck score 1, 3 and 6, cost 3, 4 and 6, and take 1 to put in play."""
    surcharge = table.settings.upgrade_surcharge * (printed.level > 1)
    return replace(
        printed,
        cost=max(len(printed.needs), printed.cost + surcharge),
        operating=max(0, printed.operating + table.settings.scoring_surcharge),
    )


@replaceable
def random_stacks(table: SetUp) -> list[Card]:
    """R22, G7: seven of the twelve further stacks are picked at random."""
    extras, codes = table.tables.extras, table.settings.building_codes
    drawn = table.chance("stacks").sample(extras, len(extras))
    if codes in (ALWAYS, NEVER):
        drawn.sort(key=lambda card: (card.effect is CODES) == (codes == NEVER))
    return sorted(drawn[: table.settings.random_stacks], key=lambda card: (card.cost, card.name))


@replaceable
def stack_size(table: SetUp, card: Card) -> int:
    """G8: a stack has the card's number of copies for each player."""
    return card.copies * len(table.seats)
