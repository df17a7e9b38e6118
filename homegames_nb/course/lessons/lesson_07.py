"""Lesson 7. What depends on what? Hold-up in Lemon Lots, and weak points in The Money Pit."""

from functools import cache
from statistics import fmean
from typing import Any

from ...catalogue import new_game
from ...controller.seating import name_seats
from ...engine import Game
from ...engine.errors import look_up
from ...engine.wording import listed
from ...games.lemon_lots.components import COPIES
from ...games.lemon_lots.state import Bill, Lots
from ...games.lemon_lots.theory import NEEDING_OTHERS
from ...games.money_pit.grid import CELLS, SIDES, cell_name
from ...games.money_pit.lines import Network
from ...games.money_pit.state import MoneyPit
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..gauges import Gauge, measuring, seats_of
from ..goals import Goal
from ..plans import Chart, Lesson, Position, played_until

SEED, GAMES = 7, 48
SEATS = ("human", "sensible", "sensible", "sensible")
TABLE = ("hoarder", "obliging", "obliging", "obliging")
RULES = {"wallet": 3000, "lowest_bid": 100, "may_refuse": False}  # Unless the student changes them.

STAMPS = (
    ("Wrench", "Wrench"),
    ("Jack", "Tire iron", "Welder", "Welder"),
    ("Jack", "Hoist"),
    ("Funnel", "Pliers", "Charger", "Meter", "Drill"),
)
JOBS = (
    ("Rusty Rambler",),
    ("Rally Reject",),
    ("Smoky Speedster", "Silent Roadster"),
    ("Crusty Cruiser", "Yellow Beetle"),
)

CELL = {cell_name(cell): cell for cell in CELLS}
APPLIANCES = {"A3": "lamp", "B3": "cinema", "E1": "stove", "E5": "heater"}
WIRES = {  # The open sides of each tile. The generator is at D2.
    "C2": "NEW",
    "B2": "EW",
    "A2": "ES",
    "A3": "NE",
    "B3": "EW",
    "D1": "ESW",
    "E1": "SW",
    "D3": "NEW",
    "E3": "SW",
    "E4": "NS",
    "E5": "NS",
}
SPARES = {"C1": "ES", "E2": "NW", "C3": "EW"}  # Each closes a loop.


def _deal_jobs(lots: Lots) -> None:
    lots.stamps = list(STAMPS)
    lots.rack = {tool: COPIES - sum(held.count(tool) for held in STAMPS) for tool in lots.rack}
    lots.active = lots.first = 1
    lots.deck.extend(lots.lot)
    for seat, names in enumerate(JOBS):
        cars = [lots.tables.cars[name] for name in names]
        lots.bills[seat] = tuple(Bill(car, lots.settings.lowest_bid, lots.lacks(seat, car)) for car in cars)
        for car in cars:
            lots.deck.remove(car)
    lots.lot = tuple(lots.deck.deal(len(lots.lot)))


def garage() -> Game:
    """The student owns both Wrenches, and a rival has just asked to rent one."""
    settings = RULES | {"may_refuse": True, "wallet": 1750}
    game = new_game("lemon_lots", 4, SEED, settings, prepare=_deal_jobs, stage="take_turn")
    game.apply(("work", JOBS[1][0]))
    game.apply(("rent", "Wrench"))
    return game.seated(seats=name_seats(SEATS))


def open_jobs(game: Game) -> Any:
    """A table of each unpaid bill, and where its missing stamps can be had."""
    import pandas as pd

    lots = game.view(None)

    def sources(seat: int, tool: str) -> str:
        places = [game.names[owner] for owner in lots.owners(tool, seat)]
        return f"{tool} ({' or '.join(places + ['the rack'] * bool(lots.rack[tool]))})"

    rows = [
        (
            game.names[seat],
            bill.car.name,
            bill.car.points,
            listed([sources(seat, one) for one in bill.missing]),
        )
        for seat, bills in enumerate(lots.bills)
        for bill in bills
    ]
    return pd.DataFrame(rows, columns=["mechanic", "car", "points", "still needs (from)"]).style.hide()


@cache
def _most_held_up() -> float:
    """The most points on rivals' bills that any one player can block alone."""
    lots = garage().view(None)
    return float(
        max(
            sum(
                bill.car.points
                for seat, bills in enumerate(lots.bills)
                for bill in bills
                if any(lots.owners(tool, seat) == [owner] and not lots.rack[tool] for tool in bill.missing)
            )
            for owner in lots.seats
        )
    )


