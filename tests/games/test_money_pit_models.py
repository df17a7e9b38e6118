"""The Money Pit's graphs and formulas, against its rules."""

import math
from random import Random
from statistics import fmean

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb.engine import Chance
from homegames_nb.engine.walking import happenings
from homegames_nb.games.money_pit.board import house_picture
from homegames_nb.games.money_pit.disasters import draw_disaster
from homegames_nb.games.money_pit.events import Damaged, Drew, Worked
from homegames_nb.games.money_pit.graphs import line_graph, steiner, weak_points
from homegames_nb.games.money_pit.grid import CELLS, SHAPES
from homegames_nb.games.money_pit.house import FLOOR, ITEM, PIPE, SYSTEMS, WIRE, Tile
from homegames_nb.games.money_pit.lines import Network, survey
from homegames_nb.games.money_pit.routes import route
from homegames_nb.games.money_pit.state import works
from homegames_nb.games.money_pit.trials import measured_pace
from tests.games.money_pit_positions import A, at, build, flip, lay_lines, position

TABLES = hg.catalogue()["money_pit"].tables.load().built
PLANS = list(TABLES.plans)


def random_house(rng):
    """Dense basements, with loops, islands and damage."""
    house = TABLES.house
    for system in SYSTEMS:
        source = house.network(system).source
        tiles = {
            cell: rng.choice([*SHAPES, 7, 11, 13, 14])
            for cell in CELLS
            if cell != source and rng.random() < 0.9
        }
        damaged = frozenset(cell for cell in tiles if rng.random() < 0.06)
        house = house.with_network(system, Network(source, frozenset(tiles.items()), damaged))
    return house


def test_the_rules_connectivity_is_networkxs_on_random_basements():
    rng, working, start = Random(1), 0, position().view(None)
    for house in (random_house(rng) for _ in range(200)):
        graphs = {system: line_graph(house, system, TABLES) for system in SYSTEMS}
        for system, graph in graphs.items():
            network = house.network(system)
            tiles = graph.subgraph(node for node in graph if node in CELLS and node not in network.damaged)
            live = nx.node_connected_component(tiles, network.source)
            ends = {cell for cell in live if tiles.degree[cell] == 1} - {network.source}
            assert survey(network) == (live, nx.number_connected_components(tiles) - 1, ends)
        pit = start.with_house(A, house)
        for cell, name in house.items:
            nodes = [
                facts
                for graph in graphs.values()
                for _, facts in graph.nodes(data=True)
                if facts["label"] == name
            ]
            assert works(pit, A, cell, TABLES.items[name]) == all(facts["live"] for facts in nodes)
            working += bool(nodes) and works(pit, A, cell, TABLES.items[name])
    assert 100 < working < 700


def test_weak_points_are_just_the_breaks_that_cut_something_else_off():
    rng, found, start = Random(2), 0, position().view(None)
    for house in (random_house(rng) for _ in range(40)):
        live, weak = survey(house.wires).live, weak_points(start.with_house(A, house), A, WIRE)
        fed = {cell for cell, name in house.items if TABLES.items[name].watts}
        for cell in live - {house.wires.source}:
            lost = live - survey(house.flipped(WIRE, cell).wires).live
            assert (cell in weak) == (len(lost) > 1 or cell in fed)
        found += len(weak)
    assert found > 50


def test_a_weak_points_loss_is_what_the_score_drops_by():
    whole = position()
    losses = {cell: loss for cell, loss in whole.graph("wiring", player=A).nodes(data="loss") if loss}
    assert losses == {at("D1"): 20, at("E1"): 20, at("C2"): 15, at("C3"): 15}
    broken = position(lambda pit: flip(pit, A, WIRE, "D1"))
    before, after = (game.definition.scores(game.view(None))[A] for game in (whole, broken))
    assert before - after == 20


def test_laying_a_steiner_tree_connects_its_goals_at_about_the_bots_cost():
    rng, start = Random(3), TABLES.house.wires
    for _ in range(60):
        goals = frozenset(rng.sample([cell for cell in CELLS if cell % 8 > 4], 3))
        new = steiner(start, goals).nodes - start.openings.keys()
        built = Network(start.source, start.tiles | {(cell, 15) for cell in new})
        assert goals <= survey(built).live
        assert abs(len(new) - route(start, goals).length) <= 3


def test_the_basement_graph_marks_the_tiles_to_buy():
    graph = position(plan="bedroom", sound=False).graph("basement", player=A, system="wire")
    assert {cell for cell, to_buy in graph.nodes(data="to_buy") if to_buy} == {at("D1"), at("F1")}


