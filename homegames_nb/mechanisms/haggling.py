"""Haggling between two seats: an offer, at most one counter-offer, and a yes or a no."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

from ..engine import Choose, Decision, Label, Privately, State, Topic
from ..engine.topics import Prompt

Offer = TypeVar("Offer")


class Reply(StrEnum):
    ACCEPT = "accept"
    COUNTER = "counter"
    REFUSE = "refuse"


_LABELS = {
    Reply.ACCEPT: Label("Accept", "the deal is done at once"),
    Reply.COUNTER: Label("Make a counter-offer", "they may only take it or leave it"),
    Reply.REFUSE: Label("Refuse", "no deal"),
}


def reply_topic(rule: str, prompt: Prompt) -> Topic:
    """The topic "reply", whose prompt is given the offer on the table."""
    return Topic("reply", rule, prompt, lambda view, offer, reply: _LABELS[reply])


async def haggle(
    state: State,
    proposer: int,
    responder: int,
    *,
    form: Callable[[int, Offer | None], Decision[Any]],
    table: Callable[[int, Any], Offer],
    reply: Topic,
    can_accept: Callable[[int, Offer], bool] = lambda seat, offer: True,
    opening: Offer | None = None,
) -> Offer | None:
    """The offer agreed on, or None. The rules then carry it out.

    `form(seat, standing)` asks for an offer, or for a counter to the standing one; answering None drops
    the talks. `table(seat, answer)` makes that an offer, logs it, and calls `Hand.show` on any hidden card
    that it names, so that no redeal moves the card. Give `opening` if the first offer is already made.
    """
    offer = opening
    if offer is None:
        answer = await Privately(form, proposer, None)
        if answer is None:
            return None
        offer = table(proposer, answer)
    verdict = await Privately(_reply, responder, reply, offer, can_accept, (Reply.COUNTER, Reply.REFUSE))
    last_word = responder
    if verdict is Reply.COUNTER and (answer := await Privately(form, responder, offer)) is not None:
        offer, last_word = table(responder, answer), proposer
        verdict = await Privately(_reply, proposer, reply, offer, can_accept, (Reply.REFUSE,))
    agreed = verdict is Reply.ACCEPT
    state.note(reply.rule, "{:who} accepts." if agreed else "{:who} refuses.", last_word)
    return offer if agreed else None


def _reply(
    seat: int, topic: Topic, offer: Offer, can_accept: Callable[[int, Offer], bool], others: tuple[Reply, ...]
) -> Choose[Reply]:
    return Choose(seat, topic, (Reply.ACCEPT, *others) if can_accept(seat, offer) else others, offer)
