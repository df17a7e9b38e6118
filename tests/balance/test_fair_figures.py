"""Figures that must not mislead: games that nobody wins, small effects, and comparisons cut short."""

import re
from dataclasses import replace

import pytest

import homegames_nb as hg
from homegames_nb.balance import Cancelled
from homegames_nb.balance.claims import Claim
from homegames_nb.balance.measures import METRICS
from homegames_nb.balance.statistics import Estimate
from homegames_nb.controller.hints import lead_text
from tests.dice_games import WALK

ALONE = {"rulings": False, "players": False, "strengths": ()}
SELDOM_WON = replace(
    WALK, ranks=lambda walk: [walk.cash[seat] if walk.cash[seat] > 115 else None for seat in walk.seats]
)
NEVER_WON = replace(WALK, ranks=lambda walk: [None for _ in walk.seats])


def test_games_that_nobody_wins_put_no_seat_behind():
    study = hg.Study("renovation_ninjas", bots=["random"] * 4, games=48, seed=1)
    report = study.report()
    assert "Where you sit matters" not in str(report) and "Nobody won 47 of the 48 games" in str(report)
    assert study.claim("first_seat", below=0, margin=0.02, **ALONE).verdict == "inconclusive"
    assert report.run.summary()["no_winner"] == 47


def test_fair_shares_are_of_the_wins_that_there_were():
    study = hg.Study(SELDOM_WON, games=2000, settings={"rounds": 1}, jobs=1)
    figures = study.report().table.set_index("figure")
    seats = figures.loc[[f"Seat {place}" for place in range(1, 5)]]
    assert figures.loc["Games that nobody won"].value > 0.5
    assert seats.value.sum() == pytest.approx(0) and (seats.low < 0).all() and (seats.high > 0).all()
    assert figures.loc["Leader at 90% wins"].value == pytest.approx(0.25)
    assert study.deny("hat=red").rows()[0]["verdict"] != "matters"


def test_an_edge_still_shows_where_most_games_have_no_winner():
    report = hg.Study(SELDOM_WON, games=400, settings={"rounds": 1, "head_start": 20}).report()
    assert "The first player wins" in report.headline and "wins only" not in report.headline


def test_a_game_that_is_never_won_says_so():
    study = hg.Study(NEVER_WON, games=12, settings={"rounds": 1})
    assert study.report(["luck", "late_uncertainty"]).headline.startswith(
        "100% of games have no winner. Seats cannot be compared"
    )
    assert not study.tournament().graph.edges
    assert not re.search(r"\bnan\b", f"{study.compare({'rounds': 2})} {study.report()} {study.deny()}")


@pytest.mark.parametrize("side", ["above", "below"])
@pytest.mark.parametrize(
    ("points", "words"),
    [
        ((3.0, 0.8, 5.3), "Inconclusive: real, but perhaps too small to matter"),
        ((2.2, -0.2, 4.6), "Refuted"),
        ((2.2, 0.2, 4.6), "Refuted: real, but too small to matter"),
        ((5.5, 0.8, 10.2), "Supported"),
        ((5.5, -0.8, 11.8), "Inconclusive"),
    ],
)
def test_a_claim_needs_a_clear_effect_that_reaches_its_margin(side, points, words):
    claim = Claim(METRICS["first_seat"], side, 0, 0.05)
    estimate = Estimate(*points).scaled(0.01 if side == "above" else -0.01)
    assert claim.verdict_text(estimate) == words
    assert claim.verdict(estimate) == words.partition(":")[0].lower()


@pytest.mark.parametrize("game", [WALK, SELDOM_WON], ids=["won", "seldom won"])
@pytest.mark.parametrize("played", [1, 2, 3, 7, 8, 21])
def test_a_comparison_cut_short_rests_on_the_same_games(game, played, monkeypatch):
    def stop(job):
        if job.done >= played:
            raise Cancelled

    monkeypatch.setattr("homegames_nb.balance.workers.BATCH_SECONDS", -1)
    study = hg.Study(game, games=100, settings={"rounds": 1}, jobs=1, watch=stop)
    found = study.compare({"head_start": 40})
    for metric, row, cells in zip(found.metrics, found.rows(), next(found.body()).rows, strict=True):
        assert row["value"] == pytest.approx(row["after"] - row["before"], nan_ok=True)
        if cells[1] != "not known yet":
            assert cells[1].startswith(metric.text(row["before"]))
        if metric.name not in ("rounds", "score"):
            assert -1 <= row["low"] <= row["high"] <= 1


def test_a_game_is_not_compared_with_itself():
    study = hg.Study(WALK, games=4, settings={"paint": True})
    for same in ({"paint": True}, {"rounds": 8}, WALK):
        with pytest.raises(hg.HomegamesError, match="the game under study"):
            study.compare(same)
    assert study.compare({"paint": False, "rounds": 8}).title == "before and after paint = False"


def test_the_forms_compare_starts_from_the_game_under_study():
    studio = hg.studio(WALK)
    studio._games.value = 4
    studio._settings.inputs["paint"].value = True
    studio._tab.value = "Compare"
    form = studio._asking.children[1]
    studio._settings.inputs["rounds"].value = 2
    assert form.values == studio._settings.values

    def run():
        studio.work.start()
        studio.work.worker.join()

    run()
    assert "the game under study" in studio.work.banner.text and studio.findings is None
    form.inputs["paint"].value = False
    run()
    assert studio.findings.title == "before and after paint = False"


@pytest.mark.parametrize(
    ("best", "others", "words"),
    [
        ([0.265] * 40, [[0.263] * 40], "little to choose"),
        ([0.4] * 40, [[0.3] * 40, [0.1] * 40], "clearly best"),
        ([0.4] * 40, [[0.3] * 40, [0.0, 0.7] * 20], "too close to call"),
        ([1, 1], [[0, 0]], "too few"),
    ],
)
def test_a_hint_is_sure_only_of_a_gap_that_is_clear_and_matters(best, others, words):
    assert words in lead_text(best, others)
