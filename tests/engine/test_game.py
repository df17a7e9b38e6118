import copy
import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

import homegames_nb as hg
from homegames_nb.engine import Choose, Game, runner
from tests.helpers import europoly, play_randomly, play_until, story
from tests.toys import BAZAAR, GARDENS

GAMES = ["europoly", BAZAAR, GARDENS]


@pytest.mark.parametrize("definition", GAMES)
@pytest.mark.parametrize("copier", [Game.fork, copy.copy, copy.deepcopy])
def test_a_copy_is_independent_and_continues_identically(definition, copier):
    game = play_randomly(hg.new_game(definition, 3, seed=4), 7)
    before, twin = story(game), copier(game)
    play_randomly(twin, seed=9)
    assert story(game) == before
    assert story(play_randomly(game, seed=9)) == story(twin)


def test_a_secret_payment_is_in_its_two_parties_ledgers_alone():
    async def bribe(bazaar):
        bazaar.pay(0, 1, 1, "bribe", secret=True)

    game = hg.new_game(replace(BAZAAR, stages=[bribe]), 3, seed=1)
    knows = ["bribe" in set(game.ledger(seat=viewer).rule) for viewer in (0, 1, 2, "public", None)]
    assert knows == [True, True, False, False, True]


def test_a_move_that_is_interrupted_in_the_rules_is_taken_back():
    interrupts = [KeyboardInterrupt]

    async def pay_up(bazaar):
        bazaar.pay(0, 1, await Choose(0, "gift", [1, 2]), "gift")
        if interrupts:
            raise interrupts.pop()
        await Choose(1, "thanks", ["yes", "no"])

    game = hg.new_game(replace(BAZAAR, stages=[pay_up]), 3, seed=1)
    before = story(game)
    with pytest.raises(KeyboardInterrupt):
        game.apply(1)
    assert story(game) == before
    game.apply(2)
    assert (game.decision.topic, game.answers) == ("thanks", [(0, 2)])


def test_a_pickled_game_continues_identically():
    game = play_until(europoly(seed=2), "bid")
    twin = pickle.loads(pickle.dumps(game))
    assert twin.definition is game.definition
    assert story(play_randomly(twin)) == story(play_randomly(game))


@pytest.mark.parametrize("definition", GAMES)
def test_at_gives_every_earlier_moment(definition):
    game, moments = hg.new_game(definition, 2, seed=2), []
    while game.decision and game.step < 120:
        moments.append(story(game))
        game.fork()
        play_randomly(game, 1, seed=game.step)
    assert [story(game.at(step)) for step in range(len(moments))] == moments


@pytest.mark.parametrize("definition", GAMES)
def test_answers_replay_through_json(definition):
    game, twin = play_randomly(hg.new_game(definition, 3, seed=5)), hg.new_game(definition, 3, seed=5)
    for seat, answer in json.loads(json.dumps(game.answers)):
        twin.apply(answer, seat=seat)
    assert story(twin) == story(game)


def test_plain_play_copies_nothing_and_a_fork_replays_one_stage(monkeypatch):
    copies, real = [], runner.copy_state
    monkeypatch.setattr(runner, "copy_state", lambda state: copies.append(1) or real(state))
    game = europoly(200)
    assert not copies
    game.fork()
    replayed, submit = [], Game._submit
    monkeypatch.setattr(Game, "_submit", lambda *arguments: replayed.append(1) or submit(*arguments))
    game.fork()
    assert len(replayed) < 30


@pytest.mark.parametrize(
    ("answer", "seat", "reason"), [("fly", None, "choose 'roll'"), ("roll", 7, "nothing to decide")]
)
def test_an_illegal_move_says_why_and_changes_nothing(answer, seat, reason):
    game = europoly()
    with pytest.raises(hg.IllegalMove, match=reason):
        game.apply(answer, seat=seat)
    assert story(game) == story(europoly())


def test_a_finished_game_takes_no_moves():
    game = europoly(10**6)
    assert (game.decision, game.decisions) == (None, [])
    with pytest.raises(hg.IllegalMove, match="over"):
        game.apply("roll")


def test_a_rule_that_raises_leaves_the_game_as_it_was():
    broken = hg.catalogue()["europoly"].variant("broken", dividend=lambda euro, seat: 1 / 0)
    game = hg.new_game(broken, 2, seed=3)
    before = story(game)
    with pytest.raises(hg.HomegamesError, match=r"step 0 of seed 3\. ZeroDivisionError"):
        game.apply("dividend")
    assert story(game) == before
    game.apply("lawyer")
    assert game.step == 1


