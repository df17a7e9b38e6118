"""The most that Cul de Sac's bank would give, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, round_ends
from ...engine import Game


def spending_everything(game: Game) -> list[Point]:
    """R10, R12: the bank only tops cash up, so whatever is left over is lost."""
    most = game.formula("bank_money")
    rounds = range(1, max(map(len, game.view("public").face_down)) + 1)
    return [(number, most.at(T=number + 1)) for number in rounds]


def from_the_bank(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    gifts = [one for one in game.all_transfers() if one.rule in ("R10", "R12") and one.unit == "cash"]
    for end in round_ends(game, seats, since, "cash"):
        yield (
            end.round,
            sum(one.amount for one in gifts if one.target == end.holder and one.round <= end.round),
        )


TOP_UPS = Prediction(
    title="Money from the bank, against a player who always spends everything",
    x="Round",
    y="Dollars so far",
    formula=spending_everything,
    observe=from_the_bank,
)
THEORY = {"top_ups": TOP_UPS}
