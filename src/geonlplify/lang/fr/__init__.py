"""French."""

from geonlplify.lang.fr.calendar import CALENDAR
from geonlplify.lang.fr.grammar import FrenchGrammar
from geonlplify.lang.fr.words import HOMELANDS, WORDS
from geonlplify.lang.romance import Romance


class French(Romance):
    words, homelands = WORDS, HOMELANDS
    calendar = CALENDAR
    grammar = FrenchGrammar()


LANGUAGE = French("fr")
