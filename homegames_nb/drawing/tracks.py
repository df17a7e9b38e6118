"""A track that goes round the board."""

from math import ceil

from .svg import Box


def ring(count: int, outer: Box, depth: float) -> list[Box]:
    """Cells clockwise round the edge of a box, from its top left corner. An odd count leaves one gap."""
    half = max(ceil(count / 2), 4)
    across = max(2, min(half - 2, round(half * outer.width / (outer.width + outer.height))))
    down = half - across
    columns = _cuts(outer.x, outer.width, across, depth)
    rows = _cuts(outer.y, outer.height, down, depth)
    places = [
        *((column, 0) for column in range(across)),
        *((across, row) for row in range(down)),
        *((column, down) for column in range(across, 0, -1)),
        *((0, row) for row in range(down, 0, -1)),
    ]
    return [Box(columns[c][0], rows[r][0], columns[c][1], rows[r][1]) for c, r in places[:count]]


def _cuts(start: float, length: float, steps: int, depth: float) -> list[tuple[float, float]]:
    """The start and the size of each cell along one side, corners included."""
    size = (length - 2 * depth) / (steps - 1)
    middle = [(start + depth + place * size, size) for place in range(steps - 1)]
    return [(start, depth), *middle, (start + length - depth, depth)]
