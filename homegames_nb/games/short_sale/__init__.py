"""Short Sale: borrow, buy, renovate and let homes in a city whose values move with every deal."""

from ...engine import Definition, Lazily, Rulebook
from ...engine.bundled import DATA
from ...tables import TableSet
from . import board, bots, components, rules, scoring, state
from .settings import Settings

FOLDER = DATA / "short_sale"

DEFINITION = Definition(
    name="short_sale",
    title="Short Sale",
    summary="Borrow, buy, renovate and let homes in a city where every deal moves prices and the mortgage rate.",
    players=range(2, 6),
    rulebook=Rulebook((FOLDER / "rules.md").read_text(encoding="utf-8")),
    settings_class=Settings,
    tables=TableSet(
        FOLDER,
        components.assemble,
        districts=components.District,
        homes=components.Home,
        chart=components.ChartRow,
        roads=components.Road,
        renovations=components.Renovation,
        events=components.Event,
    ),
    state=state.Homewood,
    set_up=rules.set_up,
    stages=(
        rules.ratings,
        rules.income,
        rules.upkeep,
        rules.turn,
        rules.bank_sales,
        rules.auctions,
        rules.event,
        rules.victory_points,
    ),
    replaceable=(state.rent, state.tax, state.bank_price, state.loan_limit, state.rating_score),
    endings=(scoring.POOL,),
    scores=scoring.scores,
    ranks=scoring.ranks,
    standings=scoring.standings,
    score_parts=scoring.score_parts,
    components=scoring.components,
    series=scoring.SERIES,
    flows=scoring.FLOWS,
    bots=bots.BOTS,
    board=board.draw,
    graphs=Lazily(f"{__name__}.graphs", "GRAPHS"),
    formulas=Lazily(f"{__name__}.models", "FORMULAS"),
    search_rollouts=60,
    search_rounds=1,
    home=__name__,
)
