"""Boom Town's bots: an all-rounder, and four that each test one of the lab's questions."""

from collections.abc import Mapping, Sequence
from math import inf
from operator import itemgetter

from ...bots import Strategy
from ...engine import Form, Plan, Subset
from .components import DISCARD, Tile
from .estimates import (
    at_stake,
    edges,
    expected_leads,
    outlook,
    plain_ballot,
    popularity,
    stays,
    support,
)
from .orders import steps_of
from .state import (
    Order,
    Phase,
    Town,
    Zone,
    construction_turns,
    desirability,
    house_zones,
    houses_a_turn,
    tile_sites,
    votes_of,
)
from .supposing import Prospect, house_weights, lifts, prospect, quota, takes_any

ByZone = Mapping[str, float]
Prospects = Mapping[str, Prospect]
Development = tuple[Tile | None, str | None]  # A tile and its site.


def own_lift(view: Town, order: Order, zone: Zone) -> int:
    """What the order's tile would add to the zone's desirability."""
    return lifts(view, order.tile)[zone.name] if order.tile and order.site == zone.name else 0


def open_rooms(view: Town, prospects: Prospects) -> dict[str, int]:
    """The room in each zone, which is none where the viewer may not build."""
    allowed = house_zones(view, view.seat)
    return {name: prospects[name].room if name in allowed else 0 for name in view.zones}


class Sensible(Strategy):
    """Plays for its lead over the rivals that it fears, and saves its best tiles and tokens for when they count."""

    doubt = 0.6  # The share of a zone's desirability that it expects rivals to undo, early in the game.
    loyalty = 5.0  # The desirability that it would give up for a zone all its own.
    follow_up = 0.5  # Houses by which it expects to beat its rivals to a zone that it improves.
    redraw = 2.0  # The lead that it expects from discarding a bad tile and not building, early in the game.
    patience = 7.0  # The lead that a point of rating gains by being kept until rivals cannot answer it.
    fair_tile = 3  # The size of rating that it expects to draw.
    bluff = 1.5  # The most by which it shifts its guess at a total, so that rivals cannot read its ballot.
    whim = 2.5  # The most that chance adds to a house's worth, so that rivals cannot read it.

    def edges(self, view: Town, points: Sequence[float]) -> ByZone:
        return edges(view, view.seat, points)

    def ahead(self, view: Town) -> float:
        """From 1 down to 0: how much of the building is still to come after this turn."""
        return max(0, 1 - view.round / max(1, construction_turns(view)))

    # Building.

    def order(self, view: Town, decision: Plan) -> tuple[str | None, ...]:
        edge = self.edges(view, outlook(view))
        worth: dict[str, float] = {name: desirability(view, zone) for name, zone in view.zones.items()}
        prospects = {name: prospect(view, name, len(zone.houses)) for name, zone in view.zones.items()}
        tile, site = self.development(view, edge, worth, prospects)
        return steps_of(view, Order(tile, site, self.houses(view, edge, worth, prospects, Order(tile, site))))

    def development(self, view: Town, edge: ByZone, worth: ByZone, prospects: Prospects) -> Development:
        """The tile and zone that add most to its lead, unless a fresh tile promises more."""
        hand, best_worth = view.hand(view.seat), max(worth.values())
        least, otherwise = self.without_building(view, hand)
        effects, options = [(tile, lifts(view, tile), self.regret(view, tile)) for tile in hand], []
        for name, zone in view.zones.items():
            if takes_any(view, zone, hand):
                luck, lead = view.random.random() / 10, edge[name]
                # A tile that makes this the best zone draws its own houses there.
                to_beat = best_worth - worth[name] if prospects[name].room else inf
                for tile, lifted, regret in effects:
                    lift = lifted[name]
                    gain = lift * (lead + self.follow_up if lift > to_beat else lead) + luck - regret
                    if gain > least:
                        options.append((gain, tile, name))
        for _, tile, name in sorted(options, key=itemgetter(0), reverse=True):
            if name in tile_sites(view, view.seat, tile) and takes_any(view, view.zones[name], [tile]):
                return tile, name
        return otherwise

    def regret(self, view: Town, tile: Tile) -> float:
        """What it loses by swapping the tile for a fresh one now. Strong tiles do most when played last."""
        return self.patience * (abs(tile.rating) - self.fair_tile) * self.ahead(view)

    def without_building(self, view: Town, hand: list[Tile]) -> tuple[float, Development]:
        """The best that it can do with no tile built, and what that is worth."""
        for tile in sorted(hand, key=lambda tile: abs(tile.rating)):
            gain = self.redraw * self.ahead(view) - self.regret(view, tile)
            if tile.rating < 0 < gain and DISCARD in tile_sites(view, view.seat, tile):
                return gain, (tile, DISCARD)
        return 0, (None, None)

    def houses(
        self, view: Town, edge: ByZone, worth: ByZone, prospects: Prospects, order: Order
    ) -> tuple[str, ...]:
        """Shares its houses among the zones for the greatest gain, taking in one zone after another."""
        most, popular = max(0, houses_a_turn(view, view.seat)), popularity(worth, prospects)
        in_one_zone, ahead = most - (self.breaks_step(view) and most > 1), self.ahead(view)
        best: list[tuple[float, tuple[str, ...]]] = [(0, ())] * (most + 1)  # With up to 0, 1, 2... houses.
        for name in house_zones(view, view.seat):
            before = best.copy()
            each = self.appeal(view, view.zones[name], worth[name], prospects[name], order, ahead)
            leads = expected_leads(prospects[name].gains, round(popular[name], 1))
            for here in range(1, in_one_zone + 1):
                added = each * leads[here]
                for count in range(here, most + 1):
                    gain, houses = before[count - here]
                    if gain + added > best[count][0]:
                        best[count] = gain + added, houses + (name,) * here
        return best[-1][1]

    def breaks_step(self, view: Town) -> bool:
        """It cannot beat a rival with just the same houses, so it tosses a coin on splitting its order."""
        twins, housed = list(view.seats), False
        for zone in view.zones.values():
            own = zone.houses.count(view.seat)
            twins, housed = [seat for seat in twins if zone.houses.count(seat) == own], housed or own > 0
            if len(twins) == 1:
                return False
        return housed and view.random.random() < 0.5

    def appeal(
        self, view: Town, zone: Zone, worth: float, prospect: Prospect, order: Order, ahead: float
    ) -> float:
        """What it expects of a house in the zone, given the tile in this order."""
        own_tile = own_lift(view, order, zone)
        share = (zone.houses.count(view.seat) + (own_tile > 0) + 0.5) / (len(zone.houses) + 2)
        lasting = (worth + own_tile) * (1 - self.doubt * (0.4 + 0.6 * ahead))
        hoped = lasting + self.loyalty * share * (0.5 + ahead)
        return prospect.times * hoped + prospect.bonus + self.whim * view.random.random()

    # The committee.

    def object_to(self, view: Town, decision: Subset[str]) -> list[str]:
        """The developments whose fall would help it most, allowing for how the others would vote."""
        points = outlook(view)
        edge, standing = self.edges(view, points), view.developments()
        rivals = [edges(view, seat, points) for seat in view.seats if seat != view.seat]
        gains, needed = {}, quota(view)
        for name, (tile, zone) in standing.items():
            lift = lifts(view, tile)[zone.name]
            if lift * edge[zone.name] < 0 and name in decision.items and name not in view.objections:
                falls = 1 - stays(support(lift, zone.name, rivals) - 2, needed, doubt=2)
                gains[name] = -lift * edge[zone.name] * falls
        best = sorted(gains, key=lambda name: -gains[name])[: decision.most]
        return [name for name in best if gains[name] > 0]

    def ballot(self, view: Town, decision: Form) -> dict[str, int]:
        """Casts each token, highest first, where stake times the chance of turning the vote is greatest.

        It keeps a token for each objection of its own.
        """
        points, agenda, needed = outlook(view), at_stake(view), quota(view)
        edge = self.edges(view, points)
        others = [plain_ballot(view, seat, points, agenda) for seat in view.seats if seat != view.seat]
        stakes = {name: lift * edge[zone] for name, (zone, lift) in agenda.items()}
        totals = {
            name: sum([paper[name] for paper in others]) + view.random.uniform(-self.bluff, self.bluff)
            for name in stakes
        }
        paper, tokens = dict.fromkeys(stakes, 0), view.tokens[view.seat]
        as_it_is = {name: stays(total, needed) for name, total in totals.items()}
        own = [name for name in stakes if view.seat in view.objections[name].by and stakes[name] < 0]
        for spent, token in enumerate(tokens):
            votes, owed = votes_of(view, token), [name for name in own if not paper[name]]
            must_pay = len(owed) >= len(tokens) - spent and min(votes, default=0) < 0
            uses = [
                (stakes[name] * (stays(totals[name] + vote, needed) - as_it_is[name]), name, vote)
                for name in (owed if must_pay else stakes)
                if not paper[name]
                for vote in votes
                if vote * stakes[name] > 0
            ]
            gain, name, vote = max(uses, default=(0, "", 0))
            if gain > 0:
                paper[name] = vote
        return paper


