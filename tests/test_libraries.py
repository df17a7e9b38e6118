"""What we take for granted in other libraries. If one fails after an upgrade, look at ui/static/jupyter.js."""

import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
NEEDED = [
    *map(
        Requirement,
        tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"],
    )
]


@pytest.mark.parametrize(
    ("extension", "names"),
    [
        ("anywidget", ["_handle_comm_msg", "widget_manager"]),
        (
            "@jupyter-widgets/jupyterlab-manager",
            ["_handle_comm_msg", "get_model", "request_state", '"submit"'],
        ),
    ],
)
def test_the_private_names_that_our_scripts_use_are_still_there(extension, names):
    scripts = (Path(sys.prefix) / "share/jupyter/labextensions" / extension / "static").glob("*.js")
    code = "".join(path.read_text(encoding="utf-8") for path in scripts)
    assert [name for name in names if name not in code] == []


def test_the_libraries_that_we_reach_into_have_upper_bounds():
    bounded = {one.name for one in NEEDED if any(bound.operator == "<" for bound in one.specifier)}
    assert bounded >= {"anywidget", "ipywidgets", "jupyterlab"}
    assert [one for one in NEEDED if version(one.name) not in one.specifier] == []


def test_binders_versions_are_within_our_bounds():
    lines = (ROOT / "binder/requirements.txt").read_text(encoding="utf-8").splitlines()
    pinned = dict(line.split("==") for line in lines if "==" in line)
    assert [one for one in NEEDED if pinned.get(one.name, "0") not in one.specifier] == []
