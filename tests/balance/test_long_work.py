"""Workers, Dask, cancelling, failures and files."""

import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.balance import Cancelled, FailedGamesWarning, workers
from tests.dice_games import WALK, Mortal, idle

ROOT = Path(__file__).parents[2]


def walks(bot="sensible", games=600, **more):
    return hg.simulate(WALK, [bot, "random", "idle"], games, seed=1, **more)


def test_results_are_the_same_when_a_worker_dies(tmp_path):
    mortal = Mortal(str(tmp_path / "died"), os.getpid())
    assert walks(mortal, jobs=2).results.equals(walks(jobs=1).results)
    assert (tmp_path / "died").exists()


def test_a_whole_study_is_the_same_on_any_number_of_workers():
    tables = [hg.Study(WALK, games=40, jobs=jobs).report(True).table for jobs in (1, 3)]
    assert tables[0].equals(tables[1])
    assert tables[0].metric.nunique() == 12


def test_long_work_spreads_over_the_cores_that_are_allowed(monkeypatch):
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    monkeypatch.setattr(workers, "BATCH_SECONDS", 1e-5)
    for allowed, elsewhere in ((1, False), (2, True)):
        monkeypatch.setattr("joblib.cpu_count", lambda allowed=allowed: allowed)
        processes = {pid for batch in workers.Workers().stream(lambda _: os.getpid(), 400) for pid in batch}
        assert (processes != {os.getpid()}) == elsewhere


def test_a_bot_that_cannot_be_sent_is_named_as_the_cause():
    lock = threading.Lock()
    with pytest.raises(hg.HomegamesError, match="cannot be sent to workers"):
        walks(lambda view, decision: lock and idle(view, decision), jobs=2)


