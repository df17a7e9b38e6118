"""How findings are put into words and pictures, and what the manual promises."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.balance.beside import beside_formula
from homegames_nb.balance.measures import METRICS
from homegames_nb.engine import Choose
from tests.dice_games import WALK


@pytest.mark.parametrize("number", [0.0, -0.0, 1e-7, -1e-7])
def test_zero_has_no_sign(number):
    texts = {metric.text(number, change=change) for metric in METRICS.values() for change in (False, True)}
    assert texts == {"0", "0.0", "0.0%"}
    assert (METRICS["first_seat"].text(-0.001), METRICS["first_seat"].text(0.001)) == ("−0.1", "+0.1")


def test_an_option_that_is_never_used_is_dead_only_for_these_bots():
    denial = hg.Study(WALK, games=100).deny("hat=blue")
    assert denial.headline == "Never used by these bots: hat=blue."
    assert json.dumps(denial.rows()[0]["value"]) == "0.0"


@pytest.mark.parametrize("options", [None, "discard"])
def test_a_game_with_nothing_to_deny_says_what_to_do_instead(options):
    async def guess(walk):
        await Choose(0, "number", range(50))

    with pytest.raises(hg.HomegamesError, match="seat a bot that never makes it"):
        hg.Study(replace(WALK, stages=[guess])).deny(options)


@pytest.mark.parametrize("wins", range(6))
def test_the_interval_of_a_percentage_stays_between_0_and_100(wins):
    points = [("seat 1", 100 * (game < wins)) for game in range(5)]
    figure = beside_formula("", ("", "Wins (%)"), [("seat 1", 25)], points, points, "You", means=True)
    (value,), whiskers = figure["data"][2]["y"], figure["data"][2]["error_y"]
    assert -1e-9 <= value - whiskers["arrayminus"][0] < value + whiskers["array"][0] <= 100 + 1e-9


def test_the_manual_lists_exactly_what_a_study_and_a_run_offer():
    manual = (Path(__file__).parents[2] / "docs/studio.md").read_text(encoding="utf-8")
    for name, thing in {"study": hg.Study(WALK), "run": hg.simulate(WALK, ["idle"] * 2, 1)}.items():
        cells = " ".join(re.findall(r"^\| (.*?) \|", manual, re.MULTILINE))
        assert set(re.findall(rf"`{name}\.(\w+)", cells)) == {one for one in dir(thing) if one[0] != "_"}
