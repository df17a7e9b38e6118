"""Cul de Sac's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    draw_for_first: bool = setting(
        True, "G4", "The first player is drawn afresh in each round", swing=True, formerly=False
    )
    clockwise_picks: bool = setting(False, "G7", "After the poorest player, picks go clockwise", swing=True)
    own_offer: bool = setting(False, "G8", "A stranded chooser takes an offer of their own", swing=True)
    one_room: bool = setting(False, "G9", "A player may build only one room a round", swing=True)
    overhang: bool = setting(True, "G11", "An upper room may stick out past the floor below", swing=True)
    hydrant_feed: bool = setting(True, "G13", "Ground pipes must be joined to the hydrant", swing=True)
    pipe_awards: str = setting(
        "multiplied",
        "G16",
        "Longest pipe: an award for each of floors 1-3, multiplied or flat, or a single one",
        ("multiplied", "flat", "single"),
        swing=True,
    )
    floor_cards: bool = setting(False, "G17", "Most connected is awarded on each of floors 1-3", swing=True)
    lot_size: int = setting(6, "G2", "Cells along each side of a property", (5, 7))
    most_offers: int = setting(3, "G5", "Rooms that a player may put money on in a round", (1, 4))
    rooms_each: int = setting(7, "R9", "Rooms dealt to each player", (3, 7))
    starting_cash: int = setting(7, "R10", "Dollars at set-up", (0, 15))
    top_up: int = setting(5, "R12", "Dollars that a player is topped up to", (4, 12))
    supports: int = setting(2, "R24", "Filled points that an upper room must sit on", (1, 3))
    wood_price: int = setting(1, "R31", "Dollars for a piece of wood", (1, 4))
    stone_price: int = setting(2, "R31", "Dollars for a piece of stone", (1, 4))
    pipe_price: int = setting(1, "R31", "Dollars for a segment of pipe", (1, 4))
    connected_award: int = setting(7, "R36", "VP for the most points joined by plumbing", (0, 21))
    pipe_award: int = setting(7, "R37", "VP for the longest pipe, before the floor's multiplier", (0, 21))
