"""Time from a click to the painted board in real JupyterLab, early and late in a game, and kernel memory."""

import argparse
import statistics
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

import homegames_nb as hg

from .timing import print_table

CLICKS = 40
PAUSE_MS = 400  # Between clicks, as a quick player would leave; the plots redraw in it.

CELL = """
import homegames_nb as hg
whole = max(map(hg.simulate({name!r}, ["sensible"] * 4, games=5).replay, range(5)), key=lambda game: game.step)
table = hg.play(whole.at({start}), ["human"] * 4)
table
"""

# The clock stops at the first task after the frame in which the new scene is painted.
TIME_CLICKS = """async (game, [clicks, pause]) => {
    const times = [];
    while (times.length < clicks && game.dataset.panel !== "end") {
        await new Promise((resume) => setTimeout(resume, pause));
        const button = game.querySelector(".hg-uncover, .hg-by-bot");
        const start = performance.now();
        await new Promise((painted) => {
            const watch = new MutationObserver(() => {
                watch.disconnect();
                requestAnimationFrame(() => setTimeout(painted));
            });
            watch.observe(game, { attributeFilter: ["data-serial"] });
            button.click();
        });
        if (button.matches(".hg-by-bot")) times.push(performance.now() - start);
    }
    return times;
}"""


def measure(lab: Any, browser: Any, name: str, start: str) -> tuple[list[float], float]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        server = import_module("tests.server").Server(Path(home))
        try:
            cell = CELL.format(name=name, start=start)
            notebook = lab.Notebook(
                browser, server, server.write_notebook("timing.ipynb", cell), (1280, 1200)
            )
            notebook.run_all()
            notebook.page.wait_for_selector(".hg-plot .main-svg")
            times = notebook.game.evaluate(TIME_CLICKS, [CLICKS, PAUSE_MS])
            assert not notebook.faults(), notebook.faults()
            notebook.context.close()
            return times, server.kernel_megabytes()
        finally:
            server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(hg.catalogue()))
    lab, rows = import_module("tests.browser.lab"), []
    with lab.chromium() as browser:
        for name in parser.parse_args().games:
            early, _ = measure(lab, browser, name, "0")
            late, memory = measure(lab, browser, name, f"max(0, whole.step - {CLICKS})")
            figures = (
                statistics.median(early),
                statistics.median(late),
                statistics.quantiles(late, n=20)[-1],
                memory,
            )
            rows.append([hg.catalogue()[name].title, *(f"{figure:.0f}" for figure in figures)])
    print_table(
        ["Game", "Median at the start, ms", "Median at the end, ms", "95% at the end, ms", "Kernel, MB"], rows
    )


if __name__ == "__main__":
    main()
