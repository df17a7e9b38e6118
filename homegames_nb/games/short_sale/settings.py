"""Short Sale's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting

LOWEST_RATE, HIGHEST_RATE = 2, 15  # G11, in percent


@dataclass(frozen=True, slots=True)
class Settings:
    rent_multiplier: int = setting(12, "G1", "Chart rents collected in a round", (1, 24), swing=True)
    chart_follows: str = setting(
        "rating", "G3", "What sets a district's rent and tax", ("rating", "district"), swing=True
    )
    renovation_weight: int = setting(1, "G4", "What a renovation adds to a rating score", (0, 4), swing=True)
    start_rate: float = setting(
        6.0, "G11", "Market rate at the start, in percent", (LOWEST_RATE, HIGHEST_RATE, 0.25), swing=True
    )
    loan_step: float = setting(
        0.15, "G11", "Points that a new loan adds to the rate", (0, 2, 0.05), swing=True
    )
    payoff_step: float = setting(0.5, "G11", "Points that a payoff takes off", (0, 2, 0.05), swing=True)
    slow_step: float = setting(1.0, "G11", "Points off after a round with no loan", (0, 3, 0.25), swing=True)
    loan_percent: int = setting(80, "G12", "Largest loan, in percent of value", (0, 100, 5), swing=True)
    loan_years: int = setting(30, "G12", "Yearly payments on a loan", (1, 30), swing=True)
    quit_margin: int = setting(
        10_000, "G16", "Rent to spare that lets you quit", (0, 200_000, 5000), swing=True
    )
    manager_hours: int = setting(16, "G16", "A property manager's hours", (8, 24), swing=True)
    manager_edge: int = setting(
        5, "G16", "A manager's edge in deals with the bank, in percent", (0, 20), swing=True
    )
    leader_points: int = setting(2, "G20", "Points for leading a category", (1, 5), swing=True)
    runner_up_points: int = setting(1, "G20", "Points for a sole runner-up", (0, 2), swing=True)
    assets_count: str = setting("gross", "G20", "How assets are scored", ("gross", "net of debt"), swing=True)
    salary: int = setting(200_000, "R19", "Salary", (0, 500_000, 10_000))
    hours: int = setting(8, "R3", "An employee's free hours", (4, 16))
    price_percent: int = setting(100, "G6", "The price of every home, in percent of the usual", (25, 200, 5))
    purchase_step: int = setting(5, "G7", "What a purchase adds to neighbours, in percent of base", (0, 15))
    sale_step: int = setting(5, "G7", "What a sale or foreclosure takes off them", (0, 15))
    renovation_step: int = setting(2, "G7", "What a renovation adds to them", (0, 10))
    bank_pays: int = setting(90, "G14", "What the bank pays, in percent of value", (50, 100))
    first_chance: int = setting(70, "G18", "A manager's short-sale price, in percent of value", (30, 100))
    least_bid: int = setting(60, "G18", "Lowest bid, in percent of value", (10, 100))
    turn_order: str = setting(
        "fewest points first",
        "G9",
        "The order of play",
        ("fewest points first", "clockwise"),
        formerly="clockwise",
    )
    start_at: str = setting(
        "store", "G8", "Where the pawns start", ("store", "bank", "auction"), formerly="bank"
    )
    late_bonus: int = setting(
        15_000, "G10", "Starting cash for each player who goes before you", (0, 100_000, 5000), formerly=0
    )
    remortgages: bool = setting(True, "G12", "Whether a larger loan may replace a mortgage", formerly=False)
    buying_hours: int = setting(3, "G9", "Hours that buying a home takes", (1, 4), formerly=2)
    short_sales: int = setting(
        3, "G18", "Short sales that each year starts with, at least", (0, 6), formerly=0
    )
    first_chances: str = setting(
        "one a year", "G18", "A manager's first chances", ("one a year", "every home"), formerly="every home"
    )
    offers_for: str = setting(
        "any home",
        "G14",
        "Which homes a rival may make an offer for",
        ("any home", "listed homes"),
        formerly="listed homes",
    )
    pool_percent: int = setting(85, "G21", "Size of the victory point pool, in percent", (25, 300, 5))
