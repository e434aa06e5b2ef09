"""Cut a hashtag into its words: #PrayForNepal, #prayfornepal, #QLDfloods."""

import math
import re
from functools import lru_cache

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.vocabulary import Vocabulary
from geonlplify.text.folding import fold

_CASE_CHANGE = re.compile(r"(?<=[^A-Z_\d])(?<!Mc)(?=[A-Z\d])|(?<=\d)(?=[^\d_])|(?<=[A-Z])(?=\d)")
_ACRONYM_END = re.compile(r"(?<=[A-Z]{2})(?=[A-Z][a-z])")
_LONGEST_RUN = 40
_LONGEST_WORD = 18
#: A word costs about the negative logarithm of its frequency. Short ones fit anywhere by chance,
#: so a rare one is refused.
_MOST_COST_BY_LENGTH = [0, 4.5, 12.1, 12.1, 13.6, *[20] * _LONGEST_WORD]
#: The least priors of a name, and of one of several words, that a run of letters is cut at.
_KNOWN_TOWN, _KNOWN_PHRASE = 3.9, 5.5
#: Names, their parts and codes cost what a rare word does. A name's prior is taken off its cost.
_NAME_COST, _PART_COST, _CODE_COST = 18, 13.0, 12.0


class HashtagSplitter:
    def __init__(self, words: Vocabulary) -> None:
        self._ids = words.ids
        uses = words.lower + words.capitalised
        costs = np.full(len(uses), math.inf, dtype=np.float32)
        used = uses.nonzero()[0]
        costs[used] = np.log(uses.sum() / uses[used])
        names = ((words.kind != NameKind.NONE) & (words.prior >= _KNOWN_TOWN)).nonzero()[0]
        costs[names] = np.minimum(costs[names], _NAME_COST - np.minimum(words.prior[names], 6))
        steps = words.gazetteer.step[words.prior[words.gazetteer.step_target] >= _KNOWN_PHRASE]
        codes = ((words.kind == NameKind.TAG_CODE) | words.is_topic).nonzero()[0]
        for ids, cost in (
            (steps >> 32, _PART_COST),
            (steps & 0xFFFFFFFF, _PART_COST),
            (codes, _CODE_COST),
        ):
            costs[ids] = np.minimum(costs[ids], cost)
        self._costs = costs.data
        self.split = lru_cache(maxsize=100_000)(self._split)

    def _split(self, tag: str) -> list[str]:
        pieces = [tag] if tag.islower() and tag.isalpha() else _CASE_CHANGE.split(tag)
        return [word for piece in pieces for word in self._split_run(piece)]

    def _split_run(self, run: str) -> list[str]:
        if not 4 <= len(run) <= _LONGEST_RUN:
            return [run]
        if "_" in run:
            return [
                word for piece in re.split("(_)", run) if piece for word in self._split_run(piece)
            ]
        letters = fold(run)
        if letters in self._ids:
            return [run]
        if len(pieces := _ACRONYM_END.split(run)) > 1 and pieces[-1].lower() in self._ids:
            return pieces
        # The cheapest way to read each beginning of the run as known words.
        ids, costs, size = self._ids, self._costs, len(run)
        best, last_cut = [0.0] + [math.inf] * size, [0] * (size + 1)
        for start in range(size):
            if (so_far := best[start]) == math.inf:
                continue
            for end in range(start + 1, min(start + _LONGEST_WORD, size) + 1):
                if number := ids.get(letters[start:end]):
                    cost = costs[number]
                    if cost < _MOST_COST_BY_LENGTH[end - start] and so_far + cost < best[end]:
                        best[end], last_cut[end] = so_far + cost, start
        words, end = [], size
        while end:
            words.append(run[last_cut[end] : end])
            end = last_cut[end]
        return words[::-1]
