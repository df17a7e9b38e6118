"""Lemon Lots' rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting

ALL_BILLS, EACH_BILL = "all bills", "each bill"


@dataclass(frozen=True, slots=True)
class Settings:
    wallet: int = setting(
        2000, "G1", "Cash in the customer's wallet", (500, 8000, 250), swing=True, formerly=3000
    )
    lowest_bid: int = setting(25, "G4", "The lowest bid allowed", (0, 200, 25), swing=True, formerly=100)
    top_bid_per_tool: int = setting(
        200, "G4", "The highest bid, for each tool that the car needs", (50, 500, 25), swing=True
    )
    bill_sheets: int = setting(3, "G6", "Jobs that a player may have open", (1, 6), swing=True)
    unlimited_jobs: bool = setting(False, "G6", "There is no limit on open jobs", swing=True)
    stamps_refill_wallet: bool = setting(False, "G9", "Money for stamps goes in the wallet", swing=True)
    may_refuse: bool = setting(True, "G10", "An owner may refuse to rent", swing=True, formerly=False)
    counter_offers: bool = setting(True, "G11", "A renter may make a counter-offer")
    wallet_covers: str = setting(
        ALL_BILLS, "G15", "What the wallet must be able to pay", (ALL_BILLS, EACH_BILL), swing=True
    )
    round_cap: int = setting(60, "G16", "Rounds before the game is stopped", (1, 100))
    points_per_1000: int = setting(0, "G19", "Points for each $1,000 of cash at the end", (0, 100, 5))
    cash_for_waiting: int = setting(
        0, "G19", "Extra cash at set-up, for each player who moves earlier", (0, 100, 5), formerly=0
    )
    starting_cash: int = setting(2000, "R7", "Cash at set-up", (0, 4000, 100))
    rent_percent: int = setting(100, "R25", "The highest rent, in percent of a stamp's value", (0, 300, 25))
