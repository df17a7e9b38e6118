import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import homegames_nb as hg
from homegames_nb.cli import lab
from tests import planted_games


def homegames(*arguments, cwd=None):
    command = [sys.executable, "-m", "homegames_nb.cli", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", cwd=cwd)


def test_list_names_every_game():
    listing = homegames("list").stdout
    assert all(name in listing for name in hg.catalogue())


@pytest.mark.slow
def test_simulate_prints_only_json_and_the_same_for_the_same_seed(tmp_path):
    assert homegames("tables", "europoly", tmp_path).returncode == 0
    command = [
        "simulate",
        "europoly",
        "--bots",
        "sensible,random,random",
        "--games",
        9,
        "--seed",
        4,
        "--json",
    ]
    command += ["--set", "round_cap=2", "--set", "forced_sales=yes"]
    output = homegames(*command).stdout
    assert output == homegames(*command, "--data", tmp_path, "--jobs", 2).stdout
    summary = json.loads(output)
    assert list(summary) == ["games", "win_share_by_seat", "win_share_by_bot", "endings", "capped"]
    assert (summary["games"], summary["endings"], summary["capped"]) == (9, {"cap": 9}, 9)
    assert sum(summary["win_share_by_seat"]) == pytest.approx(1)
    assert summary["win_share_by_bot"]["sensible"] + 2 * summary["win_share_by_bot"][
        "random"
    ] == pytest.approx(1)


@pytest.mark.slow
def test_check_reports_on_a_game():
    done = homegames("check", "europoly", "--games", 1, "--set", "round_cap=5")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Europoly passes its checks.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "monopoly"], "no game called 'monopoly'"),
        (["simulate", "europoly", "--set", "income"], "KEY=VALUE"),
        (["simulate", "europoly", "--set", "income=lots"], "whole number from 0"),
        (["simulate", "europoly", "--data", "nowhere"], "no folder"),
    ],
)
@pytest.mark.slow
def test_a_mistake_gets_one_line_and_no_traceback(arguments, message):
    done = homegames(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["usage", "simulate"])
@pytest.mark.slow
def test_an_output_replaces_only_a_file_of_its_own_kind(command, tmp_path):
    def write(name):
        return homegames(command, "boom_town", "--games", 4, "--jobs", 1, "-o", tmp_path / name)

    hg.save(hg.new_game("boom_town"), tmp_path / "mine.json")
    before, refused = (tmp_path / "mine.json").read_bytes(), write("mine.json")
    assert "would be lost" in refused.stderr and (tmp_path / "mine.json").read_bytes() == before
    assert write("out").returncode == write("out").returncode == 0


def test_lab_updates_untouched_notebooks_and_never_edited_ones(tmp_path, monkeypatch):
    shipped, mine = tmp_path / "shipped", tmp_path / "mine"
    shipped.mkdir()
    monkeypatch.setattr(lab, "NOTEBOOKS", shipped)
    for name in "ab":
        (shipped / f"{name}.ipynb").write_bytes(b"first")
    lab.copy_notebooks(mine)
    (mine / "a.ipynb").write_bytes(b"my notes")
    assert lab.copy_notebooks(mine) == []
    for name in "ab":
        (shipped / f"{name}.ipynb").write_bytes(b"second")
    assert lab.copy_notebooks(mine) == [mine / "a.ipynb"]
    assert [(mine / f"{name}.ipynb").read_bytes() for name in "ab"] == [b"my notes", b"second"]


@pytest.mark.parametrize(
    "question",
    [
        "compare --versus round_cap=3 --measures rounds",
        "sweep --over round_cap=2,3",
        "rank --only round_cap,income --measure capped",
        "deny --options action=dividend,action=roll",
        "tournament --strategies sensible,random",
        "claim --measure rounds --near 2 --margin 1 --no-grid",
        "tune --target rounds=3:0.5 --move round_cap=1:4 --trials 8",
    ],
    ids=lambda question: question.split()[0],
)
@pytest.mark.slow
def test_each_question_of_the_studio_has_a_command(question):
    name, *options = question.split()
    done = homegames(name, "europoly", "--set", "round_cap=2", "--games", 4, "--json", *options)
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["complete"], answer["failures"]) == (0, True, [])
    assert {"value", "low", "high"} <= set(answer["rows"][0])


@pytest.mark.slow
def test_a_python_file_stands_in_for_a_game_on_workers_too(tmp_path):
    source = """
import homegames_nb as hg
def no_dividend(euro, seat): return 0
lean = hg.catalogue()["europoly"].variant("lean", dividend=no_dividend)
"""
    (tmp_path / "my house.py").write_text(source, encoding="utf-8")
    question = ["--measure", "flow:G1", "--over", "round_cap=3", "--games", 12, "--jobs", 2, "--json"]
    assert json.loads(homegames("sweep", tmp_path / "my house.py", *question).stdout)["rows"][0]["value"] == 0
    assert "no file" in homegames("check", "missing.py").stderr


@pytest.mark.slow
def test_a_workbook_and_a_house_rule_are_compared_with_the_original(tmp_path):
    assert homegames("tables", "europoly", "mine.xlsx", cwd=tmp_path).returncode == 0
    book = openpyxl.load_workbook(tmp_path / "mine.xlsx")
    book["properties"]["E2"] = 250_000
    book.save(tmp_path / "mine.xlsx")
    source = "import homegames_nb as hg\nfree = hg.catalogue()['europoly'].variant('free', rent=lambda *a: 0)"
    (tmp_path / "free.py").write_text(source, encoding="utf-8")
    other = ["--versus-data", "mine.xlsx", "--versus-game", "free.py"]
    done = homegames(
        "compare", "europoly", *other, "--measures", "flow:R19", "--games", 4, "--json", cwd=tmp_path
    )
    (row,) = json.loads(done.stdout)["rows"]
    assert row["before"] > row["after"] == 0
    assert "Bilbao: price from 10,000 to 250,000" in done.stderr
    assert done.stderr.count("Is it a slip?") == 1


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("usage --games 10", "job=smuggle"),
        ("exploits --games 40 --set loophole=15 --objective score", "smuggle"),
        ("learn --games 40 --habits 1 --set loophole=15", "With 1 habit"),
        ("cards --games 30 --set cards.Mint.worth=60", "Stronger than the rest: Mint"),
        (
            "forecast --games 10 --series cash --what-if loophole=3 --from save.json --seat 1",
            "If loophole = 3",
        ),
        (
            "tune --games 4 --trials 2 --target score=0:999 --move cards.Mint.cost=1:3 --save-tables t.xlsx",
            "Mint",
        ),
    ],
    ids=lambda question: question.split()[0],
)
@pytest.mark.slow
def test_ones_own_game_is_searched_for_flaws(question, words, tmp_path):
    source = f"import sys\nsys.path.append({str(Path(__file__).parents[1])!r})\nfrom tests.planted_games import FAIR"
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    hg.save(hg.new_game(planted_games.FAIR), tmp_path / "save.json")
    name, *options = question.split()
    done = homegames(name, "mine.py", "--json", "--jobs", 1, *options, cwd=tmp_path)
    assert words in json.loads(done.stdout)["headline"]
    assert (tmp_path / "t.xlsx").exists() == (name == "tune")
