"""Portuguese."""

from geonlplify.lang.pt.calendar import CALENDAR
from geonlplify.lang.pt.grammar import PortugueseGrammar
from geonlplify.lang.pt.words import HOMELANDS, WORDS
from geonlplify.lang.romance import Romance


class Portuguese(Romance):
    words, homelands = WORDS, HOMELANDS
    calendar = CALENDAR
    grammar = PortugueseGrammar()


LANGUAGE = Portuguese("pt")
