"""Keep a dependency tree whole when its tokens change."""

from bisect import bisect_left
from collections.abc import Sequence

from geonlplify.tagging.tokens import Retokenised


def regrow(heads: Sequence[int], new: Retokenised) -> tuple[list[int], list[int | None]]:
    """Each new token's head, and the old token whose relation it has. A root is its own head.

    A token that is gone merges with the next. Of the tokens that stand for one, the last takes
    its place in the tree, and the others, which have no old relation, hang from it.
    """
    heirs = {source: at for at, source in enumerate(new.sources) if at not in new.added}
    if not heirs:
        return list(range(len(new.words))), [None] * len(new.words)
    kept = list(heirs)
    image = [heirs[kept[min(bisect_left(kept, old), len(kept) - 1)]] for old in range(len(heads))]
    # Of the old tokens that merge, the one nearest the root gives the relation: so no cycle arises.
    speakers: dict[int, int] = {}
    for old, at in enumerate(image):
        if at not in speakers or _depth(heads, old) < _depth(heads, speakers[at]):
            speakers[at] = old
    relations = [speakers.get(at) for at in range(len(new.words))]
    return [
        image[source if old is None else heads[old]]
        for source, old in zip(new.sources, relations, strict=True)
    ], relations


def _depth(heads: Sequence[int], at: int) -> int:
    depth = 0
    while heads[at] != at and depth < len(heads):
        at, depth = heads[at], depth + 1
    return depth
