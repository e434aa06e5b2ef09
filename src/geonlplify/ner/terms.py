"""Find a user's own terms in texts: their places, and what they protect."""

from collections.abc import Iterable, Sequence

from geonlplify.lang import by_language
from geonlplify.lang.base import Language
from geonlplify.lang.word_classes import Words
from geonlplify.ner.candidates import matcher
from geonlplify.text.tokens import EDGE, tokenize

#: A start, an end, the term, and whether it is in a hashtag.
Match = tuple[int, int, str, bool]


class TermFinder:
    """Matches whole words, in any case, with or without accents, and inside hashtags."""

    def __init__(self, terms: Iterable[str]) -> None:
        # A term is known by its letters alone, so "Big Easy" is also "#bigeasy".
        self._terms = {"".join(self._words(term)): term for term in terms}
        self._forms: dict[Words, tuple[dict[str, str], set[str]]] = {}

    def _declined(self, endings: Words) -> tuple[dict[str, str], set[str]]:
        """The terms, also with a language's endings ("Kölns"), and all their beginnings."""
        if endings not in self._forms:
            terms = {key + ending: term for key, term in self._terms.items() for ending in endings}
            terms |= self._terms
            beginnings = {key[:end] for key in terms for end in range(1, len(key) + 1)}
            self._forms[endings] = terms, beginnings
        return self._forms[endings]

    @staticmethod
    def _words(term: str) -> list[str]:
        return [word for word in tokenize([term], lambda tag: [tag]).words if word != EDGE]

    def find(self, texts: Sequence[str]) -> list[list[Match]]:
        return by_language(self._find, texts)

    def _find(self, language: Language, texts: Sequence[str]) -> list[list[Match]]:
        tokens = tokenize(texts, matcher(language.read_as).split_hashtag)
        words, (terms, beginnings) = tokens.words, self._declined(language.words.name_endings)
        found: list[list[Match]] = [[] for _ in texts]
        done = -1
        for first in [at for at, word in enumerate(words) if word in beginnings]:
            if first <= done:
                continue
            letters, last, term = words[first], first, None
            while letters in beginnings:
                if letters in terms:
                    term, done = terms[letters], last
                last += 1
                letters += words[last]
            if term:
                span = tokens.start.item(first), tokens.end.item(done)
                found[tokens.text[first]].append((*span, term, tokens.in_hashtag.item(first)))
        return found
