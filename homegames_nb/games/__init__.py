"""The games. Each folder has the same parts: components, state, topics, rules, bots, board and models."""
