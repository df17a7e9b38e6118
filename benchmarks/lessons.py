"""Each lesson from top to bottom in a new kernel on one core: its seconds and its peak memory. Linux only."""

import os
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from homegames_nb.engine.bundled import NOTEBOOKS

from .timing import print_table

PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3)"


def measured(path: Path) -> list[object]:
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    notebook.cells.append(nbformat.v4.new_code_cell(PEAK))  # type: ignore[no-untyped-call]
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
        seconds = time.perf_counter() - start
    return [path.stem, f"{seconds:.0f}", f"{float(notebook.cells[-1].outputs[0].text):.0f}"]


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    paths = sorted((NOTEBOOKS / "course").glob("[0-9]*.ipynb"))
    print_table(["Lesson", "Seconds", "Kernel, MB"], map(measured, paths))


if __name__ == "__main__":
    main()
