"""What the baselines share: they replace some of a text's words, and leave the rest as it is."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from numbers import Real
from random import Random
from typing import Any

from geonlplify.augmenter import Augmenter
from geonlplify.checks import check_integer, refuse
from geonlplify.places import Mention
from geonlplify.strategies import Choice, Strategy
from geonlplify.text.links import LINK
from geonlplify.text.randomness import TextRandom

# nlpaug's own tokenizer cuts links, hashtags and numbers apart, and then edits the pieces.
_TOKEN = re.compile(rf"{LINK}|&\#?\w+;|[\#@]?[\w\u0300-\u036f]+(?:[-'’.,/@][\w\u0300-\u036f]+)*|\S")
#: As in nlpaug: the words drawn may all be without a replacement.
_ATTEMPTS = 3
#: nlpaug also tries this on each token with spaces around it.
NOT_A_WORD = r".*(?:[^\w ]|[\d_])"


@dataclass(frozen=True, kw_only=True)
class WordStrategy(Strategy):
    """`share` of a text's tokens, and at most `max_words`, are drawn for replacement."""

    share: float = 0.3
    max_words: int = 10
    needs_mentions = False

    def __post_init__(self) -> None:
        if not isinstance(self.share, Real) or not 0 < self.share <= 1:
            refuse("share", "above 0 and at most 1", self.share)
        check_integer("max_words", self.max_words, 1)

    def augment(self, data: Any, **settings: Any) -> Any:
        """`Augmenter(self, **settings).augment(data)`."""
        return Augmenter(self, **settings).augment(data)

    def choose(self, text: str, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        tokens = [Mention(*match.span(), match[0], kind="word") for match in _TOKEN.finditer(text)]
        if not any(token.text.isalpha() for token in tokens):
            return []
        # A private copy, which draws from our generator in place of the global one.
        nlpaug = copy(self._nlpaug())
        nlpaug.sample = Random(rng.random()).sample
        nlpaug.aug_p, nlpaug.aug_max = self.share, self.max_words
        for _ in range(_ATTEMPTS):
            pairs = zip(tokens, self._substitute(nlpaug, text, tokens), strict=True)
            choices: list[Choice] = [(token, new) for token, new in pairs if new != token.text]
            if choices:
                return choices
        return []

    def _nlpaug(self) -> Any:
        """The loaded nlpaug augmenter, which all instances share."""
        raise NotImplementedError

    def _substitute(self, nlpaug: Any, text: str, tokens: Sequence[Mention]) -> list[str]:
        """What stands in each token's place."""
        raise NotImplementedError
