"""Renovation Ninjas' graphs and formulas, against its engine."""

import pandas as pd
import pytest
import sympy

import homegames_nb as hg
from homegames_nb.analysis.markov import absorption
from homegames_nb.games.renovation_ninjas import trials
from homegames_nb.games.renovation_ninjas.components import Style
from homegames_nb.games.renovation_ninjas.state import Act, Move
from tests.games.renovation_ninjas_positions import (
    BUILD,
    NAME,
    PLUMBING,
    STRUCTURAL,
    alone,
    plan,
    position,
    ready,
)


def near(sample, mean):
    return abs(sample.mean() - mean) <= 3.5 * sample.sem() + 1e-9


@pytest.mark.parametrize("options", [{}, {"spares": 2, "treats": False}])
def test_the_chain_agrees_with_staged_jobs(options):
    game = position(ready(plans=(plan(6, 2)._replace(fixtures=2),), lumber=0, satisfaction=2, happiness=2))
    facts = game.graph("job", **options).graph
    played = pd.DataFrame(trials.staged_jobs(game, facts["job"], jobs=200))
    assert facts["fired"] > 0.1
    assert (facts["quit"] > 0) == bool(options)
    assert all(near(played.end == end, facts[end]) for end in ("finished", "fired", "quit"))
    assert all(near(played[name], facts[name]) for name in ("turns", "cost", "anger"))
    assert played.beads.sum() / played.pieces.sum() == pytest.approx(facts["bead"], abs=0.1)


def test_a_last_piece_by_hand():
    """Of failures, 18 in 30 end the job and 2 in 30 take a spare. There are spares and happiness enough."""
    game = position(ready(pieces=1, lumber=20, satisfaction=1))
    fails = 1 / 6
    assert game.graph("job").graph["fired"] == pytest.approx(fails * 0.6 / (1 - fails * 0.4))


def test_the_summary_has_the_same_ends():
    game = position(ready(job=7, lumber=1))
    whole, small = game.graph("job"), game.graph("job_summary")
    assert len(small) < len(whole)
    assert absorption(small, small.graph["start"]) == pytest.approx(
        {end: whole.graph[end] for end in ("finished", "fired")}
    )


def test_jobs_that_are_over_or_cannot_start():
    game = position(ready(job=8, skill=1), players=3)
    assert game.graph("job").graph["stuck"] == 1
    game.apply(Move(Act.RESIGN))
    assert game.graph("job_summary").graph["fired"] == 1
    with pytest.raises(hg.HomegamesError, match="unfinished"):
        trials.staged_jobs(game, game.graph("job").graph["job"])


@pytest.mark.parametrize(
    "option", [{"contractor": 2}, {"skill": "high"}, {"spares": -1}, {"satisfaction": 0}]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(hg.HomegamesError, match=next(iter(option))):
        position().graph("job", **option)


def test_rolls_and_losses():
    game = position(ready(job=7, lumber=14, satisfaction=12), settings={"failure_upsets": False})
    assert (game.formula("rolls").value, game.formula("losses").value) == (6, 3)
    played = pd.DataFrame(trials.staged_jobs(game, game.graph("job").graph["job"], jobs=200))
    assert near(played.rolls, 6) and near(played.rolls - played.pieces, 3)


@pytest.mark.parametrize("settings", [{}, {"exact_grade": "normal", "overshoot_grade": "crappy"}])
def test_the_mean_bead_is_that_of_the_faces(settings):
    formula = position(settings=settings).formula("mean_bead")
    for target in range(-2, 7):
        games = [
            position(ready(job=3 + target), rolls=[face], settings=settings)
            for face in range(max(1, target), 7)
        ]
        beads = [alone(game, BUILD).roll.bead for game in games]
        assert formula.at(d=target) == pytest.approx(sum(beads) / len(beads))


def test_a_point_of_skill_saves_the_failures_between_two_targets():
    game = position(ready(job=7))
    saving, losses, (c, d) = (
        game.formula("skill_saving"),
        game.formula("losses").expression,
        sympy.symbols("c d"),
    )
    assert sympy.simplify(saving.expression - c * (losses - losses.subs(d, d - 1))) == 0
    fines = [card.fine for card in game.view(None).tables.hazards]
    assert saving.values[c] == pytest.approx(1 + sum(fines) / 30, abs=0.005)


def test_the_draws_that_a_search_takes():
    start = hg.new_game(NAME, 2, seed=1)
    assert (start.formula("plan_draws").value, start.formula("permit_draws").value) == (37 / 13, 13 / 5)
    views = [hg.new_game(NAME, 2, seed).view(None) for seed in range(150)]
    assert near(
        pd.Series([[one.style for one in view.plans[::-1]].index("modern") + 1 for view in views]), 37 / 13
    )
    assert near(pd.Series([view.permits[::-1].index(PLUMBING) + 1 for view in views]), 13 / 5)


def test_a_search_counts_what_is_left_in_the_deck():
    game = hg.simulate(NAME, ["sensible"] * 4, games=1, seed=1).replay(0).at(30)
    view = game.view(None)
    useful = sum(one.style is view.contractors[2].order.style for one in view.plans)
    assert game.formula("plan_draws", seat=2).value == pytest.approx((len(view.plans) + 1) / (useful + 1))


def test_swaps_join_spares_to_needs_and_can_be_made():
    seller = ready(plans=(plan(), plan(8, name="Hut")), permits=(STRUCTURAL, PLUMBING))
    no_plan, no_permit = (
        {"plans": (plan(name="Barn", style=Style.RUSTIC),)},
        {"plans": (plan(name="Spa", permit=PLUMBING),)},
    )
    game = position(seller, no_plan, no_permit, {"plans": (plan(name="Den"),)})
    graph = game.graph("swaps")
    assert list(graph.edges(data="card")) == [(0, 1, "Hut"), (0, 2, "plumbing permit")]
    assert graph.graph["best"] == [max(graph.edges, key=lambda edge: graph.edges[edge]["draws"])]
    game.apply(Move(Act.TRADE, 1))
    assert game.decision.allows((0, 1, "plan", "Hut", 1))


def test_a_gift_on_pay_day_wins_as_a_higher_fee_does():
    game, ninjas = hg.simulate(NAME, ["sensible"] * 3, games=1, seed=1).replay(0), hg.catalogue()[NAME]
    shares = []
    for lucky in range(3):

        def fee(site, seat, plan, lucky=lucky):
            return ninjas.rules["fee"](site, seat, plan) + 60 * (seat == lucky)

        again = hg.new_game(ninjas.variant("gift", fee=fee), 3, game.seed)
        for _, answer in game.answers:
            again.apply(answer)
        shares.append(again.result.share(lucky))
    view = game.view(None)
    assert trials.share_with_gift([view], 60) == pytest.approx(sum(shares) / 3)
    assert trials.share_with_gift([view], 60) > trials.share_with_gift([view], 0) == pytest.approx(1 / 3)
