"""What the page shows, as plain data from one viewer's knowledge. Only `board` and `badge` are markup."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from markdown_it import MarkdownIt

from ..drawing.automatic import automatic_board
from ..drawing.pieces import badge
from ..engine import Amount, Decision, Definition, Game, Plan, State
from ..engine.answers import plain
from ..engine.journal import Viewer, known_to
from ..engine.record import HUMAN, Record
from ..engine.rulebook import is_ruling
from ..engine.state import currencies
from ..engine.telling import answer_text
from ..engine.wording import listed, titled
from .ending import ending
from .forms import describe
from .recap import recent
from .session import Session
from .sparing import closed, last_time

LOG_LINES = 30

markdown = MarkdownIt("js-default").render  # With tables, and with raw HTML escaped.
_boards: WeakKeyDictionary[Game, dict[Viewer, tuple[object, str]]] = WeakKeyDictionary()


def rulebook(definition: Definition) -> dict[str, Any]:
    """The part that is sent once: the rules, as HTML."""
    credit = (
        f"The designer's rule, by {definition.designer}" if definition.designer else "The designer's rule"
    )
    return {
        "how_to_play": markdown(definition.rulebook.how_to_play),
        "rules": {
            number: {
                "html": markdown(text),
                "ours": is_ruling(number),
                "source": "Our ruling, where the designer's rules are silent"
                if is_ruling(number)
                else credit,
            }
            for number, text in definition.rulebook.rules.items()
        },
    }


def scene(session: Session, log_lines: int = LOG_LINES) -> dict[str, Any]:
    shown = seat_scene(session.game, session.viewer, session.decision, session.draft, log_lines)
    if session.held and not session.game.result:
        shown |= {"panel": {"kind": "wait", "text": session.held}, "waiting": []}
    if not session.shares_the_screen:
        return shown
    if called := session.called:
        shown["panel"] |= {"kind": "cover", "seat": called[0], "called": called, "revealed": session.revealed}
    shown["standing"] = bool(session.standing)
    if len(session.people) == 1 and isinstance(session.decision, Amount) and "again" in shown["panel"]:
        shown["panel"]["again"]["may_stand"] = True
    private = isinstance(session.viewer, int) and session.has_secrets
    if shown["panel"]["kind"] == "end":
        shown["panel"]["reviewable"] = session.people or list(range(session.game.players))
    return shown | {"past": not session.at_the_end, "assisted": True, "private": private}


def seat_scene(
    game: Game,
    viewer: Viewer,
    decision: Decision[Any] | None = None,
    draft: Sequence[Any] = (),
    log_lines: int = LOG_LINES,
) -> dict[str, Any]:
    """`decision` is the one that the viewer may answer, and `draft` their steps so far if it is a plan."""
    view = game.view(viewer)
    panel: dict[str, Any]
    if isinstance(decision, Plan):
        view, panel = _plan(decision, draft)
    elif decision:
        panel = {"kind": "decide", "seat": decision.seat, "form": describe(decision)}
    elif game.result:
        panel = ending(game)
    else:
        panel = {"kind": "wait", "text": f"{_waiting_for(game)} to move."}
    if decision:
        panel["phase"] = decision.wording.phase or f"this {game.definition.round_name}"
        if not draft and (again := last_time(game, decision)):
            words = "" if isinstance(decision, Plan) else answer_text(decision, again[0])
            panel["again"] = {"answer": plain(again[0]), "text": words}
            if isinstance(decision, Plan):
                panel["repeated"] = plain(closed(decision, again[0], passes=0))
    if game.sealed:
        panel["sealed"] = (
            f"Everyone chooses in secret. Still thinking: {_waiting_for(game).removesuffix('.')}."
        )
    return {
        **_record(game, viewer, log_lines),
        **recent(game, viewer),
        "viewer": viewer,
        "round_name": titled(game.definition.round_name),
        "step": game.step,
        "status": f"{when(game)} · {_viewing(game, viewer)}",
        "waiting": [one.seat for one in game.decisions],
        "board": _drawn(game, view) if isinstance(decision, Plan) else _board_of(game, viewer, view),
        "panel": panel,
    }


def _drawn(game: Game, view: State) -> str:
    """A layout's thousands of short-lived parts would set off collections of all that a kernel or a server holds."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return str((game.definition.board or automatic_board)(view))
    finally:
        if collecting:
            gc.enable()


