"""The words that name a street, a river or a building, from each folder's features.txt."""

from functools import cache
from pathlib import Path

from geonlplify.lang.word_classes import Words, words_of
from geonlplify.text.folding import key_of

_FOLDERS = Path(__file__).parent


class Features:
    """A file lists words. One that starts with "*" is an ending, and one with "=" a whole name."""

    def __init__(self, listed: Words) -> None:
        self._words = {key_of(word) for word in listed if word[0] not in "*="}
        self._names = {key_of(word) for word in listed if word[0] == "="}
        self._endings = tuple(key_of(word) for word in listed if word[0] == "*")

    def has_word(self, key: str) -> bool:
        return key in self._words

    def is_landmark(self, key: str) -> bool:
        """Whether a name means a feature before any town that shares it: "Nile"."""
        return key in self._names

    def occur_in(self, key: str) -> bool:
        return any(word in self._words or word.endswith(self._endings) for word in key.split())


@cache
def features(code: str = "*") -> Features:
    """Those of a language; by default those of all, since names pass between languages."""
    texts = (path.read_text("utf-8") for path in _FOLDERS.glob(f"{code}/features.txt"))
    lines = (line for text in texts for line in text.splitlines() if not line.startswith("#"))
    return Features(words_of(" ".join(lines)))
