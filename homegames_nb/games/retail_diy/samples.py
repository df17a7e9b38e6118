"""Random building orders and purchases that are legal, which random steps seldom would be."""

from typing import Any

from ...engine import Choose, Decision, Plan, Random
from . import topics
from .components import KIND_OF
from .premises import flaw
from .prices import building_bill, restocking_fee
from .state import Retail
from .store import DOORS, TILES, with_piece

TRIES = 20  # The first will do, unless a variant has changed the prices.


def any_order(plan: Plan, rng: Random) -> tuple[Any, ...]:
    """Mostly nothing, but for a first store of a few tiles and its doors."""

    def choose(retail: Retail, step: Decision[Any]) -> Any:
        assert isinstance(step, Choose)
        store = retail.shops[step.seat].store
        if step.topic is topics.PIECE:
            if not store.tiles:
                tiles = [tile for tile in TILES if tile in step.options]
                return tiles[int(rng.random() * len(tiles))]
            if not (store.entrances and store.exits):
                return DOORS[bool(store.entrances)]
            return step.sample(rng) if rng.random() < 0.25 else None
        if len(step.options) == 1:
            return None
        site = step.options[int(rng.random() * (len(step.options) - 1))]
        after, fault = with_piece(store, step.about, site), flaw(retail, store)
        if not store.tiles or (fault and step.about in DOORS):
            return site
        fits = building_bill(retail, step.seat, after).total <= retail.cash[step.seat]
        return site if fits and flaw(retail, after) == fault and rng.random() < 0.8 else None

    for _ in range(TRIES):
        if plan.allows(answers := plan.walk(choose)):
            return answers
    return (None,)


def any_stock(plan: Plan, rng: Random) -> tuple[Any, ...]:
    """Random cubes, for as long as there is cash for them at list prices, with a fee for each."""
    spent, broke = 0, False

    def choose(retail: Retail, step: Decision[Any]) -> Any:
        nonlocal spent, broke
        if broke:
            return None
        answer = step.sample(rng)
        if answer and step.topic is topics.SHELF:
            kind = KIND_OF[step.about]
            spent += retail.market[0].prices[kind] + restocking_fee(retail, step.seat, kind)
            broke = spent > retail.cash[step.seat]
        return None if broke else answer

    for _ in range(TRIES):
        spent, broke = 0, False
        if plan.allows(answers := plan.walk(choose)):
            return answers
    return (None,)
