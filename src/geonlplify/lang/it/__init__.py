"""Italian."""

from geonlplify.lang import load
from geonlplify.lang.it.calendar import CALENDAR
from geonlplify.lang.it.grammar import ItalianGrammar
from geonlplify.lang.romance import Romance


class Italian(Romance):
    calendar = CALENDAR
    grammar = ItalianGrammar()


LANGUAGE = Italian("it", read_as=load("en"))
