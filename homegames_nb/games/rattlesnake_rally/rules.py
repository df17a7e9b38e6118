"""Rattlesnake Rally from the set-up to the last leg. A visit to the Mechanic is in shack.py."""

from collections.abc import Mapping
from functools import cache, partial

from ...engine import BANK, Choose, Hand, Next, Sealed, SetUp, Subset
from . import topics
from .components import BRANCHES, DEALT, Part, Route, TrackCard
from .scoring import CAP, FLAGS
from .shack import serve, serve_yourself
from .state import Pick, Rally, Reveal, flags_won, next_mechanic, push_time, time_bonus


def set_up(table: SetUp) -> Rally:
    """R4-R9, R11"""
    cards, extra = table.tables.track, table.settings.extra_flags
    track = table.deck("track", [card.with_extra(extra) for card in cards] if extra else cards)
    supplier, mechanic = table.deck("parts", table.tables.parts), table.random_seat()
    return Rally(
        cash=table.accounts(table.settings.starting_cash),
        flags=table.accounts(),
        buggies=table.hands(supplier, DEALT),
        supplier=supplier,
        track=track,
        leg=tuple(track.deal(BRANCHES)),
        times=[0 for _ in table.seats],
        mechanic=mechanic,
        shack=Hand((), supplier.group, mechanic),
        lucky_dip=table.chance("shack"),
        pushes=[0 for _ in table.seats],
        first=mechanic,
    )


async def outfit(rally: Rally) -> Next:
    """R10: with the first leg in sight, everyone puts their spare parts back."""
    if rally.settings.starting_parts < DEALT:
        spares = await Sealed(rally.seats, partial(spares_choice, rally))
        for seat, parts in spares.items():
            for part in parts:
                rally.buggies[seat].remove_secretly(part)
            rally.supplier += parts
            rally.note("R10", "{:who} keeps {} parts.", seat, len(rally.buggies[seat]))
        rally.supplier.shuffle()
    return race


def spares_choice(rally: Rally, seat: int) -> Subset[Part]:
    buggy = rally.buggies[seat]
    spare = max(0, len(buggy) - rally.settings.starting_parts)
    return Subset(seat, topics.PUT_BACK, sorted(buggy), spare, least=spare, most=spare)


async def race(rally: Rally) -> Next:
    """R13, R21-R23, R31, G16, G17: one leg."""
    rally.begin_round()
    for card in rally.ahead:
        picks = await Sealed(rally.seats, partial(route_choice, rally, card))
        drive(rally, card, picks)
    pay_time_bonus(rally)
    if rally.flags_to_go <= 0:
        return FLAGS
    if rally.round >= rally.settings.round_cap:
        return CAP
    rally.times = [0 for _ in rally.seats]
    rally.track.discards += rally.leg
    rally.leg, rally.reveals = tuple(rally.track.deal(BRANCHES)), ()
    rally.note("R23", "The next leg runs through {}.", rally.leg)
    return repair


def route_choice(rally: Rally, card: TrackCard, seat: int) -> Choose[Pick | None]:
    """R14, G5, G6. A seat that must push is asked too, or the others would learn what it lacks."""
    held = rally.buggies[seat].count
    options: list[Pick | None] = []
    for route in card.routes:
        options += picks_of(route.part, held(route.part))
    if not options or rally.settings.may_push:
        options.append(None)
    return Choose(seat, topics.ROUTE, options, card)


@cache
def picks_of(part: Part, held: int) -> tuple[Pick, ...]:
    return tuple(Pick(part, cards) for cards in range(1, held + 1))


def drive(rally: Rally, card: TrackCard, picks: Mapping[int, Pick | None]) -> None:
    """R15-R20, G6"""
    drivers: dict[Part, dict[int, int]] = {}
    for seat, pick in picks.items():
        if pick:
            drivers.setdefault(pick.part, {})[seat] = pick.cards
        else:
            time = push_time(rally, card)
            rally.times[seat] += time
            rally.pushes[seat] += 1
            rally.note("G6", "{:who} pushes the buggy through {}, in time {}.", seat, card, time)
    scored = [0] * len(picks)
    for route in card.routes:
        if committed := drivers.get(route.part):
            spend_parts(rally, route, committed)
            for seat, flags in award_flags(rally, route, committed).items():
                scored[seat] = flags
    rally.last_reveal = Reveal(card, tuple(picks.values()), tuple(scored))
    rally.reveals += (rally.last_reveal,)


def spend_parts(rally: Rally, route: Route, committed: Mapping[int, int]) -> None:
    """R19, R20"""
    part, time, _ = route
    for seat, cards in committed.items():
        for _ in range(cards):
            rally.buggies[seat].remove(part)
        rally.supplier.discards += [part] * cards
        rally.times[seat] += time
        rally.note("R15", "{:who} reveals {} × {}, for time {}.", seat, cards, topics.NAMES[part], time)


def award_flags(rally: Rally, route: Route, committed: Mapping[int, int]) -> dict[int, int]:
    """R16-R18, G7"""
    won = flags_won(rally, route, committed)
    if len(committed) == 1:
        rule, news = "R16", "{:who} is alone on the {} route and scores {}."
    elif len(won) == 1:
        rule, news = "R17", "{:who} has the most cards on the {} route and scores {}."
    else:
        rule, news = "R18", "{:who} ties on the {} route and scores {}."
    for seat, flags in won.items():
        if flags or route.flags:
            rally.pay(BANK, seat, flags, rule, "flags")
            rally.note(rule, news, seat, topics.NAMES[route.part], flags)
    rally.flags_lost += max(0, route.flags - sum(won.values()))
    return won


def pay_time_bonus(rally: Rally) -> None:
    """R21, G8"""
    rally.last_times = times = tuple(rally.times)
    for seat, prize in time_bonus(rally, times).items():
        rally.pay(BANK, seat, prize, "R21")
        rally.note("R21", "{:who} finishes the leg in time {} and takes {:cash}.", seat, times[seat], prize)


async def repair(rally: Rally) -> Next:
    """R24, R29, R30"""
    for customer in rally.customers():
        await serve(rally, customer)
    await serve_yourself(rally)
    rally.mechanic = next_mechanic(rally)
    rally.note("R30", "The shack passes to {:who}.", rally.mechanic)
    return race
