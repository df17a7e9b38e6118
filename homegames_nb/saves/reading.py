"""The bytes of a saved game as a game: replayed by today's rules, and held against its own record."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NoReturn

from ..catalogue import NAMES, find_game
from ..engine import Definition, Game, HomegamesError, Result
from ..engine.configuring import configure
from ..engine.definition import Rows
from ..engine.journal import Reading, Transfer
from ..engine.record import Asides, Record, Seat, Sitting, Undoing
from ..engine.runner import Snapshot
from ..engine.set_up import NO_TABLES, Configuration
from ..engine.shapes import shape_of
from ..engine.wording import Line
from . import positions
from .document import Document, SaveError, encode, is_intact, parse, validate


class DivergenceWarning(UserWarning):
    """A saved game opened, but it was edited, or today's rules do not play it as it was recorded."""


class ReadOnlyGame(Record):
    """A saved game's record, where its rules are not at hand. `reason` says why not."""

    decision = None
    decisions = ()

    def __init__(self, document: Document, content: bytes, reason: str) -> None:
        self.document, self.content, self.reason = document, content, reason
        self.sitting = _sitting(document)
        self.answers = document.branches[0]
        self.step = len(self.answers)
        self.round, self.seed, self.settings = document.round, document.seed, document.settings
        self.result = Result(**document.result.model_dump()) if document.result else None

    @property
    def title(self) -> str:
        return self.document.title

    @property
    def players(self) -> int:
        return self.document.players

    def all_transfers(self) -> list[Transfer]:
        return [Transfer(*entry) for entry in self.document.ledger]

    def all_readings(self) -> list[Reading]:
        return [Reading(*entry) for entry in self.document.series]

    def all_lines(self) -> list[Line]:
        return [Line(*entry) for entry in self.document.log]

    def apply(self, *arguments: object, **keywords: object) -> NoReturn:
        raise HomegamesError(f"This record of {self.title} is read-only. {self.reason}")

    view = fork = at = graph = formula = apply

    def __repr__(self) -> str:
        return f"<Read-only record of {self.title}, {self.step} steps. {self.reason}>"


def from_bytes(content: bytes, name: str, game: str | Definition | None = None) -> Game | ReadOnlyGame:
    """`name` is the file's, for messages. `game` is the definition to play it with, if not a shipped one."""
    raw = parse(content, name)
    document = validate(raw, name)
    if game is None and (document.own or document.game not in NAMES):
        reason = f"To play it, give its definition: hg.load(path, game=...), for the game {document.game!r}."
        return ReadOnlyGame(document, content, reason)
    definition = find_game(document.game if game is None else game)
    if definition.name != document.game:
        raise SaveError(f"{name} is a game of {document.title}, not of {definition.title}.")
    try:
        loaded = _start(document, definition)
    except HomegamesError as error:
        if not is_intact(raw):
            raise SaveError(f"{name} is damaged. {error}") from error
        return ReadOnlyGame(document, content, f"Today's rules cannot set it up. {error}")
    if parting := _replay(loaded, document):
        step, cause = parting
        if not is_intact(raw):
            raise SaveError(f"{name} is damaged or was edited: at step {step}, {cause}")
        loaded = loaded.at(step).seated(originals=(*document.originals, raw | {"originals": []}))
        loaded.divergence = (
            f"{name} was saved under revision {document.revision} of the rules, and revision "
            f"{definition.revision} parts from it at step {step}: {cause} Play goes on from there, and "
            "hg.load(path, original=True) gives the whole record as it was."
        )
    elif not is_intact(raw):
        loaded.divergence = (
            f"{name} was changed after it was saved. Its moves still play, but check its settings."
        )
    if loaded.divergence:
        warnings.warn(loaded.divergence, DivergenceWarning, stacklevel=3)
    return loaded


def original_of(content: bytes, name: str) -> ReadOnlyGame:
    """The record as it was first made, before any change of rules."""
    raw = parse(content, name)
    originals = validate(raw, name).originals
    if originals:
        raw = {key: value for key, value in originals[0].items() if key != "checksum"}
    return ReadOnlyGame(
        validate(raw, name), encode(raw) if originals else content, "It was opened as a record."
    )


