"""Prepared positions of Renovation Ninjas."""

import homegames_nb as hg
from homegames_nb.games.renovation_ninjas.components import (
    MATERIALS,
    ROOMS,
    Day,
    DayKind,
    FloorPlan,
    Hazard,
    HazardKind,
    Order,
    Permit,
    Style,
    Worker,
)
from homegames_nb.games.renovation_ninjas.state import Act, Move

NAME = "renovation_ninjas"
LUMBER, DRYWALL, TILE, FIXTURES = MATERIALS
STRUCTURAL, PLUMBING, ELECTRICAL = Permit
BUILD = Move(Act.BUILD, None, LUMBER, "Shed")


def plan(skill=5, pieces=3, name="Shed", style=Style.MODERN, permit=STRUCTURAL, bonus=0):
    return FloorPlan(name, style, permit, skill, pieces, 0, 0, 0, bonus)


def worker(skill=3, salary=8, happiness=5):
    return Worker("Ada", skill, salary, happiness)


def day(kind="aid", cash=0, roll=0, happiness=0, lost=0):
    return Day("A day", DayKind(kind), cash, roll, happiness, lost)


def hazard(kind="near miss", fine=0, lost=0, turns=0):
    return Hazard("A hazard", HazardKind(kind), fine, lost, turns)


def ready(job=5, skill=3, pieces=3, lumber=6, **more):
    """A contractor who can build."""
    stock = dict.fromkeys(MATERIALS, 0) | {LUMBER: lumber}
    return {
        "plans": (plan(job, pieces),),
        "permits": (STRUCTURAL,),
        "worker": worker(skill),
        "stock": stock,
    } | more


def position(
    *seats, players=2, rolls=(), days=(), hazards=(), cash=(), at=2, game=NAME, settings=None, edit=None
):
    """Seat 0 is to move in round `at`. All want a modern room for $60, and unscripted events do nothing."""

    def prepare(site):
        site.round, site.active, site.first, site.client = (
            at,
            0,
            0,
            site.clients.draw()._replace(satisfaction=4),
        )
        for seat, one in enumerate(site.contractors):
            one.room, one.place, one.satisfaction = ROOMS[seat], seat, 4
            one.order = Order(site.client.name, one.room, Style.MODERN, 60)
            for name, value in (seats[seat] if seat < len(seats) else {}).items():
                setattr(one, name, value)
            one.happiness = one.happiness or (one.worker.happiness if one.worker else 0)
        site.cash.update(enumerate(cash))
        site.days[:] = [*[day()] * 9, *reversed(days)]
        site.hazards[:] = [*[hazard()] * 9, *reversed(hazards)]
        site.dice.script(*rolls)
        if edit:
            edit(site)

    return hg.new_game(
        game, max(players, len(seats)), seed=1, settings=settings, prepare=prepare, stage="turn"
    )


def alone(game, *answers):
    """Seat 0 gives these answers, and the others pass."""
    for answer in answers:
        game.apply(answer)
        while game.decision and game.decision.seat and game.decision.topic == "action":
            game.apply(None)
    return game.view(None)
