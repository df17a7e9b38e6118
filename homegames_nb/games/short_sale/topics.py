"""Short Sale's decisions as a person reads them. Every purchase shows its yield, and every loan its payment."""

from ...engine import Choose, Label, Topic
from ...engine.wording import counted, dollars
from .components import KINDS, THE_AUCTION, THE_BANK, THE_STORE, Act, Verb
from .estimates import best_yield, cash_next_year
from .hours import action_hours, travel_hours
from .loans import percent
from .market import rate_for
from .state import (
    UNSOLD,
    Deal,
    Homewood,
    bank_price,
    loan_limit,
    loan_payment,
    loan_rate,
    renovation,
    rent,
    term,
)
from .supposing import in_work


def home_spot(home: int) -> str:
    return f"home:{home}"


def place_spot(place: int) -> str:
    return f"place:{place}"


def described(view: Homewood, home: int) -> str:
    return f"{view.address(home)} ({KINDS[view.tables.units[home]]})"


def net_yield(view: Homewood, home: int, price: int) -> str:
    return (
        f"net yield {view.net_rent(home) / price:.1%}".replace("-", "−") if price else "net yield unlimited"
    )


def _payment(view: Homewood, home: int, principal: int) -> int:
    return loan_payment(view, principal, rate_for(view, home))


def _terms(view: Homewood, home: int, price: int) -> str:
    """A home's yield at a price, and the payment on the largest loan."""
    most = min(price, loan_limit(view, home))
    loan = f"; largest loan {dollars(_payment(view, home, most))} a year" if most > 0 else ""
    return net_yield(view, home, price) + loan


def _no_way_back(view: Homewood, deal: Deal) -> str:
    """The next question is only how much to borrow."""
    lacking = deal.price - view.cash[view.seat]
    loan = f"You must borrow at least {dollars(lacking)}" if lacking > 0 else "You can pay cash"
    return f"It costs {dollars(deal.price)}: {_terms(view, *deal)}. {loan}, and cannot back out."


def _what_is_at(view: Homewood, place: int) -> str:
    if place == THE_BANK:
        return f"borrow at {percent(loan_rate(view, view.rate))}, or repay"
    if place == THE_STORE:
        return "materials for renovations"
    if place == THE_AUCTION:
        hours = action_hours(view, view.seat, Verb.REGISTER)
        return f"{counted(len(view.foreclosures), 'short sale')}; {hours} h to register"
    homes = [home for home in view.tables.lots[place] if view.owners[home] == UNSOLD]
    if not homes:
        return "the bank has no home here"
    best = best_yield(view, view.seat, homes)
    return f"{len(homes)} for sale, best {net_yield(view, best, bank_price(view, view.seat, best))}"


def _about_a_home(view: Homewood, chosen: Act) -> Label:
    verb, home, work = chosen
    name, listing = view.address(home), view.listings.get(home)
    match verb:
        case Verb.BUY:
            price = listing.price if listing else bank_price(view, view.seat, home)
            terms = f"{dollars(price)}, {_terms(view, home, price)}"
            warning = _no_way_back(view, Deal(home, price))
            return Label(f"Buy {described(view, home)}", terms, group="Buy a home", warning=warning)
        case Verb.OFFER:
            tag = f"{'asks' if listing else 'has not listed it; worth'} {dollars(view.price_tag(home))}"
            terms = f"{view.names[view.owners[home]]} {tag}"
            wanted = "a lower price" if listing else "a price"
            warning = f"{terms}. You must then name {wanted}, and buy if it is accepted."
            return Label(f"Make an offer for {name}", terms, group="Make an offer", warning=warning)
        case Verb.LET:
            gain = rent(view, home, view.tables.units[home]) - rent(view, home, view.renters[home])
            return Label(f"Find renters for {name}", f"+{dollars(gain)} a year", group="Find renters")
        case Verb.RENOVATE:
            return Label(f"{renovation(view, work).name} for {name}", _work(view, work), group="Renovate")
        case Verb.BORROW:
            most = loan_limit(view, home)
            terms = f"up to {dollars(most)}, for {dollars(_payment(view, home, most))} a year"
            if old := view.loans.get(home):
                terms += f", in place of {dollars(old.balance)} for {dollars(old.payment)}"
            warning = f"You must then take a loan: {terms}."
            return Label(f"Borrow against {name}", terms, group="Borrow", warning=warning)
        case Verb.REPAY:
            saving = f"{dollars(view.balance(home))} now saves {dollars(view.loans[home].payment)} a year"
            return Label(f"Pay off {name}", saving, group="Pay off a loan")
    text = f"Change the listing of {name}" if listing else f"Put {name} up for sale"
    return Label(text, f"worth {dollars(view.values[home])}", group="Sell a home")


def _work(view: Homewood, work: int) -> str:
    terms = renovation(view, work)
    return f"{terms.hours} h of work adds {terms.value}% to value and {terms.rent}% to rent"


