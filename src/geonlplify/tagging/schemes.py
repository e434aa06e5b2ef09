"""Tags in IOB1, IOB2, BILOU, BIOES or with no prefix: to spans of tokens, and back."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

_TAG = re.compile(r"([BIESLU])([-_].+)", re.IGNORECASE)
_OUTSIDE = frozenset(["O", "o", "_", "-"])
#: The prefix of a span's last token in BILOU and BIOES, and that of a span of one token.
_SINGLE = {"L": "U", "E": "S"}
_LAST = {"U": "L", "S": "E", "L": "L", "E": "E"}

#: The first token, the one after the last, and the label.
Chunk = tuple[int, int, str]


@lru_cache(maxsize=4096)
def parse(tag: str) -> tuple[str, str]:
    """The prefix in capitals, if any, and the label; that of an outside tag is empty."""
    if match := _TAG.fullmatch(tag):
        return match[1].upper(), match[2][1:]
    return "", "" if tag in _OUTSIDE else tag


def is_tag(value: Any) -> bool:
    """Whether a value is outside or has a prefix, as no part of speech does."""
    return isinstance(value, str) and (value in _OUTSIDE or bool(_TAG.fullmatch(value)))


def chunks_of(tags: Sequence[str]) -> list[Chunk]:
    chunks: list[Chunk] = []
    open_end = -1
    for at in [at for at, tag in enumerate(tags) if tag != "O"]:
        prefix, label = parse(tags[at])
        if not label:
            continue
        if at == open_end and chunks[-1][2] == label and prefix not in ("B", "U", "S"):
            chunks[-1] = chunks[-1][0], at + 1, label
        else:
            chunks.append((at, at + 1, label))
        open_end = -1 if prefix in _LAST else at + 1
    return chunks


def retag(
    tags: Sequence[str], chunks: Sequence[Chunk], moved: Sequence[tuple[int, int]], size: int
) -> list[str]:
    """`size` tags, with each chunk where it has `moved`, in the scheme that its old tags show."""
    new = [next((tag for tag in tags if tag in _OUTSIDE), "O")] * size
    before: tuple[int, int, str] | None = None  # the last chunk's old end, new end and label
    is_iob1 = False
    for (old_first, old_end, label), (first, end) in zip(chunks, moved, strict=True):
        if first >= end:
            continue
        opening, closing = tags[old_first], parse(tags[old_end - 1])[0]
        prefix = parse(opening)[0]
        touches = before is not None and before[1:] == (first, label)
        touched = before is not None and before[::2] == (old_first, label)
        # IOB1 writes B only where a chunk touches another of its label.
        is_iob1 = prefix == "I" or (is_iob1 and touched)
        before = old_end, end, label
        if end - first == old_end - old_first and touches == touched:
            new[first:end] = tags[old_first:old_end]
            continue
        inner = ["I"] * (end - first - 1)
        if not prefix:
            new[first:end] = [opening] * (end - first)
            continue
        if last := _LAST.get(closing):
            prefixes = ["B", *inner[1:], last] if inner else [_SINGLE[last]]
        else:
            prefixes = ["I" if is_iob1 and not touches else "B", *inner]
        case = str.lower if opening[0].islower() else str
        new[first:end] = [case(each) + opening[1:] for each in prefixes]
    return new
