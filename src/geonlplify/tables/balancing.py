"""Leave out variants, so that augmentation does not skew the classes."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from geonlplify.tables.documents import NewRow
from geonlplify.text.randomness import TextRandom

#: A class may end this much short of its share without a warning.
_TOLERANCE = 0.02


def balance(
    new_rows: dict[int, list[NewRow]],
    labels: Sequence[Any],
    is_original: Sequence[bool],
    target: str,
    seed: int | str,
) -> dict[int, list[NewRow]]:
    """The variants to keep for each row. `target` is "original" or "equal"."""
    sizes = Counter(label for label, original in zip(labels, is_original, strict=True) if original)
    present = Counter(labels)
    offers: dict[Any, list[tuple[int, float, int]]] = defaultdict(list)
    for row, variants in new_rows.items():
        # Every row gives its first variant before any gives a second.
        offers[labels[row]] += [
            (rank, TextRandom(str(seed), text).random(), row)
            for rank, (text, *_) in enumerate(variants)
        ]
    if target == "equal":
        goals = dict.fromkeys(sizes, max(present.values(), default=0))
    else:
        growth = min(
            ((present[c] + len(offers[c])) / sizes[c] for c in sizes if offers[c]), default=1
        )
        goals = {label: round(growth * size) for label, size in sizes.items()}
        _warn_of_limit(sizes, offers, growth)
    kept: Counter[int] = Counter()
    short = []
    for label, goal in goals.items():
        wanted = max(goal - present[label], 0)
        kept.update(row for *_, row in sorted(offers[label])[:wanted])
        if wanted - len(offers[label]) > _TOLERANCE * goal:
            short.append(
                f"{label!r} has {len(offers[label]):,} of the {wanted:,} variants that it needs"
            )
    if short:
        _warn(
            f"Too few places to balance: {'; '.join(short)}. "
            "A larger n gives more, where there are any."
        )
    return {row: new_rows[row][:count] for row, count in sorted(kept.items())}


def _warn_of_limit(sizes: Counter[Any], offers: dict[Any, list[Any]], growth: float) -> None:
    offered = sum(map(len, offers.values()))
    if (growth - 1) * sizes.total() < offered / 2:
        label = min((c for c in sizes if offers[c]), key=lambda c: len(offers[c]) / sizes[c])
        _warn(
            f"Too few places in {label!r}: it has {len(offers[label]):,} variants for "
            f"{sizes[label]:,} rows, so keeping the class shares leaves out most variants "
            "of the other classes."
        )


def _warn(message: str) -> None:
    warnings.warn(message, UserWarning, stacklevel=7)
