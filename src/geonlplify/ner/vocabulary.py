"""A number for every known word and name, and what is known of each, in arrays."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat

import numpy as np

from geonlplify.gazetteer import Gazetteer, NameKind, world
from geonlplify.lang.en import words as english
from geonlplify.lang.en.lexicon import Lexicon, lexicon
from geonlplify.places import LEVELS
from geonlplify.text.tokens import EDGE, LINK, USER

#: Priors: of a place that most readers have heard of, and of the best-known countries.
FAMOUS, GREAT = 5.3, 8.5


class Role:
    """The closed class that a word is in."""

    NONE = 0
    FIRST_NAME = 1
    TITLE = 2
    DIRECTION = 3
    TYPE = 4
    DETERMINER = 5
    PREPOSITION = 6
    FUNCTION = 7
    STORM = 8
    DISEASE = 9
    NAMESAKE = 10
    FOREIGN = 11
    EDGE = 12
    LINK = 13
    USER = 14
    HOMONYM = 15
    PAPER = 16
    COUNT = 17


_MEMBERS: dict[int, Iterable[str]] = {
    Role.FOREIGN: english.FOREIGN_WORDS,
    Role.FIRST_NAME: english.FIRST_NAMES,
    Role.TITLE: english.TITLES,
    Role.DIRECTION: english.DIRECTIONS,
    Role.TYPE: english.TYPE_WORDS,
    Role.FUNCTION: english.CONJUNCTIONS | english.AFTER_SUBJECT,
    Role.DETERMINER: english.DETERMINERS,
    Role.PREPOSITION: english.PREPOSITIONS,
    Role.STORM: english.STORM_WORDS,
    Role.DISEASE: english.DISEASE_WORDS,
    Role.NAMESAKE: english.NAMESAKE_WORDS,
    Role.HOMONYM: english.HOMONYMS,
    Role.PAPER: english.PAPER_WORDS,
    Role.EDGE: [EDGE],
    Role.LINK: [LINK],
    Role.USER: [USER],
}


class Vocabulary:
    """The gazetteer's keys under their own numbers, then the other words of the lexicon."""

    def __init__(self, gazetteer: Gazetteer, words: Lexicon) -> None:
        self.gazetteer = gazetteer
        self.ids = gazetteer.key_ids.copy()
        listed = sorted(
            english.TOPIC_WORDS.union(
                english.HOMONYM_NOUNS, english.SPEECH_WORDS, *_MEMBERS.values()
            )
        )
        for word in (*words.words, *listed):
            self.ids.setdefault(word, len(self.ids))

        # The likeliest meaning of each name stands for the name.
        names = gazetteer.meaning_count.nonzero()[0]
        likeliest = gazetteer.meaning_start[names]
        self.row = self.spread(names, gazetteer.meaning_row[likeliest], -1)
        self.kind = self.spread(names, gazetteer.meaning_kind[likeliest], NameKind.NONE)
        self.prior = self.spread(names, gazetteer.meaning_prior[likeliest])
        self.level = self.spread(names, gazetteer.level[self.row[names]])
        self.meaning_count = self.spread(names, gazetteer.meaning_count[names])
        self.goes_on = self.spread(gazetteer.step >> 32, np.True_)
        self.follows = self.spread(gazetteer.step & 0xFFFFFFFF, np.True_)

        known = self.numbers(words.words)
        self.lower = self.spread(known, words.lower)
        self.capitalised = self.spread(known, words.capitalised)
        self.everyday = self.spread(known, words.is_everyday)
        self.is_topic = self.spread(self.numbers(english.TOPIC_WORDS), np.True_)
        self.is_homonym_noun = self.spread(self.numbers(english.HOMONYM_NOUNS), np.True_)
        self.is_speech = self.spread(self.numbers(english.SPEECH_WORDS), np.True_)
        self.is_locative = self.spread(self.numbers(english.LOCATIVES), np.True_)
        self.is_short_word = self.spread(self.numbers(english.SHORT_WORDS), np.True_)
        self.role = np.zeros(len(self.ids), dtype=np.uint8)
        for role, members in _MEMBERS.items():
            self.role[self.numbers(members)] = role
        self.is_fixed = (self.kind == NameKind.FIXED) | (self.kind == NameKind.NAMESAKE)
        self.is_demonym = (self.kind == NameKind.DEMONYM) | (self.kind == NameKind.PEOPLE)
        #: The usual name of a country or a large state, where it is nothing else.
        self.is_polity = (self.level >= LEVELS.index("state")) & (self.kind == NameKind.NAME)
        self.is_polity &= (self.prior >= 5.8) & (self.role == Role.NONE) & ~self.everyday

    def numbers(self, words: Iterable[str]) -> np.ndarray:
        return np.fromiter(map(self.ids.get, words, repeat(0)), dtype=np.intp)

    def spread(
        self, ids: np.ndarray, values: np.ndarray | np.bool_, default: int = 0
    ) -> np.ndarray:
        """An array over the whole vocabulary that holds `values` at `ids`."""
        array = np.full(len(self.ids), default, dtype=values.dtype)
        array[ids] = values
        array[0] = default
        return array


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(world(), lexicon())
