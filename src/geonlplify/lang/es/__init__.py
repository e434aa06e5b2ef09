"""Spanish."""

from geonlplify.lang import load
from geonlplify.lang.base import Language
from geonlplify.lang.es.calendar import CALENDAR


class Spanish(Language):
    calendar = CALENDAR


LANGUAGE = Spanish("es", read_as=load("en"))
