"""How Lemon Aid ends, who wins, and what is plotted on the way."""

from collections import Counter

from ...engine import Ending, Measure, replaceable
from .estimates import appraise, holding, trust
from .state import Garage, Phase, token_score, token_worth
from .worksheets import best_fixed, fixed, fixed_alone

LAST_TURN = Ending("last turn", "R32", "The last turn has been scored, so the most VP wins.")

FAVOUR_IN_VP = 1.2  # To the creditor of a debtor who is sure to pay.


@replaceable
def scores(garage: Garage) -> list[int]:
    """R33, G13: the most VP wins, ties are shared, and cards left at the end are worth nothing."""
    return [garage.vp[seat] for seat in garage.seats]


def standings(garage: Garage) -> list[float]:
    """VP, plus what each player's car, cards, tokens and favours should still bring."""
    worth = [float(vp) for vp in scores(garage)]
    if garage.phase is Phase.OVER:
        return worth
    appraisal, token = appraise(garage), token_worth(garage)
    for seat in garage.seats:
        cards = garage.spares(seat) + garage.leading(seat)
        worth[seat] += holding(appraisal, garage.needs(seat), cards)[0]
        own = garage.numbers[seat]
        worth[seat] += token_score(garage, own) + (garage.tokens[seat] - len(own)) * token
    for debtor, creditor, _, _ in garage.favours if garage.turns_left else ():
        owed = FAVOUR_IN_VP * trust(garage.kept[debtor], garage.broken[debtor])
        worth[debtor] -= owed
        worth[creditor] += owed
    return worth


def score_parts(garage: Garage) -> list[dict[str, object]]:
    totals: Counter[tuple[object, str]] = Counter()
    for transfer in garage.transfers():
        totals[transfer.target, transfer.rule] += transfer.amount
        totals[transfer.source, transfer.rule] -= transfer.amount
    sources = {"Car": "R26", "Own tokens": "R28", "Tokens from deals": "G7"}
    if any(totals[seat, "R21"] for seat in garage.seats):
        sources["Fines"] = "R21"
    return [{name: totals[seat, rule] for name, rule in sources.items()} for seat in garage.seats]


def components(garage: Garage) -> tuple[Counter[object], int]:
    """Every repair card, and the number of bid tokens."""
    row = [lot.card for lot in garage.lots]
    places = (garage.deck, garage.deck.discards, row, *garage.cards, *garage.booked)
    return Counter(card for place in places for card in place), sum(garage.tokens.values())


def _dice_fixed(garage: Garage) -> dict[str, int]:
    sheet = garage.worksheet
    if not sheet.needs:
        return {}
    return {"best possible": best_fixed(sheet), "reached": fixed(sheet), "own cards only": fixed_alone(sheet)}


def _checks(garage: Garage) -> dict[str, float]:
    sheet, players = garage.worksheet, len(garage.seats)
    before = sum(map(len, garage.dice)) - sum(map(len, sheet.needs))
    return (
        {"before repairs": before / players, "after": (before + fixed(sheet)) / players}
        if sheet.needs
        else {}
    )


def _price(garage: Garage) -> dict[str, float]:
    sold, _, tokens, face_value = garage.tally
    return {"tokens": round(tokens / sold, 2), "face value": round(face_value / sold, 2)} if sold else {}


SERIES = (
    Measure("vp", lambda garage: garage.vp, "Victory points"),
    Measure("dice fixed", _dice_fixed, "Dice fixed in the turn"),
    Measure(
        "dice missed",
        lambda garage: garage.dice_missed,
        "Dice that could have been fixed and were not, so far",
    ),
    Measure("checks", _checks, "Checks on the average car"),
    Measure("price", _price, "Spent on each card sold so far, losing bids included", market=True),
    Measure(
        "contested",
        lambda garage: garage.tally.contested / max(1, garage.tally.sold),
        "Share of the cards sold that drew rival bids",
    ),
    Measure("cards", lambda garage: [len(cards) for cards in garage.cards], "Unused cards held"),
    Measure("deals", lambda garage: garage.deals, "Deals so far"),
    Measure("favours kept", lambda garage: garage.kept, "Favours kept so far"),
    Measure("favours broken", lambda garage: garage.broken, "Favours broken so far"),
)

FLOWS = {
    "R26": "Cars",
    "R28": "Own tokens",
    "G7": "Tokens from deals",
    "R16": "Bids",
    "G4": "Refunds",
    "R24": "Deals",
    "G11": "Favours",
    "R21": "Fines",
    "R30": "Tokens going home",
}
