"""Each way in loads only what it needs."""

import subprocess
import sys

import pytest

SERVING = ("sqlite3", "tornado", "jupyter_server")


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("desk = hg.lesson(4); [desk.play(name) for name in desk._lesson.positions]", (*SERVING, "optuna")),
        ("repr(hg.verdicts('mansion'))", (*SERVING, "optuna")),
        (
            "hg.studio('mansion'); repr(hg.Study('mansion', games=2, jobs=1).rank(settings=['turns']))",
            ("optuna",),
        ),
        ("import homegames_nb.controller.controller", ("ipywidgets", "anywidget", *SERVING)),
    ],
)
@pytest.mark.slow
def test_it_leaves_out_what_it_does_not_need(code, unwanted, tmp_path):
    script = (
        f"import sys, homegames_nb as hg\n{code}\nprint([name for name in {unwanted} if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path)
    assert done.stdout.splitlines()[-1:] == ["[]"], done.stderr
