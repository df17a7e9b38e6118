"""Archideck's rules, worked examples, secrets and bots."""

from collections import Counter

import pytest

import homegames_nb as hg
from homegames_nb.engine import Unseen, carry_out
from homegames_nb.engine.copying import copy_state
from homegames_nb.engine.playing import ask_bot
from homegames_nb.engine.walking import happenings
from homegames_nb.games.archideck.components import MATERIALS, Effect
from homegames_nb.games.archideck.events import Bought, Played
from homegames_nb.games.archideck.following import follow
from homegames_nb.games.archideck.state import PLAY_MATERIALS, Scrap
from homegames_nb.games.archideck.turns import take_turn
from tests.games.archideck_positions import NAME, buy, options, play, player, position, turn, upgrade, use
from tests.games.playthroughs import played
from tests.helpers import edited_tables, play_randomly

ARCHIDECK = hg.catalogue()[NAME]
FIVE = ["Lumber", "Brick", "Cement", "Steel", "Land"]


def test_e1_a_frame_becomes_a_patio_and_then_a_deck():
    game = position(player(["Frame"], ["Wheelbarrow"], ["Cement", "Lumber", "Land"], generic=7))
    views = [game.view(None), turn(game, [upgrade("Patio")])]
    views.append(turn(game, [use("Wheelbarrow"), "Patio", upgrade("Deck")]))
    assert [view.points(0) for view in views] == [1, 3, 6]
    assert len({view.deck_size(0) for view in views}) == 1
    assert (views[-1].trash, views[-1].units[0]) == (("Frame", "Patio"), 0)


@pytest.mark.parametrize(("built", "drawn", "held"), [([], 3, 5), (["Laborer"], 5, 7)], ids=["e2", "e3"])
def test_e2_e3_drawing_back_up(built, drawn, held):
    view = turn(position(player(FIVE, built)), [play("Lumber"), play("Brick"), None, ["Cement"]])
    assert view.hands[0] == ["Steel", "Land", *["Water"] * drawn]
    assert len(view.hands[0]) == held
    assert (view.yards[0].fresh, view.piles[0].discards) == (("Lumber", "Brick"), ["Cement"])


def test_e4_weatherproofing():
    proofed = player(built=["Weatherproofing"])
    assert [len(hand) for hand in turn(position(proofed, proofed, player())).hands] == [5, 5, 4]


def test_e5_a_toolkit_widens_what_an_upgrade_may_trash():
    hand, purse = ["Frame", "Gazebo", "Deck"], {"fresh": ["Lumber", "Land"] * 2, "generic": 8}
    assert upgrade("Deck") not in options(position(player(hand, **purse)))
    game = position(player(hand, ["Toolkit"], **purse))
    assert options(game, upgrade("Deck")) == (Scrap("Gazebo", False), Scrap("Deck", False))
    assert upgrade("Deck") not in options(game, upgrade("Deck"), Scrap("Gazebo", False))  # R28


def test_e6_building_codes():
    eight = ["Sawhorse"] * 8
    game = position(
        player(["Sawhorse"], [*eight, "Building Codes"]), player(["Sawhorse", "Laborer"], eight, generic=1)
    )
    assert play("Sawhorse") in options(game)
    assert play("Sawhorse") not in options(game, seat=1)
    assert play("Laborer") in options(game, seat=1)


def test_e7_whoever_ends_the_game_may_lose_it():
    game = position(player(["Frame"], ["Frame"] * 9, generic=2), player(pile=["Deck"] * 2))
    turn(game, [play("Frame")])
    assert (game.result.scores, game.result.winners, game.result.ending) == ((10, 12), (1,), "full yard")


