"""A prepared position as the first release saved it, with each set of squares as a bare number, in today's form."""

from typing import Any

from .grid import Squares


def renewed(position: dict[str, Any]) -> dict[str, Any]:
    if "last_bids" in position:
        return position
    return position | {"last_bids": position["bids"], "shops": list(map(_shop, position["shops"]))}


def _shop(shop: dict[str, Any]) -> dict[str, Any]:
    return shop | {
        "store": _store(shop["store"]),
        "paid_for": _store(shop["paid_for"]),
        "stocked": _cubes(shop),
        "last_held": [
            [square, kind] for kind, bits in enumerate(shop["last_held"]) for square in Squares(bits)
        ],
        "trading": shop["trading"] | {"stocked": _cubes(shop["trading"])},
    }


def _store(store: dict[str, Any]) -> dict[str, Any]:
    sets = {name: {"bits": bits} for name, bits in store.items() if type(bits) is int}
    return store | sets | {"desks": [{"bits": bits} for bits in store["desks"]]}


def _cubes(shelves: dict[str, Any]) -> list[list[str]]:
    """A square is named once for each cube on it."""
    return [[*Squares(bits), *Squares(bits & shelves["doubled"])] for bits in shelves["stocked"]]
