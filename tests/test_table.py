"""The table's behaviour, driven through its widgets and the messages that its page would send."""

import base64
import gzip
import json
from datetime import datetime

import ipywidgets
import pytest

import homegames_nb as hg
from homegames_nb.saves import to_bytes
from tests.helpers import europoly, play_randomly, story
from tests.toys import BAZAAR, GARDENS


class Page:
    def __init__(self, *arguments, **keywords):
        self.table = hg.play(*arguments, **keywords)
        self.downloads = []
        self.table._board.download = lambda name, content: self.downloads.append(content)
        self.files = self.table._files
        self.press("speed", 0)

    form = property(lambda self: self.table._form)
    scene = property(lambda self: self.table._board.scene)
    banner = property(lambda self: self.table._banner.text)
    game = property(lambda self: self.table.game)
    time = property(lambda self: self.scene["time"])
    figure = property(lambda self: self.lens["figure"])

    @property
    def lens(self):
        self.press("look")
        return self.table._board.lens

    def press(self, kind, *value):
        """With no bot's move after it."""
        self.table._heard(self.message(kind, *value))

    def message(self, kind, *value):
        tokens = {"serial": self.scene["serial"], "question": self.scene["question"]}
        return {"type": kind, **tokens, **({"value": value[0]} if value else {})}

    def send(self, kind, *value):
        self.press(kind, *value)
        while self.scene["tick"] is not None:
            self.table._heard(self.message("tick"))
        while self.table._board.work:
            self.table._heard(self.message("work"))
        assert "went wrong" not in self.banner

    def play(self, moves):
        for _ in range(moves):
            self.send("uncover" if self.scene["panel"]["kind"] == "cover" else "bot")
        return self

    def upload(self, content):
        file = {"type": "", "size": len(content), "last_modified": datetime.now()}
        self.files.upload.value = ({"name": "file.json", "content": memoryview(content), **file},)

    def secrets_shown(self):
        """Whose private lines are in the log."""
        for _ in range(2):
            self.send("more")
        return {line["parts"][1] for line in self.scene["log"] if line["private"]}


def solo(seed=1):
    return Page("europoly", ["human", "sensible", "sensible"], seed=seed)


def test_the_form_starts_the_game_that_it_describes():
    page = Page("europoly")
    page.form.count.value = 2
    page.form.rows[0].children[1].value = "  Zoë "
    page.form.rows[1].children[2].value = "hoarder"
    page.form.seed_field.value = "12"
    page.form.settings.inputs["income"].value = 9000
    page.form.start.click()
    assert page.game.sitting.seats == (("Zoë", "human"), ("Bruno", "hoarder"))
    assert (page.game.seed, page.game.settings["income"], page.game.decision.seat) == (12, 9000, 0)


def test_a_wrong_entry_keeps_the_form_open():
    page = Page("europoly")
    page.form.settings.inputs["risk_limit"].value = 99
    page.form.start.click()
    assert "from 1 to 10" in page.banner
    assert page.table._form_box.children == (page.form,)


def test_a_double_or_stale_click_makes_one_move():
    page = Page("europoly", ["human", "human"], seed=1)
    page.files.open_table.value = True
    click = page.message("answer", "dividend")
    page.table._heard(click)
    page.table._heard(click)
    assert page.game.step == 1


def test_a_rivals_sealed_move_does_not_make_a_click_stale():
    page = Page(BAZAAR, ["human", "random"], seed=1)
    page.send("scrub", 0)
    click = page.message("answer", {"top": 1})
    page.press("step")
    page.table._heard(click)
    assert (0, {"top": 1, "second": 0}) in page.game.answers


def test_an_illegal_move_gets_a_banner_and_changes_nothing():
    page = solo()
    before = story(page.game)
    page.send("answer", "teleport")
    assert "'teleport' is not allowed" in page.banner
    assert story(page.game) == before


def test_undo_and_redo_go_between_a_persons_decisions():
    page = solo().play(8)
    end = story(page.game)
    page.press("undo")
    page.press("undo")
    assert (page.game.decision.seat, page.scene["past"], page.scene["tick"]) == (0, True, None)
    page.press("redo")
    page.press("redo")
    assert story(page.game) == end
    assert page.game.sitting.used_undo


def test_another_move_branches_and_the_same_move_does_not(tmp_path):
    page = solo()
    start = page.game.step
    page.send("answer", "dividend")
    first = page.play(10).game.answers
    page.press("scrub", start)
    page.send("answer", "dividend")
    assert len(page.time["lines"]) == 1
    page.press("scrub", start)
    page.send("answer", "lawyer")
    page.press("overlay", True)
    assert [trace["name"] for trace in page.figure["data"]][3:] == [
        f"{name}, Line 1" for name in page.game.names
    ]
    hg.save(page.game, tmp_path / "lines.json")
    again = Page(hg.load(tmp_path / "lines.json"))
    assert again.time["line"] == 1
    again.press("line", 0)
    assert again.game.answers == first


