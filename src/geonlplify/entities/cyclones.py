"""Hurricanes, typhoons and cyclones differ only in where they are, so the word names a place."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from geonlplify.entities.base import Kind
from geonlplify.gazetteer.continents import CONTINENTS
from geonlplify.lang import Document
from geonlplify.lang.base import Language
from geonlplify.lang.style import in_case_of
from geonlplify.ner.storms import storm_words
from geonlplify.places import Choice, Mention, Stretches, outside
from geonlplify.text.folding import key_of
from geonlplify.text.links import LINK, opaque_ranges

HURRICANE, TYPHOON, CYCLONE = range(3)
_OCEANS: dict[str | None, int] = {
    **{subregion: CYCLONE for subregions in CONTINENTS.values() for subregion in subregions},
    **dict.fromkeys(CONTINENTS["North America"] + CONTINENTS["South America"], HURRICANE),
    **dict.fromkeys((*CONTINENTS["Europe"], "Western Africa"), HURRICANE),
    **dict.fromkeys(("Eastern Asia", "South-eastern Asia", "Micronesia"), TYPHOON),
}
_WORD_BEFORE = re.compile(r"(?:(\w+)[ -]#?)?$")
#: The next word, or a mark that ends the phrase.
_SEQUEL = re.compile(rf"(?: +[\"'“‘«„]?|(?=#))(?!{LINK})(#?\w+)|(?![\w-])")
_REACH = 20


class Cyclones(Kind):
    """A mention's `value` is the ocean of its word."""

    name = "cyclone"

    def find(self, texts: Sequence[Document], barred: Sequence[Stretches]) -> list[list[Mention]]:
        return list(map(_find, texts, barred))

    @staticmethod
    def follow(text: Document, mentions: Sequence[Mention], moved: list[Choice]) -> list[Choice]:
        """The word goes where the places of its own ocean went, if they went to one."""
        if not mentions:
            return []
        oceans = {
            _OCEANS.get(new.subregion)
            for old, new in moved
            if old.place and _OCEANS.get(old.place.subregion) == mentions[0].value
        }
        if len(oceans) != 1 or (ocean := oceans.pop()) is None:
            return []
        word = _wording(text.language).by_ocean[ocean].title()
        return [(mention, in_case_of(mention.text, word)) for mention in mentions]


class _Wording(NamedTuple):
    by_ocean: Sequence[str]
    spellings: frozenset[str]
    pattern: re.Pattern[str]
    #: The words before it that make another kind of storm, and those after it that name nothing.
    kinds: frozenset[str]
    sequels: frozenset[str]


def _find(text: Document, barred: Stretches) -> list[Mention]:
    """All uses of the word or none, since a text must call its storm by one word."""
    wording = _wording(text.language)
    if not any(map(text.lower().__contains__, wording.spellings)):  # faster than the pattern
        return []
    mentions = [
        Mention(*match.span(), match[0], kind=Cyclones.name, value=(match.lastindex or 0) - 1)
        for match in wording.pattern.finditer(text)
    ]
    mentions = outside(mentions, opaque_ranges(text))
    is_free = len({each.value for each in mentions}) == 1 and outside(mentions, barred) == mentions
    return mentions if is_free and all(_is_plain(text, each, wording) for each in mentions) else []


def _is_plain(text: Document, mention: Mention, wording: _Wording) -> bool:
    """ "typhoon victims"; not "Typhoon Jebi", "typhoon season", "super typhoon", "RAF Typhoon"."""
    start, end, word = mention[:3]
    before = _WORD_BEFORE.search(text, max(0, start - _REACH), start)
    previous, sequel = before and before[1], _SEQUEL.match(text, end)
    if not sequel or text[start - 1 : start].isalnum() or key_of(previous or "") in wording.kinds:
        return False
    is_a_name = previous and not word.islower() and not text.language.capitalises_nouns
    is_titled = bool(sequel[1]) and (
        sequel[1][0] == "#" or key_of(sequel[1]) not in wording.sequels
    )
    return not (is_a_name or is_titled)


@cache
def _wording(language: Language) -> _Wording:
    said, classes = storm_words(language.read_as), language.words
    by_ocean = said.by_ocean if language is language.read_as else ()
    pattern = "|".join(f"({word}|{key_of(word)})" for word in by_ocean)
    sequels = said.deeds | classes.prepositions | classes.function_words | classes.coordinators
    kinds = said.other_kinds | classes.storm_adjectives
    spellings = frozenset([*by_ocean, *map(key_of, by_ocean)])
    return _Wording(by_ocean, spellings, re.compile(pattern, re.IGNORECASE), kinds, sequels)
