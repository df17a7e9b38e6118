"""Check a game's graphs and formulas at the start, in the middle and at the end of a game."""

from collections.abc import Callable

from ..engine import Game, HomegamesError
from ..engine.explaining import explained
from ..engine.journal import Viewer
from .report import Fault, Report


def check_models(report: Report, game: Game) -> None:
    """One may refuse a position in words, as where nobody owns a home yet, but not all three."""
    points: list[tuple[Game, Viewer]] = [(game.at(0), "public"), (game.at(game.step // 2), 0), (game, None)]
    models: list[tuple[str, str, Callable[[Game, str, Viewer], None]]] = [
        *(("graph", name, _make_graph) for name in game.graphs),
        *(("formula", name, _work_out) for name in game.formulas),
    ]
    for kind, name, try_it in models:
        refusals = 0
        for point, viewer in points:
            try:
                try_it(point, name, viewer)
            except Exception as error:
                refusals += 1
                if refusals == len(points) or not isinstance(error, HomegamesError):
                    words = f"at step {point.step}, the {kind} {name!r} fails. {explained(error)}"
                    raise Fault("models", words) from error
        report.tried["models"] += 1


def _make_graph(game: Game, name: str, viewer: Viewer) -> None:
    import networkx as nx

    if not isinstance(graph := game.graph(name, viewer), nx.Graph):
        raise TypeError(f"it gives a {type(graph).__name__}, not a networkx graph")


def _work_out(game: Game, name: str, viewer: Viewer) -> None:
    import sympy

    from ..analysis import Formula

    if isinstance(formula := game.formula(name, viewer), Formula):
        formula.at()
    elif not isinstance(formula, sympy.Basic):
        raise TypeError(f"it gives a {type(formula).__name__}, not a Formula or a sympy expression")