def _board_of(game: Game, viewer: Viewer, view: State) -> str:
    """Answers to a sealed move change no board, so each viewer's is drawn once for each question."""
    moment, boards = (game.asked_at, game.names), _boards.setdefault(game, {})
    if viewer not in boards or boards[viewer][0] != moment:
        boards[viewer] = moment, _drawn(game, view)
    return boards[viewer][1]


def record_scene(record: Record, reason: str) -> dict[str, Any]:
    """For a saved game whose rules are not at hand."""
    panel = {"kind": "wait", "text": f"This is a read-only record. {reason}"}
    blank = {"round_name": "Round", "step": 0, "status": "Read-only record", "waiting": [], "board": ""}
    return {**_record(record, None, len(record.all_lines())), **blank, "panel": panel}


def _record(game: Record, viewer: Viewer, log_lines: int) -> dict[str, Any]:
    lines = known_to(viewer, game.all_lines())
    players = [seat.player for seat in game.sitting.seats] or [HUMAN] * game.players
    return {
        "title": game.title,
        "seats": [
            {"name": name, "bot": "" if player == HUMAN else player, "badge": badge(seat)}
            for seat, (name, player) in enumerate(zip(game.names, players, strict=True))
        ],
        "log": [
            {
                "step": line.step,
                "round": line.round,
                "rule": line.rule,
                "parts": line.parts,
                "private": line.audience is not None,
            }
            for line in lines[-log_lines:]
        ],
        "earlier": max(0, len(lines) - log_lines),
    }


def _plan(plan: Plan, steps: Sequence[Any]) -> tuple[Any, dict[str, Any]]:
    """The board shows the plan so far, and the panel its next step."""
    draft, taken = plan.draft(), []
    for answer in steps:
        assert draft.decision is not None
        taken.append(draft.decision.label(draft.decision.accept(answer)).text)
        draft.take(answer)
    return draft.state, {
        "kind": "plan",
        "seat": plan.seat,
        "prompt": plan.prompt,
        "topic": str(plan.topic),
        "tip": plan.wording.tip,
        "why": plan.wording.why,
        "caution": plan.wording.caution(draft.state, plan.about) if plan.wording.caution else "",
        "taken": taken,
        "cost": plan.summary(draft.state, plan.seat) if plan.summary else _cost(plan, draft.state),
        "form": draft.decision and describe(draft.decision),
        "closed": plain(closed(plan, steps)) if draft.decision else [],
        "fault": None if draft.decision else plan.fault(draft),
    }


def _cost(plan: Plan, after: State) -> str:
    """What the steps so far have done to the seat's balances."""
    before, changes = plan.draft().state, []
    for unit, currency in currencies(type(after)).items():
        had, has = (getattr(state, unit).get(plan.seat, 0) for state in (before, after))
        if had != has:
            change, left = (currency.in_words(number, unit) for number in (abs(has - had), has))
            changes.append(
                f"costs {change}, leaving {left}" if has < had else f"gains {change}, making {left}"
            )
    return f"So far this {'; '.join(changes)}." if changes else ""


def when(game: Game) -> str:
    return f"{titled(game.definition.round_name)} {game.round}" if game.round else "Set-up"


def _waiting_for(game: Game) -> str:
    return listed(game.names[decision.seat] for decision in game.decisions)


def _viewing(game: Game, viewer: Viewer) -> str:
    if isinstance(viewer, int):
        return f"seen by {game.names[viewer]}"
    return "public view" if viewer else "everything shown"
