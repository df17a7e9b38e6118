"""For lessons and tests: stores typed as text."""

from textwrap import dedent

from ...engine import Game, HomegamesError
from ...engine.configuring import configure
from ...engine.preparing import prepared
from . import DEFINITION
from .components import DEPARTMENTS
from .grid import SIZE, Edge
from .premises import flaw, open_sites
from .state import Retail
from .store import DESKS, Piece, Store, with_piece

SIGNS = {
    "=": (Piece.AISLE,),
    ".": (Piece.FLOOR,),
    "~": (Piece.OUTDOOR,),
    "E": (Piece.AISLE, Piece.ENTRANCE),
    "X": (Piece.AISLE, Piece.EXIT),
    "?": (Piece.FLOOR, Piece.SERVICE_DESK),
    " ": (),
} | {department[0]: (Piece.FLOOR, desk) for department, desk in zip(DEPARTMENTS, DESKS, strict=True)}


def store(plan: str) -> Store:
    """A store from rows of signs, with its bottom left corner on A9.

    `=` is an aisle, `.` a floor and `~` outdoors. `?` is the service desk, and an initial a department's desk.
    `E` and `X` are aisles with an entrance or an exit in an outer wall, on the south side if they can.
    """
    rows = dedent(plan).strip("\n").rstrip().splitlines()
    if len(rows) > SIZE or any(len(row.rstrip()) > SIZE for row in rows):
        raise HomegamesError(f"A store must fit in {SIZE} by {SIZE} squares.")
    if strange := sorted(set("".join(rows)) - set(SIGNS)):
        raise HomegamesError(f"{strange[0]!r} means nothing in a floor plan. Use {' '.join(SIGNS)}.")
    signs = {
        f"{chr(ord('A') + x)}{y}": SIGNS[sign]
        for y, row in enumerate(rows, SIZE - len(rows) + 1)
        for x, sign in enumerate(row)
        if SIGNS[sign]
    }
    built, rules = Store(), Game(configure(DEFINITION, 2), 1, record=False).view(None)
    for square, (tile, *_) in signs.items():
        built = with_piece(built, tile, square)
    for square, (_, *fittings) in signs.items():
        for piece in fittings:
            legal = [
                site
                for site in open_sites(rules, built)[piece]
                if (site.square if isinstance(site, Edge) else site) == square
            ]
            if not legal:
                raise HomegamesError(
                    f"The {piece} cannot go on {square}. Doors need an outer wall, and no desk comes twice."
                )
            built = with_piece(built, piece, legal[0])
    if reason := flaw(rules, built):
        raise HomegamesError(reason)
    return built.in_use()


def opened(built: Store, players: int = 4, seed: int = 1) -> Game:
    """A game about to begin its first year, in which every player has this store."""

    def prepare(retail: Retail) -> None:
        for shop in retail.shops:
            shop.store = shop.paid_for = built

    configuration = configure(DEFINITION, players)
    return Game(configuration, seed, prepared(configuration, seed, prepare, "bidding"))
