"""Variants: any rule can be replaced, shocks strike, and a variant that nobody hears is reported."""

import inspect
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import cloudpickle
import pytest

import homegames_nb as hg
from homegames_nb.engine import (
    BANK,
    Accounts,
    Choose,
    Currency,
    Definition,
    Event,
    RulesError,
    State,
    replaceable,
)
from homegames_nb.engine.rules import steady
from tests.games.playthroughs import played

MANSION = hg.catalogue()["mansion"]
FOUR = ["sensible"] * 4


@dataclass
class Mine(State):
    cash: Annotated[Accounts, Currency("${:,}")]

    @property
    @replaceable
    def last_round(self):
        return 2


class Dug(Event):
    says = "{seat:who} digs up {amount:cash}."
    seat: int
    amount: int


class Mapped(Event):
    depth: int


@replaceable
def ore(mine, seat, depth=1, *, bonus=0):
    """R1: a shaft yields its depth."""
    return depth + bonus


@replaceable
def flood(mine):
    return 0


@replaceable
async def dig(mine, seat):
    depth = await Choose(seat, "depth", [1, 2])
    amount = YIELDS[depth](mine, seat)
    mine.pay(BANK, seat, amount, "R1")
    mine.record("R1", Dug(seat, amount))


YIELDS = {1: ore, 2: partial(ore, depth=2, bonus=10)}


async def shift(mine):
    mine.begin_round()
    for seat in mine.seats:
        await dig(mine, seat)
    return shift if mine.round < mine.last_round else None


@steady
def deep_pays(view):
    return ore(view, 0, 2, bonus=10) > ore(view, 0)


MINE = Definition(
    name="mine",
    players=2,
    state=Mine,
    set_up=lambda table: Mine(table.accounts()),
    stages=[shift],
    scores=lambda mine: mine.cash,
    bots={"sensible": lambda view, decision: 1 + deep_pays(view)},
)


def scores(definition, *answers):
    game = hg.new_game(definition, seed=1)
    for answer in answers:
        game.apply(answer)
    return game.result.scores


def test_marked_rules_and_stages_are_found_and_keep_their_form():
    assert set(MINE.rules) == {"last_round", "ore", "flood", "dig", "shift"}
    MINE.variant("other", ore=lambda mine, seat, depth, *, bonus: 0, dig=MINE.rules["dig"])
    for rule in (ore, MINE.rules["ore"]):
        assert str(inspect.signature(rule)) == "(mine, seat, depth=1, *, bonus=0)"
        assert "return depth + bonus" in inspect.getsource(rule)
    assert inspect.iscoroutinefunction(dig)
    assert "def ore(mine, seat, depth, *, bonus)\n    R1: a shaft yields its depth." in repr(MINE.rules)
    with pytest.raises(hg.HomegamesError, match="Did you mean 'ore'"):
        MINE.rules["or"]


def test_a_replacement_gets_keywords_and_defaults_under_its_own_names_even_through_a_table():
    def richer(state, who, how_deep, *, bonus):
        return 100 + MINE.rules["ore"](state, who, depth=how_deep, bonus=bonus)

    variant = MINE.variant("richer", ore=richer)
    assert scores(variant, 1, 2, 1, 2) == (202, 224)
    assert scores(MINE, 1, 2, 1, 2) == (2, 24)
    assert scores(cloudpickle.loads(cloudpickle.dumps(variant)), 1, 2, 1, 2) == (202, 224)


def test_a_step_a_stage_and_a_property_are_replaced():
    async def twice(mine, seat):
        for _ in range(2):
            await MINE.rules["dig"](mine, seat)

    async def taxed(mine):
        following = await MINE.rules["shift"](mine)
        mine.pay(0, BANK, 1, "tax")
        return following

    variant = MINE.variant("hard", dig=twice, shift=taxed).variant("long", last_round=lambda mine: 3)
    assert scores(variant, *[1] * 12) == (3, 6)
    assert hg.check(variant).ok


def test_a_rule_written_inside_a_function_is_replaced():
    wage = 5

    @replaceable
    def pay(mine):
        return wage

    async def work(mine):
        mine.pay(BANK, await Choose(0, "who", [0, 1]), pay(mine), "")

    game = Definition(
        name="w",
        players=2,
        state=Mine,
        set_up=MINE.set_up,
        stages=[work],
        scores=MINE.scores,
        replaceable=[pay],
    )
    assert (scores(game, 1), scores(game.variant("raise", pay=lambda mine: 7), 1)) == ((0, 5), (0, 7))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"dig": lambda mine, seat: None}, "`async def dig(mine, seat)`"),
        ({"ore": lambda mine, seat, depth: 0}, "`def ore(mine, seat, depth, *, bonus)`"),
        ({"at_round": [5]}, "at_round={5: double_the_rate}"),
        ({"at_round": {0: flood}}, "there is no round 0"),
        ({"at_round": {2: dig}}, "`def at_round_2(state)`"),
    ],
)
def test_a_change_that_does_not_fit_is_refused_with_the_form_that_would(changes, words):
    with pytest.raises(hg.HomegamesError) as refusal:
        MINE.variant("bad", **changes)
    assert words in str(refusal.value)