def test_e8_a_clean_up():
    yard = {"built": ["Sawhorse"] * 2, "fresh": ["Steel"], "spent": [*FIVE[:3], "Land"], "generic": 2}
    game = position(player(["Water"] * 2, pile=[], discards=["Frame"] * 5, **yard), stage="drawing")
    assert not game.decision.allows(["Sawhorse", "Lumber", "Steel", "Land"])
    game.apply(["Sawhorse", "Lumber", "Steel"])
    view = game.view(None)
    assert Counter(view.hands[0]) == Counter(["Water", "Water", "Sawhorse", "Lumber", "Steel"])
    assert (len(view.piles[0]), view.piles[0].discards, view.yards[0].in_play) == (9, [], ())
    assert (view.units[0], game.ledger().iloc[-1].rule, game.ledger().iloc[-1].amount) == (0, "R16", 3)


def test_the_set_up():
    view = hg.new_game(NAME, 3, seed=1).view(None)
    assert Counter(view.hands[1] + view.piles[1]) == Counter(
        [*MATERIALS, "Lumber", *["Sawhorse"] * 2, *["Rubble"] * 4]
    )
    assert (len(view.hands[1]), len(view.supply), len(view.extras), len(view.tables.extras)) == (5, 21, 7, 12)
    assert [view.supply[name] for name in ("Land", "Frame", "Patio", "Deck")] == [9, 36, 24, 18]
    assert {name for card in view.tables.production + view.tables.scoring for name in card.needs} == {
        *MATERIALS
    }


@pytest.mark.parametrize(
    ("ruling", "seen"), [("by chance", {True, False}), ("always", {True}), ("never", {False})]
)
def test_building_codes_can_be_put_in_or_left_out(ruling, seen):
    games = [hg.new_game(NAME, 2, seed, {"building_codes": ruling}) for seed in range(12)]
    assert {"Building Codes" in game.view(0).supply for game in games} == seen


def test_the_swing_settings_change_the_cards():
    cards = position(upgrade_surcharge=2, extra_output=1, scoring_surcharge=-2).view(0).cards
    assert [cards[name].cost for name in ("Frame", "Patio", "Deck")] == [3, 6, 8]
    assert (cards["Workshop"].amount, cards["Deck"].operating) == (6, 0)


def test_production_works_once_a_turn_and_its_units_name_nothing():
    game = position(player(built=["Workshop"], fresh=["Lumber", "Brick"]))
    assert use("Workshop") not in options(game, use("Workshop"), "Lumber")
    assert buy("Frame") not in options(game, use("Workshop"), "Lumber")
    assert buy("Frame") in options(game, use("Workshop"), "Brick")
    view = turn(game, [use("Workshop"), "Brick"])
    assert (view.generic(0), view.yards[0].fresh, view.yards[0].spent) == (5, ("Lumber",), ("Brick",))
    assert use("Workshop") in options(game)
    assert use("Workshop") not in options(position(player(built=["Workshop"], generic=3)))


def test_a_player_picks_the_materials_that_pay_after_generic_units():
    game = position(player(FIVE, generic=1))
    assert options(game, PLAY_MATERIALS, buy("Frame")) == (None, *FIVE[1:])
    view = turn(game, [PLAY_MATERIALS, buy("Frame"), "Land"])
    assert (view.yards[0].spent, view.units[0], view.piles[0].discards) == (("Lumber", "Land"), 3, ["Frame"])


def test_higher_levels_cannot_be_bought_outright():
    moves = options(position(player(fresh=MATERIALS, generic=9, discards=["Frame"])))
    assert {"Frame", "Sawhorse"} == {step.card for step in moves if step} & {
        "Frame",
        "Sawhorse",
        "Patio",
        "Workbench",
    }


@pytest.mark.parametrize("priority", [0, 1])
def test_priority_settles_a_short_stack_and_the_loser_pays_nothing(priority):
    rival = player(["Frame"], fresh=["Cement"], generic=3)
    view = turn(position(rival, rival, supply={"Patio": 1}, priority=priority), *[[upgrade("Patio")]] * 2)
    loser = 1 - priority
    assert (view.points(priority), view.units[priority], view.trash) == (3, 0, ("Frame",))
    assert (view.points(loser), view.units[loser], view.yards[loser].fresh) == (1, 4, ("Cement",))
    assert "Frame" in view.hands[loser]
    assert view.priority == loser


