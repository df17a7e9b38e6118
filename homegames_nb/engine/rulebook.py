"""A game's rules.md: its "How to play", the designer's rules (R) and our rulings (G)."""

import re
from dataclasses import dataclass
from functools import cached_property

_RULE = re.compile(r"^- ([RG]\d+)\. (.*(?:\n +\S.*)*)", re.MULTILINE)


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
        return self.section("How to play")

    def _repr_markdown_(self) -> str:
        return self.markdown.replace("$", r"\\$")


def is_ruling(rule: str) -> bool:
    """Whether the rule is ours, filling a gap in the designer's."""
    return re.fullmatch(r"G\d+", rule) is not None
