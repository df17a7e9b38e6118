"""Archideck's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.topics import Labeller, Prompt
from ...engine.wording import counted, listed
from . import components
from .components import MATERIAL, PRODUCTION, Card, cards_in_words
from .prices import cost_of, discount_ready, in_force, spare_first
from .state import PLAY, PLAY_MATERIALS, UPGRADE, USE, Move, Scrap, Street, hand_target

EFFECTS = {
    components.DRAW: "Draw {} more each turn",
    components.WEATHERPROOF: "Rivals draw {} fewer",
    components.TOOLKIT: "Upgrade any card of enough VP",
    components.COMPOST: "Trash a card from your hand",
    components.CODES: "Limits rivals' structures",
    components.CONVERT: "Any unit for a named material",
    components.DISCOUNT: "A purchase costs {} less",
    components.RECOVER: "Take back a discard",
    components.KEEP: "{} can stay through clean-up",
}


def effect_in_words(card: Card) -> str:
    if card.kind is PRODUCTION:
        return f"1 material makes {counted(card.amount, 'unit')}"
    return EFFECTS[card.effect].format(card.amount) if card.effect else ""


def cost_in_words(card: Card, units: int) -> str:
    named = f", with {listed(card.needs).lower()}" if card.needs else ""
    return counted(units, "unit") + named


def described(card: Card) -> str:
    facts = [f"{card.name} ({card.kind})", f"Costs {cost_in_words(card, card.cost)}"]
    if card.below:
        facts.append(f"Trashes a {card.below}")
    if card.kind is not MATERIAL:
        facts += [f"{card.operating} to put in play", f"{card.points} VP", effect_in_words(card)]
    return ". ".join(filter(None, facts)) + "."


def stack_spot(name: str) -> str:
    return f"stack-{name}"


def hand_spot(name: str) -> str:
    return f"hand-{name}"


def yard_spot(seat: int, name: str) -> str:
    return f"yard-{seat}-{name}"


def summary(view: Street, seat: int) -> str:
    """The plan so far."""
    orders = [order.card for order in view.yards[seat].orders]
    return f"{counted(view.units[seat], 'unit')} to spend" + (
        f"; ordered {cards_in_words(orders)}" if orders else ""
    )


def _move(view: Street, _: None, step: Move | None) -> Label:
    if step is None:
        return Label("End the turn", "unspent units wait until clean-up")
    if step == PLAY_MATERIALS:
        return Label("Play all materials", "each gives 1 unit", "materials")
    seat = view.seat
    card = in_force(view, seat, step.card)
    if step.verb is PLAY:
        cost = f"costs {counted(card.operating, 'unit')}" if card.operating > 0 else "free"
        group = "Play one material" if card.kind is MATERIAL else ""
        return Label(f"Play {card.name}", "gives 1 unit" if group else cost, hand_spot(card.name), group)
    if step.verb is USE:
        return Label(f"Use {card.name}", effect_in_words(card).lower(), yard_spot(seat, card.name))
    text = f"Upgrade to {card.name}" if step.verb is UPGRADE else f"Buy {card.name}"
    group = "Buy a material" if card.kind is MATERIAL else ""
    cost = cost_in_words(card, cost_of(view, seat, view.cards[card.name], discount_ready(view, seat)))
    return Label(text, cost, stack_spot(card.name), group)


def _payment(view: Street, due: int, name: str | None) -> Label:
    if name is None:
        return Label(f"Pay with {listed(spare_first(view, view.yards[view.seat].fresh)[:due]).lower()}")
    return Label(f"Spend {name}", spot=yard_spot(view.seat, name), group="Pick one at a time")


def _in_yard(view: Street, _: object, name: str) -> Label:
    return Label(name, spot=yard_spot(view.seat, name))


def _in_hand(view: Street, _: object, name: str) -> Label:
    return Label(name, spot=hand_spot(name))


def _scrap(view: Street, _: str, scrap: Scrap) -> Label:
    if scrap.in_play:
        return Label(f"Trash {scrap.card}", "from play", yard_spot(view.seat, scrap.card))
    return Label(f"Trash {scrap.card}", "from your hand", hand_spot(scrap.card))


def _discard_prompt(view: Street, _: None) -> str:
    return (
        f"Discard which cards? You then draw up to {hand_target(view, view.seat)}. Your pile has "
        f"{len(view.piles[view.seat])}, and you clean up if that is too few."
    )


def _retake_prompt(view: Street, most: int) -> str:
    return (
        f"Clean-up: take up to {counted(most, 'card')} from your yard into your hand. The rest are shuffled."
    )


def _topic(name: str, rule: str, prompt: Prompt, label: Labeller | None = None) -> Topic:
    return Topic(name, rule, prompt, label, phase="the turn")


TURN = _topic("turn", "R8", "Plan your turn. Everyone's plan is carried out at once.")
ACT = _topic("act", "R10", "Click a card to play it, a stack to buy, or your yard to use a card.", _move)
PAY = _topic("pay", "G20", lambda view, due: f"Pay {counted(due, 'more unit')} in materials.", _payment)
FEED = _topic("feed", "G4", lambda view, name: f"Which material goes into the {name}?", _in_yard)
SCRAP = _topic("scrap", "R21", lambda view, name: f"What does the upgrade to {name} trash?", _scrap)
COMPOST = _topic("compost", "R26", "Trash which card from your hand?", _in_hand)
RECOVER = _topic("recover", "G7", "Take which discard into your hand?")
DISCARD = _topic("discard", "R12", _discard_prompt, _in_hand)
KEEP = _topic("keep", "G7", "Clean-up: which structures stay in play?", _in_yard)
RETAKE = _topic("retake", "R15", _retake_prompt, _in_yard)
