"""Find every stretch of words that could be a place's name."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.lang import DEFAULT
from geonlplify.lang.base import Language
from geonlplify.ner.hashtags import HashtagSplitter
from geonlplify.ner.misspellings import Speller
from geonlplify.ner.vocabulary import CITY, Role, Vocabulary, vocabulary
from geonlplify.text.tokens import Gap, Shape, Tokens, tokenize

#: Offsets of the words around a candidate, from its first word and from its last.
_BEFORE, _AFTER = np.array([[-3], [-2], [-1], [0]]), np.array([[0], [1], [2], [3]])
_IS_INNER = np.isin(np.arange(Gap.COUNT), [Gap.CUT, Gap.UNDERSCORE])
#: The least prior of a name in lower case: a town of 3,000, or for an everyday word, a country.
_SMALL_TOWN, _OUTSHINES_A_WORD = 3.5, 7.5
#: The rows of `Candidates.window`.
BEFORE, FIRST, LAST, AFTER = 2, 3, 4, 5


@dataclass(slots=True)
class Candidates:
    """A column for each candidate of a batch, in reading order. No two overlap."""

    tokens: Tokens
    #: The name's number in the vocabulary, or zero for an unknown name beside a type word.
    key: np.ndarray
    text: np.ndarray
    #: Positions in `tokens` of the candidate's first and last word, and of three on each side.
    window: np.ndarray
    # The vocabulary number, `Shape`, following `Gap` and `Role` of each word in the window.
    word: np.ndarray
    shape: np.ndarray
    gap: np.ndarray
    role: np.ndarray
    #: All of `role`, where `in` quickly tells that a rule has nothing to do.
    roles: bytes
    # What the vocabulary says of `key`.
    kind: np.ndarray
    prior: np.ndarray
    level: np.ndarray
    letters: np.ndarray
    is_phrase: np.ndarray
    in_hashtag: np.ndarray
    #: Whether its hashtag has words before it, and after it.
    tag_before: np.ndarray
    tag_after: np.ndarray


class Matcher:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.split_hashtag = HashtagSplitter(words).split
        # In a language that inflects its names, one changed letter is no sign of a slip.
        self._speller = Speller(words) if words.language.code == DEFAULT else None
        is_name = words.kind != NameKind.NONE
        is_short = (words.kind >= NameKind.CODE) & (words.kind <= NameKind.TAG_CODE)
        # Most of the work is saved here: "of", "best" and "can" are all towns.
        in_lower_case = is_name & (
            words.prior >= np.where(words.everyday, _OUTSHINES_A_WORD, _SMALL_TOWN)
        )
        in_lower_case &= ~words.is_short_word & ~(is_short & words.everyday)
        is_no_name = (words.role >= Role.TYPE) & (words.role <= Role.FUNCTION)
        is_no_name |= words.role == Role.FOREIGN
        is_no_name[words.numbers(words.classes.nature)] = True
        with_capital = is_name & (~is_no_name | is_short)
        in_lower_case &= ~is_no_name
        in_prose = words.kind != NameKind.TAG_CODE
        #: For each `Shape`, and then for hashtags: which single words are worth scoring.
        self._plausible = np.stack(
            [in_lower_case & in_prose, *[with_capital & in_prose] * 3, with_capital]
        )

    def match(self, texts: Sequence[str]) -> Candidates:
        tokens = tokenize(texts, self.split_hashtag)
        word = self.words.numbers(tokens.words)
        if self._speller:
            self._speller.correct(tokens, word)
        # For each word, the longest name that starts there, and the position of its last word.
        key = word * self._plausible[np.where(tokens.in_hashtag, 4, tokens.shape), word]
        last = np.arange(len(word)) * (key > 0)
        self._add_phrases(tokens, word, key, last)
        self._add_unknown_names(tokens, word, last)

        first = last.nonzero()[0]
        reach = np.maximum.accumulate(last)
        first = first[reach[first - 1] < first]
        window = np.concatenate([first + _BEFORE, last[first] + _AFTER])
        words, key, end, around = self.words, key[first], window[LAST], word[window]
        gap, role, in_hashtag = tokens.gap[window], words.role[around], tokens.in_hashtag[first]
        is_inner = _IS_INNER[gap] & in_hashtag
        return Candidates(
            tokens=tokens,
            key=key,
            text=tokens.text[first],
            window=window,
            word=around,
            shape=tokens.shape[window],
            gap=gap,
            role=role,
            roles=role.tobytes(),
            kind=words.kind[key],
            prior=words.prior[key],
            level=words.level[key],
            letters=tokens.end[end] - tokens.start[first],
            is_phrase=first != end,
            in_hashtag=in_hashtag,
            tag_before=is_inner[BEFORE],
            tag_after=is_inner[LAST] & tokens.in_hashtag[window[AFTER]],
        )

    def _add_phrases(
        self, tokens: Tokens, word: np.ndarray, key: np.ndarray, last: np.ndarray
    ) -> None:
        """Walk the gazetteer's trie from every word at once, one word a round."""
        words, steps = self.words, self.words.gazetteer.step
        may_go_on = tokens.joins[:-1] & words.follows[word[1:]]
        first = (may_go_on & words.goes_on[word[:-1]]).nonzero()[0]
        node, end = word[first], first
        is_plain = words.everyday[node]
        while len(first):
            end = end + 1
            step = node << 32 | word[end]
            found = steps.searchsorted(step)
            alive = (steps.take(found, mode="clip") == step).nonzero()[0]
            if not len(alive):
                break
            first, end = first[alive], end[alive]
            node = words.gazetteer.step_target[found[alive]].astype(np.intp)
            is_plain = is_plain[alive] & words.everyday[word[end]]
            kind = words.kind[node]
            starts_lower, ends_lower = tokens.shape[[first, end]] == Shape.LOWER
            # A minor name needs its capitals: "the valley" and "a Coruña" are towns.
            lacks_capitals = (starts_lower != ends_lower) | (starts_lower & is_plain)
            needs_capitals = (words.prior[node] < CITY) & (starts_lower | is_plain)
            needs_capitals |= (kind == NameKind.NAMESAKE) & ~starts_lower
            named = (kind != NameKind.NONE) & ~(needs_capitals & lacks_capitals)
            # "a Maryland county" is in Maryland, though Liberia has a Maryland County.
            is_overshadowed = words.prior[word[first]] > words.prior[node] + 1
            named &= ~(ends_lower & is_overshadowed & (words.role[word[end]] == Role.TYPE))
            key[first[named]], last[first[named]] = node[named], end[named]
            alive = may_go_on[end] & words.goes_on[node]
            first, end, node, is_plain = first[alive], end[alive], node[alive], is_plain[alive]

    def _add_unknown_names(self, tokens: Tokens, word: np.ndarray, last: np.ndarray) -> None:
        """Add "Zzyq" in "Zzyq district" and in "the village of Zzyq"."""
        words = self.words

        def is_unknown(at: int) -> bool:
            is_word = words.everyday[word[at]] or words.role[word[at]] or tokens.in_hashtag[at]
            return tokens.shape[at] == Shape.TITLE and not is_word and not last[at]

        for cue in (words.role[word] == Role.TYPE).nonzero()[0].tolist():
            if words.is_genitive[word[cue + 1]] and is_unknown(cue + 2):
                first = end = cue + 2
                while end - first < 2 and tokens.gap[end] <= Gap.HYPHEN and is_unknown(end + 1):
                    end += 1
            elif tokens.gap[cue - 1] == Gap.SPACE and is_unknown(cue - 1):
                first = end = cue - 1
                while (
                    end - first < 2
                    and tokens.gap[first - 1] <= Gap.HYPHEN
                    and is_unknown(first - 1)
                ):
                    first -= 1
            else:
                continue
            last[first] = end


@cache
def matcher(language: Language) -> Matcher:
    return Matcher(vocabulary(language))
