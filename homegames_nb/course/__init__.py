"""The ten lessons, the parts from which a lesson is made, their hand-ins, and the lab questions."""

from ..analysis.predictions import Prediction, round_ends
from .cases import Symbol
from .collecting import collect
from .desk import lesson
from .exercises import Choice, Explain, Expression, Mistake, Number, Predict
from .gauges import Gauge
from .goals import Goal
from .lab.showing import verdicts
from .plans import Chart, Lesson, Position, played_until

__all__ = [
    "Chart", "Choice", "Explain", "Expression", "Gauge", "Goal", "Lesson", "Mistake", "Number", "Position", "Predict",
    "Prediction", "Symbol", "collect", "lesson", "played_until", "round_ends", "verdicts",
]  # fmt: skip
