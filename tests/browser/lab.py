"""A page in a real browser that plays at a table by clicking."""

import os
import secrets
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

CHROMIUM = next(
    filter(
        None,
        map(
            shutil.which,
            [os.environ.get("HOMEGAMES_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"],
        ),
    ),
    None,
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]  # Nothing else can be reached.
PATIENCE_MS = 45_000
LATE_START = "[anywidget] Failed to initialize model"  # On a busy machine. Our widgets recover from it.
LISTEN = """const plainFetch = fetch;
window.replied = new Set();
window.fetch = async (route, options) => {
    const response = await plainFetch(route, options);
    const headers = [...response.headers].filter(([name]) => name !== "date").join();
    const body = await response.clone().text();
    if (route !== "join") await noteResponse(route.split("?")[0], response.status, headers, body);
    replied.add(route);
    return response;
};"""


class Clicking:
    """For anything that shows a table and can click on it."""

    def make_a_move(self, rng):
        """Click some legal move, on the board or in the panel, or lift the cover."""
        question = self.data("question")
        for _ in range(200):
            if self.data("question") != question or self.data("panel") == "wait":
                return
            self.page.wait_for_selector("[data-trying]", state="detached")
            spots, options = self.game.locator(".hg-legal"), self.game.locator(".hg-options > .hg-option")
            if options.count() or (spots.count() and not self.game.locator(".hg-confirm").count()):
                self._click_one(
                    spots if spots.count() and (rng.random() < 0.5 or not options.count()) else options, rng
                )
            elif (
                self.game.locator(".hg-panel .hg-primary:enabled").count()
                and not self.game.locator(".hg-panel .hg-complaint:not(:empty)").count()
            ):
                self._click_one(
                    self.game.locator(".hg-panel .hg-actions button:enabled:not(.hg-back, .hg-afresh)"), rng
                )
            elif self.game.locator(".hg-commit:disabled").count():  # The rules refuse this finished plan.
                self.click(".hg-suggest")
            else:
                self._click_one(self.game.locator(".hg-by-bot"), rng)
            if self.refused and self.data("question") == question:
                self.click(".hg-by-bot")  # The rules refused a form filled in at random.
        raise AssertionError(f"No click answers {self.data('topic')!r}.")


class Player(Clicking):
    """A browser of its own. `errors` gathers the page's, and any request that left loopback."""

    # The table's data attributes, of which the answer to a click changes at least one.
    redraw_marks = ("serial",)

    def __init__(self, browser, size, **options):
        self.errors = []
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("request", self._note_if_foreign)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.game = self.page.locator(".hg-game").first

    def _note_if_foreign(self, request):
        if (url := urlsplit(request.url)).scheme in ("http", "https") and url.hostname != "127.0.0.1":
            self.errors.append(f"Request beyond loopback: {request.url}")

    def data(self, name):
        return self.game.get_attribute(f"data-{name}")

    @property
    def step(self):
        return int(self.data("step"))

    @contextmanager
    def redrawn(self):
        """Wait, after the block, until the kernel or the room has answered what it did."""
        before = self._at_rest()
        yield
        self._wait_for_redraw(before)

    def _at_rest(self):
        """A selector for the table as it stands once the bots have moved, whose redraws are no answer to a click."""
        self.page.wait_for_selector(".hg-game[data-step]:not([data-ticking])", state="attached")
        return "".join(f'[data-{name}="{self.data(name)}"]' for name in self.redraw_marks)

    def _wait_for_redraw(self, before):
        self.page.wait_for_selector(f".hg-game:not({before})", state="attached")

    def click(self, selector):
        with self.redrawn():
            self.page.locator(selector).first.click()

    def wait_for_a_person(self):
        self.page.wait_for_selector('.hg-game:not([data-panel="wait"])')
        return self.data("panel")

    @property
    def refused(self):
        return self.page.locator(".hg-banner.hg-error").count()

    def _click_one(self, candidates, rng):
        """A click either reaches the kernel, or only opens a fold in the panel."""
        before, sent = self._at_rest(), self.data("sent")
        candidates.nth(rng.randrange(candidates.count())).click()
        if self.data("sent") != sent:
            self._wait_for_redraw(before)


class Device(Player):
    """A student's own. `received` has each response's route, status, headers and body, but for its own secret."""

    redraw_marks = ("question", "panel")  # Not the step, which a rival's sealed move changes too.

    def __init__(self, browser, link, phone=False, **options):
        handheld = {"is_mobile": True, "has_touch": True} if phone else {}
        super().__init__(browser, (390, 800) if phone else (1280, 800), **handheld, **options)
        self.received = []
        self.page.expose_function("noteResponse", lambda *response: self.received.append(response))
        self.page.add_init_script(LISTEN)
        self.page.goto(link)

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Take a seat").click()
        self.page.wait_for_selector(".hg-game[data-step]")
        return self


class Notebook(Player):
    """A notebook open in JupyterLab."""

    def __init__(self, browser, server, name, size=(1280, 720), *, sidebar=False):
        super().__init__(browser, size)
        self.server, self._tracebacks = server, 0
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("dialog", lambda dialog: dialog.accept())
        workspace = (
            f"/workspaces/{secrets.token_hex(4)}" if sidebar else ""
        )  # A new one opens with the file browser.
        self.page.goto(f"{server.url}/lab{workspace}/tree/{name}?token={server.token}")
        self.wait_until_idle()

    def wait_until_idle(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        self.page.evaluate("jupyterapp.restored.then(() => null)")

    def command(self, name, **arguments):
        self.page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)", [name, arguments]
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.note_failed_cells()

    def note_failed_cells(self):
        outputs = self.page.evaluate(
            "jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap(c => c.outputs ?? [])"
        )
        self.errors += [
            str(one) for one in outputs if one["output_type"] == "error" or one.get("name") == "stderr"
        ]

    def run_cell(self, code):
        """Run this in place of the first cell, and wait until the earlier cell's table has gone."""
        self.command("notebook:clear-all-cell-outputs")
        self.game.wait_for(state="detached")
        self.page.evaluate(
            "code => jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource(code)", code
        )
        self.run_all()
        return self

    def restart_kernel(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_until_idle()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_until_idle()

    def select(self, selector, label):
        with self.redrawn():
            self.page.locator(f"{selector} select").select_option(label=label)

    def scrub(self, step):
        readout = self.page.locator(".hg-timeline [type=number]")
        readout.fill(str(step))
        readout.press("Enter")
        self.page.wait_for_selector(f'.hg-game[data-step="{step}"]')

    def scroll_to(self, selector):
        """As a reader does. Jupyter draws a long notebook's cells only as they come near."""
        found = self.page.locator(selector).first
        self.page.mouse.move(60, 400)
        for _ in range(300):
            self.page.mouse.wheel(0, 1 if found.is_visible() else 250)  # Any turn ends the hold on the view.
            if found.is_visible():
                found.scroll_into_view_if_needed()
                return found
            self.page.wait_for_timeout(100)
        raise AssertionError(f"There is no {selector} further down.")

    def look_at(self, plot):
        """Plots are drawn only while they are on screen."""
        plot.evaluate("plot => plot.scrollIntoView()")
        plot.locator(".main-svg").first.wait_for()

    def play_until(self, done, rng):
        """Play until `done()` holds at a person's decision, or the game ends."""
        while self.wait_for_a_person() != "end" and not done():
            self.make_a_move(rng)

    def let_bots_finish(self, or_until=None):
        """Press "Choose for me" from inside the page, which is much quicker than clicking from outside."""
        self.game.evaluate(
            """(game, topic) => new Promise((done) => {
            const watch = new MutationObserver(press);
            function press() {
                if (game.dataset.panel === "end" || game.dataset.topic === topic) done(watch.disconnect());
                else (game.querySelector(".hg-taken ~ * .hg-suggest")
                    ?? game.querySelector(".hg-by-bot, .hg-uncover"))?.click();
            }
            watch.observe(game, { attributeFilter: ["data-serial"] });
            press();
        })""",
            or_until,
        )

    def download(self, selector):
        with self.page.expect_download() as download:
            self.page.locator(selector).click()
        return Path(download.value.path()).read_bytes()

    def upload(self, name, content):
        with self.redrawn():
            with self.page.expect_file_chooser() as chooser:
                self.page.locator(".hg-upload").click()
            chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})

    def faults(self):
        """Everything that has gone wrong in the page or in the kernel since this was last asked."""
        crashes = self.page.locator(".hg-crash").all_inner_texts()
        tracebacks = [line for line in self.server.output().splitlines() if "Traceback" in line]
        found = (
            [error for error in self.errors if LATE_START not in error]
            + crashes
            + tracebacks[self._tracebacks :]
        )
        self.errors.clear()
        self._tracebacks = len(tracebacks)
        return found


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()
