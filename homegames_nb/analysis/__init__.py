"""Mathematics that knows no game. Chains are networkx DiGraphs with a "probability" on each edge."""

from .exporting import portable
from .finance import (
    NoSingleRate,
    amortisation,
    break_even_rate,
    internal_rate,
    loan_balance,
    loan_payment,
    present_value,
)
from .finance_formulas import as_formula, rate_sensitivity
from .flows import economy_graph, flow_graph
from .formula import Formula, Quantity
from .leads import mean_lead
from .markov import distance, expected_steps, stationary

__all__ = [
    "Formula",
    "NoSingleRate",
    "Quantity",
    "amortisation",
    "as_formula",
    "break_even_rate",
    "distance",
    "economy_graph",
    "expected_steps",
    "flow_graph",
    "internal_rate",
    "loan_balance",
    "loan_payment",
    "mean_lead",
    "portable",
    "present_value",
    "rate_sensitivity",
    "stationary",
]