def test_a_plan_cannot_order_more_than_a_stack_holds():
    game = position(player(generic=6), supply={"Land": 1})
    assert buy("Land") in options(game)
    assert buy("Land") not in options(game, buy("Land"))


def test_a_hand_must_shrink_unless_it_is_empty():
    holder, idle = position(player(FIVE)).decisions
    assert not holder.allows([None, []])
    assert holder.allows([None, ["Land"]]) and holder.allows([play("Land"), None, []])
    assert idle.allows([None])


def test_building_codes_bite_from_the_next_turn_and_a_copy_lifts_them_at_once():
    builder = player(["Sawhorse"] * 2 + ["Building Codes"], ["Sawhorse"] * 8, generic=2)
    game = position(player(["Building Codes"], generic=2), builder)
    assert turn(game, [play("Building Codes")], [play("Sawhorse"), None, []]).structures(1) == 9
    assert play("Sawhorse") not in options(game, seat=1)
    assert play("Sawhorse") in options(game, play("Building Codes"), seat=1)


def test_weatherproofing_bites_in_the_draw_that_clears_it_away_and_does_not_stack():
    game = position(player(built=["Weatherproofing"] * 2, pile=["Water"] * 4), player(), most_retaken=0)
    view = turn(game)
    assert ([len(hand) for hand in view.hands], view.yards[0].built) == ([5, 4], ())


def test_an_emptied_pile_brings_no_clean_up_until_a_card_is_wanted():
    view = turn(position(player(fresh=["Land"], pile=["Water"] * 5)))
    assert (len(view.piles[0]), view.yards[0].fresh) == (0, ("Land",))


def test_compost_trashes_once_for_each_copy():
    game = position(player(["Frame", "Land", "Brick"], ["Compost"] * 2))
    steps = [use("Compost"), "Frame", use("Compost"), "Land"]
    assert use("Compost") not in options(game, *steps)
    view = turn(game, steps)
    assert (view.trash, view.points(0)) == (("Frame", "Land"), 0)


def test_rubble_is_neither_played_nor_bought_but_can_be_trashed():
    game = position(player(["Rubble"] * 2, ["Compost", "Toolkit"], ["Steel"], generic=9))
    assert "Rubble" not in {step.card for step in options(game) if step}
    view = turn(game, [use("Compost"), "Rubble", upgrade("Workbench"), Scrap("Rubble", False)])
    assert (view.trash, view.piles[0].discards) == (("Rubble", "Rubble"), ["Workbench"])
    assert "Rubble" not in hg.new_game(NAME, 2, seed=1, settings={"rubble": 0}).view(0).cards


def test_a_discount_and_a_conversion_each_serve_one_purchase():
    game = position(player(built=["Trade Account", "Rain Barrel"], generic=4))
    assert buy("Pergola") not in options(game)  # It lacks both named materials.
    assert buy("Frame") not in options(game, buy("Frame"))
    assert turn(game, [buy("Frame"), buy("Land")]).units[0] == 4 - 1 - 2


def test_a_wheelbarrow_cannot_fetch_this_turns_purchase():
    game = position(player(built=["Wheelbarrow"], generic=2, discards=["Deck"]))
    assert options(game, buy("Land"), use("Wheelbarrow")) == ("Deck",)


def test_a_shed_keeps_another_structure_through_clean_up():
    game = position(player(built=["Garden Shed", "Deck", "Laborer"], pile=[]), stage="drawing")
    assert (game.decision.topic, game.decision.items, game.decision.most) == ("keep", ("Deck",), 1)
    game.apply(["Deck"])
    assert game.decision.items == ("Garden Shed", "Laborer")
    game.apply([])
    assert game.view(None).yards[0].built == ("Deck",)