def test_saving_the_game_while_scrubbed_back_loses_no_move(tmp_path):
    page = solo().play(10)
    whole = page.game.answers
    page.press("scrub", 3)
    hg.save(page.game, tmp_path / "past.json")
    assert [len(line) for line in hg.load(tmp_path / "past.json").sitting.branches] == [len(whole)]


def test_bots_wait_for_step_round_or_play():
    page = Page("europoly", ["sensible", "random"], seed=1)
    assert (page.game.step, page.scene["tick"]) == (0, None)
    page.press("step")
    assert page.game.step == 1
    page.press("round")
    assert page.game.round == 2
    page.press("auto")
    page.send("tick")
    assert page.scene["panel"]["kind"] == "end"
    assert page.scene["panel"]["rows"][0]["seat"] in page.game.result.winners


def test_a_click_on_a_plot_jumps_there():
    page = solo().play(30)
    step = page.figure["data"][0]["customdata"][2]
    page.press("scrub", step)
    assert 0 < page.game.step == step < page.time["last"]
    assert len(page.figure["data"][0]["x"]) > 3 and page.figure["layout"]["shapes"]


def test_only_the_open_table_and_the_end_show_rivals_secrets():
    page = solo().play(60)
    page.press("scrub", page.game.step - 7)
    assert page.secrets_shown() == {0}
    page.files.open_table.value = True
    assert page.secrets_shown() == {0, 1, 2}
    assert page.game.sitting.used_open_table
    finished = Page(europoly(10**6))
    finished.press("scrub", 300)
    assert finished.secrets_shown() == {0, 1, 2}


def test_the_screen_is_covered_between_two_people():
    page = Page(BAZAAR, ["human", "human"], seed=1, names=["Ann", "Bo"])
    assert (page.scene["panel"]["kind"], page.scene["status"]) == ("cover", "Round 1 · public view")
    page.send("answer", {})
    assert "not your turn" in page.banner
    page.play(2)
    assert (page.scene["panel"]["kind"], page.scene["panel"]["seat"], page.figure["data"]) == ("cover", 1, [])
    page.send("uncover")
    assert [trace["name"] for trace in page.figure["data"]] == ["Bo"]


def test_exports_hold_what_the_viewer_may_know_with_names_as_text():
    page = Page(BAZAAR, ["human", "random"], seed=1, names=["=1+1", "Rival"]).play(2)
    for button in page.files.in_play[2:4]:
        button.click()
    ledger, series = (content.decode("utf-8-sig") for content in page.downloads)
    assert ledger.startswith("step,round,source,target,amount,unit,rule\r\n0,0,Bank,'=1+1,20,cash,")
    assert "'=1+1" in series
    assert "Rival" not in series


def test_a_plan_is_previewed_taken_back_and_committed_as_one_answer():
    page = Page(GARDENS, ["human", "random"], seed=1)
    page.send("plan", None)
    assert "Plant something" in page.scene["panel"]["fault"]
    page.send("back")
    for step in ("across", [0, 0], None):
        page.send("plan", step)
    assert page.scene["board"].count('fill="green"') == 2
    assert not page.game.view(None).gardens[0].cells
    page.send("commit")
    assert (0, ("across", (0, 0), None)) in page.game.answers


def test_a_plan_shows_its_cost_so_far():
    page = Page(GARDENS, ["human", "random"], seed=1)
    assert page.scene["panel"]["cost"] == ""
    for step in ("across", [0, 0]):
        page.send("plan", step)
    assert page.scene["panel"]["cost"] == "So far this costs 1 cash, leaving 3 cash."


def test_a_suggestion_keeps_the_steps_taken_and_can_be_dropped():
    page = Page(GARDENS, ["human", "random"], seed=1)
    for step in ("down", [3, 2]):
        page.send("plan", step)
    page.send("suggest")
    panel = page.scene["panel"]
    assert panel["taken"][:2] == ["Down", "Cell (3, 2)"]
    assert (panel["form"], panel["fault"]) == (None, None)
    assert 0 not in dict(page.game.answers)
    page.send("afresh")
    assert page.scene["panel"]["taken"] == []


def test_a_draft_that_no_bot_can_finish_is_kept():
    page = Page(GARDENS, ["human", "random"], seed=1)
    page.send("plan", None)
    page.send("bot")
    assert "Take back a step" in page.table._banner.text
    assert page.scene["panel"]["taken"] == ["Pass"]
    page.send("suggest")
    assert page.scene["panel"]["taken"] != ["Pass"] and page.scene["panel"]["fault"] is None


def test_a_bot_finishes_the_round_for_a_person():
    page = Page("rattlesnake_rally", ["human", "sensible", "sensible"], seed=1)
    page.send("finish")
    start, answered = page.game.round, len(page.game.answers)
    assert page.scene["panel"]["phase"] == "this leg"
    page.send("finish")
    assert page.game.round == start + 1
    assert [seat for seat, _ in page.game.answers[answered:]].count(0) > 1
    assert page.scene["panel"]["seat"] == 0


def test_finishing_stops_where_another_person_is_asked():
    page = Page(GARDENS, ["human", "human"], seed=1)
    page.send("uncover")
    page.send("finish")
    assert [seat for seat, _ in page.game.answers] == [0]
    assert page.scene["panel"]["kind"] == "cover"


