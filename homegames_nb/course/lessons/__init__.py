"""A module for each lesson, whose LESSON is what its notebook in notebooks/course/ shows."""
