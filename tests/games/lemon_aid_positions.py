"""Prepared positions of Lemon Aid."""

import homegames_nb as hg
from homegames_nb.games.lemon_aid.components import Face, Repair

NAME = "lemon_aid"
TIRE, OIL, FLUSH, PAINT = Repair
SOUND = "check check check check"


def position(
    cars=(), cards=(), stage="negotiate", row=(), game=NAME, settings=None, players=3, more=None, **fields
):
    """Turn 2, which seat 0 starts. A car is four faces in words, and `row` goes on top of the deck."""

    def take(garage, repair):
        card = next(card for card in garage.deck if card.repair == repair)
        garage.deck.remove(card)
        return card

    def prepare(garage):
        garage.starter, garage.round = 0, 2
        for seat, car in enumerate(cars):
            garage.dice[seat] = tuple(map(Face, car.split()))
        for seat, repairs in enumerate(cards):
            garage.cards[seat] = tuple(sorted(take(garage, repair) for repair in repairs))
        garage.deck += [take(garage, repair) for repair in row]
        for name, value in fields.items():
            setattr(garage, name, dict(enumerate(value)) if name == "vp" else value)
        if more:
            more(garage)

    return hg.new_game(game, players, seed=1, settings=settings, prepare=prepare, stage=stage)


def auction(cars=(), **more):
    """Cards 0 to 3 of the row are a Flush, an Oil, a Paint and a Tire."""
    return position(cars, stage="bid", row=(FLUSH, OIL, PAINT, TIRE), **more)


def offer(**terms):
    blank = dict.fromkeys(["get_tokens", "get_favour", "give_tokens", "give_favour"])
    return blank | {"get_cards": (), "give_cards": (), "keep": False} | terms


def pass_until(game, topic=None):
    """Everyone passes until that topic comes up, or else until the turn is over."""
    turn = game.round
    while game.decision and game.round == turn and game.decision.topic != topic:
        game.apply(None)
    return game.view(None)