def test_cards_without_points_do_not_end_the_game_but_the_cap_does():
    game = position(player(built=["Frame"] * 9 + ["Sawhorse"]))
    turn(game)
    assert game.result is None
    game = play_randomly(hg.new_game(NAME, 2, seed=1, settings={"round_cap": 15}))
    assert (game.round, game.result.ending, game.result.capped) == (15, "cap", True)


def test_ties_go_to_the_ender_and_then_to_the_smaller_deck():
    ender, idle = player(built=["Frame"] * 10), player(pile=["Deck", "Patio", "Frame"])
    slim = player(built=["Frame"] * 10, pile=[])
    for players, winners in [((idle, ender), (1,)), ((slim, ender), (0,)), ((ender, ender), (0, 1))]:
        game = position(*players)
        turn(game)
        assert game.result.winners == winners


def test_house_rules_replace_the_output_and_the_end():
    house = ARCHIDECK.variant(
        "rich", output=lambda street, seat, card: 9, ends_the_game=lambda street, seat: street.units[seat] > 8
    )
    game = position(player(built=["Sawhorse"], fresh=["Land"]), game=house)
    assert turn(game, [use("Sawhorse")]).units[0] == 9
    assert game.result.ending == "full yard"


def six_cards(street, seat):
    return 6 + sum(street.amounts(seat, Effect.DRAW)) - street.attack(seat, Effect.WEATHERPROOF)


def five_structures(street, seat):
    yard = street.yards[seat]
    return 5 if yard.inspected and "Building Codes" not in yard.built else None


def seven_vp_cards(street, seat):
    return sum(street.cards[name].points > 0 for name in street.yards[seat].built) >= 7