@pytest.mark.parametrize("plan", PLANS)
def test_with_no_disasters_a_plan_takes_the_turns_in_its_task_graph(plan, tmp_path):
    (tmp_path / "disasters.csv").write_text(
        "name,trigger,victim,target,tiles,bill,copies\nCalm,,drawer,,0,0,1\n"
    )
    always_worst = hg.catalogue()["money_pit"].variant("alone", faults=lambda pit, system: [1, 0])
    game = hg.new_game(
        always_worst, 2, seed=1, data=tmp_path, settings={"starting_cash": 20_000, "bonus": 60}
    )
    game.apply(plan)
    game.apply(plan)
    graph, predicted = game.graph("tasks", player=A), game.formula("time_to_finish", player=A).value
    while game.decision:
        seat = game.decision.seat
        passes = seat != A and game.decision.allows(None)
        game.apply(None if passes else always_worst.bots["racer"](game.view(seat), game.decision))
    jobs = [each.event for each in happenings(game, Worked) if each.event.seat == A]
    hired = [job for job in jobs if job.tile.layer in SYSTEMS]
    assert nx.is_directed_acyclic_graph(graph)
    assert len(jobs) == predicted == sum(turns for _, turns in graph.nodes(data="turns"))
    assert len(hired) == sum(facts["turns"] for _, facts in graph.nodes(data=True) if facts["worker"])


def test_time_to_finish_is_unbounded_once_each_turn_breaks_a_tile():
    formula = position().formula("time_to_finish")
    assert formula.at(T=24, d=0.3) == pytest.approx(34.3, abs=0.05)
    assert formula.at(d=1) == formula.at(d=1.2) == math.inf


@pytest.mark.parametrize("near_misses", [0, 40])
@pytest.mark.slow
def test_time_to_finish_matches_play(near_misses):
    run = hg.simulate("money_pit", ["sensible"] * 4, games=30, seed=1, settings={"near_misses": near_misses})
    games = [run.replay(number) for number in range(30)]
    formulas = [game.at(4).formula("time_to_finish", player=0) for game in games]
    breaks, draws = (sum(len(happenings(game, kind)) for game in games) for kind in (Damaged, Drew))
    breaks_per_draw = breaks / draws
    assert fmean(one.quantities[0].value for one in formulas) == pytest.approx(breaks_per_draw, rel=0.25)
    pace = measured_pace(games)
    ends = [game.view(None) for game in games]
    unmended = fmean(end.houses[end.finisher].damage for end in ends if end.finisher is not None)
    assert unmended > 1
    assert formulas[0].at(T=pace["T"] - unmended, d=pace["d"]) == pytest.approx(pace["turns worked"], rel=0.1)


def test_a_better_floor_breaks_even_where_the_formula_says():
    formula = position(plan="patio").formula("better_floor")
    assert formula.at(n=1, c2=400, c1=100, D=900) == pytest.approx(0.3)

    def spent(floor):
        game = position(plan="patio")
        for _ in range(6):
            game.apply(Tile(FLOOR, floor))
            for answer in (game.decision.options[0], None, None):
                game.apply(answer)
        return game.view(None).built[A]

    def collapsed(pit):
        build(pit, A, "chipboard", F2="hot tub")
        flip(pit, A, FLOOR, "F2")
        flip(pit, A, ITEM, "F2")

    game = position(collapsed, plan="patio")
    for answer in (Tile(FLOOR, "chipboard", at("F2")), None, None, Tile(ITEM, "hot tub", at("F2"))):
        game.apply(answer)
    assert formula.value * game.view(None).mended[A] == pytest.approx(spent("oak") - spent("chipboard"))


def rounds_of_cards(game, rounds, seed):
    """Everyone draws from a fresh shuffle, after no work. Yields what hits A, which is mended at once."""
    pit = game.view(None)
    pit.deck.chance, pit.luck, houses = Chance(seed), Chance(seed + 1), list(pit.houses)
    for _ in range(rounds):
        for seat in pit.seats:
            pit.deck.discards += pit.deck
            pit.deck.clear()
            draw_disaster(pit, seat, None)
            yield from (hit for hit in pit.hits if hit.seat == A)
            pit.houses = list(houses)


def test_collapses_come_as_often_as_the_formula_says():
    game = position(lambda pit: build(pit, A, "chipboard", F2="hot tub"), plan="patio")
    counted = sum(hit.layer is FLOOR for hit in rounds_of_cards(game, 3000, seed=5))
    assert counted == pytest.approx(game.formula("collapses", player=A).at(m=3000), rel=0.12)


def test_a_line_survives_as_often_as_the_formula_says():
    def edit(pit):  # The plan needs no more pipes, so no card that follows pipe work comes into it.
        lay_lines(pit, A, PIPE, C4="EW", B4="EW")

    game = position(edit, plan="bedroom")
    formula, line = game.formula("line_survives", player=A), {at("E4"), at("E3"), at("E2")}
    assert [one.value for one in formula.quantities[2:]] == [3, 6]
    survived = [
        not any(hit.layer is PIPE and hit.place in line for hit in rounds_of_cards(game, 10, seed))
        for seed in range(1000, 601_000, 1000)
    ]
    assert fmean(survived) == pytest.approx(formula.at(m=10), abs=0.05)


def test_wrong_options_are_named():
    game = position()
    with pytest.raises(hg.HomegamesError, match="seat from 0 to 2"):
        game.graph("plumbing", player=3)
    with pytest.raises(hg.HomegamesError, match="gas"):
        game.formula("line_survives", system="gas")
    with pytest.raises(hg.HomegamesError, match="Weak points"):
        house_picture(game.view(None), A, "Weak point")
