"""A module for each game, whose QUESTIONS are its three."""
