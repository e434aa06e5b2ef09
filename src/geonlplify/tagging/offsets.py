"""Where an offset in a text lies in its variant."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from geonlplify.lang import load
from geonlplify.places import Swap

_DATE_PART = re.compile(r"\w+")
_NAME_PART = re.compile(rf"\S.*?(?= (?:{'|'.join(load().words.divisions)})$|$)", re.IGNORECASE)


def move_offset(offset: int, swaps: Sequence[Swap], is_end: bool) -> int:
    at = bisect_right(swaps, offset - is_end, key=lambda swap: swap.start) - 1
    if at < 0:
        return offset
    swap = swaps[at]
    old_lead, new_lead, old_tail, new_tail = swap.margins
    if offset - is_end >= swap.end:
        return offset + swap.new_end - swap.end
    name_start, name_end = swap.new_start + new_lead, swap.new_end - new_tail
    if offset - is_end >= swap.end - old_tail:
        return swap.new_end if is_end else name_end
    if offset - is_end >= swap.start + old_lead:
        old_name = swap.old[old_lead : len(swap.old) - old_tail]
        new_name = swap.new[new_lead : len(swap.new) - new_tail]
        return name_start + _move_within(offset - swap.start - old_lead, old_name, new_name, is_end)
    # In the words before the name, which end alike in both texts: "the northern ".
    if offset == swap.start and not is_end and swap.old[:old_lead] not in swap.new[:new_lead]:
        return swap.new_start
    kept = swap.old[offset - swap.start : old_lead]
    if not is_end and not f" {swap.new[:new_lead]}".lower().endswith(f" {kept}".lower()):
        return name_start  # the article of "de la France" is no word of "du Japon"
    return max(swap.new_start, name_start - len(kept))


def _move_within(offset: int, old: str, new: str, is_end: bool) -> int:
    """The parts of a date stay apart, and so do a name and its type word. A name is one whole."""
    pattern = _DATE_PART if any(map(str.isdigit, old)) else _NAME_PART
    before, after = ([match.span() for match in pattern.finditer(each)] for each in (old, new))
    if len(before) == len(after) and 0 < offset < len(old):
        for (start, end), moved in zip(before, after, strict=True):
            if start <= offset - is_end < end:
                return moved[is_end]
    return len(new) if is_end else 0
