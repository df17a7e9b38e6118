"""A screen's SVG as a printer needs it: with the theme's colours worked out, on white."""

import re

from ..drawing.palette import BLACK, FELT, INK, LINE, MUTED, PAPER, WHITE

ON_PAPER = {INK: BLACK, MUTED: "#444a55", PAPER: WHITE, FELT: WHITE, LINE: "#8a929e"}
MIX = re.compile(r"color-mix\(in srgb,\s*#(\w{6}) ([\d.]+)%,\s*(?:#(\w{6})|transparent)\)")


def on_paper(picture: str) -> str:
    picture = picture.replace(f'fill="{FELT}"', 'fill="none"')
    for themed, plain in ON_PAPER.items():
        picture = picture.replace(themed, plain)
    mixed = 1
    while mixed:  # Innermost first.
        picture, mixed = MIX.subn(_mixed, picture)
    return re.sub(r' style="--hg-[^"]*"', ' font-family="Arial,Liberation Sans,Libertinus Serif"', picture)


def _mixed(found: re.Match[str]) -> str:
    share, pairs = (
        float(found[2]) / 100,
        zip(bytes.fromhex(found[1]), bytes.fromhex(found[3] or "ffffff"), strict=True),
    )
    return "#" + bytes(round(share * one + (1 - share) * other) for one, other in pairs).hex()
