"""French."""

from geonlplify.lang import load
from geonlplify.lang.base import Language
from geonlplify.lang.fr.calendar import CALENDAR


class French(Language):
    calendar = CALENDAR


LANGUAGE = French("fr", read_as=load("en"))
