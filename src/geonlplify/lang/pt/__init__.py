"""Portuguese."""

from geonlplify.lang import load
from geonlplify.lang.base import Language
from geonlplify.lang.pt.calendar import CALENDAR


class Portuguese(Language):
    calendar = CALENDAR


LANGUAGE = Portuguese("pt", read_as=load("en"))
