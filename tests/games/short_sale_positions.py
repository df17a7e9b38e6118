"""Prepared positions in Short Sale. A, B and C are seats 0, 1 and 2."""

import homegames_nb as hg
from homegames_nb.games.short_sale.components import PLACES
from homegames_nb.games.short_sale.loans import new_loan
from homegames_nb.games.short_sale.state import FORECLOSED, UNSOLD, Foreclosure

A, B, C = range(3)
LITERAL = {"rent_multiplier": 1}
# Round numbers, and nothing that moves by itself. A test of one of these settings names it.
PLAIN = {
    "loan_years": 10,
    "buying_hours": 2,
    "quit_margin": 30_000,
    "short_sales": 0,
    "late_bonus": 0,
    "turn_order": "clockwise",
    "start_at": "bank",
}


def home(district, lot):
    """Lots 1-4 are one-family homes, 5 and 6 two-family, and 8 four-family."""
    return 8 * PLACES.index(district) + lot - 1


def position(stage="turn", *, let=None, empty=None, loans=None, seized=None, at=None, card=None, **fields):
    """Three players in round 1, with A first and no short sale. Lists and dicts are edited by key."""
    settings = PLAIN | (fields.pop("settings", None) or {})

    def prepare(city):
        city.first, city.round, city.waiting = A, 1, (A, B, C)
        city.owners = [UNSOLD] * len(city.owners)
        for lot, seat in {**(let or {}), **(empty or {})}.items():
            city.convey(lot, seat)
            city.renters[lot] = city.tables.units[lot] if lot in (let or {}) else 0
        city.loans = {lot: new_loan(principal, 600, 10) for lot, principal in (loans or {}).items()}
        city.foreclosures = [Foreclosure(lot, former, 2) for lot, former in (seized or {}).items()]
        for lot in seized or {}:
            city.owners[lot] = FORECLOSED
        if at:
            city.pawns = [PLACES.index(at)] * 3
        city.events.stack(next(one for one in city.events if one.name == (card or "Banks compete")))
        for name, values in fields.items():
            if isinstance(values, dict):
                for key, value in values.items():
                    getattr(city, name)[key] = value
            else:
                setattr(city, name, values)

    return hg.new_game("short_sale", 3, seed=1, settings=settings, prepare=prepare, stage=stage)


def act(verb, target=0, work=0):
    return [verb, PLACES.index(target) if isinstance(target, str) else target, work]


def paid(game, seat, *rules):
    """What the seat has gained under those rules."""
    transfers = [one for one in game.all_transfers() if one.rule in rules]
    return sum(one.amount * ((one.target == seat) - (one.source == seat)) for one in transfers)
