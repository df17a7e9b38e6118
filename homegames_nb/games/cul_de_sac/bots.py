"""Cul de Sac's bots: an all-rounder, and six that each test one of the lab's questions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeVar

from ...bots import Strategy
from ...engine import Choose, Decision, Plan, add_up
from .cells import ROW, Place, cells_in, distance, footprints
from .components import PIPE, STONE, WOOD, Room
from .estimates import races, rounds_left, standings
from .home import Built
from .offers import Offering
from .plumbing import GARDEN, stretch, stretches
from .scoring import AWARD_FLOORS, full_score
from .state import Build, Fill, Pick, Run, Street, multiplier, price

Move = TypeVar("Move", Fill, Run)
Want = tuple[float, str, int]  # VP a dollar, a good, and how many of it.
URGENT = 99.0  # The worth of a support, without which the home cannot rise.


@lru_cache(maxsize=4096)
def closest(points: int, filled: int, count: int) -> tuple[int, ...]:
    """So many of the points, as near to each other as can be, so that most shapes can cover them all."""

    def awkwardness(group: tuple[int, ...]) -> tuple[int, int]:
        spread = sum(distance(*pair) for pair in combinations(group, 2))
        return spread, -sum(filled >> one & 1 for one in group)

    return min(combinations(cells_in(points), count), key=awkwardness, default=())


@lru_cache(maxsize=8192)
def off_centre(points: int, size: int) -> float:
    cells, centre = cells_in(points), (size - 1) / 2
    return add_up([abs(cell % ROW - centre) + abs(cell // ROW - centre) for cell in cells]) / len(cells)


@lru_cache(maxsize=4096)
def in_line(ends: int, size: int) -> int:
    """The cells that share a row or a column with any of these."""
    lines = 0
    for row, column in [divmod(end, ROW) for end in cells_in(ends)]:
        for step in range(size):
            lines |= 1 << row * ROW + step | 1 << step * ROW + column
    return lines


class Sensible(Strategy):
    """Adds a floor a round, with wood low and stone high, and races for the pipe awards."""

    ceiling = 99  # The highest floor that it builds on.
    stone_from = 4  # The lowest floor on which it prefers stone.
    plumbs = True
    spreads = True  # Whether spare rooms go on the floors that it has already.
    fussiness = 5.0  # The VP that a dollar's worth of stock must bring, before the last round.
    caution = 0.7  # The share of a pipe race's promise that it believes when it buys.
    rooms_offered = 3
    savings = 0

    # Contracts.

    def appeal(self, view: Street, room: Room, floor: int) -> float:
        """How well a room suits a new floor: just enough points to carry the next while low, and many when high."""
        if room.points < view.settings.supports and rounds_left(view) and floor < self.ceiling:
            return 0
        return room.points if floor >= min(2, self.stone_from) else 5 - room.points

    def total(self, decision: Offering) -> int:
        return decision.totals[0]

    def offer(self, view: Street, decision: Offering) -> Mapping[str, int]:
        """The least that it may, spread over its best rooms: what rivals leave comes back."""
        rooms, waiting = view.face_down[view.seat], view.face_up[view.seat]
        ready = sum([room.points >= view.settings.supports for room in waiting])
        floor = view.homes[view.seat].height + ready + 1
        best = sorted(range(len(rooms)), key=lambda place: -self.appeal(view, rooms[place], floor))
        chosen = best[: min(self.rooms_offered, decision.most_targets)]
        return Counter([str(chosen[dollar % len(chosen)]) for dollar in range(self.total(decision))])

    def accept(self, view: Street, decision: Choose[Pick]) -> Pick:
        """The most money. Chance settles ties, so that no rival is starved of rooms by habit."""
        return max(
            decision.options, key=lambda pick: (view.offers[pick.owner][pick.place], view.random.random())
        )

    # Construction.

    def room(self, view: Street, decision: Choose[Build | None]) -> Build | None:
        """A new floor if it can. Other rooms wait for theirs, unless there are too many for the rounds left."""
        height, waiting = view.homes[view.seat].height, {room.name: room for room in view.face_up[view.seat]}
        builds = [build for build in decision.options if build and build.floor <= self.ceiling]
        if upward := [build for build in builds if build.floor > height]:
            best = max(upward, key=lambda build: self.appeal(view, waiting[build.room], build.floor))
            if self.appeal(view, waiting[best.room], best.floor):
                return best
        if not self.spreads:
            return None
        if height < self.ceiling and len(waiting) <= rounds_left(view):
            builds = [build for build in builds if waiting[build.room].points < view.settings.supports]
        sideways = [build for build in builds if build.floor <= height]
        return max(sideways, key=lambda build: (build.floor, -waiting[build.room].points), default=None)

    def place(self, view: Street, decision: Choose[Place]) -> Place:
        """Near the middle, where the next room has most ways to lie, and with its points in line for pipe."""
        home, size, number = view.homes[view.seat], view.settings.lot_size, decision.about.floor
        ways = footprints(view.waiting(view.seat, decision.about.room).plan, size)
        ends = home.floor(number).plumbing.points | (1 << home.tap if number == 1 else 0)
        lines = in_line(ends, size) if self.plumbs else 0

        def merit(place: Place) -> float:
            points = ways[place].points
            return 3 * min(2, (points & lines).bit_count()) - off_centre(points, size)

        return max(decision.options, key=merit)

    def supports_wanted(self, view: Street) -> list[int]:
        """The empty points to fill so that another floor can go on."""
        home = view.homes[view.seat]
        if view.last_round or home.height >= self.ceiling:
            return []
        top = home.floor(home.height)
        group = closest(top.plumbing.points, top.filled, view.settings.supports)
        return [cell for cell in group if not top.filled >> cell & 1]

    def materials(self, floor: int, built: Built) -> tuple[str, ...]:
        """What the room may be filled with, its favourite first."""
        if built.material:
            return (built.material,)
        return (STONE, WOOD) if floor >= self.stone_from else (WOOD, STONE)

    def fill(self, view: Street, decision: Choose[Fill | None]) -> Fill | None:
        """Supports first, and then the best room that it can finish."""
        home, stock = view.homes[view.seat], view.stock(view.seat)
        if supports := self.supports_wanted(view):
            for material in self.materials(home.height, home.room_at(home.height, supports[0])):
                if stock[material] >= len(supports):
                    return _option(decision, Fill(home.height, supports[0], material))
        best, most = None, 0.0
        least = 0 if view.last_round else min(self.fussiness, multiplier(view, self.ceiling))
        for floor, built in home.rooms():
            empty = built.empty.bit_count()
            for material in self.materials(floor, built)[: 2 if view.last_round else 1]:
                if 0 < empty <= stock[material]:
                    gain = full_score(view, floor, built, material) / empty
                    if gain > most and gain >= least * price(view, material):
                        best, most = Fill(floor, cells_in(built.empty)[0], material), gain
        return best and _option(decision, best)

    def pipe(self, view: Street, decision: Choose[Run | None]) -> Run | None:
        """The race that pays best. In the last round, what is left joins up more points."""
        if not self.plumbs:
            return None
        for gain, floor, way in races(view, view.seat, view.pipe[view.seat]):
            if view.last_round or gain >= min(self.fussiness, multiplier(view, self.ceiling)):
                return _option(decision, Run(floor, way.first.start, way.first.end))
        if not view.last_round:
            return None

        def merit(run: Run) -> tuple[bool, int]:
            line, piped = stretch(run.start, run.end), view.homes[view.seat].floor(run.floor).plumbing.piped
            return bool(line.ends & ~piped), -line.segments

        return max(filter(None, decision.options), key=merit)

    # Buying.

    def wants(self, view: Street) -> Iterator[Want]:
        """All that it could use in the next round."""
        home, supports = view.homes[view.seat], self.supports_wanted(view)
        for floor, built in home.rooms():
            material, empty = self.materials(floor, built)[0], built.empty.bit_count()
            urgent = sum([built.points >> cell & 1 for cell in supports]) if floor == home.height else 0
            if urgent:
                yield URGENT, material, urgent
            if empty > urgent:
                gain = full_score(view, floor, built, material) / (empty - urgent)
                yield gain / price(view, material), material, empty - urgent
        if not supports:
            yield from self.wants_for_next_room(view, min(home.height + 1, self.ceiling))
        if self.plumbs:
            for race in races(view, view.seat, view.pipe[view.seat] + view.cash[view.seat]):
                yield self.caution * race.gain / price(view, PIPE), PIPE, race.extension.segments

    def wants_for_next_room(self, view: Street, floor: int) -> Iterator[Want]:
        rooms = [room for room in view.face_up[view.seat] if self.appeal(view, room, floor)]
        room = max(rooms or view.face_down[view.seat], key=lambda room: self.appeal(view, room, floor))
        material = STONE if floor >= self.stone_from else WOOD
        urgent = (
            min(room.points, view.settings.supports) if floor < self.ceiling and rounds_left(view) > 1 else 0
        )
        yield URGENT, material, urgent
        yield multiplier(view, floor), material, room.points - urgent
        if self.plumbs and floor in AWARD_FLOORS[1:]:
            points = next(iter(footprints(room.plan, view.settings.lot_size).values())).points
            segments = sum([run.segments for run in stretches(points, GARDEN)])
            yield self.caution * view.settings.pipe_award * floor / 6, PIPE, segments

    def buy(self, view: Street, decision: Plan) -> tuple[Any, ...]:
        """Down its list of wants, and then stone for later: the top-up takes the place of any cash that it keeps."""
        wants, savings = sorted(self.wants(view), reverse=True), self.savings * (rounds_left(view) > 1)

        def next_good(draft: Street, step: Decision[Any]) -> str | None:
            stock, cash = draft.stock(view.seat), draft.cash[view.seat] - savings
            for _, good, count in wants:
                stock[good] -= count
                if stock[good] < 0 and price(view, good) <= cash:
                    return good
            spare = (STONE, PIPE if self.plumbs else WOOD)
            return next((good for good in spare if price(view, good) <= cash), None)

        return decision.walk(next_good)


def _option(decision: Choose[Move | None], move: Move) -> Move | None:
    """The decision's own copy of a move, which it accepts fastest."""
    return decision.options[decision.options.index(move)]


class Tower(Sensible):
    """Stacks one room on each floor, wood low and stone high, and buys no pipe."""

    plumbs = False
    spreads = False


class Bungalow(Sensible):
    """Builds only on the ground, in stone, with pipes."""

    ceiling = 1
    stone_from = 1


class Saver(Sensible):
    """Keeps $2 back when it buys, until the end is near."""

    savings = 2


class Earnest(Sensible):
    """Puts its whole offer on one room, so that it is nearly sure to be taken."""

    rooms_offered = 1


class Generous(Earnest):
    """Offers the highest total that it can, on one room, and so picks first."""

    def total(self, decision: Offering) -> int:
        return decision.totals[-1]


class Blocker(Sensible):
    """Takes the leader's offer only when there is no other."""

    def accept(self, view: Street, decision: Choose[Pick]) -> Pick:
        ahead = standings(view)
        leader = max([seat for seat in view.seats if seat != view.seat], key=ahead.__getitem__)
        others = [pick for pick in decision.options if pick.owner != leader]
        return super().accept(view, Choose(view.seat, decision.topic, others or decision.options))


BOTS = {
    bot.__name__: bot for bot in (Sensible(), Tower(), Bungalow(), Saver(), Earnest(), Generous(), Blocker())
}
