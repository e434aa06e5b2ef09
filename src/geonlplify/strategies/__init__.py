"""Strategies choose replacements. They never edit the text."""

from geonlplify.places import Choice
from geonlplify.strategies.base import Combined, Strategy
from geonlplify.strategies.equivalence import Equivalence
from geonlplify.strategies.generalization import Generalization
from geonlplify.strategies.mask import Mask
from geonlplify.strategies.specialization import Specialization
from geonlplify.strategies.time import TimeShift

__all__ = [
    "Choice",
    "Combined",
    "Equivalence",
    "Generalization",
    "Mask",
    "Specialization",
    "Strategy",
    "TimeShift",
]
