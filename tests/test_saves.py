import json
import os
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.engine import setting
from homegames_nb.engine.record import Seat
from homegames_nb.saves import DivergenceWarning, document
from tests.games.test_europoly import E1, RED_BLUE, C, position
from tests.helpers import europoly, play_randomly, play_until, story
from tests.toys import BAZAAR, GARDENS

SAMPLES = sorted((Path(__file__).parent / "samples").glob("format 1 *.json"))
EUROPOLY = hg.catalogue()["europoly"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my gäme.json"


def rewrite(path, change):
    raw = json.loads(path.read_bytes())
    change(raw)
    path.write_text(json.dumps(raw), encoding="utf-8")


def test_a_game_saved_in_mid_auction_continues_identically(path):
    game = play_until(europoly(seed=2, settings={"income": 7000}), "bid")
    game.seated(seats=(Seat("Zoë"), Seat("Bo", "hoarder"), Seat("Cy")), used_undo=True)
    hg.save(game, path)
    loaded = hg.load(path)
    assert (loaded.sitting, loaded.divergence) == (game.sitting, None)
    assert story(play_randomly(loaded)) == story(play_randomly(game))


@pytest.mark.parametrize("definition", [BAZAAR, GARDENS])
def test_ones_own_game_is_a_read_only_record_until_it_is_defined(definition, path):
    game = play_randomly(hg.new_game(definition, 3, seed=2), 4)
    hg.save(game, path)
    record = hg.load(path)
    assert record.ledger().equals(game.ledger())
    assert record.series(seat=1).equals(game.series(seat=1))
    assert record.log(seat=0) == game.log(seat=0)
    with pytest.raises(hg.HomegamesError, match="game="):
        record.apply(None)
    hg.save(record, path)
    assert story(hg.load(path, game=definition)) == story(game)


def test_a_variant_that_takes_a_shipped_name_is_not_mistaken_for_it(path):
    variant = EUROPOLY.variant("europoly", dividend=lambda euro, seat: 1)
    hg.save(play_randomly(hg.new_game(variant, 2, seed=1), 50), path)
    assert hg.load(path).decision is None
    assert hg.load(path, game=variant).step == 50


def test_a_prepared_position_is_saved_with_its_scripted_dice(path):
    game = position(turn=C, dice=(1, 1), holdings=E1, hands={C: [RED_BLUE]})
    hg.save(game, path)
    assert story(play_randomly(hg.load(path), 80)) == story(play_randomly(game, 80))


def test_edited_tables_travel_in_the_save(path, tmp_path):
    (tmp_path / "cards.csv").write_text("first,second,copies\nred,blue,20\n", encoding="utf-8")
    game = europoly(100, data=tmp_path)
    hg.save(game, path)
    (tmp_path / "cards.csv").unlink()
    assert story(hg.load(path)) == story(game)


def test_new_defaults_and_new_settings_leave_an_old_game_alone(path):
    @dataclass(frozen=True)
    class Later:
        rounds: int = setting(7, "", "Rounds", (1, 9))
        tax: int = setting(5, "", "A rule added later", (0, 9), formerly=0)

    hg.save(play_randomly(hg.new_game(BAZAAR, 2, seed=1)), path)
    assert hg.load(path, game=replace(BAZAAR, settings_class=Later)).settings == {"rounds": 3, "tax": 0}


def test_corrected_rules_keep_the_record_say_where_they_part_and_play_on(path):
    game = europoly(10**6)
    hg.save(game, path)
    corrected = replace(EUROPOLY.variant("europoly", rent=lambda euro, holder, property: 7), revision=2)
    first_rent = game.ledger().query("rule == 'R19'").step.min()
    with pytest.warns(DivergenceWarning, match=f"step {first_rent - 1}: the payments differ"):
        loaded = hg.load(path, game=corrected)
    assert loaded.answers == game.answers[: first_rent - 1]
    hg.save(play_randomly(loaded, 20), path)
    assert hg.load(path, game=corrected).divergence is None
    assert hg.load(path, original=True).log() == game.log()
    assert hg.load(path, original=True).ledger().equals(game.ledger())


def test_a_save_whose_settings_are_no_longer_allowed_opens_as_a_record(path):
    @dataclass(frozen=True)
    class Narrower:
        rounds: int = setting(5, "", "Rounds", (5, 9))

    game = play_randomly(hg.new_game(BAZAAR, 2, seed=1))
    hg.save(game, path)
    record = hg.load(path, game=replace(BAZAAR, settings_class=Narrower))
    assert "from 5 to 9" in record.reason
    assert (record.log(), record.result) == (game.log(), game.result)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda raw: raw.update(version=2), "newer homegames"),
        (lambda raw: raw.pop("seed"), "damaged at seed"),
        (lambda raw: raw.update(players=2), "do not fit"),
        (lambda raw: raw.update(seed=99), "damaged or was edited"),
        (lambda raw: raw["branches"][0][5].__setitem__(1, "__import__('os')"), "at step 5"),
        (lambda raw: raw["settings"].update(round_cap=10**9), "from 1 to 200"),
        (lambda raw: raw["tables"]["properties"][0].update(shares=0), "row 2, column shares"),
        (lambda raw: raw.update(position={"stage": "os.system", "state": {}}), "starting position"),
    ],
)
def test_a_damaged_save_names_the_cause(change, message, path):
    hg.save(europoly(60), path)
    rewrite(path, change)
    with pytest.raises(hg.HomegamesError, match=message):
        hg.load(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not JSON"),
        (b"\x80\x04pickle", "not JSON"),
        (b'{"cells": []}', "not a saved game"),
        (b"[" * 100_000, "nested"),
        (b'{"format":"homegames saved game","version":1,"ga', "cut short"),
    ],
    ids=range(5),
)
def test_a_foreign_file_is_refused(content, message, path):
    path.write_bytes(content)
    with pytest.raises(hg.HomegamesError, match=message):
        hg.load(path)


