"""What is decided without the scorer, because the corpora do not mark it."""

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.neutral.reader import Class, Reader
from geonlplify.ner.vocabulary import CITY, GREAT, Role
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

_COUNTRY = LEVELS.index("country")
#: The prior of a name that needs no capitals, though its words are ordinary: "costa rica".
_SPEAKS_FOR_ITSELF = 7.5


def is_demonym(tables: Reader, found: Candidates) -> np.ndarray:
    """Of a word that is a name too, the case tells: "la Suisse", "la frontière suisse"."""
    words = tables.words
    is_listed = tables.is_demonym[found.key]
    if not np.count_nonzero(is_listed):
        return is_listed
    follows_preposition = found.role[BEFORE] == Role.PREPOSITION
    is_adjective = (found.shape[FIRST] == Shape.LOWER) & ~follows_preposition & ~found.in_hashtag
    return is_listed & (words.is_demonym[found.key] | is_adjective)


def speaks_for_itself(tables: Reader, found: Candidates) -> np.ndarray:
    """Whether a well-known name has its capital, and is no part of a longer one."""
    word_class, has_capital = tables.word_class[found.word], found.shape != Shape.LOWER
    is_name_part = has_capital & (found.shape != Shape.OTHER) & (word_class < Class.DIRECTION)
    if tables.words.language.capitalises_nouns:
        is_name_part &= ~tables.is_word[found.word] | (word_class >= Class.FIRST_NAME)
    is_joined = found.gap <= Gap.HYPHEN
    is_alone = ~(is_name_part[BEFORE] & is_joined[BEFORE] | is_name_part[AFTER] & is_joined[LAST])
    is_known = (found.prior >= CITY) & (found.kind <= NameKind.TRANSLATION) & has_capital[LAST]
    is_word = tables.words.everyday[found.key]
    if not tables.words.language.capitalises_nouns:  # "no Porto"
        is_word &= (word_class[BEFORE] != Class.INSIDE) | _is_in_headline(found)
    return is_known & is_alone & ~is_word & (word_class[FIRST] != Class.FIRST_NAME)


def _is_in_headline(found: Candidates) -> np.ndarray:
    return (found.shape[[BEFORE, BEFORE - 1]] != Shape.LOWER).all(axis=0)


def is_spelt_like_grammar(tables: Reader, found: Candidates) -> tuple[np.ndarray, np.ndarray]:
    """Which names have the key of a function word, and which are plainly places: "no Pará"."""
    is_alike = (tables.word_class[found.key] >= Class.FUNCTION) & (found.kind == NameKind.NAME)
    is_placed = (found.role[BEFORE] == Role.PREPOSITION) & (found.shape[BEFORE] == Shape.LOWER)
    return is_alike, is_placed & (found.gap[BEFORE] == Gap.SPACE)


