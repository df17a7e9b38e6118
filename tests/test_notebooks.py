import nbformat
import pytest
from nbclient import NotebookClient

from homegames_nb.engine.bundled import NOTEBOOKS

WIDGET = "application/vnd.jupyter.widget-view+json"
PATHS = sorted(path for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


@pytest.mark.notebook
@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_notebook_is_stored_clean_and_runs_without_complaint(path, tmp_path, monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # As on Binder. The other core has tests of its own.
    notebook = nbformat.read(path, as_version=4)
    assert not [cell for cell in notebook.cells if cell.get("outputs") or cell.get("execution_count")]
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert not [output for output in outputs if output.get("name") == "stderr"]
    assert 'role=\\"alert\\"' not in nbformat.writes(notebook), "A widget shows a banner."
    shown = [output.get("data", {}) for output in outputs]
    for data, after in zip(shown, [*shown[1:], {}], strict=True):
        if "application/vnd.plotly.v1+json" in data:
            assert "image/svg+xml" in data
        if WIDGET in data and path.stem != "classroom":
            still = after.get("text/html", "")
            assert "hg-still" in still and "Too large" not in still and len(still.encode()) < 200_000
