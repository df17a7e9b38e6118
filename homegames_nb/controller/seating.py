"""Who sits where, and what they are called."""

import re
import unicodedata
from collections.abc import Sequence

from ..engine import Game, HomegamesError
from ..engine.record import HUMAN, Seat

LONGEST_NAME = 40
BOT_NAMES = ("Ada", "Bruno", "Cleo", "Dara", "Emil", "Farah")
# Letters and marks that Unicode calls printable, and that draw nothing.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def tidy_name(name: object) -> str:
    """With single spaces, and nothing that does not show. Accents with no letter under them are no name."""
    words = _BLANK.sub("", unicodedata.normalize("NFC", str(name))).split()
    tidy = " ".join(" ".join("".join(filter(str.isprintable, word)) for word in words).split())
    return tidy if any(unicodedata.category(letter)[0] not in "MZ" for letter in tidy) else ""


def name_key(name: object) -> str:
    """The same for two names that a reader would take for one."""
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold()


def name_seats(players: Sequence[str], names: Sequence[str] | None = None) -> tuple[Seat, ...]:
    """Seats for these people and bots. One left unnamed gets a name."""
    if names is not None and (isinstance(names, str) or len(names) != len(players)):
        raise HomegamesError(f"Give a list of {len(players)} names, one for each seat.")
    seats = []
    for number, player in enumerate(players):
        usual = f"Player {number + 1}" if player == HUMAN else BOT_NAMES[number % len(BOT_NAMES)]
        name = tidy_name(names[number]) if names else ""
        if names and not name and str(names[number]).strip():
            raise HomegamesError(f"The name for seat {number + 1} has no letter that shows. Type it again.")
        if len(name) > LONGEST_NAME:
            raise HomegamesError(f"The name for seat {number + 1} is longer than {LONGEST_NAME} characters.")
        seats.append(Seat(name or usual, player))
    return tuple(seats)


def check_seats(seats: object) -> None:
    """Refuse a user's `seats=` unless it is a list, or left out."""
    if seats is not None and (isinstance(seats, str) or not isinstance(seats, Sequence)):
        raise HomegamesError(
            'Give a list with someone for each seat, such as ["human", "sensible", "random"].'
        )


def check_game_in_progress(game: Game, seats: Sequence[object] | None, *set_up: object) -> None:
    """Refuse seats that do not fit it, and any seed, settings or tables given along with it."""
    if any(given is not None for given in set_up):
        raise HomegamesError("That game already has its seed, settings and tables. Leave them out.")
    if seats is not None and len(seats) != game.players:
        raise HomegamesError(f"That game has {game.players} players, so give {game.players} seats.")
