"""Check that a seat is shown nothing that it should not know.

Twins are two games that differ in the places of two cards that a seat has not seen. For as long as the
same answers leave both cards unseen, the seat must be shown the same in both. That alone would pass a
view that shows everything, so a redeal must also leave the view as it was, and twins must have been found
for each kind of hidden zone.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial
from random import Random
from typing import Any

from ..engine import Choose, Deck, Game, Hand, HomegamesError, State
from ..engine.copying import hidden_parts
from ..engine.journal import known_to
from ..engine.playing import ask_bot, play_on, random_bot
from ..engine.redeal import unseen_places
from ..engine.shapes import shape_of
from ..engine.zones import Zone
from ..saves.reading import follow
from .report import Fault, Report

POINTS = 10  # In each game.
TWIN_STEPS = 25
FUTURE_STEPS = 20

Spot = tuple[int, int]  # A zone's place among the state's hidden parts, and a card's place in the zone.


class Leaks:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.zones: set[str] = set()  # The kinds of zone that have held a card,
        self.twinned: set[str] = set()  # and those in which twins have differed.
        self.tells_secrets = False
        self.keeps_secrets = False

    def check_game(self, game: Game, rng: Random) -> None:
        self.tells_secrets |= any(each.audience is not None for each in game.journal.events)
        self.keeps_secrets |= shape_of(game.definition.state).has_private
        for step in sorted(rng.randrange(game.step) for _ in range(POINTS if game.step else 0)):
            point, seat = game.at(step), rng.randrange(game.players)
            zones = [part for part in hidden_parts(point.view(None)) if isinstance(part, Zone)]
            self.zones |= {_kind(zone) for zone in zones if zone}
            self.keeps_secrets |= point.sealed or any(isinstance(zone, Hand) for zone in zones)
            self.check_redeal(point, seat)
            for swap in _swaps(point.view(None), seat, rng):
                self.check_twins(game, point, seat, swap)

    def check_coverage(self) -> None:
        if self.tells_secrets and not self.keeps_secrets:
            raise Fault(
                "secrets", "the log tells one seat a secret, but the state hides nothing. Use a Hand."
            )
        if untested := sorted(self.zones - self.twinned):
            raise Fault(
                "secrets", f"no card was ever hidden in {untested[0]}. Make it a plain list, or hide one."
            )

    def check_redeal(self, game: Game, seat: int) -> None:
        where = f"at step {game.step}, the game that seat {seat} imagines"
        imagined = game.view(seat).imagine()
        if imagined.view(seat) != game.view(seat):
            raise Fault("secrets", f"{where} looks different to it, so its view shows something unseen.")
        components = game.definition.components
        if components and components(imagined.view(None)) != components(game.view(None)):
            raise Fault("secrets", f"{where} has other pieces than the real one.")
        try:
            play_on(imagined, [random_bot] * game.players, 10 * FUTURE_STEPS)
        except HomegamesError as error:
            advice = "Ask about hidden cards with Privately, and keep none in a local across an await."
            raise Fault("secrets", f"{where} cannot be played on. {advice} {error}") from error
        if imagined.fork().view(None) != imagined.view(None):
            raise Fault("secrets", f"{where} is lost by a fork.")
        self.report.tried["secrets"] += 1

    def check_twins(self, whole: Game, point: Game, seat: int, swap: tuple[Spot, Spot]) -> None:
        game, twin = point.edited(lambda _: None), point.edited(partial(_swap, swap))
        parts = hidden_parts(game.view(None))
        self.twinned |= {_kind(parts[zone]) for zone, _ in swap}
        shuffles = _shuffles(game)
        for number, answer in enumerate(whole.answers[game.step : game.step + TWIN_STEPS]):
            thorough = number % 6 == 1
            for (what, one), (_, other) in zip(
                _shown(game, seat, thorough), _shown(twin, seat, thorough), strict=True
            ):
                if one != other:
                    raise Fault(
                        "secrets",
                        f"at step {game.step}, {what} depends on a card that seat {seat} has not seen.",
                    )
            self.report.tried["secrets"] += 1
            if follow(game, [answer]) or follow(twin, [answer]):
                return
            if (
                game.result
                or twin.result
                or _shuffles(game) != shuffles
                or not _still_twins(game, twin, seat)
            ):
                return


def _shown(game: Game, seat: int, thorough: bool) -> Iterator[tuple[str, object]]:
    """All that a seat is shown or can work out, by name."""
    yield "who is asked what", [(decision.seat, decision.topic) for decision in game.decisions]
    yield "the view", game.view(seat)
    yield "the log", known_to(seat, game.all_lines())
    yield "the events", known_to(seat, game.all_events())
    yield "the ledger", known_to(seat, game.all_transfers())
    yield "a series", known_to(seat, game.all_readings())
    for decision in (decision for decision in game.decisions if decision.seat == seat):
        options = decision.options if isinstance(decision, Choose) else ()
        yield (
            "the decision",
            (repr(decision), decision.about, decision.prompt, [decision.label(o) for o in options]),
        )
        if thorough:
            yield (
                "a bot's choice",
                [ask_bot(game, bot, decision) for bot in game.definition.bots.values()],
            )
    if thorough:
        yield "the board", game.definition.board and game.definition.board(game.view(seat))
        future = play_on(game.view(seat).imagine(), [random_bot] * game.players, FUTURE_STEPS)
        yield "the imagined future", (future.answers, future.view(None))


def _kind(zone: Any) -> str:
    return f"the {type(zone).__name__} of {zone.group!r}"


def _swaps(state: State, seat: int, rng: Random) -> Iterator[tuple[Spot, Spot]]:
    """For each kind of zone, one of its unseen cards that is soon in play, and another to swap it with."""
    numbers = {id(part): number for number, part in enumerate(hidden_parts(state))}
    for places in unseen_places(state, seat).values():
        live = [
            (zone, index) for zone, index in places if not isinstance(zone, Deck) or index >= len(zone) - 2
        ]
        for kind in sorted({_kind(zone) for zone, _ in live}):
            zone, index = rng.choice([place for place in live if _kind(place[0]) == kind])
            partners = [
                (other, place)
                for other, place in places
                if other[place] != zone[index] and zone.admits(other[place]) and other.admits(zone[index])
                if other is not zone or isinstance(zone, Deck)
            ]
            if partners:
                other, place = rng.choice(partners)
                yield (numbers[id(zone)], index), (numbers[id(other)], place)


def _swap(swap: tuple[Spot, Spot], state: State) -> None:
    parts: list[Any] = hidden_parts(state)
    (one, here), (other, there) = swap
    parts[one][here], parts[other][there] = parts[other][there], parts[one][here]


def _shuffles(game: Game) -> list[int]:
    return [part.chance.state for part in hidden_parts(game.view(None)) if isinstance(part, Deck)]


def _still_twins(game: Game, twin: Game, seat: int) -> bool:
    """Whether the seat has seen the same cards in both, while some that it has not still lie differently."""
    (cards, layout), (twin_cards, twin_layout) = _unseen(game, seat), _unseen(twin, seat)
    return cards == twin_cards and layout != twin_layout


def _unseen(game: Game, seat: int) -> tuple[Counter[Hashable], list[object]]:
    zones = [part for part in hidden_parts(game.view(None)) if isinstance(part, Zone)]
    unseen = [[zone[index] for index in zone.unseen(seat)] for zone in zones]
    pairs = list(zip(zones, unseen, strict=True))
    cards: Counter[Hashable] = Counter((zone.group, card) for zone, held in pairs for card in held)
    return cards, [held if isinstance(zone, Deck) else Counter(held) for zone, held in pairs]
