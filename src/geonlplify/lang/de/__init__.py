"""German."""

import re
from collections.abc import Mapping
from functools import cached_property

from geonlplify.lang.de.adjectives import demonym_site
from geonlplify.lang.de.calendar import GermanCalendar
from geonlplify.lang.de.compounds import CODE_LENGTH, CompoundSite, TagSite
from geonlplify.lang.de.demonyms import rows_by_key
from geonlplify.lang.de.names import NameSite
from geonlplify.lang.de.surroundings import Surroundings
from geonlplify.lang.de.type_words import type_word
from geonlplify.lang.de.words import HOMELANDS, WORDS
from geonlplify.lang.hashtags import rest_of_tag
from geonlplify.lang.sites import Site, SiteLanguage
from geonlplify.places import Mention

_LINK = r"(?:in|im|auf|aus|bei|nach|bis|von|vom|der|dem|den|des|die|(?:Nord|Süd|Ost|West)en) "
_JOINT = re.compile(
    rf"(?:(?:, ?| (?:und|oder|sowie|&|&amp;|-) | ?/ ?| )(?:{_LINK})*|(?P<bracket> ?\())#?",
    re.IGNORECASE,
)


class German(SiteLanguage):
    words, homelands = WORDS, HOMELANDS
    capitalises_nouns = True
    calendar = GermanCalendar()
    list_joint = _JOINT

    @cached_property
    def demonyms(self) -> Mapping[str, int]:
        return rows_by_key()

    def join(self, text: str, first: Mention, first_end: int, second: Mention) -> Mention | None:
        """Joins "in Genf in der Schweiz", "in Köln und Bonn" and "im bayerischen Passau"."""
        gap = text[first_end : second.start]
        if first.form == "demonym" != second.form:
            # The name takes its adjective along, or both stay.
            return second if gap == " " or type_word(gap.strip()) else None
        if second.form == "demonym" and (first.form != "demonym" or gap not in (" und ", ", ")):
            return None
        return super().join(text, first, first_end, second)

    def read_site(self, text: str, mention: Mention) -> Site:
        if mention.form == "demonym":
            return demonym_site(Surroundings(text, mention, *mention.span))
        if text.startswith("-", mention.end) and text[mention.end + 1 : mention.end + 2] != "-":
            is_whole = mention.form != "hashtag" or text[mention.start - 1] == "#"
            return (CompoundSite if is_whole else TagSite)(
                Surroundings(text, mention, *mention.span)
            )
        is_code = len(mention.text) <= CODE_LENGTH
        if mention.form == "hashtag" and (is_code or any(rest_of_tag(text, mention))):
            return TagSite(Surroundings(text, mention, *mention.span))
        return NameSite(text, mention)


LANGUAGE = German("de")
