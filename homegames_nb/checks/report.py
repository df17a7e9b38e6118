"""What `hg.check` found."""

from collections import Counter
from dataclasses import dataclass, field
from html import escape

from .hearing import Hearing

CHECKS = {
    "runs": "The rules and the bots run without error",
    "state": "The state holds what its class declares, each thing once",
    "ends": "Every game ends, with one named ending",
    "answers": "Every decision has a legal answer, which survives JSON",
    "ledger": "Balances equal the ledger's sums",
    "components": "No piece appears or vanishes",
    "citations": "Every cited rule exists",
    "replay": "A fork, an earlier step and a saved game all continue identically",
    "display": "The board, the prompts and the log can be shown",
    "models": "Every graph and formula can be worked out",
    "secrets": "Nothing hidden leaks",
}


class Fault(Exception):
    """A check failed. Raised inside the checks, and never seen by a user."""

    def __init__(self, check: str, message: str) -> None:
        super().__init__(message)
        self.check = check


@dataclass(repr=False)
class Report:
    title: str
    faults: dict[str, str] = field(default_factory=dict)  # The first fault that each check found.
    tried: Counter[str] = field(default_factory=Counter)  # How many cases each check tried.
    stages_run: set[object] = field(default_factory=set)
    hearing: Hearing = field(default_factory=Hearing)
    advice: str = ""  # On something that is allowed, but probably not meant.

    @property
    def ok(self) -> bool:
        return not self.faults

    def rows(self) -> list[tuple[str, str, str]]:
        """For each check: its verdict, what it claims, and the fault or the number of cases."""
        return [
            ("FAILED", claim, self.faults[name])
            if name in self.faults
            else ("ok", claim, f"{self.tried[name]:,} cases")
            if self.tried[name]
            else ("not tried", claim, "nothing to try it on")
            for name, claim in CHECKS.items()
        ]

    @property
    def verdict(self) -> str:
        return f"{self.title} {'passes' if self.ok else 'fails'} its checks. {self.advice}".rstrip()

    def __repr__(self) -> str:
        return "\n".join(
            [self.verdict, *(f"{mark:>10}  {claim}: {more}" for mark, claim, more in self.rows())]
        )

    def _repr_html_(self) -> str:
        cell = '<td style="text-align:left">{}</td>'
        rows = "".join(
            f"<tr>{''.join(cell.format(escape(text)) for text in row)}</tr>" for row in self.rows()
        )
        return f'<div class="mathjax_ignore"><b>{escape(self.verdict)}</b><table>{rows}</table></div>'