class Stacker(Sensible):
    """Piles its houses into one zone, and moves on only when that is full."""

    def houses(
        self, view: Town, edge: ByZone, worth: ByZone, prospects: Prospects, order: Order
    ) -> tuple[str, ...]:
        rooms = open_rooms(view, prospects)

        def claim(zone: Zone) -> tuple[bool, int, bool, float]:
            improved = own_lift(view, order, zone) > 0
            return rooms[zone.name] > 0, zone.houses.count(view.seat), improved, view.random.random()

        home = max(view.zones.values(), key=claim)
        return (home.name,) * min(houses_a_turn(view, view.seat), rooms[home.name])


class Copycat(Sensible):
    """Copies the table's spread of houses, so that no tile can single it out, with one extra in the best zone."""

    def houses(
        self, view: Town, edge: ByZone, worth: ByZone, prospects: Prospects, order: Order
    ) -> tuple[str, ...]:
        rooms = open_rooms(view, prospects)
        behind = {name: view.random.random() / 2 - edge[name] for name in rooms}
        behind[max(worth, key=lambda name: worth[name] + own_lift(view, order, view.zones[name]))] += 1
        houses: tuple[str, ...] = ()
        for _ in range(min(houses_a_turn(view, view.seat), sum(rooms.values()))):
            name = max((name for name in rooms if rooms[name] > houses.count(name)), key=behind.__getitem__)
            behind[name] -= 1
            houses += (name,)
        return houses


class Dumper(Sensible):
    """Never discards: a tile that it does not want goes to a rival's zone."""

    def without_building(self, view: Town, hand: list[Tile]) -> tuple[float, Development]:
        return 0, (None, None)


class Homebody(Sensible):
    """Objects and votes for its own points alone, whoever is leading."""

    def edges(self, view: Town, points: Sequence[float]) -> ByZone:
        if view.phase is Phase.CONSTRUCTION:
            return super().edges(view, points)
        seat, weights = view.seat, house_weights(view)
        return {name: weights[name][seat] * zone.houses.count(seat) for name, zone in view.zones.items()}


BOTS = {bot.__name__: bot for bot in (Sensible(), Stacker(), Copycat(), Dumper(), Homebody())}
