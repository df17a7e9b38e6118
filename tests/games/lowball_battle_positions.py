"""Prepared positions of Lowball Battle."""

import homegames_nb as hg
from homegames_nb.games.lowball_battle.components import LOTS, Property, Renovation, Trade
from homegames_nb.games.lowball_battle.state import new_contract

NAME = "lowball_battle"
PLUMBER, MASON, FINISHER, ELECTRICIAN, FRAMER = Trade


def job(trade=FRAMER, crew=1, permit=200, prices=(550, 1150, 2050)):
    """With the defaults, its base cost is $1000."""
    return Renovation(f"Job for a {trade}", trade, crew, permit, *prices)


def lot(*jobs, respect=None, builder=None, earnings=0, chits=0):
    return jobs or (job(),), respect, builder, earnings, chits


def position(stage, *lots, players=2, crews=(), tables=None, game=NAME, settings=None, **accounts):
    """Round 1, with seat 0 first. The office is filled up with small properties, and budgets are twice the cost."""
    settings = {"budget_multiple": 2} | (settings or {})

    def prepare(battle):
        battle.round, battle.starter = 1, 0
        battle.recruits = tuple(battle.seats) if stage == "recruit" else ()
        for name, (jobs, respect, builder, earnings, chits) in zip(LOTS, [*lots, *[lot()] * 4], strict=False):
            card = Property(f"House {name}", len(jobs), respect or 2 * len(jobs) - 1)
            battle.office[name] = contract = new_contract(battle, name, card, jobs)
            contract.builder, contract.earnings, contract.chits = builder, earnings, chits
            contract.bids = {} if builder is None else {builder: earnings}
        battle.crews[: len(crews)] = map(tuple, crews)
        battle.coffee_shop.update({table: tuple(seated) for table, seated in (tables or {}).items()})
        for crew in (*battle.crews, *battle.coffee_shop.values()):
            for trade in crew:
                battle.bag.remove(trade)
        for unit, balances in accounts.items():
            getattr(battle, unit).update(enumerate(balances))

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def sheet(bid=None):
    """A bid on the first lot alone."""
    return dict.fromkeys(LOTS) | {LOTS[0]: bid}
