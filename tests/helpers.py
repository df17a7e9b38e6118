"""Ways to get a game into a position."""

from random import Random

import homegames_nb as hg


def play_randomly(game, moves=10**6, seed=0):
    rng = Random(seed)
    while game.decision and moves:
        game.apply(game.decision.sample(rng))
        moves -= 1
    return game


def play_until(game, topic):
    rng = Random(0)
    while game.decision.topic != topic:
        game.apply(game.decision.sample(rng))
    return game


def answer(game, *answers):
    for one in answers:
        game.apply(one)
    return game.view(None)


def europoly(moves=0, players=3, seed=1, **more):
    return play_randomly(hg.new_game("europoly", players, seed, **more), moves)


def edited_tables(name, folder, table, old, new):
    """The folder, holding the game's tables with that text replaced in one of them."""
    hg.catalogue()[name].tables.write(folder)
    path = folder / f"{table}.csv"
    text = path.read_text(encoding="utf-8-sig")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return folder


def story(game):
    """All that there is to know of a game."""
    return game.view(None), game.answers, game.log(), game.all_transfers(), game.all_readings(), game.result
