"""How Real Estate Madness ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Collection
from operator import mul

from ...engine import BANK, Ending, Measure, replaceable
from ...engine.rules import steady
from . import events
from .components import RESOURCES, SELLS, Association
from .state import (
    Estate,
    Phase,
    Tally,
    lot_price,
    regular_workers,
    selling_value,
    starting_cash,
    unfinished_penalty,
    wage,
)

LAST_TURN = Ending(
    "last turn", "R30", "The last turn is over and the houses are sold, so the most money wins."
)


@replaceable
def house_value(estate: Estate, rooms: Collection[str]) -> int:
    """R32, G18: a house is worth the selling values of its finished rooms, added up."""
    return sum([selling_value(estate, estate.tables.rooms[name]) for name in rooms])


@replaceable
def verdict(estate: Estate, card: Association, rooms: Collection[str]) -> tuple[int, int]:
    """R34, G4: finished rooms earn a card's bonus by meeting one clause, and its penalty by missing the other."""
    percent = estate.settings.association_stakes
    return (
        card.bonus.amount * percent // 100 if card.bonus.met_by(rooms) else 0,
        0 if card.penalty.met_by(rooms) else card.penalty.amount * percent // 100,
    )


@steady
def stakes(estate: Estate, name: str) -> tuple[int, int]:
    """That Association's bonus for a house of every room, and its penalty for a house of none."""
    card = estate.tables.associations[name]
    return verdict(estate, card, estate.tables.rooms)[0], verdict(estate, card, ())[1]


def judged(estate: Estate, seat: int, rooms: Collection[str]) -> tuple[int, int]:
    """The verdict of the seat's Association. A hidden card gives neither a bonus nor a penalty."""
    card = estate.association(seat)
    return verdict(estate, card, rooms) if card else (0, 0)


def tally(estate: Estate, seat: int) -> Tally:
    """The parts of the seat's score if the game ended now."""
    if estate.tallies:
        return estate.tallies[seat]
    finished = estate.finished(seat)
    bonus, penalty = judged(estate, seat, finished)
    return Tally(
        estate.cash[seat],
        sum(map(mul, estate.stock(seat), estate.resale)),
        house_value(estate, finished),
        -sum([unfinished_penalty(estate, room, done) for room, done in estate.unfinished(seat)]),
        bonus - penalty,
    )


@replaceable
def cash_out(estate: Estate) -> None:
    """R31-R34, G7, G16: leftovers and houses are sold and the Associations revealed, even if that leaves a debt."""
    estate.phase, estate.tallies = Phase.OVER, tuple([tally(estate, seat) for seat in estate.seats])
    for seat, parts in enumerate(estate.tallies):
        for resource, held in zip(RESOURCES, estate.stock(seat), strict=False):
            estate.pay(seat, BANK, held, "R31", resource)
        bonus, penalty = judged(estate, seat, estate.finished(seat))
        estate.credit(seat, parts.leftovers, "R31")
        estate.credit(seat, parts.rooms, "R32")
        estate.credit(seat, parts.unfinished, "R33")
        estate.credit(seat, bonus, "R34")
        estate.credit(seat, -penalty, "R34")
        card = estate.associations[seat]
        card.show(*card)
        estate.record("R32", events.HouseSold(seat, parts.rooms, parts.leftovers, -parts.unfinished))
        estate.record("R34", events.AssociationRevealed(seat, card[0], bonus, penalty))


@replaceable
def scores(estate: Estate) -> list[int]:
    """R35: a player's score is all their money once the houses are sold."""
    return [sum(tally(estate, seat)) for seat in estate.seats]


@replaceable
def ranks(estate: Estate) -> list[tuple[int, int]]:
    """R35, R36, G18: the most money wins, a tie goes to the more valuable house, and a further tie is shared."""
    return [(score, house_value(estate, estate.finished(seat))) for seat, score in enumerate(scores(estate))]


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


def benchmark(estate: Estate, seat: int, turns: int) -> int:
    """The seat's cash after sending every worker to Day Labor for so many turns, at today's wage."""
    return starting_cash(estate, seat) + regular_workers(estate, seat) * wage(estate, seat) * turns


def above_benchmark(estate: Estate) -> list[int]:
    return [score - benchmark(estate, seat, estate.round) for seat, score in enumerate(open_scores(estate))]


def prices(estate: Estate) -> dict[str, float]:
    """Dollars paid for a token in this turn. A market that sold nothing has no price."""
    paid = {}
    for area, market in estate.markets.items():
        if sales := [
            (lot_price(estate, lot, bid.price), lot.quantity)
            for lot, bid in zip(market.lots, market.bids, strict=True)
            if bid and lot.quantity
        ]:
            dollars, tokens = map(sum, zip(*sales, strict=True))
            paid[SELLS[area]] = round(dollars / tokens, 3)
    return paid


def markups(estate: Estate) -> dict[str, float]:
    resale = dict(zip(RESOURCES, estate.resale, strict=True))
    return {resource: round(price - resale[resource], 3) for resource, price in prices(estate).items()}


SERIES = (
    Measure("score", open_scores, "Score if the game ended now"),
    Measure("above benchmark", above_benchmark, "Score above Day Labor alone"),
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
