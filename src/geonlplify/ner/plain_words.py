"""Candidates that are ordinary words where they stand, whatever the scorer makes of them."""

from functools import cache

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.vocabulary import FAMOUS, GREAT, Role, Vocabulary
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

#: The prior of a town that is known without its capital letter, in its language and in another.
_KNOWN, _KNOWN_ABROAD = 4.9, 6.0
_LONGEST_ACRONYM = 5
_STATE = LEVELS.index("state")


def is_plain_word(words: Vocabulary, found: Candidates, follows_town: np.ndarray) -> np.ndarray:
    """`follows_town` marks the "OK" of "Moore, OK". A rule runs only if it could apply."""
    plain = found.letters == 2
    if np.count_nonzero(plain):
        plain &= _is_short_word(words, found, follows_town)
    if np.count_nonzero(found.prior < FAMOUS):
        plain |= _is_minor_and_doubtful(words, found) & ~follows_town
        plain |= _is_another_thing(words, found) & ~follows_town
    if Role.DETERMINER in found.roles:
        plain |= _is_a_verb(words, found)
    if NameKind.DEMONYM in found.kind.tolist():
        plain |= _is_language(words, found)
    if Role.HOMONYM in found.roles:
        plain |= _is_homonym(words, found)
    if Role.FOREIGN in found.roles:
        plain |= _is_foreign_word(words, found) & ~follows_town
    return plain & ~found.in_hashtag


def _is_short_word(words: Vocabulary, found: Candidates, follows_town: np.ndarray) -> np.ndarray:
    """ "OK, IN we go"; "a ri..."."""
    shape = found.shape[FIRST]
    is_word = words.is_short_word[found.key] & (found.level != LEVELS.index("country"))
    is_fragment = (shape == Shape.LOWER) & (found.prior < GREAT)
    return is_word & ~(follows_town & (shape == Shape.UPPER)) | is_fragment & ~follows_town


def _is_minor_and_doubtful(words: Vocabulary, found: Candidates) -> np.ndarray:
    """Small towns bear every name: "Jug Bay", "Big-And-Macho", "Brazi...", "a peculiar film"."""
    role, gap, following = found.role[BEFORE], found.gap[BEFORE], found.word[AFTER]
    is_word = words.everyday[found.key] & (gap == Gap.SPACE)
    is_word &= (role == Role.NONE) | (role == Role.DIRECTION)
    is_compound = (gap == Gap.HYPHEN) & (found.gap[BEFORE - 1] == Gap.HYPHEN)
    is_compound &= (role == Role.FUNCTION) | (role == Role.DETERMINER)
    ends_a_name = (found.shape[BEFORE] == Shape.TITLE) & is_word | is_compound

    is_stump = found.tokens.is_cut_short[found.window[LAST]] & (found.letters < 7)

    is_obscure = (found.shape[FIRST] == Shape.LOWER) & (found.prior < _KNOWN) & ~found.is_phrase
    has_cue = (role == Role.PREPOSITION) | (role == Role.DIRECTION)
    has_cue |= (words.prior[following] >= FAMOUS) | words.is_topic[following]
    return (found.prior < FAMOUS) & (ends_a_name | is_stump | is_obscure & ~has_cue)


def _is_another_thing(words: Vocabulary, found: Candidates) -> np.ndarray:
    """What bears a town's name: "DANA floods", "Marburg kills two", "lava from Taal"."""
    is_eponym, is_deadly, is_alpine = _flags(words)
    is_acronym = (found.shape[FIRST] == Shape.UPPER) & (found.letters <= _LONGEST_ACRONYM)
    is_acronym &= (found.shape[AFTER] == Shape.LOWER) & (found.gap[LAST] == Gap.SPACE)
    is_acronym &= found.kind < NameKind.CODE
    is_killer = is_deadly[found.word[AFTER]] & (found.role[BEFORE] == Role.EDGE)
    is_mountain = is_alpine[found.word[:FIRST]].any(axis=0) | is_alpine[found.word[AFTER]]
    is_other = is_acronym | is_eponym[found.key] | is_killer | is_mountain
    is_located = words.is_inside[found.word[BEFORE]] | (found.gap[LAST] == Gap.COMMA)
    return is_other & ~is_located & (found.prior < FAMOUS) & (found.level < _STATE)


@cache
def _flags(words: Vocabulary) -> list[np.ndarray]:
    classes = words.classes
    return list(map(words.flag, (classes.eponyms, classes.disease_verbs, classes.mountain_words)))


def _is_a_verb(words: Vocabulary, found: Candidates) -> np.ndarray:
    """ "Reading the news"."""
    has_object = (found.role[AFTER] == Role.DETERMINER) & (found.gap[LAST] == Gap.SPACE)
    is_word = words.everyday[found.key] & (found.level < _STATE)
    return has_object & is_word & (found.role[BEFORE] == Role.EDGE)


def _is_language(words: Vocabulary, found: Candidates) -> np.ndarray:
    """ "speaks French"; "written in French."."""
    gap, previous = found.gap[LAST], found.word[BEFORE]
    ends_phrase = (gap > Gap.UNDERSCORE) & (gap != Gap.COMMA) | (found.role[AFTER] == Role.EDGE)
    is_named = words.is_speech[previous] | words.is_inside[previous] & ends_phrase
    return is_named & (found.kind == NameKind.DEMONYM)


def _is_homonym(words: Vocabulary, found: Candidates) -> np.ndarray:
    """ "nice turkey"; "Turkey Farm"."""
    is_unmarked = (found.shape[FIRST] == Shape.LOWER) & (found.role[BEFORE] != Role.PREPOSITION)
    modifies = (found.gap[LAST] == Gap.SPACE) & words.is_homonym_noun[found.word[AFTER]]
    return (words.role[found.key] == Role.HOMONYM) & (is_unmarked | modifies)


def _is_foreign_word(words: Vocabulary, found: Candidates) -> np.ndarray:
    """The lexicon cannot tell that "morti" and "Papa" are words, so the text must vouch."""
    is_unmarked = (found.shape[FIRST] != Shape.TITLE) & (found.letters > 3)
    is_unmarked &= found.prior < _KNOWN_ABROAD
    is_unplaced = (found.prior < FAMOUS) & ~found.is_phrase & ~words.is_locative[found.word[BEFORE]]
    is_foreign = (found.role == Role.FOREIGN) & (found.shape != Shape.TITLE)
    return (is_unmarked | is_unplaced) & is_foreign.any(axis=0)
