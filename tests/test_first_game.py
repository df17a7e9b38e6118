"""What spares a player clicks, says what has happened, and says why they lost."""

from dataclasses import dataclass, replace
from typing import Annotated

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb.balance import Cancelled
from homegames_nb.controller.ending import tie_break
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import (
    BANK,
    Accounts,
    Amount,
    Choose,
    Currency,
    Definition,
    Form,
    Hand,
    Privately,
    State,
)
from homegames_nb.engine.playing import play_on
from homegames_nb.plots.live_graphs import Places
from tests.games.playthroughs import played
from tests.test_table import Page, solo
from tests.toys import BAZAAR, GARDENS


@dataclass
class Fair(State):
    cash: Annotated[Accounts, Currency("${:,}")]
    hands: list[Hand[int]]


async def day(fair):
    fair.begin_round()
    for seat in fair.seats:
        await Choose(seat, "nothing", [None])
        await Privately(Choose, seat, "secretly nothing", [None])
        fields = [Amount(seat, "pies", range(9)), Amount(seat, "buns", range(9), may_pass=True)]
        order = await Form(seat, "order", fields, objection=lambda order: "Not seven." * (order["pies"] == 7))
        fair.pay(BANK, seat, order["pies"], "sales")
    return day if fair.round < 3 else None


FAIR = Definition(
    name="fair",
    players=2,
    state=Fair,
    set_up=lambda table: Fair(table.accounts(), table.hands(table.deck("cards", range(6)), 1)),
    stages=[day],
    scores=lambda fair: fair.cash,
    bots={"sensible": lambda view, decision: {"pies": 8, "buns": None}},
)


def test_an_empty_choice_is_not_asked_and_undo_passes_over_it():
    page = Page(FAIR, ["human", "sensible"], seed=1)
    assert page.scene["panel"]["form"]["topic"] == "order"
    page.send("answer", {"pies": 1, "buns": None})
    assert (page.game.round, page.scene["panel"]["form"]["topic"]) == (2, "order")
    page.send("undo")
    assert (page.game.step, page.time["can_undo"]) == (2, False)


def test_an_empty_choice_is_asked_where_skipping_it_would_tell_a_person_something():
    game = hg.new_game(FAIR, seed=1)
    assert settled(game, game.decision, alone=False) == [None]
    game.apply(None)
    assert (settled(game, game.decision, alone=False), settled(game, game.decision, alone=True)) == (
        [],
        [None],
    )


def test_a_form_starts_on_a_pass_objects_before_it_is_sent_and_offers_last_time():
    page, heard = Page(FAIR, ["human", "sensible"], seed=1), []
    page.table._board.send = lambda message, buffers=None: heard.append(message)
    panel = page.scene["panel"]
    assert panel["form"]["judged"] and panel["form"]["fields"][1]["skipped"] and "again" not in panel
    for pies in (7, 6):
        page.press("try", {"pies": pies, "buns": 2})
    assert ([message["objection"] for message in heard], page.game.step) == (["Not seven.", ""], 2)
    page.send("answer", {"pies": 6, "buns": 2})
    assert page.scene["panel"]["again"]["answer"] == {"pies": 6, "buns": 2}


def test_an_amount_can_be_given_always_until_undo_or_a_click_ends_that():
    def bids_asked(page):
        while not page.game.result and page.scene["panel"]["form"]["topic"] != "bid":
            page.send("bot")
        return not page.game.result

    page = Page("money_pit", ["human", "sensible", "sensible", "sensible"], seed=1)
    assert bids_asked(page) and "again" not in page.scene["panel"]
    page.send("answer", 0)
    assert bids_asked(page) and page.scene["panel"]["again"] == {"answer": 0, "text": "$0", "may_stand": True}
    for ending in ("undo", "always"):
        page.send("always", 0)
        assert page.scene["standing"]
        page.send(ending)
        assert not page.scene["standing"] and bids_asked(page)
    page.send("always", 0)
    assert not bids_asked(page)


def test_a_plan_is_drafted_again_as_far_as_it_can_be():
    page = Page("retail_diy", ["human", "sensible"], seed=1)
    while "again" not in page.scene["panel"] or page.scene["panel"]["kind"] != "plan":
        page.play(1)
    page.send("again")
    assert page.scene["panel"]["taken"]


@pytest.mark.parametrize("handing_over", ["finish", "takeover"])
def test_one_undo_takes_back_all_that_the_bot_finished(handing_over):
    page = Page("rattlesnake_rally", ["human", "sensible", "sensible"], seed=1).play(1)
    start = page.game.asked_at
    page.send(handing_over)
    assert len(page.game.asides.by_bot) > 2 and bool(page.game.result) == (handing_over == "takeover")
    page.send("undo")
    assert page.game.step == start


def test_the_recap_counts_from_my_last_move():
    page = Page(FAIR, ["human", "sensible"], seed=1)
    page.send("answer", {"pies": 2, "buns": None})
    assert (page.scene["since"], page.scene["gains"]) == (3, [(0, "+$2"), (1, "+$8")])
    assert [(each["source"], each["target"]) for each in page.scene["payments"]] == [("bank", 0), ("bank", 1)]


def test_the_offer_to_resume_outlasts_a_first_move():
    solo().play(5)
    assert solo(seed=2).play(1).table._resume.choice.options


