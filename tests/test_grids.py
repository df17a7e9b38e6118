"""Square grids, and the parts of a board that a player shows and hides."""

from xml.etree import ElementTree

from homegames_nb.drawing.grids import Grid, outline, spokes
from homegames_nb.drawing.svg import Box, overlay, page, page_tab, preview

GRID = Grid(100, 50, 4, 3, 10)


def areas(data):
    """The signed area of each loop in a path."""
    loops = [[tuple(map(float, one.split())) for one in loop[1:].split("L")] for loop in data.split("Z")[:-1]]
    return [
        sum(x * v - u * y for (x, y), (u, v) in zip(loop, loop[1:] + loop[:1], strict=True)) / 2
        for loop in loops
    ]


def test_cells_and_edges_lie_on_the_grid():
    assert GRID.cell(1, 2) == Box(110, 70, 10, 10)
    assert GRID.edge(1, 2, True, 2) == Box(109, 70, 2, 10)
    assert GRID.edge(1, 2, False, 2) == Box(110, 69, 10, 2)
    assert spokes(GRID.cell(0, 0), [(0, -1), (1, 0)]) == "M105 55L105 50M105 55L110 55"


def test_an_outline_encloses_just_its_cells():
    ring = {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}
    assert areas(outline(GRID, ring)) == [900, -100]
    assert areas(outline(GRID, [(0, 0), (0, 1), (0, 2), (1, 2)])) == [400]
    assert sum(areas(outline(GRID, [(0, 0), (1, 1)]))) == 200


def test_layers_are_hidden_unless_shown_and_their_names_stay_text():
    name = '<i a="&">'
    for markup in (overlay(name, ""), page(name, ""), preview(name, "")):
        assert set(ElementTree.fromstring(markup).attrib.values()) >= {name, "none"}
        assert ElementTree.fromstring(markup).get("display") == "none"
    assert ElementTree.fromstring(page(name, "", shown=True)).get("display") is None
    assert list(ElementTree.fromstring(page_tab(name, name)).itertext()) == [name]
