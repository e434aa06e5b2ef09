"""Portuguese."""

from geonlplify.lang import load
from geonlplify.lang.pt.calendar import CALENDAR
from geonlplify.lang.pt.grammar import PortugueseGrammar
from geonlplify.lang.romance import Romance


class Portuguese(Romance):
    calendar = CALENDAR
    grammar = PortugueseGrammar()


LANGUAGE = Portuguese("pt", read_as=load("en"))
