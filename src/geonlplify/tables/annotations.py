"""Move character-offset annotations with their text."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np

from geonlplify.checks import refuse
from geonlplify.lang import load
from geonlplify.places import Swap

_RULE = (
    "a column of (start, end, ...) tuples, of dicts with 'start' and 'end', "
    "or of SQuAD answers with 'answer_start' and 'text'"
)
_DATE_PART = re.compile(r"\w+")
_NAME_PART = re.compile(rf"\S.*?(?= (?:{'|'.join(load().words.divisions)})$|$)", re.IGNORECASE)


def move_annotations(cell: Any, old: str, new: str, swaps: Sequence[Swap]) -> Any:
    """`cell` for the new text, in its own layout. A span on a swapped name covers the new name."""

    def move(start: Any, end: Any) -> tuple[int, int]:
        if not (
            isinstance(start, Integral)
            and isinstance(end, Integral)
            and 0 <= int(start) <= int(end) <= len(old)
        ):
            refuse(
                "spans", f"offsets inside their text, which has {len(old)} characters", (start, end)
            )
        moved = _move_offset(int(start), swaps, is_end=False)
        return moved, max(moved, _move_offset(int(end), swaps, is_end=True))

    def move_any(value: Any) -> Any:
        if isinstance(value, Mapping):
            return _move_record(value, move, old, new)
        if not isinstance(value, list | tuple | np.ndarray):
            refuse("spans", _RULE, cell)
        if len(value) < 2 or not isinstance(value[0], Integral):
            return [move_any(each) for each in value]
        if len(value) > 3 and all(isinstance(each, Integral) for each in value):
            refuse("spans", _RULE, cell)
        moved = [*move(value[0], value[1]), *value[2:]]
        return tuple(moved) if isinstance(value, tuple) else moved

    is_empty = not isinstance(cell, np.ndarray) and not cell
    return cell if is_empty else move_any(cell)


def _move_record(record: Mapping[str, Any], move: Any, old: str, new: str) -> dict[str, Any]:
    start_key = "answer_start" if "answer_start" in record else "start"
    if start_key not in record or not ("end" in record or "text" in record):
        refuse("spans", _RULE, record)
    if isinstance(record[start_key], list | tuple | np.ndarray):  # a dict of lists
        keys = [key for key in (start_key, "end", "text") if key in record]
        singles = [
            dict(zip(keys, values, strict=True))
            for values in zip(*map(record.get, keys), strict=True)
        ]
        moved = [_move_record(single, move, old, new) for single in singles]
        return {**record, **{key: [single[key] for single in moved] for key in keys}}
    start = record[start_key]
    end = record["end"] if "end" in record else start + len(record["text"])
    new_start, new_end = move(start, end)
    # A field that quotes the span follows it, whatever it is called; a label never does.
    quotes = [
        key for key in ("text", "word", "value", "surface") if record.get(key) == old[start:end]
    ]
    ends = {"end": new_end} if "end" in record else {}
    return {**record, start_key: new_start, **ends, **dict.fromkeys(quotes, new[new_start:new_end])}


def _move_offset(offset: int, swaps: Sequence[Swap], is_end: bool) -> int:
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
    return max(swap.new_start, name_start - (swap.start + old_lead - offset))


def _move_within(offset: int, old: str, new: str, is_end: bool) -> int:
    """The parts of a date stay apart, and so do a name and its type word. A name is one whole."""
    pattern = _DATE_PART if any(map(str.isdigit, old)) else _NAME_PART
    before, after = ([match.span() for match in pattern.finditer(each)] for each in (old, new))
    if len(before) == len(after) and 0 < offset < len(old):
        for (start, end), moved in zip(before, after, strict=True):
            if start <= offset - is_end < end:
                return moved[is_end]
    return len(new) if is_end else 0
