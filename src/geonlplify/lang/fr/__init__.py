"""French."""

from geonlplify.lang import load
from geonlplify.lang.fr.calendar import CALENDAR
from geonlplify.lang.fr.grammar import FrenchGrammar
from geonlplify.lang.romance import Romance


class French(Romance):
    calendar = CALENDAR
    grammar = FrenchGrammar()


LANGUAGE = French("fr", read_as=load("en"))
