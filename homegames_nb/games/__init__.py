"""The games. Each folder has the same parts, under the same names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine import HomegamesError, Lazily, Rulebook, State
from ..engine.answers import whole
from ..engine.bundled import DATA
from ..tables import TableSet

if TYPE_CHECKING:
    import networkx as nx

Graph = TypeVar("Graph", bound="nx.Graph[Any]")


def usual_parts(package: str, **row_types: type) -> dict[str, Any]:
    """The parts of a definition that every game keeps in the same place. `row_types` names its tables."""
    name = package.rpartition(".")[2]
    settings, components, rules, scoring, bots, board = (
        import_module(f"{package}.{module}")
        for module in ("settings", "components", "rules", "scoring", "bots", "board")
    )
    return {
        "name": name,
        "home": package,
        "rulebook": Rulebook((DATA / name / "rules.md").read_text(encoding="utf-8")),
        "settings_class": settings.Settings,
        "tables": TableSet(DATA / name, components.assemble, **row_types),
        "set_up": rules.set_up,
        "scores": scoring.scores,
        "score_parts": scoring.score_parts,
        "components": scoring.components,
        "series": scoring.SERIES,
        "flows": scoring.FLOWS,
        "bots": bots.BOTS,
        "board": board.draw,
        "kit": lambda view, rows: import_module(f"{package}.kit").kit(view, rows),
        "graphs": Lazily(f"{package}.graphs", "GRAPHS"),
        "formulas": Lazily(f"{package}.models", "FORMULAS"),
        "theory": Lazily(f"{package}.theory", "THEORY"),
    }


def seat_option(view: State, seat: int | None, role: str, otherwise: int = 0) -> int:
    """The seat that a graph or a formula was asked for: by default the viewer's, if it has one."""
    if seat is None:
        return view.seat if view.seat in view.seats else otherwise
    if whole(seat) not in view.seats:
        raise HomegamesError(f"The {role} must be a seat from 0 to {view.seats[-1]}, not {seat!r}.")
    return int(seat)


def with_seats(graph: Graph, view: State, **attributes: object) -> Graph:
    """The networkx graph, with a node for each seat that is drawn with its name and its token."""
    graph.add_nodes_from(
        (seat, {"seat": seat, "label": view.names[seat], **attributes}) for seat in view.seats
    )
    return graph
