"""Every rule of every game can be replaced, and has one home from which all else takes it."""

import inspect
import re

import pytest

import homegames_nb as hg
from benchmarks.caches import caches_of, modules_of
from homegames_nb.bots import Search
from homegames_nb.engine.events import Note
from homegames_nb.engine.rules import cited, marked_among, sentence
from tests.games.playthroughs import played
from tests.house_rules import readers, under

CATALOGUE = hg.catalogue()
pytestmark = pytest.mark.usefixtures("rough_odds")
every_game = pytest.mark.parametrize("name", CATALOGUE)


@every_game
def test_every_numbered_rule_is_cited_by_one_that_can_be_replaced(name):
    definition = CATALOGUE[name]
    assert {number for rule in definition.rules.values() for number in cited(rule)} == set(
        definition.rulebook.rules
    )


@every_game
def test_every_marked_rule_and_stage_is_listed(name):
    definition = CATALOGUE[name]
    marked = {rule for module in modules_of(name) for rule in marked_among(vars(module).values())}
    assert marked == set(definition.replaceable) >= {definition.set_up, definition.scores, *definition.stages}


@every_game
def test_each_rule_is_described_in_one_sentence(name):
    number = r"[RG]\d+(-[RG]\d+)?"
    form = re.compile(rf"({number}, )*{number}: (?!.*[.?!] [A-Z])(\S+ ){{4,}}\S+\.")
    rules = CATALOGUE[name].rules
    assert [
        key for key, rule in rules.items() if not form.fullmatch(" ".join((rule.__doc__ or "").split()))
    ] == []
    assert all(sentence(rule) in repr(rules) for rule in rules.values())


@every_game
def test_each_setting_is_read_by_one_rule_and_nothing_else(name):
    rules = CATALOGUE[name].rules
    assert {
        key: found for key, found in readers(name).items() if len(found) != 1 or not found <= set(rules)
    } == {}


def shown(game):
    """The prompts, labels, boards and standings at a few points, and the graphs at one."""
    for step in (0, game.step // 3, game.step // 2, game.step - 1):
        position = game.at(step)
        decision = position.decision
        options = getattr(decision, "options", getattr(decision, "items", ()))
        yield decision.prompt, [decision.label(option) for option in options], position.standings
        yield game.definition.board(position.view(decision.seat))
    middle = game.at(game.step // 2)
    for graph in map(middle.graph, middle.graphs):
        yield graph.graph.get("title"), list(graph.nodes(data=True)), list(graph.edges(data=True))
    for prediction in game.definition.theory.values():
        yield list(prediction.formula(game)), list(prediction.observe(game, range(game.players), 0))


def assert_house_rules_equal_settings(name, settings, seed):
    definition, house_rules = CATALOGUE[name], {}
    for setting, value in settings.items():
        (home,) = readers(name)[setting]
        house_rules[home] = under(house_rules.get(home, definition.rules[home]), **{setting: value})
    variant = definition.variant("equal", **house_rules)
    players = min(definition.players, key=lambda count: abs(count - 4))
    kinds = [*definition.bots, "random", *["sensible"] * players]
    for start in range(0, len(definition.bots) + 1, players):
        bots = kinds[start : start + players]
        by_setting, by_rule = played(definition, bots, seed, settings), played(variant, bots, seed)
        assert by_rule.answers == by_setting.answers
        log = [line for line in by_setting.log() if "our repaired edition" not in line]
        assert (list(by_rule.log()), by_rule.result) == (log, by_setting.result)
        assert by_rule.all_readings() == by_setting.all_readings()
    for ours, theirs in zip(shown(by_rule), shown(by_setting), strict=True):
        assert ours == theirs
    for step in (1, by_rule.step // 3, by_rule.step // 2):
        ours, theirs = (game.at(step).decision for game in (by_rule, by_setting))
        weighed = [Search(rollouts=4).weigh(asked.view, asked) for asked in (ours, theirs)]
        assert weighed[0] == weighed[1]


def nearby(setting):
    """Another value that leaves the game playable with all the others changed too."""
    if isinstance(setting.default, bool | str):
        return setting.alternatives[0]
    up = setting.default + setting.step
    return setting.checked(up if up <= setting.high else setting.default - setting.step)


@every_game
@pytest.mark.slow
def test_house_rules_equal_to_all_the_settings_give_the_very_same_games(name):
    settings = {key: nearby(setting) for key, setting in CATALOGUE[name].settings.items()}
    assert_house_rules_equal_settings(name, settings, seed=1)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "setting"), [(name, key) for name in CATALOGUE for key in CATALOGUE[name].settings]
)
def test_a_house_rule_equal_to_one_setting_gives_the_very_same_games(name, setting):
    for seed, value in enumerate(CATALOGUE[name].settings[setting].alternatives):
        assert_house_rules_equal_settings(name, {setting: value}, seed)


@every_game
@pytest.mark.slow
def test_a_variant_that_only_calls_the_originals_is_the_same_game_and_runs_them(name):
    definition, bots = CATALOGUE[name], ["sensible", "random", "sensible", "random"]
    variant = definition.variant("echo", **{key: under(rule) for key, rule in definition.rules.items()})
    game, usual = played(variant, bots, 3), played(definition, bots, 3)
    assert (game.answers, game.log()) == (usual.answers, usual.log())
    assert len(game.ran) > len(definition.rules) / 2


@every_game
def test_its_log_is_worded_from_typed_events(name):
    game = played(CATALOGUE[name], ["sensible", "random", "sensible", "random"], 2)
    events = game.events()
    assert list(events.columns[:4]) == ["step", "round", "kind", "rule"]
    assert len(events) >= len(game.log()) > 0
    assert Note.__name__ not in set(events.kind)
    assert not [module.__name__ for module in modules_of(name) if ".note(" in inspect.getsource(module)]


@every_game
def test_its_caches_are_bounded(name):
    assert [key for key, function in caches_of(name).items() if function.cache_info().maxsize is None] == []
