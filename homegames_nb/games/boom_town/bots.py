"""Boom Town's bots: an all-rounder, and four that each test one of the lab's questions."""

from collections.abc import Mapping

from ...bots import Strategy
from ...engine import Form, Plan, Subset
from .components import DISCARD, Tile
from .estimates import edges, expected_leads, outlook, plain_ballot, popularity, stays, support
from .orders import steps_of
from .state import Order, Phase, Town, Zone, desirability

ByZone = Mapping[str, float]
Development = tuple[Tile | None, str | None]  # A tile and its site.


class Sensible(Strategy):
    """Plays for its lead over the rivals that it fears, and saves its best tokens for close votes."""

    doubt = 0.6  # The share of a zone's desirability that it expects rivals to undo, early in the game.
    loyalty = 10.0  # The desirability that it would give up for a zone all its own.
    follow_up = 0.5  # Houses by which it expects to beat its rivals to a zone that it improves.
    redraw = 4.0  # The lead that it expects from swapping its least useful tile, early in the game.
    whim = 0.6  # The most that chance adds to a house's worth, so that rivals cannot read it.

    def edges(self, view: Town) -> ByZone:
        return edges(view, view.seat, outlook(view))

    def ahead(self, view: Town) -> float:
        """From 1 down to 0: how much of the building is still to come after this turn."""
        return max(0, 1 - view.round / view.settings.construction_turns)

    # Building.

    def order(self, view: Town, decision: Plan) -> tuple[str | None, ...]:
        edge = self.edges(view)
        worth: dict[str, float] = {name: desirability(view, zone) for name, zone in view.zones.items()}
        tile, site = self.development(view, edge, worth)
        return steps_of(view, Order(tile, site, self.houses(view, edge, worth, Order(tile, site))))

    def development(self, view: Town, edge: ByZone, worth: ByZone) -> Development:
        """The tile and zone that add most to its lead, unless a fresh tile promises more."""
        hand, best_worth = view.hand(view.seat), max(worth.values())
        best, choice = self.without_building(view, hand)
        for name, zone in view.zones.items():
            if view.vacant_development_sites(zone) > 0:
                luck = view.random.random() / 10
                for tile in hand:
                    follows = worth[name] + tile.rating > best_worth and view.vacant_sites(zone) > 0
                    gain = tile.rating * (edge[name] + self.follow_up * (follows and tile.rating > 0)) + luck
                    if gain > best:
                        best, choice = gain, (tile, name)
        return choice

    def without_building(self, view: Town, hand: list[Tile]) -> tuple[float, Development]:
        """The best that it can do with no tile built, and what that is worth."""
        if not hand:
            return 0, (None, None)
        return self.redraw * self.ahead(view), (min(hand, key=lambda tile: abs(tile.rating)), DISCARD)

    def houses(self, view: Town, edge: ByZone, worth: ByZone, order: Order) -> tuple[str, ...]:
        """Shares its houses among the zones for the greatest gain, taking in one zone after another."""
        most, popular = view.settings.houses_a_turn, popularity(view, worth)
        in_one_zone = max(1, most - self.breaks_step(view))
        best: list[tuple[float, tuple[str, ...]]] = [(0, ())] * (most + 1)  # With up to 0, 1, 2... houses.
        for name, zone in view.zones.items():
            each = self.appeal(view, zone, worth[name], order)
            leads, before = expected_leads(view, zone, popular[name]), best.copy()
            for here in range(1, in_one_zone + 1):
                for elsewhere, (gain, houses) in enumerate(before[: most - here + 1]):
                    if (total := gain + each * leads[here]) > best[here + elsewhere][0]:
                        best[here + elsewhere] = total, houses + (name,) * here
        return best[-1][1]

    def breaks_step(self, view: Town) -> bool:
        """It cannot beat a rival with just the same houses, so it tosses a coin on splitting its order."""
        holdings = [[zone.houses.count(seat) for zone in view.zones.values()] for seat in view.seats]
        own = holdings[view.seat]
        return any(own) and holdings.count(own) > 1 and view.random.random() < 0.5

    def appeal(self, view: Town, zone: Zone, worth: float, order: Order) -> float:
        """What it expects of a house in the zone, given the tile in this order."""
        own_tile, ahead = order.rating_in(zone), self.ahead(view)
        share = (zone.houses.count(view.seat) + (own_tile > 0) + 0.5) / (len(zone.houses) + 2)
        lasting = (worth + own_tile) * (1 - self.doubt * (0.4 + 0.6 * ahead))
        return lasting + self.loyalty * share * (0.5 + ahead) + self.whim * view.random.random()

    # The committee.

    def object_to(self, view: Town, decision: Subset[str]) -> list[str]:
        """The developments whose fall would help it most, allowing for how the others would vote."""
        edge, standing, points = self.edges(view), view.developments(), outlook(view)
        rivals = [edges(view, seat, points) for seat in view.seats if seat != view.seat]
        gains = {
            name: -tile.rating * edge[zone.name] * (1 - stays(support(tile, zone, rivals) - 2, doubt=2))
            for name, (tile, zone) in standing.items()
            if name not in view.objections
        }
        best = sorted(gains, key=lambda name: -gains[name])[: decision.most]
        return [name for name in best if gains[name] > 0]

    def ballot(self, view: Town, decision: Form) -> dict[str, int]:
        """Casts each token, highest first, where stake times the chance of turning the vote is greatest."""
        edge, points = self.edges(view), outlook(view)
        others = [plain_ballot(view, seat, points) for seat in view.seats if seat != view.seat]
        stakes = {name: one.tile.rating * edge[one.zone] for name, one in view.objections.items()}
        totals = {
            name: sum([paper[name] for paper in others]) + view.random.uniform(-1, 1) for name in stakes
        }
        paper = dict.fromkeys(stakes, 0)
        for token in view.tokens[view.seat]:
            uses = [
                (stakes[name] * (stays(total + vote) - stays(total)), name, vote)
                for name, total in totals.items()
                if not paper[name]
                for vote in view.votes_of(token)
            ]
            gain, name, vote = max(uses, default=(0, "", 0))
            if gain > 0:
                paper[name] = vote
        return paper


