"""Archideck's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.topics import Labeller, Prompt
from ...engine.wording import counted, listed
from . import components
from .components import JUNK, MATERIAL, PRODUCTION, Card, cards_in_words
from .prices import cost_of, discount_ready, in_force, spare_first
from .state import PLAY, PLAY_MATERIALS, UPGRADE, USE, Move, Scrap, Street, hand_target

EFFECTS = {
    components.DRAW: "Draw {} more each turn",
    components.WEATHERPROOF: "Rivals draw {} fewer",
    components.TOOLKIT: "An upgrade may trash any card of enough VP",
    components.COMPOST: "Trash a card from your hand",
    components.CODES: "Limits rivals' structures",
    components.CONVERT: "Any unit may pay for one named material",
    components.DISCOUNT: "A purchase costs {} less",
    components.RECOVER: "Take back a discard",
    components.KEEP: "Keeps {} of your structures in play through a clean-up",
}
BRIEF_EFFECTS = EFFECTS | {
    components.TOOLKIT: "Upgrade other cards",
    components.COMPOST: "Trash a card in hand",
    components.CONVERT: "Any unit as a material",
    components.DISCOUNT: "Buy for {} less",
    components.KEEP: "Keeps {} at clean-up",
}


def effect_in_brief(card: Card) -> str:
    """As it fits on the card."""
    if card.effect:
        return BRIEF_EFFECTS[card.effect].format(card.amount)
    if card.kind is PRODUCTION:
        return f"Makes {card.amount}"
    return f"From {card.below}" if card.below else "Scores"


def effect_in_words(card: Card) -> str:
    if card.kind is PRODUCTION:
        return f"1 material makes {counted(card.amount, 'unit')}"
    return EFFECTS[card.effect].format(card.amount) if card.effect else ""


def cost_in_words(card: Card, units: int) -> str:
    named = f", with {listed(card.needs).lower()}" if card.needs else ""
    return counted(units, "unit") + named


def described(card: Card) -> str:
    if card.kind is JUNK:
        return f"{card.name} cannot be played. Discard it, or trash it with Compost or a Toolkit."
    facts = [f"{card.name} ({card.kind})", f"Costs {cost_in_words(card, card.cost)}"]
    if card.below:
        facts.append(f"Trashes a {card.below}")
    if card.kind is not MATERIAL:
        facts += [
            f"Takes {counted(card.operating, 'unit')} to play",
            f"{card.points} VP",
            effect_in_words(card),
        ]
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
        return Label("End the turn", "units keep until clean-up")
    if step == PLAY_MATERIALS:
        return Label("Play all materials", "each gives 1 unit", "materials")
    seat = view.seat
    card = in_force(view, seat, step.card)
    if step.verb is PLAY:
        cost = f"costs {counted(card.operating, 'unit')}" if card.operating > 0 else "free"
        detail, group = (
            ("gives 1 unit", "Play one material") if card.kind is MATERIAL else (cost, "Play a card")
        )
        return Label(f"Play {card.name}", detail, hand_spot(card.name), group)
    if step.verb is USE:
        return Label(
            f"Use {card.name}", effect_in_brief(card).lower(), yard_spot(seat, card.name), "Use a card"
        )
    text = f"Upgrade to {card.name}" if step.verb is UPGRADE else f"Buy {card.name}"
    group = "Buy a material" if card.kind is MATERIAL else "Buy or upgrade"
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


def _topic(
    name: str, rule: str, prompt: Prompt, label: Labeller | None = None, *, tip: str, why: str = ""
) -> Topic:
    return Topic(name, rule, prompt, label, phase="the turn", tip=tip, why=why)


TURN = _topic(
    "turn",
    "R8",
    "Plan your turn.",
    why="units_per_point",
    tip="Play materials to get units, and spend units on cards that make more units or score VP. "
    "Everyone plans at once, and the deck with the most VP wins.",
)
ACT = _topic(
    "act",
    "R10",
    "Click a card to play it, a stack to buy, or your yard to use a card.",
    _move,
    why="recipes",
    tip="A card's cost names some materials, which must lie fresh in your yard. "
    "Feed a spare material to a production card first, to have more units to spend.",
)
PAY = _topic(
    "pay",
    "G20",
    lambda view, due: f"Pay {counted(due, 'more unit')} in materials.",
    _payment,
    why="recipes",
    tip="Any fresh material pays for the rest of a cost. Keep those that the next card you want will name.",
)
FEED = _topic(
    "feed",
    "G4",
    lambda view, name: f"Which material goes into the {name}?",
    _in_yard,
    why="recipes",
    tip="The material is spent, and makes generic units. "
    "These cannot pay for a named material, so give up one that you can spare.",
)
SCRAP = _topic(
    "scrap",
    "R21",
    lambda view, name: f"What does the upgrade to {name} trash?",
    _scrap,
    why="units_per_point",
    tip="The trashed card leaves your deck for good, with its VP. "
    "One from your yard no longer counts towards ending the game.",
)
COMPOST = _topic(
    "compost",
    "R26",
    "Trash which card from your hand?",
    _in_hand,
    why="all_in_hand",
    tip="A smaller deck brings your best cards round sooner. "
    "The card is gone for good, so start with Rubble.",
)
RECOVER = _topic(
    "recover",
    "G7",
    "Take which discard into your hand?",
    why="recipes",
    tip="You can play it at once, without waiting for a clean-up. "
    "Look for a material that you lack, or a card that you can pay for.",
)
DISCARD = _topic(
    "discard",
    "R12",
    _discard_prompt,
    _in_hand,
    why="last_depth",
    tip="Each discard lets you draw one more card, and brings your clean-up nearer. Always let Rubble go.",
)
KEEP = _topic(
    "keep",
    "G7",
    "Clean-up: which structures stay in play?",
    _in_yard,
    tip="A structure that stays works from the start of your next cycle, for free. "
    "One with VP still counts towards ending the game.",
)
RETAKE = _topic(
    "retake",
    "R15",
    _retake_prompt,
    _in_yard,
    why="last_depth",
    tip="Your pile has run out, so your yard is cleared and you may choose your next hand from it. "
    "Production cards do most when they are played early.",
)