@pytest.mark.parametrize(
    ("house_rule", "setting"),
    [
        ({"output": lambda street, seat, card: card.level + 3}, {"extra_output": 1}),
        ({"hand_target": six_cards}, {"hand_size": 6}),
        ({"structure_limit": five_structures}, {"structure_limit": 5}),
        ({"ends_the_game": seven_vp_cards}, {"cards_to_end": 7}),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(house_rule, setting):
    bots, codes = ["sensible", "inspector", "industrialist"], {"building_codes": "always"}
    by_rule = played(ARCHIDECK.variant("house", **house_rule), bots, 1, codes)
    assert by_rule.answers == played(ARCHIDECK, bots, 1, codes | setting).answers
    assert by_rule.answers != played(ARCHIDECK, bots, 1, codes).answers


@pytest.mark.parametrize(("rival", "ends"), [(1, True), (3, False)])
def test_a_bot_plays_towards_another_ending_only_when_it_is_ahead(rival, ends):
    house = ARCHIDECK.variant(
        "two decks", ends_the_game=lambda street, seat: street.yards[seat].built.count("Deck") >= 2
    )
    players = player(["Deck"], ["Deck"], generic=2), player(pile=["Deck"] * rival)
    for rules, plays in ((house, ends), (ARCHIDECK, False)):
        game = position(*players, game=rules)
        assert (play("Deck") in ask_bot(game, ARCHIDECK.bots["sensible"], game.decision)) == plays


@pytest.mark.parametrize(("rival", "upgrades"), [(1, True), (2, False)])
def test_a_bot_buys_no_card_that_would_end_the_game_with_it_behind(rival, upgrades):
    house = ARCHIDECK.variant(
        "own one", ends_the_game=lambda street, seat: street.yards[seat].owned["Deck"] > 0
    )
    builder = player(["Patio"], fresh=["Lumber", "Land"], generic=4)
    game = position(builder, player(pile=["Patio"] * rival), game=house)
    assert (upgrade("Deck") in ask_bot(game, ARCHIDECK.bots["sensible"], game.decision)) == upgrades


def test_a_replaced_price_is_offered_shown_and_charged():
    house = ARCHIDECK.variant("sale", price=lambda street, seat, card, discount: card.cost // 2)
    game = position(player(["Patio"], fresh=["Lumber", "Land"], generic=1), game=house)
    assert game.decision.draft().decision.label(upgrade("Deck")).detail.startswith("3 units")
    turn(game, ask_bot(game, ARCHIDECK.bots["sensible"], game.decision))
    assert [bought.event for bought in happenings(game, Bought)] == [Bought(0, "Deck", 3, "Patio")]


def test_following_a_plan_matches_the_engines_own_way():
    whole = hg.simulate(NAME, ["sensible", "random"], games=1, seed=2).replay(0)
    game, compared = whole.at(0), 0
    for seat, answer in whole.answers:
        if game.decision.topic == "turn":
            ours, engines = (copy_state(game.view(None)) for _ in range(2))
            follow(ours, seat, answer)
            carry_out(take_turn, engines, seat, answer)
            assert ours == engines
            compared += 1
        game.apply(answer, seat)
    assert compared > 30


def test_hands_piles_and_sealed_plans_are_secret():
    game = position(player(FIVE, ["Sawhorse"], discards=["Deck"]), player(FIVE))
    before, log = game.view(1), game.log(seat=1)
    game.apply([PLAY_MATERIALS, None], 0)
    assert (game.view(1), game.log(seat=1)) == (before, log)
    assert all(isinstance(card, Unseen) for card in [*before.hands[0], *before.piles[0], *before.piles[1]])
    assert (before.hands[1], before.piles[0].discards, before.yards[0].built) == (
        FIVE,
        ["Deck"],
        ("Sawhorse",),
    )


def test_a_redeal_keeps_each_deck_to_its_owner_and_a_retaken_card_in_hand():
    rival = player(built=["Laborer"], pile=[], discards=[*FIVE, "Frame", "Patio", "Deck"])
    game = position(rival, player(pile=["Plastic"] * 9), stage="drawing")
    game.apply(["Laborer"])
    view, truth = game.view(1), game.view(None)
    worlds = [view.imagine().view(None) for _ in range(12)]
    for world in worlds:
        assert Counter(world.hands[0] + world.piles[0]) == Counter(truth.hands[0] + truth.piles[0])
        assert "Laborer" in world.hands[0]
    assert len({frozenset(world.hands[0]) for world in worlds}) > 1


@pytest.mark.parametrize(
    ("bot", "rival", "ends"),
    [("sensible", 1, True), ("sensible", 2, False), ("rusher", 2, True), ("upgrader", 1, False)],
)
def test_which_bots_play_a_tenth_card(bot, rival, ends):
    game = position(player(["Frame"], ["Frame"] * 9, generic=2), player(pile=["Deck"] * rival))
    assert (play("Frame") in ask_bot(game, ARCHIDECK.bots[bot], game.decision)) == ends


@pytest.mark.parametrize(("held", "upgrades"), [("Gazebo", True), ("Deck", False)])
def test_a_bot_wastes_no_points_with_a_toolkit(held, upgrades):
    game = position(player([], ["Toolkit", held], ["Lumber", "Land"], generic=4))
    assert (upgrade("Deck") in ask_bot(game, ARCHIDECK.bots["sensible"], game.decision)) == upgrades


def test_sensible_bots_buy_and_play_every_random_card_and_end_their_games():
    games = [played(ARCHIDECK, ["sensible"] * 4, seed) for seed in range(16)]
    on_sale = Counter(card.name for game in games for card in game.view(None).extras)
    used = Counter(name for game in games for name in {one.event.card for one in happenings(game, Played)})
    assert len(on_sale) == 12
    assert [name for name, count in on_sale.items() if used[name] < count / 2] == []
    assert {game.result.ending for game in games} == {"full yard"}
    assert sum("Rubble" in game.view(None).trash for game in games) > len(games) / 2


@pytest.mark.parametrize(("frames", "own", "buys"), [(10, 1, True), (9, 1, False), (10, 0, False)])
def test_sensible_buys_building_codes_to_stop_a_leader_whom_it_could_catch(frames, own, buys):
    trailer = player(fresh=["Brick"], generic=1, pile=["Deck"] * own + ["Lumber"] * 22)
    game = position(trailer, player(pile=["Frame"] * frames), extras=["Building Codes"])
    assert (buy("Building Codes") in ask_bot(game, ARCHIDECK.bots["sensible"], game.decision)) == buys


def test_sensible_gives_a_toolkit_its_rubble_and_not_its_last_workshop():
    builder = player(["Rubble"], ["Toolkit", "Workshop"], ["Steel", "Lumber", "Land"], generic=9)
    game = position(builder, extras=["Toolkit"])
    assert turn(game, ask_bot(game, ARCHIDECK.bots["sensible"], game.decision)).trash == ("Rubble",)


def test_sensible_pays_with_materials_that_no_upgrade_at_hand_names():
    game = position(player(["Sawhorse"], fresh=["Steel", "Cement", "Land"]))
    draft = game.decision.draft([buy("Water")])
    assert ARCHIDECK.bots["sensible"](draft.state, draft.decision) == "Cement"


@pytest.mark.parametrize(("patios", "plays"), [(6, True), (1, False)])
def test_sensible_does_not_fill_a_gap_that_a_cancelled_upgrade_would_fill_too(patios, plays):
    builder = player(["Garden Shed"], ["Frame"] * 9, ["Cement"], generic=4)
    game = position(builder, player(pile=["Deck"] * 9), supply={"Patio": patios})
    answer = ask_bot(game, ARCHIDECK.bots["sensible"], game.decision.after([upgrade("Patio")]))
    assert (play("Garden Shed") in answer) == plays


def test_sensible_varies_its_opening():
    opener = player(fresh=["Land", "Plastic"], generic=2, discards=["Rubble"])
    games = [position(opener, seed=seed) for seed in range(8)]
    assert len({ask_bot(game, ARCHIDECK.bots["sensible"], game.decision) for game in games}) > 1


def test_a_bot_finishes_a_half_made_plan():
    game = position(player([*FIVE, "Frame"]))
    begun = [PLAY_MATERIALS, upgrade("Patio")]
    answer = ask_bot(game, ARCHIDECK.bots["sensible"], game.decision.after(begun))
    assert list(answer[:2]) == begun
    assert game.decision.allows(list(answer))


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("basics", "Patio,scoring,2", "Patio,scoring,3", "one scoring structure of each level"),
        ("basics", "4,cement", "4,marble", "Patio needs 'marble'"),
        ("basics", "3,5,brick water", "3,1,brick water", "must cost at least"),
        ("basics", "plastic,0,0,3", "plastic,0,0,0", "needs an output"),
        ("basics", "lumber,1,1", "lumber,1,0", "needs points"),
        ("extras", "Gazebo", "Land", "2 cards are called Land"),
        ("extras", "toolkit,1", "toolkit,2", "always 1"),
        ("extras", ",keep,", ",codes,", "It needs 10"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, message):
    with pytest.raises(hg.HomegamesError, match=message):
        hg.new_game(NAME, data=edited_tables(NAME, tmp_path, table, old, new))


def test_the_log_leaves_out_what_did_not_happen():
    game = position(player(["Land"], pile=[]), player(["Land"], pile=[], spent=["Brick"]))
    turn(game, [play("Land")])
    while game.decision.topic == "retake":
        game.apply((), game.decision.seat)
    log = str(game.log())
    assert "Player 1 plays Land." in log
    assert "Player 1 cleans up, loses 1 unspent unit, and takes back nothing." in log
    assert "Player 2 cleans up, and takes back nothing." in log