def test_shocks_strike_as_their_round_begins_in_forks_and_saves_too(tmp_path):
    def windfall(mine):
        """Seat 0's cash doubles."""
        mine.pay(BANK, 0, mine.cash[0], "shock")

    variant = MINE.variant("boom", at_round={2: windfall}).variant("again", at_round={2: windfall})
    game = played(variant, ["sensible"] * 2, 1)
    assert game.result.scores == (60, 24)
    assert game.log().count("A shock: Seat 0's cash doubles.") == 2
    assert game.at(2).view(0).cash[0] == 48
    hg.save(game, tmp_path / "boom.json")
    assert hg.load(tmp_path / "boom.json", game=variant).log() == game.log()


def test_a_bot_follows_a_house_rule_that_goes_by_the_round():
    variant = MINE.variant(
        "dry", ore=lambda mine, seat, depth, *, bonus: depth if mine.round == 1 else 3 - depth
    )
    assert [answer for _, answer in played(variant, ["sensible"] * 2, 1).answers] == [2, 2, 1, 1]


def test_events_have_their_own_columns_and_are_masked():
    async def survey(mine, seat):
        await MINE.rules["dig"](mine, seat)
        mine.record("R1", Mapped(7), to=[seat])

    game = played(MINE.variant("secret", dig=survey), ["sensible"] * 2, 1)
    events = game.events(seat=1)
    assert list(events.columns) == ["step", "round", "kind", "rule", "seat", "amount", "depth"]
    assert list(events.kind) == ["Dug", "Dug", "Mapped"] * 2
    assert events[events.seat == 1].amount.sum() == 24
    assert (len(game.events()), len(game.events("public")), len(game.log())) == (8, 4, 4)
    assert game.at(1).log() == ["Player 1 digs up $12. [R1]"]
    with pytest.raises(RulesError, match="another name"):
        type("Late", (Event,), {"__annotations__": {"round": int}})


NEVER_RAN, NO_MOVE = "never ran", "no bot's move changed"


@pytest.mark.parametrize(
    ("changes", "doubts"),
    [
        ({"flood": lambda mine: 1}, ["the house rule flood never ran", NO_MOVE]),
        ({"at_round": {9: flood}}, ["the shock in round 9 never ran", NO_MOVE]),
        ({"ore": lambda mine, seat, depth, *, bonus: 2 * depth}, [NO_MOVE]),
        ({"ore": lambda mine, seat, depth, *, bonus: 3 - depth}, []),
    ],
)
def test_a_check_and_a_study_say_when_a_variant_is_not_heard(changes, doubts):
    variant, study = MINE.variant("mine", **changes), partial(hg.Study, games=6, jobs=1)
    report = hg.check(variant)
    assert report.ok
    for said in map(repr, (report, study(MINE).compare(variant), study(variant).report())):
        said = " ".join(said.split())
        assert all(doubt in said for doubt in doubts)
        assert said.count(NEVER_RAN) + said.count(NO_MOVE) == len(doubts)


def test_the_rules_text_and_the_formulas_say_what_is_replaced():
    variant = MANSION.variant("flat", floor_bonus=lambda mansion, floors: 0)
    rules, usual = variant.rulebook.rules, MANSION.rulebook.rules
    assert [number for number in rules if rules[number] != usual[number]] == ["R33", "G13"]
    assert variant.rulebook.how_to_play.startswith("**In this variant:** `floor_bonus` is replaced.")
    assert "the house rule floor_bonus" in hg.new_game(variant).formula("floor_bonus")._repr_html_()
    assert "house rule" not in hg.new_game(MANSION).formula("floor_bonus")._repr_html_()


def test_mansions_bots_shun_bonuses_that_have_become_penalties():
    def penalty(name):
        return lambda mansion, count: -MANSION.rules[name](mansion, count)

    variant = MANSION.variant(
        "grim", floor_bonus=penalty("floor_bonus"), bedroom_bonus=penalty("bedroom_bonus")
    )
    usual, grim = (played(game, FOUR, 1).view(None) for game in (MANSION, variant))
    assert max(map(grim.floors, grim.seats)) <= 1 < max(map(usual.floors, usual.seats))


def test_mansions_bots_bid_more_when_only_the_top_bidder_pays():
    variant = MANSION.variant(
        "top", bid_cost=lambda mansion, seat, bids: bids[seat] * (bids[seat] == max(bids.values()))
    )
    usual, top = (played(game, FOUR, 1).events().bids.dropna().map(sum).sum() for game in (MANSION, variant))
    assert top > 1.2 * usual
