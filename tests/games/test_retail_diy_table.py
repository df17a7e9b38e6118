"""Retail: DIY at the table: how many clicks a game takes, what is spared, and what the board and the log say."""

import re

import pytest

import homegames_nb as hg
from homegames_nb.controller.commands import Command, Verb
from homegames_nb.controller.controller import Controller
from homegames_nb.controller.scene import seat_scene
from homegames_nb.controller.seating import name_seats
from homegames_nb.controller.session import Session
from homegames_nb.controller.sparing import settled
from homegames_nb.games.retail_diy import DEFINITION
from homegames_nb.games.retail_diy.components import DEPARTMENTS, KINDS
from tests.games.playthroughs import played
from tests.games.retail_diy_positions import DOORS, NAME, SMALLEST, position

MOST_BUTTONS = 9  # With more options than this, the page folds each group under one button.

FIRST_STORE = [
    *["aisle", "E8", "D8", "F8", "D9", "F9", "E7", "D7", None, "floor", "E9", None, "service desk", "E9"],
    *["entrance", ("E9", "south"), "exit", ("D9", "south")],
]
MORE_AISLES = {4: ["aisle", "F7"], 6: ["aisle", "C8", "C9"]}
BIDS_IN = (3, 7)


class Person:
    """Presses only what the panel offers, and counts every click, with those that unfold a group or turn a door."""

    def __init__(self, seed):
        seats = name_seats(["human", "sensible", "sensible", "sensible"])
        self.table, self.clicks = Controller(Session(hg.new_game(NAME, 4, seed).seated(seats=seats))), 0
        self.has_bid = set()

    panel = property(lambda self: self.table.scene()["panel"])

    def click(self, verb, value=None):
        self.clicks += 1
        self.table.do(Command(verb, value))

    def draft(self, steps):
        for step in steps:
            options = self.panel["form"]["options"]
            answer = list(step) if isinstance(step, tuple) else step
            option = next(option for option in options if option["answer"] == answer)
            self.clicks += bool(option["group"]) and len(options) > MOST_BUTTONS
            self.clicks += option["facing"] not in ("", options[0]["facing"])
            self.click(Verb.ADD_STEP, answer)
        self.click(Verb.ANSWER, self.panel["closed"])

    def buy(self):
        """Last year's stock again. Bare aisles get the cheapest kinds that are short, as far as the cash goes."""
        view = self.table.session.decision.view
        shop, prices, shares = view.shops[0], view.market[0].prices, view.shares()
        had = [len(cubes) for cubes in shop.trading.stocked]
        bare = [aisle for aisle in shop.store.aisles if aisle not in sum(shop.trading.stocked, ())]
        cash, steps = view.cash[0] - sum(prices[kind] * had[kind] for kind in KINDS), []
        for kind in sorted(KINDS, key=lambda kind: (had[kind] >= shares[kind], prices[kind])):
            aisles = min(len(bare), max(1, (shares[kind] - had[kind] + 1) // 2), cash // (2 * prices[kind]))
            if aisles > 0:
                steps += [DEPARTMENTS[kind], *bare[:aisles] * 2, None]
                bare, cash = bare[aisles:], cash - 2 * aisles * prices[kind]
        if not steps:
            return self.click(Verb.ANSWER, self.panel["repeated"])
        if any(had):
            self.click(Verb.AS_LAST_TIME)
            self.click(Verb.TAKE_BACK)
        return self.draft(steps[:-1])

    def move(self, topic, year):
        if topic == "first_store":
            self.draft(FIRST_STORE)
        elif topic == "build":
            self.draft(MORE_AISLES.get(year, []))
        elif topic == "buy":
            self.buy()
        elif topic == "bid":
            bids = year in BIDS_IN and year not in self.has_bid
            self.has_bid.add(year)
            self.click(Verb.ANSWER, self.panel["form"]["range"]["low"] if bids else None)
        else:
            offered = [option["answer"] for option in self.panel["form"]["options"]]
            liked = [name for name in ("Creative Accounting", "Blowout Sale") if name in offered]
            self.click(Verb.ANSWER, (liked or offered)[0])

    def play(self):
        session = self.table.session
        while not session.game.result:
            if self.table.ticking:
                self.table.do(Command(Verb.TICK))
            else:
                self.move(session.decision.topic, session.game.round)
        return session.game


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_whole_game_by_hand_takes_under_120_clicks(seed):
    person = Person(seed)
    game = person.play()
    assert (game.round, game.asides.by_bot) == (8, ())
    assert game.result.scores[0] > 5 * game.view(0).settings.starting_cash
    assert person.clicks < 120


def panel_after(game, steps):
    return seat_scene(game, 0, game.decision, steps)["panel"]


def test_a_store_that_leaves_too_little_for_stock_is_cautioned_and_takes_a_second_click():
    panels = {cash: panel_after(position("first_stores", cash=cash), SMALLEST[:-1]) for cash in (6, 60)}
    assert "no cash for stock" in panels[6]["caution"]
    assert (panels[6]["closed"], panels[60]["caution"], panels[60]["closed"][-1]) == ([], "", None)
    roomy = ["aisle", "E9", "F9", "G9", "H9", None, *DOORS]
    assert "at most 1 cube of stock" in panel_after(position("first_stores", cash=29), roomy)["caution"]


def test_a_store_with_no_door_cannot_be_confirmed_at_once():
    assert panel_after(position("first_stores"), ["aisle", "E9"])["closed"] == []


@pytest.mark.parametrize(
    ("stage", "cash", "plan", "spared"),
    [
        ("buying", 4, "E=X", True),
        ("buying", 5, "E=X", False),
        ("building", 0, "E=X", True),
        ("building", 0, "E.X", False),  # A free desk can still be placed.
        ("building", 9, "E=X", False),
    ],
)
def test_a_player_who_can_afford_nothing_is_not_asked(stage, cash, plan, spared):
    game = position(stage, plan=plan, cash=cash)
    assert settled(game, game.decision, alone=False) == [(None,)] * spared


@pytest.mark.parametrize("seed", range(4))
def test_the_log_has_no_empty_news_and_the_board_ranks_the_winner_first(seed):
    game = played(DEFINITION, ["sensible", "random", "sensible"], seed)
    log = str(game.log())
    assert not re.search(r"last 0 |nothing, for|News for year 1[1-9]", log)
    places = re.findall(r">(1st|2nd|3rd)<", DEFINITION.board(game.view(None)))
    assert tuple(seat for seat, place in enumerate(places) if place == "1st") == game.result.winners
