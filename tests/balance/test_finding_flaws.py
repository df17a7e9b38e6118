"""The studio finds what has been planted in a made-up game, and nothing in a sound one."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

import pytest

import homegames_nb as hg
from homegames_nb.balance import Cancelled
from homegames_nb.engine import BANK, Accounts, Choose, Currency, Definition, Dice, State
from homegames_nb.tables import TableSet
from tests.planted_games import CHEAP, DEAR, FAIR, LOOPHOLE

GAMES = 120


def study(seed=0, games=GAMES, game=FAIR, **options):
    return hg.Study(game, games=games, seed=seed, **{"players": 4, "jobs": 1} | options)


def called(cards, *verdicts):
    return {row["card"] for row in cards.rows() if row["verdict"] in verdicts}


def finds_the_exploit(seed):
    habits = study(seed, settings=LOOPHOLE).exploits().confirmed
    return bool(habits) and (habits[0].verb, habits[0].name) == ("take", "smuggle")


def finds_the_cheap_card(seed):
    return "Mint" in called(study(seed, settings=CHEAP).cards(), "strong")


def finds_the_dear_card(seed):
    return "Statue" in called(study(seed, settings=DEAR).cards(), "weak")


def acquits_the_sound_game(seed):
    return not (study(seed).exploits().bots or called(study(seed).cards(), "strong", "weak"))


TRIALS = [finds_the_exploit, finds_the_cheap_card, finds_the_dear_card, acquits_the_sound_game]


@pytest.mark.slow
@pytest.mark.parametrize("right", TRIALS)
def test_one_study(right):
    assert right(0)


@pytest.mark.thorough
@pytest.mark.parametrize("right", TRIALS)
def test_eighteen_studies_of_twenty(right):
    print(right.__name__, count := sum(map(right, range(20))))
    assert count >= 18


def test_usage_counts_what_is_offered_and_what_happens():
    usage = study(games=40).usage()
    rows = usage.table.set_index("name")
    assert (rows.loc["job=smuggle", "offered"], rows.loc["job=smuggle", "share"]) == (1, 0)
    assert rows.loc["job=farm", "per_game"] + rows.loc["job=fish", "per_game"] == pytest.approx(24)
    assert (rows.loc["wage", "per_game"], rows.loc["play_round", "share"]) == (24, 1)
    assert "job=smuggle" in usage.headline


def test_usage_and_denial_reach_into_forms_and_plans():
    boom_town = hg.Study("boom_town", players=3, games=3, jobs=1)
    used = boom_town.usage().table.query("kind == 'option' and share > 0").name
    inner = next(name for name in used if "." in name and name in boom_town.options)
    assert boom_town.deny(inner).rows()[0]["uses_per_chance"] > 0


def test_a_rule_for_other_player_counts_is_not_called_rare():
    usage = hg.Study("mansion", players=4, games=2, jobs=1).usage()
    assert usage.table.set_index("name").share["R13"] == 0
    assert "R13" not in [row["name"] for row in usage.neglected("rule")]


def test_a_rule_whose_numbers_are_remembered_still_counts_as_used():
    shares = hg.Study("retail_diy", players=2, games=2, jobs=1).usage().table.set_index("name").share
    assert shares["R33"] == shares["R38"] == 1


@pytest.mark.slow
def test_an_exploit_is_a_sentence_a_share_and_a_bot_that_can_be_seated():
    found = study(settings={"loophole": 12}).exploits()
    best = found.table.iloc[0]
    assert best.habit == "From round 4, choose “smuggle” whenever “job” offers it."
    assert 0.25 < best.low < best.value < best.high
    run = hg.simulate(FAIR, [found.bots[0], *["sensible"] * 3], 200, 77, settings={"loophole": 12}, jobs=1)
    assert run.summary()["win_share_by_bot"]["exploit 1"] == pytest.approx(best.value, abs=0.1)
    assert hg.play(FAIR, ["human", found.bots[0]]).game.sitting.seats[1].player == "exploit 1"


@pytest.mark.slow
def test_a_search_that_finds_nothing_says_what_it_tried():
    found = study(games=24).exploits()
    assert found.table.empty and not found.bots and found.complete
    assert "No exploit was found among the" in found.headline and "“job” and “buy”" in str(found)


@pytest.mark.parametrize("question", ["usage", "exploits", "learn", "cards"])
def test_each_search_can_be_cancelled_and_shown_on_the_way(question):
    def watch(job):
        assert job.findings.html() and job.done <= job.total
        raise Cancelled

    findings = getattr(study(games=5000, watch=watch), question)()
    assert not findings.complete and "Stopped early" in str(findings)


@pytest.mark.slow
def test_searches_give_the_same_on_workers():
    here, there = (study(games=16, settings=LOOPHOLE | CHEAP, jobs=jobs) for jobs in (1, 2))
    assert here.cards().table.equals(there.cards().table)
    assert here.usage().table.equals(there.usage().table)
    assert str(here.exploits()) == str(there.exploits())


@dataclass
class Pig(State):
    cash: Annotated[Accounts, Currency("${:,}")]
    dice: Dice
    pot: int = 0


async def pig_round(pig):
    pig.begin_round()
    for seat in pig.seats:
        while await Choose(seat, "go on", ["roll", "stop"]) == "roll":
            face = pig.dice.roll()
            pig.pot = 0 if face == 1 else pig.pot + face
            if face == 1:
                break
        pig.pay(BANK, seat, pig.pot, "pot")
        pig.pot = 0
    return pig_round if pig.round < 5 else None


PIG = Definition(
    name="pig",
    players=range(2, 5),
    state=Pig,
    set_up=lambda table: Pig(cash=table.accounts(0), dice=table.dice()),
    stages=[pig_round],
    scores=lambda pig: pig.cash,
)


def mean_score(bot):
    outcomes = hg.simulate(PIG, [bot] * 4, 1500, 5, jobs=1).outcomes
    return sum(sum(one.result.scores) for one in outcomes) / 4 / len(outcomes)


def stop_at_20(view, decision):
    return "roll" if view.pot < 20 else "stop"


@pytest.mark.thorough
def test_a_bot_learned_from_random_play_scores_as_stopping_at_twenty_does():
    learned = hg.Study(PIG, objective="score", jobs=1).learn()
    assert mean_score(learned.bot) >= 0.97 * mean_score(stop_at_20)


@pytest.mark.slow
def test_a_learned_bots_code_plays_as_it_does():
    learned, names = study(games=40, settings={"loophole": 12}).learn(habits=1), {}
    exec(learned.code, names)
    first, second = (
        hg.simulate(FAIR, [bot, "sensible"], 10, jobs=1).outcomes for bot in (learned.bot, names["learned"])
    )
    assert learned.bot.rules and first == second


def test_cards_are_counted_as_they_were_offered_taken_and_paid_for():
    cards = study(games=30, settings=CHEAP).cards()
    rows = cards.table.set_index("card")
    assert (rows.price["Mint"], rows.price["Tower"]) == (6, 20)
    assert rows.offered.min() == 1 and rows.per_chance.between(0.15, 0.45).all()
    assert "against cost" in cards.figures[0].layout.title.text


def test_a_card_that_is_put_back_is_not_thereby_taken():
    parts = hg.Study("rattlesnake_rally", games=1, jobs=1)
    assert "put_back" not in str(parts.cards("parts"))
    assert "choosing it at “put_back”" in str(parts.cards("parts", taken_at="put_back"))


def test_cards_that_nothing_names_get_advice():
    class Prize(NamedTuple):
        name: str
        cost: int
        worth: int

    unused = replace(PIG, tables=TableSet(FAIR.tables.folder, lambda cards: cards, cards=Prize))
    with pytest.raises(hg.HomegamesError, match="record an event with a field for the seat"):
        hg.Study(unused, games=4).cards()


@pytest.mark.slow
def test_a_cards_price_is_tuned_and_saved_as_a_workbook(tmp_path):
    tuning = study(games=40, settings=CHEAP).tune(
        {"worth:cards.Mint": (0, 0.05)}, "cards.Mint.cost", trials=10
    )
    assert tuning.reached and abs(tuning.settings["cards.Mint.cost"] - 16) <= 2
    tuning.save_tables(tmp_path / "fair.xlsx")
    mint = next(
        card for card in hg.new_game(FAIR, data=tmp_path / "fair.xlsx").view(0).tables if card[0] == "Mint"
    )
    assert mint.cost == tuning.settings["cards.Mint.cost"]


def test_a_cell_goes_wherever_a_setting_does(tmp_path):
    game = hg.new_game(FAIR, settings=CHEAP)
    hg.save(game, tmp_path / "fair.json")
    assert ("Mint", 6, 16) in hg.load(tmp_path / "fair.json", game=FAIR).view(0).tables
    low, high = study(games=20).sweep({"cards.Mint.worth": [0, 100]}, "score").table.value
    assert high - low > 30
    assert "Mint's cost from 16 to 6" in str(study(games=4).compare(CHEAP))


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ({"cards.Mnit.cost": 1}, "Mint"),
        ({"cards.Mint.price": 1}, "cost"),
        ({"card.Mint.cost": 1}, "cards"),
        ({"cards.Mint": 1}, "table.row.column"),
        ({"cards.Mint.cost": "cheap"}, "cards.Mint.cost"),
    ],
)
def test_a_wrong_cell_is_named(cell, words):
    with pytest.raises(hg.HomegamesError, match=words):
        hg.new_game(FAIR, settings=cell)


@pytest.mark.slow
def test_the_report_opens_with_what_to_fix_each_with_a_replay_and_a_next_step():
    report = study(games=60, settings={"loophole": 12, "cards.Mint.worth": 45}).report(["exploits", "cards"])
    words = " ".join(fix.words for fix in report.fixes)
    assert (
        len(report.fixes) == 3
        and "“smuggle”" in words
        and "Mint, in the table “cards”, is too strong" in words
    )
    assert all(fix.next_step and report.replay(place).result for place, fix in enumerate(report.fixes, 1))


@pytest.mark.slow
def test_an_unfair_seat_is_said_plainly():
    report = hg.Study("mansion", players=4, games=40, settings={"rotate_start": False}, jobs=1).report()
    assert (
        report.fixes[0].words.startswith("The first player wins") and "fair is 25%" in report.fixes[0].words
    )
    assert not any(word in str(report) for word in ("Holm", "swing", "costly="))
