"""Read "Bangaldesh" as Bangladesh: one slip in a country's name of seven letters or more."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from geonlplify.ner.vocabulary import Vocabulary
from geonlplify.text.folding import key_of
from geonlplify.text.tokens import Shape, Tokens

#: A shorter name is one slip from too many words; so is a word in lower case.
_SHORTEST, _SHORTEST_IN_LOWER_CASE = 7, 9
#: One slip leaves this many letters unchanged at one end of a name or the other.
_END = 3
#: A word that differs only in ending with one of these is another form: "Germane", "Romanic".
_ENDINGS = "aeiounsc"
#: Nobody misspells the names of the smallest, which are close to many surnames.
_FEWEST_PEOPLE = 300_000


class Speller:
    def __init__(self, words: Vocabulary) -> None:
        self._words, gazetteer = words, words.gazetteer
        rows = gazetteer.country_rows[gazetteer.population[gazetteer.country_rows] > _FEWEST_PEOPLE]
        places = map(gazetteer.place, rows.tolist())
        keys = [key_of(place.name) for place in places]
        self._by_end = defaultdict(list)
        for key in keys:
            if len(key) >= _SHORTEST and key.count(" ") < 2:
                for end in key[:_END], key[-_END:]:
                    self._by_end[end].append(key)
        pairs = [key.split() for key in keys if key.count(" ") == 1]
        self._leads = words.flag(first for first, _ in pairs)
        self._ends = words.flag(last for _, last in pairs)
        self._meant = lru_cache(maxsize=50_000)(self._find)

    def correct(self, tokens: Tokens, word: np.ndarray) -> None:
        """Mend such words in `tokens`, and their numbers in `word`."""
        is_odd = word == 0
        is_odd[1:] |= self._leads[word[:-1]] & ~self._words.everyday[word[1:]]  # "New Zeland"
        at = is_odd.nonzero()[0]
        if not len(at):
            return
        least = np.where(tokens.shape[at] == Shape.LOWER, _SHORTEST_IN_LOWER_CASE, _SHORTEST - 1)
        is_second, is_first = self._leads[word[at - 1]], self._ends[word[at + 1]]
        kept = (tokens.end[at] - tokens.start[at] >= least) | is_second | is_first
        words = tokens.words
        for here, second, first in np.array([at, is_second, is_first]).T[kept].tolist():
            meant = second and self._meant(f"{words[here - 1]} {words[here]}", 1)
            meant = meant or (first and self._meant(f"{words[here]} {words[here + 1]}", 0))
            if meant := meant or (not word[here] and self._meant(words[here], 0)):
                words[here], word[here] = meant, self._words.ids.get(meant, 0)

    def _find(self, written: str, part: int) -> str | None:
        """The word at `part` of the name that was meant."""
        for key in self._by_end.get(written[:_END], []) + self._by_end.get(written[-_END:], []):
            is_inflected = written[:-1] in (key, key[:-1]) and written[-1] in _ENDINGS
            is_alike = key[0] == written[0] and key.count(" ") == written.count(" ")
            if is_alike and not is_inflected and _is_one_slip(written, key):
                return key.split()[part]
        return None


def _is_one_slip(written: str, key: str) -> bool:
    """A letter left out, added or changed, or two that have changed places."""
    pairs = enumerate(zip(written, key, strict=False))
    at = next((at for at, (one, other) in pairs if one != other), min(len(written), len(key)))
    wrong, right = written[at:], key[at:]
    is_swap = wrong[:2] == right[1::-1] and wrong[2:] == right[2:]
    return is_swap or right in (wrong[1:], right[:1] + wrong, right[:1] + wrong[1:])