def test_a_view_is_detached():
    game = europoly(50)
    view, before = game.view(0), story(game)
    view.cash[0] = 0
    view.hands[0].clear()
    view.holdings[0].clear()
    assert story(game) == before
    earlier = game.view(1)
    play_randomly(game, 30)
    assert earlier == game.at(50).view(1) != game.view(1)


def test_a_decision_is_worded_for_its_own_moment():
    game = play_until(europoly(), "move")
    decision, prompt = game.decision, game.fork().decision.prompt
    play_randomly(game, 40)
    assert decision.prompt == prompt


def test_the_ledger_sums_to_the_balances_and_the_series_ends_now():
    game = europoly(400)
    ledger, series, cash = game.ledger(), game.series(), game.view(None).cash
    assert list(ledger.columns) == ["step", "round", "source", "target", "amount", "unit", "rule"]
    assert list(series.columns) == ["round", "measure", "holder", "value"]
    for seat in range(3):
        assert (
            ledger.amount[ledger.target == seat].sum() - ledger.amount[ledger.source == seat].sum()
            == cash[seat]
        )
    assert series.query("measure == 'cash' and round == @game.round").value.tolist() == list(cash.values())
    assert not series.duplicated(["round", "measure", "holder"]).any()


def test_a_game_played_without_a_journal_makes_the_same_one_when_asked():
    game = europoly(200)
    quiet = play_randomly(Game(game.configuration, game.seed, record=False), 200)
    assert story(quiet) == story(game)


def test_a_variant_leaves_the_original_alone():
    original = hg.catalogue()["europoly"]
    flat = original.variant("flat_rent", rent=lambda euro, holder, property: 1234)
    rents = [
        set(play_randomly(hg.new_game(one, 3, 1), 500).ledger().query("rule == 'R19'").amount)
        for one in (flat, original)
    ]
    assert rents[0] == {1234}
    assert 1234 not in rents[1]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hg.new_game("europly"), "Did you mean 'europoly'"),
        (lambda: hg.new_game("europoly", 9), "2 to 5 players"),
        (lambda: hg.new_game("europoly", True), "2 to 5 players"),
        (lambda: hg.new_game("europoly", seed="x"), "A seed is a whole number"),
        (lambda: hg.new_game("europoly", settings={"divident": 1}), "Did you mean 'dividend'"),
        (lambda: hg.new_game("europoly", settings={"risk_limit": 0}), "from 1 to 10"),
        (lambda: hg.new_game("europoly", settings={"risk_limit": True}), "from 1 to 10"),
        (lambda: hg.new_game("europoly", settings={"takeovers": "all"}), "'anyone' or 'nobody'"),
        (lambda: hg.new_game("europoly", stage="end"), "no stage"),
        (lambda: europoly().view(3), "seats are 0 to 2"),
        (lambda: europoly().at(1), "steps 0 to 0"),
        (lambda: europoly().graph("bored"), "Did you mean 'board'"),
        (lambda: europoly().graph("board", police="x"), "Did you mean 'policy'"),
        (lambda: hg.catalogue()["europoly"].variant("x", rant=len), "Did you mean 'rent'"),
        (
            lambda: hg.catalogue()["europoly"].variant("x", rent=lambda: 1),
            r"def rent\(euro, holder, property\)",
        ),
    ],
)
def test_a_mistake_says_what_to_change(call, message):
    with pytest.raises(hg.HomegamesError, match=message):
        call()


def run_python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | environment
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


PLAY_ALL = """
import sys, homegames_nb as hg
for name, one in hg.catalogue().items():
    bots = [*one.bots, "random"] * 2
    print(hg.simulate(name, bots[: one.players[-1]], games=2).outcomes)
    print(hg.simulate(name, ["random"] * one.players[0], games=2).outcomes)
print([name for name in ("pandas", "sympy", "plotly", "ipywidgets", "networkx") if name in sys.modules])
"""


@pytest.mark.slow
def test_play_ignores_the_hash_seed_and_imports_no_heavy_library():
    output = run_python(PLAY_ALL, PYTHONHASHSEED="1")
    assert output == run_python(PLAY_ALL, PYTHONHASHSEED="2")
    assert output.endswith("[]\n")
