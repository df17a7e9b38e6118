"""The ways in which players come by cards. Each finds the chances in a game, and plays one of them otherwise."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import nan
from typing import Any, NamedTuple

from ..bots.options import avoiding, idle_answer, is_a_choice, on_offer, picked, taking
from ..bots.steps import Step, chosen_among, reworked, steps_of
from ..engine import Amount, Bot, Choose, Decision, Game, Plan, State
from ..engine.journal import Journal
from ..engine.playing import ask_bot
from ..engine.walking import Move, consequences, moves
from .card_names import CardNames, Take

MOST_PEEKS = 30  # Options of one decision that are tried, to see which card each brings.
OUTBID = 1.5  # How much more than usual a bot that must have a card offers in a sealed bid.
# A step with such a name parts with the card that is chosen.
PARTING = re.compile(r"(?<![a-z])(discard|put.back|return|sell|give|drop|scrap|trash|fire|pay)(?![a-z])")


class Opening(NamedTuple):
    """A seat's chance of a card."""

    step: int
    seat: int
    card: str
    taken: bool
    price: float = nan


@dataclass(frozen=True)
class Way:
    """This one is only seen in the log, and play cannot be made to differ in it."""

    names: CardNames = field(compare=False)
    topic: str = ""
    kind: str = ""  # Of the event that tells of it. With none, it is the decision's `about` and a payment.

    @property
    def words(self) -> str:
        return f"the log's “{self.kind}”"

    def openings(self, game: Game, since: int) -> Iterator[Opening]:
        for one in (one for one in game.journal.events if one.step > since):
            for _, (card, seat) in self.names.takes([one], self.kind):
                yield Opening(one.step - 1, seat, card, True, _paid(game, seat, one.step, one.step))

    def otherwise(self, game: Game, opening: Opening, bots: list[Bot], *, take: bool) -> Game | None:
        """From the position of the opening, a game in which it is taken or never is. It may change the `bots`."""
        return None

    def _takes(self, decision: Decision[Any], journal: Journal) -> list[Take]:
        if self.kind:
            return [take for _, take in self.names.takes(journal.events, self.kind)]
        payers = [one.source for one in journal.transfers[:1] if isinstance(one.source, int)]
        return [(card, seat) for card in self.names.within(decision.about) for seat in payers]

    def _brought_by(self, position: Game, decision: Decision[Any], answer: object) -> list[Take]:
        return self._takes(decision, consequences(position, decision.seat, answer))


def _paid(game: Game, seat: int, first: int, last: int) -> float:
    """The seat's first payment in those steps."""
    return next(
        (one.amount for one in game.journal.transfers if first <= one.step <= last and one.source == seat), 0
    )


class Dealt(Way):
    """By chance. The other game is one in which the decks and dice fall afresh."""

    @property
    def words(self) -> str:
        return f"being dealt it, which the log calls “{self.kind}”"

    def otherwise(self, game: Game, opening: Opening, bots: list[Bot], *, take: bool) -> Game:
        return game.continued(None, game.bot_key)


