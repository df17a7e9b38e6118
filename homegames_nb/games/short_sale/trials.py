"""Tables and figures for the notebook: the rent chart, and a loan and the market rate as predicted and as seen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from ...analysis import amortisation
from ...drawing.palette import BLUE, GREY, ORANGE
from ...engine import Game, HomegamesError
from ...engine.walking import with_positions
from .components import KINDS
from .loans import POINT, WHOLE, percent
from .market import rate_after, rate_limits


def rent_chart(game: Game) -> pd.DataFrame:
    """A round's rent less tax for a let home, by rating: the chart as printed, and under the game's G1."""
    view = game.view("public")
    readings = {
        "as printed (×1)": 1,
        f"our ruling (×{view.settings.rent_multiplier})": view.settings.rent_multiplier,
    }
    chart = {
        (reading, kind): {
            rating: times * units * rents[units] - view.tables.taxes[rating]
            for rating, rents in sorted(view.tables.rents.items())
        }
        for reading, times in readings.items()
        for units, kind in KINDS.items()
    }
    return pd.DataFrame(chart).rename_axis("rating")


def best_case(game: Game) -> pd.DataFrame:
    """Each kind of home at its cheapest, against the most that it can clear under the chart as printed."""
    view, printed = game.view("public"), rent_chart(game).iloc[:, : len(KINDS)].max()
    rows, (lowest, _) = {}, rate_limits(view)
    for (units, kind), cleared in zip(KINDS.items(), printed, strict=True):
        if prices := [
            base for base, size in zip(view.bases, view.tables.units, strict=True) if size == units
        ]:
            rows[kind] = min(prices), cleared, min(prices) * lowest / WHOLE
    columns = [
        "lowest base price",
        "most cleared, as printed",
        f"interest on that price at {percent(lowest)}",
    ]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns)


def loan_history(game: Game) -> pd.DataFrame:
    """The schedule of the open loan that has run longest, beside the balances that the game kept."""
    loans = game.view("public").loans
    if not loans:
        raise HomegamesError("Nobody has a mortgage in this position. Borrow first.")
    home = max(loans, key=lambda one: loans[one].paid)
    loan = loans[home]
    payments = [transfer for transfer in game.all_transfers() if transfer.rule == "R20"]
    earlier = (city.loans.get(home) for _, city in with_positions(game, payments, before=False))
    kept = {one.paid: one.balance for one in earlier if one and one[:3] == loan[:3]}
    schedule = pd.DataFrame(amortisation(loan.principal, loan.rate / WHOLE, loan.years)).set_index("period")
    return schedule.assign(**{"in the game": pd.Series(kept, dtype="Int64")})


def rate_history(games: Iterable[Game]) -> pd.DataFrame:
    """A row for each game and round: the rate at its end, and the loans signed and paid off in it."""
    rows: dict[tuple[int, int], dict[str, float]] = {}
    for number, game in enumerate(games):
        for reading in game.all_readings():
            if reading.measure in ("market rate", "loans"):
                column = str(reading.holder) if reading.measure == "loans" else "rate"
                rows.setdefault((number, reading.round), {})[column] = reading.value
    if not any(round for _, round in rows):
        raise HomegamesError("No round of these games has ended yet. Play one to its end first.")
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis(["game", "round"])


def rate_forecast(games: Iterable[Game], pace: float | None = None) -> pd.DataFrame:
    """The mean rate by round, and what `rate_drift` predicts from the games' own pace of borrowing.

    With a `pace`, the prediction is for that many loans in every round, and no payoffs. A variant's shocks
    strike the prediction too.
    """
    games = list(games)
    history = rate_history(games)
    rounds = history.groupby("round")
    means = rounds.mean()[rounds.size() == rounds.size().max()]  # The rounds that every game reached.
    drift, predicted = games[0].formula("rate_drift"), [float(means["rate"].iloc[0])]
    for number, (signed, paid_off) in enumerate(means[["signed", "paid off"]].to_numpy()[1:], 1):
        city = games[0].view(None)  # A copy, on which to try the round.
        city.round, city.rate = number, round(predicted[-1] * POINT)
        for shock in games[0].definition.at_round.get(number, ()):
            shock(city)
        change = drift.at(L=signed, Q=paid_off) if pace is None else drift.at(L=pace, Q=0)
        predicted.append(rate_after(city, change) / POINT)
    return means.assign(predicted=predicted)


def rate_figure(games: Iterable[Game], pace: float | None = None) -> Any:
    """The predicted rate, drawn over each game's rate and their mean."""
    games = list(games)
    forecast, figure = rate_forecast(games, pace), go.Figure()
    for number, rates in enumerate(rate_history(games)["rate"].unstack().to_numpy()):
        look = {"line": {"color": GREY, "width": 1}, "opacity": 0.35, "legendgroup": "games"}
        figure.add_scatter(y=rates.tolist(), mode="lines", name="each game", showlegend=not number, **look)
    basis = "the games' own pace" if pace is None else f"{pace:g} loans a round"
    for column, name, line in (
        ("rate", "mean in play", {"color": BLUE, "width": 3}),
        ("predicted", f"predicted from {basis}", {"color": ORANGE, "width": 3, "dash": "dash"}),
    ):
        figure.add_scatter(y=forecast[column].tolist(), mode="lines", name=name, line=line)
    clear, grid = "rgba(0,0,0,0)", "rgba(128,128,128,0.22)"
    return figure.update_layout(
        template="none",
        title={"text": "The market rate at the end of each round", "x": 0.01, "font": {"size": 15}},
        height=340,
        margin={"l": 55, "r": 10, "t": 40, "b": 45},
        paper_bgcolor=clear,
        plot_bgcolor=clear,
        xaxis={"title": "Round", "gridcolor": grid, "dtick": 1, "zeroline": False},
        yaxis={"title": "Percent", "gridcolor": grid},
    )
