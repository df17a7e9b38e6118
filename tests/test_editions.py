from dataclasses import replace

import pytest

import homegames_nb as hg
from homegames_nb.engine import Repair
from homegames_nb.ui.stills import with_descendants
from tests.dice_games import WALK

MENDED = replace(WALK, repair=Repair("G1", "The starting player pays.", {"handicap": 50}))


def edition(form):
    return next(one for one in with_descendants([form]) if getattr(one, "description", "") == "Edition")


def test_the_default_is_the_game_as_written():
    assert MENDED.editions == {"as written": {}, "repaired": {"handicap": 50}}
    assert WALK.editions == {"as written": {}}
    assert (
        hg.new_game(MENDED).settings["handicap"]
        == hg.play(MENDED, ["human"] * 2).game.settings["handicap"]
        == 0
    )


def test_the_log_says_that_a_repair_is_ours():
    assert "our repaired edition" in hg.new_game(MENDED, settings=MENDED.editions["repaired"]).log()[0]
    assert not any("repaired" in line for line in hg.new_game(MENDED).log())


def test_the_form_starts_on_the_repair_and_offers_both():
    form = hg.play(MENDED, settings={"rounds": 3})._form
    assert (edition(form).value, form.values["handicap"]) == ("repaired", 50)
    edition(form).value = "as written"
    assert (form.values["handicap"], form.values["rounds"]) == (0, 3)
    assert edition(hg.play(MENDED, settings={"handicap": 10})._form).value == "as written"


def test_a_repair_is_made_of_the_games_settings():
    with pytest.raises(hg.HomegamesError, match="handicap"):
        replace(WALK, repair=Repair("G1", "", {"handycap": 50}))


@pytest.mark.parametrize("name", [name for name, one in hg.catalogue().items() if one.repair])
def test_a_repaired_edition_is_sound_and_its_ruling_is_in_the_rules(name):
    definition = hg.catalogue()[name]
    assert definition.repair.rule.startswith("G") and definition.repair.rule in definition.rulebook.rules
    assert hg.check(name, games=1, players=4, settings=definition.editions["repaired"]).ok


def test_the_studio_starts_on_the_edition_that_the_table_does():
    studio = hg.studio(MENDED)
    assert studio._settings.values["handicap"] == 50
    edition(studio).value = "as written"
    assert studio._settings.values["handicap"] == MENDED.settings["handicap"].default
