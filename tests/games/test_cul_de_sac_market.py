"""Cul de Sac's market for rooms, and what its notebook says of bots' play."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

import homegames_nb as hg
from homegames_nb.engine.playing import ask_bot
from homegames_nb.engine.walking import happenings
from homegames_nb.games.cul_de_sac.events import OffersMade, RoundBegan
from homegames_nb.games.cul_de_sac.market import Market, spread
from tests.games.cul_de_sac_positions import GAME, NAME, home, position
from tests.games.playthroughs import played
from tests.helpers import answer

READY = home(("Ballroom", 1, 0, "wood"))  # It can carry another floor.


@cache
def games():
    return [played(GAME, ["sensible"] * 4, seed) for seed in range(10)]


def sensible_says(game):
    return ask_bot(game, GAME.bots["sensible"], game.decision)


def test_g4_the_first_player_is_drawn_or_else_passes_clockwise():
    def steps(game):
        firsts = [began.event.seat for began in happenings(game, RoundBegan)]
        return {(later - earlier) % 4 for earlier, later in pairwise(firsts)}

    assert set().union(*map(steps, games())) == {0, 1, 2, 3}
    assert steps(played(GAME, ["sensible"] * 4, 1, {"draw_for_first": False})) == {1}


def test_a_total_is_spread_evenly():
    assert [spread(5, 3), spread(2, 3), spread(4, 1)] == [(2, 2, 1), (1, 1), (4,)]


def test_a_dollar_more_draws_a_chooser_unless_there_is_only_one():
    crowd, pair = (Market(position(players).view(0), 0) for players in (4, 2))
    assert crowd.prospect((3,)).any_room > 2 * crowd.prospect((1,)).any_room
    assert pair.prospect((1,)).any_room == pytest.approx(1)


def test_sensible_offers_more_when_it_needs_a_room():
    needy, stocked = (position(4, homes=[READY], face_up=rooms) for rooms in ([], ["Porch", "Gallery"]))
    assert max(sensible_says(needy).values()) > max(sensible_says(stocked).values())


def test_at_one_price_sensible_turns_up_the_room_that_is_needed_less():
    for needy in (1, 2):
        homes = [READY if seat == needy else home() for seat in range(3)]
        game = position(homes=homes, cash=[5, 9, 9])
        answer(game, {"0": 3}, {"0": 1}, {"0": 1, "1": 1})
        assert sensible_says(game).owner != needy


def test_totals_and_prices_vary():
    rounds = []
    for game in games():
        totals = [sum(made.event.amounts) for made in happenings(game, OffersMade)]
        rounds += [sorted(totals[start : start + 4]) for start in range(0, len(totals), 4)]
    assert rounds.count([1, 2, 3, 4]) < len(rounds) / 2
    prices = Counter(deal.dollars for game in games() for deal in game.view(None).contracts)
    assert prices[2] > prices[1] > 0 and prices[3]


def test_sensible_never_ends_with_the_stock_to_finish_a_room():
    for street in (game.view(None) for game in games()):
        for seat, built in enumerate(street.homes):
            for _, room in built.unfinished():
                materials = [room.material] if room.material else ["wood", "stone"]
                assert all(street.stock(seat)[material] < room.vacancies for material in materials)


@pytest.mark.parametrize("bot", ["stingy", "generous"])
def test_offering_too_little_or_too_much_loses(bot):
    run = hg.simulate(NAME, [bot, *["sensible"] * 3], games=24, seed=3, jobs=1)
    assert run.summary()["win_share_by_bot"][bot] < 0.15
