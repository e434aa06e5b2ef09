"""Italian."""

from geonlplify.lang.it.calendar import CALENDAR
from geonlplify.lang.it.grammar import ItalianGrammar
from geonlplify.lang.it.words import HOMELANDS, WORDS
from geonlplify.lang.romance import Romance


class Italian(Romance):
    words, homelands = WORDS, HOMELANDS
    calendar = CALENDAR
    grammar = ItalianGrammar()


LANGUAGE = Italian("it")
