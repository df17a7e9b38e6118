"""Every game, played by clicking."""

from random import Random

import pytest

import homegames_nb as hg

pytestmark = pytest.mark.browser

every_game = pytest.mark.parametrize("name", hg.catalogue())

HOT_SEAT = """
import homegames_nb as hg
hg.play(hg.simulate({name!r}, {bots}, games=1, seed=1, jobs=1).replay(0).at({step}), seats=["human"] * 4)
"""


def hot_seat(run_cell, name, bots, steps_left):
    """Four people take over a game of bots near its end. Gives the page, and that game."""
    game = hg.simulate(name, bots, games=1, seed=1, jobs=1).replay(0)
    return run_cell(HOT_SEAT.format(name=name, bots=bots, step=game.step - steps_left)), game


def first_steps(whole):
    """For each topic, the step at which it is first the decision on show."""
    game, steps = whole.at(0), {}
    for seat, answer in whole.answers[:-1]:
        steps.setdefault(game.decision.topic, game.step)
        game.apply(answer, seat=seat)
    return steps


@every_game
def test_the_game_ends_on_its_score_sheet(name, run_cell):
    lab, game = hot_seat(run_cell, name, ["sensible", "random"] * 2, steps_left=0)
    assert lab.game.locator(".hg-score").count() == 4
    assert lab.game.locator(".hg-won").count() == len(game.result.winners)


@every_game
def test_each_topic_is_answered_by_clicking(name, screen):
    game = hg.simulate(name, ["sensible", "random"] * 2, games=1, seed=1, jobs=1).replay(0)
    screen.open(game, seats=["human"] * 4)
    for step in reversed(first_steps(game).values()):
        screen.send("scrub", step)
        while screen.scene["step"] == step:
            screen.make_a_move(Random(screen.data("serial")))
        unasked = screen.table.game.asides.unasked
        answered = [later for later in range(step, screen.scene["step"]) if later not in unasked]
        turned_and_laid = game.at(step).decision.topic == "rotation" and answered == [step, step + 1]
        assert answered == [step] or turned_and_laid


@pytest.mark.thorough
@every_game
def test_a_games_notebook_is_played_to_the_end_and_draws_every_plot(name, open_notebook):
    lab = open_notebook(f"games/{name}.ipynb")
    lab.select(".hg-speed", "Instant")
    clicks = iter(range(30))  # After these, "Choose for me" makes each move.
    lab.play_until(lambda: next(clicks, None) is None, Random(0))
    lab.let_bots_finish()
    assert lab.page.locator(".hg-score").count() >= 2
    plots = lab.page.locator(".hg-plot")
    assert plots.count() > 3
    for plot in plots.all():
        lab.look_at(plot)


COUNT_WIDGETS = """async () => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const count = "len(__import__('comm').get_comm_manager().comms)";
    const reply = await kernel.requestExecute({ code: "", silent: true, user_expressions: { count } }).done;
    const inKernel = Number(reply.content.user_expressions.count.data["text/plain"]);
    return [inKernel, document.querySelectorAll(".jupyter-widgets").length];
}"""
CLICK_ON = """(game, clicks) => new Promise((done) => {
    const watch = new MutationObserver(press);
    function press() {
        const button = game.querySelector(".hg-by-bot, .hg-uncover");
        if (clicks-- === 0) done(watch.disconnect());
        else (button ?? document.querySelector(".hg-undo")).click();
    }
    watch.observe(game, { attributeFilter: ["data-serial"] });
    press();
})"""


@pytest.mark.thorough
@every_game
def test_500_clicks_make_no_more_widgets(name, run_cell):
    """At the game's end, Undo and the last move take turns."""
    lab, _ = hot_seat(run_cell, name, ["sensible"] * 4, steps_left=25)
    lab.click(".hg-by-bot, .hg-uncover")
    before, serial = lab.page.evaluate(COUNT_WIDGETS), int(lab.data("serial"))
    lab.game.evaluate(CLICK_ON, 500)
    lab.scrub(1)
    assert int(lab.data("serial")) > serial + 500
    assert all(0 < now <= then for now, then in zip(lab.page.evaluate(COUNT_WIDGETS), before, strict=True))


def test_the_gallery_leads_to_a_games_own_notebook(open_notebook):
    page = open_notebook("start.ipynb").page
    page.locator(".hg-card a").last.click()
    name = list(hg.catalogue())[-1]
    page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path === 'games/{name}.ipynb'")
    assert page.locator(".hg-card").count() == len(hg.catalogue()) + 1  # And one for a game of one's own.