@pytest.fixture
def scheduler(tmp_path):
    """A real scheduler and two workers, on loopback."""
    distributed = pytest.importorskip("distributed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address, local = (
        f"tcp://127.0.0.1:{port}",
        ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"],
    )
    commands = [["distributed.cli.dask_scheduler", "--port", str(port), *local]]
    commands += [["distributed.cli.dask_worker", address, "--nthreads", "1", "--no-nanny", *local]] * 2
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(ROOT)}, "stderr": subprocess.DEVNULL}
    processes = [subprocess.Popen([sys.executable, "-m", *command], **options) for command in commands]
    try:
        with distributed.Client(address, timeout=90, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
        yield address
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.slow
def test_dask_gives_the_same_results_even_when_a_worker_dies(scheduler, tmp_path):
    command = [sys.executable, "-m", "homegames_nb.cli", "simulate", "europoly", "--games", "24", "--json"]
    printed = subprocess.run([*command, "--scheduler", scheduler], capture_output=True, check=True).stdout
    assert json.loads(printed) == hg.simulate("europoly", ["sensible"] * 4, 24, jobs=1).summary()
    mortal = Mortal(str(tmp_path / "died"), os.getpid())
    assert walks(mortal, scheduler=scheduler).results.equals(walks(jobs=1).results)
    assert (tmp_path / "died").exists()


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed, pytest.raises(hg.HomegamesError, match="No Dask scheduler answers"):
        closed.bind(("127.0.0.1", 0))
        walks(scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}")


@pytest.mark.parametrize(("stop", "jobs"), [(Cancelled, 1), (KeyboardInterrupt, 2)])
def test_cancelling_keeps_what_was_finished(stop, jobs):
    def watch(job):
        if job.done > 20:
            raise stop

    run = walks(games=10**6, jobs=jobs, watch=watch)
    assert 20 < len(run.results) < 10**6
    assert run.results[:20].equals(walks(games=20).results)


QUESTIONS = {
    "report": lambda study: study.report(True),
    "compare": lambda study: study.compare({"boost": 0}),
    "sweep": lambda study: study.sweep(["boost", "paint"], "seat_advantage"),
    "rank": lambda study: study.rank("median_rounds", ["boost"]),
    "deny": lambda study: study.deny("hat=red"),
    "tournament": lambda study: study.tournament(),
    "claim": lambda study: study.claim("gini", above=0, margin=0.1),
    "tune": lambda study: study.tune({"drama": (1, 0.1)}, "interest", trials=2, most_games=5),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_findings_can_be_shown_after_any_game_and_cancelled_after_the_first(question, monkeypatch):
    monkeypatch.setattr(workers, "BATCH_SECONDS", -1)
    pages = []

    def watch(job):
        if job.done < 12 or job.done % 25 == 0:
            pages.append(json.dumps(job.findings.page(), allow_nan=False))

    def cancel(job):
        raise Cancelled

    assert QUESTIONS[question](hg.Study(WALK, games=3, jobs=1, watch=watch)).complete
    assert pages
    assert not [page for page in pages if " nan" in page]
    stopped = QUESTIONS[question](hg.Study(WALK, games=3, jobs=1, watch=cancel))
    assert (stopped.complete, stopped.job.done) == (False, 1)
    assert "Stopped early" in str(stopped)


def test_a_game_that_raises_is_kept_with_the_seed_that_reproduces_it():
    with pytest.warns(FailedGamesWarning, match="A planted error"):
        run = walks(settings={"breaks": 10}, jobs=2)
    failed = run.results.query("ending == 'error'")
    assert (len(run.results), run.summary()["endings"]["error"]) == (600, len(failed))
    assert str(failed.seed.iloc[0]) in run.failures[0]
    with pytest.raises(hg.HomegamesError, match="A planted error"):
        hg.new_game(WALK, 3, failed.seed.iloc[0], {"breaks": 10})
    with pytest.warns(FailedGamesWarning):
        assert "Games that failed with an error" in str(
            hg.Study(WALK, games=99, settings={"breaks": 10}).report()
        )


def test_a_run_saves_loads_and_replays(tmp_path):
    run = hg.simulate("europoly", ["sensible", "random"], games=6, seed=2, settings={"income": 0})
    run.save(tmp_path / "run.json")
    loaded = hg.load_run(tmp_path / "run.json")
    assert loaded.results.equals(run.results)
    assert loaded.replay("longest").step == run.results.decisions.max()
    assert hg.play(loaded.replay("shortest")).game.step == run.results.decisions.min()


def test_a_run_of_ones_own_game_keeps_its_results_without_it(tmp_path):
    def mine(view, decision):
        return idle(view, decision)

    run, path = walks(mine, 6), tmp_path / "run.json"
    run.save(path)
    assert hg.load_run(path).results.equals(run.results)
    for keywords, message in (({}, "game=..."), ({"game": WALK}, "no bot .* called 'mine'")):
        with pytest.raises(hg.HomegamesError, match=message):
            hg.load_run(path, **keywords).replay(0)
    assert hg.load_run(path, WALK, [mine]).replay(5).result == run.outcomes[5].result


def test_the_stored_sample_of_a_run_opens_whole():
    run = hg.load_run(ROOT / "tests/samples/run format 1.json")
    stored = json.loads((ROOT / "tests/samples/run format 1.json").read_bytes())["games"]
    assert [(one.seed, one.decisions, list(one.result.scores)) for one in run.outcomes] == [
        (game[0], game[4], game[5][1]) for game in stored
    ]
    assert len(run.results) == 6
    with pytest.raises(hg.HomegamesError, match="a bot have changed"):  # A run holds results, and no moves.
        run.replay(5)


def test_a_file_of_the_other_kind_is_refused():
    with pytest.raises(hg.HomegamesError, match="not a run"):
        hg.load_run(ROOT / "tests/samples/format 1 europoly.json")


def test_the_page_keeps_text_as_text():
    page = hg.Study(WALK, games=5).report().html()
    body = page[page.rindex("<body>") :]
    assert "Walk &lt;b&gt;" in body
    assert "<b>" not in body


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda study: study.sweep("boost", "ronds"), "Did you mean 'rounds'"),
        (lambda study: study.sweep(["boost", "paint", "rounds"]), "one setting or two"),
        (lambda study: study.sweep({"boost": [999]}), "from 0 to 100"),
        (lambda study: study.sweep(None), "no setting called None"),
        (lambda study: str(study.compare({"boost": 0}, lambda one: one.result.ending)), "into a number"),
        (lambda study: study.tournament([lambda *_: "rest", lambda *_: "boost"]), "Two different bots"),
        (lambda study: hg.simulate(WALK, ["idle"] * 2, watch=True), "is a function"),
        (lambda study: study.compare(), "something to compare"),
        (lambda study: study.report("lucky"), "Did you mean 'luck'"),
        (lambda study: study.deny("perk=bost"), "Did you mean 'perk=boost'"),
        (lambda study: study.tournament(["idle"]), "two or more"),
        (lambda study: study.claim("first_seat", margin=0.02), "one threshold"),
        (lambda study: study.claim("first_seat", above=0, margin=2), "write 2 points as 0.02"),
        (lambda study: study.tune({"rounds": 12}, "rounds"), "goal, tolerance"),
    ],
)
def test_a_mistake_says_what_to_change(ask, message):
    with pytest.raises(hg.HomegamesError, match=message):
        ask(hg.Study(WALK, games=2))
