"""Procedures that several games share, each written once as a rule to be awaited."""
