"""The Money Pit's lab questions."""

from ....engine import Game
from ....engine.walking import happenings
from ....games.money_pit.events import WorkForced
from ....games.money_pit.state import MoneyPit
from ...gauges import Gauge, seats_of
from ..hypotheses import Question
from ..swaps import result_with


def gain_from_hogging(game: Game) -> float | None:
    seat = seats_of(game, "hog")[0]
    honest = result_with(game, seat, "mender")
    return game.result.share(seat) - honest.share(seat) if game.result and honest else None


def bedroom_lead(game: Game) -> float | None:
    """Finishes for each bedroom builder, less finishes for each other builder, where there are both."""
    pit: MoneyPit = game.view(None)
    bedrooms = [seat for seat in pit.seats if pit.houses[seat].plan == "bedroom"]
    others = [seat for seat in pit.seats if seat not in bedrooms]
    if not bedrooms or not others:
        return None
    return (pit.finisher in bedrooms) / len(bedrooms) - (pit.finisher in others) / len(others)


def forced_rounds(game: Game) -> float:
    return len(happenings(game, WorkForced)) / game.round


QUESTIONS = (
    Question(
        hypothesis="Keeping the worst plumbing on purpose keeps the plumber from rivals who need water for a "
        "kitchen, bathroom or hot tub, and beats honest mending.",
        test="Each deal is played twice, with a bedroom builder who leaves its pipes broken and bids to keep "
        "workers, and with one who mends. The rivals pick plans at random. Only wins are compared, not how long "
        "the rivals wait.",
        bots=["hog", "sensible", "sensible", "sensible"],
        measure=Gauge("The hog's win share less an honest mender's", gain_from_hogging, "rate"),
        side="above",
        margin=0.05,
        rulings=[("worst_by", "lacking appliances"), ("workers_move_on", True)],
        players=2,
        games=100,
    ),
    Question(
        hypothesis="The plans are unequal: the bedroom needs no plumber, and is finished first far more often "
        "than the others.",
        test="Like bots pick plans at random. In games with a bedroom and another plan, a bedroom builder's chance "
        "of finishing first should be over 15 points higher, which is about double at a table of four. The other "
        "three plans are pooled, and the cause is not tested.",
        bots=["sensible"] * 4,
        measure=Gauge("A bedroom's chance of finishing first less another plan's", bedroom_lead, "rate"),
        side="above",
        threshold=0.15,
        margin=0.05,
        rulings=[("worst_by", "lacking appliances"), ("near_misses", 40)],
        players=3,
        games=200,
    ),
    Question(
        hypothesis="Passing is safe while income keeps coming, so cautious players stall, and the rule that forces "
        "work after everyone has passed drives much of the game.",
        test="Four bots pass rather than build with under $4,000. Much of the game is taken as over a fifth of the "
        "rounds being forced; half is the most possible. Whether caution wins is not tested.",
        bots=["cautious"] * 4,
        measure=Gauge("Share of rounds in which nobody may pass", forced_rounds, "rate"),
        side="above",
        threshold=0.2,
        margin=0.05,
        rulings=[("near_misses", 40), ("disasters_spread", False)],
        players=2,
        games=100,
    ),
)
