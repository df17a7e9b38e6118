"""Rules that a variant can replace, and how the replacement comes to run in the original's place.

A game that nobody has varied calls its rules directly. When a variant is made, each rule that it replaces is
**diverted**: from then on that function first looks in its state's `house_rules`. The function object stays the same,
so every import, dispatch table and `partial` that holds it follows.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from functools import update_wrapper, wraps
from html import escape
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from .errors import HomegamesError, RulesError, unknown

Rule = Callable[..., Any]
F = TypeVar("F", bound=Rule)

MOST_STEADY = 4096  # Answers kept for one configuration.

_CITED = re.compile(r"([RG])(\d+)(?:-[RG](\d+))?")
_house_rule_calls = 0  # Lets `steady` tell whether a house rule had a say in an answer.


def _diverted(*arguments: Any, _in_force: Rule, **keywords: Any) -> Any:
    return _in_force(*arguments, **keywords)


async def _diverted_step(*arguments: Any, _in_force: Rule, **keywords: Any) -> Any:
    return await _in_force(*arguments, **keywords)


def replaceable(rule: F) -> F:
    """Let a variant replace this rule: a function or a method whose first argument is the state, or the set-up."""
    if not isinstance(rule, FunctionType):
        raise RulesError("Put @replaceable directly above the `def` of a rule, under any other decorator.")
    stand_alone = not rule.__closure__  # Otherwise its code could not be exchanged later.
    marked = FunctionType(
        (rule if stand_alone else _diverted).__code__, rule.__globals__, None, rule.__defaults__
    )
    marked.__kwdefaults__ = rule.__kwdefaults__
    update_wrapper(marked, rule)
    vars(marked)["original"] = rule
    if not stand_alone:
        divert(marked)
    return cast(F, marked)


def is_marked(thing: object) -> bool:
    return isinstance(thing, FunctionType) and "original" in vars(thing)


def original(rule: Rule) -> Rule:
    """The rule as it was written, whatever variant calls it."""
    return cast(Rule, vars(rule)["original"]) if is_marked(rule) else rule


def divert(rule: Rule) -> None:
    """Make a marked rule look for a house rule of its name at each call."""
    name, usual = rule.__name__, original(rule)
    signature = inspect.signature(usual)
    first, count = next(iter(signature.parameters)), len(signature.parameters)

    def in_force(*arguments: Any, **keywords: Any) -> Any:
        state = arguments[0] if arguments else keywords[first]
        if (house_rule := state.house_rules.get(name)) is None:
            return usual(*arguments, **keywords)
        _count_a_call(name, state._ran)
        if len(arguments) < count:  # It may have other names for its arguments, and no defaults.
            bound = signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            arguments, keywords = bound.args, bound.kwargs
        return house_rule(*arguments, **keywords)

    assert isinstance(rule, FunctionType)
    rule.__kwdefaults__ = {**(rule.__kwdefaults__ or {}), "_in_force": in_force}
    rule.__code__ = (_diverted_step if inspect.iscoroutinefunction(usual) else _diverted).__code__


def _count_a_call(name: str, ran: set[object] | None) -> None:
    global _house_rule_calls
    _house_rule_calls += 1
    if ran is not None:
        ran.add(name)


def rules_in(*places: ModuleType | type) -> tuple[Rule, ...]:
    """The marked functions and methods that these modules define, in the order in which they are written."""
    return tuple(
        rule
        for place in places
        for rule in marked_among(vars(place).values())
        if rule.__module__ == (place.__name__ if isinstance(place, ModuleType) else place.__module__)
    )


def marked_among(things: Iterable[object]) -> Iterator[Rule]:
    """Those that are marked, and the marked methods and properties of those that are classes."""
    for thing in list(things):
        for member in vars(thing).values() if isinstance(thing, type) else (thing,):
            if is_marked(rule := member.fget if isinstance(member, property) else member):
                yield cast(Rule, rule)


def sentence(rule: Rule) -> str:
    """The first paragraph of a rule's docstring, on one line."""
    return " ".join((inspect.getdoc(rule) or "").partition("\n\n")[0].split())


def cited(rule: Rule) -> list[str]:
    """The numbers that open a rule's docstring: "R3-R5, G2: ..." cites R3, R4, R5 and G2."""
    return [
        f"{letter}{number}"
        for letter, first, last in _CITED.findall(sentence(rule).partition(":")[0])
        for number in range(int(first), int(last or first) + 1)
    ]


def form_of(name: str, rule: Rule) -> str:
    """How a replacement's first line goes."""
    signature = inspect.signature(rule)
    plain = [
        each.replace(annotation=each.empty, default=each.empty) for each in signature.parameters.values()
    ]
    return f"{'async ' * inspect.iscoroutinefunction(rule)}def {name}{inspect.Signature(plain)}"


def check_replacement(name: str, rule: Rule, replacement: Any) -> None:
    parameters = inspect.signature(rule).parameters.values()
    placed = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    named = {each.name: None for each in parameters if each.kind is each.KEYWORD_ONLY}
    try:
        inspect.signature(replacement).bind(*placed, **named)
        fits = inspect.iscoroutinefunction(replacement) == inspect.iscoroutinefunction(rule)
    except (TypeError, ValueError):
        fits = False
    if not fits:
        raise HomegamesError(
            f"The rule {name} must be replaced by a function of the form `{form_of(name, rule)}`."
        )


class NoSuchRule(HomegamesError, KeyError):
    __str__ = HomegamesError.__str__


class Rules(dict[str, Rule]):
    """A game's rules by name. In a notebook it shows as a table of their forms and meanings."""

    def __missing__(self, name: str) -> Rule:
        raise NoSuchRule(unknown("rule", name, self))

    def __repr__(self) -> str:
        return "\n".join(f"{form_of(name, rule)}\n    {sentence(rule)}" for name, rule in self.items())

    def _repr_html_(self) -> str:
        cell = '<td style="text-align:left">'
        rows = "".join(
            f"<tr>{cell}<code>{escape(form_of(name, rule))}</code></td>{cell}{escape(sentence(rule))}</td></tr>"
            for name, rule in self.items()
        )
        return f'<table class="mathjax_ignore">{rows}</table>'


class Steady(dict[Any, Any]):
    """What `steady` functions have answered under these settings. A copy starts empty."""

    def __init__(self, settings: object) -> None:
        self.settings = settings

    def __reduce__(self) -> tuple[Any, ...]:
        return Steady, (self.settings,)


def steady(reckoning: F) -> F:
    """Remember a function of a state that, as the rules are written, goes by settings, tables and seats alone.

    Bots gather a rule's numbers with it. A house rule may go by anything, so no answer that used one is kept.
    """

    @wraps(reckoning)
    def remembered(state: Any, *arguments: Any) -> Any:
        kept, key = state._steady, (reckoning, arguments)
        if kept.settings is not state.settings:  # A shock has changed them.
            return reckoning(state, *arguments)
        if (answer := kept.get(key, kept)) is kept:
            calls = _house_rule_calls
            answer = reckoning(state, *arguments)
            if calls == _house_rule_calls and len(kept) < MOST_STEADY:
                kept[key] = answer
        return answer

    return cast(F, remembered)
