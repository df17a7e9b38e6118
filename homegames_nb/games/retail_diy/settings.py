"""Retail: DIY's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    starting_cash: int = setting(60, "G1", "Dollars that each player starts with", (40, 200, 10), swing=True)
    years: int = setting(8, "G1", "Years in the game", (3, 15), swing=True)
    price_rise: int = setting(
        1, "G2", "What each piece bought adds to the next one's price", (0, 3), swing=True
    )
    wall_price: int = setting(1, "G2", "Base price of a wall", (0, 3))
    outdoor_price: int = setting(1, "G2", "Base price of an outdoor tile", (0, 6))
    floor_price: int = setting(2, "G2", "Base price of a floor tile", (0, 6))
    aisle_price: int = setting(4, "G2", "Base price of an aisle", (1, 12))
    unit_payout: int = setting(8, "G3", "Payout for the first unit of a kind", (5, 14))
    payout_step: int = setting(1, "G3", "What each further unit pays over the last", (0, 3), swing=True)
    extra_demand: int = setting(
        0, "G4", "Customers added for each player and department", (-2, 2), swing=True
    )
    shared_desks: bool = setting(False, "G8", "A department desk helps every kind of customer", swing=True)
    top_up_bids: bool = setting(False, "G12", "A bidder pays only the rise on their own last bid", swing=True)
    blowout_discount: int = setting(2, "R15", "Dollars off each cube in a Blowout Sale", (0, 4))
    fitting_price: int = setting(10, "R24", "Price of an extra desk, entrance or exit", (0, 30))
    restocking_fee: int = setting(1, "R34", "Fee for changing a tile's kind of stock", (0, 4))
    steps: int = setting(3, "R38", "Squares that a customer walks from the entrance", (1, 6))
    desk_steps: int = setting(3, "R39", "Squares that each desk adds", (0, 6))
