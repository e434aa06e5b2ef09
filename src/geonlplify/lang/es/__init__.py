"""Spanish."""

from geonlplify.lang.es.calendar import CALENDAR
from geonlplify.lang.es.grammar import SpanishGrammar
from geonlplify.lang.es.words import HOMELANDS, WORDS
from geonlplify.lang.romance import Romance


class Spanish(Romance):
    words, homelands = WORDS, HOMELANDS
    calendar = CALENDAR
    grammar = SpanishGrammar()


LANGUAGE = Spanish("es")
