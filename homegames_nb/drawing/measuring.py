"""How wide a line of text is in Arial, Helvetica or Liberation Sans, which share their widths."""

import unicodedata
from functools import lru_cache

FONT = "Arial,Helvetica,'Liberation Sans',Arimo,Roboto,sans-serif"

# In thousandths of the font's size: the plain width, the bold width, and the characters that have them.
_WIDTHS = (
    (191, 238, "'"), (222, 278, "ijl‘’"), (260, 280, "|"), (278, 278, " ,./I\\·\u00a0"), (278, 333, "!:;[]ft"),
    (333, 333, "()-`"), (333, 389, "r{}*"), (355, 474, '"“”°'), (500, 500, "z"), (500, 556, "Jcksvxy"),
    (556, 556, "#$0123456789_ae€£–"), (556, 611, "?Lbdghnopqu"), (584, 584, "+<=>~^−×±≥≤"), (611, 611, "FTZ"),
    (667, 667, "EPSVXY"), (667, 722, "&ABK"), (722, 722, "CDHNRU"), (722, 778, "w"), (778, 778, "GOQ"),
    (833, 833, "M"), (833, 889, "m"), (889, 889, "%"), (944, 944, "W"), (1000, 1000, "@…—→←↑↓"),
)  # fmt: skip
_KNOWN = {letter: widths for *widths, letters in _WIDTHS for letter in letters}


def _letter_width(letter: str, bold: bool) -> int:
    if widths := _KNOWN.get(letter):
        return widths[bold]
    if unicodedata.combining(letter):
        return 0
    return 1000 if unicodedata.east_asian_width(letter) in "WF" else 640 if letter.isalpha() else 840


@lru_cache(maxsize=4096)
def text_width(line: str, size: float, *, bold: bool = False) -> float:
    return size * sum([_letter_width(letter, bold) for letter in unicodedata.normalize("NFD", line)]) / 1000


def cut(line: str, size: float, width: float, *, bold: bool = False) -> str:
    """As much of the line as fits, with an ellipsis if that is not all."""
    line = line[: int(5 * width / size) + 3]  # No more than this many could fit.
    while len(line) > 2 and text_width(line, size, bold=bold) > width + 0.5:
        line = line[:-2].rstrip() + "…"
    return line


@lru_cache(maxsize=1024)
def wrapped(words: str, size: float, width: float, most: int, *, bold: bool = False) -> tuple[str, ...]:
    """At most so many lines, broken at spaces. Whatever is too long is cut."""
    lines = [""]
    for word in words.split(" "):
        longer = f"{lines[-1]} {word}" if lines[-1] else word
        if lines[-1] and len(lines) < most and text_width(longer, size, bold=bold) > width + 0.5:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(cut(line, size, width, bold=bold) for line in lines)
