"""Studies that go on from a game in progress, and studies by score."""

from dataclasses import dataclass
from typing import Annotated

import pytest

import homegames_nb as hg
from homegames_nb.controller.commands import Command, Verb
from homegames_nb.controller.controller import Controller
from homegames_nb.controller.session import Session
from homegames_nb.engine import BANK, Accounts, Choose, Currency, Deck, Definition, Dice, Hand, State
from tests.planted_games import FAIR


def begun(game=FAIR, step=24, players=4):
    return hg.simulate(game, ["sensible"] * players, 1, seed=3, jobs=1).replay(0).at(step)


def test_a_run_goes_on_from_the_position_under_fresh_chance():
    game = begun()
    run = hg.simulate(game, ["sensible"] * 4, 12, jobs=1)
    assert len({one.result.scores for one in run.outcomes}) == 12
    assert run.replay(5).at(game.step).view(None).cash == game.view(None).cash
    assert game.step == 24


@dataclass
class Showdown(State):
    deck: Deck[int]
    hands: list[Hand[int]]


async def show(showdown):
    showdown.begin_round()
    await Choose(0, "ready", ["yes", "no"])


def deal(table):
    deck = table.deck("cards", range(10))
    return Showdown(deck, table.hands(deck, 1))


SHOWDOWN = Definition(
    name="showdown",
    players=range(2, 3),
    state=Showdown,
    set_up=deal,
    stages=[show],
    scores=lambda showdown: [max(hand) for hand in showdown.hands],
)


def test_what_a_seat_cannot_see_is_dealt_afresh():
    game = hg.new_game(SHOWDOWN, seed=1)
    mine, theirs = (max(hand) for hand in game.view(None).hands)
    ends = {
        seat: {one.result.scores for one in hg.simulate(game, ["random"] * 2, 150, seat=seat).outcomes}
        for seat in (None, 0)
    }
    assert ends == {None: {(mine, theirs)}, 0: {(mine, card) for card in range(10) if card != mine}}


@pytest.mark.parametrize("name", hg.catalogue())
def test_every_game_goes_on_from_its_middle(name):
    players = hg.catalogue()[name].players[0]
    whole = hg.simulate(name, ["sensible"] * players, 1, seed=2, jobs=1).replay(0)
    study = hg.Study(whole.at(whole.step * 2 // 3), games=2, seat=0, jobs=1)
    forecast = study.forecast(study.definition.measures[0].name, study.what_ifs[0])
    assert not forecast.failures and forecast.figures


def test_a_forecast_starts_from_now_and_a_shock_moves_it_from_its_round():
    game = begun()
    table = hg.Study(game, games=40, seat=1, jobs=1).forecast("cash", "everyone's cash doubles", at=6).table
    usual, shocked = (rows.set_index("round") for _, rows in table.groupby("case"))
    assert usual.index[0] == game.round and (usual.low <= usual["median"]).all()
    assert shocked["mean"][5] == usual["mean"][5]
    assert shocked["mean"][6] == pytest.approx(usual["mean"][6] + usual["mean"][5])


def test_a_setting_counts_from_the_position_on():
    def smuggler(view, decision):
        return "smuggle" if decision.topic == "job" else None

    table = hg.Study(begun(), [smuggler] * 4, 10, jobs=1).forecast("cash", {"loophole": 7}).table
    usual, changed = (rows["mean"].iloc[-1] for _, rows in table.groupby("case"))
    assert changed - usual == pytest.approx(3 * 7)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: hg.Study(begun(step=48)), "over"),
        (lambda: hg.Study(begun(), ["sensible"] * 3), "4 players"),
        (lambda: hg.Study(begun(), settings={"cards.Mint.cost": 1}), "tables cannot change"),
        (lambda: hg.Study(FAIR, seat=0), "in progress"),
        (lambda: hg.Study(FAIR, objective="fun"), "score"),
        (lambda: hg.Study(begun()).forecast("cahs"), "cash"),
        (lambda: hg.Study(begun()).forecast("cash", "everyone's cash doubles", at=2), "later"),
    ],
)
def test_what_cannot_be_asked_is_refused(ask, words):
    with pytest.raises(hg.HomegamesError, match=words):
        ask()


def test_the_lens_forecasts_for_the_viewer_and_forgets_at_the_next_move():
    game = hg.play(begun(), ["human", *["sensible"] * 3]).game
    controller = Controller(Session(game, {}))
    controller.do(Command(Verb.FORECAST, "everyone's cash halves"))
    while controller.progress is not None:
        controller.do(Command(Verb.WORK))
    lens = controller.lenses.scene()
    same = eval(lens["code"].format(table="controller.session"))
    assert lens["what_if"]["words"].startswith(same.headline) and lens["figure"] == same.chart()
    controller.do(Command(Verb.BOT_CHOOSES))
    assert "figure" not in controller.lenses.scene()


@dataclass
class Wager(State):
    cash: Annotated[Accounts, Currency()]
    dice: Dice


async def wager(game):
    """The long shot wins $1 five times in six, and otherwise loses $11."""
    game.begin_round()
    for seat in game.seats:
        if await Choose(seat, "bet", ["fold", "bet"]) == "bet":
            game.pay(*((seat, BANK, 11) if game.dice.roll() == 1 else (BANK, seat, 1)), "bet")


def careful(view, decision):
    return "fold"


def reckless(view, decision):
    return "bet"


WAGER = Definition(
    name="wager",
    players=range(2, 3),
    state=Wager,
    set_up=lambda table: Wager(table.accounts(11), table.dice()),
    stages=[wager],
    scores=lambda game: game.cash,
    bots={"careful": careful, "reckless": reckless},
)


def test_by_score_a_bot_that_wins_often_and_loses_money_is_beaten():
    by_wins, by_score = (
        hg.Study(WAGER, games=600, objective=aim, jobs=1).tournament(["careful", "reckless"])
        for aim in ("wins", "score")
    )
    assert list(by_wins.graph.edges) == [("reckless", "careful")]
    assert list(by_score.graph.edges) == [("careful", "reckless")]


def test_by_score_searches_aim_at_the_score():
    assert hg.Study(WAGER, [careful] * 2, 40, jobs=1).exploits().bots
    assert not hg.Study(WAGER, [careful] * 2, 40, objective="score", jobs=1).exploits().bots
    runs = (
        hg.simulate(WAGER, ["search:200", careful], 20, objective=aim, jobs=1) for aim in ("wins", "score")
    )
    by_wins, by_score = (sum(one.result.scores != (11, 11) for one in run.outcomes) for run in runs)
    assert by_wins == 20 and by_score <= 3


def test_a_measure_sees_the_final_state_and_the_events():
    def cards_owned(outcome):
        return sum(map(len, outcome.state.owned))

    def happenings(outcome):
        return len(outcome.events)

    assert (
        12
        < hg.Study(FAIR, games=8, jobs=1).claim(cards_owned, above=0, margin=1, players=False).estimate[0]
        < 20
    )
    sweep = hg.Study("rattlesnake_rally", players=2, games=2, jobs=1).sweep(
        {"winning_flags": [5, 30]}, happenings
    )
    assert sweep.table.value[0] < sweep.table.value[1]
