"""Prepared positions of Retail: DIY."""

import homegames_nb as hg
from homegames_nb.games.retail_diy import sketches
from homegames_nb.games.retail_diy.components import DEPARTMENTS, Tactic

NAME = "retail_diy"
ROOMY = "=====\n=====\n=E?X="
DOORS = ["entrance", ("E9", "south"), "exit", ("E9", "west")]
SMALLEST = ["aisle", "E9", None, *DOORS, None]


def by_kind(named, usual=0):
    return tuple(named.get(department, usual) for department in DEPARTMENTS)


def position(
    stage,
    players=2,
    plan=ROOMY,
    *,
    cash=100,
    customers=None,
    prices=None,
    holds=None,
    stock=(),
    edit=None,
    settings=None,
    game=NAME,
):
    """Seats go in order, and each has the same store. `stock` gives each seat's cubes, by department."""

    def prepare(retail):
        retail.order, retail.first = tuple(retail.seats), 0
        retail.round = int(stage not in ("first_stores", "bidding"))
        year = retail.market[0]._replace(customers=by_kind(customers or {}), prices=by_kind(prices or {}, 5))
        retail.market = (year, *retail.market[1:])
        retail.strategies = {Tactic(name): seat for name, seat in (holds or {}).items()}
        for seat, shop in enumerate(retail.shops):
            retail.cash[seat] = cash
            if stage != "first_stores":
                shop.store = shop.paid_for = sketches.store(plan)
        for shop, cubes in zip(retail.shops, stock, strict=False):
            free = list(shop.store.aisles)
            for kind, count in enumerate(by_kind(cubes)):
                for left in range(count, 0, -2):
                    shop.stocked[kind] += (free.pop(),) * min(left, 2)
        if edit:
            edit(retail)

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def paid(game, seat, rule):
    """What the seat has paid, or been paid, under the rule."""
    return sum(
        one.amount for one in game.all_transfers() if one.rule == rule and seat in (one.source, one.target)
    )


def idle_until(game, topic):
    """Everyone does as little as they can."""
    while (decision := game.decision).topic != topic:
        idle = {"build": [None], "buy": [None], "free_bid": False}.get(decision.topic)
        game.apply(decision.options[0] if decision.topic == "strategy" else idle)
    return game
