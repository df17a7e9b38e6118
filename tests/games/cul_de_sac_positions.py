"""Prepared positions of Cul de Sac. Seat 2's tap is cell 0, and seat 0's is cell 55."""

import homegames_nb as hg
from homegames_nb.games.cul_de_sac.cells import Footprint, cells_in, footprint
from homegames_nb.games.cul_de_sac.components import FaceDown
from homegames_nb.games.cul_de_sac.home import Home
from homegames_nb.games.cul_de_sac.plumbing import stretch

NAME = "cul_de_sac"
GAME = hg.catalogue()[NAME]
ROOMS = {room.name: room for room in GAME.tables.load().built.rooms}


def home(*rooms, runs=(), tap=55):
    """Each room is (name, floor, top left cell), then perhaps a material, and how many points it fills."""
    built = Home(tap)
    for name, floor, corner, *filling in rooms:
        cells, points = (mask << corner for mask in footprint(ROOMS[name].plan))
        built = built.with_room(ROOMS[name], floor, Footprint(cells, points))
        for cell in cells_in(points)[: filling[1] if filling[1:] else 4] if filling else ():
            built = built.with_piece(floor, cell, filling[0])
    for floor, start, end in runs:
        built = built.with_run(floor, stretch(start, end))
    return built


def position(
    players=3, stage="new_round", homes=(), face_up=(), face_down=(), game=NAME, settings=None, **accounts
):
    def prepare(street):
        street.player_one = street.first = 0
        street.round = int(stage != "new_round")
        street.homes[: len(homes)] = homes
        street.face_up[0] = tuple(ROOMS[name] for name in face_up)
        for seat, names in enumerate(face_down):
            street.face_down[seat] = FaceDown([ROOMS[name] for name in names], "rooms", seat)
        for unit, balances in accounts.items():
            getattr(street, unit).update(enumerate(balances))

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def site(*rooms, runs=(), **more):
    """Seat 0 of two is about to construct."""
    return position(2, "construction", homes=[home(*rooms, runs=runs)], **more)


def options(game, *steps):
    """What the open plan offers after these steps, apart from passing."""
    return {option for option in game.decision.draft(steps).decision.options if option is not None}


def final_scores(*homes, **more):
    return position(len(homes), "construction", homes=homes, face_down=[[]], **more).result.scores
