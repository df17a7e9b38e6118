"""Renovation Ninjas' decisions and cards as a person reads them, with every price shown."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...engine import Choose, Label, Topic
from ...engine.wording import counted, listed, signed
from ...mechanisms.haggling import COUNTER_TIP, reply_topic
from .components import COLUMNS, MATERIALS, Day, FloorPlan, Hazard, Material, Permit, named
from .helping import credit_chance, next_target
from .state import (
    WORKING,
    Act,
    Goods,
    Lot,
    Move,
    Offer,
    Site,
    assist_bonus,
    beads,
    can_attempt,
    displeasure,
    goodwill_left,
    target,
)
from .terms import (
    hand_limit,
    likeliest,
    material_price,
    permit_price,
    permitted,
    plan_price,
    suitable,
    treat_happiness,
    treat_price,
)
from .waiting import only_waiting


def _so_many(cards: int, material: str) -> str:
    return f"{cards} {material.removesuffix('s') if cards == 1 else material}"


def materials_in_words(cards: Sequence[Material]) -> str:
    return listed([_so_many(cards.count(material), material) for material in MATERIALS if material in cards])


def plan_materials(plan: FloorPlan) -> str:
    return listed(_so_many(count, material) for material, count in plan.needs.items() if count)


def plan_in_words(plan: FloorPlan) -> str:
    pieces = counted(plan.pieces, "piece")
    return f"{plan.style}, skill {plan.skill}, {plan.permit} permit, {pieces}, ${plan.bonus} bonus"


def lot_in_words(lot: Lot) -> str:
    if lot.goods is Goods.MATERIAL:
        return _so_many(lot.cards, lot.name)
    return f"the {lot.name} {lot.goods}"


def _signed(number: int, unit: str = "") -> str:
    return f"{'+' if number > 0 else '−'}{unit}{abs(number)}"


def _effects(kind: str, *effects: str | int) -> str:
    return f"{kind.capitalize()}: {', '.join(str(one) for one in effects if one) or 'no harm done'}."


def day_in_words(card: Day, anger: int) -> str:
    return _effects(
        card.kind,
        anger and f"{_signed(-anger)} satisfaction",
        card.cash and _signed(card.cash, "$"),
        card.roll and f"{_signed(card.roll)} next roll",
        card.happiness and f"{_signed(card.happiness)} happiness",
        card.lost and "lose a material",
    )


def hazard_in_words(card: Hazard, anger: int) -> str:
    return _effects(
        card.kind,
        anger and f"{_signed(-anger)} satisfaction",
        card.fine and f"−${card.fine}",
        card.lost and "lose a material",
        card.turns and "lose a turn",
    )


def place_in_words(place: int) -> str:
    row, column = divmod(place, COLUMNS)
    return f"{('Back', 'Front')[row]} {('left', 'middle', 'right')[column]}"


def _place(view: Site, _: None, place: int) -> Label:
    return Label(place_in_words(place), spot=f"place-{place}")


def _action_prompt(view: Site, _: None) -> str:
    contractor = view.contractors[view.seat]
    if contractor.status is not WORKING:
        return "Your room is done, but nobody is paid until all have stopped. Help a rival, or wait."
    plan, worker, needs = likeliest(view, view.seat), contractor.worker, []
    if not plan:
        needs.append(f"a {contractor.order and contractor.order.style} plan")
    elif not permitted(view, view.seat, plan):
        needs.append(f"the {plan.permit} permit")
    if not worker:
        needs.append("a worker")
    elif plan and not can_attempt(view, target(view, view.seat, plan, worker)):
        needs.append("a better worker")
    if plan and not any(left and contractor.stock[one] for one, left in contractor.lacking(plan).items()):
        needs.append("materials")
    return (
        f"Take one action. To build, you still need {listed(needs)}."
        if needs
        else "Take one action. You are ready to build."
    )


def _build(view: Site, move: Move) -> Label:
    contractor = view.contractors[view.seat]
    plan = named(move.plan, contractor.plans)
    assert contractor.worker
    results = beads(view, target(view, view.seat, plan, contractor.worker))
    detail = "cannot fail" if all(results) else f"{sum(map(bool, results))} in {len(results)} succeed"
    if len(suitable(view, view.seat)) > 1:
        detail += f"; commits you to {plan.name}"
    return Label(
        f"Build {move.material}",
        detail,
        f"build-{move.material}" if plan == likeliest(view, view.seat) else "",
    )


def _assist(view: Site, rival: int) -> str:
    help_given = f"{signed(assist_bonus(view, rival))} on their next roll"
    if not goodwill_left(view, view.seat):
        return help_given
    if next_target(view, rival) is None:
        return f"{help_given}; they are not ready"
    return f"{help_given}; {credit_chance(view, rival):.0%} to earn you a heart"


def _action(view: Site, _: None, move: Move | None) -> Label:
    if move is None:
        return Label("Pass" if view.contractors[view.seat].status is WORKING else "Wait")
    if move.act is Act.BUILD:
        return _build(view, move)
    if move.rival is not None:
        name = view.names[move.rival]
        if move.act is Act.TRADE:
            return Label(f"Trade with {name}", "you still get your action", f"rival-{move.rival}", "Trade")
        return Label(f"Assist {name}", _assist(view, move.rival), group="Assist")
    seat, worker = view.seat, view.contractors[view.seat].worker
    hire = ("Replace worker", f"${worker.salary}") if worker else ("Hire a worker", "pay later")
    return {
        Act.PLAN: Label("Draw a plan", f"${plan_price(view, seat)}", "plans"),
        Act.PERMIT: Label("Draw a permit", f"${permit_price(view, seat)}", "permits"),
        Act.HIRE: Label(*hire, spot="workers"),
        Act.DEPOT: Label("Buy materials", spot="depot"),
        Act.TREAT: Label(
            "Treat worker",
            f"${treat_price(view, seat)}, {signed(treat_happiness(view, seat))} happiness",
            f"worker-{seat}",
        ),
        Act.RESIGN: Label(
            "Resign", warning="Resigning counts as being fired: you get no fee, and no more turns."
        ),
    }[move.act]


def _buy(view: Site, _: None, material: Material | None) -> Label:
    if material is None:
        return Label("That is all")
    contractor = view.contractors[view.seat]
    plan = likeliest(view, view.seat)
    wanted = f", need {contractor.lacking(plan)[material] or 'none'}" if plan else ""
    detail = f"${material_price(view, view.seat, material)}; have {contractor.stock[material]}{wanted}"
    return Label(material.capitalize(), detail, f"stack-{material}")


def _sabotage_prompt(view: Site, card: Day) -> str:
    return f"{card.name}! {day_in_words(card, displeasure(view, card))} Who suffers?"


def _victim(view: Site, card: Day, rival: int) -> Label:
    left = view.contractors[rival].satisfaction
    detail = f"satisfaction {left}" if left > displeasure(view, card) else "will be fired"
    return Label(view.names[rival], detail, f"rival-{rival}")


def _drop_prompt(goods: Goods, view: Site, _: None) -> str:
    limit = max(0, hand_limit(view, view.seat, goods))
    number = ("no", "one", "two", "three")[limit] if limit < 4 else limit
    return f"You may hold {number} {goods}{'s' * (limit != 1)}. Which goes under the deck?"


def _dropped_plan(view: Site, _: None, name: str) -> Label:
    return Label(name, plan_in_words(named(name, view.contractors[view.seat].plans)), f"plan-{name}")


def _dropped_permit(view: Site, _: None, permit: Permit) -> Label:
    return Label(permit.capitalize(), spot=f"permit-{view.seat}-{permit}")


def _details(view: Site, lot: Lot) -> str:
    return plan_in_words(named(lot.name, view.tables.plans)) if lot.goods is Goods.PLAN else ""


def _lot(view: Site, _: int, lot: Lot | None) -> Label:
    if lot is None:
        return Label("Make no offer")
    spots = {
        Goods.PLAN: f"plan-{lot.name}",
        Goods.PERMIT: f"permit-{lot.seller}-{lot.name}",
        Goods.MATERIAL: f"stock-{lot.seller}-{lot.name}" if lot.cards == 1 else "",
    }
    verb = "Buy" if lot.buyer == view.seat else "Sell"
    return Label(f"{verb} {lot_in_words(lot)}", _details(view, lot), spots[lot.goods], verb)


def _price_prompt(view: Site, lot: Lot) -> str:
    if lot.buyer == view.seat:
        return f"What will you pay {view.names[lot.seller]} for {lot_in_words(lot)}?"
    return f"What do you ask of {view.names[lot.buyer]} for {lot_in_words(lot)}?"


def _reply_prompt(view: Site, offer: Offer) -> str:
    lot, details = offer.lot, _details(view, offer.lot)
    wish = "will sell you" if offer.by == lot.seller else "wants to buy"
    return (
        f"{view.names[offer.by]} {wish} {lot_in_words(lot)}{details and f' ({details})'} for ${offer.price}."
    )


def _forced(view: Site, decision: Choose[Any]) -> Sequence[Any]:
    """G23: all holdings are public, so everyone can see when there is just one option."""
    return decision.options if len(decision.options) == 1 else []


SET_UP = "the set-up"
ROOM = Topic(
    "room",
    "R5",
    "Choose your room. The client is not known yet.",
    phase=SET_UP,
    settled=_forced,
    tip="You will remodel this room for a client, who sets its style and its fee. "
    "The client is drawn afterwards, so pick whichever you like.",
)
PLACE = Topic(
    "place",
    "G21",
    "Where in the house does your room go?",
    _place,
    phase=SET_UP,
    settled=_forced,
    tip="Each room goes beside an earlier one. The place matters only in games where sabotage needs a shared wall.",
)
ACTION = Topic(
    "action",
    "G10",
    _action_prompt,
    _action,
    why="rolls",
    settled=only_waiting,
    tip="Gather a plan in your style, its permit, a worker and materials, then roll for each piece. "
    "Cash, good beads and satisfaction win, and an assist can earn a heart.",
)
SHOPPING = Topic(
    "shopping",
    "R22",
    "Fill your basket at the depot.",
    why="losses",
    tip="Buy all that your plan needs in one trip, since each trip draws a card that may hurt. "
    "A failed roll ruins a material, so a spare can save a trip.",
)
BUY = Topic(
    "buy",
    "R22",
    "Add a material.",
    _buy,
    why="losses",
    tip="Each slot on your floor takes one material of its kind. Spares are worth most when your target is high.",
)
SABOTAGE = Topic(
    "sabotage",
    "R24",
    _sabotage_prompt,
    _victim,
    settled=_forced,
    tip="This card must fall on a rival who is still at work. "
    "Pick the one most likely to beat you, or one whose hearts are nearly gone.",
)
DROP_PLAN = Topic(
    "drop_plan",
    "G5",
    partial(_drop_prompt, Goods.PLAN),
    _dropped_plan,
    why="mean_bead",
    settled=_forced,
    tip="Only a plan in your room's style can be built, though a rival may buy another. "
    "Low skill is easier to build well, and high skill pays a larger bonus.",
)
DROP_PERMIT = Topic(
    "drop_permit",
    "G5",
    partial(_drop_prompt, Goods.PERMIT),
    _dropped_permit,
    why="permit_draws",
    settled=_forced,
    tip="Keep the permit that is shown on your plan. A spare is worth keeping if a rival needs it.",
)
LOT = Topic(
    "lot",
    "G15",
    lambda view, rival: f"What will you trade with {view.names[rival]}?",
    _lot,
    why="swaps",
    tip="Pick something of theirs to buy, or of yours to sell, and then name a price. "
    "Buying the right card saves the turns and the cash of drawing blind.",
)
PRICE = Topic(
    "price",
    "G15",
    _price_prompt,
    unit="cash",
    why="swaps",
    tip="Your rival may accept, refuse or counter once. A card is worth about the draws that it saves the buyer.",
)
COUNTER = Topic("counter", "G15", _price_prompt, unit="cash", why="swaps", tip=COUNTER_TIP)
REPLY = reply_topic("G15", _reply_prompt)
