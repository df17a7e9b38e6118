"""What a step of a decision offers, by name, and how an answer is made to use that or to do without."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any, NamedTuple

from ..engine import Allocation, Amount, Choose, Decision, Form, Subset

MOST_NAMED = 12  # More names than this in one place are a list of things, such as cards, and not of rules.

Wanted = Callable[[Any], bool]  # Of an option, an item or a target.
Pick = Callable[[Choose[Any], Sequence[Any]], Any]  # Chooses among some of a decision's options.


def fields_of(value: Any) -> list[tuple[str, Any]]:
    """Those of a NamedTuple or a dataclass."""
    if hasattr(value, "_fields"):
        return list(zip(value._fields, value, strict=True))
    return [(one.name, getattr(value, one.name)) for one in fields(value)] if is_dataclass(value) else []


def names_in(value: object, field: str = "") -> Iterator[tuple[str, str]]:
    """Each word that an option carries, after the field that holds it."""
    if isinstance(value, str):
        if value and not value.isdigit():
            yield field, str(value.value if isinstance(value, Enum) else value)
    elif isinstance(value, bool):
        if value or not field:
            yield field, field.rpartition(".")[2] or ("yes" if value else "no")
    elif isinstance(value, Enum):
        yield field, value.name.lower()
    elif value is not None and not isinstance(value, int):
        parts = fields_of(value) or ([("", part) for part in value] if isinstance(value, tuple) else [])
        for name, part in parts:
            yield from names_in(part, f"{field}.{name}" if name else field)


def on_offer(decision: Decision[Any]) -> Sequence[Any]:
    """Its options, its items, or its targets."""
    if isinstance(decision, Choose):
        return decision.options
    if isinstance(decision, Subset):
        return decision.items if decision.most else ()
    if isinstance(decision, Allocation) and decision.most:
        return [target for target, limit in decision.limits.items() if limit]
    return ()


def picked(decision: Decision[Any], answer: Any) -> Sequence[Any]:
    """Those of them that an answer takes."""
    if isinstance(decision, Allocation):
        return [target for target, share in answer.items() if share]
    return answer if isinstance(decision, Subset) else [answer] * isinstance(decision, Choose)


def idle_answer(decision: Decision[Any]) -> list[Any]:
    """`[answer]` with the one that does nothing or least, if there is one, and some other too."""
    if isinstance(decision, Choose):
        return [None] * (len(decision.options) > 1 and None in decision.options)
    if isinstance(decision, Amount):
        idle = [None] if decision.may_pass else [*decision.amounts[:1]]
        return idle * (len(decision.amounts) + decision.may_pass > 1)
    if isinstance(decision, Subset):
        return [()] * (decision.least == 0 < decision.most)
    if isinstance(decision, Allocation):
        return [dict.fromkeys(decision.limits, 0)] * (decision.most > 0 and decision.allows({}))
    return [None] * (isinstance(decision, Form) and decision.may_pass)


def is_a_choice(decision: Decision[Any], wanted: Wanted) -> bool:
    """Whether what is wanted can be taken, and also left."""
    offered = on_offer(decision)
    others = [one for one in offered if not wanted(one)]
    room = sum(decision.limits[one] for one in others) if isinstance(decision, Allocation) else len(others)
    return len(others) < len(offered) and room >= getattr(decision, "least", 1)


def taking(decision: Decision[Any], answer: Any, wanted: Wanted, pick: Pick) -> Any:
    """The answer, changed as little as it takes to include something that is wanted."""
    matches = list(filter(wanted, on_offer(decision)))
    if not matches or any(map(wanted, picked(decision, answer))):
        return answer
    if isinstance(decision, Choose):
        return pick(decision, matches)
    if isinstance(decision, Subset):
        return (*answer[: decision.most - 1], matches[0])
    assert isinstance(decision, Allocation)
    return reallocated(decision, answer, matches[0], 1)


def avoiding(decision: Decision[Any], answer: Any, wanted: Wanted, pick: Pick) -> Any:
    if not any(map(wanted, picked(decision, answer))) or not is_a_choice(decision, wanted):
        return answer
    others = [one for one in on_offer(decision) if not wanted(one)]
    if isinstance(decision, Choose):
        return pick(decision, others)
    if isinstance(decision, Subset):
        kept = [item for item in answer if not wanted(item)]
        for item in kept:
            others.remove(item)
        return (*kept, *others[: max(0, decision.least - len(kept))])
    assert isinstance(decision, Allocation)
    for target in filter(wanted, decision.limits):
        answer = reallocated(decision, answer, target, -answer[target])
    return answer


def reallocated(decision: Allocation, answer: Mapping[str, int], target: str, by: int) -> Mapping[str, int]:
    """With more or less on one target. Where the total must be kept, the largest of the others make up for it."""
    shares = {**answer, target: max(0, min(answer[target] + by, decision.limits[target], decision.most))}
    for other in sorted((one for one in shares if one != target), key=lambda one: -shares[one]):
        total = sum(shares.values())
        gap = min(max(total, decision.least), decision.most) - total
        shares[other] = max(0, min(shares[other] + gap, decision.limits[other]))
    return answer if shares == answer else shares


class Option(NamedTuple):
    """One named answer to a step; or with no name, every answer but the one that does nothing."""

    path: str
    name: str = ""

    def __str__(self) -> str:
        return f"{self.path}={self.name}" if self.name else self.path

    def is_in(self, option: object) -> bool:
        return any(name == self.name for _, name in names_in(option))

    def is_open(self, decision: Decision[Any]) -> bool:
        return is_a_choice(decision, self.is_in) if self.name else bool(idle_answer(decision))

    def is_used(self, decision: Decision[Any], answer: Any) -> bool:
        if self.name:
            return any(map(self.is_in, picked(decision, answer)))
        return idle_answer(decision) != [answer]

    def taken(self, decision: Decision[Any], answer: Any, pick: Pick) -> Any:
        if self.name:
            return taking(decision, answer, self.is_in, pick)
        if self.is_used(decision, answer):
            return answer
        if isinstance(decision, Amount):
            return decision.amounts[not decision.may_pass]
        return taking(decision, answer, lambda option: option is not None, pick)

    def avoided(self, decision: Decision[Any], answer: Any, pick: Pick) -> Any:
        if self.name:
            return avoiding(decision, answer, self.is_in, pick)
        return next((idle for idle in idle_answer(decision) if idle != answer), answer)


def options_at(path: str, decision: Decision[Any]) -> dict[Option, str]:
    """Those that are open at a step, each with the field that names it."""
    offered = on_offer(decision)
    carried = Counter(pair for option in offered for pair in set(names_in(option)))
    named = {Option(path, name): (field, count) for (field, name), count in sorted(carried.items())}
    plain = isinstance(decision, Choose)
    found = {
        option: field
        for option, (field, count) in named.items()
        if (count < len(offered) if plain else option.is_open(decision))
    }
    return {Option(path): "", **found} if idle_answer(decision) else found


def worth_listing(found: Mapping[Option, str]) -> list[Option]:
    """Leaves out names of things, fields that are named for things, and a lone name that only means not passing."""
    names = Counter((option.path, field) for option, field in found.items() if option.name)
    everywhere = Counter(option.path for option in found if option.name)
    paths = {option.path for option in found}
    siblings = Counter(path.rpartition(".")[0] for path in paths if "." in path)
    return [
        option
        for option, field in sorted(found.items())
        if siblings[option.path.rpartition(".")[0]] <= MOST_NAMED
        if not option.name or names[option.path, field] <= MOST_NAMED
        if not (option.name and everywhere[option.path] == 1 and Option(option.path) in found)
    ]
