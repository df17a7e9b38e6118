"""The Money Pit's bots: an honest builder, and others that test the lab's questions."""

from ...bots import Strategy
from ...engine import Amount, Choose
from .estimates import (
    Layout,
    is_on_last_tile,
    layout,
    mended,
    next_tile,
    route,
    sound_flooring,
    targets,
    tiles_to_go,
    to_mend_first,
    wall_choice,
)
from .house import FLOOR, PIPE, SYSTEMS, WALL, Layer, Tile
from .market import is_available
from .scoring import tile_points
from .state import MoneyPit, overloads


class Sensible(Strategy):
    """Lays lines while it has the worker, mends what breaks, and adds the extras before it finishes."""

    buys_extras = True
    best_walls = True
    blocking_bid = 0  # What it pays to keep a worker from a rival who is far from finishing.

    def plan(self, view: MoneyPit, decision: Choose[str]) -> str:
        return view.random.choice(decision.options)

    def tile(self, view: MoneyPit, decision: Choose[Tile | None]) -> Tile | None:
        planned = self.layout(view)
        urges = [self.urge(view, tile, planned) if tile else 0 for tile in decision.options]
        return decision.options[urges.index(max(urges))]

    def layout(self, view: MoneyPit) -> Layout:
        house = view.houses[view.seat]
        optional = view.tables.plans[house.plan].optional if self.buys_extras else ()
        extras = [item.name for item in optional if is_available(view, item) and tile_points(view, item) > 0]
        return layout(house, view.tables, tuple(extras))

    def urge(self, view: MoneyPit, tile: Tile, planned: Layout) -> float:
        """How soon it wants a tile. Passing is worth 0."""
        house, (layer, name, mends) = view.houses[view.seat], tile
        if mends is not None:
            if layer is view.tables.plans[house.plan].needs_sound and mends in to_mend_first(view, view.seat):
                return 10
            return self.urge_to_mend(view, tile, planned)
        if layer in SYSTEMS:
            return 9 if name == "tee" and self.next_line(view, layer, planned) else -3
        if layer is FLOOR:
            return 4 if house.flooring or name == sound_flooring(view, view.seat) else -1
        if layer is WALL:
            return 3 if house.walling or name == self.walling(view) else -1
        for cell, item in planned:
            if item.name == name and cell in house.floors and cell not in house.damaged_floors:
                if overloads(view, item, view.tables.floors[house.flooring]):
                    return 1 if item.required else 2
                return 5 + max(0, tile_points(view, item)) / 100
        return -2

    def urge_to_mend(self, view: MoneyPit, tile: Tile, planned: Layout) -> float:
        """Lines come first, since the worker may be gone by the next turn."""
        return 8 if tile.layer in SYSTEMS else 6

    def next_line(self, view: MoneyPit, system: Layer, planned: Layout) -> tuple[int, int] | None:
        return next_tile(mended(view.houses[view.seat].network(system)), targets(planned, system))

    def walling(self, view: MoneyPit) -> str:
        """The best walls, if it has the cash for four of them."""
        cheapest, best, best_price = wall_choice(view)
        return best if self.best_walls and view.cash[view.seat] >= 4 * best_price else cheapest

    def bid(self, view: MoneyPit, decision: Amount) -> int:
        """Little, unless the worker would let the player on turn finish."""
        last_tile = is_on_last_tile(view, view.active)
        if view.seat == view.active:
            return decision.nearest(500 if last_tile else 0)
        return decision.nearest(300 if last_tile else self.blocking_bid)

    def rotation(self, view: MoneyPit, decision: Choose[int]) -> int:
        line = self.next_line(view, decision.about.layer, self.layout(view))
        return line[1] if line and line[1] in decision.options else decision.options[0]

    def place(self, view: MoneyPit, decision: Choose[int]) -> int:
        tile = decision.about
        if tile.layer is WALL or len(decision.options) == 1:
            return decision.options[0]
        if tile.layer in SYSTEMS:
            line = self.next_line(view, tile.layer, self.layout(view))
            liked = [line[0]] if line else []
        else:
            liked = [
                cell for cell, item in self.layout(view) if tile.layer is FLOOR or item.name == tile.name
            ]
        return next((place for place in liked if place in decision.options), decision.options[0])


def _driest_plan(view: MoneyPit, decision: Choose[str]) -> str:
    return min(
        decision.options, key=lambda name: sum(item.water for item in view.tables.plans[name].required)
    )


class Hog(Sensible):
    """Builds the room that needs no water, and leaves its pipes broken to keep the plumber from the rest."""

    blocking_bid = 50

    def plan(self, view: MoneyPit, decision: Choose[str]) -> str:
        return _driest_plan(view, decision)

    def urge_to_mend(self, view: MoneyPit, tile: Tile, planned: Layout) -> float:
        if tile.layer is PIPE and tiles_to_go(view, view.seat) > 2:
            return -1
        return super().urge_to_mend(view, tile, planned)


class Racer(Sensible):
    """Builds the room that needs no water as cheaply as it can, and mends only what stands in its way."""

    buys_extras = False
    best_walls = False

    def plan(self, view: MoneyPit, decision: Choose[str]) -> str:
        return _driest_plan(view, decision)

    def urge_to_mend(self, view: MoneyPit, tile: Tile, planned: Layout) -> float:
        room = view.plan(view.seat).room
        if tile.layer in SYSTEMS:
            needed = route(view.houses[view.seat].network(tile.layer), targets(planned, tile.layer)).cells
        else:
            needed = room.edges if tile.layer is WALL else room.cells
        return 8 if tile.mends in needed else 0.5


class Cautious(Sensible):
    """Mends, but passes rather than build unless it has a deep cushion of cash."""

    cushion = 4000

    def urge(self, view: MoneyPit, tile: Tile, planned: Layout) -> float:
        urge = super().urge(view, tile, planned)
        return urge - 20 if tile.mends is None and view.cash[view.seat] < self.cushion else urge


class Mender(Sensible):
    """Builds the same room as the hog, but mends its pipes."""

    advises = False

    def plan(self, view: MoneyPit, decision: Choose[str]) -> str:
        return _driest_plan(view, decision)


BOTS = {bot.__name__: bot for bot in (Sensible(), Hog(), Racer(), Cautious(), Mender())}
