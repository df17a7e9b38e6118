"""Lemon Lots' tools and cars, as its tables list them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...engine.errors import unknown
from ...tables import TableError

PLAYERS = 4  # R1
COPIES = 2  # R4
SHOWN = 4  # R9
STEP = 5  # G4, G18: of bids and rents, in dollars.
TOOL_TYPES = range(2, 15)  # Enough for a stamp each, and no more than the rack holds.
TOOLS_ON_A_CAR = range(1, 5)


class Action(StrEnum):
    BUY = "buy"  # A stamp, by the tool's name.
    BID = "bid"  # On a car in the lot.
    WORK = "work"  # On the bill for a car.
    RENT = "rent"  # A tool, while working on a bill.


class Move(NamedTuple):
    """R11: an action, and the name of the tool or car that it concerns."""

    action: Action
    name: str


class Picture(StrEnum):
    """What a stamp can show."""

    FUNNEL = "funnel"
    PLIERS = "pliers"
    CHARGER = "charger"
    TIRE_IRON = "tire iron"
    HAMMER = "hammer"
    JACK = "jack"
    DRILL = "drill"
    WRENCH = "wrench"
    METER = "meter"
    SPRAYER = "sprayer"
    WELDER = "welder"
    HOIST = "hoist"


class Body(StrEnum):
    """A car's outline."""

    BUG = "bug"
    SEDAN = "sedan"
    WAGON = "wagon"
    VAN = "van"
    PICKUP = "pickup"
    SPORTS = "sports"


class Paint(StrEnum):
    """A car's colour, which is only for looks."""

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    SKY = "sky"
    BLUE = "blue"
    PURPLE = "purple"
    GREY = "grey"


class Tool(NamedTuple):
    """R5, G2. With no picture, its stamp shows the start of its name."""

    name: Annotated[str, Limits(min_length=1, max_length=20)]
    value: Annotated[int, Limits(ge=STEP, le=1000, multiple_of=STEP)]
    picture: Picture | None


class CarRow(NamedTuple):
    """G3. The tools' names are joined by plus signs."""

    name: Annotated[str, Limits(min_length=1, max_length=40)]
    fault: Annotated[str, Limits(max_length=40)]
    points: Annotated[int, Limits(ge=0, le=99)]
    tools: Annotated[str, Limits(min_length=1)]
    body: Body
    paint: Paint


class Car(NamedTuple):
    """R2, R3"""

    name: str
    fault: str
    points: int
    tools: tuple[str, ...]
    body: Body
    paint: Paint

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Components:
    tools: dict[str, Tool]
    cars: dict[str, Car]
    partners: dict[str, tuple[frozenset[str], ...]]  # For each tool and each car that needs it, its others.
    moves: dict[Action, dict[str, Move]]  # Every move that could be named, legal or not.

    def __repr__(self) -> str:
        return f"<{len(self.tools)} tools, {len(self.cars)} cars>"


def assemble(tools: tuple[Tool, ...], cars: tuple[CarRow, ...]) -> Components:
    deck = [
        Car(name, fault, points, tuple(tool.strip() for tool in needs.split("+")), body, paint)
        for name, fault, points, needs, body, paint in cars
    ]
    if faults := _faults([tool.name for tool in tools], deck):
        raise TableError("\n".join(faults))
    tool_names, car_names = [tool.name for tool in tools], [car.name for car in deck]
    names = {Action.BUY: tool_names, Action.RENT: tool_names, Action.BID: car_names, Action.WORK: car_names}
    return Components(
        tools={tool.name: tool for tool in tools},
        cars={car.name: car for car in deck},
        partners={
            name: tuple(frozenset(car.tools) - {name} for car in deck if name in car.tools)
            for name, _, _ in tools
        },
        moves={action: {name: Move(action, name) for name in names[action]} for action in Action},
    )


def _faults(tools: list[str], cars: list[Car]) -> list[str]:
    faults = [
        f"{table}.csv lists {name} {count} times. Each needs a name of its own."
        for table, names in (("tools", tools), ("cars", [car.name for car in cars]))
        for name, count in Counter(names).items()
        if count > 1
    ]
    if len(tools) not in TOOL_TYPES:
        faults.append(f"tools.csv needs {TOOL_TYPES[0]} to {TOOL_TYPES[-1]} tools, not {len(tools)}.")
    faults += [f"tools.csv: {name} cannot have a + in its name." for name in tools if "+" in name]
    if len(cars) < SHOWN:
        faults.append(f"cars.csv needs at least {SHOWN} cars, to fill the lot.")
    if not any(car.points for car in cars):
        faults.append("cars.csv has no points, so nobody could score.")
    for car in cars:
        if len(car.tools) not in TOOLS_ON_A_CAR or len(set(car.tools)) < len(car.tools):
            faults.append(f"cars.csv: {car} needs 1 to {TOOLS_ON_A_CAR[-1]} different tools, joined by +.")
        faults += [f"cars.csv: {car}: {unknown('tool', one, tools)}" for one in car.tools if one not in tools]
    return faults
