"""Lesson 3. What should this cost? A cost curve finds the one mispriced room of Real Estate Madness."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import median
from typing import Any

from ...analysis.predictions import Point, Prediction
from ...balance.experiment import Experiment
from ...bots.strategy import usual_bots
from ...catalogue import find_game, new_game
from ...drawing.palette import BLUE, GREY, RED
from ...engine import Game, HomegamesError
from ...engine.answers import whole
from ...engine.configuring import configure
from ...engine.errors import look_up
from ...engine.set_up import Configuration
from ...engine.wording import counted
from ...games.archideck.components import Card
from ...games.real_estate_madness import state
from ...games.real_estate_madness.components import GOODS
from ...games.real_estate_madness.settings import Settings
from ...plots.layout import axis, figure, layout, literal
from ..cases import Symbol
from ..exercises import Choice, Explain, Expression, Mistake, Number, Predict
from ..plans import Chart, Lesson, Position, played_until

PLANTED, PLANTED_VALUE = "Bathroom", 48
PLAYERS, TURNS, GAMES, SEED = 4, 6, 40, 3
HAUL = 3  # The tokens that a trip to market brings.
WAGE = Settings().wage
SALE = ("R31", "R32", "R33", "R34")  # The rules that pay out at the end.


def _valued(values: dict[str, int]) -> Configuration:
    """The lesson's short game, with new values for those rooms."""
    definition = find_game("real_estate_madness")
    assert definition.tables
    rows = definition.tables.load().rows
    rooms = [{**row, "value": values.get(str(row["name"]), row["value"])} for row in rows["rooms"]]
    tables = definition.tables.from_rows({**rows, "rooms": rooms})
    return configure(definition, PLAYERS, {"turns": TURNS}, tables)


def _start() -> Game:
    return Game(_valued({PLANTED: PLANTED_VALUE}), SEED)


@cache
def _rooms() -> dict[str, tuple[int, float, float]]:
    """Each room's value, the cost that its card shows, and the turns of one worker that it takes."""
    game, rooms = _start(), {}
    for name, room in game.view(None).tables.rooms.items():
        printed = game.formula("floor_cost", room=name).at(t=0)
        wages = game.formula("break_even", room=name).at(L=HAUL) - printed
        rooms[name] = room.value, printed, wages / WAGE
    return rooms


def _costs(wage: float) -> dict[str, float]:
    return {name: printed + wage * work for name, (_, printed, work) in _rooms().items()}


def _returns(wage: float) -> dict[str, float]:
    return {name: _rooms()[name][0] / cost for name, cost in _costs(wage).items()}


def cost_curve(wage: float) -> Any:
    """What each room sells for against what it costs, if a worker's turn is worth that wage."""
    if not isinstance(wage, int | float) or not 0 <= wage <= 100:
        raise HomegamesError(f"The wage must be a number from 0 to 100, not {wage!r}.")
    costs, returns = _costs(wage), _returns(wage)
    usual, far = median(returns.values()), 1.05 * max(costs.values())
    best = max(returns, key=returns.__getitem__)
    line = {
        "type": "scatter",
        "mode": "lines",
        "name": f"The usual room: {usual:.2f} times its cost",
        "x": [0, far],
        "y": [0, usual * far],
        "line": {"color": GREY, "dash": "dot"},
    }
    dots = {
        "type": "scatter",
        "mode": "markers+text",
        "name": "Rooms (point at one)",
        "x": list(costs.values()),
        "y": [value for value, _, _ in _rooms().values()],
        "text": [f"{literal(name)}<br>{returns[name]:.2f} times" * (name == best) for name in costs],
        "textposition": "top left",
        "hovertext": [
            literal(f"{name} costs ${cost:.2f} and sells for ${_rooms()[name][0]}")
            for name, cost in costs.items()
        ],
        "hoverinfo": "text",
        "marker": {"color": [RED if name == best else BLUE for name in costs], "size": 11, "opacity": 0.8},
    }
    title = f"The best bargain, if a worker's turn is worth ${wage:g}"
    axes = {"xaxis": axis("Cost, in dollars"), "yaxis": axis("Sells for, in dollars")}
    return figure({"data": [line, dots], "layout": layout(title, height=400, **axes)})


@cache
def _planners(room: str, value: int) -> tuple[float, ...]:
    """The share of a win that each bot had who planned the room."""
    configuration = _valued({PLANTED: PLANTED_VALUE, room: value})
    bots = usual_bots(configuration.definition, PLAYERS)
    experiment, shares = Experiment(configuration, tuple(bots), SEED), []
    for number in range(GAMES):
        game = experiment.play(number, bots, record=False)
        assert game.result
        houses = game.at(PLAYERS).view(None).houses
        shares += [game.result.share(seat) for seat, house in enumerate(houses) if room in house]
    return tuple(shares)


