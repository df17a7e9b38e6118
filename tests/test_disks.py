"""Full disks, read-only folders, writers at once, odd paths and odd locales lose nothing."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.course.handins import HandIn
from tests.helpers import europoly
from tests.test_table import solo

# A limit on the size of files fails a write part of the way through, as a full disk does.
FULL_DISK = """
import resource, signal, sys, homegames_nb as hg
from tests.test_table import solo
page = solo().play(4)
room = hg.open_room("lowball_battle")
hg.save(page.game, sys.argv[1])
print(page.game.step)
sys.dont_write_bytecode = True  # Or a late import would leave half a .pyc file.
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
print(page.play(1).banner)
for write in (lambda: hg.save(page.game, sys.argv[1]), room.pause, lambda: hg.export_tables("retail_diy", "t.xlsx")):
    try:
        write()
    except hg.HomegamesError as error:
        print(error)
"""

ODD_LOCALE = r"""
import locale, homegames_nb as hg
assert locale.getencoding().lower() not in ("utf-8", "utf8")
for name in hg.catalogue():
    hg.export_tables(name, name)
table = hg.play("europoly", ["human", "random"], names=["Zo\u00eb \u674e", ""], data="europoly")
hg.save(table.game, "game.json")
assert hg.load("game.json").names[0] == "Zo\u00eb \u674e"
hg.simulate("boom_town", ["random"] * 3, games=3, jobs=1).save("run.json")
hg.load_run("run.json")
hg.Study("boom_town", games=4, jobs=1).report().save_html("report.html")
hg.lesson(1).ask()
hg.open_room("mansion").save("class.room")
"""


def run(code, folder, *arguments, **environment):
    paths = {"PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=os.environ | paths | environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace").splitlines()


@pytest.mark.skipif(os.name != "posix", reason="It fills the disk with a POSIX limit.")
@pytest.mark.slow
def test_a_full_disk_loses_no_earlier_save_and_leaves_no_half_file(tmp_path, autosaves):
    step, banner, *errors = run(FULL_DISK, tmp_path, path := tmp_path / "game.json")
    assert "use Download" in banner and len(errors) == 3
    assert [hg.load(one).step for one in (path, *autosaves.iterdir())] == [int(step)] * 2
    assert hg.load_room(next((tmp_path / "rooms").glob("*.room"))).game(1).decision
    assert not list(tmp_path.rglob("*.part")) and not (tmp_path / "t.xlsx").exists()


def test_a_folder_that_turns_read_only_keeps_its_autosave_which_catches_up_afterwards(autosaves, monkeypatch):
    page, opening = solo().play(3), Path.open
    step, (path,) = page.game.step, autosaves.iterdir()

    def refuse(self, mode="r", *more, **options):  # As the system would, though not for root.
        if "w" in mode:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return opening(self, mode, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert "Read-only" in page.play(1).banner
    assert hg.load(path).step == step
    assert page.play(1).game.step == hg.load(path).step > step


def test_two_tables_autosaving_one_deal_at_once_keep_a_file_each(autosaves):
    with ThreadPoolExecutor() as threads:
        pages = list(threads.map(lambda moves: solo().play(moves), (6, 10)))
    assert sorted(hg.load(path).step for path in autosaves.iterdir()) == [page.game.step for page in pages]


def test_a_file_that_two_write_at_once_is_always_one_whole_game(tmp_path):
    path, games = tmp_path / "déjà vu" / "ma partie.json", [europoly(10), europoly(30)]

    def save_and_load(game):
        hg.save(game, path)
        return hg.load(path).step

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(save_and_load, games * 12)) <= {10, 30}
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX replaces a file that is open.")
@pytest.mark.parametrize("kind", ["save", "table"])
def test_a_file_that_is_replaced_while_being_read_is_still_read_whole(tmp_path, monkeypatch, kind):
    hg.save(europoly(30), save := tmp_path / "game.json")
    hg.export_tables("europoly", tmp_path / "tables")
    path = save if kind == "save" else max((tmp_path / "tables").glob("*.csv"))
    (shorter := tmp_path / "shorter").write_bytes(b"{}")
    opening = Path.open

    def open_then_replace(self, *more, **options):
        file = opening(self, *more, **options)
        if self == path:
            shorter.replace(path)
        return file

    monkeypatch.setattr(Path, "open", open_then_replace)
    if kind == "save":
        assert hg.load(path).step == 30
    else:
        assert hg.new_game("europoly", seed=1, data=path).view(0) == hg.new_game("europoly", seed=1).view(0)
    assert not shorter.exists()


@pytest.mark.skipif(not (sys.prefix + __file__).isascii(), reason="Python cannot start here in that locale.")
@pytest.mark.slow
def test_nothing_relies_on_the_locales_encoding(tmp_path):
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    run(ODD_LOCALE, tmp_path, **ascii_only)
    assert not (tmp_path / "report.html").read_text(encoding="utf-8").isascii()


@pytest.fixture
def held_open(monkeypatch):
    """Names that cannot be replaced, as on Windows while another program has them open."""
    names, plain_replace = set(), os.replace

    def replace(source, target):
        if Path(target).name in names:
            raise PermissionError(errno.EACCES, "Access is denied")
        plain_replace(source, target)

    monkeypatch.setattr(os, "replace", replace)
    return names


def test_a_file_that_is_held_open_is_left_and_the_new_one_is_named(tmp_path, held_open):
    hg.save(europoly(5), tmp_path / "game.json")
    held_open.add("game.json")
    with pytest.warns(UserWarning, match="saved as .*game 2.json"):
        hg.save(europoly(9), tmp_path / "game.json")
    assert {path.name: hg.load(path).step for path in tmp_path.iterdir()} == {
        "game.json": 5,
        "game 2.json": 9,
    }


def test_collecting_finishes_while_its_files_are_held_open(tmp_path, held_open):
    (tmp_path / "a.handin").write_bytes(HandIn(lesson=1, revision=2, name="Ann").to_bytes())
    held_open |= {path.name for path in hg.collect(tmp_path).files}
    (tmp_path / "b.handin").write_bytes(HandIn(lesson=1, revision=2, name="Bo").to_bytes())
    marks = hg.collect(tmp_path)
    assert [path.name for path in marks.files] == ["grades 2.csv", "class charts 2.html"]
    assert "Bo" in marks.files[0].read_text(encoding="utf-8") and "grades 2.csv" in str(marks)


def test_the_drafts_of_a_killed_program_are_cleared_later(tmp_path):
    old, live, foreign = (
        tmp_path / name for name in (".0123456789ab.part", ".ba9876543210.part", ".my.part")
    )
    for path in (old, live, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    hg.save(europoly(), tmp_path / "game.json")
    assert [path.exists() for path in (old, live, foreign)] == [False, True, True]
