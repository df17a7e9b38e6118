"""Who sits where, and what they are called."""

from collections.abc import Sequence

from ..engine import Game, HomegamesError
from ..engine.record import HUMAN, Seat

LONGEST_NAME = 40
BOT_NAMES = ("Ada", "Bruno", "Cleo", "Dara", "Emil", "Farah")


def tidy_name(name: object) -> str:
    """With single spaces, and nothing that cannot be printed."""
    return " ".join("".join(letter for letter in str(name) if letter.isprintable()).split())


def name_seats(players: Sequence[str], names: Sequence[str] | None = None) -> tuple[Seat, ...]:
    """Seats for these people and bots. One left unnamed gets a name."""
    if names is not None and (isinstance(names, str) or len(names) != len(players)):
        raise HomegamesError(f"Give a list of {len(players)} names, one for each seat.")
    seats = []
    for number, player in enumerate(players):
        usual = f"Player {number + 1}" if player == HUMAN else BOT_NAMES[number % len(BOT_NAMES)]
        name = tidy_name(names[number]) if names else ""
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
