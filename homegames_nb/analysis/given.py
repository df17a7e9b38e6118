"""Numbers, and lists of them, in the forms in which people have them."""

from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from math import isfinite
from numbers import Real
from typing import Any

from ..engine.errors import HomegamesError


def number(value: Any, name: str) -> Any:
    """A finite number or a sympy expression. A Decimal becomes a float, since it will mix with no other kind."""
    if isinstance(value, Decimal) and value.is_finite():
        value = float(value)
    if hasattr(type(value), "_sympy_") and hasattr(value, "free_symbols"):  # A Formula.
        value = value._sympy_()
    if hasattr(value, "free_symbols"):
        if getattr(value, "is_finite", False) is not False and str(value) != "nan":
            return value
    elif isinstance(value, Real) and not isinstance(value, bool) and isfinite(value):
        return value
    raise HomegamesError(f"The {name} must be a number or a sympy expression, not {value!r}.")


def in_order(values: Any, name: str) -> list[Any]:
    """The items of a list, or the cells of a table that has one row or one column."""
    shape: tuple[int, ...] = getattr(values, "shape", ())
    if len(shape) > 1:
        if sorted(shape)[-2] > 1:
            raise HomegamesError(
                f"The {name} are a table of {shape[0]} by {shape[1]}. Give one row or one column."
            )
        import numpy as np

        return list(np.asarray(values, dtype=object).ravel())
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | bytearray | Mapping | Set):
        raise HomegamesError(f"Give the {name} as a list, in order, not as a {type(values).__name__}.")
    return list(values)
