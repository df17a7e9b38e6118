"""What a first-time player needs of every game: tips, links to the formulas, and lenses that follow the board."""

import re
from functools import cache
from importlib import import_module

import pytest

import homegames_nb as hg
from homegames_nb.controller.commands import Command, Verb
from homegames_nb.controller.controller import Controller
from homegames_nb.controller.lenses import Tab
from homegames_nb.controller.seating import name_seats
from homegames_nb.controller.session import Session
from homegames_nb.engine import Plan, Topic
from homegames_nb.engine.walking import moves
from tests.games.playthroughs import played

CATALOGUE = hg.catalogue()
every_game = pytest.mark.parametrize("name", CATALOGUE)


@cache
def whole(name):
    return played(CATALOGUE[name], ["sensible", "random", "sensible", "sensible"], 1)


def asked_in(game):
    for _, decision, answer in moves(game):
        yield decision
        if isinstance(decision, Plan):
            draft = decision.draft()
            for step in answer:
                yield draft.decision
                draft.take(step)


@every_game
def test_each_kind_of_decision_has_a_tip_of_two_sentences(name):
    tips = {str(decision.topic): decision.wording.tip for decision in asked_in(whole(name))}
    two_short_sentences = re.compile(r"(?=.{40,180}$)[A-Z][^.]*[.?] [A-Z][^.]*\.")
    assert {topic: tip for topic, tip in tips.items() if not two_short_sentences.fullmatch(tip)} == {}


@every_game
def test_decisions_link_to_formulas_and_graphs_that_there_are(name):
    game = whole(name).at(whole(name).step // 2)
    topics = [
        each
        for each in vars(import_module(f"{game.definition.home}.topics")).values()
        if isinstance(each, Topic)
    ]
    linked = [topic for topic in topics if topic.why]
    assert any(topic.why in game.formulas for topic in linked)
    for topic in linked:
        assert topic.why in (*game.formulas, *game.graphs)
        assert not topic.feeds or topic.feeds in [each.name for each in game.formula(topic.why).quantities]


@every_game
def test_a_tie_break_is_named(name):
    definition = CATALOGUE[name]
    ranks = definition.ranks(whole(name).view(None)) if definition.ranks else ()
    assert {len(rank) for rank in ranks if isinstance(rank, tuple)} <= {len(definition.rank_names)}


@every_game
def test_every_lens_follows_the_move_and_its_line_of_python_gives_the_same_thing(name):
    game = whole(name).at(whole(name).step // 2).seated(seats=name_seats(["human"] + ["sensible"] * 3))
    table = Controller(Session(game))
    for tab in (Tab.PLOTS, Tab.GRAPHS, Tab.FORMULAS, Tab.ECONOMY):
        table.do(Command(Verb.LENS, {"tab": tab}))
        for lens_name, _ in table.lenses.scene()["names"][: 2 if tab is Tab.PLOTS else None]:
            table.do(Command(Verb.LENS, {"tab": tab, "name": lens_name}))
            lens = table.lenses.scene()
            assert "fault" not in lens, lens
            thing = eval(lens["code"].replace("{table}.game", "game"), {"hg": hg, "game": game})
            if tab is Tab.FORMULAS:
                assert lens["formula"]["value"] == thing.words()[0]
            elif tab is Tab.PLOTS:
                assert [list(trace.y) for trace in thing.data] == [
                    trace["y"] for trace in lens["figure"]["data"]
                ]
            else:
                assert len(lens["graph"]["nodes"]) == len(thing)


@every_game
def test_a_graphs_nodes_have_names_keep_their_places_and_light_the_board(name):
    from homegames_nb.plots.live_graphs import Places, live_graph

    game, lighting = whole(name), set()
    for graph_name in game.graphs:
        places, before = Places(), {}
        for step in range(game.step // 2, game.step // 2 + 9, 4):
            position = game.at(min(step, game.step))
            graph, board = position.graph(graph_name, 0), str(game.definition.board(position.view(0)))
            nodes = live_graph(graph, places)["nodes"]
            assert [
                node["details"]
                for node in nodes
                if not re.search("[A-Za-z]{3}", node["details"].split("\n")[0])
            ] == []
            now = {node: tuple(data["pos"]) for node, data in graph.nodes(data=True) if "pos" in data}
            assert {
                node: now[node] for node in now.keys() & before.keys() if now[node] != before[node]
            } == {}, graph_name
            before, spots = now, {spot for node in nodes for spot in _listed(node["spot"])}
            assert spots <= set(re.findall(r'data-spot="([^"]*)"', board)), graph_name
            lighting |= spots | {node["seat"] for node in nodes} - {None}
    assert lighting


def _listed(spot):
    return [spot] * bool(spot) if isinstance(spot, str) else spot