def test_a_huge_or_missing_file_is_refused(path, monkeypatch):
    with pytest.raises(hg.HomegamesError, match="Cannot read"):
        hg.load(path)
    hg.save(europoly(), path)
    monkeypatch.setattr(document, "MOST_BYTES", 100)
    with pytest.raises(hg.HomegamesError, match="limit"):
        hg.load(path)


def test_a_game_name_in_a_file_is_never_imported(path):
    hg.save(europoly(), path)
    rewrite(path, lambda raw: raw.update(game="..cli.__main__"))
    assert "give its definition" in hg.load(path).reason


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_a_text_editor(encoding, path):
    game = europoly(60)
    hg.save(game, path)
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), encoding=encoding, newline="\r\n")
    assert story(hg.load(path)) == story(game)


def test_a_failed_write_keeps_the_earlier_save(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    hg.save(europoly(10), path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(hg.HomegamesError, match="No space"):
        hg.save(europoly(20), path)
    assert hg.load(path).step == 10
    assert list(path.parent.iterdir()) == [path]


def test_there_is_a_sample_of_every_game():
    assert {hg.load(sample).definition.name for sample in SAMPLES} == set(hg.catalogue())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_stored_sample_opens_whole(sample):
    game, record = hg.load(sample), hg.load(sample, original=True)
    assert (game.step, game.result) == (record.step, record.result)
    assert game.ledger().equals(record.ledger())
    added = [one for name, one in game.definition.settings.items() if name not in record.settings]
    assert all(one.formerly is not None for one in added), "A setting added later needs formerly=."


def test_an_edit_that_still_plays_opens_with_a_warning(path):
    hg.save(europoly(30), path)
    rewrite(path, lambda raw: raw["settings"].update(round_cap=8))
    with pytest.warns(DivergenceWarning, match="changed after it was saved"):
        assert hg.load(path).step == 30


def test_a_released_retail_position_with_its_stock_in_bit_masks_plays_on_the_same():
    path = Path(__file__).parent / "samples" / "prepared format 1 retail_diy.json"
    game, stored = hg.load(path), json.loads(path.read_bytes())
    assert (game.divergence, list(game.result.scores)) == (None, stored["result"]["scores"])
    assert any(game.at(0).view(0).shops[0].stocked) or game.at(0).view(0).shops[0].last_held


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", hg.catalogue())
def test_a_released_workbook_loads_and_plays(name):
    run = hg.simulate(name, ["sensible"] * 4, 1, data=SAMPLES[0].parent / "tables format 1" / f"{name}.xlsx")
    assert run.outcomes[0].result.scores
