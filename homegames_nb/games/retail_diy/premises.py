"""What may be built, and when building may stop."""

from ...engine import replaceable
from .state import Retail
from .store import Piece, Site, Store, sites


@replaceable
def open_sites(retail: Retail, store: Store) -> dict[Piece, tuple[Site, ...]]:
    """R22, G6, G7: a tile goes beside or over another, a door in an outer wall, and a desk on a bare floor."""
    found = dict(sites(store))
    for desk, count in store.desk_counts.items():
        if count >= desk_limit(retail, desk):
            found[desk] = ()
    return found


@replaceable
def desk_limit(retail: Retail, desk: Piece) -> int:
    """R25, R26: a store may have one service desk, and one desk for each department."""
    return 1


@replaceable
def flaw(retail: Retail, store: Store) -> str | None:
    """G6: a store needs joined tiles, an entrance and an exit, and the result says what it lacks, or is None."""
    if not store.tiles:
        return "A store needs at least one tile (G6)."
    if not store.joined:
        return "All tiles must be joined side to side (G6)."
    if not store.entrances:
        return "A store needs an entrance (G6)."
    return None if store.exits else "A store needs an exit (G6)."