@dataclass(frozen=True)
class Named(Way):
    """By an answer that carries the card. Its `topic` is a step's path."""

    verbs: frozenset[str] = frozenset()

    @property
    def words(self) -> str:
        return "choosing it at " + " or ".join(
            f"“{self.topic}{'=' * bool(verb)}{verb}”" for verb in sorted(self.verbs)
        )

    def _cards(self, option: object) -> list[str]:
        return [*self.names.within(option)] if self.names.verb(option) in self.verbs else []

    def _is(self, card: str, option: object) -> bool:
        return card in self._cards(option)

    def openings(self, game: Game, since: int) -> Iterator[Opening]:
        for move in moves(game.rebooked(None), since):
            if self.topic.startswith(move.decision.topic):
                yield from self._in_move(game, move)

    def _in_move(self, game: Game, move: Move) -> Iterator[Opening]:
        step, seat, in_a_plan = move.before.step, move.decision.seat, isinstance(move.decision, Plan)
        found = [
            (decision, answer, _balances(decision.view) if in_a_plan else [])
            for path, decision, answer in steps_of(move.decision, move.answer)
            if path == self.topic
        ]
        later = [balances for *_, balances in found[1:]] + [
            _balances(one.view) for one, *_ in found[-1:] if in_a_plan
        ]
        for place, (decision, answer, before) in enumerate(found):
            taken = {card for option in picked(decision, answer) for card in self._cards(option)}
            for card in dict.fromkeys(card for option in on_offer(decision) for card in self._cards(option)):
                if card in taken and in_a_plan:
                    spent = (old - new for old, new in zip(before, later[place], strict=True) if old > new)
                    yield Opening(step, seat, card, True, next(spent, 0))
                elif card in taken:
                    yield Opening(step, seat, card, True, self._price(game, step, seat, card))
                elif is_a_choice(decision, partial(self._is, card)):
                    yield Opening(step, seat, card, False)

    def _price(self, game: Game, step: int, seat: int, card: str) -> float:
        """It may be paid as late as the next line of the log that names the card."""
        told = (
            one.step
            for one in game.journal.events
            if step < one.step <= step + 4 and card in self.names.within(one.event)
        )
        return _paid(game, seat, step + 1, next(told, step + 1))

    def otherwise(self, game: Game, opening: Opening, bots: list[Bot], *, take: bool) -> Game:
        usual, wanted, done = bots[opening.seat], partial(self._is, opening.card), False

        def change(view: State, step: Step) -> Any:
            nonlocal done
            if step.path != self.topic or done or not is_a_choice(step.decision, wanted):
                return step.answer
            done = take
            return (taking if take else avoiding)(
                step.decision, step.answer, wanted, partial(chosen_among, usual, view)
            )

        def bot(view: State, decision: Decision[Any]) -> Any:
            wants = self.topic.startswith(decision.topic) and not done
            return reworked(usual, view, decision, change) if wants else usual(view, decision)

        bots[opening.seat] = bot
        return game


def _balances(view: State) -> list[int]:
    return [getattr(view, unit)[view.seat] for unit in view.definition.currencies]


class Chosen(Way):
    """By an option that does not carry the card, such as a place in a row, or "yes"."""

    @property
    def words(self) -> str:
        return f"getting it at “{self.topic}”"

    def _cards(self, position: Game, decision: Choose[Any], option: object) -> list[str]:
        return [card for card, seat in self._brought_by(position, decision, option) if seat == decision.seat]

    def openings(self, game: Game, since: int) -> Iterator[Opening]:
        for before, decision, answer in moves(game.rebooked(None), since):
            if decision.topic == self.topic and isinstance(decision, Choose):
                taken, step = self._cards(before, decision, answer), before.step
                offered = (
                    card
                    for one in decision.options[:MOST_PEEKS]
                    for card in self._cards(before, decision, one)
                )
                for card in dict.fromkeys([*taken, *offered]):
                    price = _paid(game, decision.seat, step + 1, step + 1) if card in taken else nan
                    yield Opening(step, decision.seat, card, card in taken, price)

    def otherwise(self, game: Game, opening: Opening, bots: list[Bot], *, take: bool) -> Game:
        usual = bots[opening.seat]

        def bot(view: State, decision: Decision[Any]) -> Any:
            answer = usual(view, decision)
            if (
                decision.topic != self.topic
                or not isinstance(decision, Choose)
                or (take and game.step != opening.step)
            ):
                return answer

            def fits(option: object) -> bool:
                return (opening.card in self._cards(game, decision, option)) == take

            others = [] if fits(answer) else list(filter(fits, decision.options[:MOST_PEEKS]))
            return chosen_among(usual, view, decision, others) if others else answer

        bots[opening.seat] = bot
        return game


