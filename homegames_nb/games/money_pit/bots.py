"""The Money Pit's bots: an honest builder, and others that test the lab's questions."""

from ...bots import Strategy
from ...engine import Amount, Choose
from .components import Item
from .estimates import (
    Jobs,
    best_flooring,
    finished_score,
    finishing_lead,
    is_hopeless,
    is_within,
    jobs_left,
    tiles_to_go,
    to_mend_first,
    wall_choice,
)
from .grid import NEIGHBOURS, ROTATIONS, Sides
from .house import FLOOR, ITEM, PIPE, SYSTEMS, WALL, WIRE, Layer, Tile
from .lines import survey
from .market import is_available
from .routes import Gap, Layout, layout, next_gap, targets
from .scoring import house_score, tile_points
from .state import MoneyPit, bid_books, is_reserved, needed_items, overloads, price, works


def _is_a_job(view: MoneyPit, tile: Tile, jobs: Jobs) -> bool:
    """Whether the tile brings the viewer's plan nearer to its end."""
    if tile.mends is not None:
        return tile.mends in jobs[tile.layer]
    if tile.layer is ITEM:
        return view.tables.items[tile.name].required
    return bool(jobs[tile.layer] - view.houses[view.seat].laid(tile.layer))


def _last_score(view: MoneyPit, tile: Tile | None, planned: Layout) -> float:
    """What the viewer's house would score after its last tile. A pass is a little safer than a useless one."""
    seat, house = view.seat, view.houses[view.seat]
    now = sum(house_score(view, seat))
    if tile is None:
        return now + 0.5
    if tile.mends is not None:
        return sum(house_score(view.with_house(seat, house.flipped(tile.layer, tile.mends)), seat))
    if is_within(view, seat, 1) and _is_a_job(view, tile, jobs_left(view, seat)):
        return finished_score(view, seat)
    ready = [item for cell, item in planned if cell in house.floors and works(view, seat, cell, item)]
    return now + sum(tile_points(view, item) for item in ready if item.name == tile.name)


def _fit(gap: Gap, openings: Sides) -> int:
    """How many of the route's sides a tile turned this way would serve."""
    return (openings & gap.sides).bit_count() if openings & gap.inlet else 0