def _lead(game: Game) -> float:
    assert game.result
    scores = list(game.result.scores)
    own = scores.pop(seats_of(game, "hoarder")[0])
    return own - fmean(scores)


@cache
def try_hoarding(**settings: object) -> str:
    """How a bot that corners tools fares against three that do not, under those settings."""
    experiment = measuring("lemon_lots", TABLE, LEAD, SEED, {**RULES, **settings})
    outcomes = [experiment.outcome(number) for number in range(GAMES)]
    wins = sum(one.result.share(one.bots.index("hoarder")) for one in outcomes)
    lead = fmean(LEAD.of(one) or 0 for one in outcomes)
    where = f"{abs(lead):.1f} points {'behind' if lead < 0 else 'ahead of'} the average rival"
    return f"the hoarder wins {wins / GAMES:.0%} of {GAMES} games, and ends {where}."


def basement(spare: str | None = None) -> Game:
    """A house of The Money Pit with four appliances, and perhaps one more wire, at that cell."""
    wires = WIRES if spare is None else WIRES | {spare: look_up("spare cell", spare, SPARES)}
    tiles = frozenset((CELL[name], sum(SIDES[side] for side in sides)) for name, sides in wires.items())

    def rewire(pit: MoneyPit) -> None:
        house = pit.houses[0]
        pit.houses[0] = house._replace(
            items=tuple((CELL[name], item) for name, item in APPLIANCES.items()),
            wires=Network(house.wires.source, tiles),
            pipes=Network(house.pipes.source, frozenset()),
            damaged_floors=frozenset(),
            damaged_walls=frozenset(),
        )

    return new_game("money_pit", 2, SEED, prepare=rewire)


def weak_points(game: Game) -> list[str]:
    """The wires of the first house whose break would cut something off."""
    nodes = game.graph("wiring", player=0).nodes(data=True)
    return sorted(cell_name(cell) for cell, facts in nodes if "loss" in facts)


def try_loop(spare: str) -> Any:
    """Print the weak points before and after one more wire is laid there, and give the new graph."""
    rewired = basement(spare)
    for when, game in (("Before", basement()), ("After", rewired)):
        print(f"{when}: {len(weak_points(game))} weak points:", *weak_points(game))
    return rewired.graph("wiring", player=0)


LEAD = Gauge("The hoarder's lead over the average rival, in points", _lead)

SUMMARY = """**Repair the cars worth the most points.** Cash only breaks ties. A car is repaired once its bill has a
stamp from every tool that it needs. There are two stamps of each tool, and **you own both Wrenches**.

On your turn, do one thing:

- **Bid** on a car. The lowest price takes the job.
- **Work** on one of your bills: buy one stamp from the rack, and rent others from rivals.
- **Buy** a stamp, to keep.

When a rival asks for your tool, name a rent or **refuse**. They may then offer a swap or a favour. The game ends
when the customer's wallet cannot cover the bills.

**Now:** a rival needs only a Wrench to score 8. But your own car needs a Welder, and that rival has both.
"""

WIRING = """**Finish your new room, and score the most points.** An appliance scores only while sound wires join the
cell beneath it to the generator.

On your turn, **buy and lay one tile**, or mend a damaged one. Then a *disaster* may break a tile. There is one
electrician, and only the player with the worst wiring may lay or mend a wire.
"""

OFFERS = """**Build the best house.** You cannot build a room until a rival has turned it face up for you.

1. **Offer** money on one to three of your rooms. Your total must differ from everyone else's.
2. **Accept** the money on one rival's room, which turns it up. You *must*, if there is any.
3. **Construct** and **buy**. Today, click **Suggest a plan** for these.
"""

