"""How far one bot finishes ahead of the others, which takes fewer games to see than its share of the wins."""

from typing import Any, NamedTuple

from ..engine import HomegamesError


class Lead(NamedTuple):
    points: float
    give_or_take: (
        float  # Two standard errors. Games that share a seed count as one, since they are not independent.
    )

    def __str__(self) -> str:
        return f"{self.points:+,.1f} ± {self.give_or_take:,.1f}"


def mean_lead(results: Any, bot: str) -> Lead:
    """The bot's score less its rivals' mean, over a simulation's `.results`."""
    if not hasattr(results, "filter"):
        raise HomegamesError("Give the table of a simulation's results: run.results.")
    scores, mine = results.filter(like="score_"), (results.filter(like="bot_") == bot).to_numpy()
    if not (len(mine) and mine.any(axis=1).all()) or mine.all(axis=1).any():
        raise HomegamesError(f"Every game needs both {bot!r} and some other bot, to compare them.")
    leads = scores.where(mine).mean(axis=1) - scores.mask(mine).mean(axis=1)
    if "seed" in results:
        leads = leads.groupby(results["seed"].to_numpy()).mean()
    return Lead(float(leads.mean()), float(2 * leads.sem()))
