"""Describe each candidate by small whole numbers, for the scorer to learn from and to judge."""

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.company import count_in, nesting, text_case
from geonlplify.ner.scorer import stack
from geonlplify.ner.vocabulary import CITY, Role, Vocabulary
from geonlplify.text.tokens import CONTEXT, Gap, Shape

#: The prior of a city of three million, and the least of any country.
_METROPOLIS = 6.5
_COMMONNESS, _WORD_CLASSES, _REPUTATIONS = 26, Role.COUNT + 12, 16
#: How many values each feature has, in the order of `Features.describe`. Context words follow.
SIZES = {
    "kind and level": (NameKind.NONE + 1) * 5,
    "prior": 24,
    "meanings": 5,
    "homeland": 3,
    "commonness of the first word": _COMMONNESS,
    "commonness of the last word": _COMMONNESS,
    "reputation": _REPUTATIONS,
    "words and letters": 3 * 9,
    "shape, against the text's": 4 * 4 * 4,
    "hashtag": 5,
    "inside the next": 3,
    "around the previous": 3,
    "compatriots": 9,
    "credit": 19,
    "surnames": 8,
    "a person elsewhere": 2,
    "size and usage": 5 * 3 * 3,
    **{f"gap {n}": Gap.COUNT for n in range(4)},
    **{f"class and shape {n}": _WORD_CLASSES * 4 for n in range(6)},
    **{f"reputation {n}": _REPUTATIONS for n in range(2)},
}
REPUTATION, AROUND_PREVIOUS, CREDIT = map(
    list(SIZES).index, ("reputation", "around the previous", "credit")
)
#: The value of "around the previous" for the Texas of "Paris, Texas".
NESTED = 2
#: For each value of "credit": whether the name is one of several words that follow a headline.
IN_A_TITLE = np.isin(np.arange(SIZES["credit"]), [4, 8, 10])
#: Reputations come in threes, by how often a word was seen: nearly always as a place (from 1),
#: sometimes (4), mostly as no entity (7), as a person (10), as an organisation (13). 0 is never.
FIRST_BAD_REPUTATION = 10
#: What trained weights say that they were trained on.
SCHEMA = [f"{name}: {size}" for name, size in SIZES.items()]


