"""What goes in the box: a game's own list of it, or else one worked out from its tables and from bots' games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, gcd

from ..bots.strategy import usual_bots
from ..drawing.automatic import tracks_of
from ..drawing.kit import (
    AlsoNeeded,
    Chart,
    Component,
    Sheet,
    Tokens,
    cards_from,
    counters,
    markers,
    spaces,
)
from ..engine import BANK, Dice, Game, HomegamesError, State
from ..engine.definition import Rows
from ..engine.playing import play_on
from ..engine.set_up import Configuration
from ..engine.shapes import shape_of
from ..engine.wording import amount, titled

TRIAL_GAMES = 3
MOST_MOVES = 20_000
MOST_NOTES = 6  # Kinds of note in one currency.
MARKERS = 6  # For each player, in a game that does not say.
TRACK_WIDTH = 10


def trial_games(configuration: Configuration) -> list[Game]:
    bots = usual_bots(configuration.definition, configuration.players)
    return [play_on(Game(configuration, seed), bots, MOST_MOVES) for seed in range(TRIAL_GAMES)]


def contents(games: Sequence[Game]) -> list[Component]:
    """Money is added for each currency that has no tokens of its name."""
    definition, rows = games[0].definition, games[0].configuration.tables.rows
    listed = list((definition.kit or usual_kit)(games[0].at(0).view(None), rows))
    if odd := [one for one in listed if not isinstance(one, Component)]:
        raise HomegamesError(f"A kit lists Cards, Tokens, Sheet, Chart and AlsoNeeded, not {odd[0]!r:.60}.")
    named = {one[0].lower() for one in listed}
    return listed + [
        money(games, unit) for unit in definition.currencies if titled(unit).lower() not in named
    ]


def usual_kit(view: State, rows: Rows) -> Iterator[Component]:
    """A table whose rows have names is a deck, and any other is a chart."""
    for name, table in rows.items():
        is_a_deck = "copies" in table[0] or any(isinstance(cell, str) for cell in table[0].values())
        yield cards_from(titled(name), table) if is_a_deck else Chart(titled(name), table)
    if view.definition.board:
        yield Sheet("The board", str(view.definition.board(view._game.view("public"))))
    for name, last in tracks_of(type(view)).items():
        stops = range(min(last, TRACK_WIDTH**2) + 1)
        yield Sheet(
            titled(name), spaces([stops[first : first + TRACK_WIDTH] for first in stops[::TRACK_WIDTH]])
        )
    yield markers(view, MARKERS)
    if any(part.cls is Dice for part in shape_of(type(view)).parts):
        yield AlsoNeeded("dice")


def money(games: Sequence[Game], unit: str) -> Tokens:
    """Notes that make every payment seen in those games, and twice the most that was ever out of the bank."""
    transfers = [[one for one in game.all_transfers() if one.unit == unit] for game in games]
    least, peak = gcd(*(one.amount for each in transfers for one in each)) or 1, 1
    for each in transfers:
        held: Counter[object] = Counter()
        for one in each:
            held.update({one.source: -one.amount})
            held.update({one.target: one.amount})
            peak = max(peak, sum(abs(balance) for holder, balance in held.items() if holder != BANK))
    ladder = [step * 10**power for power in range(13) for step in (1, 5)]
    smallest = max(note for note in ladder if least % note == 0)
    notes = [note for note in ladder if smallest <= note <= max(smallest, peak / games[0].players / 2)]
    notes = notes if len(notes) <= MOST_NOTES else [*notes[:-3:2], *notes[-3:]]
    counts = {note: games[0].players * (larger // note + 1) for note, larger in pairwise(notes)}
    counts[notes[-1]] = max(4 * games[0].players, ceil(2 * peak / notes[-1]))
    pattern = games[0].definition.currencies[unit].pattern
    return counters(titled(unit), {amount(note, pattern): count for note, count in counts.items()}, 27, 16)
