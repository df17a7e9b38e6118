"""Real JupyterLab on loopback, and a page that plays at its tables by clicking."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil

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
PATIENCE_MS = 45_000


class Server:
    """`homegames lab` in a folder of its own, with private Jupyter configuration."""

    def __init__(self, home, command=(sys.executable, "-m", "homegames_nb.cli", "lab"), cwd=None):
        self.folder, self.log, self.token = home / "note books é", home / "lab.log", secrets.token_hex(8)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        environment = {**os.environ, **{name: str(home / name.lower()) for name in private}}
        environment.pop("HOMEGAMES_AUTOSAVES", None)
        options = [
            "--no-browser",
            "--ip=127.0.0.1",
            f"--port={port}",
            f"--IdentityProvider.token={self.token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.news_url=None",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        settings = home / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}', encoding="utf-8")
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, str(self.folder), *options],
                env=environment,
                cwd=cwd or home,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 300
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.get("/api/status")
                return
            time.sleep(0.2)
        self.stop()
        raise RuntimeError(f"JupyterLab did not start:\n{self.output()}")

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{self.url}{path}?token={self.token}", timeout=10) as response:
            return response.read()

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def kernel_megabytes(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        return (
            max(child.memory_info().rss for child in children if "ipykernel_launcher" in child.cmdline())
            / 1e6
        )

    def write_notebook(self, name, *cells):
        code = {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": []}
        notebook = {
            "cells": [{**code, "id": f"cell{n}", "source": cell} for n, cell in enumerate(cells)],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        (self.folder / name).write_text(json.dumps(notebook), encoding="utf-8")
        return name

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            family = [
                *psutil.Process(self.process.pid).children(recursive=True),
                psutil.Process(self.process.pid),
            ]
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()


class Notebook:
    """A notebook open in a browser. `errors` gathers the console's, and any request that left loopback."""

    def __init__(self, browser, server, name, size=(1280, 900)):
        self.server, self.errors, self._tracebacks = server, [], 0
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", self._refuse)
        self.page = self.context.new_page()
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(f"{server.url}/lab/workspaces/{secrets.token_hex(4)}/tree/{name}?token={server.token}")
        self.wait_until_idle()
        self.game = self.page.locator(".hg-game").first

    def _refuse(self, route):
        self.errors.append(f"Request beyond loopback: {route.request.url}")
        route.abort()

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

    def dark(self):
        self.command("apputils:change-theme", theme="JupyterLab Dark")
        self.page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def data(self, name):
        return self.game.get_attribute(f"data-{name}")

    @property
    def step(self):
        return int(self.data("step"))

    @contextmanager
    def redrawn(self):
        """Wait, after the block, until the kernel has answered what it did."""
        serial = self.data("serial")
        yield
        self.page.wait_for_selector(f'.hg-game:not([data-serial="{serial}"])', state="attached")

    def click(self, selector):
        with self.redrawn():
            self.page.locator(selector).first.click()

    def select(self, selector, label):
        with self.redrawn():
            self.page.locator(f"{selector} select").select_option(label=label)

    def scrub(self, step):
        readout = self.page.locator(".hg-timeline .widget-readout")
        readout.fill(str(step))
        readout.press("Enter")
        self.page.wait_for_selector(f'.hg-game[data-step="{step}"]')

    def look_at(self, plot):
        """Plots are drawn only while they are on screen."""
        plot.evaluate("plot => plot.scrollIntoView()")
        plot.locator(".main-svg").first.wait_for()

    def wait_for_a_person(self):
        self.page.wait_for_selector('.hg-game:not([data-panel="wait"])')
        return self.data("panel")

    def make_a_move(self, rng):
        """Click some legal move, on the board or in the panel, or lift the cover."""
        question = self.data("question")
        for _ in range(200):
            if self.data("question") != question:
                return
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
                self.click(".hg-afresh" if self.game.locator(".hg-afresh").count() else ".hg-back")
                self.click(".hg-by-bot")
            else:
                self._click_one(self.game.locator(".hg-by-bot"), rng)
            if self.page.locator(".hg-banner.hg-error").count() and self.data("question") == question:
                self.click(".hg-by-bot")  # The rules refused a form filled in at random.
        raise AssertionError(f"No click answers {self.data('topic')!r}.")

    def _click_one(self, candidates, rng):
        """A click either reaches the kernel, or only opens a fold in the panel."""
        serial, sent = self.data("serial"), self.data("sent")
        candidates.nth(rng.randrange(candidates.count())).click()
        if self.data("sent") != sent:
            self.page.wait_for_selector(f'.hg-game:not([data-serial="{serial}"])')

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
                else game.querySelector(".hg-by-bot, .hg-uncover")?.click();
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
        found = self.errors + crashes + tracebacks[self._tracebacks :]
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
