"""Lemon Lots as written and repaired, and what its notebook says of bots' play."""

from functools import cache

import pytest

import homegames_nb as hg
from homegames_nb.games.lemon_lots import DEFINITION, events, trials
from tests.games.lemon_lots_positions import BEETLE, NAME, RAMBLER, asking_for_a_jack, position
from tests.games.playthroughs import played
from tests.games.test_lemon_lots import bot_says
from tests.helpers import answer

REPAIRED = DEFINITION.editions["repaired"]


@cache
def games(edition):
    return [played(DEFINITION, ["sensible"] * 4, seed, DEFINITION.editions[edition]) for seed in range(12)]


def happened(edition, kind):
    tables = [game.events() for game in games(edition)]
    return [row for table in tables for row in table[table.kind == kind.__name__].itertuples()]


def wins(bot, rival, settings):
    run = hg.simulate(NAME, [bot, *[rival] * 3], games=20, seed=2, settings=settings, jobs=1)
    return run.summary()["win_share_by_bot"][bot]


def test_g19_later_seats_start_with_more():
    game = hg.new_game(NAME, seed=3, settings=REPAIRED)
    lots = game.view(None)
    assert [lots.cash[seat] for seat in lots.clockwise(lots.first)] == [2000, 2030, 2060, 2090]
    assert sum(line.endswith("for moving later. [G19]") for line in game.log()) == 3


@pytest.mark.parametrize("moves", [[None] * 4, [("bid", BEETLE), 100]])
def test_g19_cash_is_scored_in_the_log_however_the_game_ends(moves):
    for settings, lines in ((REPAIRED, 2), ({}, 0)):
        game = position(
            cash=[1995, 300, 5, 0], wallet=500, more=lambda lots: lots.cash.update(wallet=50), **settings
        )
        answer(game, *moves)
        assert sum(line.endswith("in cash. [G19]") for line in game.log()) == lines
        assert game.result.scores == ((199, 30, 0, 0) if lines else (0, 0, 0, 0))


def test_g19_a_bidder_is_told_what_the_points_are_worth():
    for settings in (REPAIRED, {}):
        game = position(**settings)
        answer(game, ("bid", RAMBLER))
        assert ("6 points (as good as $60)" in game.decision.prompt) == bool(settings)


def test_most_jobs_are_underbid_only_once_cash_scores():
    written, repaired = (trials.market(games(edition)) for edition in DEFINITION.editions)
    assert written["undercut"] < written["auctions"] / 3
    assert repaired["undercut"] > repaired["auctions"] / 2
    prices = [job.price for job in happened("as written", events.JobTaken)]
    assert prices.count(25) > len(prices) / 2


def test_the_repaired_game_opens_with_a_rush_for_stamps():
    rounds = [purchase.round for purchase in happened("repaired", events.Bought)]
    assert sum(number <= 6 for number in rounds) > 0.8 * len(rounds)
    assert wins("renter", "sensible", REPAIRED) < 0.1


def test_sensible_never_adds_cash_to_a_dearer_stamp():
    tools = DEFINITION.tables.load().built.tools
    paid = [
        swap for edition in DEFINITION.editions for swap in happened(edition, events.Swapped) if swap.price
    ]
    assert paid and all(tools[swap.given].value < tools[swap.tool].value for swap in paid)


@pytest.mark.parametrize(("stamps", "refuses"), [([["Jack", "Jack"]], True), ([["Jack"], ["Jack"]], False)])
def test_sensible_holds_up_a_leader_only_with_both_stamps(stamps, refuses):
    game = asking_for_a_jack([["Tire iron"], *stamps], may_refuse=True)
    assert (bot_says("sensible", game) is None) == refuses
    assert bot_says("obliging", game) is not None
