"""What a mention's own letters tell: its gender, a genitive "s", a point of the compass."""

import re
from functools import lru_cache
from typing import NamedTuple

from geonlplify.gazetteer import world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de.nouns import CASES, Noun, noun_of
from geonlplify.places import Place
from geonlplify.text.folding import key_of

BEARING = r"(?:(?:nord|süd)(?:ost|west)?|ost|west|zentral|mittel)"
_BEARING = re.compile(rf"{BEARING}-?", re.IGNORECASE)
#: Names that have another gender than their place's usual one. Any other takes no article.
_OTHER_NAMES = {
    re.compile(r"(?:republik|foderation|zone|bank|^brd|stadt)$"): Noun("", "die", True),
    re.compile(r"konigreichs?$|^uk$"): Noun("", "das", True),
    re.compile(r"(?:kongo|pott|streifen)$"): Noun("", "der", True),
    re.compile(r"^(?:usa?|u s a|vae)$|staaten|emiraten?$|gebieten?$"): Noun("", "plural", True),
    re.compile(r"(?:inseln|verden)$"): Noun("", "plural", True, "auf", True),
}


class Spelling(NamedTuple):
    noun: Noun
    #: Whether it ends in the "s" of a genitive.
    is_genitive: bool = False
    #: The "Ost" of "Ostukraine".
    bearing: str = ""


@lru_cache(maxsize=10_000)
def spelling_of(words: str, place: Place | None) -> Spelling:
    noun = noun_of(place) if place else None
    if not place or place.row is None:
        is_genitive = bool(place and words == place.name + "s")
        return Spelling(noun or Noun(words), is_genitive)
    bearing = match[0] if (match := _BEARING.match(words)) else ""
    for prefix in dict.fromkeys(("", bearing)):
        key = key_of(words[len(prefix) :])
        # "Athens" is an English name too, but in German it is the genitive.
        if noun and key == key_of(noun.form("dative")) + "s":
            return Spelling(noun, True, prefix)
        for stem in key, key.removesuffix("s"), key.removesuffix("es"):
            if found := _noun_spelt(stem, place, noun):
                return Spelling(found, stem != key, prefix)
    return Spelling(noun or Noun(words))


def _noun_spelt(key: str, place: Place, noun: Noun | None) -> Noun | None:
    """The noun of one of a place's names; None if the key is no name of it."""
    if noun and key in {key_of(noun.form(case)) for case in CASES[:3]} | {key_of(noun.name)}:
        return noun
    meanings = (*names_in("de").meanings(key), *world().meanings(key))
    if all(row != place.row for row, _, _ in meanings):
        return None
    others = (other for pattern, other in _OTHER_NAMES.items() if pattern.search(key))
    plain = noun if noun and not noun.has_article else Noun(key)
    return plain if place.level == "city" else next(others, plain)
