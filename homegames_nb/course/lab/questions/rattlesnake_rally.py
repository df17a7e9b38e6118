"""Rattlesnake Rally's lab questions."""

from ..hypotheses import Question

QUESTIONS = (
    Question(
        hypothesis="Racing for time is a dead strategy: the bonus buys too few parts, so a driver who chases only "
        "flags beats one who chases the clock.",
        test="Two bots that ignore the clock race two that take the fastest route while the bonus is in reach. "
        "The flag chasers should win more than a fair share. A mix of the two styles is not tried.",
        bots=["flagger", "speedster", "flagger", "speedster"],
        measure="edge:flagger",
        side="above",
        margin=0.05,
        rulings=[("mechanic_price", 2), ("may_push", True)],
        players=2,
        games=200,
    ),
    Question(
        hypothesis="The first Mechanic has an edge, from earlier free parts and, in a short game, more turns in "
        "the role.",
        test="Four like bots play, and the first Mechanic should win more than a fair share. The two causes are "
        "not told apart.",
        bots=["sensible"] * 4,
        measure="first_seat",
        side="above",
        margin=0.05,
        rulings=[("mechanic_price", 2), ("waiting_money", 5)],
        players=3,
        games=200,
    ),
    Question(
        hypothesis="Parts burn faster than cash comes in to replace them, so a Mechanic who refuses every deal "
        "starves the rivals and wins more.",
        test="One bot refuses every deal as Mechanic, among three that haggle and otherwise play alike. Only wins "
        "are counted, not how short of parts the rivals run.",
        bots=["miser", "sensible", "sensible", "sensible"],
        measure="edge:miser",
        side="above",
        margin=0.05,
        rulings=[("mechanic_price", 2), ("counter_offers", False)],
        players=3,
        games=200,
    ),
)
