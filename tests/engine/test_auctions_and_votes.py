"""Each mechanism by itself, in a game that does nothing else."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated

import pytest

import homegames_nb as hg
from homegames_nb.engine import Accounts, Allocation, Choose, Currency, Definition, Form, State, Topic
from homegames_nb.mechanisms import auctions, votes
from tests.helpers import answer

BID = Topic("bid", "R1", unit="cash")


@dataclass(slots=True)
class Hall(State):
    cash: Annotated[Accounts, Currency("${:,}")]
    auction: auctions.OpenAuction
    vote: votes.Vote = field(default_factory=votes.Vote)


def game_of(procedure, players=3):
    """A game that awaits the procedure once, and a list that then holds what it returned."""
    returned = []

    async def only_stage(hall):
        returned.append(await procedure(hall))

    definition = Definition(
        name="hall",
        title="Hall",
        players=range(2, 6),
        state=Hall,
        set_up=lambda table: Hall(table.accounts(30), auctions.OpenAuction(list(table.seats))),
        stages=[only_stage],
        scores=lambda hall: [0] * len(hall.seats),
    )
    return hg.new_game(definition, players, seed=1), returned


def test_bidding_up_ends_when_nobody_can_or_will_beat_the_leader():
    limits = [30, 12, 30]
    game, _ = game_of(
        lambda hall: auctions.bid_up(hall, hall.auction, BID, opening=10, step=5, limit=limits.__getitem__)
    )
    assert not game.decision.allows(5)
    hall = answer(game, 10, 15, 25, None)
    assert [seat for seat, _ in game.answers] == [0, 2, 0, 2]
    assert (hall.auction.leader, hall.auction.price, game.decision) == (0, 25, None)


def test_bidding_down_stops_at_the_floor():
    async def underbid(hall):
        hall.auction = auctions.OpenAuction([1, 2, 0], leader=0, price=40)
        await auctions.bid_down(hall, hall.auction, BID, floor=10, step=10)

    game, _ = game_of(underbid)
    assert game.decision.amounts == range(10, 40, 10)
    hall = answer(game, 30, 10)
    assert (hall.auction.leader, hall.auction.price, game.decision) == (2, 10, None)


def test_sealed_bids_come_in_the_order_of_the_bidders_whoever_answers_first():
    game, returned = game_of(
        lambda hall: auctions.sealed_bids(hall, [2, 0, 1], BID, amounts=lambda seat: range(9), may_pass=True)
    )
    for seat, bid in ((0, 7), (1, None), (2, 7)):
        assert not game.log()
        game.apply(bid, seat=seat)
    assert list(returned[0].items()) == [(2, 7), (0, 7)]
    assert auctions.highest_bidder(returned[0]) == 2


def test_sealed_lots_leave_out_those_who_did_not_bid():
    lots = ["oak", "elm"]
    game, returned = game_of(
        lambda hall: auctions.sealed_lots(
            hall.seats, lots, lambda seat: Allocation(seat, BID, lots, 4), no_bid=0
        )
    )
    answer(game, {"oak": 3, "elm": 1}, {"oak": 2}, {})
    assert returned == [{"oak": {0: 3, 1: 2}, "elm": {0: 1}}]


def test_equal_bids_share_a_rank():
    bids = {3: 5, 0: 9, 1: 5, 2: 1}
    assert auctions.ranked(bids) == [[0], [3, 1], [2]]
    assert auctions.lowest_bidders(bids) == [2]
    assert auctions.lowest_bidders(bids | {2: 6}) == [3, 1]


def test_a_bid_sheet_takes_a_bid_or_none_on_each_lot():
    lots = {"oak": range(0, 500, 50), "elm": range(0), "ash": range(3, 9)}
    sheet = auctions.bid_sheet(0, "bids", lots, {lot: Topic(lot) for lot in lots}, {})
    assert sheet.allows({"oak": 450, "elm": None, "ash": None})
    assert not sheet.allows({"oak": 450, "elm": 0, "ash": None})
    assert all(sheet.allows(sheet.sample(Random(seed))) for seed in range(50))


@pytest.mark.parametrize(
    ("hands", "carried"),
    [
        ([True] * 3, True),
        ([False] * 2, False),
        ([True, True, False, False], False),
        ([False, True, True, True], True),
    ],
)
def test_a_show_of_hands_stops_once_it_is_decided_and_a_tie_fails(hands, carried):
    game, returned = game_of(lambda hall: votes.show_of_hands(hall, hall.vote, hall.seats, Topic("vote")), 4)
    answer(game, *hands)
    assert returned == [carried]


def test_a_secret_ballot_adds_signed_weights():
    def paper(seat):
        return Form(seat, "ballot", [Choose(seat, motion, range(-3, 4)) for motion in ("park", "mill")])

    game, returned = game_of(lambda hall: votes.secret_ballot(hall.seats, ["park", "mill"], paper))
    answer(game, {"park": 3, "mill": 0}, {"park": -1, "mill": 2}, {"park": -1, "mill": -2})
    assert [(vote.total, vote.carried) for vote in returned[0].values()] == [(1, True), (0, False)]
    assert returned[0]["mill"].cast == {1: 2, 2: -2}
