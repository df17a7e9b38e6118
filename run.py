"""Set homegames up in an environment of its own, and run it. It needs only Python.

python run.py lab      open the start notebook (any `homegames` command works here)
python run.py test     run the tests; --quick leaves out the slow ones, and other arguments go to pytest
python run.py lint     run ruff, mypy and import-linter
python run.py bench    run the speed benchmark; or name another in benchmarks/, as in `bench browser`
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("HOMEGAMES_ENV", ROOT / ".venv-homegames")).resolve()
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"
QUICK = ["-m", "not (browser or notebook or install or slow or thorough)"]
GROUPS = {"test": "test", "lint": "dev", "bench": "benchmark"}


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    """Debian's Python may lack ensurepip, so there are other ways to get pip into the environment."""
    print(f"Making an environment in {ENVIRONMENT}. The first run takes a few minutes.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", str(ENVIRONMENT)], check=True)
    if succeeds(PYTHON, "-m", "ensurepip"):
        return
    if succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"):
        return
    if (uv := shutil.which("uv")) and succeeds(uv, "pip", "install", "--python", PYTHON, "pip"):
        return
    with tempfile.TemporaryDirectory() as folder:
        zipapp = Path(folder) / "pip.pyz"
        try:
            with urllib.request.urlopen(PIP_ZIPAPP, timeout=60) as response:
                zipapp.write_bytes(response.read())
        except OSError as error:
            sys.exit(
                f"This Python has no pip, and fetching it failed ({error}). On Debian: apt install python3-venv"
            )
        subprocess.run([PYTHON, str(zipapp), "install", "--quiet", "pip"], check=True)


def requirements(group: str) -> list[str]:
    import tomllib

    entries = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"][group]
    return [
        name
        for entry in entries
        for name in ([entry] if isinstance(entry, str) else requirements(entry["include-group"]))
    ]


def install(group: str | None) -> None:
    """Install the project and a group of tools, unless they are there from this same pyproject.toml."""
    stamp = ENVIRONMENT / f"installed-{group or 'project'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        make_environment()
    packages = ["--editable", str(ROOT), *(requirements(group) if group else [])]
    subprocess.run(
        [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", *packages], check=True, stdout=sys.stderr
    )
    for done in (stamp, ENVIRONMENT / "installed-project"):
        done.write_text(wanted, encoding="utf-8")


def commands(name: str, arguments: list[str]) -> list[list[str]]:
    """What to give the environment's Python."""
    if name == "test":
        arguments = [part for given in arguments for part in (QUICK if given == "--quick" else [given])]
        return [["-m", "pytest", "--numprocesses=2", "--dist=worksteal", *arguments]]
    if name == "lint":
        layers = "from importlinter.cli import lint_imports_command; lint_imports_command()"
        return [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"], ["-c", layers]]
    if name == "bench":
        named = bool(arguments) and (ROOT / "benchmarks" / f"{arguments[0]}.py").is_file()
        return [["-m", f"benchmarks.{arguments[0] if named else 'speed'}", *arguments[named:]]]
    return [["-m", "homegames_nb.cli", name, *arguments]]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"homegames needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    name = arguments[0]
    try:
        install(GROUPS.get(name))
    except subprocess.CalledProcessError:
        sys.exit(f"Setting up failed; the cause is above. To start afresh, delete {ENVIRONMENT}.")
    path = os.pathsep.join([str(Path(PYTHON).parent), os.environ.get("PATH", "")])
    for command in commands(name, arguments[1:]):
        process = subprocess.Popen(
            [PYTHON, *command], cwd=ROOT if name in GROUPS else None, env={**os.environ, "PATH": path}
        )
        if status := wait_for(process):
            return status
    return 0


def wait_for(process: "subprocess.Popen[bytes]") -> int:
    """Ctrl+C reaches the child too, and JupyterLab asks before it stops."""
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
