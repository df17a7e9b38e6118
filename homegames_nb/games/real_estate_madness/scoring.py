"""How Real Estate Madness ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Collection
from operator import mul

from ...engine import BANK, Ending, Measure
from .components import RESOURCES, SELLS
from .state import Estate, Phase, Tally, selling_value, unfinished_penalty

LAST_TURN = Ending(
    "last turn", "R30", "The last turn is over and the houses are sold, so the most money wins."
)


def house_value(estate: Estate, seat: int) -> int:
    """R32, G18"""
    return sum([selling_value(estate, estate.tables.rooms[name]) for name in estate.finished(seat)])


def verdict(estate: Estate, seat: int, rooms: Collection[str]) -> tuple[int, int]:
    """R34: the Association's bonus and penalty for these finished rooms. A hidden card gives neither."""
    card = estate.association(seat)
    if card is None:
        return 0, 0
    return (
        estate.stake(card.bonus.amount) if card.bonus.met_by(rooms) else 0,
        0 if card.penalty.met_by(rooms) else estate.stake(card.penalty.amount),
    )


def tally(estate: Estate, seat: int) -> Tally:
    """R31-R34, G17: the seat's score if the game ended now."""
    if estate.tallies:
        return estate.tallies[seat]
    bonus, penalty = verdict(estate, seat, estate.finished(seat))
    return Tally(
        estate.cash[seat],
        sum(map(mul, estate.stock(seat), estate.resale)),
        house_value(estate, seat),
        -sum([unfinished_penalty(estate, room, done) for room, done in estate.unfinished(seat)]),
        bonus - penalty,
    )


def cash_out(estate: Estate) -> None:
    """R31-R34, G7, G16"""
    estate.phase, estate.tallies = Phase.OVER, tuple([tally(estate, seat) for seat in estate.seats])
    for seat, parts in enumerate(estate.tallies):
        for resource, held in zip(RESOURCES, estate.stock(seat), strict=False):
            estate.pay(seat, BANK, held, "R31", resource)
        bonus, penalty = verdict(estate, seat, estate.finished(seat))
        estate.pay(BANK, seat, parts.leftovers, "R31")
        estate.pay(BANK, seat, parts.rooms, "R32")
        estate.pay(seat, BANK, -parts.unfinished, "R33")
        estate.pay(BANK, seat, bonus, "R34")
        estate.pay(seat, BANK, penalty, "R34")
        card = estate.associations[seat]
        card.show(*card)
        sold = (
            "{:who} gets {:cash} for rooms and {:cash} for leftovers, and pays {:cash} for unfinished rooms."
        )
        estate.note("R32", sold, seat, parts.rooms, parts.leftovers, -parts.unfinished)
        estate.note(
            "R34",
            "{:who} reveals {}: a bonus of {:cash} and a penalty of {:cash}.",
            seat,
            card[0],
            bonus,
            penalty,
        )


def scores(estate: Estate) -> list[int]:
    """R35"""
    return [sum(tally(estate, seat)) for seat in estate.seats]


def ranks(estate: Estate) -> list[tuple[int, int]]:
    """R36, G18"""
    return [(score, house_value(estate, seat)) for seat, score in enumerate(scores(estate))]


def score_parts(estate: Estate) -> list[dict[str, int]]:
    return [
        {part.capitalize(): amount for part, amount in tally(estate, seat)._asdict().items()}
        for seat in estate.seats
    ]


def components(estate: Estate) -> Counter[object]:
    """Every lot and Association card. Tokens are in the ledger."""
    cards: Counter[object] = Counter(
        card for zone in (estate.association_deck, *estate.associations) for card in zone
    )
    for market in estate.markets.values():
        cards.update((*market.deck, *market.deck.discards, *market.lots))
    return cards


def open_scores(estate: Estate) -> list[int]:
    """The scores as everyone can work them out, which is without the Associations until they are revealed."""
    parts = [tally(estate, seat) for seat in estate.seats]
    return [sum(one) - (0 if estate.tallies else one.association) for one in parts]


def benchmark(estate: Estate) -> int:
    """The cash of a player who has sent every worker to Day Labor so far."""
    settings = estate.settings
    return settings.starting_cash + settings.workers * settings.wage * estate.round


def prices(estate: Estate) -> dict[str, float]:
    """Dollars paid for a token in this turn. A market that sold nothing has no price."""
    paid = {}
    for area, market in estate.markets.items():
        if sales := [
            (bid.price, lot.quantity) for lot, bid in zip(market.lots, market.bids, strict=True) if bid
        ]:
            dollars, tokens = map(sum, zip(*sales, strict=True))
            paid[SELLS[area]] = round(dollars / tokens, 3)
    return paid


def markups(estate: Estate) -> dict[str, float]:
    resale = dict(zip(RESOURCES, estate.resale, strict=True))
    return {resource: round(price - resale[resource], 3) for resource, price in prices(estate).items()}


SERIES = (
    Measure("score", open_scores, "Score if the game ended now"),
    Measure(
        "above benchmark",
        lambda estate: [score - benchmark(estate) for score in open_scores(estate)],
        "Score above Day Labor alone",
    ),
    Measure("price", prices, "Price paid for a token", market=True),
    Measure("markup", markups, "Price paid for a token, less its resale price"),
    Measure(
        "workers",
        lambda estate: {area.value: len(queue) for area, queue in estate.queues.items()},
        "Workers by area",
    ),
    Measure("hires", lambda estate: estate.hires, "Temporary workers hired"),
    Measure("plan changes", lambda estate: estate.changes, "Changes of plan so far"),
    Measure("trades", lambda estate: estate.trades, "Trades in the turn"),
    Measure("contests", lambda estate: estate.contests.held, "Markets so far with more workers than lots"),
    Measure(
        "first won", lambda estate: estate.contests.first_won, "Contests where the first to arrive won a lot"
    ),
    Measure(
        "last won", lambda estate: estate.contests.last_won, "Contests where the last to arrive won a lot"
    ),
)

FLOWS = {
    "R1": "Set-up",
    "R9": "Hiring",
    "R13": "Plan changes",
    "R14": "Refunds",
    "R15": "Alterations",
    "R16": "Quick fixes",
    "R17": "Building",
    "R20": "Day Labor",
    "R26": "Markets",
    "R27": "Trades",
    "R31": "Leftovers",
    "R32": "Finished rooms",
    "R33": "Unfinished rooms",
    "R34": "Associations",
}
