"""What is decided without the scorer, because the corpora do not mark it."""

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.neutral.plain_words import is_plain, opens_a_sentence
from geonlplify.ner.neutral.reader import Class, Reader
from geonlplify.ner.vocabulary import CITY, Role
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

_STATE, _COUNTRY = LEVELS.index("state"), LEVELS.index("country")


def is_demonym(tables: Reader, found: Candidates) -> np.ndarray:
    """Of a word that is a name too, the case tells: "la Suisse", "la frontière suisse"."""
    words = tables.words
    is_listed = tables.is_demonym[found.key]
    if not np.count_nonzero(is_listed):
        return is_listed
    follows_preposition = found.role[BEFORE] == Role.PREPOSITION
    is_adjective = (found.shape[FIRST] == Shape.LOWER) & ~follows_preposition & ~found.in_hashtag
    return is_listed & (words.is_demonym[found.key] | is_adjective)


def fame(tables: Reader, found: Candidates, ill_reputed: np.ndarray) -> np.ndarray:
    """1 for a well-known name with its capital, outside any longer name; 2 for such a polity."""
    words, word_class = tables.words, tables.word_class[found.word]
    has_capital = (found.shape == Shape.TITLE) | (found.shape == Shape.UPPER)
    is_ordinary = tables.is_word[found.word] & (word_class < Class.FIRST_NAME)
    if not words.language.capitalises_nouns:
        is_ordinary &= opens_a_sentence(found) | words.is_topic[found.word]
    is_name_part = has_capital & (word_class < Class.DIRECTION) & ~is_ordinary
    is_joined = found.gap <= Gap.HYPHEN
    is_alone = ~(is_name_part[BEFORE] & is_joined[BEFORE] | is_name_part[AFTER] & is_joined[LAST])
    is_known = (found.prior >= CITY) & (found.kind <= NameKind.TRANSLATION)
    is_known &= has_capital[LAST] | found.in_hashtag
    is_other = words.everyday[found.key] | (word_class[FIRST] == Class.FIRST_NAME)
    is_other |= ill_reputed & (word_class[BEFORE] != Class.INSIDE) & (found.level < _STATE)
    is_polity = words.is_polity[found.key] | (found.level == _COUNTRY) & (
        found.kind <= NameKind.ALIAS
    )
    return (is_known & is_alone & ~is_other) * (1 + is_polity)


def is_spelt_like_grammar(tables: Reader, found: Candidates) -> tuple[np.ndarray, np.ndarray]:
    """Which names have the key of a function word, and which are plainly places: "no Pará"."""
    is_alike = (tables.word_class[found.key] >= Class.FUNCTION) & (found.kind == NameKind.NAME)
    before = tables.word_class[found.word[BEFORE]]
    is_placed = (before >= Class.ARTICLE) & (before <= Class.GENITIVE)
    is_prose = (found.shape[BEFORE] == Shape.LOWER) | (found.shape[AFTER] == Shape.LOWER)
    return is_alike, is_placed & is_prose & (found.gap[BEFORE] == Gap.SPACE)


def is_never_a_place(tables: Reader, found: Candidates, demonyms: np.ndarray) -> np.ndarray:
    """Fixed terms; storms, diseases, streets, waters and teams; ordinary words and people."""
    words, word, shape = tables.words, found.word, found.shape
    word_class, joined = tables.word_class[word], found.gap <= Gap.APOSTROPHE
    # Whether the word before, and the one before that, run on into the name.
    after_word = joined[BEFORE]
    after_two = after_word & joined[BEFORE - 1]
    after_of = after_two & (word_class[BEFORE] == Class.GENITIVE)
    never = words.is_fixed[found.key] | is_plain(tables, found, demonyms)
    never |= (found.gap[[BEFORE, LAST]] == Gap.UNDERSCORE).any(axis=0) & ~found.in_hashtag
    never |= tables.is_landmark[word[BEFORE]] & after_word
    never |= tables.is_landmark[word[BEFORE - 1]] & after_of & (found.level != _COUNTRY)
    never |= (word_class[BEFORE] == Class.TEAM) & after_word & (shape[BEFORE] != Shape.LOWER)
    never |= (found.role[AFTER] == Role.NAMESAKE) & joined[LAST]

    is_disease, is_storm = tables.is_disease[word], tables.is_storm[word]
    if np.count_nonzero(is_disease | is_storm):
        named = is_storm[BEFORE] & after_word & ~demonyms
        named |= is_storm[BEFORE - 1] & after_two & words.is_storm_adjective[word[BEFORE]]
        named |= is_disease[BEFORE] & after_word | is_disease[AFTER] & joined[LAST]
        # "fièvre de Lassa"; "peste porcine africaine"
        named |= is_disease[BEFORE - 1] & (after_of | after_two & demonyms)
        # "Tifón Filipinas" and "el virus de China" are about the countries.
        never |= named & ((found.level != _COUNTRY) | demonyms)
    return never | (found.kind == NameKind.NONE) & (found.role[BEFORE - 1] != Role.TYPE)