def try_room(room: str, cut: int = 0) -> str:
    """How often bots plan the room, with so many dollars cut from its value, and how those bots fare."""
    value = look_up("room", room, _rooms())[0]
    if whole(cut) not in range(value + 1):
        raise HomegamesError(f"The cut must be a whole number from 0 to {value}, not {cut!r}.")
    shares, plans = _planners(room, value - int(cut)), GAMES * PLAYERS
    words = f"{room} at ${value - cut}: in {len(shares)} of {plans} plans ({len(shares) / plans:.0%})."
    if not shares:
        return words
    return f"{words} Those {counted(len(shares), 'player')} won {sum(shares) / len(shares):.0%} of the time."


def mend_room(room: str, cut: int) -> None:
    print("As it is:    ", try_room(room))
    if cut:
        print("With the cut:", try_room(room, cut))


def _fair_value() -> float:
    return median(_returns(WAGE).values()) * _costs(WAGE)[PLANTED]


@cache
def _track() -> tuple[Card, ...]:
    """Archideck's Frame, Patio and Deck."""
    return tuple(new_game("archideck", 2, SEED).view(None).tables.scoring)


def scoring_cards() -> Any:
    import pandas as pd

    return pd.DataFrame({card.name: {"Cost, in units": card.cost, "VP": card.points} for card in _track()}).T


@cache
def _dearest_deck() -> float:
    """The cost of a Deck at which its points cost as much as a Frame's."""
    import sympy

    game = new_game("archideck", 2, SEED)
    frame, deck = (game.formula("units_per_point", level=level) for level in (1, 3))
    others = {one.symbol: one.value for one in deck.quantities if str(one.symbol) != "c3"}
    (cost,) = sympy.solve(deck.expression.subs(others) - frame.value)
    return float(cost)


def _by_formula(start: Game) -> list[Point]:
    markup = sum(_costs(WAGE).values()) / sum(_costs(0).values())
    return [(printed, markup * printed) for printed in (0, 45)]


