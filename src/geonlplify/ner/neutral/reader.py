"""One language's words, sorted into the classes that all languages share."""

from functools import cache

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.lang.base import Language
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.ner.candidates import Matcher
from geonlplify.ner.vocabulary import CITY, Role, Vocabulary, vocabulary
from geonlplify.text.tokens import EDGE, LINK, USER, Shape, Tokens

#: The prior of a city of three million, and the least of any country.
_METROPOLIS = 6.5
#: Ten times the people.
_OUTSHINES = 1.0


class Class:
    """What a word is, to the words beside it. The first six are open classes."""

    UNKNOWN, WORD, VILLAGE, WORD_OR_VILLAGE, CITY, GREAT_PLACE = range(6)
    DEMONYM, FIRST_NAME, TITLE, REPORTING, LANDMARK, TEAM, DIRECTION, TYPE = range(6, 14)
    FUNCTION, DETERMINER, ARTICLE, PREPOSITION, LOCATIVE, INSIDE, GENITIVE = range(14, 21)
    COORDINATOR, EDGE, LINK, USER, COUNT = range(21, 26)


class Reader(Matcher):
    """Finds a language's candidates, and holds what its features and rules look up."""

    def __init__(self, words: Vocabulary) -> None:
        super().__init__(words)
        classes = words.classes
        #: Whether a dictionary or a corpus has each word as an ordinary one.
        self.is_word = words.flag(load_lexicon(words.language.code).native)
        #: A name can be a demonym too: "Suisse", "suisse".
        self.is_demonym = words.flag(words.language.demonyms)
        self.is_disease, self.is_storm = words.flag(classes.diseases), words.flag(classes.storms)
        self.is_landmark = words.flag(classes.landmarks)

        is_name = (
            (words.kind != NameKind.NONE) & (words.kind != NameKind.TAG_CODE) & ~words.is_fixed
        )
        self.word_class = np.select(
            [is_name & (words.prior >= _METROPOLIS), is_name & (words.prior >= CITY)],
            [Class.GREAT_PLACE, Class.CITY],
            self.is_word + is_name * 2,
        ).astype(np.uint8)
        self.word_class[words.is_demonym] = Class.DEMONYM
        # A word of several classes gets the last.
        for word_class, members in {
            Class.FIRST_NAME: classes.first_names,
            Class.TITLE: classes.titles,
            Class.REPORTING: classes.reporting,
            Class.TEAM: classes.teams,
            Class.DIRECTION: classes.directions,
            Class.TYPE: classes.divisions,
            Class.FUNCTION: classes.function_words,
            Class.DETERMINER: classes.determiners,
            Class.ARTICLE: classes.definite_articles,
            Class.PREPOSITION: classes.prepositions,
            Class.LANDMARK: classes.landmarks,
            Class.LOCATIVE: classes.locatives,
            Class.INSIDE: classes.inside,
            Class.GENITIVE: classes.genitives,
            Class.COORDINATOR: classes.coordinators,
            Class.EDGE: [EDGE],
            Class.LINK: [LINK],
            Class.USER: [USER],
        }.items():
            self.word_class[words.numbers(members)] = word_class

        self._plausible[: Shape.OTHER] |= self.is_demonym
        # Without its accent a state can be a preposition: "Pará", "para".
        is_grammar = (words.role >= Role.DETERMINER) & (words.role <= Role.FUNCTION)
        is_usual = words.kind == NameKind.NAME
        self._plausible[Shape.TITLE] |= is_grammar & is_usual & (words.prior >= _METROPOLIS)

    def _add_phrases(
        self, tokens: Tokens, word: np.ndarray, key: np.ndarray, last: np.ndarray
    ) -> None:
        """An article yields to a better name after it: "La Francia" is a village too."""
        super()._add_phrases(tokens, word, key, last)
        at = ((self.word_class[word] == Class.ARTICLE) & (key > 0)).nonzero()[0]
        is_greater = self.words.prior[key[at + 1]] > self.words.prior[key[at]] + _OUTSHINES
        at = at[(last[at + 1] > last[at]) | (last[at + 1] == last[at]) & is_greater]
        key[at] = last[at] = 0


@cache
def reader(language: Language) -> Reader:
    return Reader(vocabulary(language))
