"""The PDF. Typst lays it out from pages.typ, and gets users' words only as data, so that they stay text."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ..catalogue import find_game
from ..drawing.kit import AlsoNeeded, Cards, Chart, Component, Sheet, Tokens
from ..engine import Definition, Game, HomegamesError
from ..engine.configuring import configure
from ..engine.definition import Tables
from ..engine.errors import look_up
from ..engine.explaining import explained
from ..engine.wording import listed, titled
from ..saves.files import PathName, as_path, write_atomically
from .contents import contents, trial_games
from .ink import on_paper

PAPERS = {"A4": "a4", "Letter": "us-letter"}
MOST_PIECES = 3000  # Cards, tokens and sheets.
POKER = (63, 88)  # Millimetres.
LEFT_OUT = re.compile(r"^## Worked examples\n.*?(?=^## |\Z)|\A# .*?\n", re.M | re.S)


def print_and_play(
    game: str | Definition,
    path: PathName,
    *,
    paper: str = "A4",
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | Tables | None = None,
) -> Path:
    """Write one PDF: the rules, cards, board, tokens and money, a score sheet and a playtest form."""
    if (target := as_path(path)).suffix.lower() != ".pdf":
        raise HomegamesError(f"Give a name that ends in .pdf, not {target.name!r}.")
    write_atomically(target, pdf_of(find_game(game), paper, settings, data))
    return target


def pdf_of(
    definition: Definition,
    paper: str,
    settings: Mapping[str, object] | None,
    data: str | PathLike[str] | Tables | None,
) -> bytes:
    import typst

    size = look_up("paper", str(paper).capitalize(), PAPERS)
    configuration = configure(definition, definition.players[-1], settings, data)
    try:
        games = trial_games(configuration)
        box = contents(games)
    except Exception as error:
        raise HomegamesError(f"{definition.title} cannot be printed. {explained(error)}") from error
    if (count := sum(map(_count, box))) > MOST_PIECES:
        raise HomegamesError(
            f"That is {count:,} cards, tokens and sheets to print. The limit is {MOST_PIECES:,}."
        )
    facts = {"paper": size, **_front(games[0], box), "parts": [_part(one) for one in box if _count(one)]}
    try:
        pdf: bytes = typst.compile(
            Path(__file__).with_name("pages.typ"), sys_inputs={"game": json.dumps(facts)}
        )
    except typst.TypstError as error:
        cause = str(error).removeprefix("panicked with: ").replace("\u200b", "")
        raise HomegamesError(f"{definition.title} cannot be printed. {cause}") from None
    return pdf


def _count(component: Component) -> int:
    if isinstance(component, Cards | Tokens):
        return sum(max(0, face.copies) for face in component.faces)
    return component.copies if isinstance(component, Sheet) else int(isinstance(component, Chart))


def _front(game: Game, box: Sequence[Component]) -> dict[str, Any]:
    definition, repair = game.definition, game.definition.repair
    changed = [
        f"{one.description or name}: {game.settings[name]}" + f" ({one.rule})" * bool(one.rule)
        for name, one in definition.settings.items()
        if game.settings[name] != one.default
    ]
    notes = (
        [f"This is our repaired edition. {repair.mends}"] if repair and repair.is_in(game.settings) else []
    )
    notes += [f"These settings take the place of what the rules below say. {'; '.join(changed)}."] * bool(
        changed
    )
    notes += ["Where the rules and an edited card disagree, the card is right."] * game.configuration.edited
    others = [one.words for one in box if isinstance(one, AlsoNeeded)]
    parts = definition.score_parts(game.view(None))[0] if definition.score_parts else ()
    rounds = [f"{titled(definition.round_name)} {number + 1}" for number in range(min(game.round + 2, 12))]
    rules = LEFT_OUT.sub("", definition.rulebook.markdown) or "Its definition has no `rulebook`."
    return {
        "title": definition.title,
        "about": f"{definition.summary} For {definition.player_counts} players."
        + f" Designed by {definition.designer}." * bool(definition.designer),
        "notes": notes,
        "box": [one[0] + f" ({_count(one)})" * (_count(one) > 1) for one in box if _count(one)],
        "needed": listed([*others, "scissors", "pencils"]),
        "rules": _tree(SyntaxTreeNode(MarkdownIt("js-default").parse(rules))),
        "players": game.players,
        "score_rows": [*([titled(str(name)) for name in parts] or rounds), "Final score"],
    }


def _tree(node: SyntaxTreeNode) -> list[Any]:
    """Its kind, its text, and its children."""
    words = "" if node.is_root or node.children else node.content
    return [
        node.tag if node.type == "heading" else node.type,
        _breakable(words),
        list(map(_tree, node.children)),
    ]


def _breakable(words: object) -> str:
    """A word too long for a card may break anywhere."""
    return re.sub(r"\S{24,}", lambda found: "\u200b".join(found[0]), str(words))


def _part(component: Component) -> dict[str, Any]:
    if isinstance(component, Cards | Tokens):
        faces = [
            [_breakable(one.title), list(map(_breakable, one.lines)), one.copies, on_paper(one.picture)]
            for one in component.faces
            if one.copies > 0
        ]
        kind, size = ("cards", POKER) if isinstance(component, Cards) else ("tokens", component[2:])
        return {"kind": kind, "name": component.name, "faces": faces, "size": size}
    if isinstance(component, Sheet):
        *_, width, height = map(float, re.split(r'viewBox="([^"]*)"', component.picture)[1].split())
        return {
            "kind": "sheet",
            **component._asdict(),
            "picture": on_paper(component.picture),
            "wide": width > height,
        }
    assert isinstance(component, Chart)
    cells = [["" if cell is None else _breakable(cell) for cell in row.values()] for row in component.rows]
    return {
        "kind": "chart",
        "name": component.name,
        "headings": list(map(titled, component.rows[0])),
        "rows": cells,
    }
