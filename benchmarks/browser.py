"""In real JupyterLab, clicks and jumps late in each game, with a lens open; and Run All to a playable board."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

import homegames_nb as hg

from .timing import print_table

CLICKS, JUMPS = 30, 10
PAUSE_MS = 400  # Between clicks, as a quick player would leave; the lens redraws in it.
SIZE = (1280, 720)

LATE = f"""
import homegames_nb as hg
run = hg.simulate({{name!r}}, ["sensible"] * 4, games=5, jobs=1)
whole = max(map(run.replay, range(5)), key=lambda game: game.step)
hg.play(whole.at(max(0, whole.step - {2 * CLICKS})), ["human"] * 4)
"""

# `timed` stops the clock at the first task after the frame in which the new scene is painted.
TOOLS = """
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
async function found(selector) {
    while (!document.querySelector(selector)?.checkVisibility()) await pause(20);
    return document.querySelector(selector);
}
async function timed(game, act) {
    const start = performance.now();
    await new Promise((painted) => {
        const watch = new MutationObserver(() => {
            watch.disconnect();
            requestAnimationFrame(() => setTimeout(painted));
        });
        watch.observe(game, { attributeFilter: ["data-serial"] });
        act();
    });
    return performance.now() - start;
}
"""

# A board is playable once it has answered a click. Any gallery and set-up form on the way are clicked through.
# Play then goes on, a click at a time, until the last cell has run.
RUN_ALL = f"""
const start = performance.now();
let [playable, ran] = [0, 0];
jupyterapp.commands.execute("notebook:run-all-cells").then(() => {{ ran = performance.now() - start; }});
const next = ".hg-play-europoly, .hg-start, .hg-by-bot, .hg-uncover";
for (const clicked = new Set(); !(playable && ran); await pause(playable ? {PAUSE_MS} : 20)) {{
    const button = [...document.querySelectorAll(next)].find((one) => one.checkVisibility() && !clicked.has(one));
    if (!button) continue;
    clicked.add(button);
    if (!button.closest(".hg-game")) button.click();
    else {{
        await timed(button.closest(".hg-game"), () => button.click());
        playable ||= performance.now() - start;
    }}
}}
return [playable, ran];
"""

PLAY = f"""
const game = await found(".hg-game");
const [clicks, jumps] = [[], []];
const lenses = [...game.querySelectorAll(".hg-lens-tabs button")];
while (clicks.length < {CLICKS} && game.dataset.panel !== "end") {{
    const button = game.querySelector(".hg-uncover, .hg-by-bot");
    const lens = lenses[Math.floor(4 * clicks.length / {CLICKS})];
    if (lens.getAttribute("aria-pressed") !== "true") lens.click();
    while (lens.getAttribute("aria-pressed") !== "true") await pause(20);
    if (button.matches(".hg-by-bot")) await pause({PAUSE_MS});
    const time = await timed(game, () => button.click());
    if (button.matches(".hg-by-bot")) clicks.push(time);
}}
const [readout, end] = [await found(".hg-timeline [type=number]"), Number(game.dataset.step)];
for (let jump = 0; jump < {JUMPS}; jump++) {{
    await pause({PAUSE_MS});
    jumps.push(await timed(game, () => {{
        readout.value = Math.floor(end * (jump % 2 ? 1 - jump / {2 * JUMPS} : jump / {2 * JUMPS}));
        readout.dispatchEvent(new Event("change"));
    }}));
}}
return [clicks, jumps];
"""


class Bench:
    def __init__(self, browser: Any, server: Any) -> None:
        self.browser, self.server = browser, server

    def run(self, notebook: str, script: str, *, run_first: bool) -> tuple[Any, float]:
        """The script's result, and the kernel's megabytes. Each notebook gets a new kernel, and has the machine."""
        lab = import_module("tests.browser.lab").Notebook(self.browser, self.server, notebook, SIZE)
        lab.page.wait_for_timeout(1000)
        if run_first:
            lab.run_all()
            lab.page.wait_for_selector(".hg-plot .main-svg")
        result = lab.page.evaluate(f"async () => {{{TOOLS}{script}}}")
        lab.note_failed_cells()
        memory, faults = self.server.kernel_megabytes(), lab.faults()
        assert not faults, faults
        lab.command("docmanager:save")
        lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        lab.command("application:close-all")  # Or the next page would open it again.
        lab.page.wait_for_timeout(1500)
        lab.context.close()
        return result, memory

    def seconds_to_play(self, notebook: str) -> list[str]:
        """From Run All until the board has answered a click, and until every cell has run."""
        return [f"{time / 1000:.1f}" for time in self.run(notebook, RUN_ALL, run_first=False)[0]]

    def row(self, name: str) -> list[str]:
        late = self.server.write_notebook(f"{name}.ipynb", LATE.format(name=name))
        (clicks, jumps), memory = self.run(late, PLAY, run_first=True)
        slow = statistics.quantiles(clicks, n=20, method="inclusive")[-1]
        figures = statistics.median(clicks), slow, statistics.median(jumps), max(jumps), memory
        row = [hg.catalogue()[name].title, *(f"{figure:.0f}" for figure in figures)]
        print(*row, file=sys.stderr)  # Progress, since all fifteen take some minutes.
        return row


def seconds_to_import() -> float:
    code = "from time import perf_counter as now; start = now(); import homegames_nb; print(now() - start)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(hg.catalogue()))
    parser.add_argument("--notebooks", nargs="*", default=["start.ipynb", "games/europoly.ipynb"])
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        import_module("tests.browser.lab").chromium() as browser,
    ):
        bench = Bench(browser, import_module("tests.server").Server(Path(home)))
        try:
            rows = list(map(bench.row, options.games))
            starts = [[notebook, *bench.seconds_to_play(notebook)] for notebook in options.notebooks]
        finally:
            bench.server.stop()
    columns = [
        "Game",
        "Click, median ms",
        "Click, 95%",
        "Jump, median ms",
        "Jump, slowest",
        "Kernel, MB",
    ]
    print_table(columns, rows)
    print_table(["Notebook", "Playable, s", "All cells, s"], starts)
    print(f"Importing homegames_nb takes {statistics.median(seconds_to_import() for _ in range(9)):.3f} s.")


if __name__ == "__main__":
    main()
