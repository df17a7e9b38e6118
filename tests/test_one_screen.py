"""People who share a screen see each other's secrets under no sequence of controls."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.controller.scene import seat_scene
from homegames_nb.controller.seating import name_seats, tidy_name
from homegames_nb.engine.game import UNDONE
from homegames_nb.plots.economy import Economy
from homegames_nb.saves import from_bytes, to_bytes
from tests.helpers import europoly, play_randomly
from tests.test_any_input import seeded
from tests.test_table import Page, solo
from tests.toys import BAZAAR, GARDENS

# What the page's keys and buttons send, and what the bars under it do.
MESSAGES = [
    "bot",
    "bot",
    "bot",
    "uncover",
    "uncover",
    "finish",
    "takeover",
    "again",
    "look",
    "suggest",
    "commit",
    "undo",
    "redo",
    "step",
    "hide",
    "tick",
]
CONTROLS = {
    **{kind: lambda page, n, kind=kind: page.table._heard(page.message(kind)) for kind in MESSAGES},
    "uncover another": lambda page, n: page.table._heard(page.message("uncover", n % 3)),
    "arrow": lambda page, n: page.table._heard(page.message("scrub", page.scene["step"] + (n % 2 or -1))),
    "slider": lambda page, n: page.press("scrub", n % (page.time["last"] + 1)),
    "line": lambda page, n: page.press("line", n % len(page.time["lines"])),
    "round": lambda page, n: page.press("round"),
    "play": lambda page, n: page.press("auto"),
    "peek": lambda page, n: [setattr(page.files.open_table, "value", on) for on in (True, False)],
    "upload": lambda page, n: page.upload(to_bytes(page.game)),
}


def two(game="rattlesnake_rally", *bots):
    return Page(game, ["human", "human", *bots], seed=1, names=["Ann", "Bo", *bots])


def seen_by(page):
    return page.scene["status"].rpartition(" · ")[2]


def until_sealed(page):
    while not page.game.sealed:
        page.play(1)
    return page.game.step


@pytest.mark.parametrize("game", ["rattlesnake_rally", "mansion", BAZAAR, GARDENS], ids=str)
@seeded(12)
@given(
    presses=st.lists(
        st.tuples(st.sampled_from([*MESSAGES, *CONTROLS]), st.integers(0, 99)), min_size=40, max_size=60
    )
)
@pytest.mark.slow
def test_no_private_view_is_on_show_once_somebody_else_is_called(game, presses):
    page = two(game, *["random"] * (game is not GARDENS)).play(2)
    for control, number in presses:
        before = seen_by(page)
        CONTROLS[control](page, number)
        assert "went wrong" not in page.banner
        session, now = page.table._session, page.game
        if session.line.result:
            continue
        asked = [f"seen by {now.names[one.seat]}" for one in now.decisions if one.seat < 2]
        if not session.has_secrets:
            continue
        assert seen_by(page) in ("public view", *asked) or not asked
        assert seen_by(page) in ("public view", before) or control.startswith("uncover") or game is GARDENS
        if seen_by(page) == "public view":
            public = seat_scene(now, "public")
            assert (page.scene["board"], page.scene["log"]) == (public["board"], public["log"])
            assert page.table._board.lens.get("viewer", "public") == "public"
            assert page.figure["data"] == Economy(session.line, "public").series()["data"]
            assert not page.scene["panel"].get("form") and not page.scene["panel"]["hint"]


def test_undo_and_redo_end_at_the_cover():
    page = two()
    until_sealed(page)
    page.send("uncover")
    first = seen_by(page)
    page.send("bot")
    for control in ("undo", "uncover"):
        page.send(control)
    assert seen_by(page) == first
    page.send("redo")
    assert (seen_by(page), page.scene["panel"]["kind"]) == ("public view", "cover")


def test_hiding_ones_view_keeps_ones_draft_from_the_others():
    page = two(GARDENS).play(1)
    page.send("plan", "across")
    page.send("hide")
    assert (seen_by(page), page.scene["private"]) == ("public view", False)
    page.send("uncover", 0)
    assert page.scene["panel"]["taken"] == ["Across"] and page.scene["private"]
    page.send("hide")
    page.send("uncover", 1)
    assert page.scene["panel"]["taken"] == []


def test_whoever_sealed_can_take_their_own_pick_back():
    page = two(BAZAAR)
    page.send("uncover", 1)
    page.send("answer", {"top": 1})
    page.send("undo")
    assert page.scene["panel"]["called"] == [1, 0]
    page.send("uncover")
    page.send("answer", {"top": 2})
    assert page.game.answers == [(1, {"top": 2, "second": 0})] and UNDONE not in page.game.log()


@pytest.mark.parametrize("back", [("undo",), ("scrub", 1)], ids=["undo", "slider"])
def test_a_reveal_is_public_and_undoing_it_makes_everyone_pick_again(back):
    page = two(BAZAAR).play(4)
    assert (seen_by(page), page.scene["panel"]["revealed"], page.game.step) == ("public view", True, 2)
    page.send(*back)
    page.send("uncover", 1)
    page.send("answer", {"top": 3})
    assert [seat for seat, _ in page.game.answers] == [1] and page.scene["panel"]["called"] == [0]
    page.play(2)
    assert page.game.step == 2 and not page.game.sealed
    assert from_bytes(to_bytes(page.game), "", BAZAAR).log("public").count(UNDONE) == 1


def test_bots_pick_afresh_when_a_reveal_is_undone():
    page, picks = Page(BAZAAR, ["human", "random"], seed=1), set()
    for _ in range(6):
        page.send("answer", {"top": 1})
        picks.add(str(dict(page.game.answers[:2])[1]))
        page.send("scrub", 0)
    assert len(picks) > 1


def test_a_download_during_a_shared_game_asks_first_and_is_recorded():
    page = two().play(2)
    page.files.in_play[-1].click()
    assert not page.downloads and not page.game.sitting.used_open_table
    page.table._asking.yes.click()
    assert from_bytes(page.downloads[0], "").sitting.used_open_table and page.game.sitting.used_open_table


def test_playing_on_from_a_finished_game_counts_as_opening_the_table():
    page = Page(europoly(10**6), ["human"] * 3)
    page.send("scrub", 0)
    page.send(
        "answer",
        next(one for one in page.game.decision.options if one != page.table._session.line.answers[0][1]),
    )
    assert page.game.sitting.used_open_table and seen_by(page) == "public view"


def test_an_unfinished_game_is_offered_however_many_came_after_it(autosaves):
    step = solo().play(3).game.step
    for seed in range(25):
        hg.save(
            play_randomly(hg.new_game("europoly", 2, seed, {"round_cap": 10})),
            autosaves / f"europoly {seed}.json",
        )
    ((offered, _),) = Page("europoly").table._resume.choice.options
    assert f"move {step}," in offered


def test_names_keep_their_spaces_and_must_show():
    assert [tidy_name(f"Ann{space}Lee") for space in "\u00a0\t\u3000"] == ["Ann Lee"] * 3
    for invisible in ("\u3164", "\u2800\u2800", "\u200b", "\u0301", "\uffa0 \ufe0f"):
        with pytest.raises(hg.HomegamesError, match="no letter that shows"):
            name_seats(["human"], [invisible])
