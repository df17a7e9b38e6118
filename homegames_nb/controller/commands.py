"""All that can be asked of a table, and the reading of it from a page's message."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from ..engine import HomegamesError


class Verb(StrEnum):
    """Each is spelled as a page sends it."""

    ANSWER = "answer"
    ADD_STEP = "plan"
    TAKE_BACK = "back"
    START_AGAIN = "afresh"
    SUGGEST = "suggest"
    AS_LAST_TIME = "again"
    COMMIT = "commit"
    ALWAYS = "always"  # This answer, now and whenever its topic comes up. With none, ask again.
    TRY = "try"  # Would this answer be allowed?

    BOT_CHOOSES = "bot"
    BOT_FINISHES = "finish"
    BOT_TAKES_OVER = "takeover"
    HINT = "hint"
    UNCOVER = "uncover"

    HIDE = "hide"
    SHOW_ALL = "reveal"
    MORE_LOG = "more"

    UNDO = "undo"
    REDO = "redo"
    STEP = "step"
    ROUND = "round"
    GO_TO = "scrub"
    SWITCH_LINE = "line"

    LOOK = "look"  # The page is ready for the lens.
    LENS = "lens"
    SLIDE = "slide"
    OVERLAY = "overlay"
    REVIEW = "review"
    FORECAST = "forecast"
    CANCEL = "cancel"

    PLAY_OR_PAUSE = "auto"
    SPEED = "speed"
    TICK = "tick"  # The page is ready for a bot's next move.
    WORK = "work"  # It is ready for more of a long piece of work.


# All that a seat on a class page may send.
OWN_MOVES = (
    Verb.ANSWER,
    Verb.ADD_STEP,
    Verb.TAKE_BACK,
    Verb.START_AGAIN,
    Verb.SUGGEST,
    Verb.AS_LAST_TIME,
    Verb.COMMIT,
    Verb.TRY,
)
# These are meant for one question, and count for no other.
ANSWERING = (
    *OWN_MOVES,
    Verb.BOT_CHOOSES,
    Verb.BOT_FINISHES,
    Verb.BOT_TAKES_OVER,
    Verb.ALWAYS,
    Verb.HINT,
    Verb.UNCOVER,
)
# These change the lens, and nothing else on the page.
LOOKING = (Verb.LOOK, Verb.LENS, Verb.SLIDE, Verb.OVERLAY, Verb.CANCEL)
VALUES: dict[Verb, type] = {
    Verb.LENS: dict,
    Verb.SLIDE: dict,
    Verb.OVERLAY: bool,
    Verb.REVIEW: int,
    Verb.FORECAST: str,
    Verb.GO_TO: int,
    Verb.SWITCH_LINE: int,
    Verb.SPEED: int,
    Verb.SHOW_ALL: bool,
}


class Command(NamedTuple):
    verb: Verb
    value: Any = None
    question: str | None = None  # The one that was on the page. None from a host that cannot be behind.


class Untimely(HomegamesError):
    """A command for a question that is not the open one. It changes nothing."""


def command_in(message: Mapping[str, Any]) -> Command:
    kind, value = message.get("type"), message.get("value")
    if kind not in list(Verb):
        raise HomegamesError(f"A table has no command {kind!r:.40}.")
    verb = Verb(kind)
    if verb in VALUES and type(value) is not VALUES[verb]:
        raise HomegamesError(f"The command {verb} cannot take {value!r:.40}.")
    return Command(verb, value, str(message.get("question")))