def _action(view: Homewood, _: None, chosen: Act | None) -> Label:
    if chosen is None:
        return Label("Finish the year", "unused hours lapse")
    verb, target, _work_done = chosen
    if verb is Verb.GO:
        detail = f"{travel_hours(view, view.pawns[view.seat])[target]} h; {_what_is_at(view, target)}"
        return Label(f"Go to {view.tables.names[target]}", detail, place_spot(target), "Go somewhere")
    hours = "" if verb is Verb.RENOVATE else f"{action_hours(view, view.seat, verb)} h; "
    if verb is Verb.REGISTER:
        return Label("Register to bid", f"{hours}bids open when all are done", place_spot(THE_AUCTION))
    if verb is Verb.SHOP:
        terms = renovation(view, target)
        detail = f"{hours}{dollars(terms.materials)}; {_work(view, target)}"
        return Label(f"Materials: {terms}", detail, place_spot(THE_STORE), "Buy materials")
    label = _about_a_home(view, chosen)
    return label._replace(detail=hours + label.detail, spot=home_spot(target))


def _action_prompt(view: Homewood, _: None) -> str:
    seat = view.seat
    return (
        f"You are at {view.tables.names[view.pawns[seat]]} with {counted(view.hours[seat], 'hour')} and "
        f"{dollars(view.cash[seat])}. Click a lit place or home."
    )


def _loan_prompt(view: Homewood, deal: Deal) -> str:
    home, price = deal
    cost = f"costs {dollars(price)}" if price else f"is worth {dollars(view.values[home])}"
    if not price and home in view.loans:
        cost += f", and the new loan first pays off {dollars(view.balance(home))}"
    return (
        f"{view.address(home)} {cost}. Let, it brings {dollars(view.net_rent(home))} a year after tax: "
        f"{net_yield(view, home, price or view.values[home])}. "
        f"Borrow how much, at {percent(rate_for(view, home))} over {counted(term(view), 'year')}?"
    )


def _loan(view: Homewood, deal: Deal, principal: int) -> Label:
    payment = _payment(view, deal.home, principal)
    outcome = f"cash flow {dollars(view.net_rent(deal.home) - payment)}"
    warning = _overstretched(view, deal, principal - payment)
    if not principal:
        return Label("Pay cash", outcome, warning=warning)
    return Label(f"Borrow {dollars(principal)}", f"pay {dollars(payment)} a year; {outcome}", warning=warning)


def _overstretched(view: Homewood, deal: Deal, borrowed_less_paid: int) -> str:
    """A short sale brings no bills next year, since its deed comes after them."""
    rent = view.net_rent(deal.home) if deal.price else 0
    left = cash_next_year(view, view.seat) - deal.price + borrowed_less_paid + rent
    if not deal.price and (old := view.loans.get(deal.home)):
        left += old.payment - old.balance
    if left >= 0 or view.lot is not None:
        return ""
    return f"Even with this home let, you would be {dollars(-left)} short of next year's bills, and could lose a home."


def _only_loan(_: Homewood, loan: Choose[int]) -> list[int]:
    return list(loan.options) if len(loan.options) == 1 else []


def _asking_prompt(view: Homewood, home: int) -> str:
    return (
        f"Ask how much for {view.address(home)}? It is worth {dollars(view.values[home])}, and you owe "
        f"{dollars(view.balance(home))} on it."
    )


def _asking_price(view: Homewood, home: int, price: int | None) -> str:
    if price is not None:
        return dollars(price)
    return "Take it off the market" if home in view.listings else "Do not sell"


def _offer_prompt(view: Homewood, home: int) -> str:
    price = view.price_tag(home)
    basis = f"the {dollars(price)} asked" if home in view.listings else "that price"
    return (
        f"Offer how much for {described(view, home)}, worth {dollars(view.values[home])}? "
        f"At {basis}: {_terms(view, home, price)}."
    )


def _reply_prompt(view: Homewood, deal: Deal) -> str:
    return (
        f"{view.names[view.waiting[0]]} offers {dollars(deal.price)} for {view.address(deal.home)}, worth "
        f"{dollars(view.values[deal.home])}. You owe {dollars(view.balance(deal.home))} on it. Sell?"
    )


def _sell(view: Homewood, _: None, home: int | None) -> Label:
    if home is None:
        return Label("Sell nothing")
    detail = f"{dollars(view.bank_offer(view.seat, home))}, less {dollars(view.balance(home))} owed"
    return Label(f"Sell {view.address(home)}", detail, home_spot(home), warning=f"The bank pays {detail}.")


def _quit_prompt(view: Homewood, _: None) -> str:
    return f"Your rents leave {dollars(view.cash_flow(view.seat))} a year to spare. Quit your job for good?"


def _quit(view: Homewood, _: None, quits: bool) -> Label:
    seat = view.seat
    employed, managing = (in_work(view, seat, manager=manager) for manager in (False, True))
    if not quits:
        return Label(
            "Keep the job", f"{dollars(employed.salary(seat))} a year and {employed.full_hours(seat)} hours"
        )
    homes = range(len(view.values))
    usual, own = (sum(bank_price(city, seat, home) for home in homes) for city in (employed, managing))
    pay = f"{dollars(salary)} a year" if (salary := managing.salary(seat)) else "no salary"
    perks = f"{managing.full_hours(seat)} hours, {round(100 * (usual - own) / max(1, usual))}% off bank homes"
    first_chance = ", first chance at short sales" if managing.first_comers([seat]) else ""
    warning = f"You can never have the job back, and a manager gets {pay}."
    return Label("Become a property manager", f"{pay}; {perks}{first_chance}", warning=warning)


