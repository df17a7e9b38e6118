"""Boom Town on paper: the zones, the tiles and houses that go in them, and the sheets for secret orders."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from ...drawing import svg
from ...drawing.kit import AlsoNeeded, Component, Face, Sheet, Tokens, counters, markers, spaces
from ...engine.definition import Rows
from ...engine.wording import signed
from .components import Size
from .rules import tiles_in_play
from .state import Town, Zone, construction_turns, houses_a_turn, objections_allowed
from .topics import token_name

TILES = {Size.LARGE: (38, 21), Size.SMALL: (31, 18)}  # Millimetres.


def kit(view: Town, rows: Rows) -> Iterator[Component]:
    players, turns = len(view.seats), construction_turns(view)
    for zone in view.zones.values():
        yield Sheet(zone.name, _zone(view, zone), width=180)
    orders = [[f"Turn {turn}: tile", "Its zone, or discard", "Houses' zones"] for turn in range(1, turns + 1)]
    orders.append(
        [f"Turn {turns + 1}: objections", f"Turn {turns + 2}: tiles and votes, + or −", "More votes"]
    )
    yield Sheet("Secret orders", spaces(orders, 42, 6), players, 180)
    tally = [["Zone", "Desirability", *(f"Player {seat + 1}" for seat in view.seats)]]
    tally += [[name, *[""] * (players + 1)] for name in (*view.zones, "Total")]
    yield Sheet("Points", spaces(tally, 32, 2.8), width=180)
    shares = [
        f"{count} players: {' '.join(map(str, values))}" for count, values in view.tables.tokens.items()
    ]
    yield Sheet("Vote tokens for each player", spaces([shares], 24, 6.5), width=180)
    for size, measures in TILES.items():
        faces = [Face(signed(tile.rating), [tile.name]) for tile in tiles_in_play(view, size)]
        yield Tokens(f"{size.capitalize()} tiles", faces, *measures)
    yield markers(view, turns * houses_a_turn(view, 0), "Houses", 13)
    yield counters("Votes", Counter(token_name(view, token) for own in view.tokens for token in own), 15, 15)
    yield counters("Objection", {"Objection": players * objections_allowed(view, 0)}, 20, 10)
    yield AlsoNeeded("a screen for each player's tiles and orders")


def _zone(view: Town, zone: Zone) -> str:
    """Four units are a millimetre."""
    houses, tiles = view.vacant_sites(zone), view.vacant_development_sites(zone)
    top = 60 * ceil(houses / 12)
    sites = [(svg.Box(site % 12 * 60, site // 12 * 60, 60, 60), "House") for site in range(houses)]
    sites += [
        (svg.Box(site % 4 * 180, top + site // 4 * 90, 180, 90), "Development") for site in range(tiles)
    ]
    drawn = [svg.rect(box.inset(1)) + svg.text(box.cx, box.cy, words, 12) for box, words in sites]
    return svg.picture(720, top + 90 * ceil(tiles / 4), zone.name, drawn)
