"""Mathematics that knows no game. Chains are networkx DiGraphs with a "probability" on each edge."""

from .finance import loan_payment
from .flows import flow_graph
from .formula import Formula, Quantity
from .markov import distance, expected_steps, stationary

__all__ = ["Formula", "Quantity", "distance", "expected_steps", "flow_graph", "loan_payment", "stationary"]
