"""Whether the statistics can be trusted, on games with known answers."""

from math import sqrt
from random import Random

import pytest
from scipy import stats

import homegames_nb as hg
from homegames_nb.balance import statistics
from tests.dice_games import WALK

RUNS, GAMES = 200, 60


def study(games, seed=0, bots=None, **settings):
    return hg.Study(WALK, bots, games, seed, settings=settings, jobs=1)


def figure(findings, name):
    return findings.table.set_index("figure").loc[name]


def covers(row, truth):
    return row["low"] <= truth <= row["high"]


def claimed(one, measure):
    return one.claim(measure, near=0, margin=0.5, rulings=False, players=False, strengths=()).rows()[0]


@pytest.mark.parametrize(
    ("measure", "truth", "bots", "settings"),
    [
        ("first_seat", 0, None, {}),
        ("capped", 0.1, None, {}),
        ("score", 2 * (50 - 5) + 30, None, {}),
        (
            "edge:random",
            0.25,
            ["random", "idle"],
            {"boost": 100, "rounds": 1},
        ),  # It wins the half that it boosts.
    ],
)
@pytest.mark.slow
def test_95_percent_intervals_cover_about_95_percent_of_the_time(measure, truth, bots, settings):
    rows = [
        claimed(study(GAMES * (2 if bots else 1), seed, bots, **{"rounds": 2} | settings), measure)
        for seed in range(RUNS)
    ]
    assert 0.91 <= sum(covers(row, truth) for row in rows) / RUNS <= 0.99


def test_the_interval_of_a_change_covers_the_true_change():
    rows = [study(GAMES, seed, rounds=2).compare({"rounds": 3}, ["score"]).rows()[0] for seed in range(RUNS)]
    assert 0.91 <= sum(covers(row, 45) for row in rows) / RUNS <= 0.99


def test_the_interval_of_a_median_covers_it():
    rng = Random(1)
    estimates = [statistics.quantile([rng.expovariate(1) for _ in range(101)], 0.5, 101) for _ in range(1000)]
    assert 0.94 <= sum(low <= stats.expon.median() <= high for _, low, high in estimates) / 1000 <= 0.985


def test_the_intervals_agree_with_scipy():
    values = [Random(seed).gauss(0, 1) for seed in range(30)]
    assert statistics.mean(values)[1:] == pytest.approx(
        tuple(stats.ttest_1samp(values, 0).confidence_interval())
    )
    wilson = stats.binomtest(250, 1000).proportion_ci(method="wilson")
    assert statistics.share([1] * 250 + [0] * 750)[1:] == pytest.approx(tuple(wilson), abs=1e-4)


def test_holm_steps_down():
    def at(z):
        return lambda level: statistics.Estimate(z, z - stats.norm.ppf((1 + level) / 2), 99)

    assert statistics.holm([at(2.0), at(3.0), at(2.3)]) == [True, True, True]
    assert statistics.holm([at(2.0), at(3.0), at(2.1)]) == [False, True, False]


@pytest.mark.slow
def test_a_fair_game_is_rarely_called_unfair():
    headlines = [study(100, seed, rounds=1).report().headline for seed in range(RUNS)]
    assert sum("Where you sit matters" in headline for headline in headlines) <= 0.08 * RUNS


def test_a_planted_edge_is_found_at_the_right_seat():
    report = study(400, head_start=60).report()
    assert "The first player wins" in report.headline and "wins only" not in report.headline
    assert figure(report, "Seat 1").low > 0.05


def test_enough_games_call_a_fair_game_fair():
    assert "The seats are fair" in study(6000, rounds=1).report().headline


def test_the_runaway_curve_tells_feedback_from_none():
    plain, rich = study(2000).report(), study(600, interest=60).report()
    assert covers(figure(plain, "Leader at 50% wins"), 0.58)
    assert figure(plain, "Halfway leader wins with no feedback").value == pytest.approx(0.58, abs=0.03)
    assert "no clear difference" in str(plain)
    assert "leads feed on themselves" in str(rich)
    for name in ("Rounds in which the lead changes", "Drama"):
        assert figure(rich, name).high < figure(plain, name).low


def test_the_economy_is_measured_from_the_ledger():
    report = study(300).report()
    assert covers(figure(report, "luck: cash per round from bank to players"), 4 * 50)
    assert figure(report, "All sinks per round").value == 4 * 5
    assert (statistics.gini([5, 5, 5]), statistics.gini([9, 0, -4])) == (0, 1)


def test_a_planted_dead_rule_is_told_from_a_live_one():
    rows = {row["option"]: row for row in study(1200, boost=60).deny().rows()}
    verdicts = {option: row["verdict"] for option, row in rows.items()}
    assert verdicts == {
        "perk=boost": "matters",
        "hat=red": "dead",
        "hat=blue": "never used",
        "perk=rest": "never used",
    }
    assert rows["perk=boost"]["uses_per_chance"] == 1


