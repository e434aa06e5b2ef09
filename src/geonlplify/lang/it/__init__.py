"""Italian."""

from geonlplify.lang import load
from geonlplify.lang.base import Language
from geonlplify.lang.it.calendar import CALENDAR


class Italian(Language):
    calendar = CALENDAR


LANGUAGE = Italian("it", read_as=load("en"))