class Sensible(Strategy):
    """Races for the street's power, bids for the workers that it needs, and finishes when that would win."""

    buys_extras = True
    best_walls = True
    least_extra = 8  # The points that make an optional item worth a turn.
    safe_lead = 10  # With this much to spare at the finish, it drops all other work.
    job_bid = 60  # The most that it bids for a worker, for each job that it has for them.
    blocking_bid = 0  # The least that it bids.

    def plan(self, view: MoneyPit, decision: Choose[str]) -> str:
        """At random, but less often a plan whose extras and floors a rival will want too."""
        taken = [house.plan for house in view.houses]
        return max(decision.options, key=lambda name: view.random.random() - taken.count(name) / 3)

    def tile(self, view: MoneyPit, decision: Choose[Tile | None]) -> Tile | None:
        planned = self.layout(view)
        if view.finisher is not None:
            return max(decision.options, key=lambda tile: _last_score(view, tile, planned))
        urges = {tile: self.urge(view, tile, planned) if tile else 0 for tile in decision.options}
        if is_within(view, view.seat, 3):
            lead, jobs = finishing_lead(view, view.seat), jobs_left(view, view.seat)
            for tile, urge in urges.items():
                if tile and urge > 0 and _is_a_job(view, tile, jobs):
                    if lead >= self.safe_lead:
                        urges[tile] += 20
                    elif lead < 0 and sum(map(len, jobs.values())) == 1:
                        urges[tile] = -0.5  # To finish would be to lose.
        return max(urges, key=urges.__getitem__)

    def layout(self, view: MoneyPit) -> Layout:
        """The items that it means to have working, and where."""
        seat, house, plan = view.seat, view.houses[view.seat], view.plan(view.seat)
        points = {item: tile_points(view, item) for item in plan.optional if self.buys_extras}
        needed = needed_items(view, seat)
        powered = [
            name for cell, name in house.items if cell in plan.room.cells and cell not in house.unpowered
        ]
        owed = sum(item.watts for item in needed if item.name not in powered and not is_reserved(view, item))
        extras = [
            item
            for item in points
            if points[item] >= self.least_extra
            and is_available(view, item)
            and item.watts <= max(0, view.watts_left - owed)
        ]
        extras.sort(key=points.__getitem__, reverse=True)
        planned = layout(house, plan, (*needed, *extras))
        if house.unpowered:
            return tuple(entry for entry in planned if not is_hopeless(view, seat, *entry))
        return planned

    def urge(self, view: MoneyPit, tile: Tile, planned: Layout) -> float:
        """How soon it wants a tile. Passing is worth 0."""
        house, (layer, name, mends) = view.houses[view.seat], tile
        if mends is not None:
            if layer is view.tables.plans[house.plan].needs_sound and mends in to_mend_first(view, view.seat):
                return 10
            return self.urge_to_mend(view, tile)
        if layer in SYSTEMS:
            gap = self.gap(view, layer, planned)
            if not gap or max(_fit(gap, way) for way in ROTATIONS[name]) < min(3, gap.sides.bit_count()):
                return -3
            return 8 + (layer is WIRE) + 1 / (2 + price(view, tile))  # The cheapest shape that serves.
        if layer is FLOOR:
            return 4 if house.flooring or name == best_flooring(view, view.seat) else -1
        if layer is WALL:
            return 3 if house.walling or name == self.walling(view) else -1
        for cell, item in planned:
            if item.name == name and cell in house.floors and cell not in house.damaged_floors:
                return self.urge_to_install(view, cell, item)
        return -2

    def urge_to_install(self, view: MoneyPit, cell: int, item: Item) -> float:
        """Power goes to whoever connects first, and what is too heavy for its floor is safest bought last."""
        house = view.houses[view.seat]
        racing = item.watts > 0 and not is_reserved(view, item)
        running_out = racing and view.watts_left < 2 * item.watts
        if running_out:
            return 11 if cell in survey(house.wires).live else 0.5
        if overloads(view, item, view.tables.floors[house.flooring]):
            return 3.2 if racing else 1 + (not item.required)
        return 5 + 2 * racing + max(0, tile_points(view, item)) / 100 if item.is_appliance else 3.1

    def urge_to_mend(self, view: MoneyPit, tile: Tile) -> float:
        """Lines come first, while it has the worker. The old house can wait until its points are needed."""
        if tile.layer in SYSTEMS:
            return 7.9 + (tile.layer is WIRE)
        room = view.plan(view.seat).room
        if tile.mends in (room.edges if tile.layer is WALL else room.cells):
            return 3.5
        return 0.6 if tile.layer is FLOOR else 0.7

    def gap(self, view: MoneyPit, system: Layer, planned: Layout) -> Gap | None:
        return next_gap(view.houses[view.seat].network(system), targets(planned, system))

    def walling(self, view: MoneyPit) -> str:
        """The best walls, if it has the cash for four of them."""
        cheapest, best, best_price = wall_choice(view)
        return best if self.best_walls and view.cash[view.seat] >= 4 * best_price else cheapest

    def bid(self, view: MoneyPit, decision: Amount) -> int:
        """A random part of what the worker is worth, so that rivals cannot just top it."""
        seat, system = view.seat, decision.about.layer
        if (
            is_within(view, view.active, 1) and finishing_lead(view, view.active) >= 0
        ):  # The game is at stake.
            return decision.nearest(view.cash[seat] * view.random.uniform(0.5, 1))
        jobs = jobs_left(view, seat)[system] | view.houses[seat].damaged(system)
        worth = self.job_bid * len(jobs) * bid_books(view)
        spare = view.cash[seat] - price(view, decision.about)
        return decision.nearest(max(self.blocking_bid, min(spare, worth * view.random.uniform(0.3, 1.3))))

    def rotation(self, view: MoneyPit, decision: Choose[int]) -> int:
        """Along its route, with any spare opening towards the rest of the room."""
        system = decision.about.layer
        if not (gap := self.gap(view, system, self.layout(view))):
            return decision.options[0]
        bare = view.plan(view.seat).room.cells - view.houses[view.seat].laid(system)
        inward = sum(side for side, beyond, _ in NEIGHBOURS[gap.cell] if beyond in bare)
        return max(decision.options, key=lambda way: (_fit(gap, way), (way & inward).bit_count()))

    def place(self, view: MoneyPit, decision: Choose[int]) -> int:
        tile = decision.about
        if tile.layer is WALL or len(decision.options) == 1:
            return decision.options[0]
        planned = self.layout(view)
        if tile.layer in SYSTEMS:
            gap = self.gap(view, tile.layer, planned)
            liked = [gap.cell] if gap else []
        else:
            hungriest = sorted(planned, key=lambda entry: -entry[1].watts)
            liked = [cell for cell, item in hungriest if tile.layer is FLOOR or item.name == tile.name]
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

    def urge_to_mend(self, view: MoneyPit, tile: Tile) -> float:
        if tile.layer is PIPE and tiles_to_go(view, view.seat) > 2:
            return -1
        return super().urge_to_mend(view, tile)


class Racer(Sensible):
    """Builds the room that needs no water as cheaply as it can, and mends only what stands in its way."""

    buys_extras = False
    best_walls = False

    def plan(self, view: MoneyPit, decision: Choose[str]) -> str:
        return _driest_plan(view, decision)

    def urge_to_mend(self, view: MoneyPit, tile: Tile) -> float:
        return 8 if _is_a_job(view, tile, jobs_left(view, view.seat)) else 0.5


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
