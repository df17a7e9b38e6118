"""Everything that is settled before play: the game, the number of players, the settings and the tables."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from os import PathLike
from typing import Any, TypeVar

from .answers import whole
from .chance import Chance, Dice, stream
from .definition import Definition, Tables
from .errors import HomegamesError, RulesError
from .settings import Value, make_settings
from .state import NO_SEAT, Accounts, State
from .zones import Deck, Hand

C = TypeVar("C")

NO_TABLES = Tables({}, None)
SEEDS = range(2**63 - 1)


@dataclass(frozen=True, slots=True)
class Configuration:
    """With a seed, this fixes a game up to the players' answers."""

    definition: Definition
    players: int
    settings: Any
    tables: Tables

    @property
    def setting_values(self) -> dict[str, Value]:
        return asdict(self.settings)

    @property
    def edited(self) -> bool:
        """Whether its tables are other than the game's own."""
        return self.definition.tables is not None and self.tables is not self.definition.tables.load()

    def new_state(self, seed: int) -> State:
        state = self.definition.set_up(SetUp(self, seed))
        if type(state) is not self.definition.state:
            wanted = self.definition.state.__name__
            raise RulesError(
                f"The set-up must return a {wanted}, not {state!r:.60}. Does it end with `return`?"
            )
        return self.provide(state)

    def provide(self, state: State) -> State:
        """Fill in the fields that the engine owns."""
        state.seats = range(self.players)
        state.settings = self.settings
        state.tables, state._shares_tables = self.tables.for_a_game(), self.tables.shared
        state.house_rules = self.definition.house_rules
        state.seat = NO_SEAT
        state._journal = state._game = state._step = state._random = None
        return state


def configure(
    definition: Definition,
    players: int | None = None,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | Tables | None = None,
) -> Configuration:
    """Check a user's choices. With no number of players, take the one nearest to four.

    Edited tables that are read from files are given a trial.
    """
    allowed = definition.players
    count = min(allowed, key=lambda n: abs(n - 4)) if players is None else whole(players)
    if count is None or count not in allowed:
        raise HomegamesError(
            f"{definition.title} is for {definition.player_counts} players, not {players!r}."
        )
    if isinstance(data, Tables):
        tables = data
    elif definition.tables:
        tables = definition.tables.load(data)
    elif data is None:
        tables = NO_TABLES
    else:
        raise HomegamesError(f"{definition.title} has no tables, so leave out `data`.")
    configuration = Configuration(
        definition, count, make_settings(definition.settings_class, settings), tables
    )
    if configuration.edited and tables is not data:
        from .trying import try_out  # It needs a Game, which needs this module.

        try_out(configuration)
    return configuration


def checked_seed(seed: object) -> int:
    """The seed, or a new one in place of None."""
    if seed is None:
        return secrets.randbelow(10**9)
    number = whole(seed)
    if number is None or number not in SEEDS:
        raise HomegamesError(f"A seed is a whole number from 0 to {SEEDS[-1]:,}, not {seed!r}.")
    return number


class SetUp:
    """What a game's `set_up` function is given to build its first state from."""

    __slots__ = ("_seed", "seats", "settings", "tables")

    def __init__(self, configuration: Configuration, seed: int) -> None:
        self.seats = range(configuration.players)
        self.settings = configuration.settings
        self.tables = configuration.tables.for_a_game()
        self._seed = seed

    def chance(self, name: str) -> Chance:
        """A stream of chance that no other name shares."""
        return Chance(stream(self._seed, name))

    def dice(self, name: str = "dice") -> Dice:
        return Dice(stream(self._seed, name))

    def deck(self, name: str, cards: Iterable[C]) -> Deck[C]:
        """A shuffled deck, whose cards are the group of that name."""
        deck = Deck(cards, name, self.chance(name))
        deck.shuffle()
        return deck

    def hands(self, deck: Deck[C], cards: int = 0) -> list[Hand[C]]:
        """A hand for each seat, dealt from the deck."""
        return [Hand(deck.deal(cards), deck.group, seat) for seat in self.seats]

    def accounts(self, each: int = 0, **pools: int) -> Accounts:
        """An account for each seat, and for any named pools."""
        return {**dict.fromkeys(self.seats, each), **pools}  # type: ignore[dict-item]

    def random_seat(self) -> int:
        return self.chance("first seat").choice(self.seats)