def test_the_end_names_the_tie_break():
    tied = replace(FAIR, ranks=lambda fair: [(fair.cash[seat], seat) for seat in fair.seats])
    assert tie_break(played(FAIR, ["sensible"] * 2, 1)) == ""
    assert "tie-break decides" in tie_break(played(tied, ["sensible"] * 2, 1))
    named = played(replace(tied, rank_names=("cash", "the later seat")), ["sensible"] * 2, 1)
    assert (
        tie_break(named) == "Player 2 and Player 1 are level on cash, so the tie is broken by the later seat."
    )


def test_a_lens_shows_only_what_the_viewer_may_know():
    page = Page(BAZAAR, ["human", "random"], seed=1).play(3)
    assert page.lens["code"].endswith("seat=0)") and [trace["name"] for trace in page.figure["data"]] == [
        "Player 1"
    ]
    assert eval(page.lens["code"]).data[0].name == "Player 1"
    assert Page(GARDENS, ["human", "random"], seed=1).lens["tabs"] == ["Plots", "Economy", "What if"]


def test_a_formulas_sliders_move_its_value_until_the_position_does():
    page = Page("short_sale", ["human", "sensible"], seed=1)
    page.press("lens", {"name": "payment"})
    usual = page.lens["formula"]["value"]
    page.press("slide", {"P": 100_000, "i": 0, "n": 10})
    assert page.lens["formula"]["value"] == "10,000" != usual
    assert not page.play(1).lens["formula"]["moved"]


def test_the_economy_has_this_rounds_flows():
    game = played(FAIR, ["sensible", "random"], 1)
    graph, ledger = hg.analysis.economy_graph(game), game.ledger().query("round == 3")
    assert {target: weight for _, target, weight in graph.edges(data="weight")} == dict(
        zip(ledger.target, ledger.amount, strict=True)
    )
    assert graph.nodes["source", "sales"]["role"] == "source"


@pytest.mark.parametrize("attributes", [{}, {"layer": 0}], ids=["free", "in columns"])
def test_nodes_keep_their_places_as_others_come_and_go(attributes):
    places, graph = Places(), nx.Graph()
    graph.add_nodes_from("abcd", **attributes)
    places.of(graph)
    before = dict(places._places)
    graph.remove_node("b")
    graph.add_nodes_from("ef", **attributes)
    after = places.of(graph)
    assert all(places._places[node] == before[node] for node in "acd") and len(set(after.values())) == 5


def careless(view, decision):
    return {"pies": 0 if view.round == 2 else 8, "buns": None}


def test_a_review_finds_the_planted_slip_and_only_that():
    review = hg.review(played(FAIR, [careless, "sensible"], 1), 0)
    (slip,) = review.table.itertuples()
    assert (slip.step, slip.did[:7], slip.better[:7], slip.clear) == (8, "pies: 0", "pies: 8", True)
    assert slip.low <= slip.loss <= slip.high
    assert hg.review(played(FAIR, ["sensible"] * 2, 1), 0).table.empty


def test_a_review_leaves_out_what_a_bot_chose_for_the_person():
    game = played(FAIR, [careless, "sensible"], 1)
    mine = [step for step, (seat, _) in enumerate(game.answers) if seat == 0]
    game.asides = game.asides._replace(by_bot=tuple(mine))
    assert "made every decision" in hg.review(game, 0).headline
    game.asides = game.asides._replace(by_bot=tuple(step for step in mine if step != 8))
    review = hg.review(game, 0)
    assert list(review.table.step) == [8] and "that a bot made" in review.method


def test_a_review_judges_on_what_was_known():
    """Two deals that differ only in a rival's hand get the same review."""

    def review(card):
        def prepare(fair):
            fair.hands[1][0] = card

        return hg.review(
            play_on(
                hg.new_game(FAIR, seed=1, prepare=prepare),
                [lambda view, decision: {"pies": 1, "buns": 0}] * 2,
            ),
            0,
        )

    assert review(4).rows() == review(5).rows() != []


def test_a_player_who_passes_two_whole_years_of_short_sale_is_told_so():
    sensible = hg.catalogue()["short_sale"].bots["sensible"]

    def idle(view, decision):
        return None if view.round in (1, 2) and decision.allows(None) else sensible(view, decision)

    def stop_at_the_first_result(review):
        if review.rows():
            raise Cancelled

    game = played(hg.catalogue()["short_sale"], [idle, *["sensible"] * 3], 1)
    review = hg.review(game, 0, watch=stop_at_the_first_result)
    assert review.headline.startswith("Player 1 passed for 2 whole years, 1 and 2. That cost")
    assert review.table.loss[0] > 0.02 and "Not finished" in repr(review)


def test_a_review_at_the_table_can_be_cancelled_and_leads_back_to_the_move(monkeypatch):
    page = Page(FAIR, ["human", "sensible"], seed=1)
    for pies in (8, 0, 8):
        page.send("answer", {"pies": pies, "buns": None})
    page.send("review", 0)
    page.send("scrub", page.lens["review"]["rows"][0]["step"])
    assert (page.game.round, page.scene["panel"]["kind"], page.lens["tab"]) == (2, "decide", "Review")
    monkeypatch.setattr("homegames_nb.controller.controller.STRETCH_SECONDS", 0)
    for command in (("review", 0), ("work",), ("cancel",)):
        page.press(*command)
    assert not page.table._board.work and not page.lens["review"]["complete"]
