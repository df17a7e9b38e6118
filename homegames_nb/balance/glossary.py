"""Explains the rule numbers and the settings that a page names."""

import re
from collections.abc import Iterator, Sequence

from ..engine import Definition
from ..engine.rulebook import is_ruling
from .pages import Grid, Part, Text

LONGEST = 150  # Characters of a rule's text.


def rule_words(definition: Definition, number: str) -> str:
    """Whose a numbered rule is, and how it begins; or the short name of a rule in the ledger."""
    if number not in definition.rulebook.rules:
        return definition.flows.get(number, "")
    text = " ".join(re.sub(r"\*\*\[.*?]\*\*|[*`]", "", definition.rulebook.rules[number]).split())
    whose = "Our ruling" if is_ruling(number) else "The designer's rule"
    return f"{whose}: {text if len(text) <= LONGEST else text[:LONGEST].rpartition(' ')[0] + ' …'}"


def glossary(definition: Definition, parts: Sequence[Part]) -> Iterator[Part]:
    cells = [
        cell for part in parts if isinstance(part, Grid) for row in (part.columns, *part.rows) for cell in row
    ]
    texts = [part.words if isinstance(part, Text) else part for part in parts if isinstance(part, Text | str)]
    page = "\n".join([*texts, *cells])
    words = {*re.findall(r"\w+", page)}
    meanings = {
        number: rule_words(definition, number) for number in definition.rulebook.rules if number in words
    }
    meanings |= {
        name: f"A setting: {one.description}"
        for name, one in definition.settings.items()
        if name in words and ("_" in name or f"{name} =" in page)
    }
    if rows := [[name, meaning] for name, meaning in meanings.items() if meaning not in cells]:
        yield Grid(["Named above", ""], rows)
