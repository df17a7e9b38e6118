"""Europoly's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    roll_slots: int = setting(4, "G1", "Slots for Roll and move", (1, 6), swing=True)
    dividend_slots: int = setting(1, "G1", "Slots for Dividend", (0, 4), swing=True)
    lobby_slots: int = setting(2, "G1", "Slots for Lobby", (0, 4), swing=True)
    takeover_slots: int = setting(1, "G1", "Slots for Hostile takeover", (0, 3), swing=True)
    tour_slots: int = setting(1, "G19", "Slots for Tour guide", (0, 3), swing=True, formerly=0)
    hotels_to_ruin: int = setting(
        3, "G19", "Hotels that a guide needs to bankrupt a rival", (0, 6), swing=True, formerly=0
    )
    dividend: int = setting(2000, "G1", "What every dividend pays", (0, 60_000, 1000), swing=True)
    dividend_per_share: int = setting(
        1500, "G1", "What a dividend adds for each share", (0, 10_000, 500), swing=True
    )
    takeovers: str = setting(
        "equal or larger holders",
        "G2",
        "Who may take over a share",
        ("equal or larger holders", "shareholders", "anyone", "nobody"),
        swing=True,
    )
    passing_start: int = setting(40_000, "G3", "Pay for passing Start", (0, 50_000, 1000), swing=True)
    risk_limit: int = setting(3, "G6", "Risk points that send you to jail", (1, 10), swing=True)
    hotel_doubles: str = setting(
        "rent and worth",
        "G11",
        "What a hotel doubles",
        ("housed rent", "bare rent", "rent and worth"),
        swing=True,
    )
    forced_sales: bool = setting(
        True, "G14", "A debtor sells bare shares at half price before going bankrupt", swing=True
    )
    round_cap: int = setting(80, "G15", "Table clearings before the game is stopped", (1, 200))
    total_cash: int = setting(1_000_000, "R6", "Cash shared out at set-up", (100_000, 5_000_000, 50_000))
    house_price: int = setting(10_000, "R12", "Price of a house or a hotel", (0, 50_000, 1000))
    price_step: int = setting(2000, "R21", "Price rise for each share sold", (0, 10_000, 500))
    income: int = setting(5000, "R24", "What an Income field pays", (0, 50_000, 1000))
    train_fare: int = setting(2000, "R26", "Train fare", (0, 20_000, 500))
    airport_price: int = setting(10_000, "R27", "Price of an airport", (0, 50_000, 1000))
    airport_fee: int = setting(5000, "R27", "Fee at a rival's airport", (0, 30_000, 500))
    jail_fine: int = setting(10, "R33", "Jail fine, in percent of cash", (0, 50))
    takeover_premium: int = setting(10_000, "R36", "Extra for taking over a housed share", (0, 50_000, 1000))
