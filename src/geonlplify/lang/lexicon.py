"""How a language uses each word, counted by data/build_lexicon.py."""

from functools import cache

import numpy as np

from geonlplify import bundled


class Lexicon:
    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.words = bundled.unpack(arrays["words"])
        #: Uses in lower case, and with a capital where no sentence starts.
        self.lower, self.capitalised = arrays["lower"], arrays["capitalised"]
        self.is_everyday = (self.lower >= 2) & (self.lower > 0.5 * self.capitalised)
        self.everyday = self._select(self.is_everyday)
        #: The words of the language itself, without the foreign ones in its tweets.
        self.native = self._select(arrays["native"])
        #: Words that often follow a determiner: nouns and adjectives.
        self.nominal = self._select(arrays["nominal"])

    def _select(self, chosen: np.ndarray) -> frozenset[str]:
        return frozenset(map(self.words.__getitem__, chosen.nonzero()[0].tolist()))


@cache
def load_lexicon(code: str) -> Lexicon:
    return Lexicon(bundled.load(f"lexicon_{code}"))
