"""A made-up card game that is sound, and in which one flaw at a time can be planted."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from homegames_nb.engine import BANK, Accounts, Chance, Choose, Currency, Definition, State, setting
from homegames_nb.tables import TableSet

ROUNDS = 6
CHEAP = {"cards.Mint.cost": 6}
DEAR = {"cards.Statue.cost": 26}
LOOPHOLE = {"loophole": 5}


class Card(NamedTuple):
    name: str
    cost: int
    worth: int


@dataclass(frozen=True)
class Settings:
    loophole: int = setting(0, "", "What smuggling gains from round 4, and loses before", (0, 20))


@dataclass(slots=True)
class Fair(State):
    cash: Annotated[Accounts, Currency("${:,}")]
    chance: Chance
    owned: list[list[Card]]


async def play_round(fair):
    """Each job pays $20 on average, and each card is worth what it costs. So no choice matters."""
    fair.begin_round()
    for seat in fair.seats:
        wage, stall = fair.chance.randint(8, 32), fair.chance.sample(fair.tables, 3)
        if await Choose(seat, "job", ["farm", "fish", "smuggle"]) == "smuggle":
            wage += fair.settings.loophole * (1 if fair.round >= 4 else -1)
        fair.pay(BANK, seat, max(wage, 0), "wage")
        if card := await Choose(
            seat, "buy", [*(card for card in stall if card not in fair.owned[seat]), None]
        ):
            fair.pay(seat, BANK, card.cost, "purchase")
            fair.owned[seat].append(card)
    return play_round if fair.round < ROUNDS else None


def sensible(view, decision):
    """It never smuggles, and does not look at prices."""
    return view.random.choice(decision.options[:2] if decision.topic == "job" else decision.options)


FAIR = Definition(
    name="fair",
    players=range(2, 5),
    state=Fair,
    set_up=lambda table: Fair(table.accounts(100), table.chance("fair"), [[] for _ in table.seats]),
    stages=[play_round],
    settings_class=Settings,
    scores=lambda fair: [
        fair.cash[seat] + sum(card.worth for card in fair.owned[seat]) for seat in fair.seats
    ],
    bots={"sensible": sensible},
    tables=TableSet(Path(__file__).parent / "samples" / "fair", lambda cards: cards, cards=Card),
)
