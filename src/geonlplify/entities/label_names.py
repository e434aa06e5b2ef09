"""The names in the words of a place's label, and whether a town or a country can replace them."""

import re
from functools import lru_cache
from typing import NamedTuple

from geonlplify.geocoding.offline import look_up
from geonlplify.lang import Document
from geonlplify.lang.base import Language
from geonlplify.lang.features import features
from geonlplify.places import Form, Place, Span
from geonlplify.text.folding import key_of, word_key

_PART = re.compile(r"[^,/]+")
_WORD = re.compile(r"\w[\w\u0300-\u036f]*")
#: It matches the reversed text.
_WORDS_BEFORE = re.compile(r"[ '’]{1,2}(\w+)(?: (\w+))?")
_WORD_AFTER = re.compile(r"[ -](\w+)")
_REACH = 40
_LONGEST_CODE, _LONGEST_ABBREVIATION = 3, 5
#: Smaller towns share their names with rivers and buildings: "White House", "Volta".
_KNOWN_TOWN = 150_000


class Name(NamedTuple):
    #: At offsets within the label's words.
    span: Span
    #: What the gazetteer takes it for, before any context.
    place: Place | None
    #: An article stands before it, within the label.
    has_article: bool = False


@lru_cache(maxsize=50_000)
def names_in(words: str, language: Language, is_one_place: bool) -> tuple[Name, ...]:
    whole = _name(words, 0, len(words), language, is_one_place)
    if not whole or whole.place or is_one_place or _PART.fullmatch(words):
        return (whole,) if whole else ()
    parts = (_name(words, *part.span(), language, False) for part in _PART.finditer(words))
    return tuple(filter(None, parts))


def is_feature(text: Document, start: int, end: int, name: Name, is_found: bool) -> bool:
    """Whether a name or the words around it tell of a street, a river, a building or the like.

    `is_found` says that the recogniser takes it for a place too.
    """
    place, key = name.place, name.span.name
    if features().is_landmark(key):
        return True
    is_minor = not place or (place.level == "city" and (place.population or 0) < _KNOWN_TOWN)
    if is_found and not is_minor:
        return False
    classes, own = text.language.words, features(text.language.read_as.code)
    match = _WORDS_BEFORE.match(text[max(0, start - _REACH) : start][::-1])
    before, earlier = (word_key(word[::-1]) for word in match.groups("")) if match else ("", "")
    following = word_key(match[1]) if (match := _WORD_AFTER.match(text, end)) else ""
    if not is_found and own.has_word(before) and before not in classes.prepositions:
        return True  # "Lake Victoria"
    if not is_minor:
        return False
    # Rivers, seas and ranges take an article, as few towns do.
    has_article = name.has_article or before in classes.definite_articles
    if place:
        ends_phrase = not following or following in classes.prepositions | classes.function_words
        return has_article and (ends_phrase or features().occur_in(key))
    words = key.split()
    return (
        features().occur_in(key)
        or own.has_word(following)
        or (before in classes.genitives and own.has_word(earlier))
        or len(key) == 1
        or (len(key) <= _LONGEST_CODE and text[start:end].isupper())
        or all(word in classes.types or word in classes.directions for word in words)
        or (has_article and following not in classes.types and words[-1] not in classes.types)
    )


def _name(words: str, start: int, end: int, language: Language, is_one_place: bool) -> Name | None:
    """The name in `words[start:end]`, without an article, a possessive ending or stray marks."""
    parts, classes = list(_WORD.finditer(words, start, end)), language.words
    keys = [key_of(part[0]) for part in parts]
    if not any(map(str.isalpha, "".join(keys))):
        return None
    if len(parts) > 1 and keys[-1] in classes.possessives and words[parts[-1].start() - 1] in "'’":
        del parts[-1], keys[-1]
    end = parts[-1].end()
    is_abbreviated = words.startswith(".", end) and len(keys[-1]) <= _LONGEST_ABBREVIATION
    end += is_abbreviated or (words.startswith(")", end) and "(" in words[parts[0].start() : end])

    def meaning(first: int, last: int | None = None) -> tuple[Place | None, Form]:
        return _meaning(" ".join(keys[first:last]), language)

    if keys[0] in classes.prepositions and parts[0][0].islower() and not meaning(0)[0]:
        del parts[0], keys[0]  # "d'Istanbul"
        if not keys:
            return None
    # The article is part of "le Caire", and of an unknown "El Paujil".
    has_article = len(parts) > 1 and keys[0] in classes.definite_articles
    if has_article and parts[0][0].islower():
        has_article = bool(meaning(1)[0]) or not meaning(0)[0]
    elif has_article:
        has_article = bool(meaning(1)[0]) and not meaning(0)[0]
    if has_article:
        del parts[0], keys[0]
    start, key = parts[0].start(), " ".join(keys)
    place, form = meaning(0)
    if place or len(keys) == 1:
        return Name(Span(start, end, key, form), place, has_article)
    if cue := classes.types.get(keys[-1]):
        place, form = meaning(0, -1)
        if place and form == "name":
            return Name(Span(start, end, " ".join(keys[:-1]), form, cue), place, has_article)
    elif keys[0] in classes.directions and not is_one_place:
        # "Northern Kenya" keeps its first word, and so stays apart from "Kenya".
        place, form = meaning(1)
        if place and form == "name":
            return Name(Span(parts[1].start(), end, " ".join(keys[1:])), place)
    return Name(Span(start, end, key, "name", cue), None, has_article)


def _meaning(key: str, language: Language) -> tuple[Place | None, Form]:
    forms: tuple[Form, ...] = "demonym", "name"
    options = [(score, p, form) for form in forms for p, score in look_up(key, form, language)]
    return max(options, key=lambda option: option[0])[1:] if options else (None, "name")
