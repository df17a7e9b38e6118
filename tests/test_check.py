"""`hg.check` passes sound games, and finds each fault planted in a small one."""

import random
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import pytest

import homegames_nb as hg
from homegames_nb.checks import walk
from homegames_nb.engine import Accounts, Choose, Currency, Deck, Ending, Hand, Measure, Rulebook, State
from tests.toys import BAZAAR, GARDENS, TRICKS, Tricks, play_card, set_up_tricks, tricks_with


@pytest.mark.parametrize("definition", [BAZAAR, GARDENS, TRICKS], ids=lambda one: one.name)
@pytest.mark.slow
def test_a_sound_game_passes(definition):
    report = hg.check(definition, games=4)
    assert report.ok, report
    assert report.tried["replay"] and report.tried["secrets"]


def after(fault):
    async def turn(tricks, seat):
        await play_card(tricks, seat)
        fault(tricks, seat)

    return tricks_with(turn)


def before(question):
    async def turn(tricks, seat):
        if asked := question(tricks, seat):
            await asked
        await play_card(tricks, seat)

    return tricks_with(turn)


async def for_ever(tricks):
    await Choose(0, "again", [True])
    return for_ever


async def surprise(tricks):
    return Ending("surprise")


async def forgetful(tricks, seat):
    play_card(tricks, seat)
    await Choose(seat, "wait", [None])


async def stale_options(tricks, seat):
    card = await Choose(seat, "card", tricks.hands[seat])
    tricks.hands[seat].remove(card)
    tricks.played.append(card)
    tricks.hands[seat].append(tricks.deck.draw())


async def secret_in_a_local(tricks, seat):
    best = max(tricks.hands[seat]) + tricks.deck[-1]
    await Choose(seat, "wait", [None])
    await play_card(tricks, seat)
    tricks.pay("bank", seat, best, "R1", "points")


class Buy(NamedTuple):
    lot: int


class Sell(NamedTuple):
    lot: int


class GlassHand(Hand[int]):
    def masked(self, seat):
        return self.copy()


def always_shown():
    def set_up(table):
        tricks = set_up_tricks(table)
        for hand in tricks.hands:
            hand.show(*hand)
        return tricks

    async def turn(tricks, seat):
        await play_card(tricks, seat)
        tricks.hands[seat].show(*tricks.hands[seat])

    return tricks_with(turn, set_up=set_up)


def with_hands(kind):
    def set_up(table):
        tricks = set_up_tricks(table)
        tricks.hands = [kind(hand, hand.group, hand.owner) for hand in tricks.hands]
        return tricks

    return tricks_with(set_up=set_up)


@dataclass(slots=True)
class OpenHands(State):
    points: Annotated[Accounts, Currency()]
    deck: Deck[int]
    hands: list[list[int]]
    played: list[int]


def undeclared_hands():
    def set_up(table):
        tricks = set_up_tricks(table)
        return OpenHands(tricks.points, tricks.deck, [list(hand) for hand in tricks.hands], [])

    async def turn(tricks, seat):
        await play_card(tricks, seat)
        tricks.note("R1", "You drew {}.", tricks.hands[seat][-1], to=[seat])

    return tricks_with(turn, state=OpenHands, set_up=set_up)


def remember(value):
    return after(lambda tricks, seat: setattr(tricks, "memo", value(tricks, seat)))


def peeking_bot(view, decision):
    return decision.options[sum(view._game.view(None).deck[-2:]) % len(decision.options)]


FAULTS = {
    "never ends": ("ends", "still going", tricks_with(stages=[for_ever])),
    "unlisted ending": ("ends", "not among", tricks_with(stages=[surprise])),
    "forgotten await": ("runs", "never awaited", tricks_with(forgetful)),
    "crash": ("runs", "KeyError", after(lambda tricks, seat: {}[seat])),
    "illegal bot": ("runs", "illegal answer", tricks_with(bots={"cheat": lambda view, decision: 99})),
    "no answer": ("answers", "no legal answer", before(lambda tricks, seat: Choose(seat, "none", []))),
    "answers alike": ("answers", "save alike", before(lambda _, seat: Choose(seat, "x", [Buy(1), Sell(1)]))),
    "off the books": ("ledger", "state.pay", after(lambda tricks, seat: tricks.points.update({seat: -1}))),
    "lost card": ("components", "pieces went", after(lambda tricks, seat: tricks.played.pop())),
    "no such rule": ("citations", "'R1'", tricks_with(rulebook=Rulebook("- R2. Only this."))),
    "outside chance": ("replay", "differently", remember(lambda tricks, seat: random.randrange(10**9))),
    "broken board": ("display", "board", tricks_with(board=lambda view: "<svg>")),
    "broken log": ("display", "log", after(lambda tricks, seat: tricks.note("R1", "{} and {}", 1))),
    "derived number": ("secrets", "the view", remember(lambda tricks, seat: sum(tricks.hands[seat]))),
    "log tells": (
        "secrets",
        "the log",
        after(lambda one, seat: one.note("R1", "Drew {}.", one.hands[seat][-1])),
    ),
    "series tells": (
        "secrets",
        "a series",
        tricks_with(series=[Measure("top", lambda tricks: tricks.deck[-1])]),
    ),
    "bot peeks": ("secrets", "bot's choice", tricks_with(bots={"peek": peeking_bot})),
    "skip tells": (
        "secrets",
        "who is asked",
        before(lambda tricks, seat: sum(tricks.hands[seat]) % 2 and Choose(seat, "extra", [None])),
    ),
    "stale options": ("secrets", "Privately", tricks_with(stale_options)),
    "secret in a local": ("secrets", "seat", tricks_with(secret_in_a_local)),
    "view shows all": ("secrets", "something unseen", with_hands(GlassHand)),
    "hides nothing": ("secrets", "no card was ever hidden", always_shown()),
    "hand not declared": ("secrets", "Use a Hand", undeclared_hands()),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found(name, monkeypatch):
    monkeypatch.setattr(walk, "MOST_STEPS", 200)
    check, words, definition = FAULTS[name]
    report = hg.check(definition)
    assert not report.ok
    assert words in report.faults.get(check, ""), report


def test_a_state_that_is_not_a_dataclass_is_refused():
    class Forgot(Tricks):
        more: int

    with pytest.raises(hg.HomegamesError, match="@dataclass"):
        tricks_with(state=Forgot)
