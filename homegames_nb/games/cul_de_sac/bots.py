"""Cul de Sac's bots: an all-rounder, and six that each test one of the lab's questions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, starmap
from typing import Any, TypeVar

from ...bots import Strategy
from ...engine import Choose, Plan, add_up
from ...engine.rules import steady
from .cells import Cells, Place, cells_in, distance, footprint, footprints, has, in_line, shared, square
from .components import PIPE, STONE, WOOD, Room
from .estimates import races, rounds_left, standings
from .home import Built, Fill
from .offers import Offering
from .plumbing import GARDEN, stretch, stretches
from .scoring import award_floors, full_score, longest_pipe_awards
from .state import Build, Pick, Run, Street, lot_size, multiplier, price, supports_needed, vp_a_point

Move = TypeVar("Move", Fill, Run)
Want = tuple[float, str, int]  # VP a dollar, a good, and how many of it.
URGENT = 99.0  # The worth of a support, without which the home cannot rise.
NEXT_TO_NOTHING = 0.1  # Stands in for the price of a good that is free.
TALL = 7  # The floors of a home that has gone as high as it can.


def closest(points: Cells, filled: Cells, count: int) -> tuple[int, ...]:
    """So many of the points, as near to each other as can be, so that most shapes can cover them all."""
    groups = list(combinations(cells_in(points), max(0, count)))
    if len(groups) < 2:
        return groups[0] if groups else ()
    spreads = [sum(starmap(distance, combinations(group, 2))) for group in groups]
    least = min(spreads)
    tightest = [group for group, spread in zip(groups, spreads, strict=True) if spread == least]
    return max(tightest, key=lambda group: sum([has(filled, cell) for cell in group]))


@lru_cache(maxsize=32)
def remoteness(plan: str, size: int) -> dict[Place, float]:
    """For each place for a room, the mean distance of its points from the middle of the lot."""
    centre, found = (size - 1) / 2, {}
    for place, way in footprints(plan, size).items():
        squares = [*map(square, cells_in(way.points))]
        found[place] = add_up([abs(x - centre) + abs(y - centre) for x, y in squares]) / len(squares)
    return found


@steady
def best_material(view: Street) -> str:
    """Stone, unless a variant scores it no higher than wood."""
    return STONE if vp_a_point(view, STONE) > vp_a_point(view, WOOD) else WOOD


def a_dollar(view: Street, gain: float, good: str) -> float:
    """The gain from one piece, for each dollar of its price."""
    return gain / max(NEXT_TO_NOTHING, price(view, good))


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
        if room.points < supports_needed(view) and rounds_left(view) and floor < self.ceiling:
            return 0
        return room.points if floor >= min(2, self.stone_from) else 5 - room.points

    def total(self, decision: Offering) -> int:
        return decision.totals[0]

    def offer(self, view: Street, decision: Offering) -> Mapping[str, int]:
        """The least that it may, spread over its best rooms: what rivals leave comes back."""
        rooms, waiting = view.face_down[view.seat], view.face_up[view.seat]
        ready = sum([room.points >= supports_needed(view) for room in waiting])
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
            builds = [build for build in builds if waiting[build.room].points < supports_needed(view)]
        sideways = [build for build in builds if build.floor <= height]
        return max(sideways, key=lambda build: (build.floor, -waiting[build.room].points), default=None)

    def place(self, view: Street, decision: Choose[Place]) -> Place:
        """Near the middle, where the next room has most ways to lie, and with its points in line for pipe."""
        home, size, number = view.homes[view.seat], lot_size(view), decision.about.floor
        plan = view.waiting(view.seat, decision.about.room).plan
        ways, remote = footprints(plan, size), remoteness(plan, size)
        lines = in_line(home.pipe_ends(number)) if self.plumbs else 0

        def merit(place: Place) -> float:
            aligned = lines and shared(ways[place].points, lines)
            return 3 * (aligned if aligned < 2 else 2) - remote[place]

        return max(decision.options, key=merit)

    def supports_wanted(self, view: Street) -> list[int]:
        """The empty points to fill so that another floor can go on."""
        home = view.homes[view.seat]
        if view.last_round or home.height >= self.ceiling:
            return []
        top = home.floor(home.height)
        if top.filled == top.plumbing.points:
            return []
        group = closest(top.plumbing.points, top.filled, supports_needed(view))
        return [cell for cell in group if not has(top.filled, cell)]

    def favourite(self, view: Street, floor: int) -> str:
        return best_material(view) if floor >= self.stone_from else WOOD

    def least_gain(self, view: Street) -> float:
        """The VP for a dollar's worth of stock, below which it keeps the stock for a higher floor."""
        return 0 if view.last_round else min(self.fussiness, multiplier(view, min(self.ceiling, TALL)))

    def materials(self, view: Street, floor: int, built: Built) -> tuple[str, ...]:
        """What the room may be filled with, its favourite first."""
        if built.material:
            return (built.material,)
        return (STONE, WOOD) if self.favourite(view, floor) == STONE else (WOOD, STONE)

    def fill(self, view: Street, decision: Choose[Fill | None]) -> Fill | None:
        """Supports first, and then the best room that it can finish."""
        home, stock = view.homes[view.seat], view.stock(view.seat)
        if supports := self.supports_wanted(view):
            for material in self.materials(view, home.height, home.room_at(home.height, supports[0])):
                if stock[material] >= len(supports):
                    return _option(decision, Fill(home.height, supports[0], material))
        best, most = None, 0.0
        for floor, built in home.unfinished():
            empty = built.vacancies
            if empty > stock[WOOD] and empty > stock[STONE]:
                continue
            for material in self.materials(view, floor, built)[: 2 if view.last_round else 1]:
                if empty <= stock[material]:
                    gain = full_score(view, floor, built, material) / empty
                    if gain > most and gain >= self.least_gain(view) * price(view, material):
                        best, most = Fill(floor, cells_in(built.empty)[0], material), gain
        return best and _option(decision, best)

    def pipe(self, view: Street, decision: Choose[Run | None]) -> Run | None:
        """The race that pays best. In the last round, what is left joins up more points."""
        if not self.plumbs:
            return None
        least = self.least_gain(view)
        for gain, floor, way in races(view, view.seat, view.pipe[view.seat]):
            if gain >= least:
                return _option(decision, Run(floor, way.first.start, way.first.end))
        if not view.last_round:
            return None

        def merit(run: Run) -> tuple[bool, int]:
            line, plumbing = stretch(run.start, run.end), view.homes[view.seat].floor(run.floor).plumbing
            return plumbing.reaches_further(line), -line.segments

        return max(filter(None, decision.options), key=merit)

    # Buying.

    def wants(self, view: Street) -> Iterator[Want]:
        """All that it could use in the next round."""
        home, supports = view.homes[view.seat], self.supports_wanted(view)
        for floor, built in home.unfinished():
            material, empty = self.materials(view, floor, built)[0], built.vacancies
            urgent = sum([has(built.points, cell) for cell in supports]) if floor == home.height else 0
            if urgent:
                yield URGENT, material, urgent
            if empty > urgent:
                gain = full_score(view, floor, built, material) / (empty - urgent)
                yield a_dollar(view, gain, material), material, empty - urgent
        if not supports:
            yield from self.wants_for_next_room(view, min(home.height + 1, self.ceiling))
        if self.plumbs:
            for race in races(view, view.seat, view.pipe[view.seat] + view.cash[view.seat]):
                yield a_dollar(view, self.caution * race.gain, PIPE), PIPE, race.extension.segments

    def wants_for_next_room(self, view: Street, floor: int) -> Iterator[Want]:
        rooms = [room for room in view.face_up[view.seat] if self.appeal(view, room, floor)]
        if not (rooms := rooms or view.face_down[view.seat]):
            return
        room, material = (
            max(rooms, key=lambda room: self.appeal(view, room, floor)),
            self.favourite(view, floor),
        )
        urgent = (
            min(room.points, supports_needed(view)) if floor < self.ceiling and rounds_left(view) > 1 else 0
        )
        yield URGENT, material, urgent
        yield multiplier(view, floor), material, room.points - urgent
        if (
            self.plumbs
            and floor > 1
            and floor in award_floors(view)
            and (awards := longest_pipe_awards(view))
        ):
            segments = sum([run.segments for run in stretches(footprint(room.plan).points, GARDEN)])
            rise = multiplier(view, floor) / max(1, multiplier(view, awards[0].floor or 1))
            yield self.caution * awards[0].points * rise / 6, PIPE, segments

    def buy(self, view: Street, decision: Plan) -> tuple[Any, ...]:
        """Down its list of wants, and then stone for later: the top-up takes the place of any cash that it keeps."""
        wants, savings = sorted(self.wants(view), reverse=True), self.savings * (rounds_left(view) > 1)
        spare = (best_material(view), PIPE if self.plumbs else WOOD)

        def next_good(draft: Street, step: Any) -> str | None:
            stock, cash = draft.stock(view.seat), draft.cash[view.seat] - savings
            for _, good, count in wants:
                stock[good] -= count
                if stock[good] < 0 and good in step.options and price(draft, good) <= cash:
                    return good
            for good in spare:
                if good in step.options and 0 < price(draft, good) <= cash:
                    return good
            return None

        return decision.walk(next_good)


def _option(decision: Choose[Move | None], move: Move) -> Move | None:
    """The decision's own copy of a move, which it accepts fastest, or None if a variant forbids the move."""
    return decision.options[decision.options.index(move)] if move in decision.options else None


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
