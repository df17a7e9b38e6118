"""Prepared positions of Archideck."""

import homegames_nb as hg
from homegames_nb.games.archideck.state import BUY, PLAY, UPGRADE, USE, Move

NAME = "archideck"
PILE = ["Water"] * 12


def player(hand=(), built=(), fresh=(), spent=(), generic=0, pile=PILE, discards=()):
    return locals()


def position(*players, supply=None, priority=0, extras=None, game=NAME, stage="planning", seed=1, **settings):
    """The supply has these `extras`, or else all twelve. A lone player gets an idle rival."""
    players = players if len(players) > 1 else (*players, player(), player())[:2]

    def prepare(street):
        street.priority = priority
        street.cards = {name: card for name, card in street.cards.items() if not card.effect}
        street.cards |= {
            card.name: card for card in street.tables.extras if not extras or card.name in extras
        }
        street.supply = dict.fromkeys(street.cards, 6) | {"Rubble": 0} | (supply or {})
        for seat, one in enumerate(players):
            yard, pile = street.yards[seat], street.piles[seat]
            street.hands[seat][:], pile[:], pile.discards = one["hand"], one["pile"], list(one["discards"])
            yard.built, yard.fresh, yard.spent = (tuple(one[part]) for part in ("built", "fresh", "spent"))
            street.units[seat] = len(yard.fresh) + one["generic"]
            everything = [*street.hands[seat], *pile, *pile.discards, *yard.in_play]
            yard.owned = {name: everything.count(name) for name in street.cards}

    return hg.new_game(game, len(players), seed=seed, settings=settings, prepare=prepare, stage=stage)


def play(name):
    return Move(PLAY, name)


def buy(name):
    return Move(BUY, name)


def upgrade(name):
    return Move(UPGRADE, name)


def use(name):
    return Move(USE, name)


def options(game, *steps, seat=0):
    """What the seat may do next, after these steps of its plan."""
    return game.decisions[seat].draft(steps).decision.options


def turn(game, *plans):
    """Each seat takes its steps, and then ends its turn by discarding its hand. Returns the open table."""
    for decision in game.decisions:
        draft = decision.draft(plans[decision.seat] if decision.seat < len(plans) else ())
        while step := draft.decision:
            draft.take(step.items if step.topic == "discard" else None)
        game.apply(draft.answers, decision.seat)
    return game.view(None)
