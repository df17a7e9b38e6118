from random import Random

import pytest

import homegames_nb as hg
from tests.helpers import answer, story
from tests.toys import BAZAAR, GARDENS


def test_a_draft_is_tried_on_a_scratch_copy():
    game = hg.new_game(GARDENS, 2, seed=1)
    before, plan = story(game), game.decision
    draft = plan.draft(["across", (0, 0), "down"])
    assert set(draft.state.gardens[0].cells) == {(0, 0), (1, 0)}
    assert draft.state.cash[0] == 3
    assert not draft.decision.allows((1, 0))
    assert plan.draft(["across"]).decision.allows((1, 0))
    assert story(game) == before


def test_a_plan_that_is_kept_still_drafts_from_its_own_moment():
    game = hg.new_game(GARDENS, 2, seed=1)
    plan = game.decision
    assert answer(game, ["down", [3, 2], None], ["across", [0, 0], None]).gardens[0].cells
    assert not plan.draft().state.gardens[0].cells


def test_a_random_plan_is_its_steps_own_samples():
    plan = hg.new_game(GARDENS, 2, seed=1).decision
    for seed in range(10):
        rng, draft = Random(seed), plan.draft()
        draft.finish_at_random(Random(seed))
        assert tuple(draft.answers) == plan.walk(lambda state, step, rng=rng: step.sample(rng))


def test_a_sealed_plan_is_one_answer_and_takes_effect_with_the_last():
    game = hg.new_game(GARDENS, 2, seed=1)
    assert not answer(game, ["down", [3, 2], None]).gardens[0].cells
    assert set(answer(game, ["across", [0, 0], None]).gardens[0].cells) == {(3, 2), (3, 3)}
    assert game.answers[0] == (0, ("down", (3, 2), None))
    assert len(game.ledger().query("rule == 'R1'")) == 2


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ([None], "Plant something"),
        (["across"], "unfinished"),
        (["across", [3, 0], None], "not allowed for 'where'"),
        (["across", [0, 0], None, None], "takes no more"),
        ("across", "give a list"),
    ],
)
def test_an_invalid_plan_is_refused_whole(plan, reason):
    game = hg.new_game(GARDENS, 2, seed=1)
    with pytest.raises(hg.IllegalMove, match=reason):
        game.apply(plan)
    assert game.step == 0


def offered(price):
    game = hg.new_game(BAZAAR, 2, seed=1)
    card = answer(game, {}, {}).hands[1][0]
    game.apply({"cards": [card], "price": price})
    return game, card


def test_an_accepted_offer_is_carried_out():
    game, card = offered(7)
    view = answer(game, "accept")
    assert view.cash == {0: 13, 1: 27}
    assert card in game.view(1).hands[0]


def test_there_is_one_counter_offer_and_no_more():
    game, card = offered(7)
    game.apply("counter")
    assert game.decision.initial["price"] == 7
    game.apply({"cards": [card], "price": 2})
    assert (game.decision.seat, game.decision.options) == (1, ("accept", "refuse"))
    assert answer(game, "accept").cash == {0: 18, 1: 22}


@pytest.mark.parametrize("replies", [["refuse"], ["counter", None]])
def test_talks_that_fail_move_nothing(replies):
    game, card = offered(7)
    view = answer(game, *replies)
    assert view.cash == {0: 20, 1: 20}
    assert card in view.hands[1]
