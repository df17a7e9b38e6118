"""What games of The Money Pit between bots are like, and what its notebook says of them."""

from collections import Counter
from statistics import fmean, median

import pytest

import homegames_nb as hg
from homegames_nb.engine.playing import ask_bot
from homegames_nb.engine.walking import happenings
from homegames_nb.games.money_pit import DEFINITION
from homegames_nb.games.money_pit.events import Damaged, Hired, PowerDenied, Worked, WorkForced
from homegames_nb.games.money_pit.house import FLOOR, ITEM, PIPE, SYSTEMS, WALL, WIRE
from tests.games.money_pit_positions import A, B, build, flip, position
from tests.games.playthroughs import played

REPAIRED = DEFINITION.editions["repaired"]


@pytest.fixture(scope="module")
def games():
    return [played(DEFINITION, ["sensible"] * 4, seed, REPAIRED) for seed in range(16)]


def events(game, kind):
    return [each.event for each in happenings(game, kind)]


def test_every_shape_and_material_is_laid_in_most_games(games):
    laid = Counter(
        name
        for game in games
        for name in {
            job.tile.name for job in events(game, Worked) if job.tile.layer is not ITEM and not job.mended
        }
    )
    assert laid.keys() == {"straight", "bend", "tee", "chipboard", "pine", "oak", "plaster", "brick"}
    assert min(laid.values()) > len(games) / 3


def test_workers_are_fought_over(games):
    hires = [hire for game in games for hire in events(game, Hired)]
    assert len(hires) > 8 * len(games) and {hire.system for hire in hires} == set(SYSTEMS)
    assert fmean(hire.price > 0 for hire in hires) > 0.8 and len({hire.price for hire in hires}) > 4


def test_floors_fall_and_the_power_runs_out(games):
    assert sum(any(hit.layer is FLOOR for hit in events(game, Damaged)) for game in games) >= 2
    assert sum(bool(events(game, PowerDenied)) for game in games) >= 4


def test_games_are_finished_in_under_thirty_rounds_with_nobody_forced_to_work(games):
    assert {game.result.ending for game in games} == {"completed"}
    assert median(game.round for game in games) < 30
    assert not any(events(game, WorkForced) for game in games)


def test_sensible_floors_a_patio_in_oak_and_a_bedroom_in_chipboard():
    for plan, floor in (("patio", "oak"), ("kitchen", "pine"), ("bedroom", "chipboard")):
        game = position(lambda pit: flip(pit, B, PIPE, "E3") or flip(pit, B, WIRE, "D1"), plan=plan)
        assert ask_bot(game, DEFINITION.bots["sensible"], game.decision).name == floor


@pytest.mark.parametrize(("bonus", "finishes"), [(0, False), (60, True)])
def test_sensible_finishes_only_when_that_would_win(bonus, finishes):
    def edit(pit):
        pit.quotient = pit.watts_used
        build(pit, A, wall="plaster", F2="hammock")
        build(pit, B, wall="brick", F2="hammock")
        flip(pit, A, WALL, max(pit.plan(A).room.edges))

    game = position(edit, plan="patio", settings={"bonus": bonus})
    assert (ask_bot(game, DEFINITION.bots["sensible"], game.decision) is not None) == finishes


@pytest.mark.slow
def test_hogging_the_plumber_pays_as_written_and_not_once_repaired():
    def share(settings):
        run = hg.simulate("money_pit", ["hog", *["sensible"] * 3], 40, seed=2, settings=settings, jobs=1)
        return run.summary()["win_share_by_bot"]["hog"]

    assert share({}) > 0.4 > share(REPAIRED)
