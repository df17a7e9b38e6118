"""R46: one square of a reputation board. The rules that change it are in market.py."""

from typing import NamedTuple

COMMENDATION, COMPLAINT = 1, -1


class Reputation(NamedTuple):
    score: int = 0
    locked: bool = False
    piled: int = 0  # R51: the opposite cubes on a locked square.

    def __str__(self) -> str:
        score = f"{self.score:+}".replace("-", "−") if self.score else "0"
        return f"{score} locked, {self.piled} against" if self.locked else score
