"""A short lesson on TITLE. Show it in a notebook with `hg.lesson("lesson.py")`.

After a change, here or in the game, `homegames check lesson.py` tries its answers.
"""

from pathlib import Path

import homegames_nb as hg
from homegames_nb.course import (
    Chart,
    Explain,
    Expression,
    Lesson,
    Mistake,
    Number,
    Position,
    Predict,
    Prediction,
    Symbol,
    round_ends,
)

GAME = Path(__file__).parent / "NAME.py"


def opening():
    """The seed gives every student the same deal."""
    return hg.new_game(GAME, players=2, seed=1)


SETTINGS = opening().settings
START, WAGE, ROUNDS = SETTINGS["start_cash"], SETTINGS["wage"], SETTINGS["rounds"]

SCORES = Prediction(
    title="Your score, beside that of a player who never buys",
    x="Round",
    y="Score",
    formula=lambda game: [(number, START + WAGE * number) for number in range(1, ROUNDS + 1)],
    observe=lambda game, seats, since: [
        (one.round, one.value) for one in round_ends(game, seats, since, "score")
    ],
)

LESSON = Lesson(
    name="NAME",
    title="Does buying pay?",
    positions={
        "opening": Position(
            game=opening,
            seats=["human", "sensible"],
            summary="Buy cards, which earn every round. **The most cash and cards, less debt, wins.**",
        )
    },
    charts={"scores": Chart(SCORES, "opening")},
    exercises={
        "guess": Predict(
            prompt="Who ends with more: a player who buys cards, or one who saves every wage?",
            options=["The buyer", "The saver"],
        ),
        "saver": Number(
            title="The saver's score",
            prompt=f"You start with ${START}, and earn ${WAGE} in each of {ROUNDS} rounds. If you never buy or "
            "borrow, what is your final score?",
            answer=START + WAGE * ROUNDS,
            mistakes=[
                Mistake(
                    WAGE * ROUNDS, "Forgot the starting cash", "That is the wages. What did you start with?"
                )
            ],
            hints=["Add all the wages to what you start with."],
            why="That is where the chart's line ends.",
        ),
        "profit": Expression(
            title="A card's profit",
            prompt="A card earns something each round, and is worth something at the end. Write a formula for "
            "what you gain by buying it.",
            symbols={
                "c": Symbol("its cost", 1, 20, example=8, unit="dollars"),
                "w": Symbol("its worth at the end", 0, 20, example=5, unit="dollars"),
                "e": Symbol("what it earns each round", 0, 5, example=2, unit="dollars"),
                "n": Symbol("rounds left", 1, 12, example=4, unit="rounds"),
            },
            answer="w + e*n - c",
            mistakes=[Mistake("w + e*n", "Forgot the cost", "That is what it brings in. What did it cost?")],
            hints=["Add what it brings in, and take away what you paid."],
            why="The fewer rounds are left, the less a card is worth buying.",
        ),
        "advice": Explain(prompt="When should a player stop buying? Use your formula, and your own game."),
    },
)
