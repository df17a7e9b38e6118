"""Archideck's rulings and headline numbers. Each card's own numbers are in the tables."""

from dataclasses import dataclass

from ...engine import setting

BY_CHANCE, ALWAYS, NEVER = "by chance", "always", "never"


@dataclass(frozen=True, slots=True)
class Settings:
    upgrade_surcharge: int = setting(0, "G2", "Added to the cost of a scoring upgrade", (-2, 4), swing=True)
    material_cost: int = setting(2, "G3", "Units that a material card costs", (1, 4))
    extra_output: int = setting(0, "G4", "Added to what each production structure makes", (-1, 2), swing=True)
    scoring_surcharge: int = setting(
        0, "G6", "Added to the cost of putting a scoring structure in play", (-2, 2), swing=True
    )
    building_codes: str = setting(
        BY_CHANCE, "G7", "Whether Building Codes is among the random stacks", (BY_CHANCE, ALWAYS, NEVER)
    )
    material_copies: int = setting(3, "G8", "Cards in each material's stack, for each player", (1, 8))
    most_retaken: int = setting(9, "G14", "The most cards taken back at a clean-up", (0, 9), swing=True)
    round_cap: int = setting(50, "G17", "The game stops after this turn", (15, 80), swing=True)
    hand_size: int = setting(5, "R13", "Cards in the opening hand, and after each draw", (3, 7))
    random_stacks: int = setting(7, "R22", "Stacks picked at random", (1, 10))
    structure_limit: int = setting(8, "R27", "Structures allowed under a rival's Building Codes", (4, 12))
    cards_to_end: int = setting(10, "R30", "VP cards in play that end the game", (5, 14))
    rubble: int = setting(4, "G1", "Useless Rubble cards in each starting deck", (0, 5), formerly=0)