LESSON = Lesson(
    name=7,
    title="What depends on what?",
    revision=2,
    positions={
        "garage": Position(game=garage, seats=SEATS, summary=SUMMARY, lens="dependence"),
        "wiring": Position(
            game=lambda: played_until(new_game("money_pit", 2, 3), "tile", round=12),
            seats=SEATS[:2],
            summary=WIRING,
            lens="wiring",
        ),
        "offers": Position(
            game=lambda: played_until(new_game("cul_de_sac", 4, SEED), "offer", round=3),
            seats=SEATS,
            summary=OFFERS,
            lens="contracts",
        ),
    },
    charts={"needing_others": Chart(NEEDING_OTHERS, "garage", games=24)},
    exercises={
        "monopoly_wins": Predict(
            title="How often a monopoly wins",
            prompt=(
                "One of four mechanics buys up both copies of the most needed tool. The others must rent it,"
                " the owner must let them, and the rent may be three times the tool's price. How often does"
                " the owner win?"
            ),
            options=("Almost never", "About 1 game in 4", "About half the time", "Almost always"),
        ),
        "held_up": Number(
            title="Held up",
            prompt=(
                "At the start of your game, one player could block more points than any other, just by "
                "refusing every deal. How many points on the open bills could that player block alone?"
            ),
            answer=_most_held_up,
            tolerance=0.1,
            unit="points",
            mistakes=(
                Mistake(
                    lambda: sum(bill.car.points for bills in garage().view(None).bills for bill in bills),
                    "Counted every bill",
                    "That is every open bill. A car is not blocked if its stamp has a second owner, or is on"
                    " the rack.",
                ),
                Mistake(
                    lambda: garage().view(None).tables.cars[JOBS[1][0]].points,
                    "Only the first request",
                    "That is the one car whose mechanic asked you first. Do others need the same tool?",
                ),
            ),
            suppose=lambda _: (
                "In the table, mark each tool that has just one name beside it. Add up those cars' points for"
                " each name, and give the largest total."
            ),
            hints=(
                "A car is not blocked if its stamp can also be had from the rack or from a second owner.",
                "Find the tools with only one name beside them. Add up their cars' points for each owner.",
            ),
            why=(
                "Owning many tools gives no hold on anyone. Owning the *only way* to something does. "
                "Using that against someone who has already taken the job is called *hold-up*."
            ),
        ),
        "make_it_bite": Goal(
            title="Make it bite",
            prompt=(
                "Make cornering a tool a real strategy. Set the rules so that the hoarder ends ahead "
                "of the average rival."
            ),
            game="lemon_lots",
            bots=TABLE,
            measure=LEAD,
            dials={"rent_percent": (100, 200, 300), "may_refuse": (False, True)},
            settings=RULES,
            low=0,
            games=3 * GAMES,
            answer={"rent_percent": 100, "may_refuse": True},
            labels={
                "rent_percent": "The highest rent, in percent of the tool's price",
                "may_refuse": "An owner may refuse to rent",
            },
            hints=(
                "Rent is paid in cash. What wins this game?",
                "The hoarder needs a rule that costs its rivals points, and not dollars.",
            ),
            why=(
                "The same tools, cars and owners give quite another game. The arrows show who depends on "
                "whom, but the rules decide whether that can hurt."
            ),
        ),
        "still_on": Expression(
            title="Still working",
            prompt=(
                "An appliance has just one line to the generator. A disaster breaks one of the house's "
                "wires, picked at random. What is the chance, from 0 to 1, that the appliance still works?"
            ),
            symbols={
                "L": Symbol("wires in its line, counting the one beneath it", 1, 8, 3, "wires"),
                "N": Symbol("wires in the whole house", 9, 20, 10, "wires"),
            },
            answer="1 - L/N",
            mistakes=(
                Mistake(
                    "L/N",
                    "The chance of failing",
                    "That is the chance that the appliance is cut off. You want the opposite.",
                ),
                Mistake(
                    "1 - 1/N",
                    "Only one wire matters",
                    "That supposes that only one wire matters. Any wire of its line will cut it off.",
                ),
                Mistake(
                    "N - L",
                    "A count of wires",
                    "That counts the wires that do not matter. A chance is their share of all the wires.",
                ),
            ),
            hints=(
                "Try the cinema. How many of the house's wires would cut it off, and how many would not?",
                "The chance that the break lands on its line is L/N. You want the opposite.",
            ),
            why="Every wire of a single line must hold, so the farthest appliance is the most fragile.",
        ),
        "best_loop": Choice(
            title="The best loop",
            prompt=(
                "You may lay one more wire. Each of these closes a loop. Which removes the most weak points?"
            ),
            options={
                "C1": (
                    "That joins two wires which already touch the generator. Which wire could you now do"
                    " without?"
                ),
                "E2": "That gives the stove a way round one wire. Another loop goes round more.",
                "C3": "",
            },
            answer="C3",
            hints=(
                "Cover one old wire with a finger. Can the power still reach every appliance?",
                "A loop protects only wires that it lets the power go round. Try each as SPARE below.",
            ),
            why=(
                "Feeding the long line from its far end gives a way round C2, B2 and A2. The wire beneath an "
                "appliance stays a weak point whatever you do."
            ),
        ),
        "way_round": Explain(
            title="A way round",
            prompt=(
                "How is the owner of both Wrenches like a weak point in the wiring, and when is that"
                " harmless? Then predict what would happen to the leader in Cul de Sac if players could"
                " decline every offer, and suggest a rule that would give the leader a way round."
            ),
        ),
    },
)
