"""What Renovation Ninjas needs on paper."""

from collections import Counter
from collections.abc import Iterator

from ...drawing import svg
from ...drawing.kit import AlsoNeeded, Cards, Component, Face, Sheet, Tokens, counters, markers, spaces
from ...engine.definition import Rows
from .art import material_picture, permit_picture
from .components import GRADES, ROOMS, Client, FloorPlan, Worker
from .state import Site, displeasure, last_round, starting_satisfaction
from .terms import material_price, salary
from .topics import day_in_words, hazard_in_words, plan_materials

BEADS = 20  # R2: of each grade.


def kit(view: Site, rows: Rows) -> Iterator[Component]:
    tables = view.tables
    yield Cards("Clients", [_client(view, client) for client in tables.clients])
    yield Cards("Floor Plans", [_plan(plan) for plan in tables.plans])
    yield Cards("Workers", [_worker(view, worker) for worker in tables.workers])
    permits = Counter(tables.permits).items()
    yield Cards("Permits", [_pictured(kind, [], copies, permit_picture(kind)) for kind, copies in permits])
    materials = [
        _pictured(kind, [f"Price: ${material_price(view, 0, kind)}"], copies, material_picture(kind))
        for kind, copies in tables.stacks.items()
    ]
    yield Cards("Materials", materials)
    yield Cards(
        "Day-to-day", [_event(day.name, day_in_words(day, displeasure(view, day))) for day in tables.days]
    )
    yield Cards(
        "Hazards",
        [_event(card.name, hazard_in_words(card, displeasure(view, card))) for card in tables.hazards],
    )
    yield Sheet("Contractor's mat", _mat(view), len(view.seats), 190)
    rounds = range(1, last_round(view) + 1)
    lines = [rounds[first : first + 15] for first in range(0, len(rounds), 15)]
    yield Sheet("Rounds: tick each off", spaces(lines, 30), width=190)
    floors = [Face(room.capitalize(), ["Built materials go here, each with its bead"]) for room in ROOMS]
    yield Tokens("Floor pieces", floors, 95, 70)
    beads = [Face(str(value), [grade], BEADS) for value, grade in enumerate(GRADES, 1)]
    yield Tokens("Beads", beads, 19, 12)
    yield markers(view, 3, size=12)
    yield counters("Reminders", {"Assisted: +1": len(view.seats), "Lose a turn": len(view.seats)}, 27, 16)
    yield AlsoNeeded("a die")
    yield AlsoNeeded("paper for debts")


def _client(view: Site, client: Client) -> Face:
    orders = [f"{order.room.capitalize()}: {order.style}, ${order.fee}" for order in client.orders]
    return Face(client.name, [f"Satisfaction: {starting_satisfaction(view, 0, client)}", *orders])


def _plan(plan: FloorPlan) -> Face:
    needs = [f"Style: {plan.style}", f"Permit: {plan.permit}", f"Skill: {plan.skill}"]
    return Face(plan.name, [*needs, f"Build {plan_materials(plan)}", f"Bonus: ${plan.bonus}"])


def _worker(view: Site, worker: Worker) -> Face:
    pay = f"Salary: ${salary(view, worker)}"
    return Face(worker.name, [f"Skill: {worker.skill}", f"Happiness: {worker.happiness}", pay])


def _event(name: str, words: str) -> Face:
    """Its kind, and then a line for each effect."""
    kind, effects = words.removesuffix(".").split(": ")
    return Face(name, [kind, *effects.split(", ")])


def _pictured(name: str, lines: list[str], copies: int, drawing: str) -> Face:
    return Face(name.capitalize(), lines, copies, svg.picture(36, 36, name, svg.placed(18, 18, 1, drawing)))


def _mat(view: Site) -> str:
    satisfaction = max(starting_satisfaction(view, 0, client) for client in view.tables.clients)
    happiness = max(worker.happiness for worker in view.tables.workers)
    tracks = [
        [f"Satisfaction {level}" for level in range(satisfaction + 1)],
        [f"Happiness {level}" for level in range(happiness + 1)],
        ["Next roll −1", "Next roll +0", "Next roll +1"],
    ]
    return spaces(tracks, 54, 1.8)