def test_every_move_is_autosaved_and_offered_to_the_next_table(autosaves):
    page = solo()
    assert not autosaves.exists()
    page.play(12)
    later = Page("europoly")
    later.table._resume.children[2].click()
    assert story(later.game) == story(page.game)
    assert story(later.play(5).game) == story(page.play(5).game)
    assert len(list(autosaves.iterdir())) == 2
    assert len(Page("europoly").table._resume.choice.options) == 1


def test_the_browsers_copy_is_offered_when_the_disk_has_gone():
    game, page = europoly(40), Page("europoly")
    page.send("stored", "not a game")
    assert not page.table._resume.choice.options
    page.send("stored", base64.b64encode(gzip.compress(to_bytes(game))).decode())
    page.table._resume.children[2].click()
    assert page.game.answers == game.answers


def test_play_goes_on_when_the_autosave_cannot_be_written(autosaves):
    autosaves.write_bytes(b"a file in the folder's place")
    page = solo()
    step = page.game.step
    page.send("answer", "dividend")
    assert "use Download" in page.banner
    assert page.game.step > step


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"hello", "not a saved game"),
        (to_bytes(europoly(30))[:900], "cut short"),
        (to_bytes(hg.new_game(BAZAAR)), "a game of Bazaar, not of Europoly"),
    ],
    ids=["foreign", "damaged", "another game"],
)
def test_a_bad_upload_gets_a_banner_and_the_game_stands(content, message):
    page = solo().play(5)
    before = story(page.game)
    page.upload(content)
    assert message in page.banner
    assert story(page.game) == before


def test_a_download_uploads_again():
    page, other = solo().play(9), solo(seed=2)
    page.files.in_play[-1].click()
    other.upload(page.downloads[0])
    assert story(other.game) == story(page.game)


def test_a_failing_bot_is_named_and_pauses_play():
    def clumsy(view, decision):
        return "dividend" if view.round == 1 and decision.allows("dividend") else "nonsense"

    page = Page("europoly", [clumsy, clumsy], seed=1, settings={"dividend_slots": 2})
    page.press("auto")
    page.send("tick")
    assert "'clumsy'" in page.banner
    assert page.game.step == 2


def test_a_read_only_record_still_shows_its_log_and_plots(tmp_path):
    hg.save(play_randomly(hg.new_game(BAZAAR, 2, seed=1)), tmp_path / "own.json")
    board, plots = hg.play(hg.load(tmp_path / "own.json")).children
    assert board.scene["log"]
    assert len(plots.plot.figure["data"]) == 2


def test_clicks_make_no_new_widgets_and_scenes_are_plain_data():
    page = solo().play(2)
    widgets = len(ipywidgets.widgets.widget._instances)
    page.play(40)
    assert len(ipywidgets.widgets.widget._instances) == widgets
    assert json.loads(json.dumps(page.scene))["step"] == page.game.step


@pytest.mark.parametrize("game", ["europoly", BAZAAR, GARDENS], ids=["choice", "allocation", "plan"])
def test_a_hint_ranks_moves_that_can_be_played_and_lasts_one_question(game, monkeypatch):
    monkeypatch.setattr("homegames_nb.controller.hints.SECONDS", 0.05)
    page = Page(game, ["human", "random"], seed=1)
    page.send("hint")
    moves = page.scene["panel"]["hint"]["moves"]
    chances = [float(move["chance"].rstrip("%")) for move in moves]
    assert len(chances) > 1
    assert chances == sorted(chances, reverse=True)
    page.send("answer", moves[0]["answer"])
    assert (page.banner, page.scene["panel"]["hint"]) == ("", None)


def test_win_chances_appear_only_after_the_game_and_lead_to_its_turning_points():
    assert "Win chances" not in dict(solo().lens["names"])
    page = Page(europoly(10**6))
    page.press("lens", {"tab": "Plots", "name": "Win chances"})
    *lines, turns = page.figure["data"]
    assert [line["y"][-1] for line in lines] == [page.game.result.share(seat) for seat in range(3)]
    page.press("scrub", turns["customdata"][0])
    assert page.game.step == turns["x"][0]


def test_a_fresh_start_on_the_same_deal_does_not_hide_a_longer_autosave():
    longer = solo().play(12).game.step
    solo().play(1)
    assert f"move {longer}," in Page("europoly").table._resume.choice.options[1][0]


def test_repeating_a_move_after_undo_still_covers_the_screen():
    page = Page("europoly", ["human", "human"], seed=1).play(1)
    page.send("answer", "dividend")
    page.play(2).press("scrub", 0)
    page.send("uncover")
    page.send("answer", "dividend")
    assert (page.scene["panel"]["kind"], page.scene["status"]) == ("cover", "Round 1 · public view")


def test_a_search_bot_with_a_budget_takes_its_seat():
    page = Page(BAZAAR, ["human", "search:10"], seed=1)
    assert (page.banner, page.table._session.bots[1].rollouts) == ("", 10)
