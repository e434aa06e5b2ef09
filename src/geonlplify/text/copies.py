"""Which rows are copies of one another: the same text retweeted, cut short or lightly edited."""

import html
import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

from geonlplify.text.links import LINK

#: Two texts are alike if they share this much of the longer one's distinct words. Less will do
#: where that makes a sentence, which leaves room for other ways to count words.
ALIKE, ALIKE_IN_SENTENCES = 0.8, 0.7
#: A text that stands whole in another is its copy if the other adds only a remark or a tag...
PHRASE_WORDS, ADDED_WORDS = 3, 2
#: ...or if it is too long to be there by chance.
SENTENCE_WORDS = 7
#: The most texts that one step may join, as a number and as a share of all; the larger counts.
#: Beyond that they fill in one template, and as one group they could not be split. Texts that
#: repeat each other word for word get more room than those that are merely alike.
ROOM_FOR_REPEATS, ROOM_FOR_ALIKE = (20, 0.5), (8, 0.05)
#: More rounds find next to no more copies among tweets.
_ROUNDS = 24

# Links, the stump of one at a cut, and user names with the mark that credits them.
# The look-ahead only saves time.
_ASIDE = re.compile(
    rf"(?=[hwrmv@])(?:{LINK}|\bh(?:tt?|ttps?)?(?=\.\.)|(?:\b(?:rt|mt|via)\W{{0,2}})?@\w+)"
)
# `\w` leaves out the vowel signs of scripts such as Devanagari.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_WORD = re.compile(rf"\w[\w{_MARKS}]*")
# Thai, Lao, Burmese, Khmer, Japanese and Chinese, where pairs of characters stand in for words.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]{2,}")


def copy_groups(*columns: Sequence[str]) -> np.ndarray:
    """A number for each row, shared by near copies. Blank rows are copies of nothing.

    With several columns, rows are also copies if they share their main text, or a whole sentence.
    """
    cells = [[_wording(text) for text in column] for column in columns]
    groups = _group_wordings(["".join(row).replace("  ", " ") for row in zip(*cells, strict=True)])
    if len(cells) == 1:
        return groups
    lengths = np.array([[len(cell.split()) for cell in column] for column in cells])
    is_main = (lengths == lengths.max(axis=0)) & (lengths >= PHRASE_WORDS)
    of_cells = [_group_wordings(column) for column in cells]
    for counts, room in (is_main, ROOM_FOR_REPEATS), (lengths >= SENTENCE_WORDS, ROOM_FOR_ALIKE):
        for of_cell, in_column in zip(of_cells, counts, strict=True):
            rows = np.flatnonzero(np.isin(of_cell, of_cell[in_column]))
            groups = _join_within(room, groups, rows[equal_pairs(of_cell[rows])])
    return groups


