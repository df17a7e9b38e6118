"""How Renovation Ninjas ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Hashable, Sequence

from ...engine import Ending, Measure, replaceable
from ...engine.wording import counted, dollars
from .state import FINISHED, FIRED, Site

ALL_DONE = Ending("all done", "R36", "Everyone has finished or been fired, and the client has paid.")
ALL_FIRED = Ending("all fired", "G18", "Everyone has been fired, so nobody wins.")
CAP = Ending("cap", "G17", "Time is up, and whoever had not finished is fired.", capped=True)

ACHIEVEMENTS = ("Cash", "Satisfaction", "Performance")  # R37


@replaceable
def contenders(site: Site) -> list[int]:
    """G18: only those who have finished are scored."""
    finishers = [seat for seat, contractor in enumerate(site.contractors) if contractor.status is FINISHED]
    return list(site.seats) if finishers and site.settings.fired_compete else finishers


@replaceable
def performance(site: Site, seat: int) -> float:
    """G19: a player's performance is the mean value of their beads."""
    built = site.contractors[seat].built
    total = sum([piece.bead for piece in built])
    return total / len(built) if built and site.settings.performance == "mean" else total


@replaceable
def achievements(site: Site, seat: int) -> tuple[float, float, float]:
    """R37: players are judged on cash, satisfaction and performance, and not on speed."""
    return site.cash[seat], site.contractors[seat].satisfaction, performance(site, seat)


@replaceable
def achievement_points(site: Site, own: float, field: Sequence[float]) -> int:
    """G20: in each achievement, a player scores a point for every contender that they beat."""
    if site.settings.scoring == "leads":
        return int(own == max(field))
    return sum([own > value for value in field])


def points_won(site: Site) -> list[dict[str, int]]:
    """Each seat's points in each achievement."""
    field = {seat: achievements(site, seat) for seat in contenders(site)}
    parts = [dict.fromkeys(ACHIEVEMENTS, 0) for _ in site.seats]
    for name, values in zip(ACHIEVEMENTS, zip(*field.values(), strict=True), strict=False):
        for seat, own in zip(field, values, strict=True):
            parts[seat][name] = achievement_points(site, own, values)
    return parts


@replaceable
def scores(site: Site) -> list[int]:
    """G20: a player's score is the sum of their points in the three achievements."""
    return [sum(parts.values()) for parts in points_won(site)]


@replaceable
def ranks(site: Site) -> list[tuple[int, int] | None]:
    """R38, G18, G20: the contender with the best score wins, and a tie goes by the two best achievements."""
    field, totals = contenders(site), scores(site)
    return [
        (totals[seat], sum(sorted(parts.values())[1:])) if seat in field else None
        for seat, parts in enumerate(points_won(site))
    ]


def score_parts(site: Site) -> list[dict[str, str]]:
    """Each achievement, with the points that it won in brackets. Whoever is not scored has only cash to show."""
    field, totals, sheet = contenders(site), scores(site), []
    for seat, points in enumerate(points_won(site)):
        cash, *others = achievements(site, seat)
        if seat in field:
            shown = zip(ACHIEVEMENTS, (dollars(cash), *(f"{value:.3g}" for value in others)), strict=True)
            line = {name: f"{value} ({counted(points[name], 'point')})" for name, value in shown}
            sheet.append(line | {"Score": str(totals[seat])})
        else:
            line = dict.fromkeys(ACHIEVEMENTS, "–") | {"Cash": dollars(cash)}
            sheet.append(line | {"Score": site.contractors[seat].status.value})
    return sheet


def components(site: Site) -> Counter[Hashable]:
    """Every card. Money and beads are unlimited (G2)."""
    cards: Counter[Hashable] = Counter(site.depot)
    for deck in (site.clients, site.plans, site.workers, site.permits, site.days, site.hazards):
        cards.update([*deck, *deck.discards])
    cards.update([site.client] if site.client else [])
    for one in site.contractors:
        cards.update(one.stock)
        cards.update([*one.plans, *one.permits, *(piece.material for piece in one.built)])
        cards.update([one.worker] if one.worker else [])
    return cards


def waiting(site: Site) -> list[int]:
    """R35: the rounds since each seat finished."""
    return [site.round - one.stopped if one.status is FINISHED else 0 for one in site.contractors]


def opening_gaps(site: Site) -> dict[int, int]:
    """The first plan's skill less the first worker's, for each seat that has drawn both."""
    return {
        seat: one.first_plan - one.first_worker
        for seat, one in enumerate(site.contractors)
        if one.first_plan is not None and one.first_worker is not None
    }


SERIES = (
    Measure("cash", lambda site: site.cash, "Cash"),
    Measure(
        "satisfaction", lambda site: [one.satisfaction for one in site.contractors], "Client satisfaction"
    ),
    Measure("happiness", lambda site: [one.happiness for one in site.contractors], "Worker's happiness"),
    Measure("pieces", lambda site: [len(one.built) for one in site.contractors], "Pieces built"),
    Measure("performance", lambda site: [performance(site, seat) for seat in site.seats], "Performance"),
    Measure(
        "skill",
        lambda site: [one.worker.skill if one.worker else 0 for one in site.contractors],
        "Worker's skill",
    ),
    Measure("waiting", waiting, "Rounds spent waiting to be paid"),
    Measure("fired", lambda site: [int(one.status is FIRED) for one in site.contractors], "Fired"),
    Measure("opening gap", opening_gaps, "First plan's skill less first worker's"),
    Measure("help", lambda site: {"sales": site.sales, "assists": site.assists}, "Sales and assists so far"),
)

FLOWS = {
    "R4": "Set-up",
    "R12": "Plans",
    "R14": "Plan sales",
    "R16": "Dismissals",
    "R19": "Permit sales",
    "R22": "Materials",
    "R24": "Day-to-day",
    "R34": "Fines",
    "R35": "Fees",
    "G5": "Permits",
    "G6": "Salaries",
    "G13": "Treats",
    "G15": "Material sales",
}
