"""Everything that is settled before play: the game, the number of players, the settings and the tables."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

from .answers import whole
from .chance import Chance, Dice, stream
from .definition import Definition, Tables
from .errors import HomegamesError, RulesError
from .rules import Steady
from .settings import Value
from .state import NO_SEAT, Accounts, State
from .zones import Deck, Hand

C = TypeVar("C")
S = TypeVar("S", bound=State)

NO_TABLES = Tables({}, None)
SEEDS = range(2**63 - 1)


@dataclass(frozen=True, slots=True)
class Configuration:
    """With a seed, this fixes a game up to the players' answers."""

    definition: Definition
    players: int
    settings: Any
    tables: Tables
    steady: Steady = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "steady", Steady(self.settings))

    @property
    def setting_values(self) -> dict[str, Value]:
        return asdict(self.settings)

    @property
    def edited(self) -> bool:
        """Whether its tables are other than the game's own."""
        return self.definition.tables is not None and self.tables is not self.definition.tables.load()

    def new_state(self, seed: int) -> State:
        given = SetUp(self, seed)
        state = self.definition.set_up(given)
        if type(state) is not self.definition.state:
            wanted = self.definition.state.__name__
            raise RulesError(
                f"The set-up must return a {wanted}, not {state!r:.60}. Does it end with `return`?"
            )
        return given.ready(state)

    def provide(self, state: State) -> State:
        """Fill in the fields that the engine owns."""
        state.seats = range(self.players)
        state.settings = self.settings
        state.tables, state._shares_tables = self.tables.for_a_game(), self.tables.shared
        state.house_rules = self.definition.house_rules
        state._shocks, state._steady = self.definition.at_round, self.steady
        state.seat = NO_SEAT
        state._journal = state._ran = state._game = state._step = state._random = None
        return state

    def take_over(self, state: State, before: Configuration) -> None:
        """Put these settings and rules in force in a game under way. What a shock has done to its settings stays."""
        changed = {
            name: new for name, new in self.setting_values.items() if new != getattr(before.settings, name)
        }
        state.settings = (
            self.settings if state.settings is before.settings else replace(state.settings, **changed)
        )
        state.house_rules = self.definition.house_rules
        state._shocks, state._steady = self.definition.at_round, self.steady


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

    round = 0  # For a rule that may be given either this or a state.
    __slots__ = ("_configuration", "_ran", "_seed", "_steady", "house_rules", "seats", "settings", "tables")

    def __init__(self, configuration: Configuration, seed: int) -> None:
        self.seats = range(configuration.players)
        self.settings = configuration.settings
        self.tables = configuration.tables.for_a_game()
        self.house_rules = configuration.definition.house_rules
        self._steady = configuration.steady
        self._ran: set[object] = set()
        self._configuration, self._seed = configuration, seed

    def ready(self, state: S) -> S:
        """The state, fit to be given to rules before the set-up is over."""
        self._configuration.provide(state)._ran = self._ran
        return state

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
