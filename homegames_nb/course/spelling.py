"""What a student typed, as plain tokens: once for each way in which its numbers can be read."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import groupby
from math import isfinite

from ..engine.errors import HomegamesError

LONGEST = 200
SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9}

_LOOK_ALIKES = {
    "*": "×⋅·•∙∗✕✖⨯⨉",
    "/": "∕⁄",
    "/ ": "÷:",  # Never the bar of a fraction, so 1÷2 3/8 divides by a mixed number.
    "-": "−–—‒‐‑",
    "^": "ˆ∧",
    "(": "[{",
    ")": "]}",
    "'": "’‘`",
    " ": "$€£¥≈~",
    "": "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",
    **dict(zip("acekopx", "асекорх", strict=True)),  # From a Cyrillic keyboard.
}
_PLAIN = {ord(sign): plain for plain, signs in _LOOK_ALIKES.items() for sign in signs}
_WORDS = {
    **dict.fromkeys(("dollar", "usd", "euro", "eur", "about", "approx", "roughly"), ""),
    **dict.fromkeys(("x", "time"), "*"),
    **dict.fromkeys(("m", "mn", "mio"), "million"),
    **{scale: scale for scale in SCALES},
    "k": "thousand",
    "bn": "billion",
    "percent": "%",
}
_FRACTION = re.compile(r"(?:(?<![\d.,^/])(\d+) +)?(\d+)⁄(\d+)")
_MIXED = re.compile(r"(?<![\d.,^/])(\d+) +(\d{1,2})/(\d+)(?![.,]?\d)")
_LISTING = re.compile(r"(?:min|max|binomial|log) *\(", re.IGNORECASE)
_NOTATIONS = (
    (",", "."),
    (".", ","),
)  # What parts thousands, and what starts the decimals. The course's is first.


def spellings(text: str, names: Collection[str], unit: str = "") -> list[list[str]]:
    """`names` are the symbols and functions. Numbers come out as Python writes them, and units are dropped."""
    if len(text) > LONGEST:
        raise HomegamesError(f"That is longer than {LONGEST} characters. The answer is shorter.")
    found: list[list[str]] = []
    for variant in (text, re.sub(r"(?<=\d)·(?=\d)", ".", text, count=1)):  # Some write 6·25 for 6.25.
        tokens = [part for token in _tokens(_plain(variant)) for part in _meaning(token, names, unit)]
        found += [one for one in _with_numbers(tokens) if one not in found]
    return found


def _form(letter: str) -> str:
    return unicodedata.decomposition(letter).partition(" ")[0]


def _plain(text: str) -> str:
    """Raised and stacked characters are rewritten first, since Unicode's own folding makes 25 of 2⁵."""
    runs = [(form, unicodedata.normalize("NFKC", "".join(run))) for form, run in groupby(text, _form)]
    text = ""
    for place, (form, run) in enumerate(runs):
        numerator = form == "<super>" and any(after == "⁄" for _, after in runs[place + 1 : place + 2])
        if form == "<sub>" and not text.endswith("⁄"):
            raise HomegamesError("Lowered characters mean nothing here. Write a power with ^.")
        if numerator or form == "<fraction>":
            text += f" {run}"
        else:
            text += run if form != "<super>" else f"^{run} " if run.isdigit() else f"^({run})"
    text = _FRACTION.sub(lambda m: f"({m[1] + '+' if m[1] else ''}{m[2]}/{m[3]})", text)
    text = text.translate(_PLAIN).replace("**", "^").replace("per cent", "%").strip().rstrip("=. ")
    return _MIXED.sub(r"(\1+\2/\3)", text.rpartition("=")[2])


def _tokens(text: str) -> list[str]:
    """A comma between digits is part of the number, unless a function needs it to part its arguments."""
    marks = "." if _LISTING.search(text) and not re.search(r";|, ", text) else ".,"
    number = (
        rf"(?:\d|(?<![\w)])[{marks}]\d)(?:[{marks}'_]?\d| (?=\d{{3}}(?!\d))\d)*(?:\.(?!\d))?(?:[eE][-+]?\d+)?"
    )
    return re.findall(rf"{number}|[^\W\d_]+|\S", text.replace(";", ", "))


def _meaning(token: str, names: Collection[str], unit: str) -> list[str]:
    """A word as a name, a sign or a scale; or as names run together, since "bd" is b times d."""
    if not token.isalpha() or token in names:
        return [token]
    lower = token.lower()
    singular = lower.removesuffix("s") if len(lower) > 2 else lower
    if len(lower) > 1 and lower in names:
        return [lower]
    if singular == unit.lower().removesuffix("s"):
        return []
    if singular in _WORDS and (len(lower) > 1 or lower == "x" or not any(len(name) == 1 for name in names)):
        return _WORDS[singular].split()
    parts = re.findall("|".join([*sorted(map(re.escape, names), key=len, reverse=True), "[xX]"]), token)
    return [part if part in names else "*" for part in parts] if "".join(parts) == token else [token]


def _with_numbers(tokens: list[str]) -> Iterator[list[str]]:
    """One notation holds throughout where it can, so the 0.2 in 200,000/0.2 settles what the comma is."""
    readings = {
        token: [_number(token, *notation) for notation in _NOTATIONS]
        for token in tokens
        if re.match(r"[.,]?\d", token)
    }
    for token, each in readings.items():
        if not any(each):
            raise HomegamesError(f"{token!r} is not a number. Check its commas, dots and spaces.")
    fitting = [way for way in (0, 1) if all(each[way] for each in readings.values())]
    for way in fitting or (0, 1):
        yield [readings[one][way] or readings[one][1 - way] if one in readings else one for one in tokens]


def _number(token: str, thousands: str, point: str) -> str:
    """Nothing, if the token is no number in this notation. Groups of two are India's."""
    whole = rf"(?!0)\d{{1,3}}(?P<mark>[{thousands} '_])(?:\d{{3}}(?P=mark))*\d{{3}}|(?!0)\d\d?(?:,\d\d)+,\d{{3}}|\d*"
    match = re.fullmatch(rf"(?P<whole>{whole})(?:[{point}](?P<part>\d*))?(?P<power>[eE][-+]?\d+)?", token)
    if not match:
        return ""
    digits, power = re.sub(r"\D", "", match["whole"]), match["power"] or ""
    number = float(f"{digits}.{match['part'] or 0}{power}")
    return f"{number:.15g}" if isfinite(number) else "1e999"
