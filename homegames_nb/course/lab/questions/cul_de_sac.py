"""Cul de Sac's lab questions."""

from ..hypotheses import Question

QUESTIONS = (
    Question(
        hypothesis="Height dominates: stacking one room on each floor, wood low and stone high, beats flat "
        "homes of stone and pipe in over 70% of games.",
        test="One tower builder plays three bots that stay on the ground floor, and must beat them all. "
        "Homes that mix height with pipes are not tried.",
        bots=["tower", "bungalow", "bungalow", "bungalow"],
        measure="wins:tower",
        side="above",
        threshold=0.7,
        margin=0.05,
        rulings=[("overhang", False), ("floor_cards", True)],
        players=2,
        games=200,
    ),
    Question(
        hypothesis="The top-up makes saving pointless: spending down to $0 in each round beats any way of saving.",
        test="One bot keeps $2 back until the end is near, among three that spend everything. It must win less "
        "than a fair share. No other way of saving is tried, such as hoarding more than the top-up.",
        bots=["saver", "sensible", "sensible", "sensible"],
        measure="edge:saver",
        side="below",
        margin=0.05,
        rulings=[("clockwise_picks", True), ("one_room", True)],
        players=3,
        games=160,
    ),
    Question(
        hypothesis="The offer market fails. Two players must take each other's offers, so the lowest legal offer "
        "is always best; with more, rivals can starve the leader of rooms.",
        test="Two bots each put their whole offer on one room, one the highest total and one the lowest. The "
        "high offerer must win less than a fair share. Offers in between, and starving the leader, are left out.",
        bots=["generous", "earnest"],
        measure="edge:generous",
        side="below",
        margin=0.05,
        rulings=[("one_room", True), ("pipe_awards", "single")],
        players=4,
        games=160,
    ),
)