class Features:
    """`memory` holds what training saw: frequent context words, and what each word was used for."""

    def __init__(self, words: Vocabulary, memory: dict[str, np.ndarray]) -> None:
        self._words = words
        context = words.numbers(bundled.unpack(memory["context_words"]))
        self._context = words.spread(context, np.arange(1, len(context) + 1, dtype=np.int16))
        reputed = words.numbers(bundled.unpack(memory["reputed_words"]))
        self._reputation = words.spread(reputed, memory["reputations"])
        self.sizes = [*SIZES.values(), *[len(context) + 1] * 2 * CONTEXT]

        used = (words.lower + words.capitalised).nonzero()[0]
        lower = words.lower[used]
        frequency = np.digitize(lower, [1, 3, 12, 100])
        lower_share = np.digitize(lower / (lower + words.capitalised[used]), [0.05, 0.3, 0.6, 0.9])
        self._commonness = words.spread(used, (1 + frequency * 5 + lower_share).astype(np.uint8))

        # A word's class is its role; failing that, how much of a place and of a word it is.
        fame = (
            (words.kind != NameKind.NONE).astype(np.uint8)
            + (words.prior >= CITY)
            + (words.prior >= _METROPOLIS)
        )
        usage = (self._commonness > 0).astype(np.uint8) + words.everyday
        self._class = np.where(words.role > 0, words.role, Role.COUNT + fame * 3 + usage)

        gazetteer = words.gazetteer
        self._country = gazetteer.country[words.row]
        self._is_witness = (words.prior >= CITY) & ~words.is_fixed & ~words.everyday
        homelands = words.language.homelands
        foremost = max(homelands, key=homelands.__getitem__, default=None)
        codes = [*gazetteer.country_codes, ""]
        self._homeland = np.array([(code in homelands) + (code == foremost) for code in codes])
        self._is_surname = words.flag(words.classes.surnames).view(np.uint8)
        # Fame counts for more in a name that is neither a word nor a person's.
        size = np.digitize(words.prior, [4, 4.6, CITY, 5.5]).astype(np.uint8)
        is_personal = (words.role == Role.FIRST_NAME) | (self._is_surname > 0)
        usage = np.where(is_personal, np.uint8(2), words.everyday)
        self._standing = (size * 3 + usage) * 3 + self._homeland.astype(np.uint8)[self._country]

    def describe(self, found: Candidates) -> np.ndarray:
        """A row for each feature and a column for each candidate."""
        words, key, word = self._words, found.key, found.word
        country = self._country[key]
        length = np.minimum(found.window[LAST] - found.window[FIRST], 2)
        nested = nesting(words.gazetteer, found)
        return stack(
            [
                found.kind * 5 + found.level,
                (found.prior * 2).astype(np.intp),
                _MEANINGS.searchsorted(words.meaning_count[key]),
                self._homeland[country],
                self._commonness[word[FIRST : LAST + 1]],
                self._reputation[key],
                length * 9 + np.minimum(found.letters, 8),
                text_case(found, ratio=1.5) * 16 + found.shape[FIRST] * 4 + found.shape[LAST],
                found.in_hashtag * 1 + found.tag_before + found.tag_after * 2,
                nested[1:],
                nested[:-1],
                self._compatriots(found, country),
                self._credit(found),
                _BITS @ self._is_surname[word[[BEFORE, LAST, AFTER]]],
                self._is_a_person_elsewhere(found),
                self._standing[key],
                found.gap[BEFORE - 1 : FIRST],
                found.gap[LAST : AFTER + 1],
                (self._class[word] * 4 + found.shape)[1:7],
                self._reputation[word[BEFORE : AFTER + 1 : AFTER - BEFORE]],
                self._context[word[:FIRST]],
                self._context[word[AFTER:]],
            ]
        )

    def _compatriots(self, found: Candidates, country: np.ndarray) -> np.ndarray:
        """How many other names in the text are famous places of its country, and if it recurs."""
        if len(country) == 1:
            return np.zeros(1, dtype=np.intp)
        homes, famous = found.text * 512 + country, self._is_witness[found.key]
        recurrences = count_in(found.text << 32 | found.key)
        others = count_in(homes, famous) - recurrences * famous
        return np.minimum(others, 2) * 3 + np.minimum(recurrences - 1, 2)

    def _is_a_person_elsewhere(self, found: Candidates) -> np.ndarray:
        """Whether the same name follows a first name or a title at another place in its text."""
        if Role.FIRST_NAME not in found.roles and Role.TITLE not in found.roles:
            return np.zeros(len(found.key), dtype=bool)
        role, names = found.role[BEFORE], found.text << 32 | found.key
        is_person = (role == Role.FIRST_NAME) | (role == Role.TITLE)
        is_person &= (found.gap[BEFORE] == Gap.SPACE) & (found.shape[BEFORE] != Shape.LOWER)
        return count_in(names, is_person) > is_person

    def _credit(self, found: Candidates) -> np.ndarray:
        """How much each name looks like part of a source's, as in "... - Irish Farmers Journal".

        Zero, unless it is among capitalised words after a dash. Then: whether they hold a word for
        a paper or for an event, whether they end the text, and whether a headline has room before
        the dash.
        """
        role, shape, gap = found.role, found.shape, found.gap
        if Gap.DASH not in gap[:FIRST].tobytes():
            return np.zeros(len(found.key), dtype=np.intp)
        runs_on = (gap <= Gap.APOSTROPHE) & ((shape == Shape.TITLE) | (shape == Shape.UPPER))
        ahead = np.logical_and.accumulate(runs_on[LAST:-1])
        behind = np.logical_and.accumulate(runs_on[BEFORE::-1])
        is_dash = gap[BEFORE::-1] == Gap.DASH
        is_credit = is_dash[0] | (is_dash[1:] & behind[:-1]).any(axis=0)
        is_paper = ((role == Role.PAPER) | (role == Role.NAMESAKE)) & (shape == Shape.TITLE)
        has_paper = (ahead & is_paper[AFTER:] | behind & is_paper[BEFORE::-1]).any(axis=0)
        is_edge = (role == Role.EDGE) | (role == Role.LINK)
        ends_text = is_edge[AFTER] | (ahead[:-1] & is_edge[AFTER + 1 :]).any(axis=0)
        is_alone = is_dash[0] & ~ahead[0]
        ending = np.where(is_alone, 2, ends_text)
        is_news = self._words.is_topic[found.word] | (role == Role.DIRECTION) | (role == Role.TYPE)
        has_news = (ahead & is_news[AFTER:] | behind & is_news[BEFORE::-1]).any(axis=0)
        return is_credit * (
            1 + np.where(has_paper, 6, has_news * 12) + ending * 2 + (role[0] != Role.EDGE)
        )


_BITS = np.array([1, 2, 4])
_MEANINGS = np.array([1, 2, 5, 15], dtype=np.uint16)
