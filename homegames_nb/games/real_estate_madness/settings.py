"""Real Estate Madness's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    room_values: int = setting(
        100, "G2", "Rooms' values, in percent of those printed", (50, 200, 5), swing=True
    )
    association_stakes: int = setting(
        100, "G4", "Associations' amounts, in percent of those printed", (0, 300, 25), swing=True
    )
    extra_tokens: int = setting(0, "G5", "Tokens added to every lot", (0, 3), swing=True)
    one_lap: bool = setting(False, "G6", "Each worker has only one chance to bid", swing=True)
    planner_alters: bool = setting(False, "G10", "The worker who changes a plan also alters", swing=True)
    offers: int = setting(2, "G14", "Offers that a player may make in a turn", (0, 3))
    starting_cash: int = setting(20, "R1", "Cash at the start", (0, 100, 5))
    workers: int = setting(3, "R1", "Each player's regular workers", (1, 5))
    lots: int = setting(2, "R7", "Lots in each market", (1, 3))
    hire_cost: int = setting(10, "R9", "The price of a temporary worker", (8, 20))
    card_fee: int = setting(2, "R13", "The fee for each room added or removed", (0, 10))
    alteration_fee: int = setting(2, "R15", "The fee for altering one begun room", (0, 10))
    quick_fix_fee: int = setting(6, "R16", "The fee for a quick fix of two rooms", (0, 20))
    wage: int = setting(5, "R20", "What a day laborer earns", (1, 8))
    turns: int = setting(10, "R30", "Turns in the game", (3, 20))
    wood_price: int = setting(1, "R31", "What leftover wood sells for", (0, 5))
    stone_price: int = setting(2, "R31", "What leftover stone sells for", (0, 5))
    copper_price: int = setting(3, "R31", "What leftover copper sells for", (0, 5))
