"""German."""

from collections.abc import Mapping
from functools import cached_property

from geonlplify.lang.base import Language
from geonlplify.lang.de.calendar import CALENDAR
from geonlplify.lang.de.demonyms import rows_by_key
from geonlplify.lang.de.words import HOMELANDS, WORDS


class German(Language):
    words, homelands = WORDS, HOMELANDS
    capitalises_nouns = True
    calendar = CALENDAR

    @cached_property
    def demonyms(self) -> Mapping[str, int]:
        return rows_by_key()


LANGUAGE = German("de")
