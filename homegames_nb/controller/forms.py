"""A decision as plain data, from which the page draws its buttons and fields."""

from collections.abc import Mapping
from typing import Any

from ..engine import Allocation, Amount, Choose, Decision, Form, HomegamesError, Subset
from ..engine.answers import plain
from ..mechanisms.haggling import OfferTopic


def describe(decision: Decision[Any]) -> dict[str, Any]:
    common: dict[str, Any] = {
        "topic": str(decision.topic),
        "prompt": decision.prompt,
        "rule": decision.wording.rule,
        "tip": decision.wording.tip,
        "why": decision.wording.why,
        "feeds": decision.wording.feeds,
        # Whether the rules may refuse what the page's own limits allow.
        "judged": bool(getattr(decision, "objection", None))
        or type(decision) not in (Amount, Subset, Allocation, Choose, Form),
    }
    if isinstance(decision, Choose):
        return common | {"kind": "choose", "options": [_option(decision, one) for one in decision.options]}
    if isinstance(decision, Amount | Subset):
        common["initial"] = plain(decision.initial)
    if isinstance(decision, Amount):
        amounts = decision.amounts
        span = {"low": amounts[0], "high": amounts[-1], "step": amounts.step} if amounts else None
        passing = decision.label(None).text if decision.may_pass else None
        return common | {"kind": "amount", "range": span, "pattern": decision.pattern, "pass": passing}
    if isinstance(decision, Subset):
        items = [_option(decision, item) for item in decision.items]
        return common | {"kind": "subset", "options": items, "least": decision.least, "most": decision.most}
    if isinstance(decision, Allocation):
        targets = [_option(decision, target) | {"limit": limit} for target, limit in decision.limits.items()]
        return common | {
            "kind": "allocation",
            "options": targets,
            "least": decision.least,
            "most": decision.most,
            "taken": list(decision.taken),
            "most_targets": decision.most_targets,
        }
    if isinstance(decision, Form):
        passing = decision.label(None).text if decision.may_pass else None
        fields = [describe(field) | _start(decision.initial, name) for name, field in decision.fields.items()]
        terms = decision.topic.terms._asdict() if isinstance(decision.topic, OfferTopic) else None
        return common | {"kind": "form", "fields": fields, "pass": passing, "terms": plain(terms)}
    raise HomegamesError(f"The table cannot show a decision of the kind {type(decision).__name__}.")


def _start(initial: Mapping[str, Any], name: str) -> dict[str, Any]:
    """A field that may be passed starts as a pass, unless its form gives it an answer."""
    return {"skipped": True} if initial.get(name) is None else {"initial": plain(initial[name])}


def _option(decision: Decision[Any], option: object) -> dict[str, Any]:
    return {"answer": plain(option), **decision.label(option)._asdict()}
