"""Renovation Ninjas' rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting
from .components import GRADES


@dataclass(frozen=True, slots=True)
class Settings:
    exact_grade: str = setting("crappy", "G11", "The grade of a roll exactly on target", GRADES, swing=True)
    overshoot_grade: str = setting(
        "outstanding", "G11", "The grade of a roll 4 or more over", GRADES, swing=True
    )
    failure_upsets: bool = setting(True, "G13", "A failed roll costs the worker 1 happiness", swing=True)
    fired_compete: bool = setting(False, "G18", "Fired players are scored with the finishers", swing=True)
    performance: str = setting("mean", "G19", "How the beads add up", ("mean", "total"), swing=True)
    scoring: str = setting(
        "beaten", "G20", "A point for each rival beaten, or for each lead", ("beaten", "leads"), swing=True
    )
    adjoining_sabotage: bool = setting(False, "G21", "Sabotage only reaches adjoining rooms")
    starting_cash: int = setting(50, "R4", "Each player's cash at set-up", (20, 150, 5))
    extra_satisfaction: int = setting(0, "G3", "Added to the client's starting satisfaction", (-2, 4))
    plan_price: int = setting(3, "G4", "The price of drawing a plan", (0, 10))
    permit_price: int = setting(2, "G5", "The price of drawing a permit", (0, 10))
    salary_percent: int = setting(100, "G6", "Salaries, as a percentage of those printed", (0, 300, 25))
    treat_price: int = setting(3, "G13", "The price of 1 happiness", (0, 10))
    goodwill: int = setting(
        2, "G24", "The most satisfaction that a player can earn by assisting", (0, 5), swing=True, formerly=0
    )
    deadline: int = setting(20, "G16", "The last round before fees are cut", (5, 60))
    late_cut: int = setting(2, "G16", "Cut from every fee for each round after that", (0, 10))
    round_cap: int = setting(30, "G17", "Whoever is unfinished after this round is fired", (10, 99))
