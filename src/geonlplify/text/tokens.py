"""Cut a batch of texts into words, described by parallel arrays."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from geonlplify.text.folding import ACCENT, code_points, folding_table, mend_breaks, to_text
from geonlplify.text.links import NOT_PROSE, link_start

# Control characters stand in for what is not prose. Each but CUT counts as a word.
EDGE, LINK, USER, CUT = "\x01", "\x02", "\x03", "\x04"
#: Edge words lie around each text, so that a word's context never reaches into another text.
CONTEXT = 3
_USER, _LINK = f" {USER}", f" {LINK}"
_SEPARATOR = " " + f"{EDGE} " * CONTEXT

_LINE_BREAK, _WIDEST_BREAK = re.compile(r" ?\r?\n {0,4}"), 7
_ENTITIES = {"&amp;": "&", "&quot;": '"', "&#39;": "'", "&gt;": ">", "&lt;": "<"}


# Plain integers, since NumPy compares an array with an enum member ten times as slowly.
class Shape:
    LOWER = 0
    TITLE = 1
    UPPER = 2
    OTHER = 3


class Gap:
    """What stands between two words."""

    SPACE = 0
    CUT = 1
    HYPHEN = 2
    APOSTROPHE = 3
    DOT = 4
    AMPERSAND = 5
    UNDERSCORE = 6
    PERIOD = 7
    COMMA = 8
    COLON = 9
    DASH = 10
    OPEN = 11
    CLOSE = 12
    QUOTE = 13
    SLASH = 14
    STOP = 15
    OTHER = 16
    COUNT = 17


_GAP_CHARACTERS = {
    Gap.SPACE: " \xa0#",
    Gap.CUT: CUT,
    Gap.HYPHEN: "-‐‑",
    Gap.APOSTROPHE: "'’‘`´ʻʼ",
    Gap.DOT: ".",
    Gap.AMPERSAND: "&",
    Gap.UNDERSCORE: "_",
    Gap.COMMA: ",",
    Gap.COLON: ":;",
    Gap.DASH: "–—|",
    Gap.OPEN: "([",
    Gap.CLOSE: ")]",
    Gap.QUOTE: '"“”«»',
    Gap.SLASH: "/",
    Gap.STOP: "!?…\n\r\t",
}
# The same character means something else once a space or another mark stands beside it.
_WHEN_WIDE = np.arange(Gap.COUNT, dtype=np.uint8)
_WHEN_WIDE[[Gap.HYPHEN, Gap.APOSTROPHE, Gap.DOT]] = Gap.DASH, Gap.QUOTE, Gap.PERIOD


@dataclass(slots=True)
class Tokens:
    """The words of a batch, edge words included. Offsets count within each word's own text."""

    words: list[str]
    text: np.ndarray
    start: np.ndarray
    end: np.ndarray
    shape: np.ndarray
    #: The `Gap` after each word.
    gap: np.ndarray
    #: Whether a name may go on from each word into the next.
    joins: np.ndarray
    in_hashtag: np.ndarray
    #: Whether an ellipsis touches each word, which may then be the stump of a longer one.
    is_cut_short: np.ndarray


def tokenize(texts: Sequence[str], split_hashtag: Callable[[str], Sequence[str]]) -> Tokens:
    joined = _SEPARATOR.join(["", *[text.replace(EDGE, " ") for text in texts], ""])
    marked = _mark(mend_breaks(joined), split_hashtag)
    codes = code_points(marked)
    letters, cases, gaps = _tables()
    folded = letters.take(codes, mode="clip")
    in_word = folded != ord(" ")
    borders = (in_word[1:] != in_word[:-1]).nonzero()[0] + 1
    start, end = borders[::2], borders[1::2]

    plain = to_text(folded)
    words = plain.split()
    if ACCENT in plain:
        words = [word.replace(ACCENT, "") for word in words]

    first = codes[start]
    shape = cases.take(first, mode="clip")
    shape[(shape == 1) & (cases.take(codes[end - 1], mode="clip") == 1)] = Shape.UPPER

    width = np.concatenate([start[1:], end[-1:]]) - end
    gap = gaps.take(codes[end], mode="clip")
    # Of a wide gap, the first mark counts: " - " is a dash, and ", " a comma.
    wide = (width > 1).nonzero()[0]
    mark = gap[wide]
    gap[wide] = _WHEN_WIDE[np.where(mark, mark, gaps.take(codes[end[wide] + 1], mode="clip"))]
    # But a dash that leads into the next word outranks it, as in "cut short ... - Reuters".
    widest = (width > 3).nonzero()[0]
    gap[widest[codes[start[widest + 1] - 2] == ord("-")]] = Gap.DASH

    before = codes[start - 1]
    after_hash = before == ord("#")
    inner = (before == ord(CUT)) | (before == ord("_"))
    in_hashtag = after_hash[np.maximum.accumulate(np.arange(len(start)) * ~inner)]
    abbreviated = end - start <= 3
    joins = (gap <= Gap.UNDERSCORE) & ((gap != Gap.DOT) | abbreviated)
    joins |= (gap == Gap.PERIOD) & abbreviated & (width == 2)
    # A name may run over the end of a line, but not over an empty line.
    if "\n" in marked:
        for at in ((gap == Gap.STOP) & (width <= _WIDEST_BREAK)).nonzero()[0].tolist():
            joins[at] = bool(_LINE_BREAK.fullmatch(marked, end.item(at), start.item(at + 1)))
    joins[:-1] &= ~after_hash[1:]

    after = codes[end]
    is_cut_short = (after == ord("…")) | (after == ord(".")) & (
        codes.take(end + 1, mode="clip") == after
    )

    edges = first == ord(EDGE)
    text = (edges.cumsum() - 1) // CONTEXT
    cuts = (codes == ord(CUT)).nonzero()[0].searchsorted(start)
    origins = (end + 1 - cuts)[edges][CONTEXT - 1 :: CONTEXT]
    shift = origins[text] + cuts
    return Tokens(
        words, text, start - shift, end - shift, shape, gap, joins, in_hashtag, is_cut_short
    )


def _mark(text: str, split_hashtag: Callable[[str], Sequence[str]]) -> str:
    """Blank links, user names and entities at their own length, and put cuts into hashtags."""
    pieces: list[str] = []
    done = 0
    for match in NOT_PROSE.finditer(text):
        start, end = match.span()
        kind = match.lastgroup
        if kind == "hashtag":
            start += 1
            marked = CUT.join(split_hashtag(text[start:end]))
        elif kind == "user":
            marked = _USER
        elif kind == "entity" or kind is None:
            marked = _ENTITIES.get(match[0], "")
        else:
            start, marked = link_start(text, start, done), _LINK
        pieces += text[done:start], marked.ljust(end - start)
        done = end
    return "".join([*pieces, text[done:]])


@cache
def _tables() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each code point: its folded letter, its `Shape` as a first letter, and its `Gap`."""
    letters = folding_table().copy()
    letters[1:4] = ord(EDGE), ord(LINK), ord(USER)
    characters = np.arange(0x2000, dtype=np.uint32).view("U1")
    cases = np.full(len(characters), Shape.OTHER, dtype=np.uint8)
    cases[np.strings.islower(characters)] = Shape.LOWER
    cases[np.strings.isupper(characters)] = Shape.TITLE
    gaps = np.full(0x2100, Gap.OTHER, dtype=np.uint8)
    for gap, members in _GAP_CHARACTERS.items():
        gaps[code_points(members)] = gap
    return letters, cases, gaps
