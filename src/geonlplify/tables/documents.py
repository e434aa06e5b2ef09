"""Rows as documents: several text columns are rewritten as one text, and then taken apart."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from geonlplify.pipeline import Pipeline
from geonlplify.places import Swap
from geonlplify.tables.coverage import Sighting, sightings

#: No name, article or qualifier reaches across it.
SEPARATOR = "\n\n"

#: A variant's text, strategy and summary, and its swaps where offsets must be moved. Plain
#: tuples pass between processes faster than named ones.
NewRow = tuple[str, str, str, tuple[Swap, ...]]
#: A text's new rows, what became of its mentions, and its language.
Outcome = tuple[list[NewRow], tuple[Sighting, ...], str]


def join(columns: Sequence[list[str]], rows: Sequence[int]) -> list[str]:
    if len(columns) == 1:
        return [columns[0][row] for row in rows]
    return [SEPARATOR.join(column[row] for column in columns) for row in rows]


def take_apart(
    parts: Sequence[str], text: str, swaps: Sequence[Swap]
) -> Iterator[tuple[str, list[Swap]]]:
    """Each column's new text, and its swaps at offsets within that column."""
    starts = list(accumulate((len(part) + len(SEPARATOR) for part in parts), initial=0))
    own: list[list[Swap]] = [[] for _ in parts]
    for swap in swaps:
        own[bisect_right(starts, swap.start) - 1].append(swap)
    new_start = 0
    for part, start, edits in zip(parts, starts, own, strict=False):
        length = len(part) + sum(len(swap.new) - len(swap.old) for swap in edits)
        yield (
            text[new_start : new_start + length],
            [
                Swap(
                    s.start - start,
                    s.end - start,
                    s.new_start - new_start,
                    s.new_end - new_start,
                    *s[4:],
                )
                for s in edits
            ],
        )
        new_start += length + len(SEPARATOR)


def process(
    pipeline: Pipeline, texts: Sequence[str], keep_swaps: bool, tally: bool
) -> list[Outcome | None]:
    """The outcome for each text of a batch, or None where there is nothing to tell."""
    outcomes: list[Outcome | None] = []
    for draft in pipeline.run(texts):
        rows, variants = [], draft.variants
        for text, swaps, strategy in variants:
            summary = (
                str(swaps[0]) if len(swaps) == 1 else "; ".join(dict.fromkeys(map(str, swaps)))
            )
            rows.append((text, strategy, summary, swaps if keep_swaps else ()))
        seen = sightings(draft.mentions, variants) if tally else ()
        outcomes.append((rows, seen, draft.text.language.code) if rows or tally else None)
    return outcomes
