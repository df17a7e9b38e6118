"""The engine, and the names that a game's own modules are written with."""

from .adding import add_up
from .chance import Chance, Dice, Random
from .decisions import Allocation, Amount, Choose, Decision, Form, Subset
from .definition import Bot, Definition, Lazily
from .editions import Repair
from .errors import HomegamesError, IllegalMove, RulesError
from .events import Event
from .game import Game
from .journal import BANK, Holder, Measure
from .plans import Plan, carry_out
from .questions import Privately, Sealed
from .rulebook import Rulebook
from .rules import replaceable
from .set_up import SetUp
from .settings import setting
from .shapes import Private
from .stages import Ending, GameOver, Next, Result
from .state import Accounts, Currency, State, Track
from .topics import Label, Topic
from .zones import Deck, Hand, Unseen

__all__ = [
    "BANK", "Accounts", "Allocation", "Amount", "Bot", "Chance", "Choose", "Currency", "Decision", "Deck",
    "Definition", "Dice", "Ending", "Event", "Form", "Game", "GameOver", "Hand", "Holder", "HomegamesError",
    "IllegalMove", "Label", "Lazily", "Measure", "Next", "Plan", "Private", "Privately", "Random", "Repair",
    "Result", "Rulebook", "RulesError", "Sealed", "SetUp", "State", "Subset", "Topic", "Track", "Unseen", "add_up",
    "carry_out", "replaceable", "setting",
]  # fmt: skip