def test_the_tournament_finds_the_dominant_strategy():
    tournament = study(300, boost=100).tournament()
    assert set(tournament.graph.edges) == {("sensible", "idle"), ("sensible", "random"), ("random", "idle")}
    assert "Nothing clearly beats a table of sensible." in tournament.headline


@pytest.mark.slow
def test_luck_is_everything_when_choices_do_nothing_and_less_when_they_decide():
    def luck(**settings):
        return figure(
            study(3000, bots=["random"] * 2, rounds=1, **settings).report("luck"), "Share of all variance"
        )

    assert luck(boost=0).value == pytest.approx(1, abs=0.03)
    assert covers(
        luck(boost=100), 0.25
    )  # The deal decides only when both choose alike: half the time, squared.


def test_late_uncertainty_is_high_in_a_toss_up_and_low_in_a_rout():
    def late(**settings):
        return figure(study(200, **settings).report("late_uncertainty"), "Late uncertainty").value

    assert late(head_start=300, rounds=2) < 0.05 < 0.7 < late(rounds=8, boost=0)


@pytest.mark.slow
def test_the_tuner_removes_a_planted_edge_and_hits_a_length():
    targets = {"seat_advantage": (0, 0.03), "median_rounds": (3, 1)}
    tuned = study(300, head_start=120).tune(targets, {"handicap": None, "rounds": (1, 6)}, trials=40)
    assert tuned.reached, tuned
    assert abs(tuned.settings["handicap"] - 120) <= 10
    assert tuned.confirmation.arms[""].seed != tuned.experiment.seed


def test_a_target_out_of_reach_is_reported_as_missed():
    tuned = study(100, head_start=300, rounds=1).tune(
        {"seat_advantage": (0, 0.02)}, {"handicap": (0, 100)}, trials=6, most_games=300
    )
    assert not tuned.reached
    assert tuned.headline.startswith("Not reached. The nearest")


@pytest.mark.parametrize(
    ("games", "head_start", "stated", "verdict"),
    [
        (400, 60, {"above": 0}, "supported"),
        (400, 60, {"below": 0}, "refuted"),
        (400, 60, {"near": 0}, "refuted"),
        (4000, 0, {"above": 0}, "refuted"),
        (4000, 0, {"near": 0}, "supported"),
        (30, 0, {"above": 0}, "inconclusive"),
    ],
)
def test_a_claim_gets_the_right_verdict(games, head_start, stated, verdict):
    alone = {"rulings": False, "players": False, "strengths": ()}
    assert (
        study(games, head_start=head_start, rounds=2)
        .claim("first_seat", margin=0.03, **stated, **alone)
        .verdict
        == verdict
    )


def test_a_claims_grid_shows_which_ruling_it_rests_on():
    rows = study(1500, head_start=40, rounds=2).claim("first_seat", above=0, margin=0.06).rows()
    assert {row["case"]: row["verdict"] for row in rows} == {
        "as stated": "supported",
        "head_start = 0": "refuted",
        "head_start = 300": "supported",
        "paint = True": "supported",
        "2 players": "supported",
        "3 players": "supported",
        "random for sensible": "supported",
    }


def test_the_ranking_puts_what_matters_first_and_clears_nothing_idle():
    rows = study(200).rank("first_seat", ["paint", "head_start", "handicap", "boost"]).rows()
    assert [(row["setting"], row["clear"]) for row in rows[:2]] == [("head_start", True), ("handicap", True)]
    assert not any(row["clear"] for row in rows[2:])


def test_sweeps_give_a_curve_and_a_heat_map():
    curve = study(50).sweep({"rounds": [1, 2, 4]}, "score")
    assert all(
        abs(row["value"] - 45 * row["rounds"] - 30) < 4 * 29 * sqrt(row["rounds"] / 200)
        for row in curve.rows()
    )
    assert curve.figures[0].data[-1].x == (1, 2, 4)
    grid = study(5).sweep(["rounds", "paint"])
    assert grid.figures[0].data[0].z == ([1, 6, 11, 15, 20], [1, 6, 11, 15, 20])


def test_a_gap_in_skill_does_not_hide_a_seat_advantage():
    report = study(400, bots=["sensible", "idle"], rounds=1, boost=100, head_start=20).report()
    assert "The first player wins" in report.headline and "wins only" not in report.headline


def test_a_claim_that_holds_by_less_than_its_margin_is_refuted():
    verdict = study(3000, rounds=1).claim(
        "capped", below=0.12, margin=0.05, rulings=False, players=False, strengths=()
    )
    assert verdict.headline.startswith("Refuted: real, but too small to matter.")


def test_the_tuner_stays_inside_a_narrowed_range():
    assert study(4).tune({"rounds": (8, 1)}, {"rounds": (2, 4)}, trials=3).settings["rounds"] <= 4