class Stacker(Sensible):
    """Piles its houses into one zone, and moves on only when that is full."""

    def houses(self, view: Town, edge: ByZone, worth: ByZone, order: Order) -> tuple[str, ...]:
        def claim(zone: Zone) -> tuple[bool, int, bool, float]:
            improved = order.rating_in(zone) > 0
            return view.vacant_sites(zone) > 0, zone.houses.count(view.seat), improved, view.random.random()

        home = max(view.zones.values(), key=claim)
        return (home.name,) * min(view.settings.houses_a_turn, view.vacant_sites(home))


class Copycat(Sensible):
    """Copies the table's spread of houses, so that no tile can single it out, with one extra in the best zone."""

    def houses(self, view: Town, edge: ByZone, worth: ByZone, order: Order) -> tuple[str, ...]:
        room = {name: view.vacant_sites(zone) for name, zone in view.zones.items()}
        behind = {name: view.random.random() / 2 - edge[name] for name in room}
        behind[max(worth, key=lambda name: worth[name] + order.rating_in(view.zones[name]))] += 1
        houses: tuple[str, ...] = ()
        for _ in range(min(view.settings.houses_a_turn, sum(room.values()))):
            name = max((name for name in room if room[name] > houses.count(name)), key=behind.__getitem__)
            behind[name] -= 1
            houses += (name,)
        return houses


class Dumper(Sensible):
    """Never discards: a tile that it does not want goes to a rival's zone."""

    def without_building(self, view: Town, hand: list[Tile]) -> tuple[float, Development]:
        return 0, (None, None)


class Homebody(Sensible):
    """Objects and votes for its own points alone, whoever is leading."""

    def edges(self, view: Town) -> ByZone:
        if view.phase is Phase.CONSTRUCTION:
            return super().edges(view)
        return {name: zone.houses.count(view.seat) for name, zone in view.zones.items()}


BOTS = {bot.__name__: bot for bot in (Sensible(), Stacker(), Copycat(), Dumper(), Homebody())}