def is_never_a_place(tables: Reader, found: Candidates, demonyms: np.ndarray) -> np.ndarray:
    """Fixed terms; storms, diseases, streets, waters and teams; languages and surnames."""
    words, word, shape = tables.words, found.word, found.shape
    word_class, joined = tables.word_class[word], found.gap <= Gap.APOSTROPHE
    # Whether the word before, and the one before that, run on into the name.
    after_word = joined[BEFORE]
    after_two = after_word & joined[BEFORE - 1]
    after_of = after_two & (word_class[BEFORE] == Class.GENITIVE)
    never = words.is_fixed[found.key]
    never |= (found.gap[[BEFORE, LAST]] == Gap.UNDERSCORE).any(axis=0) & ~found.in_hashtag
    never |= (found.letters == 2) & (shape[FIRST] != Shape.UPPER) & ~found.in_hashtag
    never |= tables.is_landmark[word[BEFORE]] & after_word
    never |= tables.is_landmark[word[BEFORE - 1]] & after_of & (found.level != _COUNTRY)
    never |= (word_class[BEFORE] == Class.TEAM) & after_word & (shape[BEFORE] != Shape.LOWER)
    never |= (found.role[AFTER] == Role.NAMESAKE) & joined[LAST]

    if np.count_nonzero(found.is_phrase):
        never |= _is_plain_phrase(tables, found) & ~demonyms
    if np.count_nonzero(found.in_hashtag):
        never |= _is_piece_of_a_word(tables, found)

    never |= _is_plain_word(tables, found) & ~demonyms

    is_disease, is_storm = tables.is_disease[word], tables.is_storm[word]
    if np.count_nonzero(is_disease | is_storm):
        named = is_storm[BEFORE] & after_word & ~demonyms
        named |= is_storm[BEFORE - 1] & after_two & words.is_storm_adjective[word[BEFORE]]
        named |= is_disease[BEFORE] & after_word | is_disease[AFTER] & joined[LAST]
        # "fièvre de Lassa"; "peste porcine africaine"
        named |= is_disease[BEFORE - 1] & (after_of | after_two & demonyms)
        # "Tifón Filipinas" and "el virus de China" are about the countries.
        never |= named & ((found.level != _COUNTRY) | demonyms)
    if np.count_nonzero(demonyms):
        is_named = (word_class[BEFORE] == Class.FIRST_NAME) | (word_class[BEFORE] == Class.TITLE)
        is_surname = is_named & (shape[FIRST] == Shape.TITLE)
        never |= demonyms & after_word & (is_surname | words.is_speech[word[BEFORE]])
    return never | (found.kind == NameKind.NONE) & (found.role[BEFORE - 1] != Role.TYPE)


def _is_plain_word(tables: Reader, found: Candidates) -> np.ndarray:
    """ "com peru", but "en chile"; "in der Halle", but "in Halle"."""
    before, words = tables.word_class[found.word[BEFORE]], tables.words
    is_lower = found.shape[FIRST] == Shape.LOWER
    is_doubtful = is_lower & ((before < Class.LOCATIVE) | (before > Class.COORDINATOR))
    if words.language.capitalises_nouns:
        has_article = (before == Class.ARTICLE) | (before == Class.DETERMINER)
        is_doubtful |= has_article & (found.level == 0) & (found.gap[LAST] != Gap.HYPHEN)
    is_word = tables.is_word[found.key] & (
        words.lower[found.key] * 8 > words.capitalised[found.key]
    )
    return is_word & is_doubtful & ~found.in_hashtag


def _is_plain_phrase(tables: Reader, found: Candidates) -> np.ndarray:
    """Places bear such names too: "la paz", "La libertad"; "Pedro Sánchez"."""
    first, last = found.word[FIRST], found.word[LAST]
    is_wording = tables.is_word[first] & tables.words.everyday[last]
    is_wording |= (tables.word_class[first] == Class.ARTICLE) & tables.is_word[last]
    is_wording &= (found.shape[LAST] == Shape.LOWER) & (found.prior < _SPEAKS_FOR_ITSELF)
    is_person = (tables.word_class[first] == Class.FIRST_NAME) & (found.prior < CITY)
    is_person &= tables.word_class[found.word[BEFORE]] != Class.INSIDE
    return found.is_phrase & (is_wording | is_person) & ~found.in_hashtag


def _is_piece_of_a_word(tables: Reader, found: Candidates) -> np.ndarray:
    """#Mantenimiento has no "teni": where no capital shows a cut, the neighbour must vouch."""
    word_class, is_lower = tables.word_class[found.word], found.shape == Shape.LOWER
    vouches = tables.words.is_topic[found.word] | (word_class == Class.GREAT_PLACE)
    leads_in = vouches[BEFORE] | (found.role[BEFORE] == Role.PREPOSITION) & (found.letters > 4)
    is_cut_before = found.tag_before & is_lower[FIRST] & (found.gap[BEFORE] == Gap.CUT)
    is_cut_after = found.tag_after & is_lower[AFTER] & (found.gap[LAST] == Gap.CUT)
    is_plain = (found.prior >= GREAT) & (found.letters > 5)
    return (is_cut_before & ~leads_in | is_cut_after & ~vouches[AFTER]) & ~is_plain
