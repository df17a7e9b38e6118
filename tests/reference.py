"""Makes docs/reference.md from the docstrings. `python -m tests.reference` writes it."""

import inspect
import re
from pathlib import Path

from homegames_nb import analysis, engine, mechanisms, tables
from homegames_nb.drawing import kit, parts

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
SECTIONS = {
    "The state": (engine, "State SetUp Currency Track Private Deck Hand Unseen Dice Chance"),
    "Decisions": (
        engine,
        "Decision Choose Amount Subset Allocation Form Plan carry_out Sealed Privately Topic Label",
    ),
    "The definition": (engine, "Definition Ending GameOver Event Measure Repair setting replaceable"),
    "Parts": (mechanisms, " ".join(mechanisms.__all__)),
    "Tables": (tables, "TableSet TableError"),
    "Formulas": (analysis, "Formula Quantity"),
    "Boards": (parts, " ".join(parts.__all__)),
    "Printing": (kit, "Face Cards Tokens Sheet Chart AlsoNeeded cards_from facts counters markers spaces"),
}
WITH_METHODS = "State SetUp Deck Hand Dice Chance Decision Amount Plan Market Loans Vote Formula"
INTERNAL = "copy masked unseen back admits ready seen_through wording pattern accept after reseed"


def signature(thing):
    try:
        found = [one for one in inspect.signature(thing).parameters.values() if one.name != "self"]
    except (TypeError, ValueError):
        return ""
    plain = inspect.Signature([one.replace(annotation=one.empty) for one in found])
    return re.sub(r"=(<.*?>|\(Ending.*?\),\))", "=...", str(plain))


def words(thing):
    text = vars(thing).get("__doc__") if inspect.isclass(thing) else thing.__doc__
    made_up = not text or text.startswith(f"{getattr(thing, '__name__', '')}(")
    return "" if made_up else " ".join(text.split())


def entry(name, thing):
    return (
        f"`{'await ' * inspect.iscoroutinefunction(thing)}{name}{signature(thing)}` {words(thing)}".rstrip()
    )


def methods(kind):
    for name, member in vars(kind).items():
        public = name[0] != "_" and name not in INTERNAL.split()
        if public and (inspect.isfunction(member) or isinstance(member, property)):
            yield f"  - {entry(f'.{name}', member)}"


def page():
    lines = [
        "# Reference",
        "",
        "The names with which [your own game](own-game.md) is written, from their docstrings.",
    ]
    for title, (module, names) in SECTIONS.items():
        lines += ["", f"## {title}", "", f"From `{module.__name__}`.", ""]
        for name in names.split():
            lines.append(f"- {entry(name, thing := getattr(module, name))}")
            lines += methods(thing) if name in WITH_METHODS.split() else []
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
