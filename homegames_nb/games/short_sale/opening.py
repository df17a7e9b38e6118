"""The numbers with which Short Sale is set up."""

from ...engine import SetUp, replaceable
from .components import PLACES
from .loans import POINT

POOLS = {2: 48, 3: 72, 4: 81, 5: 90}  # By the number of players.


@replaceable
def starting_cash(table: SetUp, seat: int) -> int:
    """G10: a player has no savings, and waits for the first salary."""
    return 0


@replaceable
def late_bonus(table: SetUp, place: int) -> int:
    """G10: a player is given $15,000 for each rival who goes before them in the first round."""
    return place * int(table.settings.late_bonus)


@replaceable
def starting_place(table: SetUp) -> int:
    """G8: the pawns start at the Store."""
    return PLACES.index(table.settings.start_at)


@replaceable
def base_prices(table: SetUp) -> list[int]:
    """G6: each home's base price goes by its kind and its district."""
    share = table.settings.price_percent
    return [price * share // 100 for price in table.tables.prices]


@replaceable
def opening_rate(table: SetUp) -> int:
    """G11: the market rate starts at 6%, which is 600 hundredths of a point."""
    return round(float(table.settings.start_rate) * POINT)


@replaceable
def opening_short_sales(table: SetUp) -> list[int]:
    """G18: two random homes start in foreclosure."""
    return table.chance("short sales").sample(range(len(table.tables.homes)), 2)


@replaceable
def pool_size(table: SetUp) -> int:
    """R30, G21: the pool holds 85% of 48, 72, 81 or 90 victory points for two to five players."""
    return int(POOLS[len(table.seats)] * table.settings.pool_percent // 100)
