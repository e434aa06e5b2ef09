"""Candidates that are ordinary words or people where they stand, whatever the scorer says."""

import numpy as np

from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.neutral.reader import Class, Reader
from geonlplify.ner.vocabulary import CITY, GREAT, Role
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

#: The prior of a name that needs no capitals, though its words are ordinary: "costa rica".
_NEEDS_NO_CAPITAL = 7.5
#: The prior of one that is believed where any word would have a capital: "Lima declara…".
_OPENS_A_SENTENCE = 6.3
#: The length of "J. K", which is a state too.
_INITIALS = 4
#: A word is mostly a name if a corpus has it so this many times as often.
_MOSTLY_A_NAME = 8


def is_plain(tables: Reader, found: Candidates, demonyms: np.ndarray) -> np.ndarray:
    """A rule runs only if it could apply."""
    is_word = _is_mostly_a_word(tables, found.key)
    plain = is_word & _lacks_a_sign(tables, found) | _is_person(tables, found)
    plain |= (found.letters == 2) & (found.shape[FIRST] != Shape.UPPER)
    if np.count_nonzero(found.is_phrase):
        plain |= _is_phrase(tables, found)
    if np.count_nonzero(demonyms):
        plain = np.where(demonyms, _is_surname_or_language(tables, found), plain)
    if np.count_nonzero(found.in_hashtag):
        is_unplaced = tables.word_class[found.word[BEFORE]] != Class.INSIDE
        is_word &= is_unplaced & (found.prior < _OPENS_A_SENTENCE)
        plain = np.where(found.in_hashtag, is_word | _is_piece_of_a_word(tables, found), plain)
    return plain


def opens_a_sentence(found: Candidates) -> np.ndarray:
    """For each word of the window but the first, whether any word would have a capital there."""
    follows_stop = (found.gap[:-1] >= Gap.PERIOD) & (found.gap[:-1] != Gap.COMMA)
    follows_nothing = (found.role[:-1] >= Role.EDGE) & (found.role[:-1] <= Role.USER)
    return np.vstack([follows_stop[:1], follows_stop | follows_nothing])


def _is_mostly_a_word(tables: Reader, key: np.ndarray) -> np.ndarray:
    words = tables.words
    return tables.is_word[key] & (words.lower[key] * _MOSTLY_A_NAME > words.capitalised[key])


def _lacks_a_sign(tables: Reader, found: Candidates) -> np.ndarray:
    """Whether nothing marks a word as a name: "com peru", but "en chile"; "in der Halle"."""
    words, shape = tables.words, found.shape
    before, is_lower = tables.word_class[found.word[BEFORE]], shape[FIRST] == Shape.LOWER
    is_unplaced = (before < Class.LOCATIVE) | (before > Class.COORDINATOR)
    is_doubtful = is_lower & (is_unplaced | (found.prior < _NEEDS_NO_CAPITAL))
    is_subject = opens_a_sentence(found)[FIRST] & (found.gap[LAST] == Gap.SPACE)
    is_doubtful |= is_subject & (found.prior < _OPENS_A_SENTENCE)
    is_doubtful |= _is_shouted(found) & (before != Class.INSIDE) & (found.prior < _NEEDS_NO_CAPITAL)
    if words.language.capitalises_nouns:
        has_article = (before == Class.ARTICLE) | (before == Class.DETERMINER)
        is_town = found.level == LEVELS.index("city")
        is_doubtful |= has_article & is_town & (found.gap[LAST] != Gap.HYPHEN)
    return is_doubtful


def _is_person(tables: Reader, found: Candidates) -> np.ndarray:
    """ "Jimmy Wales", "Sofía Quijano"."""
    word_class, is_title = tables.word_class[found.word], found.shape == Shape.TITLE
    is_given = (word_class == Class.FIRST_NAME) & is_title & (found.gap == Gap.SPACE)
    is_surname = is_title[AFTER] & (word_class[AFTER] <= Class.WORD_OR_VILLAGE)
    is_surname &= ~tables.is_word[found.word[AFTER]]
    follows_given = is_given[BEFORE] & (found.level != LEVELS.index("country"))
    follows_given &= tables.word_class[found.word[BEFORE - 1]] != Class.INSIDE
    return follows_given | is_given[FIRST] & is_surname & ~found.is_phrase


def _is_shouted(found: Candidates) -> np.ndarray:
    return (found.shape[[BEFORE, FIRST]] == Shape.UPPER).all(axis=0) & (
        found.gap[BEFORE] == Gap.SPACE
    )


def _is_phrase(tables: Reader, found: Candidates) -> np.ndarray:
    """Places bear such names too: "la paz", "La libertad"; "Pedro Sánchez"."""
    first, last = found.word[FIRST], found.word[LAST]
    is_unplaced = tables.word_class[found.word[BEFORE]] != Class.INSIDE
    is_wording = tables.is_word[first] & tables.words.everyday[last]
    is_wording &= (found.shape[FIRST] != Shape.TITLE) | (found.prior < CITY)  # "Afrique centrale"
    is_wording |= (tables.word_class[first] == Class.ARTICLE) & tables.is_word[last]
    is_wording &= (found.shape[LAST] == Shape.LOWER) | _is_shouted(found) & is_unplaced
    is_wording |= (tables.word_class[last] >= Class.FUNCTION) & (found.shape[LAST] == Shape.LOWER)
    is_wording |= found.letters <= _INITIALS
    is_wording &= found.prior < _NEEDS_NO_CAPITAL
    is_person = (tables.word_class[first] == Class.FIRST_NAME) & (found.prior < CITY)
    return found.is_phrase & (is_wording | is_person & is_unplaced)


def _is_surname_or_language(tables: Reader, found: Candidates) -> np.ndarray:
    """ "Geneviève Breton", "Normand Baillargeon"; "parle espagnol"."""
    word_class, is_title = tables.word_class[found.word], found.shape == Shape.TITLE
    follows = (word_class[BEFORE] == Class.FIRST_NAME) | (word_class[BEFORE] == Class.TITLE)
    precedes = np.zeros_like(follows)
    if not tables.words.language.capitalises_nouns:
        is_name = is_title & ~tables.is_word[found.word] & (word_class < Class.CITY)
        follows |= is_name[BEFORE]
        precedes = is_name[AFTER] & (found.gap[LAST] == Gap.SPACE)
    is_joined = found.gap[BEFORE] == Gap.SPACE
    is_language = is_joined & tables.words.is_speech[found.word[BEFORE]]
    return is_title[FIRST] & (follows & is_joined | precedes) | is_language


def _is_piece_of_a_word(tables: Reader, found: Candidates) -> np.ndarray:
    """#Mantenimiento has no "teni": where no capital shows a cut, the neighbour must vouch."""
    word_class, is_lower = tables.word_class[found.word], found.shape == Shape.LOWER
    vouches = tables.words.is_topic[found.word] | (word_class == Class.GREAT_PLACE)
    leads_in = vouches[BEFORE] | (found.role[BEFORE] == Role.PREPOSITION) & (found.letters > 4)
    is_cut_before = found.tag_before & is_lower[FIRST] & (found.gap[BEFORE] == Gap.CUT)
    is_cut_after = found.tag_after & is_lower[AFTER] & (found.gap[LAST] == Gap.CUT)
    is_great = (found.prior >= GREAT) & (found.letters > 5)
    is_stump = (found.letters == 2) & (found.shape[FIRST] == Shape.TITLE)  # "#PrayForSa ..."
    return (is_cut_before & ~leads_in | is_cut_after & ~vouches[AFTER]) & ~is_great | is_stump