def _spending(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """After each turn: the printed cost of the steps built, and how far cash and tokens lag behind wages."""
    view = game.view(None)
    prices = dict(zip(GOODS, (*view.resale, 1), strict=True))
    transfers = [one for one in game.all_transfers() if one.round and one.rule not in SALE]
    for seat in seats:
        built: Counter[int] = Counter()
        gained: Counter[int] = Counter()
        for one in transfers:
            worth = prices[one.unit] * one.amount * ((one.target == seat) - (one.source == seat))
            gained[one.round] += worth
            built[one.round] -= worth * (one.rule == "R17")
        printed = behind = 0
        for turn in range(1, game.round + (game.ending is not None)):
            printed += built[turn]
            behind += state.regular_workers(view, seat) * state.wage(view, seat) - gained[turn]
            yield printed, behind


SUMMARY = f"""**Have the most money after {TURNS} turns.** You start with $20 and three workers.

1. **Plan:** click three to five rooms, with **about seven steps in all**. A finished room pays its value at the
   end. An unfinished one costs its penalty. Your Association's card adds a bonus or a fine.
2. **Each turn, place your workers.** *Day Labor* earns ${WAGE}. A *market* lets you bid for a lot of wood, stone
   or copper. *Building* does one step of a room, if you have what that step shows.
3. Builders work before the markets open, so **buy in one turn and build in the next**.

Leftovers sell for $1 a wood, $2 a stone and $3 a copper. You can say no to all hiring and trading.
"""

YARD = """**Own the cards with the most victory points (VP).** There is no money.

1. **Play** the materials in your hand. Each is one *unit* to spend.
2. **Buy** a card with units. A Frame scores, and can be *upgraded* to a Patio and then to a Deck, which uses it up.
3. **End your turn**, and confirm your plan. **Suggest a plan** shows what a bot would do.
"""

SPENDING = Prediction(
    title="What building had really cost, after each turn",
    x="Printed cost of the steps built, in dollars",
    y="Dollars behind Day Labor alone",
    formula=_by_formula,
    observe=_spending,
    means=False,
)

LESSON = Lesson(
    name=3,
    revision=2,
    title="What should this cost?",
    positions={
        "house": Position(
            game=_start,
            seats=("human", "sensible", "sensible", "sensible"),
            summary=SUMMARY,
            lens="floor_cost",
        ),
        "yard": Position(
            game=lambda: played_until(new_game("archideck", 2, SEED), "turn", round=7),
            seats=("human", "sensible"),
            summary=YARD,
            lens="recipes",
        ),
    },
    charts={"spending": Chart(SPENDING, "house", games=12)},
    exercises={
        "broken_wins": Predict(
            title="How often a bargain wins",
            prompt=(
                "One room in this game sells for far too much, and any of the four players may plan it. "
                "Among good players, how often does someone who plans it win?"
            ),
            options=("About 1 game in 4", "About 2 games in 4", "About 3 games in 4", "Almost always"),
        ),
        "true_cost": Expression(
            title="A room's true cost",
            prompt=(
                "Write a formula for a room's true cost in dollars: what its card shows, and the wages "
                f"that your workers give up. Day Labor pays \\${WAGE}."
            ),
            symbols={
                "p": Symbol("the printed cost, in dollars", 3, 30, 10, "dollars"),
                "t": Symbol("steps to build", 1, 4, 2, "steps"),
                "n": Symbol("tokens needed", 1, 12, 6, "tokens"),
                "L": Symbol("tokens that one trip to market brings", 1, 6, 3, "tokens a trip"),
            },
            answer=f"p + {WAGE}*t + {WAGE}*n/L",
            mistakes=(
                Mistake(
                    f"p + {WAGE}*t",
                    "Left out the shopping",
                    "That pays the builders. Workers also give up a wage on each trip to market.",
                ),
                Mistake(
                    f"p + {WAGE}*t + {WAGE}*n*L",
                    "Multiplied by the haul",
                    "The more tokens a trip brings, the *fewer* trips you need. So divide by *L*.",
                ),
                Mistake(
                    f"p + {WAGE}*t + {WAGE}*n",
                    "A trip for every token",
                    "That sends a worker for each token. One trip brings *L* of them.",
                ),
                Mistake(
                    "p + t + n/L",
                    "Turns, not dollars",
                    "You have counted the workers' turns. Each of them costs a wage.",
                ),
                Mistake(
                    f"{WAGE}*t + {WAGE}*n/L",
                    "Only the wages",
                    "That is the wages alone. The printed cost is paid too.",
                ),
            ),
            hints=(
                "Workers do two jobs for a room. They build its steps, and they fetch its tokens.",
                (
                    "Six tokens at three a trip take two trips, so there are n/L trips. Each trip and each"
                    " step loses one wage. Add both kinds to p."
                ),
            ),
            why=(
                "What you give up to do something is its *opportunity cost*. Here it is more than half of "
                "the bill, and no card shows it."
            ),
        ),
        "planted": Choice(
            title="The tampered room",
            prompt="Which room did we tamper with?",
            options={
                "Attic Bedroom": "It needs few tokens, but two steps. Is a worker's turn really free?",
                PLANTED: "",
                "Great Hall": "It sells for a lot, but it costs a lot. How far is it from the line?",
                "Nursery": "It is cheap, but it sells for little. How far is it from the line?",
                "Olympic Sized Swimming Pool": "The largest number need not be the wrong one.",
            },
            answer=PLANTED,
            hints=(
                "The chart is only as good as its costs. What could a worker earn in a turn?",
                f"Set WAGE to {WAGE}, run that cell again, and find the dot far above the line.",
            ),
            why=(
                "Counting the wages pulls the other rooms close to one line. That leaves this one on its own."
            ),
        ),
        "fair_value": Number(
            title="A fair value",
            prompt="What should that room sell for, to lie on the line with the others? Answer in dollars.",
            answer=_fair_value,
            tolerance=1.5,
            mistakes=(
                Mistake(
                    lambda: _costs(WAGE)[PLANTED],
                    "Gave its cost",
                    "That is its cost. A room on the line sells for more than it costs: the legend says how"
                    " many times.",
                ),
                Mistake(
                    PLANTED_VALUE,
                    "Gave its tampered value",
                    "That is what it sells for now, far above the line.",
                ),
                Mistake(
                    lambda: median(_returns(0).values()) * _costs(0)[PLANTED],
                    "Left the wage at 0",
                    "You have read the chart with free workers. Set `WAGE` first.",
                ),
            ),
            suppose=lambda value: (
                f"At ${value:,.0f} it would sell for {value / _costs(WAGE)[PLANTED]:.2f} times its cost. The"
                f" usual room sells for {median(_returns(WAGE).values()):.2f} times."
            ),
            hints=(
                f"With WAGE at {WAGE}, point at the room's dot to read its true cost.",
                "Multiply that cost by the number in the chart's legend.",
            ),
            why=(
                "That is close to its value in the real game. The other nineteen cards told you what this "
                "one should say."
            ),
        ),
        "dearest_deck": Number(
            title="The dearest Deck",
            prompt=(
                "Suppose that you raise the cost of the Deck's own upgrade. At how many units would a "
                "VP in a Deck cost just as much as a VP in a Frame? Leave out the cost of playing cards."
            ),
            answer=_dearest_deck,
            tolerance=0.01,
            unit="units",
            mistakes=(
                Mistake(
                    lambda: _track()[0].cost * _track()[2].points,
                    "Left out the cards used up",
                    "That is what the whole Deck may cost. The Frame and the Patio that it uses up are part"
                    " of that.",
                ),
                Mistake(
                    lambda: _dearest_deck() + _track()[0].cost,
                    "Left out the Frame",
                    "You have allowed for the Patio. That Patio had used up a Frame too.",
                ),
            ),
            suppose=lambda units: (
                "With the Frame and the Patio, a VP in a Deck would then cost"
                f" {(units + _track()[0].cost + _track()[1].cost) / _track()[2].points:.2f} units. In a Frame"
                f" it costs {_track()[0].cost}."
            ),
            hints=(
                "What would you pay in Frames for as many VP as a Deck has?",
                "A Deck also uses up a Frame and a Patio. Take both of their costs off that total.",
            ),
            why="The cards that an upgrade uses up are its hidden cost, as wages were a room's.",
        ),
        "good_evidence": Explain(
            title="Good evidence",
            prompt=(
                "A designer says: “Players with this card win only their fair share, so its price must "
                "be right.” Use your results to reply. What two things would you check instead?"
            ),
        ),
    },
)
