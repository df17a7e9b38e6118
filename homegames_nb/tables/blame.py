"""A game judges its tables as a whole. Find which of a user's changes each of its objections is to."""

from collections.abc import Callable, Iterator

from ..engine.definition import Rows
from .changes import Change, Edits

MOST_SUSPECTS = 300


def blamed(edits: Edits, objections: Callable[[Rows], list[str]]) -> Iterator[tuple[Change | None, str]]:
    """Each objection, with the changes that draw the very same one alone. Those are undone to find more."""
    left, standing = edits.changes, objections(edits.after)
    alone = {change: objections(edits.only([change])) for change in left[:MOST_SUSPECTS]}
    traced = {objection for drawn in alone.values() for objection in drawn}
    yield from ((None, objection) for objection in standing if objection not in traced)
    while found := [(change, one) for one in standing for change in left if one in alone.get(change, ())]:
        yield from found
        left = [change for change in left if change not in dict(found)]
        standing = objections(edits.only(left))
