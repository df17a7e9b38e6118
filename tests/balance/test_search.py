from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.bots import Search, find_bot, odds
from homegames_nb.engine.playing import ask_bot, play_on
from homegames_nb.engine.redeal import redeal
from homegames_nb.plots.chances import turning_points
from tests.dice_games import NO_BOTS
from tests.helpers import play_randomly
from tests.toys import BAZAAR, GARDENS, TRICKS


@pytest.mark.parametrize("definition", [BAZAAR, GARDENS, TRICKS], ids=lambda one: one.name)
@pytest.mark.slow
def test_search_beats_random_bots_in_a_game_it_knows_nothing_of(definition):
    study = hg.Study(definition, ["search:48", "random"], games=40, jobs=1)
    assert study.claim("edge:search:48", above=0, margin=0.02, players=False).verdict == "supported"


def test_search_finds_a_plainly_better_move():
    games = [hg.new_game(NO_BOTS, 2, seed, {"boost": 100}) for seed in range(10)]
    assert {ask_bot(game, Search(), game.decision) for game in games} == {"boost"}


@pytest.mark.parametrize("name", hg.catalogue())
@pytest.mark.slow
def test_search_repeats_and_never_sees_what_its_seat_cannot(name, monkeypatch):
    for constant, value in {"FEWEST_GAMES": 2, "MOST_GAMES": 2, "_fitted": {}}.items():  # Rough odds will do.
        monkeypatch.setattr(odds, constant, value)
    whole = hg.simulate(name, ["sensible"] * 4, games=1).replay(0)
    for step in Random(1).sample(range(whole.step), 5):
        game = whole.at(step).edited(lambda _: None)
        seat = game.decision.seat
        twin = game.edited(lambda state, seat=seat: redeal(state, seat, 99))
        assert twin.view(None) != game.view(None)
        thoughts = [Search(rollouts=12).weigh(one.view(seat), one.decision) for one in (game, twin)]
        assert thoughts[0] == thoughts[1]


def test_search_is_blind_to_a_sealed_answer():
    thoughts = []
    for bid in (0, 5):
        game = hg.new_game(BAZAAR, 2, seed=1)
        game.apply({"top": bid})
        thoughts.append(Search(60).weigh(game.view(1), game.decision))
    assert thoughts[0] == thoughts[1]


def test_budgets_are_kept_and_named():
    game = hg.new_game(TRICKS, 2, seed=1)
    spent = [
        sum(len(one.chances) for one in Search(100).weigh(game.view(0), game.decision, narrow=narrow))
        for narrow in (True, False)
    ]
    assert 0 < spent[0] <= spent[1] == 100
    assert game.decision.allows(ask_bot(game, find_bot(TRICKS, "search:0.01s"), game.decision))
    assert [find_bot(TRICKS, name).__name__ for name in ("search", "search:7", "search:0.5s")] == [
        "search",
        "search:7",
        "search:0.5s",
    ]
    with pytest.raises(hg.HomegamesError, match="one budget"):
        find_bot(TRICKS, "search:0")


def test_win_chances_are_calibrated():
    said = []
    for seed in range(600):
        game = play_on(hg.new_game(TRICKS, 2, seed), [find_bot(TRICKS, "random")] * 2, until_round=6)
        chances = odds.odds_for(game.configuration).chances(game)
        said.append((max(chances), play_randomly(game, seed=seed).result.share(chances.index(max(chances)))))
    assert sum(chance - won for chance, won in said) / len(said) == pytest.approx(0, abs=0.07)
    assert sum(won for _, won in said) / len(said) > 0.7


def test_turning_points_are_the_largest_swings():
    line = [0.5] * 40 + [0.52] * 20 + [0.9] * 20 + [0.3] * 20
    assert turning_points([[chance, 1 - chance] for chance in line]) == [(60, 0), (80, 1)]
