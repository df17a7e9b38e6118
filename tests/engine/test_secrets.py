import pickle
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.engine import Deck, Hand, State, Unseen
from homegames_nb.engine.playing import ask_bot, random_bot
from tests.helpers import answer, europoly, play_randomly, story
from tests.toys import BAZAAR, TRICKS, tricks_with


def bazaar():
    return hg.new_game(BAZAAR, 3, seed=1)


def test_sealed_answers_come_in_any_order_and_show_nothing_until_the_last():
    bids = {0: {"top": 2}, 1: {"top": 3}, 2: {"second": 1}}
    games = []
    for order in ([0, 1, 2], [2, 0, 1]):
        game = bazaar()
        before = game.view(None), game.log()
        for seat in order:
            assert (game.view(None), game.log()) == before
            game.apply(bids[seat], seat=seat)
        games.append(game)
    assert games[0].view(None) == games[1].view(None)
    assert games[0].view(None).cash == {0: 20, 1: 17, 2: 19}


def test_a_seat_seals_one_answer_only():
    game = bazaar()
    game.apply({}, seat=1)
    assert [decision.seat for decision in game.decisions] == [0, 2]
    with pytest.raises(hg.IllegalMove, match="waiting for seat 0 and 2"):
        game.apply({}, seat=1)


def test_a_bot_answers_alike_whoever_has_sealed_before_it():
    first, last = bazaar(), bazaar()
    answer(last, {"top": 1}, {"top": 2})
    assert ask_bot(first, random_bot, first.decisions[2]) == ask_bot(last, random_bot, last.decision)
    assert first.view(2).random.random() == last.view(2).random.random() != last.view(1).random.random()


def test_imagining_drops_rivals_sealed_answers_and_keeps_ones_own():
    futures = []
    for rivals_bid in (0, 5):
        game = bazaar()
        answer(game, {"top": rivals_bid}, {"second": 2})
        imagined = game.view(1).imagine()
        assert imagined.answers == [(1, {"top": 0, "second": 2})]
        futures.append(play_randomly(imagined).view(None))
    assert futures[0] == futures[1]


def test_private_cash_is_masked_but_never_redealt():
    game = play_randomly(bazaar(), 6)
    assert [cash is None for cash in game.view(1).cash.values()] == [True, False, True]
    assert set(game.series(seat=1).holder) == {1}
    assert game.series(seat="public").empty
    assert game.view(1).imagine().view(None).cash == game.view(None).cash


def test_an_offered_card_stays_where_it_is_in_every_imagined_game():
    game = bazaar()
    card = answer(game, {}, {}, {}).hands[1][0]
    game.apply({"cards": [card], "price": 3})
    view = game.view(2)
    hands = [tuple(view.imagine().view(None).hands[1]) for _ in range(20)]
    assert all(card in hand for hand in hands)
    assert len(set(hands)) > 10


def test_a_redeal_is_fair():
    game = hg.new_game(TRICKS, 2, seed=1)
    view = game.view(0)
    dealt = Counter(card for _ in range(1400) for card in view.imagine().view(None).hands[1])
    assert set(dealt) == set(range(60)) - set(view.hands[0])
    assert 60 < min(dealt.values()) <= max(dealt.values()) < 140


def test_an_imagined_game_survives_forks_and_can_be_imagined_again():
    game = europoly(300)
    imagined = play_randomly(game.view(1).imagine(), 5)
    assert imagined.fork().view(None) == imagined.view(None)
    assert imagined.at(0).view(1) == game.view(1)
    nested = imagined.view(2).imagine(Random(1))
    assert nested.view(2) == imagined.view(2)
    assert play_randomly(nested.fork()).view(None) == play_randomly(nested).view(None)
    assert story(game) == story(europoly(300))


def test_an_imagined_game_tells_nothing_of_the_real_one(tmp_path):
    imagined = europoly(300).view(0).imagine()
    assert (imagined.seed, imagined.answers) == (None, [])
    for ask in (imagined.ledger, imagined.log, lambda: hg.save(imagined, tmp_path / "x.json")):
        with pytest.raises(hg.HomegamesError, match="imagined"):
            ask()


def test_an_old_view_imagines_its_own_moment():
    game = europoly(100)
    view, expected = game.view(0), game.view(0).imagine().view(None)
    play_randomly(game, 50)
    assert view.imagine().view(None) == expected


def test_a_pickled_view_leaves_the_game_behind():
    view = pickle.loads(pickle.dumps(europoly(100).view(0)))
    assert view == europoly(100).view(0)
    with pytest.raises(hg.HomegamesError, match="belongs to a view"):
        view.imagine()


def test_playing_a_known_card_does_not_reveal_its_hidden_double():
    hand = Hand(["ace"], "cards", owner=0)
    hand.add_openly("ace")
    hand.add("king", seen_by=[1])
    assert (hand.masked(1), hand.masked(2)) == (["ace", "king", Unseen()], ["ace", Unseen(), Unseen()])
    hand.remove("ace")
    assert (hand.masked(1), hand.masked(2)) == (["king", Unseen()], [Unseen(), Unseen()])
    hand.remove_secretly("ace")
    assert hand.masked(1) == [Unseen()]


def test_showing_cards_counts_copies():
    hand = Hand(["ace", "ace", "ace"], "cards", owner=0)
    hand.show("ace")
    hand.show("ace")
    assert hand.masked(1).visible() == ["ace"]
    hand.show("ace", "ace", to=2)
    assert (hand.masked(1).visible(), hand.masked(2).visible()) == (["ace"], ["ace", "ace"])


class Rooms(Hand[int]):
    def back(self, card):
        return card // 10


@dataclass(slots=True)
class Backs(State):
    rooms: list[Rooms]
    decks: list[Deck[int]]


def test_a_redeal_keeps_each_cards_back_and_each_owners_own_deck():
    async def wait(state):
        await hg.engine.Choose(0, "wait", [None])

    def set_up(table):
        rooms = [Rooms([11 + seat, 21 + seat], "rooms", seat) for seat in table.seats]
        return Backs(
            rooms, [table.deck(f"deck {seat}", range(seat * 5, seat * 5 + 5)) for seat in table.seats]
        )

    view = hg.new_game(tricks_with(state=Backs, set_up=set_up, stages=[wait]), 3).view(0)
    assert view.rooms[1] == [Unseen(1), Unseen(2)]
    worlds = [view.imagine().view(None) for _ in range(40)]
    assert {tuple(world.rooms[1]) for world in worlds} == {(12, 22), (12, 23), (13, 22), (13, 23)}
    assert {frozenset(world.decks[1]) for world in worlds} == {frozenset(range(5, 10))}
    assert len({tuple(world.decks[1]) for world in worlds}) > 10
