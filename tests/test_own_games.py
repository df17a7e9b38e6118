"""A game written in one cell, and what `hg.check` says of a beginner's slips in it."""

import json
import linecache

import pytest

import homegames_nb as hg
from homegames_nb import plots
from homegames_nb.engine.bundled import NOTEBOOKS

CELLS = json.loads((NOTEBOOKS / "studio/new_game.ipynb").read_bytes())["cells"]
CELL = "".join(next(cell for cell in CELLS if cell["cell_type"] == "code")["source"])


def goofspiel(*edits):
    code, names = CELL, {"__name__": "__main__"}
    for old, new in edits:
        assert old in code
        code = code.replace(old, new)
    linecache.cache["<cell>"] = len(code), None, code.splitlines(keepends=True), "<cell>"
    exec(compile(code, "<cell>", "exec"), names)
    return names["goofspiel"]


def matcher(view, decision):
    return min(decision.options, key=lambda card: abs(card - view.prize))


def test_goofspiel_is_under_40_lines_and_passes_its_checks():
    assert len(CELL.splitlines()) < 40
    report = hg.check(goofspiel())
    assert report.ok and not report.advice, report


def test_random_play_awards_84_points():
    results = hg.simulate(goofspiel(), ["random"] * 2, games=4000, seed=1, jobs=1).results
    awarded = results.score_0 + results.score_1
    assert awarded.mean() == pytest.approx(84, abs=4 * awarded.sem())


@pytest.mark.slow
def test_it_gets_saves_plots_a_board_and_a_search_bot(tmp_path):
    definition = goofspiel()
    run = hg.simulate(definition, ["search:100", "random"], games=12, seed=1, jobs=1)
    assert run.summary()["win_share_by_bot"]["search:100"] > 0.6
    game = run.replay(0)
    hg.save(game, tmp_path / "goof.json")
    assert hg.load(tmp_path / "goof.json", game=definition).view(0) == game.view(0)
    assert hg.load(tmp_path / "goof.json").result == game.result
    assert [trace.y[-1] for trace in plots.series(game, "points").data] == list(game.result.scores)
    assert ">12 left<" in hg.show(game.at(0))


def test_the_whole_report_is_the_same_on_workers():
    one, two = (
        hg.Study(goofspiel(), [matcher, "random"], games=16, jobs=jobs).report(
            ["luck", "rule_worth", "dominance"]
        )
        for jobs in (1, 2)
    )
    assert not two.failures
    assert one.table.equals(two.table)


FIELD = "    prize: int = 0\n"
SLIPS = {
    "no await": ([("(await Sealed(game.seats, bid))", "Sealed(game.seats, bid)")], "Put `await` before it"),
    "no await, used later": (
        [("first, second = (await Sealed(game.seats, bid)).values()", "first, second = bid(0), bid(1)")],
        "`first` holds a question",
    ),
    "await on a plain call": ([("game.prizes.draw()", "await game.prizes.draw()")], "only before a decision"),
    "a misspelt field": (
        [("game.cards[1]", "game.card[1]")],
        "line 29: `game.card[1].remove(second)`. Check the sp",
    ),
    "an undeclared field": ([(FIELD, ""), ("(slots=True)", "")], "the rules set `prize`, which is no field"),
    "one list for both": ([("[list(cards), list(cards)]", "[list(cards)] * 2")], "one and the same list"),
    "a list made outside": (
        [("[list(cards), list(cards)]", "HANDS"), ("def set_up", "HANDS = [[1], [1]]\ndef set_up")],
        "one game would spoil the next",
    ),
    "the wrong type": ([("list[list[int]]", "list[int]")], "Goofspiel.cards[0] holds a list"),
    "a list for a deck": ([('table.deck("prizes", cards)', "list(cards)")], "comes from `table.deck`"),
    "no return from set-up": ([("return Goofspiel(", "Goofspiel(")], "Does it end with `return`?"),
    "no return of a decision": ([("return Choose(", "Choose(")], "must `return` a decision"),
    "the wrong seat": ([('Choose(seat, "bid"', 'Choose(0, "bid"')], "for the seat that it is given"),
    "the random module": (
        [("game.prizes.draw()", "game.prizes.draw() + __import__('random').randint(0, 1)")],
        "`random` module was used",
    ),
    "a global": (
        [
            ("game.prizes.draw()", "game.prizes.draw() + next(N)"),
            ("def set_up", "N = iter(range(9999))\ndef set_up"),
        ],
        "remember nothing outside the state",
    ),
    "a balance changed by hand": (
        [("if first != second:", "game.points[0] += 1\n        if False:")],
        "state.pay",
    ),
    "no currency named": ([('"prize", "points")', '"prize")')], "no currency called 'cash'"),
    "paying a name": ([("0 if first > second else 1", "'Ann'")], "not from 'bank' to 'Ann'"),
    "half a point": ([("else 1, game.prize,", "else 1, game.prize / 2,")], "must be a whole number"),
    "an empty deck": ([("while game.prizes:", "while True:")], "it has run out"),
    "no options": ([('"bid", game.cards[seat]', '"bid", []')], "has no legal answer"),
    "nobody asked": ([("while game.prizes:", "while False:")], "without asking anyone"),
    "a stage called": (
        [("    while game.prizes:", "    return play(game)\n    if 1:")],
        "`return play`, not",
    ),
    "a winner returned": ([("    while game.prizes:", "    return 1\n    if 1:")], "found from `scores`"),
    "one score": ([("g: g.points", "g: g.points[0]")], "a number for each seat"),
    "scores in words": ([("g: g.points", "g: ['won', 'lost']")], "must be a number"),
    "a note short of values": ([(", 1, second)", ")")], "a value for each {}"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_check_explains_a_beginners_slip(slip):
    edits, words = SLIPS[slip]
    report = hg.check(goofspiel(*edits), games=1)
    assert not report.ok
    assert words in " ".join(report.faults.values())


def test_check_advises_counting_rounds():
    report = hg.check(goofspiel(("game.begin_round()", "pass")), games=1)
    assert report.ok and "begin_round" in repr(report)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("@dataclass(slots=True)\n", "", "marked with @dataclass"),
        ("stages=[play]", "stages=play", "as a list"),
        ("stages=[play]", "stages=[set_up]", "async def"),
        ("players=2", "players=range(2, 2)", "range\\(2, 5\\) is for"),
        ("lambda g: g.points", "[1, 2]", "`scores` must be a function"),
        ("list[list[int]]", "list", "say what each container holds"),
    ],
)
def test_a_definition_that_cannot_work_is_refused_at_once(old, new, words):
    with pytest.raises(hg.HomegamesError, match=words):
        goofspiel((old, new))


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("answer", "words"), [("99", "gave an illegal answer"), ("1 / 0", "ZeroDivisionError")]
)
def test_a_bots_fault_names_the_bot_the_seed_and_the_step(answer, words, jobs):
    names = {}
    exec(
        f"def rash(view, decision):\n    return {answer} if view.round == 2 and view.prize > 9 else view.prize",
        names,
    )
    with pytest.warns(UserWarning, match="games failed"):
        run = hg.simulate(goofspiel(), [names["rash"], "random"], games=24, jobs=jobs)
    last = run.results.query("error != ''").iloc[-1]
    assert "The bot 'rash'" in last.error and words in last.error
    assert f"at step {2 + (last.bot_1 == 'rash')} of seed {last.seed}" in last.error
