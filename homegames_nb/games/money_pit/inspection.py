"""What an inspector would find in a basement. The rules say what each finding counts for."""

from functools import lru_cache
from typing import NamedTuple

from .components import Components
from .house import Layer
from .lines import Network, survey


class Findings(NamedTuple):
    """What is wrong with one system of a house."""

    damaged: int
    cut_off: int  # Groups of sound tiles that are not joined to the source.
    loose_ends: int  # Live branches that end under no appliance.
    lacking: int  # Appliances that need the system, and that it does not reach.


@lru_cache(maxsize=240)
def inspect(
    network: Network, items: tuple[tuple[int, str], ...], system: Layer, tables: Components
) -> Findings:
    live, cut_off, ends = survey(network)
    loose_ends, lacking = len(ends), 0
    for cell, name in items:
        if cell in ends:
            loose_ends -= tables.items[name].is_appliance
        elif cell not in live:
            lacking += tables.items[name].needs(system)
    return Findings(len(network.damaged), cut_off, loose_ends, lacking)
