"""The 45 lab questions, and their stored verdicts."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.balance import Cancelled
from homegames_nb.course.lab import learned, results
from homegames_nb.course.lab.hypotheses import cases_of, questions_of
from homegames_nb.course.lab.showing import Verdicts, rerun, survival
from homegames_nb.course.lab.store import store
from homegames_nb.engine.bundled import NOTEBOOKS
from homegames_nb.games.boom_town import DEFINITION as BOOM_TOWN

every_game = pytest.mark.parametrize("name", hg.catalogue())


@every_game
def test_each_question_varies_one_thing_at_a_time(name):
    definition, questions = hg.catalogue()[name], questions_of(name)
    assert len(questions) == 3
    for question in questions:
        base = {name: one.default for name, one in definition.settings.items()} | dict(question.settings)
        assert len({ruling for ruling in question.rulings if base[ruling[0]] != ruling[1]}) == 2
        assert not {setting for setting, _ in question.rulings} & set(question.change)
        assert question.players in ({*definition.players} - {len(question.bots)} or {None})
    assert f'hg.verdicts(\\"{name}\\")' in (NOTEBOOKS / f"games/{name}.ipynb").read_text(encoding="utf-8")


@every_game
@pytest.mark.slow
def test_the_stored_results_are_not_stale(name):
    entries = results.stored(name)
    stale = [task.key for task in results.tasks_of(name) if not results.is_fresh(task, entries)]
    assert stale == [], f"Run: homegames verdicts {name} --regenerate"
    assert entries == results.judged(name)


@pytest.fixture
def small(monkeypatch):
    """Boom Town's questions, with a few games each."""
    questions = [replace(one, games=4) for one in questions_of("boom_town")]
    monkeypatch.setattr("homegames_nb.course.lab.questions.boom_town.QUESTIONS", questions)
    monkeypatch.setattr(results, "PROFILE_GAMES", 4)
    monkeypatch.setattr(learned, "GAMES", 4)


def test_a_run_that_is_stopped_carries_on_to_the_same_results(small, tmp_path):
    played = []

    def stop_at_q2(key, job):
        if key.startswith("Q2"):
            raise Cancelled

    assert not results.regenerate("boom_town", tmp_path / "stopped", watch=stop_at_q2)
    assert results.regenerate("boom_town", tmp_path / "stopped", watch=lambda key, job: played.append(key))
    assert {key[:2] for key in played} == {"Q2", "Q3"}
    stored = results.stored("boom_town", tmp_path / "stopped")
    for row in rerun(cases_of("boom_town", 2, tmp_path / "stopped")).rows():
        assert row["estimate"] == stored[row["case"]]["estimate"]


def test_a_verdict_shows_as_stale_when_play_changes(monkeypatch):
    assert "Stale" not in repr(Verdicts("boom_town"))
    monkeypatch.setitem(BOOM_TOWN.bots, "sensible", Renamed(BOOM_TOWN.bots["stacker"]))
    assert "Stale" in repr(Verdicts("boom_town"))


class Renamed:
    __name__ = "sensible"

    def __init__(self, bot):
        self.bot = bot

    def __call__(self, view, decision):
        return self.bot(view, decision)


@pytest.fixture
def with_a_habit(tmp_path):
    store("mansion", tmp_path, {"learned": {"habits": [["bid", "most", "wood", 0, "round", "", True, 2]]}})
    return cases_of("mansion", 3, tmp_path)


def test_a_claim_is_tried_between_bots_that_have_the_stored_habits(with_a_habit):
    stated, *_, taught = with_a_habit
    assert taught.bots[0].rules == ["From round 2, go as high as you can on “wood” at “bid”."]
    assert taught.bots[1:] == stated.bots[1:] and taught.fingerprint() != stated.fingerprint()


def test_survival_tells_agreement_from_doubt_and_reversal(with_a_habit):
    cases = with_a_habit
    verdicts = ["supported", "supported", "refuted", "supported", "inconclusive"]
    entries = {case.key: {"verdict": verdict} for case, verdict in zip(cases, verdicts, strict=True)}
    assert survival(cases, entries) == (
        "It can come out refuted under other rulings. It is also supported under another player count. "
        "It is not settled under learned bots."
    )


def test_the_stored_sample_of_verdicts_opens_whole(tmp_path):
    content = (Path(__file__).parents[1] / "samples/verdicts format 1.json").read_bytes()
    (tmp_path / "mansion.json").write_bytes(content)
    assert results.stored("mansion", tmp_path) == json.loads(content)["results"]
    assert "Supported" in repr(Verdicts("mansion", tmp_path))