def number(keys: Iterable[Hashable]) -> np.ndarray:
    """Equal numbers for equal keys, from 0 in the order of their first appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)


def equal_pairs(keys: np.ndarray) -> np.ndarray:
    """Two arrays of rows: each row, and the first that has the same key."""
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return np.stack([np.arange(len(keys)), first[inverse]])


def join(groups: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """`groups`, with those made one that a chain of `pairs` of rows links."""
    links = coo_array((np.ones(pairs.shape[1], bool), tuple(groups[pairs])), (len(groups),) * 2)
    return connected_components(links, directed=False)[1][groups]


def _join_within(room: tuple[int, float], groups: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    joined = join(groups, pairs)
    members = joined[np.unique(groups, return_index=True)[1]]
    fits = np.bincount(members)[joined] <= max(room[0], room[1] * len(members))
    return number(np.where(fits, joined, -1 - groups).tolist())


def _wording(text: str) -> str:
    """The words, each between spaces. No space follows a last word that may be cut short."""
    plain = _ASIDE.sub(" ", unicodedata.normalize("NFKC", html.unescape(text)).casefold())
    if not plain.isascii():
        plain = _UNSPACED.sub(lambda run: f" {' '.join(map(''.join, pairwise(run[0])))} ", plain)
    words = _WORD.findall(plain) or text.split()
    is_cut = not words or ".." in plain.rpartition(words[-1])[2]
    return " ".join(["", *words] if is_cut else ["", *words, ""])


def _group_wordings(wordings: list[str]) -> np.ndarray:
    distinct = sorted(set(wordings) - {""})
    if not distinct:
        return np.arange(len(wordings))
    repeats, alike = _find_pairs(distinct)
    groups = _join_within(ROOM_FOR_REPEATS, np.arange(len(distinct)), repeats)
    groups = _join_within(ROOM_FOR_ALIKE, groups, alike)
    group_of = dict(zip(distinct, groups.tolist(), strict=True))
    return number(group_of.get(wording, -1 - row) for row, wording in enumerate(wordings))


def _find_pairs(wordings: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """The pairs in which one text repeats the other, and those in which the two are alike."""
    ids = number(word for wording in wordings for word in wording.split()).astype(np.int32)
    ends = np.cumsum([0, *(len(wording.split()) for wording in wordings)], dtype=np.int32)
    words = csr_array((np.ones(len(ids), bool), ids, ends))
    words.sum_duplicates()
    sizes = np.diff(words.indptr)
    nested, alike = [], []
    for pairs in _candidates(wordings, words):
        shared = (words[pairs[0]] * words[pairs[1]]).sum(axis=1)
        fewer, more = np.sort(sizes[pairs], axis=0)
        is_telling = (fewer >= SENTENCE_WORDS) | (
            (fewer >= PHRASE_WORDS) & (more - fewer <= ADDED_WORDS)
        )
        # One word may be a stump.
        nested.append(pairs[:, is_telling & (shared >= fewer - 1) | (shared == more)])
        enough = np.where(shared >= SENTENCE_WORDS, ALIKE_IN_SENTENCES, ALIKE)
        alike.append(pairs[:, shared / more >= enough])
    pairs = np.hstack(nested)
    pairs = pairs[:, np.unique(pairs[0] * len(wordings) + pairs[1], return_index=True)[1]]
    is_repeat = (
        wordings[a] in wordings[b] or wordings[b] in wordings[a]
        for a, b in zip(*pairs, strict=True)
    )
    return pairs[:, np.fromiter(is_repeat, bool)], np.hstack(alike)


def _candidates(wordings: list[str], words: csr_array) -> Iterator[np.ndarray]:
    """Pairs of texts worth comparing: a fixed number for each text, however many are alike.

    This is MinHash with sorting in place of buckets. Each round ranks the words at random, and
    sorts the texts by their first word in the last three rankings, which brings copies together.
    """
    rows = np.arange(len(wordings))
    # In alphabetical order a text follows its own start, and read backwards, its own end.
    for order in rows, np.array(sorted(rows.tolist(), key=lambda row: wordings[row][::-1])):
        yield np.stack([order[:-1], order[1:]])
    by_size = np.argsort(np.diff(words.indptr), kind="stable")
    # Rare words tell most about a text, but one that no other text has finds no copy.
    frequency = np.bincount(words.indices)
    handicap = np.sqrt(np.where(frequency > 1, frequency, len(rows) ** 2))
    rng = np.random.default_rng(0)
    key, bits = np.zeros(len(rows), np.int64), 21
    for _ in range(_ROUNDS):
        rank = (handicap * rng.exponential(size=len(handicap))).argsort().argsort().astype(np.int32)
        first = np.minimum.reduceat(rank[words.indices], words.indptr[:-1]).astype(np.int64)
        key = (first % 2**bits) << 2 * bits | key >> bits
        order = key.argsort(kind="stable")
        yield np.stack([order[:-1], order[1:]])[:, np.diff(first[order]) == 0]
        # Copies that each add something else resemble their source more than one another.
        with_shortest = by_size[equal_pairs(key[by_size] >> bits)]
        yield with_shortest[:, with_shortest[0] != with_shortest[1]]
