"""Spanish."""

from geonlplify.lang import load
from geonlplify.lang.es.calendar import CALENDAR
from geonlplify.lang.es.grammar import SpanishGrammar
from geonlplify.lang.romance import Romance


class Spanish(Romance):
    calendar = CALENDAR
    grammar = SpanishGrammar()


LANGUAGE = Spanish("es", read_as=load("en"))
