"""Give a user their own copy of the notebooks, and open JupyterLab on it."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..classroom.places import CLASSROOM_VARIABLE
from ..engine import HomegamesError
from ..engine.bundled import NOTEBOOKS
from ..saves.files import write_atomically

MANIFEST = ".homegames-copies.json"  # What each copy was, so that an untouched one can be brought up to date.
START = "start.ipynb"
WORKSPACES = ".homegames-workspaces"  # Where JupyterLab keeps this folder's tabs and sidebars.
# The table has more room with the file browser folded away. It is a click away, and stays as the user leaves it.
ROOMY = {"layout-restorer:data": {"left": {"collapsed": True, "visible": True}}}


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy what is missing or untouched. Returns the user's edited files for which a newer one is shipped."""
    if folder.resolve() == NOTEBOOKS:
        return []
    copied, kept = _manifest(folder), []
    try:
        for source in sorted(NOTEBOOKS.rglob("*.ipynb")):
            name = source.relative_to(NOTEBOOKS).as_posix()
            if ".ipynb_checkpoints" in name:
                continue
            target, content = folder / name, source.read_bytes()
            shipped = sha256(content).hexdigest()
            present = sha256(target.read_bytes()).hexdigest() if target.exists() else None
            if present in (None, shipped, copied.get(name)):
                if present != shipped:
                    write_atomically(target, content)
                copied[name] = shipped
            elif copied.get(name) != shipped:
                kept.append(target)
    except OSError as error:
        raise HomegamesError(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from error
    write_atomically(folder / MANIFEST, json.dumps(copied, indent=1).encode())
    return kept


def _manifest(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def fold_the_sidebar(workspaces: Path) -> None:
    """At the first start only."""
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    if not workspaces.exists():
        with suppress(OSError):
            WorkspacesManager(str(workspaces)).save(
                "default", json.dumps({"data": ROOMY, "metadata": {"id": "default"}})
            )


def open_lab(folder: Path, options: list[str], *, classroom: bool = False) -> None:
    """Run JupyterLab in this process, so that its kernels use this environment."""
    from jupyterlab.labapp import LabApp

    if classroom:
        os.environ[CLASSROOM_VARIABLE] = "1"
    fold_the_sidebar(folder / WORKSPACES)
    LabApp.launch_instance(jupyter_options(folder, options, classroom=classroom))  # type: ignore[no-untyped-call]


def jupyter_options(folder: Path, given: list[str], *, classroom: bool) -> list[str]:
    options = [f"--ServerApp.root_dir={folder.resolve()}", f"--LabApp.default_url=/lab/tree/{START}"]
    options.append(f"--LabApp.workspaces_dir={folder.resolve() / WORKSPACES}")
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in given:  # As in a container.
        options.append("--allow-root")
    if classroom:
        # Only the extension keeps other devices from the rest of Jupyter, so the server must not start without it.
        options += [
            "--ServerApp.jpserver_extensions=homegames_nb.classroom.extension=True",
            "--ServerApp.reraise_server_extension_failures=True",
        ]
        if not any(option.partition("=")[0] in ("--ip", "--ServerApp.ip") for option in given):
            options.append("--ip=0.0.0.0")
    return [*options, *given]
