"""Describe each candidate by small whole numbers that mean the same in every language."""

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.company import count_in, nesting, text_case
from geonlplify.ner.neutral.reader import Class, Reader
from geonlplify.ner.scorer import stack
from geonlplify.ner.vocabulary import CITY
from geonlplify.text.tokens import Gap, Shape

_AROUND = [0, 1, BEFORE, AFTER, 6]
_REPUTATIONS = 13
#: How many values each feature has, in the order of `Features.describe`.
SIZES = {
    "reputation": _REPUTATIONS,
    "reputation before": _REPUTATIONS,
    "reputation after": _REPUTATIONS,
    "uses as a word": 5,
    "kind and level": (NameKind.NONE + 1) * 5,
    "prior": 24,
    "homeland and size": 3 * 4,
    "words in it, and size": 3 * 4,
    "own class": Class.COUNT,
    "words and letters": 3 * 9,
    "shape, against the text's": 4 * 4 * 4,
    "nouns have capitals": 2,
    "hashtag": 2,
    "inside the next": 3,
    "around the previous": 3,
    "compatriots": 3,
    "follows a first name elsewhere": 2,
    **{f"gap {n}": Gap.COUNT for n in range(4)},
    **{f"class and shape {n}": Class.COUNT * 4 for n in _AROUND},
}
SCHEMA = [f"{name}: {size}" for name, size in SIZES.items()]
#: The row of a name's own reputation, and how many rows tell what a corpus had.
REPUTATION, REMEMBERED = 0, 4
#: The row that is `NESTED` for the Texas of "Paris, Texas".
AROUND_PREVIOUS, NESTED = list(SIZES).index("around the previous"), 2
#: Reputations come in threes, by how often a name was seen: nearly always as a place (from 1),
#: sometimes (4), mostly as a person (7), as another entity (10). 0 is never.
FIRST_BAD_REPUTATION = 7
#: Homelands with this bonus have the language as their main one.
_HEARTLAND = 0.7


class Features:
    """`memory` holds what each name was used for in training, in any language."""

    def __init__(self, tables: Reader, memory: dict[str, np.ndarray]) -> None:
        self._tables, self._words = tables, (words := tables.words)
        self.sizes = list(SIZES.values())
        reputed = words.numbers(bundled.unpack(memory["reputed_words"]))
        self._reputation = words.spread(reputed, memory["reputations"])
        self._uses = np.digitize(words.lower, [3, 5, 12, 60]).astype(np.uint8)
        self._is_witness = (words.prior >= CITY) & ~words.is_fixed & ~words.everyday
        gazetteer, homelands = words.gazetteer, words.language.homelands
        self._country = gazetteer.country[words.row]
        bonuses = np.array([homelands.get(code, 0) for code in (*gazetteer.country_codes, "")])
        self._homeland = (bonuses > 0) * 1 + (bonuses >= _HEARTLAND)

    def describe(self, found: Candidates) -> np.ndarray:
        """A row for each feature and a column for each candidate."""
        tables, key, word = self._tables, found.key, found.word
        country, size = self._country[key], np.digitize(found.prior, [4, 5, 6])
        length = np.minimum(found.window[LAST] - found.window[FIRST], 2)
        word_class, is_word, shape = tables.word_class[word], tables.is_word[word], found.shape
        has_nouns = self._words.language.capitalises_nouns
        if has_nouns:  # then a word's capital does not make it part of the name beside it
            is_noun = is_word & (word_class < Class.CITY) & (shape == Shape.TITLE)
            shape = np.where(is_noun, Shape.OTHER, shape)
        nested = nesting(self._words.gazetteer, found)
        name = found.text << 32 | key
        is_surname = (word_class[BEFORE] == Class.FIRST_NAME) & (found.gap[BEFORE] == Gap.SPACE)
        return stack(
            [
                self._reputation[key],
                self._reputation[word[[BEFORE, AFTER]]],
                self._uses[key],
                found.kind * 5 + found.level,
                (found.prior * 2).astype(np.intp).clip(0, 23),
                self._homeland[country] * 4 + size,
                (is_word[FIRST] * 1 + is_word[LAST]) * 4 + size,
                tables.word_class[key],
                length * 9 + np.minimum(found.letters, 8),
                text_case(found, ratio=2, margin=2) * 16
                + found.shape[FIRST] * 4
                + found.shape[LAST],
                np.full(len(key), has_nouns),
                found.in_hashtag,
                nested[1:],
                nested[:-1],
                self._compatriots(found, country, name),
                count_in(name, is_surname) > is_surname,
                found.gap[[BEFORE - 1, BEFORE, LAST, AFTER]],
                (word_class * 4 + shape)[_AROUND],
            ]
        )

    def _compatriots(self, found: Candidates, country: np.ndarray, name: np.ndarray) -> np.ndarray:
        """How many other names in the text are known places of its country."""
        home, is_witness = found.text << 32 | country, self._is_witness[found.key]
        return np.minimum(count_in(home, is_witness) - count_in(name, is_witness), 2)
