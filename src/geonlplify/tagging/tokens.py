"""Tokens as a text that grammar can read, and a variant of that text as tokens again."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, compress
from operator import add
from typing import NamedTuple

from geonlplify.places import Swap

#: Tokenisers put a space where writing has none: before a closing mark or a clitic, after an
#: opening mark or an elision, and around a hyphen or an apostrophe.
_JOINS_LEFT = re.compile(r"[,.;:!?%)\]}”»…-]|\.\.\.|['’][^\W\d]{0,2}|[^\W\d]['’][^\W\d]")
_JOINS_RIGHT = re.compile(r"[(\[{“‘«¿¡#@-]|[^\W\d]*[^\W\dsS]['’]")
_APOSTROPHES = ("'", "’")
#: A word of grammar ends at a space, or with the apostrophe of an elision.
_GRAMMAR_WORD = re.compile(r"[^\s'’]+['’]?|['’][^\s'’]*")
_WORD = re.compile(r"\S+")
#: Words are remembered up to this many, which few corpora reach.
_MOST_REMEMBERED = 200_000

#: Where the tokens of a new name lie in it.
Splitter = Callable[[str], list[tuple[int, int]]]


class Tokens(NamedTuple):
    words: Sequence[str]
    text: str
    starts: Sequence[int]

    def offsets(self, first: int, end: int) -> tuple[int, int]:
        return self.starts[first], self.starts[end - 1] + len(self.words[end - 1])


class Retokenised(NamedTuple):
    words: list[str]
    #: For each token, the old one that it is or stands for. These never go down.
    sources: list[int]
    #: The positions of the tokens that the grammar added. Their source is only a neighbour.
    added: set[int]
    #: The new tokens' positions, and where each starts in the variant.
    fresh: dict[int, int]

    def moved(self, first: int, end: int) -> tuple[int, int]:
        """Where a run of old tokens now lies, without a new article or full stop at its edge."""
        first, end = bisect_left(self.sources, first), bisect_left(self.sources, end)
        while first < end and first in self.added:
            first += 1
        while first < end and end - 1 in self.added:
            end -= 1
        return first, end


class _Joins(dict[str, int]):
    """For each word, 1 if it joins the word before it, plus 2 if it joins the next."""

    def __missing__(self, word: str) -> int:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        self[word] = bool(_JOINS_LEFT.fullmatch(word)) + 2 * bool(_JOINS_RIGHT.fullmatch(word))
        return self[word]


_JOINS = _Joins()


def written_out(words: Sequence[str]) -> Tokens:
    """The tokens with the spacing of normal writing: "Peru 's" becomes "Peru's"."""
    gaps = [" "] * len(words)
    for at in compress(range(len(words)), joins := list(map(_JOINS.__getitem__, words))):
        if at and joins[at] & 1:
            gaps[at - 1] = ""
        # A lone apostrophe is within a word, unless it ends a plural.
        is_within = words[at] in _APOSTROPHES and at and not words[at - 1].endswith(("s", "S"))
        if (
            joins[at] & 2
            or is_within
            or (words[at] in _APOSTROPHES and "s" in words[at + 1 : at + 2])
        ):
            gaps[at] = ""
    if gaps:
        gaps[-1] = ""
    return spaced(words, gaps)


def spaced(words: Sequence[str], gaps: Sequence[str]) -> Tokens:
    pieces = list(map(add, words, gaps))
    return Tokens(words, "".join(pieces), list(accumulate(map(len, pieces), initial=0))[:-1])


def found_in(text: str, words: Sequence[str]) -> Tokens | None:
    """The tokens in the text that they were cut from; None if it is another."""
    if "".join(text.split()) != "".join("".join(words).split()):
        return None
    starts, at = [], 0
    for word in words:
        if (at := text.find(word, at)) < 0:
            return None
        starts.append(at)
        at += len(word)
    return Tokens(words, text, starts)


def at_spaces(name: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD.finditer(name)]


def retokenise(
    old: Tokens, variant: str, swaps: Sequence[Swap], split: Splitter = at_spaces
) -> Retokenised:
    """The variant's tokens. Those that no swap touches are the old ones."""
    new = Retokenised([], [], set(), {})
    done = 0
    for first, end, own in _regions(old, swaps):
        new.words.extend(old.words[done:first])
        new.sources.extend(range(done, first))
        for start, stop, source, is_added in _pieces(old, first, end, variant, own, split):
            if is_added:
                new.added.add(len(new.words))
            new.fresh[len(new.words)] = start
            new.words.append(variant[start:stop])
            new.sources.append(source)
        done = end
    new.words.extend(old.words[done:])
    new.sources.extend(range(done, len(old.words)))
    return new


