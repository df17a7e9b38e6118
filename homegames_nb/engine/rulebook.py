"""A game's rules.md: its "How to play", the designer's rules (R) and our rulings (G)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_RULE = re.compile(r"^- ([RG]\d+)\. (.*(?:\n +\S.*)*)", re.MULTILINE)

AMENDED = "**[the original rule, which this variant replaces in whole or in part]**"


class Change(NamedTuple):
    """Something that a variant changes, and the numbered rules that it bears on."""

    words: str
    numbers: Sequence[str] = ()


@dataclass(frozen=True)
class Rulebook:
    markdown: str = ""

    @cached_property
    def rules(self) -> dict[str, str]:
        """Each rule's text, by its number."""
        return {number: re.sub(r"\n {1,2}", "\n", text) for number, text in _RULE.findall(self.markdown)}

    def section(self, heading: str) -> str:
        """The Markdown under a second-level heading, or nothing if there is none."""
        found = re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", self.markdown, re.M | re.S)
        return found[1].strip() if found else ""

    @property
    def how_to_play(self) -> str:
        """That section; or in a text with no sections, all of it."""
        return self.section("How to play") if "\n## " in f"\n{self.markdown}" else self.markdown.strip()

    def amended(self, changes: Sequence[Change]) -> "Rulebook":
        """With a variant's changes at the head of "How to play", and a mark on each rule that they bear on."""
        markdown, heading = self.markdown, "## How to play\n"
        for number in {number for change in changes for number in change.numbers}:
            markdown = re.sub(
                rf"^- {number}\. (?!{re.escape(AMENDED)})", rf"\g<0>{AMENDED} ", markdown, flags=re.M
            )
        lines = "".join(f"**In this variant:** {change.words}\n\n" for change in changes)
        return Rulebook(
            (markdown if heading in markdown else heading + markdown).replace(heading, heading + lines, 1)
        )

    def _repr_markdown_(self) -> str:
        return self.markdown.replace("$", r"\\$")


def is_ruling(rule: str) -> bool:
    """Whether the rule is ours, filling a gap in the designer's."""
    return re.fullmatch(r"G\d+", rule) is not None
