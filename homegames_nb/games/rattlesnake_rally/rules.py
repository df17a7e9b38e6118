"""Rattlesnake Rally from the set-up to the last leg. A visit to the Mechanic is in shack.py, and sums in state.py."""

from collections.abc import Mapping
from functools import partial

from ...engine import BANK, Choose, Ending, Hand, Next, Sealed, SetUp, Subset, replaceable
from . import events, topics
from .components import Part, Pick, Route, TrackCard
from .events import Claim
from .scoring import CAP, FLAGS
from .shack import serve, serve_yourself
from .state import (
    Rally,
    Reveal,
    extra_flags,
    flags_won,
    last_leg,
    leg_length,
    legal_picks,
    next_mechanic,
    parts_dealt,
    parts_kept,
    push_time,
    route_time,
    starting_cash,
    time_bonus,
    waiting_money,
)


@replaceable
def set_up(table: SetUp) -> Rally:
    """R1-R4, R6-R9, R11, G1, G3, G4, G15: secret parts are dealt, a leg is laid out, and a Mechanic is picked."""
    cards, extra = table.tables.track, extra_flags(table)
    track = table.deck("track", [card.with_extra(extra) for card in cards] if extra else cards)
    supplier, mechanic = table.deck("parts", table.tables.parts), table.random_seat()
    return Rally(
        cash=table.accounts(max(0, starting_cash(table))),
        flags=table.accounts(),
        buggies=table.hands(supplier, parts_dealt(table)),
        supplier=supplier,
        track=track,
        leg=tuple(track.deal(max(1, leg_length(table)))),
        times=[0 for _ in table.seats],
        mechanic=mechanic,
        shack=Hand((), supplier.group, mechanic),
        lucky_dip=table.chance("shack"),
        pushes=[0 for _ in table.seats],
        first=mechanic,
    )


@replaceable
async def outfit(rally: Rally) -> Next:
    """R10, R12, G14: with the first leg in sight, everyone puts their spare parts back, this once only."""
    pay_for_waiting(rally)
    if overloaded := [seat for seat in rally.seats if len(rally.buggies[seat]) > parts_kept(rally, seat)]:
        spares = await Sealed(overloaded, partial(spares_choice, rally))
        for seat, parts in spares.items():
            for part in parts:
                rally.buggies[seat].remove_secretly(part)
            rally.supplier += parts
            rally.record("R10", events.PartsKept(seat, len(rally.buggies[seat])))
        rally.supplier.shuffle()
    return race


@replaceable
def pay_for_waiting(rally: Rally) -> None:
    """G18: the bank pays any waiting money before the first leg."""
    for seat in [rally.mechanic, *rally.customers()]:
        if (amount := waiting_money(rally, seat)) > 0:
            rally.pay(BANK, seat, amount, "G18")
            rally.record("G18", events.WaitingPaid(seat, amount))


def spares_choice(rally: Rally, seat: int) -> Subset[Part]:
    buggy = rally.buggies[seat]
    spare = len(buggy) - max(0, parts_kept(rally, seat))
    return Subset(seat, topics.PUT_BACK, sorted(buggy), spare, least=spare, most=spare)


@replaceable
async def race(rally: Rally) -> Next:
    """R12-R14, G2, G16: each branch is raced in turn by secret picks, the bonus is paid, and repairs follow."""
    rally.begin_round()
    for card in rally.ahead:
        picks = await Sealed(rally.seats, partial(route_choice, rally, card))
        drive(rally, card, picks)
    pay_time_bonus(rally)
    if end := ending(rally):
        return end
    lay_next_leg(rally)
    return repair


def route_choice(rally: Rally, card: TrackCard, seat: int) -> Choose[Pick | None]:
    """A seat that must push is asked too, or the others would learn what it lacks."""
    return Choose(seat, topics.ROUTE, legal_picks(rally, seat, card, rally.buggies[seat]), card)


@replaceable
def drive(rally: Rally, card: TrackCard, picks: Mapping[int, Pick | None]) -> None:
    """R15, G6: the picks are revealed, those with no route push, and each route that was taken is settled."""
    drivers: dict[Part, dict[int, int]] = {}
    for seat, pick in picks.items():
        if pick:
            drivers.setdefault(pick.part, {})[seat] = pick.cards
        else:
            time = push_time(rally, card)
            rally.times[seat] += time
            rally.pushes[seat] += 1
            rally.record("G6", events.Pushed(seat, card, time))
    scored = [0] * len(picks)
    for route in card.routes:
        if committed := drivers.get(route.part):
            spend_parts(rally, card, route, committed)
            for seat, flags in award_flags(rally, card, route, committed).items():
                scored[seat] = flags
    rally.last_reveal = Reveal(card, tuple(picks.values()), tuple(scored))
    rally.reveals += (rally.last_reveal,)


@replaceable
def spend_parts(rally: Rally, card: TrackCard, route: Route, committed: Mapping[int, int]) -> None:
    """R19, R20: everyone on a route discards the cards that they committed, win or lose, and their pawn advances."""
    part = route.part
    for seat, cards in committed.items():
        time = route_time(rally, route, cards)
        for _ in range(cards):
            rally.buggies[seat].remove(part)
        rally.supplier.discards += [part] * cards
        rally.times[seat] += time
        rally.record("R15", events.Drove(seat, card, part, cards, time))


@replaceable
def award_flags(rally: Rally, card: TrackCard, route: Route, committed: Mapping[int, int]) -> dict[int, int]:
    """R16-R18, G7: a route's flags go to those who won them, and any that remain are lost."""
    won = flags_won(rally, route, committed)
    if len(committed) == 1:
        rule, claim = "R16", Claim.ALONE
    elif len(won) == 1:
        rule, claim = "R17", Claim.MOST
    else:
        rule, claim = "R18", Claim.TIED
    for seat, flags in won.items():
        if flags or route.flags:
            rally.pay(BANK, seat, flags, rule, "flags")
            rally.record(rule, events.Scored(seat, card, route.part, claim, flags))
    rally.flags_lost += max(0, route.flags - sum(won.values()))
    return won


@replaceable
def pay_time_bonus(rally: Rally) -> None:
    """R21, G2: after a leg's last branch, the bank pays the time bonus."""
    rally.last_times = times = tuple(rally.times)
    for seat, prize in time_bonus(rally, times).items():
        rally.pay(BANK, seat, prize, "R21")
        rally.record("R21", events.BonusPaid(seat, times[seat], prize))


@replaceable
def ending(rally: Rally) -> Ending | None:
    """R31, G17: the game ends after a leg in which anyone reached the winning flags, or after the last one allowed."""
    if rally.flags_to_go <= 0:
        return FLAGS
    return CAP if rally.round >= last_leg(rally) else None


@replaceable
def lay_next_leg(rally: Rally) -> None:
    """R22, R23: the pawns return to zero, and new Track cards replace the old."""
    rally.times = [0 for _ in rally.seats]
    rally.track.discards += rally.leg
    rally.leg, rally.reveals = tuple(rally.track.deal(max(1, leg_length(rally)))), ()
    rally.record("R23", events.LegLaid(rally.leg))


@replaceable
async def repair(rally: Rally) -> Next:
    """R24, R29, R30: the Mechanic serves each customer and then themselves, and the shack passes on."""
    for customer in rally.customers():
        await serve(rally, customer)
    await serve_yourself(rally)
    rally.mechanic = next_mechanic(rally)
    rally.record("R30", events.ShackPassed(rally.mechanic))
    return race