class Auctioned(Way):
    """By bids, which go on until somebody gets it."""

    @property
    def words(self) -> str:
        return f"winning it at “{self.topic}”"

    def openings(self, game: Game, since: int) -> Iterator[Opening]:
        bidders: dict[int, int] = {}  # The step at which each was first asked.
        for before, decision, answer in moves(game.rebooked(None), since):
            if decision.topic != self.topic:
                bidders = {}
                continue
            bidders.setdefault(decision.seat, before.step)
            for card, winner in self._brought_by(before, decision, answer)[:1]:
                price = _paid(game, winner, before.step + 1, before.step + 1)
                yield from (
                    Opening(step, seat, card, seat == winner, price) for seat, step in bidders.items()
                )
                bidders = {}

    def otherwise(self, game: Game, opening: Opening, bots: list[Bot], *, take: bool) -> Game:
        sold = False
        while not sold and isinstance(bid := game.decision, Amount) and bid.topic == self.topic:
            answer = ask_bot(game, bots[bid.seat], bid)
            if bid.seat == opening.seat and not take:
                answer = next(iter(idle_answer(bid)), answer)
            elif bid.seat == opening.seat and bid.amounts:
                usual = bid.amounts[0] if answer is None else answer
                answer = bid.nearest(usual * OUTBID + bid.amounts.step) if game.sealed else usual
            sold = bool(self._brought_by(game, bid, answer))
            game.submit(bid, answer)
        return game


def find_way(names: CardNames, games: Sequence[Game], since: int, topic: str | None = None) -> Way | None:
    """The way in which most cards first come to a player; a choice, if that covers half as many as chance does."""
    firsts: dict[str, Counter[Way]] = defaultdict(Counter)
    covers: dict[Way, set[str]] = defaultdict(set)
    known: dict[tuple[str, str], Way] = {}
    for game in games:
        had = set()
        for move in moves(game.rebooked(None), since):
            for way, (card, seat) in _seen_in(names, move, known):
                steps = [way.topic, *(f"{way.topic}={verb}" for verb in getattr(way, "verbs", ()))]
                if topic in steps if topic else not PARTING.search(" ".join(steps)):
                    covers[way].add(card)
                    firsts[card][way] += (card, seat, _is_chosen(way)) not in had
                    had.add((card, seat, _is_chosen(way)))
    widest = max(map(len, covers.values()), default=0)
    chosen = [way for way in covers if _is_chosen(way) and 2 * len(covers[way]) >= widest]
    best = max(
        chosen or covers, key=lambda way: sum(one[way] / one.total() for one in firsts.values()), default=None
    )
    if isinstance(best, Named):  # Other verbs may bring other kinds of card.
        apart = [
            one
            for one in covers
            if isinstance(one, Named) and one.topic == best.topic and not covers[one] & covers[best]
        ]
        return replace(best, verbs=best.verbs.union(*(one.verbs for one in apart)))
    return best


def _is_chosen(way: Way) -> bool:
    return type(way) not in (Way, Dealt)


def _seen_in(names: CardNames, move: Move, known: dict[tuple[str, str], Way]) -> Iterator[tuple[Way, Take]]:
    before, asked, answer = move
    for path, decision, part in steps_of(asked, answer):
        for option in picked(decision, part):
            way = Named(names, str(path), verbs=frozenset([names.verb(option)]))
            yield from ((way, (card, asked.seat)) for card in names.within(option))
    journal = consequences(before, asked.seat, answer)
    told = list(names.takes(journal.events)) or [("", take) for take in Way(names)._takes(asked, journal)]
    for kind, take in told:
        if (key := (str(asked.topic), kind)) not in known:
            known[key] = _classified(Way(names, *key), move, take)
        if kind or _is_chosen(known[key]):
            yield known[key], take


def _classified(seen: Way, move: Move, take: Take) -> Way:
    before, asked, answer = move
    for key in range(4):
        other = before.continued(None, key)
        decision = next(one for one in other.decisions if one.seat == asked.seat)
        if decision.allows(answer) and take not in seen._brought_by(other, decision, answer):
            return Dealt(seen.names, kind=seen.kind)
    if isinstance(asked, Amount):
        return Auctioned(seen.names, seen.topic, seen.kind)
    options = asked.options[:MOST_PEEKS] if isinstance(asked, Choose) and take[1] == asked.seat else ()
    if any(take not in seen._brought_by(before, asked, option) for option in options):
        return Chosen(seen.names, seen.topic, seen.kind)
    return Way(seen.names, kind=seen.kind)
