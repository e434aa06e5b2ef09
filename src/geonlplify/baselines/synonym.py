"""nlpaug's WordNet synonyms."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from geonlplify.baselines.base import NOT_A_WORD, WordStrategy
from geonlplify.checks import require
from geonlplify.places import Mention


@dataclass(frozen=True, kw_only=True)
class Synonym(WordStrategy):
    """Replaces words by WordNet synonyms of the same part of speech. English only."""

    name = "synonym"

    def __post_init__(self) -> None:
        super().__post_init__()
        self._nlpaug()  # missing data must fail now, and not hours into a comparison

    def _nlpaug(self) -> Any:
        return _load()

    def _substitute(self, nlpaug: Any, text: str, tokens: Sequence[Mention]) -> list[str]:
        words = [token.text for token in tokens]
        nlpaug.tokenizer = lambda _: words
        new = nlpaug.substitute(text)
        return words if new is text else new  # it returns the text if it may draw no word


@cache
def _load() -> Any:
    require("Synonym", "nlpaug", "nltk")
    import nltk

    # nlpaug starts a download of its own when either of these fails.
    try:
        nltk.corpus.wordnet.synsets("flood")
        nltk.pos_tag(["flood"])
    except LookupError:
        raise FileNotFoundError(
            "Synonym needs WordNet and a tagger. "
            "Run: python -m nltk.downloader wordnet averaged_perceptron_tagger_eng"
        ) from None
    from nlpaug.augmenter.word import SynonymAug

    return SynonymAug(stopwords_regex=NOT_A_WORD, reverse_tokenizer=list)
