"""The package as users get it: from a wheel or a git URL, away from the checkout, and through run.py."""

import shutil
import site
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from urllib.error import HTTPError

import pytest

import run
from tests.classroom.pupils import Pupil
from tests.server import Server

ROOT = Path(__file__).parents[1]
SHIPPED = ["pyproject.toml", "README.md", "homegames_nb", "data", "notebooks"]
PLAY = """import homegames_nb as hg
print(hg.__file__, hg.play("europoly", ["human", "random"], seed=1).game.decision.prompt)
print(hg.start_a_game("mine"), hg.lesson("mine/lesson.py").answer("saver", 30))
hg.print_and_play("mine/mine.py", "mine.pdf")"""
ROOM = "import homegames_nb as hg; print(hg.open_room('lowball_battle').link)"


def call(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.install
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_works_installed_away_from_the_checkout(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    copy, environment, home = tmp_path / "source", tmp_path / "environment", tmp_path / "home"
    copy.mkdir()
    home.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    shutil.copy(ROOT / ".gitignore", copy)
    call(sys.executable, "-m", "venv", "--without-pip", environment)
    python = next(
        path for path in (environment / "bin/python", environment / "Scripts/python.exe") if path.exists()
    )
    if source == "git":
        author = [
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]
        for command in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
            call("git", *command, cwd=copy)
        target = f"git+{copy.as_uri()}"
    else:
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, copy)
        target = next(tmp_path.glob("*.whl"))
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", target)
    copy.rename(tmp_path / "gone")
    packages = Path(call(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")

    output = call(python, "-c", PLAY, cwd=home)
    assert str(environment) in output
    assert "Put a token on an action." in output and "right=True" in output
    assert (home / "mine.pdf").read_bytes().startswith(b"%PDF")
    server = Server(home, [str(python.with_name("homegames")), "lab"])
    try:
        assert b"hg.play" in server.get("/api/contents/games/europoly.ipynb")
        with pytest.raises(HTTPError) as refusal:
            server.get("/homegames/")
        assert refusal.value.read() == b"No room is open.", "The install did not enable the class pages."
        monkeypatch.setenv("HOMEGAMES_ROOMS", str(server.rooms))
        assert (
            Pupil(server, call(python, "-c", ROOM, cwd=home).strip(), "Ann").look()["title"]
            == "Lowball Battle"
        )
    finally:
        server.stop()


def test_the_launcher_fetches_pip_where_python_has_none(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "pip.pyz", "w") as zipapp:
        zipapp.writestr(
            "__main__.py", "import sys; open(sys.prefix + '/asked', 'w').write(' '.join(sys.argv[1:]))"
        )
    environment = tmp_path / "environment"
    monkeypatch.setattr(run, "PYTHON", str(environment / Path(run.PYTHON).relative_to(run.ENVIRONMENT)))
    monkeypatch.setattr(run, "ENVIRONMENT", environment)
    monkeypatch.setattr(run, "succeeds", lambda *command: False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(run, "PIP_ZIPAPP", f"http://127.0.0.1:{server.server_port}/missing.pyz")
        with pytest.raises(SystemExit, match="python3-venv"):
            run.make_environment()
        monkeypatch.setattr(run, "PIP_ZIPAPP", f"http://127.0.0.1:{server.server_port}/pip.pyz")
        run.make_environment()
        server.shutdown()
    assert (environment / "asked").read_text(encoding="utf-8") == "install --quiet pip"


def test_binder_pins_every_dependency():
    import tomllib

    lines = (ROOT / "binder/requirements.txt").read_text(encoding="utf-8").splitlines()
    pinned = {line.partition("==")[0] for line in lines if "==" in line}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert {name.partition(">")[0] for name in project["dependencies"]} | {"ipykernel"} <= pinned
    assert "." in lines