def _asides(document: Document) -> tuple[Asides, ...]:
    """One for each branch."""
    given = [
        Asides(by_bot, tuple(map(Undoing._make, undone)), unasked)
        for by_bot, undone, unasked in document.asides
    ]
    return tuple((given + [Asides()] * len(document.branches))[: len(document.branches)])


def _sitting(document: Document) -> Sitting:
    return Sitting(
        seats=tuple(Seat(seat.name, seat.player) for seat in document.seats),
        branches=tuple(tuple(branch) for branch in document.branches[1:]),
        line=document.line,
        branch_asides=_asides(document)[1:],
        used_undo=document.used_undo,
        used_open_table=document.used_open_table,
        originals=tuple(document.originals),
    )


def configuration_of(
    definition: Definition, players: int, settings: dict[str, Any], rows: Rows
) -> Configuration:
    """From what a file holds. A setting added since takes the value that keeps the old behaviour."""
    former = {name: one.formerly for name, one in definition.settings.items() if one.formerly is not None}
    tables = definition.tables.from_rows(rows) if definition.tables else NO_TABLES
    return configure(definition, players, former | settings, tables)


def _start(document: Document, definition: Definition) -> Game:
    configuration = configuration_of(definition, document.players, document.settings, document.tables)
    origin = None
    if position := document.position:
        renew = definition.renew_position or (lambda saved: saved)
        try:
            state = positions.decode(renew(position.state), shape_of(definition.state))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise SaveError(f"Its starting position does not fit {definition.title}: {error}.") from error
        origin = Snapshot(configuration.provide(state), definition.stage(position.stage))
    game = Game(configuration, document.seed, origin)
    game.sitting, game.asides = _sitting(document), _asides(document)[0].until(len(document.branches[0]))
    return game


def follow(game: Game, answers: Sequence[tuple[int, Any]]) -> str | None:
    """Play the answers for as long as they are legal, and say why the first that is not is not."""
    for seat, answer in answers:
        try:
            game.apply(answer, seat)
        except HomegamesError as error:
            return str(error)
    return None


def _replay(game: Game, document: Document) -> tuple[int, str] | None:
    """Play the saved line. Returns the last step at which game and record agree, and why, if they part."""
    refusal = follow(game, document.branches[0])
    partings = [(game.step, refusal)] if refusal else []
    try:
        readings, result = game.all_readings(), game.result
    except Exception as error:  # A position from a file can hold numbers that no play would reach.
        return 0, f"the position cannot be scored ({type(error).__name__}: {error})."
    measures = {reading[2] for reading in document.series} & {reading.measure for reading in readings}
    compared: list[tuple[str, Sequence[Any], Sequence[Any]]] = [
        ("the payments differ.", game.all_transfers(), document.ledger),
        (
            "the series differ.",
            [reading for reading in readings if reading.measure in measures],
            [reading for reading in document.series if reading[2] in measures],
        ),
    ]
    for cause, played, recorded in compared:
        for pair in zip_longest(played, recorded):
            if None in pair or not _same(*pair):
                step = min(entry[0] for entry in pair if entry is not None)
                if not refusal or step < game.step:
                    partings.append((min(max(step - 1, 0), game.step), cause))
                break
    if not partings and (result and result.winners) != (document.result and document.result.winners):
        partings.append((game.step, "the result differs."))
    for branch in document.branches[1:] if not partings else ():
        if refusal := follow(game.at(0), branch):
            return game.step, f"another branch no longer plays. {refusal}"
    return min(partings, key=lambda parting: parting[0], default=None)


def _same(played: Sequence[Any], recorded: Sequence[Any]) -> bool:
    """Whether two entries agree, allowing for floating point that differs between Python versions."""
    return played == recorded or all(
        one == other or (isinstance(one, float) and isinstance(other, float) and abs(one - other) < 1e-6)
        for one, other in zip(played[:5], recorded[:5], strict=True)
    )
