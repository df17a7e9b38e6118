import json
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from homegames_nb import IllegalMove
from homegames_nb.engine import Allocation, Amount, Choose, Form, Subset


class Buy(NamedTuple):
    lot: int


class Sell(NamedTuple):
    lot: int


def ballot():
    fields = [Choose(0, "side", ["yes", "no"]), Amount(0, "votes", range(4))]
    return Form(0, "ballot", fields, objection=lambda one: None if one["votes"] else "Cast a vote.")


DECISIONS = [
    Choose(0, "pick", [Buy(1), Buy(2), "pass", None]),
    Amount(0, "bid", range(50, 10**12, 50), may_pass=True),
    Subset(0, "keep", ["a", "a", "b", "c"], least=1, most=3),
    Allocation(0, "split", {"wood": 2, "stone": 9}, 6, least=4),
    ballot(),
]


@pytest.mark.parametrize("decision", DECISIONS, ids=lambda decision: decision.topic)
def test_samples_are_legal_varied_and_survive_json(decision):
    rng = Random(0)
    answers = [decision.sample(rng) for _ in range(200)]
    assert all(decision.accept(json.loads(json.dumps(answer))) == answer for answer in answers)
    assert len({json.dumps(answer) for answer in answers}) > 3


@pytest.mark.parametrize("decision", DECISIONS, ids=lambda decision: decision.topic)
@pytest.mark.parametrize("junk", [object(), 1.5, "?", [[]], {"?": 1}, b"", float("nan"), np.arange(3)])
def test_junk_is_refused(decision, junk):
    assert not decision.allows(junk)


def test_true_is_not_one():
    assert not Amount(0, "bid", range(3)).allows(True)
    assert not Choose(0, "move", [0, 1, 2]).allows(True)
    assert not Choose(0, "agree", [True, False]).allows(1)
    assert not Choose(0, "pick", [Buy(1)]).allows([True])
    assert not Choose(0, "pick", [Buy(1)]).allows(Buy(True))
    assert not Choose(0, "pick", [((1,), "a")]).allows(((True,), "a"))
    assert not Allocation(0, "split", ["wood"], 3).allows({"wood": True})


def test_an_equal_named_tuple_of_another_type_is_another_answer():
    decision = Choose(0, "deal", [Buy(1)])
    assert not decision.allows(Sell(1))
    assert type(decision.accept([1])) is Buy


def test_numpy_integers_become_plain_ones():
    assert type(Amount(0, "bid", range(9)).accept(np.int64(3))) is int
    assert type(Choose(0, "move", [2, 3]).accept(np.int64(3))) is int


def test_a_subset_counts_copies_and_ignores_order():
    decision = Subset(0, "keep", ["a", "a", "b"])
    assert decision.accept(["b", "a", "a"]) == ("a", "a", "b")
    with pytest.raises(IllegalMove, match="not so many"):
        decision.accept(["b", "b"])


def test_a_refusal_says_what_would_do():
    with pytest.raises(IllegalMove, match="from 1,000 to 5,000 in steps of 1,000, or None to pass"):
        Amount(0, "bid", range(1000, 5001, 1000), may_pass=True).accept(1500)
    with pytest.raises(IllegalMove, match="Cast a vote"):
        ballot().accept({"side": "no", "votes": 0})
    with pytest.raises(IllegalMove, match="wood takes a whole number from 0 to 2"):
        DECISIONS[3].accept({"wood": 3, "stone": 1})


def test_a_recorded_answer_cannot_be_changed():
    with pytest.raises(TypeError, match="cannot be changed"):
        ballot().accept({"side": "no", "votes": 1})["votes"] = 3


def test_the_nearest_amount_is_legal():
    bid = Amount(0, "bid", range(100, 501, 100))
    assert [bid.nearest(wish) for wish in (-5, 100, 299, 9999)] == [100, 100, 200, 500]
