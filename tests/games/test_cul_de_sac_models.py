"""Cul de Sac's graphs and formulas, against the engine and against networkx."""

from fractions import Fraction
from random import Random
from statistics import fmean, pvariance

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb.engine.playing import play_on
from homegames_nb.games.cul_de_sac.plumbing import GARDEN, Plumbing, stretches, survey
from homegames_nb.games.cul_de_sac.trials import outcomes
from tests.games.cul_de_sac_positions import GAME, NAME, final_scores, home, position, site
from tests.helpers import answer


def longest_walk(graph, node, used=frozenset()):
    onward = [(run, other) for _, other, run in graph.edges(node, data="run") if run not in used]
    return max((run.segments + longest_walk(graph, other, used | {run}) for run, other in onward), default=0)


def test_the_longest_trail_and_the_largest_network_match_a_plain_search():
    rng = Random(1)
    for _ in range(150):
        points = sum(1 << cell for cell in rng.sample([10 * y + x for y in range(4) for x in range(4)], 9))
        plumbing, graph = Plumbing(points, GARDEN), nx.Graph()
        for run in stretches(points, GARDEN):
            if rng.random() < 0.8 and not run.between & plumbing.piped:
                plumbing = plumbing.with_run(run)
                graph.add_edge(run.start, run.end, run=run)
        found = survey(plumbing)
        assert found.longest == max(longest_walk(graph, node) for node in graph)
        assert found.connected == max(map(len, nx.connected_components(graph)))
        assert nx.has_eulerian_path(nx.Graph([(run.start, run.end) for run in found.trail]))


def test_the_pipe_graph_prices_joining_everything():
    game = site(("Great Hall", 1, 41), runs=[(1, 52, 55)], pipe=[3])
    before = game.graph("pipes").graph
    assert (before["longest"], before["connected"], before["to_join"]) == (3, 1, 3)
    answer(game, [(1, 42, 52), (1, 41, 42), (1, 42, 43)])
    after = game.graph("pipes")
    assert (after.graph["longest"], after.graph["connected"], after.graph["to_join"]) == (5, 4, 0)
    assert sorted(kind for *_, kind in after.edges(data="kind")) == ["laid", *["longest trail"] * 3]


def test_the_support_graph_names_the_points_that_let_a_room_go_up():
    rooms = ("Nursery", 1, 0, "wood"), ("Gallery", 2, 0, "wood", 1)
    game = site(*rooms, face_up=["Ballroom"], face_down=[["Closet", "Pantry"]], wood=[1])
    graph = game.graph("supports")
    assert graph.edges["Nursery", "Gallery"]["points"] == 2
    assert graph.edges["Gallery", "Ballroom"]["fill"] == ["B1"]
    assert graph.graph["reach"] == 4  # A room of one point can carry nothing.
    assert "Closet" not in game.graph("supports", seat=1, builder=0)
    assert ("Ballroom", 3) not in game.view(0).builds(0)
    assert ("Ballroom", 3) in answer(game, [None, (2, 1, "wood")]).builds(0)


def test_graphs_refuse_a_floor_or_a_builder_that_cannot_be():
    with pytest.raises(hg.HomegamesError, match="from 1 up"):
        position().graph("pipes", floor=0)
    with pytest.raises(hg.HomegamesError, match="0 to 2"):
        position().graph("supports", builder=3)


def test_the_contract_graph_matches_the_ledger():
    game = hg.simulate(NAME, ["sensible"] * 4, games=1, seed=1).replay(0)
    graph, taken = game.graph("contracts"), [one for one in game.all_transfers() if one.rule == "R18"]
    for seat, rooms in enumerate(game.view(None).face_down):
        assert graph.in_degree(seat, "weight") == sum(one.amount for one in taken if one.target == seat)
        assert graph.out_degree(seat, "rooms") == 7 - len(rooms)


def test_a_tower_against_the_same_rooms_laid_flat():
    tall = home(*(("Ballroom", floor, 0, "stone") for floor in (1, 2, 3)))
    flat = home(*(("Ballroom", 1, corner, "stone") for corner in (0, 2, 4)))
    game, (high, low) = position(2, homes=[tall]), final_scores(tall, flat)
    assert (game.formula("tower").at(p=4), game.formula("height_gain").value) == (high, high / low)
    over = position(2, "construction", homes=[tall, flat], face_down=[[]])
    assert [(one.room_points, one.if_flat) for one in outcomes([over])] == [(high, low), (low, low)]


def test_a_player_who_spends_everything_gets_the_most_from_the_bank():
    game = play_on(hg.new_game(NAME, 2, seed=1), [GAME.bots["sensible"]] * 2)
    assert [one.from_bank for one in outcomes([game])] == [game.formula("bank_money").value] * 2 == [32, 32]


def test_the_points_in_a_hand():
    game = hg.new_game(NAME, 4, seed=1)
    assert (game.formula("hand_points").value, game.formula("hand_variance").value) == pytest.approx(
        (17.5, 245 / 36)
    )
    hands = [hand for seed in range(400) for hand in hg.new_game(NAME, 3, seed=seed).view(None).face_down]
    points = [sum(room.points for room in hand) for hand in hands]
    assert fmean(points) == pytest.approx(17.5, abs=0.2)
    assert pvariance(points) == pytest.approx(245 / 36, rel=0.1)


def chance_of_stranding(game):
    if game.decision.topic != "accept":
        return Fraction(len(game.view(None).contracts) < game.players)
    forks = [(game.fork(), pick) for pick in game.decision.options]
    for fork, pick in forks:
        fork.apply(pick)
    return sum(chance_of_stranding(fork) for fork, _ in forks) / len(forks)


@pytest.mark.parametrize(("players", "chance"), [(2, 0), (3, Fraction(1, 4)), (4, Fraction(5, 36))])
def test_how_often_the_last_chooser_is_stranded(players, chance):
    game = position(players)
    answer(game, *({"0": seat + 1} for seat in range(players)))
    assert chance_of_stranding(game) == chance
    assert game.formula("stranded").value == pytest.approx(float(chance))


def test_the_plumbing_graph_has_every_floor_and_lights_only_the_viewers_home():
    game = site(("Ballroom", 1, 22, "wood"), ("Bowling Alley", 2, 22), runs=[(2, 22, 23)], wood=[1])
    graph = game.graph("plumbing", seat=0)
    assert len(graph) == 4 + 1 + 4
    assert graph.edges[(2, "C3"), (2, "D3")]["spot"] == ["cell-2-22", "cell-2-23"]
    assert not any(spot for _, spot in game.graph("plumbing", seat=1, builder=0).nodes(data="spot"))
