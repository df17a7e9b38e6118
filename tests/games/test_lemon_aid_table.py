"""What a person at a table of Lemon Aid is shown, told and spared."""

from homegames_nb.controller.sparing import settled
from homegames_nb.games.lemon_aid.board import draw
from homegames_nb.games.lemon_aid.state import Call, Favour
from tests.games.lemon_aid_positions import OIL, PAINT, TIRE, auction, offer, pass_until, position
from tests.helpers import answer


def test_a_car_token_is_explained_on_the_dice_and_in_the_log():
    game = position(["flat flat oil check"], [[TIRE, PAINT]])
    assert "Flat, fixed: the car token" not in draw(game.view(0))
    answer(game, TIRE)
    assert draw(game.view(0)).count("Flat, fixed: the car token") == 2
    assert "uses the Tire: a car token marks 2 Flat dice as fixed." in str(game.log())


def test_tokens_are_asked_for_only_if_there_is_a_choice():
    game = auction()
    game.apply(0)
    assert settled(game, game.decision, alone=False) == []
    answer(game, (5, 4, 3, 2))
    assert "to lead costs 5 VP" in game.decision.label(0).detail
    game.apply(0)
    assert settled(game, game.decision, alone=False) == [(5, 4, 3, 2, 1)]


def test_calling_in_a_favour_that_cannot_be_paid_takes_a_second_click():
    favours = Favour(1, 0, "repair", 1), Favour(1, 0, 2, 1)
    decision = position(["flat check check check"], favours=favours).decision
    assert "would be lost" in decision.label(Call(1, TIRE)).warning
    assert not decision.label(Call(1, 2)).warning


def test_the_log_says_when_cards_stay_unused_and_when_the_floor_applies():
    game = position(["flat oil rad dent"], [[OIL]], settings={"token_vp": 0})
    answer(game, 1, offer(give_cards=[OIL], keep=True), "accept")
    pass_until(game)
    assert "The cards would stay unused." in str(game.log())
    assert "0 VP for 0 checks and 0 VP for tokens, and has 0 VP. No score falls below 0." in str(game.log())


def test_the_fullest_auction_fits_the_board():
    game = auction(players=6, favours=(Favour(1, 0, "repair", 1),) * 8)
    for tokens in ((1,), (2,), (3,), (4,), (5,), (5, 1)):
        answer(game, 0, tokens)
    assert 'viewBox="0 0 640 520"' in draw(game.view(0))
