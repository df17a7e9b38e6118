"""Colours. The hues are Okabe and Ito's, which colour-blind people tell apart; the rest follow the theme."""

RED = "#d55e00"
ORANGE = "#e69f00"
YELLOW = "#f0e442"
GREEN = "#009e73"
SKY = "#56b4e9"
BLUE = "#0072b2"
PURPLE = "#cc79a7"
GREY = "#8a929e"

WHITE = "#ffffff"
BLACK = "#1b2029"

SEATS = (BLUE, RED, GREEN, PURPLE, ORANGE, SKY)
SEAT_SHAPES = ("circle", "square", "diamond", "triangle-up", "hexagon", "pentagon")
SERIES = (SKY, ORANGE, GREEN, PURPLE, BLUE, RED, "#b5a900", "#7f5fc7", "#8c6d46", GREY, "#3aa6a6", "#b03060")
# For whatever is plotted at a table and is not a player, so that a player's colour always means that player.
NOT_SEATS = ("#7f5fc7", "#b5a900", "#b03060", "#8c6d46", "#7fcdbb", "#5d6b82", "#f4a6a0", "#a6d854")

INK = "var(--hg-ink)"
MUTED = "var(--hg-muted)"
PAPER = "var(--hg-paper)"
FELT = "var(--hg-felt)"
LINE = "var(--hg-line)"

THEME = (
    "--hg-ink:var(--jp-ui-font-color0,#1b2029);"
    "--hg-muted:color-mix(in srgb,var(--hg-ink) 68%,transparent);"
    "--hg-paper:color-mix(in srgb,var(--jp-layout-color1,#fff) 96%,#c9a96a);"
    "--hg-felt:color-mix(in srgb,var(--jp-layout-color0,#fff) 86%,#3f8f7a);"
    "--hg-line:color-mix(in srgb,var(--hg-ink) 24%,transparent)"
)


def tint(colour: str, percent: int = 20) -> str:
    """Paper with that much of the colour in it."""
    return f"color-mix(in srgb,{colour} {percent}%,{PAPER})"


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on a #rrggbb colour."""
    red, green, blue = (int(colour[place : place + 2], 16) for place in (1, 3, 5))
    return BLACK if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else WHITE


def seat_colour(seat: int) -> str:
    return SEATS[seat % len(SEATS)]


def seat_shape(seat: int) -> str:
    return SEAT_SHAPES[seat % len(SEAT_SHAPES)]
