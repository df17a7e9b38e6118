"""How often Boom Town's orders should fail for want of room, to chart beside play."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction
from ...engine import Game


def _bands(game: Game) -> list[str]:
    """Room for no rival's full order, for one, and so on."""
    settings = game.configuration.settings
    full = settings.houses_a_turn
    *few, most = range(0, full * max(1, min(game.players, settings.house_sites // full)), full)
    return [*(f"{low} to {low + full - 1}" if full > 1 else str(low) for low in few), f"{most} or more"]


def failure_chances(game: Game) -> Iterator[Point]:
    """R15, if each rival sends a full order to a zone picked at random."""
    settings, chance = game.configuration.settings, 1 / len(game.view("public").zones)
    for place, band in enumerate(_bands(game), 1):
        vacant = min(place * settings.houses_a_turn, settings.house_sites)
        yield band, 100 * game.formula("order_fails", vacant=vacant).at(p=chance)


def failures(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """For each zone in each order that had room: 100 if rivals spoiled it, and otherwise 0."""
    settings, bands = game.configuration.settings, _bands(game)
    vacant = {
        (one.round, one.holder): int(one.value)
        for one in game.all_readings()
        if one.measure == "vacant sites"
    }
    turns = min(game.step // game.players, settings.construction_turns)
    for step, (seat, steps) in enumerate(game.answers[: turns * game.players]):
        if step >= since and seat in seats:
            turn, houses = step // game.players + 1, steps[2:] if steps[0] else steps[1:]
            for zone, ordered in Counter(filter(None, houses)).items():
                if (spare := vacant[turn - 1, zone] - ordered) >= 0:
                    band = bands[min(spare // settings.houses_a_turn, len(bands) - 1)]
                    yield band, 100 * (vacant[turn, zone] == vacant[turn - 1, zone])


CROWDING = Prediction(
    title="Orders for houses that fail",
    x="Sites left in the zone for your rivals, after your order",
    y="Orders that fail (%)",
    formula=failure_chances,
    observe=failures,
)
THEORY = {"crowding": CROWDING}
