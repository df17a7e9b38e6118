"""Seeded games between each game's bots, boiled down to digests. `python -m tests.games.playthroughs` records them.

Record a game again only when its play is meant to change, and regenerate its verdicts with it.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

import homegames_nb as hg
from homegames_nb.bots import find_bot
from homegames_nb.engine.answers import spelled
from homegames_nb.engine.playing import play_on

RECORD = Path(__file__).parents[1] / "samples" / "playthroughs.json"


def digest(thing):
    return sha256(str(thing).encode()).hexdigest()[:10]


def line_ups(definition):
    """Random bots and sensible ones at every player count, and then each other bot at a table of three or so."""
    for players in definition.players:
        yield ["random"] * players
        yield ["sensible"] * players
    players = min(definition.players, key=lambda count: abs(count - 3))
    others = [*(name for name in definition.bots if name != "sensible"), "search:2"]
    for start in range(0, len(others), players):
        yield [*others[start : start + players], *["sensible"] * players][:players]


def played(definition, bots, seed, settings=None):
    game = hg.new_game(definition, len(bots), seed, settings)
    return play_on(game, [find_bot(definition, bot) for bot in bots])


def summary(game):
    readings = [(*reading[:4], round(reading.value, 6)) for reading in game.all_readings()]
    return (
        f"{game.step} moves {digest(spelled(game.answers))}, ledger {digest(list(map(tuple, game.all_transfers())))}, "
        f"log {digest(game.log())}, series {digest(readings)}, winners {list(game.result.winners)}"
    )


def playthroughs(definition):
    return {
        f"seed {seed}: {' '.join(bots)}": summary(played(definition, bots, seed))
        for seed, bots in enumerate(line_ups(definition))
    }


if __name__ == "__main__":
    record = json.loads(RECORD.read_bytes()) if RECORD.exists() else {}
    record |= {name: playthroughs(hg.catalogue()[name]) for name in sys.argv[1:] or hg.catalogue()}
    RECORD.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
