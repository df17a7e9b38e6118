"""Renovation Ninjas' decisions and cards as a person reads them, with every price shown."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine import Label, Topic
from ...engine.wording import counted, listed
from ...mechanisms.haggling import reply_topic
from .components import COLUMNS, FACES, MATERIALS, Day, FloorPlan, Hazard, Material, Permit, named
from .state import WORKING, Act, Goods, Lot, Move, Offer, Site, beads, target


def materials_in_words(cards: Sequence[Material]) -> str:
    return listed([f"{cards.count(one)} {one}" for one in MATERIALS if one in cards])


def plan_in_words(plan: FloorPlan) -> str:
    return f"{plan.style}, skill {plan.skill}, {plan.permit} permit, {counted(plan.pieces, 'piece')}, +${plan.bonus}"


def lot_in_words(lot: Lot) -> str:
    if lot.goods is Goods.MATERIAL:
        return f"{lot.cards} {lot.name}"
    return f"the {lot.name} {lot.goods}"


def _signed(number: int, unit: str = "") -> str:
    return f"{'+' if number > 0 else '−'}{unit}{abs(number)}"


def _effects(kind: str, *effects: str | int) -> str:
    return f"{kind.capitalize()}: {', '.join(str(one) for one in effects if one) or 'no harm done'}."


@lru_cache(maxsize=256)
def day_in_words(card: Day) -> str:
    return _effects(
        card.kind,
        card.displeases and "−1 satisfaction",
        card.cash and _signed(card.cash, "$"),
        card.roll and f"{_signed(card.roll)} next roll",
        card.happiness and f"{_signed(card.happiness)} happiness",
        card.lost and "lose a material",
    )


@lru_cache(maxsize=256)
def hazard_in_words(card: Hazard) -> str:
    return _effects(
        card.kind,
        card.displeases and "−1 satisfaction",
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
        return "Your room is done, but nobody is paid until all have stopped. You may still trade and assist."
    plan, worker, needs = contractor.likeliest(), contractor.worker, []
    if not plan:
        needs.append(f"a {contractor.order and contractor.order.style} plan")
    elif plan.permit not in contractor.permits:
        needs.append(f"the {plan.permit} permit")
    if not worker:
        needs.append("a worker")
    elif plan and target(view, view.seat, plan, worker) > FACES:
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
    needed = target(view, view.seat, plan, contractor.worker)
    detail = f"{sum(map(bool, beads(view, needed)))} in 6 succeed" if needed > 1 else "cannot fail"
    if len(contractor.suitable()) > 1:
        detail += f"; commits you to {plan.name}"
    return Label(
        f"Build {move.material}", detail, f"build-{move.material}" if plan == contractor.likeliest() else ""
    )


def _action(view: Site, _: None, move: Move | None) -> Label:
    if move is None:
        return Label("Pass")
    if move.act is Act.BUILD:
        return _build(view, move)
    if move.rival is not None:
        name = view.names[move.rival]
        if move.act is Act.TRADE:
            return Label(f"Trade with {name}", "you still get your action", f"rival-{move.rival}", "Trade")
        return Label(f"Assist {name}", "+1 on their next roll", group="Assist")
    settings, worker = view.settings, view.contractors[view.seat].worker
    hire = ("Replace your worker", f"pay ${worker.salary} now") if worker else ("Hire a worker", "pay later")
    return {
        Act.PLAN: Label("Draw a plan", f"${settings.plan_price}", "plans"),
        Act.PERMIT: Label("Draw a permit", f"${settings.permit_price}", "permits"),
        Act.HIRE: Label(*hire, spot="workers"),
        Act.DEPOT: Label("Go to the depot", "for materials", "depot"),
        Act.TREAT: Label(
            "Treat your worker", f"${settings.treat_price}, +1 happiness", f"worker-{view.seat}"
        ),
        Act.RESIGN: Label("Resign", "counts as being fired"),
    }[move.act]


def _buy(view: Site, _: None, material: Material | None) -> Label:
    if material is None:
        return Label("That is all")
    contractor = view.contractors[view.seat]
    plan = contractor.likeliest()
    wanted = f", and need {contractor.lacking(plan)[material] or 'none'}" if plan else ""
    detail = f"${view.tables.prices[material]}; you have {contractor.stock[material]}{wanted}"
    return Label(material.capitalize(), detail, f"stack-{material}")


def _victim(view: Site, _: Day, rival: int) -> Label:
    left = view.contractors[rival].satisfaction
    return Label(view.names[rival], f"satisfaction {left}" if left > 1 else "will be fired", f"rival-{rival}")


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


SET_UP = "the set-up"
ROOM = Topic("room", "R5", "Choose your room. The client is not known yet.", phase=SET_UP)
PLACE = Topic("place", "G21", "Where in the house does your room go?", _place, phase=SET_UP)
ACTION = Topic("action", "G10", _action_prompt, _action)
SHOPPING = Topic("shopping", "R22", "Fill your basket at the depot.")
BUY = Topic(
    "buy", "R22", "Add a card. A failed roll ruins one, and every trip back risks a Day-to-day card.", _buy
)
SABOTAGE = Topic(
    "sabotage", "R24", lambda _, card: f"{card.name}! {day_in_words(card)} Who suffers?", _victim
)
DROP_PLAN = Topic("drop_plan", "G5", "You may hold two plans. Which goes under the deck?", _dropped_plan)
DROP_PERMIT = Topic(
    "drop_permit", "G5", "You may hold two permits. Which goes under the deck?", _dropped_permit
)
LOT = Topic("lot", "G15", lambda view, rival: f"What will you trade with {view.names[rival]}?", _lot)
PRICE = Topic("price", "G15", _price_prompt, unit="cash")
COUNTER = Topic("counter", "G15", _price_prompt, unit="cash")
REPLY = reply_topic("G15", _reply_prompt)
