"""What to call a table in a cell."""

from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from ..engine import HomegamesError

_tables: WeakValueDictionary[int, Any] = WeakValueDictionary()
_numbers = count(1)


def numbered(widget: Any) -> int:
    _tables[number := next(_numbers)] = widget
    return number


def table(number: int) -> Any:
    """A table that this kernel has opened, counting from 1, for one that no variable holds."""
    if number not in list(_tables):
        raise HomegamesError(
            f"There is no table {number!r}. Open one with hg.play, and click Python in its lens."
        )
    return _tables[number]


def name_of(number: int) -> str:
    """A variable of the notebook's that holds the table, if there is one."""
    from IPython.core.getipython import get_ipython

    variables = getattr(get_ipython(), "user_ns", {})
    holding = (name for name, thing in list(variables.items()) if thing is _tables[number] and name[0] != "_")
    return next(holding, f"hg.table({number})")
