"""Mansion's lab questions."""

from ..hypotheses import Question

QUESTIONS = (
    Question(
        hypothesis="Width 3 dominates: wider houses lose, so the choice of width is dead.",
        test="One bot builds four rooms to a floor among three that build three. Five wide is not tried.",
        bots=["roomy", "sensible", "sensible", "sensible"],
        measure="edge:roomy",
        side="below",
        margin=0.05,
        rulings=[("limited_materials", False), ("rotate_start", False)],
        players=3,
        games=160,
    ),
    Question(
        hypothesis="A fixed Starting Player wins more than a fair share, and rotation removes the edge.",
        test="The first seat's edge is compared on the same deals, with a fixed and a rotating Starting Player.",
        bots=["sensible"] * 4,
        measure="first_seat",
        settings={"rotate_start": False},
        change={"rotate_start": True},
        side="below",
        margin=0.05,
        rulings=[("limited_materials", False), ("early_trading", False)],
        players=3,
        games=80,
    ),
    Question(
        hypothesis="Ties pay so well that everyone bidding 1 on each material is hard to beat.",
        test="One bot bids for what it needs at a table of three that bid 1 on everything. It should gain nothing.",
        bots=["sensible", "penny", "penny", "penny"],
        measure="edge:sensible",
        side="below",
        threshold=0.05,
        margin=0.03,
        rulings=[("limited_materials", False), ("rotate_start", False)],
        players=3,
        games=160,
    ),
)
