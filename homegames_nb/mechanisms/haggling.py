"""Haggling between two seats: an offer, at most one counter-offer, and a yes or a no."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ..engine import Choose, Decision, Event, Form, Label, Privately, Random, State, Topic
from ..engine.topics import Prompt

Offer = TypeVar("Offer")


OFFER_TIP = (
    "Say what you want and what you will give, and your rival accepts, refuses or counters. "
    "A deal is likeliest when each side gives what it needs less than the other does."
)
COUNTER_TIP = (
    "Change the terms to ones that suit you. This is the last word, so asking too much loses the deal."
)
REPLY_TIP = (
    "A rival proposes a deal, which is carried out at once if you accept. Weigh what it does for them too."
)


class Offered(Event):
    """An offer or a counter-offer. `str()` of each side lists what is in it."""

    says = "{seat:who} offers {gives} to {rival:who}, in return for {gets}."
    seat: int
    rival: int
    gives: object
    gets: object


class Replied(Event):
    """The last word in talks."""

    seat: int
    agreed: bool

    @property
    def says(self) -> str:
        return "{seat:who} accepts." if self.agreed else "{seat:who} refuses."


class Reply(StrEnum):
    ACCEPT = "accept"
    COUNTER = "counter"
    REFUSE = "refuse"


_LABELS = {
    Reply.ACCEPT: Label("Accept", "the deal is done at once"),
    Reply.COUNTER: Label("Make a counter-offer", "they may only take it or leave it"),
    Reply.REFUSE: Label("Refuse", "no deal"),
}


class Terms(NamedTuple):
    """How an offer form reads: which of its fields the writer gets and gives, and its two buttons."""

    gets: tuple[str, ...]
    gives: tuple[str, ...]
    send: str = "Make this offer"
    drop: str = "Make no offer"


class OfferTopic(Topic):
    """The topic of a `Form` for an offer, which the table sums up in plain words while it is filled in."""

    terms: Terms


def _offer_label(terms: Terms, view: State, about: object, answer: object) -> str:
    return terms.drop if answer is None else terms.send


def offer_topic(
    name: str, rule: str, prompt: Prompt, terms: Terms, phase: str = "", tip: str = OFFER_TIP
) -> OfferTopic:
    topic = OfferTopic(name, rule, prompt, partial(_offer_label, terms), phase=phase, tip=tip)
    topic.terms = terms._replace(gets=tuple(map(str, terms.gets)), gives=tuple(map(str, terms.gives)))
    return topic


def reply_topic(
    rule: str, prompt: Prompt, outcome: Callable[[Any, Any], str] | None = None, phase: str = ""
) -> Topic:
    """The topic "reply", whose prompt is given the offer on the table.

    `outcome(view, offer)` says, on the Accept button, what the seat would get and give.
    """

    def label(view: State, offer: object, reply: Reply) -> Label:
        return Label("Accept", outcome(view, offer)) if outcome and reply is Reply.ACCEPT else _LABELS[reply]

    return Topic("reply", rule, prompt, label, phase=phase, tip=REPLY_TIP)


def offer_topics(rule: str, ruling: str, terms: Terms, phase: str = "") -> tuple[OfferTopic, OfferTopic]:
    """The topic "offer", which is about a rival's seat, and "counter", about the offer that a rival made."""

    def change(view: State, offer: Any) -> str:
        return f"Change the terms. {view.names[offer.by]} may only take them or leave them."

    return (
        offer_topic("offer", rule, lambda view, rival: f"Make {view.names[rival]} an offer.", terms, phase),
        offer_topic(
            "counter",
            ruling,
            change,
            terms._replace(send="Send counter-offer", drop="Just refuse"),
            phase,
            COUNTER_TIP,
        ),
    )


class Barter:
    """The topics and the form for haggling over a bundle each way.

    The game's offers have the fields `by`, `gives` and `gets`. `in_words(bundle)` lists what is in a bundle,
    and `small_print(bundle)` adds what a player should know before accepting it.
    """

    def __init__(
        self,
        rule: str,
        ruling: str,
        terms: Terms,
        in_words: Callable[[Any], str],
        small_print: Callable[[Any], str] = lambda bundle: "",
        phase: str = "",
    ) -> None:
        def prompt(view: State, offer: Any) -> str:
            deal = f"{in_words(offer.gives)} for {in_words(offer.gets)}"
            return f"{view.names[offer.by]} offers you {deal}. {small_print(offer.gives)}".rstrip()

        def outcome(view: State, offer: Any) -> str:
            return f"you get {in_words(offer.gives)}, and give {in_words(offer.gets)}"

        self.offer, self.counter = offer_topics(rule, ruling, terms, phase)
        self.reply = reply_topic(ruling, prompt, outcome, phase)

    def form(
        self,
        seat: int,
        rival: int,
        standing: Any,
        fields: Iterable[Decision[Any]],
        filled_in: Callable[..., Mapping[str, Any]],
        sampler: Callable[[Random], Mapping[str, Any] | None],
    ) -> Form:
        """An offer to the rival, or else a counter-offer, which starts as the standing one turned round."""
        return Form(
            seat,
            self.counter if standing else self.offer,
            fields,
            standing or rival,
            may_pass=True,
            initial=standing and filled_in(gives=standing.gets, gets=standing.gives),
            objection=self.objection,
            sampler=sampler,
        )

    def objection(self, answer: Mapping[str, Any]) -> str | None:
        """Each field holds amounts or cards, and they may not all be empty."""
        for part in answer.values():
            if any(part.values()) if isinstance(part, dict) else part:
                return None
        return f"An offer needs something on one side at least ({self.counter.rule})."


async def haggle(
    state: State,
    proposer: int,
    responder: int,
    *,
    form: Callable[[int, Offer | None], Decision[Any]],
    table: Callable[[int, Any], Offer],
    reply: Topic,
    can_accept: Callable[[int, Offer], bool] = lambda seat, offer: True,
    may_counter: bool = True,
) -> Offer | None:
    """The offer agreed on, or None. The rules then carry it out.

    `form(seat, standing)` asks for an offer, or for a counter to the standing one; answering None drops
    the talks. `table(seat, answer)` makes that an offer, records it, and calls `Hand.show` on any hidden card
    that it names, so that no redeal moves the card.
    Unless the responder `may_counter`, the first offer is take it or leave it.
    """
    answer = await Privately(form, proposer, None)
    if answer is None:
        return None
    offer = table(proposer, answer)
    others = (Reply.COUNTER, Reply.REFUSE) if may_counter else (Reply.REFUSE,)
    verdict = await Privately(_reply, responder, reply, offer, can_accept, others)
    last_word = responder
    if verdict is Reply.COUNTER and (answer := await Privately(form, responder, offer)) is not None:
        offer, last_word = table(responder, answer), proposer
        verdict = await Privately(_reply, proposer, reply, offer, can_accept, (Reply.REFUSE,))
    agreed = verdict is Reply.ACCEPT
    state.record(reply.rule, Replied(last_word, agreed))
    return offer if agreed else None


def _reply(
    seat: int, topic: Topic, offer: Offer, can_accept: Callable[[int, Offer], bool], others: tuple[Reply, ...]
) -> Choose[Reply]:
    return Choose(seat, topic, (Reply.ACCEPT, *others) if can_accept(seat, offer) else others, offer)
