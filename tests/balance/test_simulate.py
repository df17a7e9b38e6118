import pytest

import homegames_nb as hg
from tests.toys import TRICKS


def highest(view, decision):
    return max(decision.options)


def test_bots_rotate_through_the_seats_on_common_seeds():
    results = hg.simulate(TRICKS, [highest, "random", "random"], games=6, seed=1).results
    assert results.seed.nunique() == 2
    assert all((results[f"bot_{seat}"][:3] == "highest").sum() == 1 for seat in range(3))


def test_identical_bots_never_repeat_a_game():
    assert hg.simulate(TRICKS, ["random"] * 3, games=30).results.seed.nunique() == 30


def test_a_replay_is_the_game_that_was_counted():
    run = hg.simulate("europoly", ["sensible", "hoarder", "random"], games=5, seed=3)
    row, game = run.results.loc[4], run.replay(4)
    assert (game.step, game.result.ending, game.result.scores[1]) == (row.decisions, row.ending, row.score_1)
    assert [seat.player for seat in game.sitting.seats] == [row.bot_0, row.bot_1, row.bot_2]


def test_seats_are_counted_from_the_starting_player():
    run = hg.simulate("europoly", ["random"] * 3, games=40, seed=1)
    starters = [run.results.loc[number, f"win_{first}"] for number, first in run.results["first"].items()]
    assert run.results["first"].nunique() == 3
    assert run.summary()["win_share_by_seat"][0] == pytest.approx(sum(starters) / 40)


def test_workers_do_not_change_the_results():
    runs = [hg.simulate("europoly", ["random", "hoarder"], games=60, seed=1, jobs=jobs) for jobs in (1, 2)]
    assert runs[0].results.equals(runs[1].results)


@pytest.mark.parametrize(
    ("bots", "games", "message"),
    [
        (["sensibel", "random"], 1, "Did you mean 'sensible'"),
        ("random", 1, "a bot for each seat"),
        (["random"], 1, "2 to 5 players"),
        (["random"] * 2, 0, "1 or more"),
        ([lambda view, decision: "cheat"] * 2, 1, r"illegal answer at step 0 of seed \d+"),
    ],
)
def test_a_mistake_says_what_to_change(bots, games, message):
    with pytest.raises(hg.HomegamesError, match=message):
        hg.simulate("europoly", bots, games)