def _mortgage_prompt(view: Homewood, unpaid: tuple[int, ...]) -> str:
    due = sum(view.loans[home].payment for home in unpaid)
    return (
        f"You have {dollars(view.cash[view.seat])} for {dollars(due)} of mortgages. "
        "Which do you pay next? Homes left unpaid are foreclosed."
    )


def _mortgage(view: Homewood, _: object, home: int) -> Label:
    stake = view.values[home] - view.balance(home)
    detail = f"pay {dollars(view.loans[home].payment)}; stake {dollars(stake)}"
    return Label(f"Keep {view.address(home)}", detail, home_spot(home))


def _all_can_be_paid(view: Homewood, mortgage: Choose[int]) -> list[int]:
    """If the cash covers every payment on offer, the same homes are kept in any order."""
    due = sum(view.loans[home].payment for home in mortgage.options)
    return [mortgage.options[0]] if due <= view.cash[mortgage.seat] else []


def _first_chance(view: Homewood, deal: Deal, buys: bool) -> Label:
    return Label("Buy it now", warning=_no_way_back(view, deal)) if buys else Label("Leave it to the bidding")


def _first_chance_prompt(view: Homewood, deal: Deal) -> str:
    return (
        f"Buy {described(view, deal.home)}, worth {dollars(view.values[deal.home])}, for "
        f"{dollars(deal.price)} before the bidding? At that price: {_terms(view, *deal)}."
    )


def _bid_prompt(view: Homewood, home: int) -> str:
    least = view.bids(view.seat, home).start
    return (
        f"Bid in secret for {described(view, home)}, worth {dollars(view.values[home])}? "
        f"At the lowest bid, {dollars(least)}: {_terms(view, home, least)}."
    )


ACTION = Topic(
    "action",
    "G9",
    _action_prompt,
    _action,
    why="city",
    tip="Go to a district, buy a home and find renters for it. "
    "Every year, points go to the most homes, the highest income and the greatest value of homes.",
)
LOAN = Topic(
    "loan",
    "G12",
    _loan_prompt,
    _loan,
    why="payment",
    feeds="P",
    settled=_only_loan,
    tip="A bigger loan leaves cash for more homes, but costs more every year, and puts off quitting your job. "
    "Cash flow is the home's rent less its tax and that payment.",
)
ASKING_PRICE = Topic(
    "asking_price",
    "R22",
    _asking_prompt,
    _asking_price,
    unit="cash",
    tip="A rival may pay your price or offer less, and from next year the bank will buy. "
    "A home for sale counts against its district's rating.",
)
OFFER = Topic(
    "offer",
    "G14",
    _offer_prompt,
    unit="cash",
    why="net_yield",
    feeds="V",
    tip="You get one offer for this home this year, and must buy if it is accepted. "
    "An owner who is short of cash is the likeliest to sell.",
)
REPLY = Topic(
    "reply",
    "G14",
    _reply_prompt,
    lambda _, deal, sells: f"Sell for {dollars(deal.price)}" if sells else "Refuse",
    tip="A sale clears the mortgage and leaves you the rest in cash. "
    "But the home, its rent and its value then score for your rival.",
)
SELL = Topic(
    "sell",
    "G14",
    "Sell a listed home to the bank?",
    _sell,
    tip="The bank pays less than a home is worth, and the sale lowers its neighbours' values. "
    "It still beats losing the home to an unpaid mortgage.",
)
QUIT = Topic(
    "quit",
    "G16",
    _quit_prompt,
    _quit,
    why="homes_for_salary",
    tip="A property manager has more hours and better prices, but gives up the job. "
    "Weigh that against the salary, which also counts for the income points.",
)
MORTGAGE = Topic(
    "mortgage",
    "G17",
    _mortgage_prompt,
    _mortgage,
    settled=_all_can_be_paid,
    tip="You cannot pay every mortgage, so choose which homes to save. "
    "Your stake in a home is its value less its debt, and foreclosure takes it all.",
)
FIRST_CHANCE = Topic(
    "first_chance",
    "G18",
    _first_chance_prompt,
    _first_chance,
    why="break_even",
    tip="A manager may take a foreclosed home at a fixed discount before anyone bids. "
    "Bidding could be cheaper still, but a rival might win.",
)
BID = Topic(
    "bid",
    "G18",
    _bid_prompt,
    lambda _, home, bid: "Do not bid" if bid is None else dollars(bid),
    unit="cash",
    why="net_yield",
    feeds="V",
    tip="The highest secret bid buys this foreclosed home, and the deed arrives next year. "
    "The less you pay, the higher its yield, but a rival may bid more.",
)
