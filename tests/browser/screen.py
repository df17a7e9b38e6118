"""A table's screen on a bare page, the size that JupyterLab gives it, answered by a real table in this process."""

import json
from pathlib import Path

import homegames_nb as hg
from homegames_nb.controller.seating import name_seats
from homegames_nb.engine import Plan
from homegames_nb.engine.answers import plain
from homegames_nb.engine.walking import moves
from homegames_nb.plots.layout import plotly_script
from homegames_nb.ui.assets import BOARD_STYLES, bundle, source
from tests.browser.lab import Clicking

HERE = Path(__file__).parent

# In a window of 1280 by 720, as tests/browser/test_table.py measures it; and the class page on a small phone.
LAPTOP, SIDEBAR, PHONE = (1158, 591), (906, 591), (344, 624)
NAMES = ["Maximiliana Wolfe", "Bo", "Wanda M.", "Zoë", "Christopher", "Mohammed", "Ann", "Jo"]
THEMES = {
    "light": "--jp-ui-font-color0:#000;--jp-layout-color0:#fff;--jp-layout-color1:#fff",
    "dark": "--jp-ui-font-color0:#fff;--jp-layout-color0:#111;--jp-layout-color1:#212121",
}

MOUNT = """() => {
    window.view?.close();
    document.querySelector("main").replaceChildren();
    window.pending ??= 0;
    window.hear = (news) => {
        if (news.rulebook) window.rulebook = news.rulebook;
        if (news.scene) view.draw(news.scene, rulebook);
        if (news.lens) view.drawLens(news.lens);
        if (news.work) view.working(news.work);
        news.messages.filter(({ type }) => type === "tried").forEach(view.tried);
    };
    async function post(message) {
        pending++;
        hear(JSON.parse(await kernel(JSON.stringify(message))));
        pending--;
    }
    const plotly = new Promise((resolve) => window.Plotly && resolve(Plotly));
    window.view = mountScreen(document.querySelector("main"), post, () => plotly);
}"""


class Screen(Clicking):
    def __init__(self, browser, *, plots=False):
        self.page, self.errors = browser.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.set_default_timeout(15_000)
        self.page.emulate_media(reduced_motion="reduce")
        self.page.set_content('<!doctype html><html lang="en"><title>A table</title><main></main></html>')
        self.page.add_style_tag(content=source(*BOARD_STYLES, "lens.css"))
        self.page.add_script_tag(content=bundle("screen.js") + source("faults.js", folder=HERE))
        if plots:
            self.page.add_script_tag(content=plotly_script().decode())
        self.page.expose_function("kernel", self._heard)
        self.game = self.page.locator(".hg-game")
        self.fit(LAPTOP)
        self.theme("light")

    def fit(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def theme(self, name):
        style = f"{THEMES[name]};--hg-room:100vh;margin:0;background:var(--jp-layout-color0)"
        self.page.evaluate("style => { document.body.style = style }", style)

    def open(self, *arguments, **keywords):
        """As `hg.play`."""
        self.table, self._sent, self._messages = hg.play(*arguments, **keywords), {}, []
        self.table._board.send = lambda message, buffers=None: self._messages.append(message)
        self.table._controller.pause = 0
        self.page.evaluate(MOUNT)
        self.push()
        self.send("look")  # The page would ask for the lens a moment later, perhaps after a test had looked.
        return self

    def _news(self):
        board = self.table._board
        now = {name: getattr(board, name) for name in ("rulebook", "scene", "lens", "work")}
        news = {name: value for name, value in now.items() if value != self._sent.get(name)}
        news["messages"], self._messages, self._sent = self._messages, [], now
        return json.dumps(news)

    def _heard(self, message):
        self.table._heard(json.loads(message))
        return self._news()

    def push(self):
        self.page.evaluate("news => hear(JSON.parse(news))", self._news())

    def send(self, kind, value=None):
        """As if the page had, and show what comes of it."""
        self.table._heard({"type": kind, "value": plain(value), "question": self.scene["question"]})
        self.push()

    scene = property(lambda self: self.table._board.scene)
    refused = banner = property(lambda self: self.table._banner.text)

    def data(self, name):
        return self.game.get_attribute(f"data-{name}")

    def settle(self):
        self.page.wait_for_function("!pending && !document.querySelector('[data-ticking]')")

    def click(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def _click_one(self, candidates, rng):
        candidates.nth(rng.randrange(candidates.count())).click()
        self.settle()

    def faults(self, check="faults"):
        found, self.errors = self.page.evaluate(f"{check}()") + self.errors, []
        return found + [self.banner] * bool(self.banner)

    def decisions(self, name, seed=1, every=6, players=None):
        """Shows each kind of decision at its first and its fullest, in plans too, some others, and the end."""
        definition = hg.catalogue()[name]
        players = players or definition.players[-1]
        bots = (["sensible", "sensible", "random"] * players)[:players]
        whole = hg.simulate(name, bots, games=1, seed=seed, jobs=1).replay(0)
        seats = name_seats(["human"] * players, NAMES[:players])
        for step, seat, draft in _worth_seeing(whole, every):
            game = whole.at(step).seated(seats=seats)
            self.open(game)
            if self.scene["step"] == step and self._call(seat):
                for answer in draft:
                    self.table._heard(
                        {"type": "plan", "value": plain(answer), "question": self.scene["question"]}
                    )
                self.send("look")
                panel = self.scene["panel"]
                yield (
                    f"step {step}, {(panel.get('form') or panel).get('topic')}"
                    + f", {len(draft)} in" * bool(draft)
                )
        self.open(whole.fork().seated(seats=seats))
        yield "the end"

    def _call(self, seat):
        session = self.table._session
        session.seat = seat
        self.table._act()
        return session.decision is not None


def _worth_seeing(whole, every):
    first, fullest, spaced = {}, {}, []
    for before, decision, answer in moves(whole):
        asked = [(decision, ())]
        if isinstance(decision, Plan):
            draft, asked = decision.draft(), []
            for place, taken in enumerate(answer):
                asked.append((draft.decision, answer[:place]))
                draft.take(taken)
            asked.append((decision, answer))
        for step, steps in asked:
            place, size = (before.step, decision.seat, steps), _size(step) + len(steps) * (step is decision)
            first.setdefault(step.topic, place)
            fullest[step.topic] = max(fullest.get(step.topic, (-1,)), (size, place), key=lambda pair: pair[0])
        if before.step % max(1, whole.step // every) == 0 or before.step == whole.step - 1:
            spaced.append((before.step, decision.seat, ()))
    places = [*first.values(), *(place for _, place in fullest.values()), *spaced]
    return sorted(
        {repr(place): place for place in places}.values(), key=lambda place: (place[0], len(place[2]))
    )


def _size(decision):
    parts = (getattr(decision, name, ()) for name in ("options", "items", "limits"))
    return sum(map(len, parts)) + sum(map(_size, getattr(decision, "fields", {}).values()))
