"""A teacher's notebook and students' own browsers, under a base URL."""

import re
from contextlib import ExitStack
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.engine.walking import moves
from tests.browser.lab import Device, Notebook
from tests.server import Server

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

MARKUP = '<img src=x onerror="alert(1)">$'
ROOM = """import homegames_nb as hg
hg.open_room("lowball_battle", ["human"] * 3, tables=2, seed=5, settings={"round_cap": 2})"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("class"), prefix="/binder/class")
    yield running
    running.stop()


@pytest.fixture
def device(browser):
    with ExitStack() as devices:

        def open_link(link, name=None, **options):
            one = Device(browser, link, **options)
            devices.callback(one.context.close)
            return one.join(name) if name else one

        yield open_link


@pytest.fixture
def open_room(lab, monkeypatch):
    """Opens a room on the server from here, and gives it with its link."""
    monkeypatch.setenv("HOMEGAMES_ROOMS", str(lab.rooms))
    with ExitStack() as rooms:

        def opened(*arguments, **options):
            room = hg.open_room(*arguments, **options)
            rooms.callback(room.close)
            return room, f"{lab.url}/{room.link}"

        yield opened


def seal(student, amount):
    student.wait_for_a_person()
    for place, no_bid in enumerate(student.page.get_by_label("No bid on").all()):
        no_bid.set_checked(place > 0)
    student.page.locator(".hg-amount [type=number]").first.fill(amount)
    student.click(".hg-confirm")


def test_a_pause_keeps_the_bids_that_are_typed(open_room, device):
    room, link = open_room("lowball_battle", ["human", "sensible"])
    ann = device(link, "Ann")
    ann.wait_for_a_person()
    box = ann.page.locator(".hg-amount [type=number]").first
    box.fill("750")
    room.pause()
    expect(ann.game).to_contain_text("paused the room")
    room.resume()
    expect(ann.page.locator(".hg-held")).to_be_hidden()
    expect(box).to_have_value("750")
    ann.page.locator(".hg-stranger").click()
    expect(ann.page.get_by_label("Your name")).to_be_visible()


def test_a_class_finishes_a_game_from_separate_browsers(browser, lab, device, tmp_path):
    teacher = Notebook(browser, lab, lab.write_notebook("class.ipynb", ROOM), (1280, 1400))
    teacher.run_all()
    desk = teacher.page.locator(".hg-overview")
    link, code = desk.locator(".hg-invitation").inner_text(), desk.locator(".hg-code").text_content()
    assert link.startswith(f"{lab.url}/homegames/#") and lab.token not in link
    ann = device(link, "Ann", phone=True)
    bo = device(link.partition("#")[0])
    bo.page.get_by_label("The code on the screen").fill(code.lower())
    bo.join(MARKUP)
    bo.page.goto(link)  # As a scan of the QR code does.
    expect(bo.game).to_contain_text(f"You are {MARKUP}")
    expect(ann.game).to_contain_text("Waiting for 1 more player")
    expect(desk).to_contain_text(MARKUP)
    expect(desk.locator(".hg-table-card .hg-heading").first).to_have_css("display", "flex")
    desk.locator(".hg-start-control").click()
    expect(ann.page.locator(".hg-board")).to_contain_text("Bot Cleo")
    with teacher.context.expect_page() as opened:
        desk.locator(".hg-projector-control").click()
    projector = opened.value
    projector.locator(".hg-pick").first.click()

    expect(ann.page.locator(".hg-sealed")).to_have_text(re.compile(r"thinking: Ann and <img.*\$\.$"))
    assert ann.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    seal(ann, "850")
    ann.click(".hg-unseal")
    seal(ann, "900")
    ann.page.reload()
    expect(ann.page.locator(".hg-sealed")).to_contain_text(f"Still thinking: {MARKUP}.")
    bo.page.locator(".hg-amount [type=number]").first.fill("750")
    bo.context.set_offline(True)
    bo.page.evaluate("dispatchEvent(new Event('online'))")  # Ends the poll that was already on its way.
    expect(bo.page.locator(".hg-notice")).to_contain_text("connection is lost")
    bo.context.set_offline(False)
    expect(bo.page.locator(".hg-notice")).to_be_hidden()
    expect(bo.page.locator(".hg-amount [type=number]").first).to_have_value("750")
    seal(bo, "750")
    expect(projector.locator(".hg-log")).to_contain_text("$900")

    desk.locator(".hg-pause-control").click()
    expect(ann.game).to_contain_text("paused the room")
    asked = []
    teacher.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    desk.locator('[data-table="1"] [data-seat="1"] .hg-reissue-control').click()
    assert "out of seat 2 at table 1" in asked[0]
    expect(bo.page.locator(".hg-notice")).to_contain_text("reissued this seat")
    bo = device(desk.locator(".hg-reissued .hg-invitation").inner_text(), "Bo")
    desk.locator(".hg-resume-control").click()

    for _ in range(3000):
        if (panels := [one.data("panel") for one in (ann, bo)]) == ["end", "end"]:
            break
        for student in (one for one, panel in zip((ann, bo), panels, strict=True) if panel == "decide"):
            student.make_a_move(Random(student.data("question")))  # The same game, whoever is quicker.
        ann.page.wait_for_timeout(20)
    assert ann.page.locator(".hg-score").count() == 3
    expect(desk).to_contain_text("Won by")
    teacher.look_at(plot := teacher.page.locator(".hg-dashboard .hg-plot").first)
    expect(plot.locator(".legendtext").last).to_have_text("The class")

    (tmp_path / "table.json").write_bytes(teacher.download(".hg-save-control"))
    (tmp_path / "class.room").write_bytes(teacher.download(".hg-download-control"))
    game = hg.load(tmp_path / "table.json")
    assert game.result and game.names[:2] == ("Ann", "Bo")
    assert hg.load_room(tmp_path / "class.room").game(1).answers == game.answers
    desk.locator(".hg-debrief-control").click()
    expect(teacher.page.locator(".hg-dashboard .hg-screen")).to_have_attribute("data-step", "0")
    for _ in range(2):
        desk.locator(".hg-close-control").click()
    expect(ann.page.locator(".hg-stranger")).to_contain_text("This room is closed")
    ann.page.reload()
    expect(ann.page.locator(".hg-score")).to_have_count(3)
    assert not [page for page in (teacher.page, projector, ann.page) if page.locator("img[src=x]").count()]
    assert not teacher.faults() and not ann.errors and not bo.errors
    teacher.context.close()


def test_nothing_sent_to_a_seat_depends_on_a_rivals_unrevealed_bid(open_room, device):
    """Two rooms differ only in Ann's bid. Bo's browser must receive the same bytes in both, until the reveal."""

    def received_by_bo(anns_bid):
        room, link = open_room("lowball_battle", ["human"] * 3, seed=5)
        ann, cy, bo = (device(link, name) for name in ("Ann", "Cy", "Bo"))
        seal(ann, anns_bid)
        expect(bo.page.locator(".hg-sealed")).to_contain_text("Still thinking: Cy and Bo.")
        seal(bo, "600")
        bo.page.wait_for_function("() => replied.has('move')")  # The scene may have overtaken the reply.
        bo.page.reload()
        expect(bo.page.locator(".hg-sealed")).to_contain_text("Still thinking: Cy.")
        sealed = list(bo.received)
        seal(cy, "650")
        expect(bo.page.locator(".hg-log")).to_contain_text(f"${anns_bid}")
        room.close()
        return sealed, bo.received[len(sealed) :]

    (before, after), (twin_before, twin_after) = received_by_bo("900"), received_by_bo("350")
    assert sum(route == "scene" for route, *_ in before) == 4
    assert sorted(before) == sorted(twin_before)
    assert after[0] != twin_after[0]


HOLD_MOVES = """(stage) => {
    const promptFetch = fetch, gate = new Promise((open) => { window.letMovesPass = open; });
    window.movesSent = 0;
    window.fetch = async (route, options) => {
        if (route === "move") movesSent++;
        if (route === "move" && stage === "request") await gate;
        const response = await promptFetch(route, options);
        if (route === "move" && stage === "reply") await gate;
        return response;
    };
}"""


def test_the_next_question_can_be_answered_before_a_slow_reply_arrives(open_room, device):
    room, link = open_room("europoly", ["human", "sensible"], seed=5)
    ann, rng = device(link, "Ann"), Random(0)
    ann.page.evaluate(HOLD_MOVES, "reply")
    for _ in range(3):
        ann.wait_for_a_person()
        ann.make_a_move(rng)
    asked = [one.decision.seat for one in moves(room.game(1)) if not settled(*one[:2], alone=False)]
    assert asked.count(0) == 3


def test_a_slow_move_is_said_to_be_on_its_way_and_a_second_click_sends_no_other(open_room, device):
    _, link = open_room("lowball_battle", ["human"] * 2, seed=5)
    ann, bo = (device(link, name) for name in ("Ann", "Bo"))
    ann.page.evaluate(HOLD_MOVES, "request")
    with ann.redrawn():
        ann.page.locator(".hg-confirm").click()
        seal(bo, "750")
        expect(ann.page.locator(".hg-sealed")).to_contain_text("Still thinking: Ann.")
        expect(ann.page.locator(".hg-notice")).to_have_text("Sending your move…")
        ann.page.locator(".hg-confirm").click()
        ann.page.evaluate("letMovesPass()")
    expect(ann.page.locator(".hg-notice")).to_be_hidden()
    assert ann.page.evaluate("movesSent") == 1


def test_a_half_filled_form_outlasts_changes_to_the_other_seats(open_room, device):
    room, link = open_room("cul_de_sac", ["human"] * 3, seed=5)
    ann, *_ = (device(link, name) for name in ("Ann", "Bo", "Cy"))
    ann.wait_for_a_person()
    bid, spot = ann.page.locator(".hg-share input").first, ann.page.locator(".hg-legal").first
    spot.click()
    expect(bid).to_have_value("1")
    room.hand_to_bot(1, 1)
    expect(ann.page.locator(".hg-seat small")).to_have_count(1)
    expect(bid).to_have_value("1")
    room.rename(1, 2, "Cyrus")
    expect(ann.page.locator(".hg-board")).to_contain_text("Cyrus")
    expect(bid).to_have_value("1")
    expect(ann.page.locator(".hg-marked")).to_have_count(1)
    spot.click()
    expect(bid).to_have_value("2")


def test_a_browser_too_old_for_the_board_says_so_and_offers_no_seat(open_room, device):
    def without_colour_mixing(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("color-mix", "unknown"))

    page = device(open_room("lowball_battle")[1]).page
    form, apology = page.locator(".hg-join"), page.get_by_text("too old")
    expect(form).to_be_visible()
    expect(apology).to_be_hidden()
    page.route("**/page.css", without_colour_mixing)
    page.reload()
    expect(apology).to_be_visible()
    expect(form).to_be_attached()
    expect(form).to_be_hidden()


def test_ones_own_game_is_played_on_a_phone_and_ends_with_three_questions(lab, device, harbour, monkeypatch):
    monkeypatch.setenv("HOMEGAMES_ROOMS", str(lab.rooms))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(lab.data))
    room = hg.open_room(harbour, ["human", "sensible"], settings={"rounds": 1})
    try:
        ann, rng = device(f"{lab.url}/homegames/#{room.link.partition('#')[2]}", "Ann", phone=True), Random(1)
        while ann.wait_for_a_person() != "end":
            ann.make_a_move(rng)
        ann.page.get_by_role("button", name="Three questions").click()
        ann.page.get_by_label("4", exact=True).check()
        ann.page.get_by_label("What was hardest").fill(MARKUP)
        room.close()  # While she is still typing.
        expect(ann.page.locator(".hg-stranger")).to_contain_text("closed")
        ann.page.get_by_role("button", name="Send").click()
        expect(ann.page.locator(".hg-notice")).to_contain_text("Thank you")
        assert room.opinions == [{"fun": 4, "hardest": MARKUP, "change": ""}] and not ann.errors
    finally:
        room.close()
