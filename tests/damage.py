"""Damage to a JSON document, for the tests of hand-ins and of runs."""

import json

from hypothesis import strategies as st

from tests.test_any_input import JSON

AWKWARD = st.sampled_from(["\ud800", "", "=1+1", "<b>\r\n", 10**400, 1e308, [], {}, [99]])


@st.composite
def with_any_value(draw, content):
    """The document with one value, at any depth, replaced."""
    document, rng = json.loads(content), draw(st.randoms(use_true_random=True))
    holder, key = document, rng.choice([*document, *[one for one in document if _holds(document[one])] * 3])
    while _holds(inner := holder[key]) and rng.random() < 0.85:
        holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    holder[key] = draw(JSON | AWKWARD)
    return json.dumps(document).encode()


def _holds(value):
    return isinstance(value, dict | list) and bool(value)
