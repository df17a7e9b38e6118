"""The two long moves, a building order and a purchase: steps that a player clicks through, and may take back."""

from typing import Any

from ...engine import Choose, Decision, Plan, Random
from . import topics
from .components import DEPARTMENTS, KIND_OF
from .grid import BITS, squares
from .prices import building_bill, stock_bill
from .state import Retail
from .store import DOORS, TILES, Piece, flaw, pieces, shelving, sites, with_piece

REPEATED = (*TILES, Piece.WALL, Piece.REMOVE)  # After one of these, the player is asked for another.


def building_order(retail: Retail, seat: int) -> Plan:
    topic = topics.BUILD if retail.shops[seat].store.tiles else topics.FIRST_STORE
    return Plan(
        seat, topic, retail, lay_out, objection=_unbuildable, sampler=_any_order, summary=topics.building_cost
    )


async def lay_out(retail: Retail, seat: int) -> None:
    """R2, R22, G19: pick a piece, then its places. The order is paid for as a whole."""
    shop = retail.shops[seat]
    while piece := await Choose(seat, topics.PIECE, (*pieces(shop.store), None)):
        while site := await Choose(seat, topics.SITE, (*sites(shop.store, piece), None), piece):
            shop.store = with_piece(shop.store, piece, site)
            if piece not in REPEATED:
                break


def _unbuildable(retail: Retail, seat: int) -> str | None:
    return flaw(retail.shops[seat].store) or _too_dear(retail, seat, building_bill(retail, seat).total, "G19")


def _too_dear(retail: Retail, seat: int, cost: int, rule: str) -> str | None:
    return (
        f"This costs ${cost}, and you have ${retail.cash[seat]} ({rule})."
        if cost > retail.cash[seat]
        else None
    )


def purchase(retail: Retail, seat: int) -> Plan:
    return Plan(
        seat,
        topics.BUY,
        retail,
        fill_shelves,
        objection=_unpayable,
        sampler=_any_stock,
        summary=topics.stock_cost,
    )


async def fill_shelves(retail: Retail, seat: int) -> None:
    """R27-R33, G20: pick a department, then a square for each of its cubes."""
    shop = retail.shops[seat]
    stocked, legal, aisles = shop.stocked, shelving(shop.store), shop.store.aisles
    while True:
        empty, half_full = ~sum(stocked), aisles & ~shop.doubled
        rooms = [may & empty | held & half_full for may, held in zip(legal, stocked, strict=True)]
        wanted = [department for department, room in zip(DEPARTMENTS, rooms, strict=True) if room]
        department = await Choose(seat, topics.DEPARTMENT, (*wanted, None))
        if department is None:
            return
        kind = KIND_OF[department]
        room = rooms[kind]
        while square := await Choose(seat, topics.SHELF, (*squares(room), None), department):
            bit = BITS[square]
            shop.doubled |= stocked[kind] & bit
            stocked[kind] |= bit
            room &= ~bit | aisles & ~shop.doubled


def _unpayable(retail: Retail, seat: int) -> str | None:
    return _too_dear(retail, seat, sum(stock_bill(retail, seat)), "G20")


def _any_order(plan: Plan, rng: Random) -> tuple[Any, ...]:
    """A random order that is legal: mostly nothing, but for a first store of a few tiles and its doors."""

    def choose(retail: Retail, step: Decision[Any]) -> Any:
        assert isinstance(step, Choose)
        store = retail.shops[step.seat].store
        if step.topic is topics.PIECE:
            if not store.tiles:
                return TILES[int(rng.random() * len(TILES))]
            if not (store.entrances and store.exits):
                return DOORS[bool(store.entrances)]
            return step.sample(rng) if rng.random() < 0.25 else None
        if len(step.options) == 1:
            return None
        site = step.options[int(rng.random() * (len(step.options) - 1))]
        after = with_piece(store, step.about, site)
        if not store.tiles or (flaw(store) and step.about in DOORS):
            return site
        fits = building_bill(retail, step.seat, after).total <= retail.cash[step.seat]
        return site if fits and flaw(after) == flaw(store) and rng.random() < 0.8 else None

    return plan.walk(choose)


def _any_stock(plan: Plan, rng: Random) -> tuple[Any, ...]:
    """Random cubes, for as long as there is surely cash for them."""
    spent, broke = 0, False

    def choose(retail: Retail, step: Decision[Any]) -> Any:
        nonlocal spent, broke
        if broke:
            return None
        answer = step.sample(rng)
        if answer and step.topic is topics.SHELF:
            spent += retail.market[0].prices[KIND_OF[step.about]] + retail.settings.restocking_fee
            broke = spent > retail.cash[step.seat]
        return None if broke else answer

    for _ in range(3):  # A variant's prices may be above the list's.
        spent, broke = 0, False
        if plan.allows(answers := plan.walk(choose)):
            return answers
    return (None,)
