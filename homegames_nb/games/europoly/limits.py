"""Europoly's rules that are counts and limits: of actions, dice, cards, risk and hotels."""

from collections import Counter
from itertools import combinations

from ...engine import SetUp, replaceable
from .components import Colour
from .state import BROKER, DIVIDEND, LAWYER, LOBBY, ROLL, TAKEOVER, TOUR, Action, Europoly, Holding, Takeover


@replaceable
def slots(euro: Europoly | SetUp) -> dict[Action, int]:
    """G1, G16, G19: the action table is laid out with this many slots for each action."""
    settings = euro.settings
    return {
        ROLL: settings.roll_slots,
        LOBBY: settings.lobby_slots,
        DIVIDEND: settings.dividend_slots,
        BROKER: 1,
        TAKEOVER: settings.takeover_slots,
        LAWYER: 1,
        TOUR: settings.tour_slots,
    }


@replaceable
def actions_per_clearing(euro: Europoly) -> int:
    """R11: the tokens come off after 7 actions."""
    return 7


@replaceable
def last_round(euro: Europoly) -> int:
    """G15, G16: the game is stopped at the 80th table clearing."""
    return euro.settings.round_cap


@replaceable
def base_dice(euro: Europoly) -> int:
    """G5: everyone has two dice, which are never lost."""
    return 2


def dice_of(euro: Europoly, seat: int) -> int:
    """How many the seat rolls, which is never none."""
    return max(1, base_dice(euro) + euro.extra_dice[seat])


@replaceable
def moves(euro: Europoly, rolled: tuple[int, ...]) -> tuple[int, ...]:
    """R15: a pawn moves by one die, or by the sum of two."""
    steps = set(rolled)
    for first, second in combinations(rolled, 2):
        steps.add(first + second)
    return tuple(sorted(steps))


@replaceable
def tourists(euro: Europoly, guide: int) -> list[int]:
    """G19: a tour guide may lead any rival who is not in jail."""
    return [seat for seat in euro.seats if seat != guide and not euro.jailed[seat]]


@replaceable
def hotels_to_ruin(euro: Europoly) -> int:
    """G19: only a guide with 3 hotels may lead a rival to a bill that they cannot pay."""
    return euro.settings.hotels_to_ruin


@replaceable
def next_station(euro: Europoly, station: int) -> int:
    """R26: a train goes to the next station round the board."""
    return euro.tables.next_station[station]


@replaceable
def flights(euro: Europoly, airport: int) -> tuple[int, ...]:
    """R28: a flight may go to any property field before the next airport."""
    return euro.tables.flights[airport]


@replaceable
def sends_to_jail(euro: Europoly, field: int) -> bool:
    """R23, R29: of the fields that are not properties, Start and Jail send whoever stops there to jail."""
    return field in (euro.tables.start, euro.tables.jail)


@replaceable
def row_size(euro: Europoly | SetUp) -> int:
    """R7: one influence card for each player lies face up."""
    return len(euro.seats)


@replaceable
def cards_for_lobbying(euro: Europoly) -> int:
    """G1: a player who lobbies takes 2 cards."""
    return 2


@replaceable
def cards_for_a_share(euro: Europoly) -> int:
    """R20, G1, G2: buying in, the broker and a takeover each cost 1 card of the property's colour."""
    return 1


@replaceable
def cards_for_a_house(euro: Europoly) -> int:
    """R12: building at the end of a turn costs 2 cards of the property's colour."""
    return 2


@replaceable
def safe_hand(euro: Europoly) -> int:
    """R31: a player who already holds 5 cards takes a risk point with each further one."""
    return 5


@replaceable
def risky_sum(euro: Europoly) -> int:
    """R32: two dice that make 10 or more bring a risk point."""
    return 10


@replaceable
def risk_cleared(euro: Europoly) -> int:
    """G1: the lawyer clears up to 2 risk points."""
    return 2


@replaceable
def risk_limit(euro: Europoly, seat: int) -> int:
    """G6: a player who ends their turn with 3 risk points goes to jail."""
    return euro.settings.risk_limit


@replaceable
def hotel_shares(euro: Europoly) -> int:
    """R35, G11: a hotel stands on 3 shares of one property."""
    return 3


def bare_shares(euro: Europoly, holding: Holding) -> int:
    """Those with no house and no hotel on them."""
    bare = holding.shares - holding.houses
    if holding.hotels and (under_each := hotel_shares(euro)) > 0:
        bare -= holding.hotels * under_each
    return bare if bare > 0 else 0


@replaceable
def has_room(euro: Europoly, holding: Holding) -> bool:
    """R13, G17: a building needs a bare share, or else enough housed ones for a hotel."""
    return bare_shares(euro, holding) > 0 or holding.houses >= hotel_shares(euro)


@replaceable
def hotel_is_next(euro: Europoly, holding: Holding) -> bool:
    """R35, G11, G17: the building that would be the third house is always a hotel."""
    return holding.houses >= hotel_shares(euro) - 1


@replaceable
def may_take_over(euro: Europoly, seat: int, target: Takeover) -> bool:
    """G2: a player may take over a share only from a rival who holds no more of that property than they do."""
    reach, held = euro.settings.takeovers, euro.holding(seat, target.property).shares
    if reach == "equal or larger holders":
        return held >= euro.holding(target.rival, target.property).shares
    return reach == "anyone" or (reach == "shareholders" and held > 0)


@replaceable
def exposed_shares(euro: Europoly, seat: int, property: int) -> list[Takeover]:
    """R37, G2: a rival's bare share or housed share can be taken over, but not one under a hotel."""
    exposed = []
    for rival, holdings in enumerate(euro.holdings):
        if property in holdings and rival != seat:
            if bare_shares(euro, holdings[property]):
                exposed.append(Takeover(property, rival, housed=False))
            if holdings[property].houses:
                exposed.append(Takeover(property, rival, housed=True))
    return exposed


def takeovers_in(euro: Europoly, seat: int, property: int) -> list[Takeover]:
    """The shares of a property that the seat could take, given the cards and the cash."""
    return [target for target in exposed_shares(euro, seat, property) if may_take_over(euro, seat, target)]


@replaceable
def hotels_in_a_colour(euro: Europoly) -> int:
    """R38: 3 hotels in one colour win the game."""
    return 3


@replaceable
def hotels_in_all(euro: Europoly) -> int:
    """R38: 6 hotels in any colours win the game."""
    return 6


def most_in_a_colour(euro: Europoly, seat: int) -> int:
    """The seat's hotels in the colour where it has most."""
    hotels: Counter[Colour] = Counter()
    for property, holding in euro.holdings[seat].items():
        if holding.hotels:
            hotels[euro.colour(property)] += holding.hotels
    return max(hotels.values(), default=0)


@replaceable
def has_won(euro: Europoly, seat: int) -> bool:
    """R38: a player wins with enough hotels in one colour, or in all."""
    hotels = euro.hotels(seat)
    return hotels >= hotels_in_all(euro) or most_in_a_colour(euro, seat) >= hotels_in_a_colour(euro)
