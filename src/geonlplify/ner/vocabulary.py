"""A number for every known word and name, and what is known of each, in arrays."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat

import numpy as np

from geonlplify.gazetteer import Gazetteer, NameKind
from geonlplify.lang.base import Language
from geonlplify.lang.index import name_index
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.lang.word_classes import WordClasses
from geonlplify.places import LEVELS
from geonlplify.text.tokens import EDGE, LINK, USER

# A prior is about the base-10 logarithm of a population.
#: A place of 100,000 is known in its own country.
CITY = 5.0
#: Most readers have heard of a city of 200,000.
FAMOUS = 5.3
#: Only the best-known countries reach this: 30 million people, and a country's bonus.
GREAT = 8.5
#: A state of 600,000 is known by its bare name, which is then seldom anything else.
_KNOWN_POLITY = 5.8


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


def _members(classes: WordClasses) -> dict[int, Iterable[str]]:
    """A word of several classes gets the last role."""
    return {
        Role.FOREIGN: classes.foreign,
        Role.FIRST_NAME: classes.first_names,
        Role.TITLE: classes.titles,
        Role.DIRECTION: classes.directions,
        Role.TYPE: classes.types,
        Role.FUNCTION: classes.function_words,
        Role.DETERMINER: classes.determiners,
        Role.PREPOSITION: classes.prepositions,
        Role.STORM: classes.storms,
        Role.DISEASE: classes.diseases,
        Role.NAMESAKE: classes.namesakes,
        Role.HOMONYM: classes.homonyms,
        Role.PAPER: classes.papers,
        Role.EDGE: [EDGE],
        Role.LINK: [LINK],
        Role.USER: [USER],
    }


class Vocabulary:
    """The gazetteer's keys under their own numbers, then the other words of the lexicon."""

    def __init__(self, gazetteer: Gazetteer, language: Language) -> None:
        self.gazetteer, self.language = gazetteer, language
        self.classes = classes = language.words
        words = load_lexicon(language.code)
        self.ids = gazetteer.key_ids.copy()
        listed = sorted({EDGE, LINK, USER}.union(*vars(classes).values()))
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
        self.is_topic = self.flag(classes.topics)
        self.is_code_topic = self.flag(classes.code_topics)
        self.is_homonym_noun = self.flag(classes.homonym_nouns)
        self.is_speech = self.flag(classes.speech)
        self.is_locative = self.flag(classes.foreign_locatives)
        self.is_short_word = self.flag(classes.short_words)
        self.is_definite = self.flag(classes.definite_articles)
        self.is_coordinator = self.flag(classes.coordinators)
        self.is_genitive = self.flag(classes.genitives)
        self.is_inside = self.flag(classes.inside)
        self.is_weak_storm = self.flag(classes.weak_storms)
        self.is_storm_adjective = self.flag(classes.storm_adjectives)
        self.role = np.zeros(len(self.ids), dtype=np.uint8)
        for role, members in _members(classes).items():
            self.role[self.numbers(members)] = role
        self.is_fixed = (self.kind == NameKind.FIXED) | (self.kind == NameKind.NAMESAKE)
        self.is_demonym = (self.kind == NameKind.DEMONYM) | (self.kind == NameKind.PEOPLE)
        #: The usual name of a country or a large state, where it is nothing else.
        self.is_polity = (self.level >= LEVELS.index("state")) & (self.kind == NameKind.NAME)
        self.is_polity &= (self.prior >= _KNOWN_POLITY) & (self.role == Role.NONE) & ~self.everyday

    def numbers(self, words: Iterable[str]) -> np.ndarray:
        return np.fromiter(map(self.ids.get, words, repeat(0)), dtype=np.intp)

    def flag(self, words: Iterable[str]) -> np.ndarray:
        """For the whole vocabulary, whether each word is one of these."""
        return self.spread(self.numbers(words), np.True_)

    def spread(
        self, ids: np.ndarray, values: np.ndarray | np.bool_, default: int = 0
    ) -> np.ndarray:
        """An array over the whole vocabulary that holds `values` at `ids`."""
        array = np.full(len(self.ids), default, dtype=values.dtype)
        array[ids] = values
        array[0] = default
        return array


@cache
def vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(name_index(language), language)
