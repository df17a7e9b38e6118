"""Cul de Sac's bots: an all-rounder, and seven that each test one of the lab's questions."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, starmap
from typing import Any, TypeVar

from ...bots import Strategy
from ...engine import Choose, Plan, add_up
from ...engine.rules import steady
from .cells import Cells, Place, cells_in, distance, footprint, footprints, has, in_line, shared, square
from .components import MATERIALS, PIPE, STONE, WOOD, Room
from .estimates import races, rounds_left, standings
from .home import Built, Fill
from .market import Market, room_worth, slack, spread
from .offers import Offering
from .plumbing import GARDEN, stretch, stretches
from .scoring import award_floors, full_score, longest_pipe_awards
from .state import (
    Build,
    Pick,
    Run,
    Street,
    lot_size,
    multiplier,
    price,
    room_points,
    supports_needed,
    vp_a_point,
)

Move = TypeVar("Move", Fill, Run)
Want = tuple[float, str, int]  # VP a dollar, a good, and how many of it.
URGENT = 99.0  # The worth of a support, without which the home cannot rise.
NEXT_TO_NOTHING = 0.1  # Stands in for the price of a good that is free.
ENDING = 2.0  # The dollars that it would give to end the game when ahead, or to go on when behind.
SECOND_BEST = 0.05  # The dollars lost, for each room offered, by the risk that a worse one is turned up.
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
    """Pays for a room when it needs one, adds a floor a round, wood low and stone high, and races for pipe."""

    ceiling = 99  # The highest floor that it builds on.
    stone_from = 4  # The lowest floor on which it prefers stone.
    plumbs = True
    spreads = True  # Whether spare rooms go on the floors that it has already.
    fussiness = 5.0  # The VP that a dollar's worth of stock must bring, before the last round.
    caution = 0.7  # The share of a pipe race's promise that it believes when it buys.
    spite = 0.45  # How much a room for its only rival counts against it. More rivals share this.
    savings = 0

    # Contracts.

    def appeal(self, view: Street, room: Room, floor: int) -> float:
        """How well a room suits a new floor: just enough points to carry the next while low, and many when high."""
        if room.points < supports_needed(view) and rounds_left(view) and floor < self.ceiling:
            return 0
        return room.points if floor >= min(2, self.stone_from) else 5 - room.points

    def amounts(self, view: Street, decision: Offering, usable: int) -> tuple[int, ...]:
        """The dollars for its best room, its next best and so on. How keen it is varies from round to round."""
        market, keenness = Market(view, view.seat), 0.7 + 0.6 * view.random.random()
        first, more = keenness * room_worth(market.slack), keenness * room_worth(market.slack + 1)

        def merit(amounts: tuple[int, ...]) -> float:
            any_room, rooms, dollars = market.prospect(amounts)
            wanted = min(1, usable / len(amounts))
            return (
                wanted * (first * any_room + more * (rooms - any_room)) + dollars - SECOND_BEST * len(amounts)
            )

        most = decision.most_targets
        ways = dict.fromkeys(
            spread(total, rooms) for total in decision.totals[:4] for rooms in (most, min(2, most))
        )
        ways[(decision.totals[0],)] = None
        return max(ways, key=merit)

    def offer(self, view: Street, decision: Offering) -> Mapping[str, int]:
        rooms, waiting = view.face_down[view.seat], view.face_up[view.seat]
        ready = sum([room.points >= supports_needed(view) for room in waiting])
        appeals = [self.appeal(view, room, view.homes[view.seat].height + ready + 1) for room in rooms]
        best = sorted(range(len(rooms)), key=lambda place: -appeals[place])
        amounts = self.amounts(view, decision, usable=len(rooms) - appeals.count(0))
        return dict(zip(map(str, best), amounts, strict=False))

    def accept(self, view: Street, decision: Choose[Pick]) -> Pick:
        """The most money, less what the room does for its owner. It ends the game only when it is ahead."""
        spite = self.spite / (len(view.seats) - 1)
        harm = {owner: spite * room_worth(slack(view, owner)) for owner in view.seats}
        if not view.last_round and (last := [one for one in view.seats if len(view.face_down[one]) == 1]):
            ahead = standings(view)
            for owner in last:
                harm[owner] += -ENDING if ahead[view.seat] == max(ahead) else ENDING
        return max(
            decision.options,
            key=lambda pick: (
                view.offers[pick.owner][pick.place] - harm[pick.owner] + view.random.random() / 4
            ),
        )

    # Construction.

    def room(self, view: Street, decision: Choose[Build | None]) -> Build | None:
        """A new floor if it can. Other rooms wait for theirs, unless there are too many for the rounds left."""
        height, waiting = view.homes[view.seat].height, {room.name: room for room in view.face_up[view.seat]}
        builds = [build for build in decision.options if build and build.floor <= self.ceiling]
        if view.last_round and self.spreads:
            return max(
                builds,
                key=lambda build: self.last_score(view, waiting[build.room], build.floor),
                default=None,
            )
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

    def last_score(self, view: Street, room: Room, floor: int) -> int:
        """What a room would score there, filled from the stock that the rooms above it do not need."""
        stock = view.stock(view.seat)
        for number, built in reversed(view.homes[view.seat].unfinished()):
            fits = [one for one in self.materials(view, number, built) if built.vacancies <= stock[one]]
            if fits and number >= floor:
                stock[fits[0]] -= built.vacancies
        fills = [
            room_points(view, room, material) for material in MATERIALS if room.points <= stock[material]
        ]
        return max(fills, default=0) * multiplier(view, floor)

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
        """Its wants, and then stone that it has rooms for: the top-up takes the place of any cash that it keeps."""
        wants, savings = sorted(self.wants(view), reverse=True), self.savings * (rounds_left(view) > 1)
        rooms = [room.points for room in (*view.face_up[view.seat], *view.face_down[view.seat])]
        vacancies = sum(
            [built.vacancies for _, built in view.homes[view.seat].unfinished() if not built.material]
        )
        room_for = vacancies + sum(sorted(rooms, reverse=True)[: rounds_left(view)])
        spare = (best_material(view), PIPE if self.plumbs else WOOD)

        def next_good(draft: Street, step: Any) -> str | None:
            stock, cash = draft.stock(view.seat), draft.cash[view.seat] - savings
            for _, good, count in wants:
                stock[good] -= count
                if stock[good] < 0 and good in step.options and price(draft, good) <= cash:
                    return good
            for good in spare:
                of_use = good == PIPE or draft.stock(view.seat)[good] < room_for
                if of_use and good in step.options and 0 < price(draft, good) <= cash:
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


class Stingy(Sensible):
    """Always offers the lowest total that it may, spread over as many rooms as it can."""

    def amounts(self, view: Street, decision: Offering, usable: int) -> tuple[int, ...]:
        return spread(decision.totals[0], decision.most_targets)


class Earnest(Sensible):
    """Puts its whole offer on one room, so that it is nearly sure to be taken."""

    def amounts(self, view: Street, decision: Offering, usable: int) -> tuple[int, ...]:
        return (decision.totals[0],)


class Generous(Sensible):
    """Offers the highest total that it can, on one room, and so picks first."""

    def amounts(self, view: Street, decision: Offering, usable: int) -> tuple[int, ...]:
        return (decision.totals[-1],)


class Blocker(Sensible):
    """Takes the leader's offer only when there is no other."""

    def accept(self, view: Street, decision: Choose[Pick]) -> Pick:
        ahead = standings(view)
        leader = max([seat for seat in view.seats if seat != view.seat], key=ahead.__getitem__)
        others = [pick for pick in decision.options if pick.owner != leader]
        return super().accept(view, Choose(view.seat, decision.topic, others or decision.options))


BOTS = {
    bot.__name__: bot
    for bot in (Sensible(), Tower(), Bungalow(), Saver(), Stingy(), Earnest(), Generous(), Blocker())
}