def _regions(old: Tokens, swaps: Sequence[Swap]) -> list[tuple[int, int, list[Swap]]]:
    """The runs of tokens that swaps touch. One token can hold several: "Peru-Chile"."""
    regions: list[tuple[int, int, list[Swap]]] = []
    for swap in swaps:
        first = max(bisect_right(old.starts, swap.start) - 1, 0)
        end = max(bisect_left(old.starts, swap.end), first + 1)
        if regions and first < regions[-1][1]:
            regions[-1] = regions[-1][0], end, [*regions[-1][2], swap]
        else:
            regions.append((first, end, [swap]))
    return regions


def _pieces(
    old: Tokens, first: int, end: int, variant: str, swaps: list[Swap], split: Splitter
) -> Iterator[tuple[int, int, int, bool]]:
    """Each new token of a region: its start, its end, its source, and whether it is added."""
    opening, closing = swaps[0], swaps[-1]
    old_start, old_end = old.offsets(first, end)
    start = opening.new_start + min(old_start - opening.start, 0)
    stop = closing.new_end + max(old_end - closing.end, 0)
    # The old tokens and the new text each fall in three: grammar, the name, and grammar again.
    old_from, old_to = opening.start + opening.margins[0], closing.end - closing.margins[2]
    name_first = max(bisect_right(old.starts, old_from, first, end) - 1, first)
    name_end = max(bisect_left(old.starts, old_to, first, end), name_first + 1)
    name_from = opening.new_start + opening.margins[1]
    name_to = closing.new_end - closing.margins[3]
    # What shared a token with the old name shares one with the new: "#Peru", "Peru's".
    token_from, token_to = old.offsets(name_first, name_end)
    if token_from < old_from:
        while name_from > start and not variant[name_from - 1].isspace():
            name_from -= 1
    if token_to > old_to:
        while name_to < stop and not variant[name_to].isspace():
            name_to += 1

    name = [(name_from + a, name_from + b) for a, b in split(variant[name_from:name_to])]
    sources = _name_sources(old.words, name_first, name_end, [variant[a:b] for a, b in name])
    if name_from > start:
        yield from _grammar(old, range(first, name_first), variant, start, name_from, sources[:1])
    for (a, b), source in zip(name, sources, strict=True):
        yield a, b, source, False
    if stop > name_to:
        yield from _grammar(old, range(name_end, end), variant, name_to, stop, sources[-1:])


def _name_sources(words: Sequence[str], first: int, end: int, new: list[str]) -> list[int]:
    """A name's tokens take after the old name's head. A type word and a date's parts stay apart."""
    if end - first == 1:
        return [first] * len(new)
    old = range(first, end)
    if len(new) == len(old) and any(words[at][:1].isdigit() for at in old):
        return list(old)
    head = next((at for at in reversed(old) if words[at][:1].isupper()), end - 1)
    sources = [head] * len(new)
    if len(new) > 1 and new[-1].islower() and words[end - 1].islower():
        sources[-1] = end - 1
    return sources


def _grammar(
    old: Tokens, replaced: range, variant: str, start: int, stop: int, name: list[int]
) -> Iterator[tuple[int, int, int, bool]]:
    """The words beside a name. Those that both texts end in keep their tokens; the rest pair up."""
    kept = []
    while replaced and old.words[replaced[-1]]:
        word, rest = old.words[replaced[-1]], variant[start:stop].rstrip()
        at = len(rest) - len(word)
        if rest[-len(word) :].lower() != word.lower() or (at and rest[at - 1 : at + 1].isalnum()):
            break
        kept.append((start + at, start + len(rest), replaced[-1], False))
        replaced, stop = replaced[:-1], start + at
    # A word with none to pair with goes by the token that keeps the sources in order.
    neighbour = replaced[-1] if replaced else min([*name, *(each[2] for each in kept[-1:])] or [0])
    for at, match in enumerate(_GRAMMAR_WORD.finditer(variant, start, stop)):
        is_added = at >= len(replaced)
        yield *match.span(), neighbour if is_added else replaced[at], is_added
    yield from reversed(kept)
